"""Set-up on one page: tap colours or faces, and then the die."""

from collections.abc import Callable
from functools import partial

from appliance.base.i18n import _, in_language
from appliance.base.loop import Work
from appliance.games.catalogue import player_name
from appliance.games.engine.board import Board
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.match.draft import FEW_PAWNS, Draft, Player
from appliance.match.lineup import Edge
from appliance.people import Person
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.players import people, portraits
from ui.art.players.faces import face
from ui.art.svg.palette import INK, WHITE
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, top_slot
from ui.touch.pages.menu import Tile, TilesPage, shortened
from ui.touch.pages.new_game.options import OptionRow
from ui.touch.pages.new_game.seat import DraftPage, SeatPage
from ui.touch.pages.people import Family
from ui.touch.pages.rulebook import RulesPage, draw_show_me
from ui.touch.pages.settings.table import EdgesPage, TablePage
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.marks import disc

BOUNCE = 0.7
"""Seconds in which a second tap on a player who has just joined does nothing."""
SECOND_TAP = 6.0
"""Seconds in which a face and a colour are taken to come from one child. Later it asks."""


class PlayersPage(DraftPage):
    """Seats the players, and starts the game."""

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
        invitation = _("New to this game? Tap the yellow lamp.")
        return f"{question} {invitation}" if self._offers_lesson else question

    @property
    def _offers_lesson(self) -> bool:
        """The family has had neither the game's lesson nor a game."""
        game, had = self.draft.game, self.remote.settings.lessons_had
        return self.draft.seated and bool(game.lesson) and game.id not in had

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
            _draw_seats(self, seats, self._tap_seat)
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
            edges = self._ask_edges if draft.order else None
            self.button(leftmost, "edges", edges, "", people.screen("flat"), says=_("Places"))
        room = Box(80, 8, leftmost.x - 88, theme.TARGET)
        if draft.too_many_pawns:
            label = _("Quicker: two pieces each")
            self.button(room, "fewer pawns", self._use_few_pawns, label, "rabbit", theme.WARNING)
        else:
            self._draw_title(room)
        rules = self.opener(RulesPage, draft.setup())
        self.button(top_slot(-2), "rules", rules, picture="book", says=_("The rules"))
        self.button(top_slot(-1), "table", self.opener(TablePage), picture="settings", hold=True)

    def _ask_edges(self) -> None:
        seating = self.draft.seating

        def sit(seat: str, edge: Edge) -> None:
            if player := seating.at(seat):
                player.edge = edge

        seats = [player.seat for player in seating.players]
        self.navigator.open(EdgesPage(self.navigator, self.draft.lineup(), seats, sit))

    def _draw_title(self, room: Box) -> None:
        draft, title = self.draft, _("Who plays?")
        if self._offers_lesson:
            room = draw_show_me(self, room, partial(self.navigator.teach, draft.setup()))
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
        helped = any(player.person and player.person.head_start for player in draft.order)
        by_hand = bool(draft.order) and not (draft.own_die or draft.order[0].level)
        return draft.seated and by_hand and not helped

    def _tap_seat(self, seat: str) -> None:
        """A free colour may be meant for a face that has just been tapped, or for someone new."""
        seating = self.draft.seating
        there, faces = seating.at(seat), seating.without_colour
        if there in faces and self._joined_within(there, SECOND_TAP):
            self._give_colour(there, seat)
        elif there:
            self._open_seat(there)
        elif not faces:
            self._add_guest(seat)
        elif len(faces) == 1 and faces[0].was_dealt and self._joined_within(faces[0], SECOND_TAP):
            self._give_colour(faces[0], seat)
        else:
            self._ask_whose_colour(seat)

    def _tap_face(self, person: Person) -> None:
        """Likewise, a face may be meant for a colour that has just been tapped."""
        seating, regular = self.draft.seating, self.family.regular(person)
        usual = next((seat for seat in regular.seats if seat in seating.seats), None)
        guests = seating.without_face
        if there := seating.playing_as(person):
            self._open_seat(there)
        elif not guests:
            self._bring(person)
        elif usual and (guest := seating.at(usual)) in guests:
            self._give_face(guest, person)
        elif len(guests) == 1 and not usual and self._joined_within(guests[0], SECOND_TAP):
            self._give_face(guests[0], person)
        else:
            self._ask_which_colour(person)

    def _ask_whose_colour(self, seat: str) -> None:
        seating, lineup = self.draft.seating, self.draft.lineup()
        tiles = [
            Tile(
                player.seat,
                portraits.figure_of(seat, portraits.head_of(lineup, player.seat)),
                self.name_of(player),
                partial(self._give_colour, player, seat),
                self.name_of(player, aloud=True),
                is_name=True,
            )
            for player in seating.without_colour
        ]
        guest = Tile("other", pieces.piece(seat), _("Someone else"), partial(self._add_guest, seat))
        question = _("Who plays {seat}?").format(seat=player_name(seat))
        self._ask(question, [*tiles, guest] if seating.free else tiles)

    def _ask_which_colour(self, person: Person) -> None:
        seating, head = self.draft.seating, face(person.face)
        tiles = [
            Tile(
                guest.seat,
                portraits.figure_of(guest.seat, head),
                player_name(guest.seat),
                partial(self._give_face, guest, person),
            )
            for guest in seating.without_face
        ]
        other = Tile("other", head, _("Another one"), partial(self._bring, person))
        self._ask(_("Which one is yours?"), [*tiles, other] if seating.free else tiles)

    def _ask(self, question: str, tiles: list[Tile]) -> None:
        def answer(action: Work) -> None:
            self.navigator.back()
            action()

        tiles = [
            t._replace(action=partial(answer, t.action), look=theme.PAPER)
            for t in tiles
            if t.action
        ]
        self.navigator.open(TilesPage(self.navigator, question, lambda: tiles, large=True))

    def _add_guest(self, seat: str) -> None:
        self._welcome(self.draft.seating.take_seat(seat))

    def _bring(self, person: Person) -> None:
        joined = self.draft.seating.bring(*self.family.regular(person))
        self._welcome(joined, f"{player_name(joined.seat)}." if joined else "")

    def _give_colour(self, player: Player, seat: str) -> None:
        self.draft.seating.move(player, seat)
        self._welcome(player)

    def _give_face(self, player: Player, person: Person) -> None:
        self.draft.seating.become(player, person, edge=self.family.regular(person).edge)
        self._welcome(player, f"{player_name(player.seat)}.")

    def _add_computer(self) -> None:
        if not any(p.level and self._has_just_joined(p) for p in self.draft.seating.players):
            self._welcome(self.draft.seating.add_computer("gentle"))

    def _has_just_joined(self, player: Player) -> bool:
        return self._joined_within(player, BOUNCE * self.remote.pace)

    def _joined_within(self, player: Player, seconds: float) -> bool:
        return self.remote.loop.now() < self._joined_at[player] + seconds

    def _welcome(self, player: Player | None, news: str = "") -> None:
        if player is None:
            self.remote.play("nope")
            self.stage.say(_("The table is full."))
            return
        self._joined_at[player] = self.remote.loop.now()
        self.remote.play(player.seat)
        if self.draft.is_complete and self._goes_with_a_roll():
            self._say_how_to_begin(news)
        elif news:
            self.remote.say(news, after=True)
        if self.draft.too_many_pawns:
            self.remote.say(_("Quicker: two pieces each"), after=True)
        self.redraw()

    def _say_how_to_begin(self, news: str) -> None:
        first = self.draft.order[0]
        if news:
            self.remote.mention(news)
        with in_language(first.person.language if first.person else None):
            text = _("Is everyone in? {name}, tap the green button.")
            self.remote.say(text.format(name=self.name_of(first, aloud=True)), after=True)

    def _open_seat(self, player: Player) -> None:
        if not self._has_just_joined(player):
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


