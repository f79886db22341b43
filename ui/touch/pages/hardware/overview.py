"""The steps of the set-up, which is also where their answers are saved."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.settings.config_draft import ConfigDraft, answers
from appliance.settings.devices import wires_of
from appliance.table.messages import Message
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.svg.palette import INK
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.pages.confirm import MistakePage, breakable
from ui.touch.pages.hardware.display import RotationPage, TouchPage
from ui.touch.pages.hardware.steps import TITLES, PartsPage, StepPage, WiresPage, Wizard
from ui.touch.pages.hardware.trials import (
    ButtonTrial,
    BuzzerTrial,
    LightTrial,
    SpeakerTrial,
    TrackTrial,
)
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc
from ui.touch.window import reads_touch_panels


class _Entry(NamedTuple):
    """A step in the list."""

    page: Callable[[Wizard, str, str], StepPage]
    title: str
    picture: Picture | str


class HardwarePage(Page):
    """Lists the steps, leads from each to the next, and saves their answers."""

    draft: ConfigDraft

    def __init__(self, navigator: Navigator, *, only_touch: bool = False) -> None:
        """With `only_touch` no parent is asked for, since touches may not land on the answers."""
        super().__init__(navigator)
        self.for_parents = not only_touch
        self._only_touch = only_touch
        self._read = False
        self._working: set[str] = set()
        self.remote.devices.read_configuration(self._begin)

    def _begin(self, draft: ConfigDraft) -> None:
        self.draft, self._read = draft, True
        if self.navigator.page is self and self._only_touch:
            self._open("touch")
        elif self.navigator.page is self:
            self.redraw()

    def receive(self, message: Message) -> None:
        """Nothing that the table says changes it."""

    def draw(self) -> None:
        self.heading(_("Wiring and screen"))
        if not self._read or self._only_touch:
            return
        tiles, note = BODY.cut_top(-56, 6)
        for (tag, entry), box in zip(self._entries().items(), tiles.grid(3, 3), strict=False):
            action = partial(self._open, tag)
            tile = self.button(box, tag, action, entry.title, entry.picture, size=24)
            if tag in self._working:
                mark = Box(box.x + 4, box.y + 4, 34, 34)
                tile.picture(disc(theme.GO.fill, INK), mark)
                tile.picture(icon("check", INK), mark.inset(7))
        place = breakable(str(self.draft.path))
        self.text(
            _("Each answer is saved at once, in {file}").format(file=place), note, 19, theme.SOFT
        )

    def save(self, draft: ConfigDraft) -> None:
        if draft.problems:
            self._refuse(draft.problems[0])
            return
        self.draft = draft
        self.remote.devices.save_configuration(draft, self._refuse)

    def opened(self) -> None:
        # Afterwards, to see whether it is only on the way to the next step.
        self.remote.loop.post(self._connect)

    def _connect(self) -> None:
        if not self._read or self.navigator.page is not self:
            return
        if self._only_touch:
            self.navigator.back()
        else:
            self.remote.devices.connect(self.draft.config.wiring)

    def go_on(self, step: StepPage, works: bool) -> None:
        self._working = self._working | {step.name} if works else self._working - {step.name}
        tags = list(self._entries())
        later = tags[tags.index(step.name) + 1 :] if step.name in tags else []
        self.navigator.back()
        if later and self.navigator.page is self:
            self._open(later[0])

    def show_wires(self, tag: str) -> None:
        self.navigator.open(WiresPage(self, "", "", only=tag))

    def _open(self, tag: str) -> None:
        entry = self._entries()[tag]
        self.navigator.open(entry.page(self, tag, entry.title))

    def _refuse(self, reason: str) -> None:
        if reason and not isinstance(self.navigator.page, MistakePage):
            title = _("The configuration is not saved")
            self.navigator.open(MistakePage(self.navigator, title, reason, _("Next")))

    def _entries(self) -> dict[str, _Entry]:
        wiring = self.draft.config.wiring
        trials: dict[str, tuple[type[StepPage], Picture | str]] = {
            "cup": (ButtonTrial, pieces.cup()),
            "roll": (ButtonTrial, "dice"),
            "light": (LightTrial, "light"),
            "speaker": (SpeakerTrial, "volume"),
            "buzzer": (BuzzerTrial, "volume"),
            "track": (TrackTrial, pieces.racetrack()),
        }
        fitted = {part for part, answer in answers(wiring).items() if answer != "none"}
        if wiring.sound == "buzzer":
            fitted = fitted - {"speaker"} | {"buzzer"}
        entries = {"parts": _Entry(PartsPage, _("What is wired?"), "wrench")}
        if wires_of(wiring):
            entries["wires"] = _Entry(WiresPage, _("The wires"), "book")
        for part, (page, picture) in trials.items():
            if part in fitted:
                entries[part] = _Entry(page, _(TITLES[part]), picture)
        entries["rotation"] = _Entry(RotationPage, _("The picture"), "again")
        if reads_touch_panels():
            entries["touch"] = _Entry(TouchPage, _("Touch"), "tap")
        return entries
