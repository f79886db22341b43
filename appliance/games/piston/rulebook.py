"""The rules of the Piston Cup Race, for the screen and for paper. Each says when it is true."""

from appliance.base.i18n import N_
from appliance.games.engine.wording import Section

_CONE, _SIX, _WINNING = N_("A cone: pit stop"), N_("A six"), N_("Winning")

RULEBOOK = (
    Section(
        "cake",
        N_("Getting ready"),
        N_(
            "Put the cars on Start and the cards in five stacks. Whoever has the next"
            " birthday begins."
        ),
    ),
    Section(
        "die 3",
        N_("One to five"),
        N_(
            "Drive that many spaces, and on to the first free one. Stop on Start, and you"
            " roll again."
        ),
    ),
    Section(
        "card tyres",
        N_("A card space"),
        N_("Take that card and lay it face up, unless you have it already."),
    ),
    Section(
        "cone",
        _CONE,
        N_(
            "Press the Cup. If the engine stalls, your turn is over. If the crew is quick and"
            " you have a card, turn it over and ride the track. That is a lap!"
        ),
        lambda rules, _board: rules["pit_odds"] != 1,
    ),
    Section(
        "cone",
        _CONE,
        N_("Press the Cup. If you have a card, turn it over and ride the track. That is a lap!"),
        lambda rules, _board: rules["pit_odds"] == 1,
    ),
    Section(
        "smoke",
        N_("Never three stalls in a row"),
        N_("After two stalls in a row, your next pit stop is always quick."),
        lambda rules, _board: bool(rules["mercy"]) and rules["pit_odds"] != 1,
    ),
    Section(
        "die 6",
        _SIX,
        N_(
            "Take a card you lack from a driver who has it face up, or else from the stack."
            " Then ride the track, for no lap."
        ),
        lambda rules, _board: not rules["no_stealing"],
    ),
    Section(
        "die 6",
        _SIX,
        N_("Take a card you lack from the stack. Then ride the track, for no lap."),
        lambda rules, _board: bool(rules["no_stealing"]),
    ),
    Section(
        "racetrack",
        N_("Riding the track"),
        N_(
            "Put your car on the track, and hold the Cup. When the track stops, Pitboard says"
            " where to park."
        ),
    ),
    Section(
        "trophy",
        _WINNING,
        N_("Be the first to drive {laps} laps."),
        lambda rules, _board: rules["laps"] != 1,
    ),
    Section(
        "trophy",
        _WINNING,
        N_("Be the first to drive a lap."),
        lambda rules, _board: rules["laps"] == 1,
    ),
)
