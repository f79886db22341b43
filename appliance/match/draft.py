"""The game that is being set up: who sits where, its box and its house rules."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from appliance.base.errors import PitboardError
from appliance.base.i18n import N_, ngettext
from appliance.games.catalogue import make_setup
from appliance.games.engine.board import Board, GameBox
from appliance.games.engine.game import Game, Setup
from appliance.games.engine.house_rules import HouseRule, Rules, RuleValue, read_rules
from appliance.match.lineup import EDGES, Edge, Lineup
from appliance.people import Person
from appliance.settings.settings import Settings


@dataclass(eq=False)
class Player:
    """Someone who has joined: a person, a guest or a robot."""

    seat: str
    edge: Edge
    person: Person | None = None
    level: str = ""
    """Of a computer player."""
    was_dealt: bool = False
    """The seat was only the first free one, so they make way for someone whose colour it is."""
    half_done: bool = False
    """They have tapped a face or a colour, and may still tap the other."""


class Seating:
    """The players so far. One tap joins, and a second may add the face or the colour."""

    def __init__(self, seats: Sequence[str], most: int, guests_edges: Mapping[str, Edge]) -> None:
        self.seats = tuple(seats)
        self.players: list[Player] = []
        """In the order in which they joined."""
        self._most = most
        self._guests_edges = guests_edges

    @property
    def free(self) -> list[str]:
        """No seat is free at a full table."""
        taken = [player.seat for player in self.players]
        return [seat for seat in self.seats if seat not in taken and len(taken) < self._most]

    @property
    def without_colour(self) -> list[Player]:
        """Those who have tapped only a face."""
        return [player for player in self.players if player.half_done and player.person]

    @property
    def without_face(self) -> list[Player]:
        """Those who have tapped only a colour."""
        return [player for player in self.players if player.half_done and not player.person]

    def at(self, seat: str) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def playing_as(self, person: Person) -> Player | None:
        return next((p for p in self.players if p.person and p.person.id == person.id), None)

    def take_seat(self, seat: str) -> Player | None:
        """Adds a guest, so the faces so far are other people. None if the seat is not free."""
        if seat not in self.free:
            return None
        for other in self.without_colour:
            other.half_done = False
        return self._join(seat, self._guests_edges.get(seat, ""))

    def bring(self, person: Person, usual: Sequence[str] = (), edge: str = "") -> Player | None:
        """Adds a person, in the first of their usual seats that is free. None at a full table."""
        if not self.free:
            return None
        for other in self.without_face:
            other.half_done = False
        theirs = [seat for seat in usual if seat in self.seats]
        if theirs and (holder := self.at(theirs[0])) and holder.was_dealt:
            holder.seat = self.free[0]
        seat = next((seat for seat in theirs if seat in self.free), self.free[0])
        player = self._join(seat, edge)
        player.person, player.was_dealt = person, seat not in theirs
        return player

    def add_computer(self, level: str) -> Player | None:
        if not self.free:
            return None
        player = self._join(self.free[0], "")
        player.level, player.was_dealt, player.half_done = level, True, False
        return player

    def leave(self, player: Player) -> None:
        self.players.remove(player)

    def move(self, player: Player, seat: str) -> None:
        """Whoever has that seat gets this player's."""
        if other := self.at(seat):
            other.seat = player.seat
        player.seat, player.was_dealt, player.half_done = seat, False, False

    def become(
        self, player: Player, person: Person | None, level: str = "", edge: str = ""
    ) -> None:
        """A person plays once: if they had another seat, it goes to whoever had this one."""
        if person and (other := self.playing_as(person)):
            other.person, other.level = player.person, player.level
        player.person, player.level, player.half_done = person, level, False
        player.edge = next((one for one in EDGES if one == edge), player.edge)

    def use_seats(self, seats: Sequence[str]) -> None:
        """Those whose colour is gone get another, while there are any."""
        self.seats = tuple(seats)
        for player in [player for player in self.players if player.seat not in seats]:
            if seat := next((seat for seat in seats if not self.at(seat)), None):
                player.seat = seat
            else:
                self.players.remove(player)

    def _join(self, seat: str, usual_edge: str) -> Player:
        taken = [player.edge for player in self.players]
        edge = next((one for one in EDGES if one == usual_edge), min(EDGES, key=taken.count))
        self.players.append(Player(seat, edge, half_done=True))
        return self.players[-1]


