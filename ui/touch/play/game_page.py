"""What the pages of all games and modes share."""

from collections.abc import Callable

from appliance.menus import Choice
from appliance.settings.settings import Settings
from appliance.table.messages import Message, Snapshot
from ui.art.pictures.icons import icon
from ui.touch import theme
from ui.touch.page import Page
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button, HoldButton
from ui.touch.widgets.sheet import Sheet


class GamePage(Page):
    """What can be touched stays while the game goes on, so that a finger on it is never lost."""

    is_game = True

    def lay_out(self) -> None:
        raise NotImplementedError

    def show(self, snapshot: Snapshot, fresh: bool) -> None:
        """`fresh`: it has only just happened, and is worth animating."""
        self._undo.act(self.remote.undo if snapshot.can_undo else None)
        self._menu.act(None if snapshot.state.over else self._open_menu)

    def corrections(self) -> list[Choice]:
        """For the menu, beside those that every game has."""
        return []

    def entry(self, sign: str, label: str, page: Callable[..., Page], *arguments: object) -> Choice:
        """One of those, which opens that page."""
        return Choice(label, self.opener(page, *arguments), sign, f"icon {sign}", stays=True)

    def draw(self) -> None:
        self.lay_out()
        self.show(self.snapshot, fresh=False)

    def receive(self, message: Message) -> None:
        match message:
            case Snapshot():
                self.show(message, fresh=True)
            case Settings():
                self._draw_mute()

    def add_buttons(self, menu: Box, undo: Box, mute: Box) -> None:
        """Last, so that the menu's tip lies on top."""
        self._undo = self.undo_button(undo)
        self._mute = self.add(Sheet(self.stage, mute))
        self._draw_mute()
        self._menu = self.button(menu, "menu", None, picture="menu", hold=True)

    def _open_menu(self) -> None:
        # It brings every settings page with it, which most games never need.
        from ui.touch.pages.game_menu import GameMenuPage

        self.navigator.open(GameMenuPage(self.navigator, self.corrections()))

    def _draw_mute(self) -> None:
        muted = self.remote.settings.muted

        def toggle() -> None:
            self.remote.change_settings(muted=not muted)

        look = theme.WARNING if muted else theme.PLAIN
        picture = icon("mute" if muted else "volume", look.ink)
        self._mute.wipe()
        # A stray tap may bring the sound back, but not take it away.
        kind = Button if muted else HoldButton
        self._mute.add(kind(self.stage, self._mute.box, "mute", toggle, "", picture, look))
