"""Reads and writes the TOML files in which owners describe the board in their box."""

import os
from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.base.files import sync, unused_name, write_atomically
from appliance.base.i18n import _
from appliance.base.textfile import parse_toml, read_text
from appliance.base.user_input import folded, printable, tidy
from appliance.games.catalogue import LONGEST_BOARD_NAME, decode_board
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game

LARGEST_FILE = 16 * 1024


def board_named(game: Game, name: Path | None) -> Board | None:
    """What `--board` names: a file, or else one of the game's built-in boards."""
    if name is None:
        return None
    built_in = game.boards.built_in if game.boards else {}
    if os.path.lexists(name) and not (name.is_dir() and tidy(str(name)) in built_in):
        return read_board(name)
    if board := built_in.get(tidy(str(name))):
        return board
    refusal = _("{path}: is no file, and none of this game's boards: {names}")
    raise PitboardError(refusal.format(path=name, names=", ".join(built_in) or "-"))


def read_board(path: Path) -> Board:
    """The board in the file, named after the file unless it says otherwise."""
    text = read_text(path, LARGEST_FILE)
    try:
        return decode_board(_parse(text), default_name=_name_from(path))
    except PitboardError as error:
        raise PitboardError(f"{path}: {error}") from error


def own_boards(data_dir: Path, game: str) -> tuple[list[Board], list[str]]:
    """The game's good boards in the data directory, and a message for each bad file."""
    folder = data_dir / "boards"
    try:
        paths = board_paths(folder)
    except (FileNotFoundError, NotADirectoryError):
        return [], []
    except OSError as error:
        message = _("{path}: cannot be read: {reason}")
        return [], [message.format(path=folder, reason=error.strerror)]
    boards, problems = [], []
    for path in paths:
        try:
            boards.append(read_board(path))
        except PitboardError as error:
            problems.append(str(error).removeprefix(f"{folder}/"))
    return [board for board in boards if board.game == game], problems


def board_paths(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if _is_board_file(path))


def _is_board_file(path: Path) -> bool:
    # A Mac leaves a hidden `._name.toml` beside each file that it copies. A pipe would block.
    # Notepad adds `.txt` unasked.
    named_so = path.name.lower().endswith((".toml", ".toml.txt"))
    return named_so and not path.name.startswith(".") and not path.is_fifo()


def _name_from(path: Path) -> str:
    return printable(path.stem.removesuffix(".toml"))[:LONGEST_BOARD_NAME].strip() or "?"


def _parse(text: str) -> dict[str, object]:
    toml = parse_toml(text)
    if not toml.bad_lines:
        return toml.data
    number, reason, fix = toml.bad_lines[0]
    if not number:
        raise PitboardError(_("is nested too deeply or holds a huge number"))
    mistake = f"{reason} (at line {number}); {fix}"
    raise PitboardError(_("is not valid TOML: {reason}").format(reason=mistake))


def replace_board(data_dir: Path, old: Board | None, new: Board | None) -> None:
    """Adds `new`, puts it in the file of `old`, or deletes `old`. A second call does no more."""
    folder = data_dir / "boards"
    folder.mkdir(exist_ok=True)
    path, done = (
        next((path for path in board_paths(folder) if board and _holds(path, board)), None)
        for board in (old, new)
    )
    if new and (path or not done):
        text = _as_toml(new, old, read_text(path, LARGEST_FILE) if path else "")
        path = path or unused_name(folder / new.game, (".toml",)).with_suffix(".toml")
        write_atomically(path, text.encode())
        sync(data_dir)
    elif path:
        path.unlink()
        sync(folder)


def _holds(path: Path, board: Board) -> bool:
    try:
        return read_board(path) == board
    except PitboardError:
        return False


def _as_toml(new: Board, old: Board | None, text: str) -> str:
    """`text` describes `old`. Its comments stay, and so does each line that is still true."""
    import tomlkit

    document = tomlkit.parse("\n".join(parse_toml(text).lines))
    spelling = {folded(key): key for key in document}
    before, after = old.encode() if old else {}, new.encode()
    for key in spelling.keys() - after.keys():
        del document[spelling[key]]
    for key, value in after.items():
        if key not in spelling or value != before.get(key):
            document[spelling.get(key, key)] = value
    return tomlkit.dumps(document)
