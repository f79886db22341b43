"""The list of games, and checking a set-up or a board against it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from appliance.base.errors import PitboardError
from appliance.base.i18n import _
from appliance.base.user_input import folded, one_of, printable, shown, whole_number
from appliance.games.dice.game import DICE
from appliance.games.engine.board import Board, BoardData
from appliance.games.engine.game import MOST_HELP, Game, Setup
from appliance.games.engine.house_rules import read_rules
from appliance.games.engine.seats import Seat
from appliance.games.five.game import FIVE
from appliance.games.junior.game import JUNIOR
from appliance.games.ludo.game import LUDO
from appliance.games.piston.game import PISTON

GAMES = {game.id: game for game in (LUDO, JUNIOR, PISTON, DICE, FIVE)}
LONGEST_BOARD_NAME = 60


def all_seats() -> dict[str, Seat]:
    return {player: seat for game in GAMES.values() for player, seat in game.seats.items()}


def player_name(player: str) -> str:
    return _(all_seats()[player].name)


def make_setup(
    game: str,
    mode: str | None = None,
    players: Iterable[str] = (),
    first: str | None = None,
    rules: Mapping[str, object] | None = None,
    board: Board | None = None,
    helped: Mapping[str, object] | None = None,
) -> Setup:
    """A checked set-up. Names and rule values may be written as people type them."""
    chosen = GAMES[one_of(game, GAMES, _("game"))]
    mode = one_of(chosen.default_mode if mode is None else mode, chosen.modes, _("mode"))
    seated = tuple(one_of(player, chosen.seats, _("player")) for player in players)
    values = read_rules(chosen.house_rules, rules or {})
    setup = Setup(chosen, mode, seated, None, values, _checked(chosen, board))
    if not chosen.modes[mode].seated:
        return replace(setup, players=())
    _check_players(setup)
    setup = replace(setup, helped=_head_starts(helped or {}, seated))
    if first is None:
        return setup
    return replace(setup, first=one_of(first, seated, _("first player")))


def decode_board(given: BoardData, default_name: str = "") -> Board:
    """The board that the data describes. One that is unclear or unplayable is refused."""
    data = {folded(key): value for key, value in given.items()}
    if len(data) < len(given):
        raise PitboardError(_("a setting is given twice, in different letter case"))
    if "game" not in data:
        raise PitboardError(_('say which game it is for: game = "ludo", "junior" or "piston"'))
    kinds = {game.id: game.boards for game in GAMES.values() if game.boards}
    boards = kinds[one_of(data["game"], kinds, "game")]
    for key in data:
        one_of(key, ("game", "name", "ring", *boards.keys), _("setting"))
    return boards.read(data, _board_name(data.get("name", "")) or default_name)


def _board_name(value: object) -> str:
    name = printable(value) if isinstance(value, str) else None
    if name is None or len(name) > LONGEST_BOARD_NAME:
        raise PitboardError(
            _("name must be text in quotes, of at most {most} letters").format(
                most=LONGEST_BOARD_NAME
            )
        )
    return name


def _check_players(setup: Setup) -> None:
    players, seats = setup.players, setup.seats(setup.mode)
    for player in players:
        if players.count(player) > 1:
            raise PitboardError(_("the player {player} is listed twice").format(player=player))
        if player not in seats:
            raise PitboardError(
                _("this board has no place for {player}; it seats {names}").format(
                    player=player, names=", ".join(seats)
                )
            )
    least, most = setup.game.fewest_players, min(setup.game.most_players, len(seats))
    if not least <= len(players) <= most:
        raise PitboardError(
            _("a game needs {least} to {most} players; choose from {names}").format(
                least=least, most=most, names=", ".join(seats)
            )
        )


def _head_starts(given: Mapping[str, object], players: tuple[str, ...]) -> dict[str, int]:
    helped = {}
    for name, value in given.items():
        player, count = one_of(name, players, _("helped player")), whole_number(value)
        if player in helped:
            raise PitboardError(_("the player {player} is listed twice").format(player=player))
        if count is None or not 0 <= count <= MOST_HELP:
            refusal = _("the head start of {player} must be from 0 to {most}, not {value}")
            raise PitboardError(refusal.format(player=player, most=MOST_HELP, value=shown(value)))
        helped[player] = count
    return {player: count for player, count in helped.items() if count}


def _checked(game: Game, board: Board | None) -> Board | None:
    if board is None:
        return game.boards.default if game.boards else None
    if board.game != game.id:
        raise PitboardError(
            _("that board is for {other}, not for {game}").format(other=board.game, game=game.id)
        )
    return decode_board(board.encode())
