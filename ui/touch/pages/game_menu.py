"""The grown-ups' menu during a game, and its pages for joining, leaving and taking over a seat."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from appliance.base.i18n import _
from appliance.games.catalogue import player_name
from appliance.games.engine.bots import LEVELS, level_name
from appliance.match.lineup import Lineup
from appliance.menus import Choice, GameMenus
from appliance.people import Person, names_of
from appliance.storage.people import Regular
from appliance.table.messages import Snapshot
from ui.art.pictures import moves, pieces
from ui.art.players import portraits
from ui.art.players.faces import face
from ui.art.svg.palette import WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.pages.corrections import CorrectionPage
from ui.touch.pages.menu import MenuPage, Tile, TilesPage
from ui.touch.pages.past_games import FairnessPage
from ui.touch.pages.rulebook import RulesPage
from ui.touch.pages.settings.settings import SettingsPage
from ui.touch.pages.settings.table import ask_edge
from ui.touch.widgets.box import Box

Occupant = Person | str | None
"""A person, a computer's level, or None for a guest."""


def seated(lineup: Lineup, seat: str, occupant: Occupant) -> Lineup:
    """Whoever had the seat before, person or computer, is gone from it."""
    moved = occupant.id if isinstance(occupant, Person) else None
    people = {s: p for s, p in lineup.people.items() if s != seat and p.id != moved}
    bots = {s: level for s, level in lineup.bots.items() if s != seat}
    if isinstance(occupant, Person):
        people[seat] = occupant
    elif occupant:
        bots[seat] = occupant
    return replace(lineup, people=people, bots=bots)


def _may_be_a_computer(snapshot: Snapshot, seat: str) -> bool:
    """One person at least must stay, or the game would play itself."""
    others = (player for player in snapshot.playing if player != seat)
    return snapshot.state.played_as.robots and not all(map(snapshot.is_computer, others))


class SeatsPage(CorrectionPage):
    """Each seat keeps its place on the page, whoever comes and goes."""

    def draw(self) -> None:
        self.heading(_("Join or leave"))
        state = self.snapshot.state
        seats = state.setup.seats(state.mode)
        rows = 1 if len(seats) <= 4 else 2
        room = BODY.inset(0, 20) if rows == 1 else BODY
        for seat, box in zip(seats, room.grid(math.ceil(len(seats) / rows), rows), strict=False):
            tile, below = box.cut_top(-(76 if rows == 1 else 64), 4)
            (self._draw_taken if seat in state.players else self._draw_free)(seat, tile, below)

    def _draw_taken(self, seat: str, tile: Box, below: Box) -> None:
        navigator, snapshot = self.navigator, self.snapshot
        figure, name = portraits.figure(snapshot.lineup, seat), snapshot.name(seat)
        hand_over = partial(self._choose, seat, self.remote.change_lineup)
        self.button(tile, f"seat {seat}", hand_over, name, figure, theme.look_of(seat), edge=WHITE)
        leave = self.if_possible(f"leave {seat}")
        if snapshot.state.played_as.robots and not snapshot.is_computer(seat):
            ask = partial(navigator.open, LeavePage(navigator, seat))
            leave = ask if _may_be_a_computer(snapshot, seat) else None
        self.button(below, f"leave {seat}", leave, _("Leave"), "minus")

    def _draw_free(self, seat: str, tile: Box, below: Box) -> None:
        self.plate(theme.WELL, tile)
        figure, name = tile.inset(8).cut_top(-32)
        self.picture(pieces.piece(seat), figure).fade(0.45)
        self.text(player_name(seat), name, 22, theme.SOFT)
        join = partial(self._choose, seat, partial(self._join, seat))
        possible = not self.snapshot.refusal(f"join {seat}")
        self.button(below, f"join {seat}", join if possible else None, _("Join"), "plus", theme.GO)

    def _choose(self, seat: str, then: Callable[[Lineup], None]) -> None:
        def ask(regulars: Sequence[Regular]) -> None:
            if self.navigator.page is not self:
                return
            lineup, players = self.snapshot.lineup, self.snapshot.state.players
            busy = {p.id for s, p in lineup.people.items() if s in players and s != seat}
            people = [each.person for each in regulars if each.person.id not in busy]
            if people or seat in players or _may_be_a_computer(self.snapshot, seat):
                self.navigator.open(WhoPage(self.navigator, seat, people, then))
            else:
                then(seated(lineup, seat, None))

        self.remote.saved.people(ask)

    def _join(self, seat: str, lineup: Lineup) -> None:
        self.navigator.open(AfterPage(self.navigator, seat, lineup))


