"""The drawn podium: the Cup, and the track that turns with the real one."""

import math
from collections.abc import Callable, Sequence
from typing import cast

from appliance.games.engine.offers import Gesture
from appliance.games.piston.events import Spun
from appliance.table.gestures import HOLD_SECONDS
from appliance.table.messages import Snapshot, Spinning
from hardware.track.planner import Plan
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.pictures.race import hold_dial, tap_burst
from ui.art.svg.palette import COLOUR, GLASS, GOLD, INK, WHITE
from ui.art.svg.paths import polar
from ui.touch import theme
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Touchable
from ui.touch.widgets.marks import disc
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.sprite import Sprite
from ui.touch.widgets.stage import Stage

_LAMPS = 10


class DrawnCup(Touchable):
    """Pressed and released like the real one.

    It is a gold burst when a tap is due, and a blue dial, which fills under the finger, for a hold.
    """

    def __init__(self, stage: Stage, box: Box, drawn: Box, work: Callable[[bool], None]) -> None:
        super().__init__(stage, box, "cup")
        self._work = work
        self._drawn = drawn
        self.picture(disc(theme.WELL, theme.PLAIN.fill), drawn)
        self._glows = {
            Gesture.TAP: self.picture(tap_burst(), drawn.inset(-drawn.width * 0.06)).fade(0),
            Gesture.HOLD: self.picture(hold_dial(_LAMPS), drawn.inset(-drawn.width * 0.06)).fade(0),
        }
        places = (
            polar(*drawn.centre, drawn.width * 0.465, 360 * n / _LAMPS) for n in range(_LAMPS)
        )
        lamp = disc(GOLD, INK, 10)
        self._lamps = [self.picture(lamp, Box.around(at, drawn.width * 0.17)) for at in places]
        self._cup = self.picture(pieces.cup(), drawn.inset(drawn.width * 0.18))
        self._hint = self.add(Sheet(stage, box))
        self.invited: Gesture | None = None
        self.also_at: Sequence[Box] = ()
        """Where the page pictures it too. A child presses whichever Cup she sees."""
        self._fill(0)

    def collide_point(self, x: float, y: float) -> bool:
        return any(box.holds((x, y)) for box in (self.box, *self.also_at))

    def invite(self, gesture: Gesture | None, also_at: Sequence[Box] = ()) -> None:
        self.invited, self.also_at = gesture, also_at
        for asked, glow in self._glows.items():
            glow.fade(asked is gesture)
        self._hint.wipe()
        if gesture:
            width = max(38, self._drawn.width * 0.3)
            badge = Box.around(polar(*self._drawn.centre, self._drawn.width * 0.5, 135), width)
            self._hint.picture(disc(GOLD if gesture is Gesture.TAP else GLASS, INK), badge)
            self._hint.picture(icon(gesture.value, INK), badge.inset(width * 0.18))

    def pressed(self, at: tuple[float, float]) -> None:
        x, y = self._cup.box.centre
        self._cup.pose((x, y + self._cup.box.height * 0.06), squash=0.86)
        if self.invited is Gesture.HOLD:
            self.stage.motion.run(self, HOLD_SECONDS, self._fill, paced=False)
        self._work(True)

    def released(self) -> None:
        self._cup.pose()
        self.stage.motion.stop(self)
        self._fill(0)
        self._work(False)

    def _fill(self, share: float) -> None:
        for index, lamp in enumerate(self._lamps):
            lamp.fade(index < share * _LAMPS)


class Track(Sheet):
    """The car rides on it from wherever it is put, so the disc itself never jumps.

    With `spaces`, so many stand round it, for a page that shows no board.
    """

    def __init__(self, stage: Stage, box: Box, spaces: int = 0) -> None:
        super().__init__(stage, box, "track")
        self._spaces = spaces
        self._dot = box.width * min(0.095, 2.6 / spaces) if spaces else 0
        self._inner = box.inset(self._dot * 1.05)
        for space in range(spaces):
            self.picture(disc(WHITE, INK, 8), self._space(space))
        self._disc = self.picture(pieces.racetrack(), self._inner)
        self._seat = self.add(Sheet(stage, box))
        self._car: Sprite | None = None
        self.angle = 0.0
        self.car_angle = 0.0

    def show(self, snapshot: Snapshot) -> None:
        """With no board: the car that is about to ride, or how far the last one went."""
        spun = next((event for event in snapshot.state.events if isinstance(event, Spun)), None)
        if spun and self._spaces:
            self.park(spun.player, 360 * spun.distance / self._spaces)
            self._count(spun.distance)
        else:
            offer = snapshot.offer("spin")
            self.park(offer.player if offer else None, 0)

    def park(self, driver: str | None, angle: float | None = None) -> None:
        """Stops the track, and puts that driver's car on it at `angle`."""
        self.stage.motion.stop(self)
        self._seat.wipe()
        place = Box(0, 0, self._inner.width * 0.27, self._inner.width * 0.27)
        self._car = self._seat.picture(pieces.car(driver), place) if driver else None
        self._turn_to(self.angle, self.car_angle if angle is None else angle)

    def spin(self, spinning: Spinning, start: float = 0) -> None:
        self.park(cast(Spun, spinning.spun).player, start)
        self.follow(spinning.plan, spinning.seconds)

    def follow(self, plan: Plan, seconds: float) -> None:
        disc_start, car_start = self.angle, self.car_angle

        def step(share: float) -> None:
            turned = 360 * plan.turns_at(share * plan.duration)
            self._turn_to(disc_start + turned, car_start + turned)

        self.stage.motion.run(self, seconds, step, paced=False)

    def _space(self, space: int) -> Box:
        orbit = (self.box.width - self._dot) / 2
        return Box.around(polar(*self.box.centre, orbit, 360 * space / self._spaces), self._dot)

    def _count(self, distance: int) -> None:
        """Lights the spaces to count along, and numbers the last."""
        self._seat.picture(disc(COLOUR["blue"], INK, 8), self._space(0))
        for space in range(1, distance):
            self._seat.picture(disc(GOLD, INK, 8), self._space(space))
        width = max(44, self.box.width * 0.17)
        at = polar(*self.box.centre, (self.box.width - width * 0.8) / 2, self.car_angle)
        self._seat.picture(disc(GOLD, INK), Box.around(at, width))
        self._seat.text(str(distance), Box.around(at, width), width * 0.6, INK)

    def _turn_to(self, angle: float, car_angle: float) -> None:
        self.angle, self.car_angle = math.fmod(angle, 360), car_angle % 360
        self._disc.pose(turn=angle)
        if self._car:
            self._car.pose(
                polar(*self.box.centre, self._inner.width * 0.34, car_angle), turn=car_angle
            )
