"""The Piston Cup in a minute: a card, a pit stop, and a lap."""

from appliance.base.i18n import _
from appliance.games.engine.game import Setup
from appliance.games.engine.wording import Beat


def lesson(setup: Setup) -> tuple[Beat, ...]:
    return (
        Beat("roll 3", _("You drive the red car. First you need a card."), _("Tap the die.")),
        Beat("roll 2", _("You stop on the tools, and take that card. Now watch {rival}.")),
        Beat("pit stall", _("A cone means a pit stop.")),
        Beat(
            "roll 2",
            _("The engine stalls. No lap for {rival}! Now it is your turn."),
            _("Tap the die."),
        ),
        Beat("roll 4", _("Another card! Every card is good for one lap.")),
        Beat("roll 2", _("{rival} has a card too. Can you get to the cone?"), _("Tap the die.")),
        Beat("pit go", _("You are on a cone. Time for a pit stop!"), _("Press the Cup.")),
        Beat("flip tools", _("A quick pit stop! You turn your card over.")),
        Beat("spin 13", _("Now you may drive a lap."), _("Hold the Cup down.")),
        Beat("", _("That is one lap! Drive five laps to win.")),
    )
