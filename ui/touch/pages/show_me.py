"""The button that starts a game's lesson, and when set-up offers it."""

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.games.engine.game import Game
from appliance.settings.settings import Settings
from ui.art.pictures.icons import icon
from ui.art.svg.palette import GOLD
from ui.touch.page import Page
from ui.touch.widgets.box import Box

_WIDTH = 196


def is_new(game: Game, settings: Settings) -> bool:
    """It has a lesson, and the family has had neither that nor a game."""
    return bool(game.lesson) and game.id not in settings.lessons_had


def invitation() -> str:
    return _("New to this game? Tap the yellow lamp.")


def draw_button(page: Page, room: Box, teach: Work) -> Box:
    """At the right of the room. Gives what is left of it."""
    rest, box = room.cut_left(-_WIDTH, 8)
    page.button(
        box, "show me", teach, _("Show me"), icon("hint", GOLD), edge=GOLD, size=22, says=""
    )
    return rest
