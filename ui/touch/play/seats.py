"""Everyone at the table, and who of them taps next: in a row, or each along their own edge."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from appliance.games.engine.events import Rolled
from appliance.games.engine.game import State
from appliance.match.lineup import EDGES, Edge
from appliance.table.messages import Snapshot
from ui.art.pictures import moves, named, pieces
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import GOLD, INK, WHITE
from ui.touch import theme
from ui.touch.play import situation
from ui.touch.play.situation import Call
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc
from ui.touch.widgets.sheet import PAGE, Sheet
from ui.touch.widgets.sprite import Sprite
from ui.touch.widgets.stage import Stage
from ui.touch.widgets.turned import Turned

DrawFor = Callable[[Sheet, Snapshot, str, Box], None]

GAP = 6
EARLIER_ROLLS = 5
"""With the one that is showing, a round of six players."""
SCORE_WIDTH = 50
NAME_WIDTH = 70
"""The least in which a name is written."""


class Standing(NamedTuple):
    """How a game shows where each player stands."""

    score: DrawFor | None = None
    """Beside their badge, where there is room."""
    mark: DrawFor | None = None
    """On their badge, so that it always shows."""


def _draw_points(sheet: Sheet, snapshot: Snapshot, player: str, box: Box) -> None:
    sheet.plate(theme.WELL, box)
    sheet.text(str(snapshot.state.points[player]), box.inset(3), 30)


class Seats(Sheet):
    """The one who taps next is lit in their colour, with a finger on what they tap."""

    def __init__(self, stage: Stage, box: Box, standing: Standing) -> None:
        super().__init__(stage, box, "seats")
        self._standing = standing
        self._finger: Sprite | None = None
        self.player: str | None = None
        """Who is lit."""
        self.lit: Box | None = None

    def show(self, snapshot: Snapshot, call: Call | None) -> None:
        self.wipe()
        self.player, self.lit, self._finger = call.player if call else None, None, None
        self._draw(snapshot, call)

    def beckon(self) -> None:
        if finger := self._finger:

            def tap(share: float) -> None:
                finger.pose(size=1 + 0.3 * abs(math.sin(2 * math.pi * share)))

            self.stage.motion.run(self, 0.5, tap)

    def _draw(self, snapshot: Snapshot, call: Call | None) -> None:
        raise NotImplementedError

    def _draw_call(self, on: Sheet, box: Box, snapshot: Snapshot, call: Call, rolls: int) -> None:
        look, turn = theme.look_of(call.player), on.add(Sheet(self.stage, box, "turn"))
        # Black would not look lit without the glow.
        turn.plate(look.fill, box.inset(-2), edge=WHITE, glow=theme.LIT)
        inside = box.inset(8, 5)
        side = min(inside.height, inside.width / 2.7)
        badge, rest = inside.cut_left(side, 4)
        self._draw_badge(turn, badge, snapshot, call.player)
        if call.picture:
            rest, target = rest.cut_left(-min(rest.width, side * 1.6))
            picture = named.picture(call.picture)
            if call.gesture:
                turn.picture(picture, target.cut_left(side)[0])
                picture = moves.finger(call.gesture)
                target = target.cut_left(-side * 0.9)[1].moved(0, side * 0.1)
            self._finger = turn.picture(picture, target)
        rest = self._draw_standing(turn, rest, snapshot, call.player, rolls)
        if rest.width >= NAME_WIDTH:
            heading, name = rest.inset(2, 0).cut_top(rest.height * 0.4)
            two_lines = rest.height > 48 and rest.width > 120
            if two_lines:
                turn.text(call.heading, heading, 19, look.ink)
            turn.text(snapshot.lineup.name(call.player), name if two_lines else rest, 30, look.ink)

    def _draw_seat(self, on: Sheet, box: Box, snapshot: Snapshot, player: str, rolls: int) -> None:
        on.plate(theme.WELL, box)
        inside = box.inset(4)
        side = min(inside.height, 48, inside.width / 2 if rolls else inside.width)
        badge, rest = inside.cut_left(side, 2)
        rest = self._draw_standing(on, rest, snapshot, player, rolls)
        if rest.width >= NAME_WIDTH:
            on.text(snapshot.lineup.name(player), rest.inset(2, 0), 20, theme.SOFT)
        elif rest.width > inside.width - side - 3:
            badge = Box.around(box.centre, side)
        self._draw_badge(on, badge, snapshot, player)

    def _draw_badge(self, on: Sheet, box: Box, snapshot: Snapshot, player: str) -> None:
        on.picture(portraits.badge(snapshot.lineup, player), box)
        x, y = box.centre
        corner = Box.around((x + box.width * 0.32, y - box.width * 0.34), 30)
        if player in snapshot.state.places:
            on.picture(icon("medal", GOLD), corner.inset(-5).moved(0, -6))
            on.picture(disc(GOLD), corner.inset(2))
            on.text(str(snapshot.state.places.index(player) + 1), corner, 19, INK)
        elif self._standing.mark:
            self._standing.mark(on, snapshot, player, corner)

    def _draw_standing(
        self, on: Sheet, box: Box, snapshot: Snapshot, player: str, rolls: int
    ) -> Box:
        """As much as fits of the score and the last rolls. Gives what is left between them."""
        side, draw_score = (
            min(box.height, 48),
            self._standing.score or (_draw_points if snapshot.state.points else None),
        )
        faces = [roll.face for roll in snapshot.last_rolls if roll.player == player][::-1][:rolls]
        if draw_score and box.width >= SCORE_WIDTH + (24 if faces else 0):
            box, score = box.cut_left(-SCORE_WIDTH, 2)
            draw_score(on, snapshot, player, score)
        for age, face in enumerate(faces):
            size = side * 0.62 if age else min(side, box.width)
            if size < 20 or box.width - size < (NAME_WIDTH + 20 if age else 0):
                break
            place, box = box.cut_left(size, 2)
            picture = named.picture(snapshot.state.setup.die.picture(face))
            on.picture(picture, place).fade(0.6 if age else 1)
        return box


class Row(Seats):
    """For a screen that stands. Where it is narrow, it holds only the one who taps next."""

    def _draw(self, snapshot: Snapshot, call: Call | None) -> None:
        players = snapshot.state.players
        if self.width < 400:
            players = (call.player,) if call else ()
        others = sum(player != self.player for player in players)
        left_over = self.width - (380 if call else 0)
        other = min(124, max(62, left_over / max(others, 1)))
        lit = min(420, self.width - other * others)
        boxes = _side_by_side(self.box, [lit if p == self.player else other for p in players])
        for player, box in zip(players, boxes, strict=True):
            if call and player == call.player:
                self.lit = box
                self._draw_call(self, box, snapshot, call, 0)
            else:
                self._draw_seat(self, box.inset(0, 8), snapshot, player, 0)


class Edges(Seats):
    """For a screen that lies flat: each edge faces those who sit there, with their last rolls."""

    def __init__(self, stage: Stage, room: Box, standing: Standing) -> None:
        """`room`: what the edges leave of the page."""
        super().__init__(stage, PAGE, standing)
        self._room = room

    def _strip(self, edge: Edge) -> Box:
        x, y, width, height = self._room
        right, bottom = x + width + GAP, y + height + GAP
        return {
            "top": Box(x, 2, width, y - GAP - 2),
            "bottom": Box(x, bottom, width, PAGE.height - bottom - 2),
            "left": Box(2, y, x - GAP - 2, height),
            "right": Box(right, y, PAGE.width - right - 2, height),
        }[edge]

    def _draw(self, snapshot: Snapshot, call: Call | None) -> None:
        for edge in EDGES:
            here = [p for p in snapshot.state.players if situation.edge_of(snapshot, p) == edge]
            if not here:
                continue
            strip = self.add(Turned(self.stage, self._strip(edge), edge, f"edge {edge}"))
            shares = [2.4 if player == self.player else 1 for player in here]
            widths = [strip.upright.width * share / sum(shares) for share in shares]
            # Turns go clockwise, which is from right to left for those who sit side by side.
            boxes = _side_by_side(strip.upright, widths[::-1])[::-1]
            for player, box in zip(here, boxes, strict=True):
                if call and player == call.player:
                    self.lit = strip.on_page(box)
                    self._draw_call(strip, box, snapshot, call, 1)
                else:
                    self._draw_seat(strip, box, snapshot, player, 4)


class LastRolls(Sheet):
    """Who rolled what before the roll that is showing, the latest on the right."""

    def show(self, state: State, rolls: Sequence[Rolled]) -> None:
        self.wipe()
        side = min(52, self.height)
        chips = self.box.columns(EARLIER_ROLLS, side * 0.25, side)
        for chip, roll in zip(reversed(chips), reversed(rolls), strict=False):
            place = Box.around(chip.centre, side)
            self.plate(theme.look_of(roll.player).fill, place)
            face = state.setup.die.picture(roll.face)
            self.picture(named.picture(face), place.inset(place.width * 0.14))
            badge = Box.around((place.x + 6, place.y + place.height - 6), place.width * 0.46)
            self.picture(pieces.token(roll.player), badge)


def _side_by_side(box: Box, widths: Sequence[float]) -> list[Box]:
    """In the middle of the box, with a gap between each two."""
    lefts = accumulate(widths, initial=box.x + (box.width - sum(widths)) / 2)
    gap = GAP if len(widths) > 1 else 0
    return [
        Box(round(left + gap / 2), box.y, round(width - gap), box.height)
        for left, width in zip(lefts, widths, strict=False)
    ]
