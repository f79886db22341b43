"""The USB stick: backups on it, restoring from it, and saving paper games and a report."""

from collections.abc import Iterator
from functools import partial

from appliance.base.i18n import _, current_language, in_language
from appliance.games.catalogue import GAMES
from appliance.menus import restored_text, stick_menu
from appliance.storage.sticks import Files, Stick
from appliance.table.messages import Message
from ui.family import family_of
from ui.touch import theme
from ui.touch.page import Navigator
from ui.touch.pages.menu import MenuPage
from ui.touch.widgets.box import Box


class StickPage(MenuPage):
    """Its heading says how things stand, and a line at the bottom how the last step went."""

    def __init__(self, navigator: Navigator) -> None:
        kits = partial(_kits, current_language())
        saves: dict[str, Files] = {"kits": kits, "report": navigator.remote.devices.report}
        own_steps = {name: partial(self._save, files) for name, files in saves.items()}
        super().__init__(navigator, stick_menu(navigator.remote, self._restored), own_steps)
        self._news = ""

    def draw(self) -> None:
        self.menu = stick_menu(self.remote, self._restored)
        super().draw()
        self.text(self._news, Box(8, 420, 784, 52), 24, theme.SOFT)

    def receive(self, message: Message) -> None:
        if isinstance(message, Stick) and message.state == "ours" and self._news:
            self._tell(_("Done"))
        elif isinstance(message, Stick):
            self._news = ""
            self.redraw()

    def picked(self) -> None:
        if self.navigator.page is not self:
            self.navigator.back()
        self._tell(_("One moment…"))

    def _save(self, files: Files) -> None:
        done = _("It is on the stick, in the folder Pitboard.")
        failed = _("The USB stick is full, or cannot be written.")
        self._tell(_("One moment…"))
        self.remote.saved.save_to_stick(files, lambda saved: self._tell(done if saved else failed))

    def _restored(self, worked: bool) -> None:
        if worked:
            self.navigator.go_home()
        self._tell(restored_text(worked))

    def _tell(self, news: str) -> None:
        self._news = news
        self.remote.say(news)
        self.redraw()


def _kits(language: str) -> Iterator[tuple[str, bytes]]:
    # The PDF library is slow to load, and most evenings never need it.
    from ui.paper.kit import make_kit

    for game in (game for game in GAMES.values() if family_of(game.id).kit):
        with in_language(language):
            kit = make_kit(game, game.boards.default if game.boards else None, "a4")
        yield f"{game.id}-{language}.pdf", kit
