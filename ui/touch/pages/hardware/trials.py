"""Each part is tried, and the parent says whether it did what it should."""

from fractions import Fraction
from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Alarm, Work, nothing
from appliance.notices import notice_text
from appliance.remote import Remote
from appliance.settings.config_draft import answers
from appliance.settings.devices import wires_of
from appliance.table.messages import Message, Noticed
from hardware.faults import Fault
from hardware.input import key_name
from hardware.sound_cards import Socket, find_outputs
from hardware.wiring import ANY_KEY, Drive, Switch, Wiring
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.pages.hardware.steps import MAIN, StepPage, Wizard
from ui.touch.widgets.podium import Track

PICTURE, WORDS = MAIN.cut_left(260, 16)
BLINK_SECONDS = 0.5
MOST_CARDS = 7


class Trial(StepPage):
    """Connects what the file says, and shows any fault of its part."""

    def __init__(self, wizard: Wizard, tag: str, title: str) -> None:
        super().__init__(wizard, tag, title)
        self.hint = ""
        self.alarm = Alarm(self.remote.loop)

    def opened(self) -> None:
        self.devices.connect(self.wiring, self.if_open(self.connected))

    def connected(self) -> None:
        """The devices have been opened."""

    def closed(self) -> None:
        self.alarm.cancel()

    def receive(self, message: Message) -> None:
        if isinstance(message, Noticed):
            self.redraw()

    @property
    def explains(self) -> Fault | None:  # type: ignore[override]
        parts = (self.name, self.needs)
        faults = (each for each in self.remote.notices if isinstance(each, Fault))
        return next((fault for fault in faults if fault.part in parts), None)

    @property
    def needs(self) -> str:
        """The part whose fault is this one's too."""
        return "pins" if self.name in wires_of(self.wiring) else ""

    def ask(self, question: str) -> None:
        fault = self.explains
        self.draw_heading()
        self.say(question, self.hint or (notice_text(fault) if fault else ""), WORDS)

    def no(self, hint: str) -> Work:
        def show() -> None:
            self.hint = hint
            self.redraw()

        return show


class ButtonTrial(Trial):
    """Waits for a press. For a button on USB it listens to every key, and keeps that one."""

    _works = _down_at_rest = False

    @property
    def _is_cup(self) -> bool:
        return self.name == "cup"

    @property
    def _switch(self) -> Switch | None:
        return self.wiring.cup if self._is_cup else self.wiring.roll

    @property
    def _on_usb(self) -> bool:
        return answers(self.wiring)[self.name] == "usb"

    @property
    def needs(self) -> str:
        return "keys" if self._on_usb else "pins"

    def opened(self) -> None:
        self.devices.try_buttons(self._pressed)
        self.devices.connect(self._listening(), self.if_open(self.connected))

    def _listening(self) -> Wiring:
        if not self._on_usb:
            return self.wiring
        if self._is_cup:
            return self.wiring._replace(cup_key=ANY_KEY, roll_key=None)
        return self.wiring._replace(cup_key=self.wiring.cup_key or None, roll_key=ANY_KEY)

    def connected(self) -> None:
        self._down_at_rest = bool(self._switch and self.devices.button_levels().get(self.name))
        self.redraw()

    def closed(self) -> None:
        super().closed()
        self.devices.try_buttons(None)
        self.devices.connect(self.wiring)

    def draw(self) -> None:
        thing = pieces.cup() if self._is_cup else pieces.die("6")
        self.picture(icon("check", theme.GO.fill) if self._works else thing, PICTURE.inset(20))
        if self._works:
            self.hint = ""
            self.ask(_("It works!"))
            self.answers(("yes", self.finish, _("Next")))
        elif self._down_at_rest:
            self.hint = _(
                "If nothing presses it, the switch is of the kind that opens when pressed."
            )
            self.ask(_("It reads as pressed."))
            self.answers(
                ("swap", self._swap, _("Nothing presses it")),
                ("again", self.opened, _("Try again")),
            )
        else:
            asked = _("Press the Cup now.") if self._is_cup else _("Press the roll button now.")
            self.ask(asked)
            self._draw_doubt()

    def _draw_doubt(self) -> None:
        if self._on_usb:
            hint = _("Check its USB cable, or try another port.")
            self.answers(("no", self.no(hint), _("Nothing happens")))
        else:
            hint = _("Check both wires, and whether the second goes to ground or to 3.3 V.")
            self.answers(("no", self.no(hint), _("Nothing happens")), self.wires_answer())

    def _swap(self) -> None:
        if switch := self._switch:
            table = "cup" if self._is_cup else "roll_button"
            self.change({f"{table}.normally_closed": not switch.normally_closed})
            self.opened()

    def _pressed(self, name: str, key: int | None) -> None:
        if name != self.name or self._down_at_rest or self.navigator.page is not self:
            return
        if key is not None and not self._is_cup:
            self.change({"roll_button.key": key_name(key)})
        elif key is not None:
            freed = {"roll_button.key": "any"} if key == self.wiring.roll_key else {}
            self.change({"cup.key": key_name(key), **freed})
        self._works = True
        self.remote.play("bonus")
        self.redraw()


