"""The picture of the last move: who made it, the dice, and what to do on the board."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from appliance.games.engine.chance import Die
from appliance.games.engine.throws import Slots
from appliance.games.engine.wording import Line
from appliance.table.messages import Snapshot
from ui.art.pictures import dice, moves, named, pieces
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import CREAM, GOLD, INK, WHITE, paint_of
from ui.art.svg.paths import Point
from ui.art.svg.picture import Picture
from ui.touch.widgets.box import Box, best_grid
from ui.touch.widgets.marks import disc, fork
from ui.touch.widgets.sheet import Sheet, Sprite
from ui.touch.widgets.stage import Stage, between
from ui.touch.widgets.turned import Turned

FLIGHT = 0.25


class Tray(Sheet):
    """Each die keeps its place, so that the kept ones stay put between throws."""

    def __init__(self, stage: Stage, box: Box, die: Die) -> None:
        super().__init__(stage, box, "thrown")
        self._die = die
        cells = best_grid(box, len(die.dice), 1)
        self.places = [Box.around(cell.centre, min(cell.width, cell.height)) for cell in cells]
        self.faces: Slots = ()
        self._sprites: dict[int, Sprite] = {}

    def show(self, faces: Slots, kept: Slots = ()) -> None:
        self.wipe()
        self.faces, self._sprites = faces, {}
        for index, face in enumerate(faces):
            if face:
                self._draw(index, kept=index < len(kept) and bool(kept[index]))

    def picture_name(self, index: int) -> str:
        return self._die.drawn_as(self._die.dice[index], self.faces[index] or "")

    def fly_in(self, origin: Point, thrown: Sequence[int]) -> None:
        """From where they tumbled, so that the eye follows them."""

        def fly(share: float) -> None:
            eased = math.sin(share * math.pi / 2)
            for sprite in (self._sprites[index] for index in thrown):
                sprite.pose(between(origin, sprite.box.centre, eased), turn=90 * (eased - 1))

        self.stage.motion.run(self, FLIGHT, fly)

    def _draw(self, index: int, *, kept: bool) -> None:
        place = self.places[index]
        if kept:
            self.plate(GOLD, place)
        die = pieces.die(self.picture_name(index))
        self._sprites[index] = self.picture(die, place.inset(place.width * 0.08 * kept))
        if kept:
            lock = Box(place.x, place.y, 26, 26)
            self.picture(disc(GOLD), lock)
            self.picture(icon("lock", INK), lock.inset(5))


MOST_PICTURES = 4
MOST_LETTERS = 80
LETTER_AREA = 210
"""What a letter needs to be read, with its share of the margins and ragged line ends."""


class Parts(NamedTuple):
    """Where things go on the card, as its player sees it."""

    figure: Box
    dice: Box
    move: Box
    words: Box


class Spot(NamedTuple):
    """One picture on the card, and what a touch on it is about."""

    box: Box
    die: int | None = None
    line: Line | None = None
    """None for a die, and for the player's own figure."""
    counted: Sequence[Box] = ()
    """Its pips or footprints."""


