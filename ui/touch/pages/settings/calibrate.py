"""Turning the track by hand, and measuring how many steps one turn takes."""

from fractions import Fraction
from functools import partial

from appliance.base.i18n import _
from appliance.settings.settings import Calibration
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.widgets.box import Box
from ui.touch.widgets.podium import Track

NUDGES = (-10, -1, 1, 10)
"""Degrees."""
FURTHEST_OFF = Fraction(1, 2)


class TrackPage(Page):
    """A page that can turn the track. Leaving it stops the motor."""

    track: Track

    takes_cup = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.turning = False

    def closed(self) -> None:
        self.remote.devices.stop_track()

    def turn_track(self, turns: Fraction) -> None:
        """A touch while it turns stops it instead."""
        if self.turning:
            self.remote.devices.stop_track()
        else:
            self.turning = True
            self.remote.devices.turn_track(turns, self.track.follow, self.stopped)

    def stopped(self, whole: bool) -> None:
        self.turning = False
        self.stage.motion.stop(self.track)


class CalibratePage(TrackPage):
    """Measures how many steps one real turn of the track takes."""

    for_parents = True
    _turned: Fraction | None = None
    """What the motor was asked since the mark, which the maker says is one real turn."""
    _cut_short = False

    def draw(self) -> None:
        self.heading(_("Calibrate"))
        top, bottom = BODY.cut_top(-96, 8)
        first, second, third = top.rows(3)
        steps = (
            (first, _("1. Mark the track, and turn it once.")),
            (second, _("2. Nudge it until it is back at the mark.")),
            (third, _("3. Save the measurement.")),
        )
        turn, nudges, save = (self._step(row, text) for row, text in steps)
        self.button(turn, "turn", self._start, _("Turn or stop"), "again")
        for degrees, box in zip(NUDGES, nudges.columns(len(NUDGES)), strict=True):
            self.button(box, f"nudge {degrees}", partial(self._nudge, degrees), f"{degrees:+}°")
        self.button(save, "save", self._save, _("Save"), "check", theme.GO)
        figure, rest = bottom.cut_left(96, 16)
        words, reset = rest.cut_left(-376, 16)
        self.track = self.add(Track(self.stage, figure))
        count = f"{self.remote.devices.steps_per_turn:.1f}"
        if self._cut_short:
            self.text(_("The track did not finish. Start again at 1."), words, 22, GOLD, "left")
        else:
            self.text(_("Steps in one turn: {steps}").format(steps=count), words, 22, align="left")
        calibrated = (
            self.remote.devices.steps_per_turn != self.remote.devices.configured_steps_per_turn
        )
        forget = partial(self._keep, None) if calibrated else None
        self.button(reset.inset(8), "reset", forget, _("Use the configured value"), "undo")

    def _step(self, row: Box, text: str) -> Box:
        self.plate(theme.WELL, row)
        words, controls = row.inset(8).cut_left(-360, 8)
        self.text(text, words.inset(8, 0), 23, align="left")
        return controls

    def _start(self) -> None:
        self._turned = None if self.turning else Fraction(1)
        self.turn_track(Fraction(1))

    def stopped(self, whole: bool) -> None:
        super().stopped(whole)
        if not whole:
            self._turned = None
        if self._cut_short == whole:
            self._cut_short = not whole
            self.redraw()

    def _nudge(self, degrees: int) -> None:
        turns = Fraction(degrees, 360)
        if self._turned is None or self.turning or abs(self._turned + turns - 1) > FURTHEST_OFF:
            self.remote.play("nope")
        else:
            self._turned += turns
            self.turn_track(turns)

    def _save(self) -> None:
        if self._turned is None or self.turning:
            self.remote.play("nope")
        else:
            measured = round(self.remote.devices.steps_per_turn * self._turned, 2)
            self._keep(Calibration(self.remote.devices.configured_steps_per_turn, measured))

    def _keep(self, calibration: Calibration | None) -> None:
        self._turned = None
        self.remote.change_settings(calibration=calibration)
