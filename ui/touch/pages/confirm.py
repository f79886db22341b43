"""Pages that stand in the way: "Are you sure?", the parents' sums, and a mistake in a file."""

import re
from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.notices import Trouble
from ui.art.pictures.icons import icon
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.widgets.box import Box


class ConfirmPage(Page):
    """Asks whether to go on. Yes takes a hold, so that drumming cannot get through."""

    def __init__(
        self,
        navigator: Navigator,
        sign: str,
        question: str,
        detail: str,
        yes: Work,
        *,
        for_parents: bool = False,
    ) -> None:
        super().__init__(navigator)
        self._sign, self._question, self._detail = sign, question, detail
        self.for_parents = for_parents
        # The page may have been left open for longer than the parents' answer counts.
        self._yes = partial(navigator.ask_parents, yes) if for_parents else yes

    def question(self) -> str:
        return f"{self._question} {self._detail}"

    def draw(self) -> None:
        self.picture(icon(self._sign), Box(350, 36, 100, 100))
        self.text(self._question, Box(40, 146, 720, 70), 40)
        self.text(self._detail, Box(60, 216, 680, 70), 24, theme.SOFT)
        no, yes = Box(80, 344, 640, 104).columns(2, 24)
        self.button(no, "back", self.navigator.back, _("No"), "back", size=30)
        self.button(
            yes, "yes", self._yes, _("Hold for yes"), "hold", theme.DANGER, size=28, hold=True
        )


class ParentsPage(Page):
    """The parents' question. Its answers are typed, so one guess in ten thousand gets through."""

    takes_keys = True

    def __init__(self, navigator: Navigator, then: Work) -> None:
        super().__init__(navigator)
        self._then, self._digits = then, ""
        self.remote.parents.start_over()

    @property
    def sum(self) -> str:
        return self.remote.parents.question

    def question(self) -> str:
        return _("Ask a grown-up.")

    def draw(self) -> None:
        self.heading(_("For parents"))
        top, keys = BODY.cut_top(-220, 16)
        words, field = top.inset(40, 30).cut_left(-160, 16)
        self.text(self.sum, words, 44)
        self.plate(theme.WELL, field, edge=theme.SOFT)
        self.text(self._digits.ljust(2, "_"), field, 56)
        self.digit_buttons(keys.inset(40, 0))

    def typed(self, text: str) -> None:
        self._digits = self._digits + text if text.isdecimal() else ""
        if len(self._digits) < 2:
            self.redraw()
            return
        parents, answer, self._digits = self.remote.parents, int(self._digits), ""
        if not parents.answer(answer):
            self.remote.play("nope")
            self.navigator.back()
        elif parents.are_here:
            self.navigator.back()
            self._then()
        else:
            self.redraw()


def ask_to_erase(navigator: Navigator, question: str, detail: str, erase: Work) -> None:
    """Files that were set aside cannot be cleaned of a name, so the question says that they go."""

    def ask(set_aside: bool) -> None:
        more = _("Old copies, from damage or a restore, are deleted too.") if set_aside else ""
        page = ConfirmPage(
            navigator, "bin", question, f"{detail} {more}".strip(), erase, for_parents=True
        )
        navigator.open(page)

    navigator.remote.saved.has_files_set_aside(ask)


def breakable(text: str, longest: int = 56) -> str:
    """A long path would otherwise shrink all the text to fit on one line."""
    return re.sub(rf"\S{{{longest},}}", lambda path: path[0].replace("/", "/ "), text)


class MistakePage(Page):
    def __init__(self, navigator: Navigator, title: str, mistake: str, way_out: str) -> None:
        super().__init__(navigator)
        self._title, self._mistake, self._way_out = title, mistake, way_out

    def draw(self) -> None:
        self.text(self._title, Box(8, 8, 784, 64), 32)
        message, bottom = BODY.cut_top(-80, 12)
        self.plate(theme.PAPER.fill, message)
        self.text(breakable(self._mistake), message.inset(24, 12), 24, theme.PAPER.ink, "left")
        self.button(
            bottom.inset(180, 0), "back", self.navigator.back, self._way_out, "play", theme.GO
        )


def bad_configuration(navigator: Navigator, mistake: str) -> MistakePage:
    page = MistakePage(navigator, _("The configuration has a mistake"), mistake, _("Play anyway"))
    page.explains = Trouble.BAD_CONFIGURATION
    return page