class MoveCard(Turned):
    """It is pale, since only the player who is up has colour, and it faces whose move it shows."""

    def __init__(self, stage: Stage, box: Box, snapshot: Snapshot, player: str | None) -> None:
        super().__init__(stage, box, snapshot.edge_of(player), "card")
        self.player, self._snapshot = player, snapshot
        self.places: dict[str, Box] = {}
        """Of the pictures that draw the move, by their names."""
        self._spots: list[Spot] = []
        self._counted: Sequence[Box] = ()

    def show(self, faces: Slots, lines: Sequence[Line], *, has_button: bool = False) -> None:
        """`has_button`: the page puts one in place of the move."""
        snapshot, player, drawn = self._snapshot, self.player, [] if has_button else _drawn(lines)
        parts = self.parts = self.divide(len(_text(lines)), bool(faces), has_button or bool(drawn))
        self.plate(CREAM, self.upright, edge=paint_of(player) if player else WHITE)
        figure = portraits.figure(
            snapshot.lineup, player or snapshot.up or snapshot.state.players[0]
        )
        self._figure = self.picture(figure, parts.figure).fade(bool(player) or not drawn)
        self.tray = self.add(Tray(self.stage, parts.dice, snapshot.state.setup.die))
        self.tray.show(faces)
        self._spots = [self._die_spot(index) for index, face in enumerate(faces) if face]
        for line, box in zip(drawn, _share(parts.move, drawn), strict=True):
            self._draw_move(line, box)
        self._lights = self.add(Sheet(self.stage, self.box, "counted"))
        self._words = self.add(Sheet(self.stage, parts.words, "caption"))
        self.say(_text(lines))

    def divide(self, letters: int, has_dice: bool, has_move: bool) -> Parts:
        inside = self.upright.inset(10)
        needed = min(letters * LETTER_AREA / inside.width, inside.height * 0.45)
        top, words = inside.cut_top(-max(inside.height * 0.16, 40, needed), 2)
        if not (has_dice or has_move):
            return Parts(top.inset(top.height * 0.08), top, top, words)
        several = has_dice and bool(self._snapshot.state.setup.die.others)
        if top.width > 1.9 * top.height:
            figure, rest = top.cut_left(top.width * 0.22, 4)
            dice, move = rest.cut_left(top.height, 6) if has_dice and has_move else (rest, rest)
        elif has_dice and has_move:
            upper, lower = top.cut_top(top.height * (0.3 if several else 0.44), 6)
            figure, beside = upper.cut_left(upper.width * 0.44, 6)
            dice, move = (lower, beside) if several else (beside, lower)
        else:
            figure, dice = top.cut_top(top.height * 0.3, 6)
            move = dice
        return Parts(figure, dice, move, words)

    def say(self, text: str) -> None:
        self._words.wipe()
        if text:
            self._words.text(text, self._words.box, 27, INK)

    def spot_at(self, point: Point) -> Spot:
        """Anywhere else on the card is about the move as a whole."""
        point = self.from_page(point)
        return next((spot for spot in self._spots if spot.box.holds(point)), Spot(self.upright))

    def count(self, spot: Spot) -> None:
        """These are lit from now on. Unasked, it is the footprints."""
        self._counted = spot.counted

    def light(self, number: int) -> None:
        self._lights.wipe()
        for place in self._counted[:number]:
            self._lights.picture(disc(GOLD, INK), place)
        for place in self._counted[number - 1 : number]:
            self._lights.text(str(number), place, place.width * 0.7, INK)

    def hop(self) -> None:
        sprite = self._figure
        (x, y), lift = sprite.box.centre, sprite.box.height * 0.07
        self.stage.motion.run(
            self, 0.5, lambda share: sprite.pose((x, y - lift * abs(math.sin(2 * math.pi * share))))
        )

    def _die_spot(self, index: int) -> Spot:
        place, name = self.tray.places[index], self.tray.picture_name(index)
        return Spot(place, index, None, _circles(dice.die(name), place, dice.pips(name), 1.25))

    def _draw_move(self, line: Line, box: Box) -> None:
        cells = [box]
        if len(line.move) > 1:
            above, road = box.cut_top(-min(46, box.height * 0.3))
            self.picture(fork(road.width, road.height, paint_of(self.player or "")), road)
            cells = above.columns(len(line.move), 10)
        for name, cell in zip(line.move, cells, strict=True):
            picture, count = named.picture(name), line._replace(move=(name,)).steps
            place = self.picture(picture, cell).box
            counted = _circles(picture, place, moves.steps(count) if count else (), 0.95)
            self._spots.append(Spot(cell, None, line, counted))
            self._counted = self._counted or counted
            self.places[name] = cell


def _circles(
    picture: Picture, place: Box, circles: Sequence[tuple[float, float, float]], swell: float
) -> list[Box]:
    """Where circles in the picture's own units are on the card."""
    unit = place.width / picture.width
    return [
        Box.around((place.x + x * unit, place.y + y * unit), 2 * swell * radius * unit)
        for x, y, radius in circles
    ]


def _share(box: Box, lines: Sequence[Line]) -> list[Box]:
    return best_grid(box, len(lines), 1.4, 8) if lines else []


def _text(lines: Sequence[Line]) -> str:
    in_full = " ".join(line.text for line in lines).strip()
    briefly = " ".join(line.brief or line.text for line in lines)
    return in_full if len(in_full) <= MOST_LETTERS else briefly


def _drawn(lines: Sequence[Line]) -> list[Line]:
    """Those with a move; or else the picture of the main line, unless that is just the player."""
    drawn: list[Line] = []
    for line in (line for line in lines if line.move):
        fits = sum(len(each.move) for each in (*drawn, line)) <= MOST_PICTURES
        if fits and all(line.move != each.move for each in drawn):
            drawn.append(line)
    pictured = (line for line in lines if line.picture and not line.picture.startswith("piece"))
    return drawn or [line._replace(move=(line.picture,)) for line in pictured][:1]
