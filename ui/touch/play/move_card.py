"""The one picture of a turn: the roller, the face and the move, on the roller's colour."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from appliance.games.engine.wording import Line
from appliance.table.messages import Snapshot
from ui.art.pictures import named
from ui.art.players import portraits
from ui.art.svg.palette import CREAM, GOLD, INK, WHITE, mix
from ui.touch import theme
from ui.touch.play import card_layout, situation
from ui.touch.play.card_layout import Middle
from ui.touch.play.die import DrawnDie
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import dashed_plate, either, question_badge
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.stage import Stage
from ui.touch.widgets.turned import Turned

MOST_PICTURES = 4
MOST_LETTERS = 80


class MoveCard(Sheet):
    """It stays until the next roll. On a screen that lies flat, it faces whose picture it is."""

    def __init__(self, stage: Stage, box: Box, make_die: Callable[[Box], DrawnDie]) -> None:
        super().__init__(stage, box, "die")
        self._make_die = make_die
        self.player = ""
        self.pictures: list[str] = []
        """The names of those that draw the move."""
        self._places: list[tuple[Line, Box]] = []

    def show(
        self,
        snapshot: Snapshot,
        player: str,
        lines: Sequence[Line] = (),
        middle: Middle = Middle.DIE,
    ) -> None:
        """With a die that has not landed."""
        self.wipe()
        self.player, self.pictures = player, []
        face = self._face = self.add(
            Turned(self.stage, self.box, situation.edge_of(snapshot, player))
        )
        pictures = sum(len(line.move) for line in _drawn(lines))
        parts = self._parts = card_layout.divide(face.upright, middle, len(_text(lines)), pictures)
        look = theme.look_of(player)
        face.plate(look.fill, face.upright, edge=WHITE)
        figure, name = parts.figure.cut_top(-min(44, max(34, parts.figure.height * 0.19)))
        self._figure = face.picture(portraits.figure(snapshot.lineup, player), figure)
        roller = face.add(Sheet(self.stage, name, "roller"))
        roller.text(snapshot.lineup.name(player), name, 38, look.ink)
        place = Box.around(parts.middle.centre, min(parts.middle.width, parts.middle.height))
        has_die = middle in (Middle.DIE, Middle.LARGE_DIE)
        self.die = face.add(self._make_die(place)) if has_die else None
        self.figure_box, self.middle = face.on_page(parts.figure), face.on_page(place)
        self.track_box = self.middle if middle is Middle.TRACK else None
        self._move = face.add(Sheet(self.stage, parts.move, "move"))
        self._words = face.add(Sheet(self.stage, parts.words, "caption"))
        self.tell(lines)

    def tell(self, lines: Sequence[Line]) -> None:
        self.say(_text(lines))
        self._move.wipe()
        drawn = _drawn(lines)
        self.pictures = [name for line in drawn for name in line.move]
        self._places = list(zip(drawn, card_layout.share(self._parts.move, drawn), strict=True))
        for line, box in self._places:
            _draw_move(self._move, line, box)

    def places_of(self, *pictures: str) -> list[Box]:
        """Where on the page any of these is drawn."""
        boxes = (box for line, box in self._places if set(pictures) & set(line.move))
        return [self._face.on_page(box) for box in boxes]

    def say(self, text: str) -> None:
        self._words.wipe()
        if text:
            self._words.plate(CREAM, self._parts.words)
            self._words.text(text, self._parts.words.inset(10, 1), 27, INK)

    def show_roll_off(self, snapshot: Snapshot, tally: Mapping[str, str | None]) -> None:
        """The roll-off so far, in place of a move. The highest stand on gold."""
        sheet, box = self._move, self._parts.move
        sheet.wipe()
        sheet.plate(CREAM, box)
        self.pictures, self._places = [], []
        highest = max(filter(None, tally.values()), key=int, default=None)
        cells = card_layout.best_grid(box.inset(5), len(tally), 2)
        for (player, face), cell in zip(tally.items(), cells, strict=False):
            side = min(cell.width / 2, cell.height)
            pair = Box.around(cell.centre, 2 * side, side)
            if face and face == highest:
                sheet.plate(GOLD, pair)
            who, what = pair.inset(side * 0.08).columns(2, 0)
            sheet.picture(portraits.badge(snapshot.lineup, player), who)
            die = named.picture(snapshot.state.setup.die.picture(face) if face else "die blank")
            sheet.picture(die, what).fade(1 if face else 0.2)

    def hop(self) -> None:
        sprite = self._figure
        (x, y), lift = sprite.box.centre, sprite.box.height * 0.07
        self.stage.motion.run(
            self, 0.5, lambda share: sprite.pose((x, y - lift * abs(math.sin(2 * math.pi * share))))
        )


def _text(lines: Sequence[Line]) -> str:
    """Where all of it would be too long for a child, the pictures carry the reminders."""
    in_full = " ".join(line.text for line in lines)
    briefly = " ".join(line.brief or line.text for line in lines)
    needed = (line for line in lines if not (line.routine and line.if_possible and line.move))
    least = " ".join(line.brief or line.text for line in needed) or briefly
    return next((text for text in (in_full, briefly) if len(text) <= MOST_LETTERS), least)


def _drawn(lines: Sequence[Line]) -> list[Line]:
    """Those with a move; or else the picture of the main line."""
    drawn: list[Line] = []
    for line in (line for line in lines if line.move):
        fits = sum(len(each.move) for each in (*drawn, line)) <= MOST_PICTURES
        if fits and all(line.move != each.move for each in drawn):
            drawn.append(line)
    main = next((line for line in lines if not line.routine), lines[0] if lines else None)
    return drawn or ([main._replace(move=(main.picture,))] if main and main.picture else [])


def _draw_move(sheet: Sheet, line: Line, box: Box) -> None:
    if line.if_possible:
        sheet.picture(dashed_plate(mix(CREAM, WHITE, 0.3), box.width, box.height), box)
    else:
        sheet.plate(CREAM, box)
    margin = min(12, 0.07 * min(box.width, box.height))
    between = min(26, 0.16 * max(box.width, box.height))
    cells = card_layout.grid_for(box.inset(margin), line.move, between)
    for name, cell in zip(line.move, cells, strict=True):
        sheet.picture(named.picture(name), cell)
    for one, other in pairwise(cells):
        middle = (one.centre[0] + other.centre[0]) / 2, (one.centre[1] + other.centre[1]) / 2
        sheet.picture(either(), Box.around(middle, between * 1.3)).pose(
            turn=90 * (one.x == other.x)
        )
    if line.if_possible:
        size = min(40, max(20, 0.26 * min(box.width, box.height)))
        corner = box.x + box.width - size * 0.45, box.y + size * 0.45
        sheet.picture(question_badge(), Box.around(corner, size))
