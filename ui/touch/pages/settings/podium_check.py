"""Trying each of the podium's parts, and measuring one turn of its track."""

from fractions import Fraction
from functools import partial

from appliance.base.i18n import _, current_language
from appliance.base.loop import Alarm
from appliance.notices import notice_text
from appliance.settings.settings import Calibration
from appliance.table.messages import Message, Noticed
from ui.art.pictures import pieces
from ui.art.svg.palette import GOLD, WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc
from ui.touch.widgets.podium import Track
from ui.touch.widgets.sheet import Sheet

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


POLL_SECONDS = 0.05


class PodiumCheckPage(TrackPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._poll = Alarm(self.remote.loop)
        self._lit = False
        self.levels: dict[str, bool] | None = None

    def opened(self) -> None:
        self._watch_buttons()

    def closed(self) -> None:
        super().closed()
        self._poll.cancel()
        self._lit = False
        self.remote.devices.light(False)

    def receive(self, message: Message) -> None:
        if isinstance(message, Noticed):
            self._draw_notices()

    def draw(self) -> None:
        navigator = self.navigator
        self.heading(_("Check the podium"), right=4)
        place = Box(536, 8, 256, 64)
        self.button(place, "hardware", self._set_up, _("Wiring and screen"), "settings", hold=True)
        top, notices = BODY.cut_top(232, 8)
        podium, tests = top.cut_left(232, 8)
        self.track = self.add(Track(self.stage, podium))
        levels, sounds, motor = tests.rows(3)
        buttons, light = levels.cut_left(-176, 8)
        self._levels = self.add(Sheet(self.stage, buttons, "levels"))
        self._draw_levels()
        look = theme.CHOSEN if self._lit else theme.PLAIN
        self.button(light, "light", self._toggle_light, _("Light"), "light", look)
        pit_stop, stall, speech = sounds.columns(3)
        self.button(
            pit_stop,
            "pit_stop",
            partial(self.remote.play, "pit_stop"),
            _("Pit stop"),
            pieces.cone(),
        )
        self.button(stall, "stall", partial(self.remote.play, "stall"), _("Stall"), pieces.smoke())
        speak = partial(
            self.remote.devices.try_voice, _("Welcome to Pitboard!"), current_language()
        )
        self.button(speech, "speech", speak, _("Speech"), "speech")
        turn, calibrate = motor.columns(2)
        self.button(turn, "turn", partial(self.turn_track, Fraction(1)), _("Turn or stop"), "again")
        self.button(
            calibrate,
            "calibrate",
            lambda: navigator.open(CalibratePage(navigator)),
            _("Calibrate"),
            "wrench",
        )
        self._notices = self.add(Sheet(self.stage, notices, "notices"))
        self._draw_notices()

    def _set_up(self) -> None:
        from ui.touch.pages.hardware.overview import HardwarePage

        self.navigator.open(HardwarePage(self.navigator))

    def _draw_notices(self) -> None:
        sheet, notices = self._notices, self.remote.notices
        lines = list(dict.fromkeys(map(notice_text, notices))) or [_("No faults.")]
        if card := self.remote.devices.sound_card:
            lines.append(_("The sound comes from {card}.").format(card=card))
        if self.remote.devices.pins_are_mock:
            lines.append(_("The pins are simulated. The space bar is the Cup."))
        sheet.wipe()
        sheet.plate(theme.PAPER.fill, sheet.box, edge=theme.WARNING.fill if notices else "")
        sheet.text("\n".join(lines), sheet.box.inset(18, 8), 21, theme.PAPER.ink, "left")

    def _watch_buttons(self) -> None:
        self._poll.set(POLL_SECONDS, self._watch_buttons)
        if (levels := self.remote.devices.button_levels()) != self.levels:
            self.levels = levels
            self._draw_levels()

    def _draw_levels(self) -> None:
        sheet, names = self._levels, {"cup": _("Cup"), "roll": _("Roll button")}
        sheet.wipe()
        for (button, name), box in zip(names.items(), sheet.box.columns(2), strict=True):
            level = (self.levels or {}).get(button)
            sheet.plate(theme.WELL, box)
            lamp, words = box.inset(10, 6).cut_left(36, 6)
            sheet.picture(disc(theme.GO.fill if level else theme.WELL, WHITE), lamp)
            state = _("not wired") if level is None else _("down") if level else _("up")
            sheet.text(f"{name}\n{state}", words, 19)

    def _toggle_light(self) -> None:
        self._lit = not self._lit
        self.remote.devices.light(self._lit)
        self.redraw()
