"""Ludo Junior in a minute: coming out, moving by colours, a capture, and home."""

from appliance.base.i18n import N_
from appliance.games.engine.lesson import Beat, Lesson

_ROLL = N_("Tap the die.")

LESSON = Lesson(
    ("yellow", "red"),
    (
        Beat("roll yellow", N_("You are yellow. You need yellow or blue to start."), _ROLL),
        Beat("move 0 1"),
        Beat("roll green", N_("Your own colour! Your piece is out, and you roll again."), _ROLL),
        Beat("move 1 4"),
        Beat("roll red", N_("Green! You hop to the next green square. Now watch Red.")),
        Beat("move 0 1"),
        Beat("roll black"),
        Beat("move 1 2"),
        Beat("roll black", N_("Red is on a black square. Can you catch it?"), _ROLL),
        Beat("move 4 7"),
        Beat("pawns yellow 0 0 19", N_("You landed on Red. Red goes back to the corner!")),
        Beat("turn yellow"),
        Beat("roll red", N_("Later, your piece has gone all the way round."), _ROLL),
        Beat("move 19 23"),
    ),
    N_("No red is left, so you go home! Bring them all home to win."),
)
