"""The Piston Cup Race, declared."""

from fractions import Fraction
from math import exp, factorial

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.chance import PIPS, Die
from appliance.games.engine.feats import SIXES, Feat, comeback, counted
from appliance.games.engine.game import Game, Length, Mode, Placed, Setup, companion, referee
from appliance.games.engine.house_rules import HouseRule
from appliance.games.piston.bot import worth
from appliance.games.piston.companion import PistonCompanion
from appliance.games.piston.lesson import teach
from appliance.games.piston.referee import Piston
from appliance.games.piston.rules import (
    BOARDS,
    DRIVERS,
    CupOnly,
    PitStop,
    Spun,
    TookCard,
    circuit_of,
)
from appliance.games.piston.wording import RULEBOOK, PistonWording

_DIE = Die(dict.fromkeys(PIPS, 1))
_ODDS = (Fraction(1, 3), Fraction(1, 2), Fraction(2, 3), Fraction(3, 4), Fraction(1))


FEATS = (
    SIXES,
    Feat(
        "card tools",
        lambda count: ngettext("{name} pinched one card.", "{name} pinched {count} cards.", count),
        counted(lambda e: e.player if isinstance(e, TookCard) and e.rival else None),
        N_("Quick fingers"),
    ),
    Feat(
        "cone",
        lambda count: ngettext(
            "{name} made one quick pit stop.", "{name} made {count} quick pit stops.", count
        ),
        counted(lambda e: e.player if isinstance(e, PitStop) and e.go else None),
        N_("Pit stop star"),
    ),
    Feat(
        "award rocket",
        lambda _count: _("{name} caught up from {count} laps behind."),
        comeback(
            lambda e: (e.player, 1) if isinstance(e, Spun) and e.player and e.laps else None, 2
        ),
        N_("Great comeback"),
        rank=1.2,
    ),
)


def _rolls(setup: Setup) -> float:
    """Laps come at random once a driver has a card, and the race ends with the luckiest's last."""
    circuit, drivers, rules = circuit_of(setup), len(setup.players), setup.rules
    stall = 1 - float(rules["pit_odds"])
    stops_a_lap = 1 + stall + stall**2 if rules["mercy"] else 1 / (1 - stall)
    rolls_a_lap = stops_a_lap * circuit.ring / circuit.spaces.count("cone") * 6 / 5

    def unfinished(time: float) -> float:
        return exp(-time) * sum(time**laps / factorial(laps) for laps in range(int(rules["laps"])))

    shortest = sum(unfinished((tenth + 0.5) / 10) ** drivers for tenth in range(150)) / 10
    return drivers * (1 + rolls_a_lap * shortest)


PISTON = Game(
    id="piston",
    title=N_("Piston Cup Race"),
    cover=(
        Placed("start_flag", 126, 36, 62, 10),
        Placed("piece swervez", 44, 34, 74, -4),
        Placed("speed_lines"),
        Placed("piece mcqueen", 88, 82, 100, -4),
    ),
    seats=DRIVERS,
    die=lambda _rules: _DIE,
    modes={
        "companion": companion(PistonCompanion.start),
        "referee": referee(Piston.start, drops_to="companion"),
        "podium": Mode(N_("Podium only"), "cup", CupOnly.start, seated=False),
    },
    wording=PistonWording(),
    rulebook=RULEBOOK,
    lesson=teach,
    house_rules=(
        HouseRule("laps", N_("Laps to win"), 5, (1, 2, 3, 4, 5), changeable=True),
        HouseRule(
            "pit_odds",
            N_("Chance of a quick pit stop"),
            Fraction(2, 3),
            _ODDS,
            ("companion", "referee", "podium"),
            changeable=True,
        ),
        HouseRule("mercy", N_("Never three stalls in a row"), changeable=True),
        HouseRule("no_stealing", N_("No taking cards from others"), changeable=True),
    ),
    presets={"book": {}, "quick": {"laps": 3}, "gentle": {"no_stealing": True}},
    boards=BOARDS,
    feats=FEATS,
    bot=worth,
    length=Length(_rolls, seconds_a_roll=12),
)
