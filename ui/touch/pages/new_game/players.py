"""Set-up on one page: tap colours or faces, and then the die."""

from collections.abc import Callable
from functools import partial

from appliance.base.i18n import _
from appliance.games.catalogue import player_name
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.match.draft import FEW_PAWNS, Draft
from appliance.match.seating import Player
from appliance.people.person import Person
from ui.art.boards.drawing import preview
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.players import people, portraits
from ui.art.svg.palette import GOLD, INK, WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages import show_me
from ui.touch.pages.editors.lookup import rules_editor
from ui.touch.pages.new_game.boxes import BoxesPage
from ui.touch.pages.new_game.draft_page import DraftPage
from ui.touch.pages.new_game.edges import EdgesPage
from ui.touch.pages.new_game.house_rules import HouseRulesPage
from ui.touch.pages.new_game.seat import SeatPage
from ui.touch.pages.paged import Tile, shortened
from ui.touch.pages.people.family import Family
from ui.touch.pages.rulebook import RulesPage
from ui.touch.pages.settings.table import TablePage
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc

SAME_TAP = 0.7
"""Seconds in which a second finger on the same player, or a bounce, does nothing."""
_QUIET = theme.Look(theme.WELL, theme.SOFT)
"""For what need not be tapped to get going."""
_TITLE = Box(80, 4, 424, 72)


