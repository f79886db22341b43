"""Describing a board for pawns. It has a tool for each key that the game's board files take."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice, pairwise
from typing import Any

from appliance.base.errors import PitboardError
from appliance.base.i18n import _, ngettext
from appliance.games.catalogue import GAMES, decode_board
from appliance.games.engine.board import Board, Boards
from appliance.games.engine.game import Game
from appliance.games.junior import rules as junior
from appliance.games.ludo import board as ludo
from ui.art.pictures import named, pieces
from ui.art.pictures.icons import icon
from ui.art.svg.palette import INK, WHITE
from ui.touch import theme
from ui.touch.pages.board_editor import BoardEditor, Tool
from ui.touch.pages.menu import draw_switch
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc

_RING_LIMITS = min(ludo.RING_LIMITS, junior.RING_LIMITS)


class PawnBoardEditor(BoardEditor):
    _painted = False
    """The squares' colours are the owner's work, and no pattern of ours."""

    @property
    def _game(self) -> Game:
        return GAMES[self.drawn.game]

    @property
    def _boards(self) -> Boards:
        assert self._game.boards
        return self._game.boards

    def tools(self) -> list[Tool]:
        tools = {
            "ring": Tool("size", "ruler", self._draw_size),
            "seats": Tool("seats", "players", self._draw_seats),
            "starts": Tool("starts", "play", self._draw_starts, pointing=True),
            "colours": Tool("colours", named.picture("rainbow"), self._draw_colours, pointing=True),
            "safe": Tool("safe", "shield", self._draw_safe, pointing=True),
        }
        return [tool for key, tool in tools.items() if key in ("ring", *self._boards.keys)]

    def rough(self) -> Board | None:
        """A start is drawn in its owner's colour, whatever the square's is said to be."""
        if not self._wrong_starts():
            return None
        try:
            return decode_board(self.data | {"colours": self._with_starts()})
        except PitboardError:
            return None

    def plain_reason(self) -> str:
        count, game = len(self.data["seats"]), self._game
        if "colours" in self.data and count < len(game.seats):
            return _("This game needs all four colours.")
        if not game.fewest_players <= count <= game.most_players:
            return _("A board has two to six colours.")
        if self._wrong_starts():
            return _("A start must have its owner's colour. Change the square, or move the start.")
        return ""

    def mark_faults(self) -> None:
        for square in self._wrong_starts():
            box = self.square_box(square, 0.8).moved(12, -12)
            self.picture(disc(theme.WARNING.fill), box)
            self.picture(icon("warning", INK), box.inset(box.width * 0.2))

    def _wrong_starts(self) -> list[int]:
        colours = self.data.get("colours")
        seated = zip(self.data["seats"], self.data["starts"], strict=True)
        return [start for seat, start in seated if colours and colours[start] != seat]

    # The ring and home.

    def _draw_size(self, box: Box) -> None:
        ring, stride = self.data["ring"], max(2, len(self.data["seats"]))
        label = ngettext("{count} square round", "{count} squares round", ring).format(count=ring)
        rest = self.draw_ring_length(box, label, stride, _RING_LIMITS, self._resize)
        if "home" not in self._boards.keys:
            hint = _("Count the squares once round, without corners and homes.")
            self.text(hint, rest.cut_top(90)[0], 20, theme.SOFT)
            return
        home, centre, early = rest.rows(3)
        self._draw_home(home)
        is_centre = self.data.get("finish") == "centre"
        finish = partial(self.change, finish="squares" if is_centre else "centre")
        draw_switch(self, centre, "centre", _("All pieces end in the centre"), is_centre, finish)
        turn = partial(self.change, turn_off=None if self._early else ring - 1)
        draw_switch(self, early, "early", _("Turn home one square sooner"), self._early, turn)

    @property
    def _early(self) -> bool:
        return bool(self.data.get("turn_off", self.data["ring"]) < self.data["ring"])

    def _draw_home(self, box: Box) -> None:
        least, most = ludo.HOME_LIMITS
        home = self.data.get("home", least)
        fewer, *_between, more = box.columns(4)
        shorten = partial(self.change, home=home - 1) if home > least else None
        lengthen = partial(self.change, home=home + 1) if home < most else None
        self.button(fewer, "home -1", shorten, picture="minus")
        self.button(more, "home +1", lengthen, picture="plus")
        label = ngettext("{count} step in home", "{count} steps in home", home)
        self.text(label.format(count=home), box.inset(78, 2), 22)

    def _resize(self, ring: int) -> None:
        self._spread(ring, self.data["seats"], turn_off=ring - 1 if self._early else None)

    def _spread(self, ring: int, seats: Sequence[str], **changes: Any) -> None:
        """Spaces the starts evenly, and the safe squares go back to being the starts."""
        data = self.data
        starts = [index * ring // len(seats) for index in range(len(seats))]
        if (ring, starts) != (data["ring"], data["starts"]):
            changes["safe"] = None
        if "colours" in data:
            if data["seats"] and not self._painted:
                self._painted = data["colours"] != _pattern(data["ring"], data["seats"])
            kept = list(islice(cycle(data["colours"]), ring))
            changes["colours"] = kept if self._painted or not seats else _pattern(ring, seats)
        self.change(ring=ring, seats=list(seats), starts=starts, **changes)

    def _with_starts(self) -> list[str]:
        data = self.data
        owners = dict(zip(data["starts"], data["seats"], strict=True))
        return [owners.get(square, colour) for square, colour in enumerate(data["colours"])]

    # The colours and their starts.

    def _draw_seats(self, box: Box) -> None:
        words, rest = box.cut_top(66, 6)
        self.text(_("Tap the colours of your board, clockwise."), words, 20, theme.SOFT)
        room, clear = rest.cut_top(-theme.TARGET, 8)
        seats, ring = self.data["seats"], self.data["ring"]
        for colour, place in _grid(list(self._game.seats), room):
            others = [seat for seat in seats if seat != colour]
            toggle = partial(self._spread, ring, others if colour in seats else [*seats, colour])
            look = theme.PAPER if colour in seats else theme.PLAIN
            button = self.button(place, colour, toggle, "", pieces.piece(colour), look)
            if colour in seats:
                badge = Box(place.x + 2, place.y + 2, 28, 28)
                button.picture(disc(WHITE), badge)
                button.text(str(seats.index(colour) + 1), badge, 20, INK)
        self.button(clear, "clear", partial(self._spread, ring, []), _("Begin again"), "again")

    def _draw_starts(self, box: Box) -> None:
        room = self.draw_pointing(box, _("Tap a square, and then the colour that starts there."))
        for colour, place in _grid(self.data["seats"], room):
            start = partial(self._start_here, colour)
            self.button(place, colour, start, "", pieces.piece(colour), theme.PAPER)

    def _start_here(self, colour: str) -> None:
        """Whoever started there changes places with it."""
        owners = dict(zip(self.data["starts"], self.data["seats"], strict=True))
        left = self.data["starts"][self.data["seats"].index(colour)]
        del owners[left]
        if self.marked in owners:
            owners[left] = owners[self.marked]
        owners[self.marked] = colour
        starts = sorted(owners)
        self.change(starts=starts, seats=[owners[start] for start in starts])

    # What is on the squares.

    def _draw_colours(self, box: Box) -> None:
        room = self.draw_pointing(box, _("Go round clockwise, and tap each square's colour."))
        for colour, place in _grid(list(self._game.seats), room):
            paint = partial(self.fill_in, "colours", colour)
            self.button(place, colour, paint, "", pieces.token(colour), theme.look_of(colour))

    def _draw_safe(self, box: Box) -> None:
        room = self.draw_pointing(box, _("Tap a square where nobody can be captured."))
        safe = set(self.data.get("safe", self.data["starts"]))
        for square in safe if max(safe, default=0) < self.drawn.ring else ():
            self.picture(disc(WHITE), self.square_box(square))
            self.picture(icon("shield", theme.PLAIN.fill), self.square_box(square, 0.8))
        toggle = partial(self.change, safe=sorted(safe ^ {self.marked}))
        switch, words = room.cut_top(theme.TARGET, 8)
        draw_switch(self, switch, "is safe", _("This square is safe"), self.marked in safe, toggle)
        self.text(_("It counts with the house rule for safe squares."), words, 20, theme.SOFT)


def _pattern(ring: int, seats: Sequence[str]) -> list[str]:
    """From each evenly spaced start, the colours in their order."""
    bounds = [index * ring // len(seats) for index in range(len(seats) + 1)]
    return [
        seats[(index + step) % len(seats)]
        for index, (start, end) in enumerate(pairwise(bounds))
        for step in range(end - start)
    ]


def _grid(colours: Sequence[str], room: Box) -> list[tuple[str, Box]]:
    return list(zip(colours, room.grid(max(2, (len(colours) + 1) // 2), 2), strict=False))