OWN_BOARD = "own board"
"""Stands for the box of a board that the family has described."""
CROWD = 5
FEW_PAWNS = 2
"""What is suggested to a crowd, whose game would otherwise take well over an hour."""


class Draft:
    """A game's set-up in the making. All but the players starts as it was last chosen."""

    def __init__(self, game: Game, last: Lineup | None, settings: Settings) -> None:
        self.game = game
        self.mode = last.setup.mode if last else game.default_mode
        self.rules: dict[str, RuleValue] = dict(last.setup.rules) if last else {}
        self.board = last.setup.board if last else None
        own = self.board is not None and bool(self.board.name)
        self.box_id = OWN_BOARD if own else settings.boxes.get(game.id, "")
        """Empty until the family has said which box it has."""
        self.flat = settings.flat
        self.own_die = settings.own_die
        self.first: Player | None = None
        """Chosen to begin, in place of the game's own way."""
        self._last_edges = dict(last.edges) if last else {}
        self.seating = Seating(self._seats(), game.most_players, self._last_edges)

    # The box and the mode.

    @property
    def boxes(self) -> tuple[GameBox, ...]:
        boards = self.game.boards
        if self.game.boxes or not boards:
            return self.game.boxes
        return (GameBox(boards.names[0], N_("Pitboard's own board"), boards, boards.names[0]),)

    @property
    def box(self) -> GameBox | None:
        return next((box for box in self.boxes if box.id == self.box_id), None)

    @property
    def seated(self) -> bool:
        return self.game.modes[self.mode].seated

    @property
    def robots(self) -> bool:
        return self.game.modes[self.mode].robots

    def use_mode(self, mode: str) -> None:
        self.mode = mode
        if not self.robots:
            for computer in [player for player in self.seating.players if player.level]:
                self.seating.leave(computer)
        self.seating.use_seats(self._seats())

    def use_box(self, box: GameBox) -> None:
        """The family's house rules stay, unless its box had or now has rules of its own."""
        if box.id != self.box_id and (box.rules or (self.box and self.box.rules)):
            self.rules = dict(box.rules)
        self._use_board(box.board, box.id)

    def use_own_board(self, board: Board) -> None:
        self._use_board(board, OWN_BOARD)

    def use_no_box(self) -> None:
        """For a board that Pitboard does not know: any colours, and no referee."""
        self.mode = "companion"
        self._use_board(None, "")

    def follow_files(self, own: Sequence[Board]) -> None:
        """The family's board may have been changed or removed since it was last played."""
        board = self.board
        if board is None or not board.name or board in own:
            return
        if changed := next((one for one in own if one.name == board.name), None):
            self.use_own_board(changed)
        else:
            self.use_no_box()

    def _use_board(self, board: Board | None, box_id: str) -> None:
        self.board, self.box_id = board, box_id
        self.use_mode(self.mode)

    def _seats(self) -> tuple[str, ...]:
        return self._board_seating() or tuple(self.game.seats)

    def _board_seating(self) -> tuple[str, ...]:
        """Empty unless their board is known, and has a place for each colour."""
        board = self.board or (self.game.boards.default if self.game.boards else None)
        return board.seating if board and (self.box_id or self.robots) else ()

    # House rules.

    @property
    def house_rules(self) -> list[HouseRule]:
        return self.game.rules_in(self.mode)

    @property
    def presets(self) -> dict[str, Rules]:
        """Those that differ in this mode. All but the book build on the box's usual rules."""
        usual, household = (self.box.rules, self.box.household) if self.box else ({}, {})
        changes = {"box": {}, "household": household, **self.game.presets}
        offered: dict[str, Rules] = {"book": {}}
        offered |= {name: {**usual, **rules} for name, rules in changes.items() if name != "book"}
        presets: dict[str, Rules] = {}
        for name, rules in offered.items():
            if self._values(rules) not in map(self._values, presets.values()):
                presets[name] = rules
        return presets

    @property
    def preset(self) -> str | None:
        now = self._values(self.rules)
        return next((name for name, r in self.presets.items() if self._values(r) == now), None)

    @property
    def too_many_pawns(self) -> bool:
        rule = next((rule for rule in self.game.house_rules if rule.name == "pawns"), None)
        crowded = len(self.seating.players) >= CROWD
        return rule is not None and crowded and int(self.value(rule)) > FEW_PAWNS

    def value(self, rule: HouseRule) -> RuleValue:
        return self.rules.get(rule.name, rule.default)

    def duration(self) -> str:
        """The estimate in words."""
        if (count := self.game.minutes(self.setup())) is None:
            return ""
        return ngettext("About {count} minute", "About {count} minutes", count).format(count=count)

    def _values(self, rules: Rules) -> list[RuleValue]:
        return [rules.get(rule.name, rule.default) for rule in self.house_rules]

    # The players.

    @property
    def order(self) -> list[Player]:
        """Of play: clockwise round a flat screen or a known board, and else as they joined."""
        players = self.seating.players
        if not players:
            return []
        first = self.first if self.first in players else players[0]
        if self.flat:
            players = sorted(players, key=lambda player: EDGES.index(player.edge))
        elif seating := self._board_seating():
            players = sorted(players, key=lambda player: seating.index(player.seat))
        start = players.index(first)
        return players[start:] + players[:start]

    @property
    def goes_by_taps(self) -> bool:
        """Nothing else tells the order of play."""
        return not (self.flat or self._board_seating())

    @property
    def rolls_off(self) -> bool:
        return self.game.opening == "roll-off" and self.first not in self.seating.players

    @property
    def is_complete(self) -> bool:
        players = self.seating.players
        people = any(not player.level for player in players)
        return not self.seated or (len(players) >= self.game.fewest_players and people)

    def lineup(self) -> Lineup:
        """The line-up so far. It can be played once the draft is complete."""
        order = self.order if self.seated else []
        seats = tuple(player.seat for player in order)
        first = seats[0] if seats and not self.rolls_off else None
        return Lineup(
            replace(self.setup(), players=seats, first=first),
            bots={player.seat: player.level for player in order if player.level},
            people={player.seat: player.person for player in order if player.person},
            edges={player.seat: player.edge for player in order if self.flat},
            own_die=self.own_die and self.seated,
        )

    def remembered(self, settings: Settings) -> dict[str, Any]:
        """The settings from which the next set-up of this game starts."""
        edges = {player.seat: player.edge for player in self.seating.players if self.flat}
        chosen = Lineup(self.setup(), edges=self._last_edges | edges)
        return {
            "lineups": settings.lineups | {self.game.id: chosen.encode()},
            "boxes": settings.boxes | {self.game.id: self.box_id},
        }

    def setup(self) -> Setup:
        """Until enough have joined, it is for a full table."""
        seats = [player.seat for player in self.seating.players]
        if len(seats) < self.game.fewest_players:
            seats = list(self._board_seating() or self.game.usual_seats)
        return make_setup(self.game.id, self.mode, seats, None, self.rules, self.board)


MOST_KEPT = 4


def kept_rules(settings: Settings, game: Game) -> list[Rules]:
    """Without any that this version cannot read."""
    kept: list[Rules] = []
    for given in settings.kept_rules.get(game.id, []):
        with suppress(PitboardError):
            kept.append(read_rules(game.house_rules, given))
    return kept[:MOST_KEPT]


def with_kept(
    settings: Settings, game: Game, kept: Sequence[Rules]
) -> dict[str, list[dict[str, Any]]]:
    """The setting, with these in place of the game's."""
    return settings.kept_rules | {game.id: [dict(rules) for rules in kept]}