class LightTrial(Trial):
    """Flashes the light."""

    def connected(self) -> None:
        self._blink(True)

    def closed(self) -> None:
        super().closed()
        self.devices.light(False)

    def draw(self) -> None:
        self.picture(icon("light", GOLD), PICTURE.inset(30))
        self.ask(_("Is the light flashing?"))
        hint = _("Turn the LED round: its long leg goes to the GPIO pin.")
        self.answers(
            ("yes", self.finish, _("Yes")), ("no", self.no(hint), _("No")), self.wires_answer()
        )

    def _blink(self, on: bool) -> None:
        self.devices.light(on)
        self.alarm.set(BLINK_SECONDS, partial(self._blink, not on))


class BuzzerTrial(Trial):
    """Plays a tune on the buzzer."""

    def connected(self) -> None:
        _play_tune(self.remote)

    def draw(self) -> None:
        self.picture(icon("volume", GOLD), PICTURE.inset(30))
        self.ask(_("Do you hear a tune?"))
        self.answers(
            ("yes", self.finish, _("Yes")),
            ("no", self.no(_("Check both wires. It must be a passive buzzer.")), _("No")),
            ("again", self.connected, _("Try again")),
            self.wires_answer(),
        )


class SpeakerTrial(Trial):
    """Plays a tune, on the sound card that is chosen."""

    def connected(self) -> None:
        _play_tune(self.remote)
        self.redraw()

    def draw(self) -> None:
        outputs = find_outputs()
        self._draw_cards(["", *(output.name for output in outputs[:MOST_CARDS])])
        if self.wiring.amplifier and all(output.socket != Socket.I2S for output in outputs):
            self.hint = _("The amplifier works once you have switched the Pi off and on again.")
        self.ask(_("Do you hear a tune?"))
        hint = _("Turn the speaker's own volume up, or choose another card.")
        self.answers(
            ("yes", self.finish, _("Yes")),
            ("no", self.no(hint), _("No")),
            ("again", self.connected, _("Try again")),
            *([self.wires_answer()] if self.wiring.amplifier else []),
        )

    def _draw_cards(self, cards: list[str]) -> None:
        named = self.wiring.card.casefold()
        chosen = next((card for card in cards if named in card.casefold()), None)
        boxes = PICTURE.grid(1 + (len(cards) > 4), 4)
        for n, (card, box) in enumerate(zip(cards, boxes, strict=False)):
            label = card.partition(",")[0] or _("Automatic")
            look = theme.CHOSEN if card == chosen else theme.PLAIN
            edge = theme.GO.fill if card == self.devices.sound_card else ""
            use = partial(self._use, card)
            self.button(box, f"card {n}", use, label, look=look, edge=edge, size=20)

    def _use(self, card: str) -> None:
        self.change({"sound.card": card or None})
        self.opened()


def _play_tune(remote: Remote) -> None:
    remote.change_settings(muted=False, done=partial(remote.play, "hello"))


class TrackTrial(Trial):
    """Makes a quarter turn, but only when that is asked for."""

    _turned = False

    def closed(self) -> None:
        super().closed()
        self.devices.stop_track()

    def draw(self) -> None:
        self._track = self.add(Track(self.stage, PICTURE.inset(0, 17)))
        if not self._turned:
            self.ask(_("Clear the track. It will make a quarter turn."))
            self.answers(("turn", self._turn, _("Turn the track")))
            return
        self.ask(_("Did it turn clockwise?"))
        hint = _("Check the motor's own power supply, and the order of its wires.")
        self.answers(
            ("yes", self.finish, _("Yes")),
            ("reverse", self._reverse, _("The other way")),
            ("no", partial(self._stood_still, hint), _("It did not turn")),
            *([self.wires_answer()] if self.name in wires_of(self.wiring) else []),
        )

    def _turn(self) -> None:
        # After whatever is still being connected.
        self.devices.connect(self.wiring, self.if_open(self._start))

    def _start(self) -> None:
        self._turned, self.hint = True, ""
        self.redraw()
        self.devices.turn_track(Fraction(1, 4), self._track.follow, nothing)

    def _reverse(self) -> None:
        if isinstance(self.wiring.track, Drive):
            self.change({"track.reverse": not self.wiring.track.reverse})
            self._turn()

    def _stood_still(self, hint: str) -> None:
        self._turned = False
        self.devices.stop_track()
        self.no(hint)()
