"""Set-up: one player's colour, face, and place in the order."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.games.catalogue import player_name
from appliance.games.engine.bots import LEVELS, level_name
from appliance.match.draft import Draft, Player
from appliance.match.lineup import Lineup
from appliance.people import Person
from appliance.storage.people import Regular
from ui.art.pictures import pieces
from ui.art.players import portraits
from ui.art.players.faces import crowd
from ui.art.svg.palette import WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.menu import Tile, TilesPage
from ui.touch.pages.people import Family, PersonPage, ask_name
from ui.touch.widgets.box import Box

FACES_IN_A_ROW = 8


class DraftPage(Page):
    """A page that seats people: it has the draft, the family, and a row of their faces."""

    def __init__(self, navigator: Navigator, draft: Draft, family: Family) -> None:
        super().__init__(navigator)
        self.draft = draft
        self.family = family
        self._recent: set[str] = set()
        """Who played the last game."""

    def opened(self) -> None:
        self.remote.saved.same_again(self._found_last_game)

    def name_of(self, player: Player, *, aloud: bool = False) -> str:
        if player.level:
            return level_name(player.level)
        lineup = self.draft.lineup()
        return lineup.spoken_name(player.seat) if aloud else lineup.name(player.seat)

    def draw_faces(self, row: Box, pick: Callable[[Person], object], *others: Tile) -> None:
        """Who is known comes first. The last place leads to all the rest."""
        if not self.family.loaded:
            return
        *boxes, more = row.columns(FACES_IN_A_ROW, 6)
        people = self._at_hand(len(boxes) - len(others))
        for tile, box in zip((*self._tiles(people, pick), *others), boxes, strict=False):
            tile.draw(self, box, 17)
        ask = partial(self._ask_face, pick)
        self.button(more, "faces", ask, picture=crowd(), says=_("More faces"))

    def _at_hand(self, count: int) -> list[Person]:
        known = self.family.known
        if len(known) > count:
            known.sort(key=lambda person: person.id not in self._recent)
        return [*known, *self.family.newcomers][:count]

    def _tiles(self, people: Sequence[Person], pick: Callable[[Person], object]) -> list[Tile]:
        """Whoever plays has their colour behind them."""
        tiles = self.family.tiles(people, pick)
        for index, person in enumerate(people):
            if player := self.draft.seating.playing_as(person):
                tiles[index] = tiles[index]._replace(look=theme.look_of(player.seat), edge=WHITE)
        return tiles

    def _ask_face(self, pick: Callable[[Person], object]) -> None:
        def picked(person: Person) -> None:
            self.navigator.back()
            pick(person)

        tiles = partial(self._tiles, [*self.family.known, *self.family.newcomers], picked)
        self.navigator.open(TilesPage(self.navigator, _("Choose a face"), tiles))

    def _found_last_game(self, last: Lineup | None) -> None:
        self._recent = {person.id for person in last.people.values()} if last else set()
        self.remote.saved.people(self._found_people)

    def _found_people(self, regulars: Sequence[Regular]) -> None:
        family = self.family
        family.update(regulars)
        now = {person.id: person for person in (*family.known, *family.newcomers)}
        for player in self.draft.seating.players:
            player.person = now.get(player.person.id) if player.person else None
        self.redraw()


class SeatPage(DraftPage):
    """Changes one player who has joined."""

    def __init__(self, navigator: Navigator, draft: Draft, family: Family, player: Player) -> None:
        super().__init__(navigator, draft, family)
        self._player = player

    def question(self) -> str:
        return _("Choose your colour and your face.")

    def draw(self) -> None:
        player = self._player
        self.heading(self.name_of(player))
        if player.person:
            self.button(top_slot(-1), "person", self._edit_person, picture="settings", hold=True)
        rest, bottom = BODY.cut_top(-84, 8)
        if self.draft.robots:
            rest, robots = rest.cut_top(-84, 8)
            self._draw_robots(robots)
        colours, faces = rest.rows(2)
        self._draw_colours(colours)
        self.draw_faces(faces, self._become, self._guest_tile())
        self._draw_bottom(bottom)

    def _draw_colours(self, row: Box) -> None:
        seating, lineup = self.draft.seating, self.draft.lineup()
        for seat, box in zip(seating.seats, row.columns(len(seating.seats), 6), strict=True):
            own = seat == self._player.seat
            look, edge = (theme.look_of(seat), WHITE) if own else (theme.PLAIN, "")
            move, figure = partial(self._move, seat), portraits.figure(lineup, seat)
            Tile(seat, figure, player_name(seat), move, look=look, edge=edge).draw(self, box, 17)

    def _guest_tile(self) -> Tile:
        player = self._player
        look = theme.PLAIN if player.person or player.level else theme.CHOSEN
        become = partial(self._become, None)
        return Tile("guest", pieces.piece(player.seat), _("Guest"), become, look=look)

    def _draw_robots(self, row: Box) -> None:
        for level, box in zip(LEVELS, row.columns(len(LEVELS), 6), strict=True):
            look = theme.CHOSEN if level == self._player.level else theme.PLAIN
            become = partial(self._become, None, level)
            self.button(box, level, become, level_name(level), pieces.robot(level), look, size=20)

    def _draw_bottom(self, row: Box) -> None:
        draft, player = self.draft, self._player
        name, begins, leave, done = row.columns(4, 6)
        # Anyone may give a first name. Changing it is for parents, behind the hold.
        unnamed = player.person is not None and not player.person.name
        self.button(name, "name", self._ask_name if unnamed else None, _("Name"), "pencil", size=20)
        look = theme.CHOSEN if draft.order[0] is player and not draft.rolls_off else theme.PLAIN
        flag = pieces.cake() if draft.game.opening == "birthday" else pieces.start_flag()
        self.button(begins, "begins", self._begin, _("I begin"), flag, look, size=20)
        self.button(leave, "leave", self._leave, _("Not playing"), "close", theme.DANGER, size=20)
        self.button(done, "done", self.navigator.back, picture="check", look=theme.GO)

    def _move(self, seat: str) -> None:
        self.draft.seating.move(self._player, seat)
        self.remote.play(seat)
        self.redraw()

    def _become(self, person: Person | None, level: str = "") -> None:
        self.draft.seating.become(self._player, person, level)
        self.redraw()

    def _begin(self) -> None:
        self.draft.first = None if self.draft.first is self._player else self._player
        self.redraw()

    def _leave(self) -> None:
        self.draft.seating.leave(self._player)
        self.navigator.back()
        # A second tap would land on whatever the page below has there.
        self.navigator.hold_touches(0.7 * self.remote.pace, until_calm=True)

    def _ask_name(self) -> None:
        if person := self._player.person:
            ask_name(self.navigator, person, partial(setattr, self._player, "person"))

    def _edit_person(self) -> None:
        if person := self._player.person:
            self.remote.saved.save_person(person)
            self.navigator.open(PersonPage(self.navigator, person, self.family))