class LeavePage(CorrectionPage):
    def __init__(self, navigator: Navigator, seat: str) -> None:
        super().__init__(navigator)
        self._seat = seat

    def draw(self) -> None:
        seat, snapshot = self._seat, self.snapshot
        self.heading(_("{name} leaves. What now?").format(name=snapshot.name(seat)))
        robot, away = BODY.inset(60, 40).columns(2, 20)
        figure = portraits.figure_of(seat, pieces.robot("gentle"))
        label = _("A robot takes over")
        self.button(robot, "computer", self._take_over, label, figure, theme.PAPER, size=26)
        leave = None if snapshot.refusal(f"leave {seat}") else self._leave
        label, gone = _("Take the pieces away"), moves.crossed_out(seat)
        self.button(away, "away", leave, label, gone, theme.PAPER, size=26)

    def _take_over(self) -> None:
        self.remote.change_lineup(seated(self.snapshot.lineup, self._seat, "gentle"))
        self.navigator.back()

    def _leave(self) -> None:
        self.remote.correct(f"leave {self._seat}")
        self.navigator.back()


class WhoPage(TilesPage):
    """A guest, with a referee the computers, and everyone known who is not playing."""

    def __init__(
        self,
        navigator: Navigator,
        seat: str,
        people: Sequence[Person],
        then: Callable[[Lineup], None],
    ) -> None:
        title = _("Who plays {seat}?").format(seat=player_name(seat))
        super().__init__(navigator, title, self._occupants)
        self._seat, self._people, self._then = seat, people, then

    def _occupants(self) -> list[Tile]:
        tiles = [Tile("guest", pieces.piece(self._seat), _("Guest"), partial(self._pick, None))]
        for level in LEVELS if _may_be_a_computer(self.snapshot, self._seat) else ():
            pick = partial(self._pick, level)
            tiles.append(Tile(level, pieces.robot(level), level_name(level), pick))
        names, spoken = names_of(self._people), names_of(self._people, aloud=True)
        for person in self._people:
            tag, pick = f"person {person.id}", partial(self._pick, person)
            tile = Tile(tag, face(person.face), names[person.id], pick, spoken[person.id])
            tiles.append(tile._replace(look=theme.PAPER, is_name=True))
        return tiles

    def _pick(self, occupant: Occupant) -> None:
        self.navigator.back()
        self._then(seated(self.snapshot.lineup, self._seat, occupant))


class AfterPage(Page):
    def __init__(self, navigator: Navigator, seat: str, lineup: Lineup) -> None:
        super().__init__(navigator)
        self._seat, self._lineup = seat, lineup

    def draw(self) -> None:
        lineup = self._lineup
        self.heading(_("After whom does {name} play?").format(name=lineup.name(self._seat)))
        self.player_buttons(BODY.inset(0, 50), lineup, self.snapshot.state.players, self._pick)

    def _pick(self, neighbour: str) -> None:
        person = self._lineup.people.get(self._seat)
        helped = f" helped {person.head_start}" if person and person.head_start else ""
        self.remote.change_lineup(self._lineup, f"join {self._seat} after {neighbour}{helped}")
        self.navigator.back()
        if self._lineup.edges:
            self.remote.when_done(partial(ask_edge, self.navigator, self._seat))


class GameMenuPage(MenuPage):
    """Shows the game's menu, and opens the pages that it names."""

    def __init__(self, navigator: Navigator, corrections: Sequence[Choice]) -> None:
        self.navigator = navigator
        own_steps = {
            "seats": self.opener(SeatsPage),
            "settings": self.opener(SettingsPage),
            "rules": self._open_rules,
            "fairness": self._open_fairness,
            "end": self._end,
        }
        super().__init__(navigator, GameMenus(navigator.remote).main(corrections), own_steps)

    def question(self) -> str:
        return _("This is the menu.")

    def _open_rules(self) -> None:
        state = self.snapshot.state
        self.navigator.open(RulesPage(self.navigator, replace(state.setup, mode=state.mode)))

    def _open_fairness(self) -> None:
        self.review_game(lambda game: self.navigator.open(FairnessPage(self.navigator, game)))

    def _end(self) -> None:
        self.remote.end_game()
        self.navigator.go_home()
