"""For the maker: live button levels, the light, the sounds and the track."""

from fractions import Fraction
from functools import partial

from appliance.base.i18n import _, current_language
from appliance.base.loop import Alarm
from appliance.health.notices import notice_text
from appliance.table.messages import Message, Noticed
from ui.art.pictures import pieces
from ui.art.svg.palette import WHITE
from ui.touch import theme
from ui.touch.page import BODY, Navigator
from ui.touch.pages.settings.calibrate import CalibratePage, TrackPage
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc
from ui.touch.widgets.podium import Track
from ui.touch.widgets.sheet import Sheet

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
