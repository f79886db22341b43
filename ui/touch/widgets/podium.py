"""The drawn podium: the Cup, and the track that turns with the real one."""

import math
from collections.abc import Callable

from appliance.games.engine.offers import Gesture
from appliance.table.gestures import HOLD_SECONDS
from hardware.track.planner import Plan
from ui.art.pictures import moves, pieces
from ui.art.pictures.race import hold_dial, tap_burst
from ui.art.svg.palette import GOLD, INK
from ui.art.svg.paths import polar
from ui.touch import theme
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Touchable
from ui.touch.widgets.marks import disc
from ui.touch.widgets.sheet import Sheet, Sprite
from ui.touch.widgets.stage import Stage

_LAMPS = 10


class DrawnCup(Touchable):
    """Pressed and released like the real one.

    It is a gold burst when a tap is due. For a hold it is a blue dial, whose lamps fill up.
    """

    def __init__(self, stage: Stage, box: Box, drawn: Box, work: Callable[[bool], None]) -> None:
        super().__init__(stage, box, "cup")
        self._work = work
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
        hand = Box.around(polar(*drawn.centre, drawn.width * 0.33, 145), drawn.width * 0.4)
        self._hand = self.picture(moves.finger(), hand)
        self.invite(None)
        self._fill(0)

    def invite(self, gesture: Gesture | None) -> None:
        self.invited = gesture
        self._hand.fade(gesture is not None)
        for asked, glow in self._glows.items():
            glow.fade(asked is gesture)

    def beckon(self) -> None:
        """The hand shows how: it taps twice, or stays down while the lamps fill."""

        def tap(share: float) -> None:
            self._hand.pose(size=1 + 0.3 * abs(math.sin(2 * math.pi * share)))

        def hold(share: float) -> None:
            self._hand.pose(size=1 if share == 1 else 0.8)
            self._fill(2 * share % 1)

        if self.invited and self._finger is None:
            holds = self.invited is Gesture.HOLD
            self.stage.motion.run(self, 3 if holds else 0.5, hold if holds else tap)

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
    """The car rides on it from wherever it is put, so the disc itself never jumps."""

    def __init__(self, stage: Stage, box: Box) -> None:
        super().__init__(stage, box, "track")
        self._disc = self.picture(pieces.racetrack(), box)
        self._seat = self.add(Sheet(stage, box))
        self._car: Sprite | None = None
        self.angle = 0.0
        self.car_angle = 0.0

    def park(self, driver: str | None, angle: float | None = None) -> None:
        """Stops the track, and puts that driver's car on it at `angle`."""
        self.stage.motion.stop(self)
        self._seat.wipe()
        place = Box(0, 0, self.box.width * 0.27, self.box.width * 0.27)
        self._car = self._seat.picture(pieces.car(driver), place) if driver else None
        self._turn_to(self.angle, self.car_angle if angle is None else angle)

    def follow(self, plan: Plan, seconds: float) -> None:
        disc_start, car_start = self.angle, self.car_angle

        def step(share: float) -> None:
            turned = 360 * plan.turns_at(share * plan.duration)
            self._turn_to(disc_start + turned, car_start + turned)

        self.stage.motion.run(self, seconds, step, paced=False)

    def _turn_to(self, angle: float, car_angle: float) -> None:
        self.angle, self.car_angle = math.fmod(angle, 360), car_angle % 360
        self._disc.pose(turn=angle)
        if self._car:
            self._car.pose(
                polar(*self.box.centre, self.box.width * 0.34, car_angle), turn=car_angle
            )
