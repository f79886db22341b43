"""Writes a board that was described on the screen as an ordinary board file."""

from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.base.files import sync, unused_name, write_atomically
from appliance.base.i18n import _
from appliance.base.textfile import read_text
from appliance.base.toml_text import parse_toml
from appliance.base.user_input import folded
from appliance.games.catalogue import decode_board
from appliance.games.engine.board import Board
from appliance.match.board_files import LARGEST_FILE, board_paths, read_board


def replace_board(data_dir: Path, old: Board | None, new: Board | None) -> str | None:
    """Adds `new`, puts it in the file of `old`, or deletes `old`. Gives the reason if it cannot."""
    folder = data_dir / "boards"
    try:
        folder.mkdir(exist_ok=True)
        path = next((path for path in board_paths(folder) if old and _holds(path, old)), None)
        if new:
            text = read_text(path, LARGEST_FILE) if path else ""
            text = _as_toml(decode_board(new.encode()), old, text)
            path = path or unused_name(folder / new.game, (".toml",)).with_suffix(".toml")
            write_atomically(path, text.encode())
            sync(data_dir)
        elif path:
            path.unlink()
            sync(folder)
    except OSError as error:
        return _("The board files cannot be changed: {reason}.").format(reason=error.strerror)
    except PitboardError as error:
        return str(error)
    return None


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
