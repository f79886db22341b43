"""Ludo in a minute: coming out, moving, a capture, and home."""

from appliance.base.i18n import N_
from appliance.games.engine.lesson import Beat, Lesson

_ROLL = N_("Tap the die.")

LESSON = Lesson(
    ("yellow", "red"),
    (
        Beat("roll 6", N_("You are yellow. You need a six to leave your corner."), _ROLL),
        Beat("move 0 1"),
        Beat("roll 5", N_("A six! Your piece is out. After a six you roll again."), _ROLL),
        Beat("move 1 6"),
        Beat("roll 6", N_("Five dots, so five steps. Now watch Red.")),
        Beat("move 0 1"),
        Beat("roll 1"),
        Beat("move 1 2"),
        Beat("roll 6", N_("Red is six steps ahead of you. Can you catch it?"), _ROLL),
        Beat("move 6 12", N_("A six!"), N_("Tap your piece.")),
        Beat("pawns yellow 0 0 0 38", N_("You landed on Red. Red goes back to the corner!")),
        Beat("roll 5", N_("Later, your piece has gone all the way round."), _ROLL),
        Beat("move 38 43"),
    ),
    N_("Your piece is home! Bring them all home to win."),
)