def _draw_seats(page: DraftPage, row: Box, pick: Callable[[str], object]) -> None:
    seating = page.draft.seating
    for seat, box in zip(seating.seats, row.columns(len(seating.seats), 6), strict=True):
        if player := seating.at(seat):
            _draw_taken(page, player, box, partial(pick, seat))
        else:
            button = page.button(box, seat, partial(pick, seat), says=player_name(seat))
            _draw_figure(button, pieces.piece(seat), player_name(seat), WHITE)
            button.picture(icon("plus", theme.SOFT), _right_corner(box).inset(5))


def _draw_taken(page: DraftPage, player: Player, box: Box, pick: Work) -> None:
    draft, look = page.draft, theme.look_of(player.seat)
    says = page.name_of(player, aloud=True)
    button = page.button(box, player.seat, pick, look=look, edge=WHITE, says=says)
    figure = portraits.figure(draft.lineup(), player.seat)
    _draw_figure(button, figure, page.name_of(player), look.ink)
    place, badge = draft.order.index(player) + 1, _right_corner(box)
    if place == 1 and draft.game.opening == "birthday":
        button.picture(pieces.cake(), badge.inset(-2))
    else:
        button.picture(disc(WHITE, INK), badge)
        button.text(str(place), badge, 20, INK)
    if draft.flat:
        button.picture(people.edge_mark(player.edge), badge._replace(x=box.x + 7))


def _draw_figure(button: Button, figure: Picture, name: str, ink: str) -> None:
    above, words = button.face.cut_top(-40)
    narrow = above.width < 100
    # A narrow figure is as wide as its tile, and must stay clear of the corners.
    button.picture(figure, above.cut_top(28)[1].inset(-8, 0) if narrow else above.inset(0, 3))
    button.text(shortened(name, words.width), words, 19 if narrow else 22, ink)


def _right_corner(box: Box) -> Box:
    return Box(box.x + box.width - 35, box.y + 6, 28, 28)
