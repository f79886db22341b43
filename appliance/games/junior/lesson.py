"""Ludo Junior in a minute: coming out, moving by colours, a capture, and home."""

from appliance.base.i18n import _
from appliance.games.engine.game import Setup
from appliance.games.engine.wording import Beat


def lesson(setup: Setup) -> tuple[Beat, ...]:
    return (
        Beat(
            "roll yellow", _("You are yellow. You need yellow or blue to start."), _("Tap the die.")
        ),
        Beat("move 0 1"),
        Beat(
            "roll green",
            _("Your own colour! Your piece is out, and you roll again."),
            _("Tap the die."),
        ),
        Beat("move 1 4"),
        Beat("roll red", _("Green! You hop to the next green square. Now watch Red.")),
        Beat("move 0 1"),
        Beat("roll black"),
        Beat("move 1 2"),
        Beat("roll black", _("Red is on a black square. Can you catch it?"), _("Tap the die.")),
        Beat("move 4 7"),
        Beat("pawns yellow 0 0 19", _("You landed on Red. Red goes back to the corner!")),
        Beat("turn yellow"),
        Beat("roll red", _("Later, your piece has gone all the way round."), _("Tap the die.")),
        Beat("move 19 23"),
        Beat("", _("No red is left, so you go home! Bring them all home to win.")),
    )