class PlayersPage(DraftPage):
    def __init__(self, navigator: Navigator, game: Game, rules: Rules | None = None) -> None:
        remote = navigator.remote
        draft = Draft(game, remote.saved.last_lineup(game.id), remote.settings)
        if rules is not None:
            draft.rules = dict(rules)
        super().__init__(navigator, draft, Family())
        self._joined_at: dict[Player, float] = {}
        self._asked = False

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

    def draw(self) -> None:
        draft, settings = self.draft, self.remote.settings
        draft.flat, draft.own_die = settings.flat, settings.own_die
        seats, rest = BODY.cut_top(182, 8)
        faces, bottom = rest.cut_top(98, 8)
        choices, go = bottom.cut_left(-196 if len(draft.game.modes) < 3 else -150, 8)
        self._draw_go(go)
        if draft.seated:
            self._draw_seats(seats)
            self.draw_faces(faces, self._tap_face, *self._computer_tile())
        else:
            figure, words = BODY.cut_top(288)[0].inset(60, 30).cut_left(200, 24)
            self.picture(pieces.cup(), figure)
            text = _("You roll your own die. Pitboard is the Cup and the racetrack.")
            self.text(text, words, 28, align="left")
        self._draw_choices(choices)
        self._draw_top()

    def _draw_top(self) -> None:
        navigator, draft = self.navigator, self.draft
        self.button(top_slot(0), "back", navigator.back, picture="back")
        if draft.too_many_pawns:
            label, box = _("Quicker: two pawns each"), _TITLE.inset(0, 4)
            self.button(box, "fewer pawns", self._use_few_pawns, label, "rabbit", theme.WARNING)
        else:
            room = _TITLE
            if self._offers_lesson:
                room = room.cut_left(-show_me.WIDTH + 64)[0]
                show_me.draw_button(self, top_slot(-3).x - 8, partial(navigator.teach, draft.game))
            title, below = room.cut_top(44)
            in_full = draft.goes_by_taps and not self._offers_lesson
            who = _("Who plays? Tap in seating order.") if in_full else _("Who plays?")
            self.text(who if draft.seated else draft.lineup().title, title, 30)
            self.text(draft.duration(), below, 19, theme.SOFT)
        if draft.flat and draft.seated:
            edges = self._opener(EdgesPage, draft) if draft.order else None
            self.button(top_slot(-3), "edges", edges, "", people.screen("flat"), says=_("Places"))
        rules = self._opener(RulesPage, draft.game, draft.rules, draft.board)
        self.button(top_slot(-2), "rules", rules, picture="book", says=_("The rules"))
        table = self._opener(TablePage)
        self.button(top_slot(-1), "table", table, picture="settings", hold=True)

    def _draw_seats(self, room: Box) -> None:
        seats = self.draft.seating.seats
        boxes = room.columns(len(seats), 6) if len(seats) <= 6 else room.grid(4, 2, 6)
        for seat, box in zip(seats, boxes, strict=False):
            tap, player = partial(self._tap_seat, seat), self.draft.seating.at(seat)
            if player:
                self._draw_player(player, box, tap)
                continue
            button = self.button(box, seat, tap, player_name(seat), pieces.piece(seat))
            button.picture(icon("plus", theme.SOFT), self._corner(box, right=True).inset(5))

    def _draw_player(self, player: Player, box: Box, tap: Callable[[], object]) -> None:
        draft, look = self.draft, theme.look_of(player.seat)
        figure = portraits.figure(draft.lineup(), player.seat)
        says = self.name_of(player, aloud=True)
        button = self.button(box, player.seat, tap, look=look, edge=WHITE, says=says)
        tall = box.height > 100
        picture, words = button.face.cut_top(-44) if tall else button.face.cut_left(68, 2)
        # In a low tile the name goes under the badges.
        words = words if tall else words.cut_top(30)[1]
        button.picture(figure, picture.inset(0, 3 if tall else 0))
        button.text(shortened(self.name_of(player), words.width), words, 22, look.ink)
        place, badge = draft.order.index(player) + 1, self._corner(box, right=True)
        if place == 1 and draft.game.opening == "birthday":
            button.picture(pieces.cake(), badge.inset(-2))
        else:
            button.picture(disc(WHITE, INK), badge)
            button.text(str(place), badge, 20, INK)
        if draft.flat:
            mark = self._corner(box, right=False) if tall else badge.moved(-34, 0)
            button.picture(people.edge_mark(player.edge), mark)

    @staticmethod
    def _corner(box: Box, *, right: bool) -> Box:
        return Box(box.x + (box.width - 35 if right else 7), box.y + 6, 28, 28)

    def _computer_tile(self) -> list[Tile]:
        if self.draft.mode != "referee":
            return []
        return [Tile("robot", pieces.robot("gentle"), _("Robot"), self._add_computer)]

    def _draw_choices(self, room: Box) -> None:
        draft, game = self.draft, self.draft.game
        modes = list(game.modes) if len(game.modes) > 1 else []
        boxes = iter(room.columns(len(modes) + bool(game.boards) + 1, 6))
        for mode in modes:
            look = theme.CHOSEN if mode == draft.mode else _QUIET
            label, choose = _(game.modes[mode].title), partial(self._choose_mode, mode)
            tile = Tile(mode, pieces.mode_picture(mode), label, choose, look=look)
            tile.draw(self, next(boxes), 17)
        if game.boards:
            known = draft.box_id or draft.mode == "referee"
            picture = preview(draft.board) if draft.board and known else people.any_box()
            choose_box = self._opener(BoxesPage, draft) if draft.seated else None
            Tile("box", picture, _("Our box"), choose_box, look=_QUIET).draw(self, next(boxes), 17)
        edit = self._edit_house_rules if draft.house_rules else None
        tile = Tile("house rules", "pencil", _("House rules"), edit, look=_QUIET)
        button = tile.draw(self, next(boxes), 17, hold=True)
        if draft.preset not in ("book", "box") and not game.keeps_rules:
            button.picture(disc(GOLD, INK), self._corner(button.box, right=True).inset(5))

    def _draw_go(self, box: Box) -> None:
        """It is the first player's first roll, unless that is not Pitboard's to throw."""
        go = self._go if self.draft.is_complete else None
        button = self.button(box, "go", go, look=theme.GO, says=_("Begin"))
        if self._goes_with_a_roll():
            who, die = button.face.inset(6, 0).columns(2, 4)
            lineup = self.draft.lineup()
            button.picture(portraits.badge(lineup, lineup.setup.players[0]), who)
            button.picture(pieces.mode_picture("companion"), die)
        else:
            button.picture(icon("play", theme.GO.ink), button.face.inset(8))

    def _goes_with_a_roll(self) -> bool:
        draft = self.draft
        return draft.seated and bool(draft.order) and not (draft.own_die or draft.order[0].level)

    def _opener(self, kind: Callable[..., Page], *arguments: object) -> Callable[[], None]:
        return lambda: self.navigator.open(kind(self.navigator, *arguments))

    def _tap_seat(self, seat: str) -> None:
        seating = self.draft.seating
        there = seating.at(seat)
        if there and self._has_just_joined(there):
            return
        joined = seating.take_seat(seat)
        if there and not joined:
            self._open_seat(there)
        else:
            self._welcome(joined)

    def _tap_face(self, person: Person) -> None:
        if there := self.draft.seating.playing_as(person):
            if not self._has_just_joined(there):
                self._open_seat(there)
            return
        joined = self.draft.seating.bring(*self.family.regular(person))
        self._welcome(joined, f"{player_name(joined.seat)}." if joined else "")

    def _add_computer(self) -> None:
        if not any(p.level and self._has_just_joined(p) for p in self.draft.seating.players):
            self._welcome(self.draft.seating.add_computer("gentle"))

    def _has_just_joined(self, player: Player) -> bool:
        return self.remote.loop.now() < self._joined_at[player] + SAME_TAP * self.remote.pace

    def _welcome(self, player: Player | None, news: str = "") -> None:
        if player is None:
            self.remote.play("nope")
            self.stage.say(_("The table is full."))
            return
        self._joined_at[player] = self.remote.loop.now()
        self.remote.play(player.seat)
        if words := f"{news} {self._advice()}".strip():
            self.remote.say(words, after=True)
        self.redraw()

    def _advice(self) -> str:
        draft = self.draft
        if draft.too_many_pawns:
            return _("Quicker: two pawns each")
        if not (draft.is_complete and self._goes_with_a_roll()):
            return ""
        name = self.name_of(draft.order[0], aloud=True)
        return _("Is everyone in? {name}, tap the die.").format(name=name)

    def _open_seat(self, player: Player) -> None:
        self.draft.seating.settle()
        self.navigator.open(SeatPage(self.navigator, self.draft, self.family, player))

    def _choose_mode(self, mode: str) -> None:
        draft = self.draft
        if mode == "referee" != draft.mode and draft.game.boards and not draft.box_id:
            # The referee can only follow a board that is like the one on the table.
            self.navigator.open(BoxesPage(self.navigator, draft, for_referee=True))
        else:
            draft.use_mode(mode)
            self.redraw()

    def _use_few_pawns(self) -> None:
        self.draft.rules["pawns"] = FEW_PAWNS
        self.redraw()

    def _edit_house_rules(self) -> None:
        navigator, draft = self.navigator, self.draft

        def chosen(rules: Rules) -> None:
            draft.rules = dict(rules)
            navigator.back()

        navigator.open(
            rules_editor(navigator, draft.game, draft.rules, chosen)
            if draft.game.keeps_rules
            else HouseRulesPage(navigator, draft)
        )

    def _found_boards(self, found: tuple[list[Board], list[str]]) -> None:
        draft, before = self.draft, self.draft.board
        draft.follow_files(found[0])
        if draft.board != before:
            self.remote.change_settings(**draft.remembered(self.remote.settings))
        self.redraw()

    def _go(self) -> None:
        self.navigator.begin(self.draft.lineup(), remember=True, roll=self._goes_with_a_roll())
