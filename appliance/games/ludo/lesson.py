"""Ludo in a minute: coming out, moving, a capture, and home."""

from appliance.base.i18n import _
from appliance.games.engine.game import Setup
from appliance.games.engine.wording import Beat


def lesson(setup: Setup) -> tuple[Beat, ...]:
    return (
        Beat(
            "roll 6", _("You are yellow. You need a six to leave your corner."), _("Tap the die.")
        ),
        Beat("move 0 1"),
        Beat(
            "roll 5", _("A six! Your piece is out. After a six you roll again."), _("Tap the die.")
        ),
        Beat("move 1 6"),
        Beat("roll 6", _("Five dots, so five steps. Now watch Red.")),
        Beat("move 0 1"),
        Beat("roll 1"),
        Beat("move 1 2"),
        Beat("roll 6", _("Red is six steps ahead of you. Can you catch it?"), _("Tap the die.")),
        Beat("move 6 12", _("A six!"), _("Tap your piece.")),
        Beat("pawns yellow 0 0 0 38", _("You landed on Red. Red goes back to the corner!")),
        Beat("roll 5", _("Later, your piece has gone all the way round."), _("Tap the die.")),
        Beat("move 38 43"),
        Beat("", _("Your piece is home! Bring them all home to win.")),
    )
