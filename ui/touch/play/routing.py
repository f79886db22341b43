"""Which page a game is played on."""

from appliance.table.messages import Snapshot
from ui.family import family_of
from ui.touch.page import Page
from ui.touch.play.celebration import CelebrationPage
from ui.touch.play.lesson import taught
from ui.touch.play.referee import RefereePage
from ui.touch.play.turns_page import TurnsPage


def page_for(snapshot: Snapshot) -> type[Page]:
    state, family = snapshot.state, family_of(snapshot.state.setup.game.id)
    if state.over and not snapshot.cue:
        return CelebrationPage
    plain = RefereePage if family.board and state.played_as.robots else TurnsPage
    page = family.touch().pages.get(state.mode, plain)
    return taught(page) if snapshot.cue else page
