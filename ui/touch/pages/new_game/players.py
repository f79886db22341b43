"""Set-up on one page: tap colours or faces, and then the die."""

from functools import partial

from appliance.base.i18n import _
from appliance.games.catalogue import player_name
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.match.draft import FEW_PAWNS, Draft
from appliance.match.seating import Player
from appliance.people.person import Person
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.players import people, portraits
from ui.touch import theme
from ui.touch.page import BODY, Navigator, top_slot
from ui.touch.pages import show_me
from ui.touch.pages.new_game.draft_page import DraftPage
from ui.touch.pages.new_game.edges import EdgesPage
from ui.touch.pages.new_game.option_row import OptionRow
from ui.touch.pages.new_game.seat import SeatPage
from ui.touch.pages.new_game.seat_row import draw_seats
from ui.touch.pages.paged import Tile
from ui.touch.pages.people.family import Family
from ui.touch.pages.rulebook import RulesPage
from ui.touch.pages.settings.table import TablePage
from ui.touch.widgets.box import Box

BOUNCE = 0.7
"""Seconds in which a second tap on a player who has just joined does nothing."""


class PlayersPage(DraftPage):
    def __init__(self, navigator: Navigator, game: Game, rules: Rules | None = None) -> None:
        remote = navigator.remote
        draft = Draft(game, remote.saved.last_lineup(game.id), remote.settings)
        if rules is not None:
            draft.rules = dict(rules)
        super().__init__(navigator, draft, Family())
        self._joined_at: dict[Player, float] = {}
        self._asked = False
        self._kept = draft.mode, dict(draft.rules)

    def question(self) -> str:
        """Only once, and not each time that a smaller page is closed."""
        draft = self.draft
        if self._asked or not draft.seated:
            return ""
        question = _("Who plays?")
        if draft.game.opening == "birthday":
            question = _("Who plays? The next birthday taps first, and then go round the table.")
        elif draft.goes_by_taps:
            question = _("Who plays? Go round the table, and tap your colour or your face.")
        return f"{question} {show_me.invitation()}" if self._offers_lesson else question

    @property
    def _offers_lesson(self) -> bool:
        return self.draft.seated and show_me.is_new(self.draft.game, self.remote.settings)

    def opened(self) -> None:
        super().opened()
        self._asked = True
        if self.draft.board and self.draft.board.name:
            self.remote.saved.own_boards(self.draft.game.id, self._found_boards)

    def closed(self) -> None:
        """What a parent has chosen is still there after a way back."""
        if self._kept != (self.draft.mode, self.draft.rules):
            self._remember()

    def _remember(self) -> None:
        self._kept = self.draft.mode, dict(self.draft.rules)
        self.remote.change_settings(**self.draft.remembered(self.remote.settings))

    def draw(self) -> None:
        draft, settings = self.draft, self.remote.settings
        draft.flat, draft.own_die = settings.flat, settings.own_die
        seats, rest = BODY.cut_top(182, 8)
        faces, bottom = rest.cut_top(98, 8)
        options = OptionRow(self, draft)
        left, go = bottom.cut_left(options.width, 8)
        self._draw_go(go)
        if draft.seated:
            draw_seats(self, seats, self._tap_seat)
            self.draw_faces(faces, self._tap_face, *self._computer_tile())
        else:
            figure, words = BODY.cut_top(288)[0].inset(60, 30).cut_left(200, 24)
            self.picture(pieces.cup(), figure)
            text = _("You roll your own die. Pitboard is the Cup and the racetrack.")
            self.text(text, words, 28, align="left")
        options.draw(left)
        self._draw_top()

    def _draw_top(self) -> None:
        navigator, draft = self.navigator, self.draft
        self.button(top_slot(0), "back", navigator.back, picture="back")
        leftmost = top_slot(-2)
        if draft.flat and draft.seated:
            leftmost = top_slot(-3)
            edges = self.opener(EdgesPage, draft) if draft.order else None
            self.button(leftmost, "edges", edges, "", people.screen("flat"), says=_("Places"))
        room = Box(80, 8, leftmost.x - 88, theme.TARGET)
        if draft.too_many_pawns:
            label = _("Quicker: two pieces each")
            self.button(room, "fewer pawns", self._use_few_pawns, label, "rabbit", theme.WARNING)
        else:
            self._draw_title(room)
        rules = self.opener(RulesPage, draft.game, draft.rules, draft.board)
        self.button(top_slot(-2), "rules", rules, picture="book", says=_("The rules"))
        self.button(top_slot(-1), "table", self.opener(TablePage), picture="settings", hold=True)

    def _draw_title(self, room: Box) -> None:
        draft, title = self.draft, _("Who plays?")
        if self._offers_lesson:
            room = show_me.draw_button(self, room, partial(self.navigator.teach, draft.game))
        elif not draft.seated:
            title = draft.lineup().title
        elif draft.goes_by_taps:
            title = _("Who plays? Tap in seating order.")
        if duration := draft.duration():
            room, below = room.inset(0, -4).cut_top(44)
            self.text(duration, below, 19, theme.SOFT)
        self.text(title, room, 30)

    def _computer_tile(self) -> list[Tile]:
        if not self.draft.robots:
            return []
        return [Tile("robot", pieces.robot("gentle"), _("Robot"), self._add_computer)]

    def _draw_go(self, box: Box) -> None:
        """It is the first player's first roll, unless that is not Pitboard's to throw."""
        go = self._go if self.draft.is_complete else None
        button = self.button(box, "go", go, look=theme.GO, says=_("Begin"))
        if self._goes_with_a_roll():
            who, die = button.face.inset(6, 0).columns(2, 4, 90)
            lineup = self.draft.lineup()
            button.picture(portraits.badge(lineup, lineup.setup.players[0]), who)
            button.picture(pieces.die("5"), die)
        else:
            button.picture(icon("play", theme.GO.ink), button.face.inset(8))

    def _goes_with_a_roll(self) -> bool:
        draft = self.draft
        return draft.seated and bool(draft.order) and not (draft.own_die or draft.order[0].level)

    def _tap_seat(self, seat: str) -> None:
        if there := self.draft.seating.at(seat):
            self._open_seat(there)
        else:
            self._welcome(self.draft.seating.take_seat(seat))

    def _tap_face(self, person: Person) -> None:
        if there := self.draft.seating.playing_as(person):
            self._open_seat(there)
            return
        joined = self.draft.seating.bring(*self.family.regular(person))
        self._welcome(joined, f"{player_name(joined.seat)}." if joined else "")

    def _add_computer(self) -> None:
        if not any(p.level and self._has_just_joined(p) for p in self.draft.seating.players):
            self._welcome(self.draft.seating.add_computer("gentle"))

    def _has_just_joined(self, player: Player) -> bool:
        return self.remote.loop.now() < self._joined_at[player] + BOUNCE * self.remote.pace

    def _welcome(self, player: Player | None, news: str = "") -> None:
        if player is None:
            self.remote.play("nope")
            self.stage.say(_("The table is full."))
            return
        self._joined_at[player] = self.remote.loop.now()
        self.remote.play(player.seat)
        if words := f"{news} {self._how_to_begin()}".strip():
            self.remote.say(words, after=True)
        if self.draft.too_many_pawns:
            self.remote.say(_("Quicker: two pieces each"), after=True)
        self.redraw()

    def _how_to_begin(self) -> str:
        draft = self.draft
        if not (draft.is_complete and self._goes_with_a_roll()):
            return ""
        name = self.name_of(draft.order[0], aloud=True)
        return _("Is everyone in? {name}, tap the die.").format(name=name)

    def _open_seat(self, player: Player) -> None:
        if not self._has_just_joined(player):
            self.draft.seating.settle()
            self.navigator.open(SeatPage(self.navigator, self.draft, self.family, player))

    def _use_few_pawns(self) -> None:
        self.draft.rules["pawns"] = FEW_PAWNS
        self.redraw()

    def _found_boards(self, found: tuple[list[Board], list[str]]) -> None:
        draft, before = self.draft, self.draft.board
        draft.follow_files(found[0])
        if draft.board != before:
            self._remember()
        self.redraw()

    def _go(self) -> None:
        self.navigator.begin(self.draft.lineup(), remember=True, roll=self._goes_with_a_roll())
