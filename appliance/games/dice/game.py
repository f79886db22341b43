"""Any game, declared."""

from appliance.base.i18n import N_, ngettext
from appliance.games.dice import die
from appliance.games.dice.turns import Turns
from appliance.games.dice.wording import AGAIN, DiceWording
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.feats import SIXES, Feat, counted
from appliance.games.engine.game import Game, Placed, companion
from appliance.games.engine.house_rules import HouseRule
from appliance.games.engine.seats import COLOURS
from appliance.games.engine.wording import Section

RULEBOOK = (
    Section(
        "die 3 5",
        N_("Your own game"),
        N_("Play by the rules in your box. Pitboard throws the dice and says whose turn it is."),
    ),
    Section(
        "icon sleep",
        N_("Miss a turn"),
        N_("Must you miss a turn? Tap your sleeping piece after your roll."),
    ),
    Section("trophy", N_("Winning"), N_("Tell Pitboard who has won, or that you all have.")),
)


def _doubles(count: int) -> str:
    return ngettext("{name} rolled one double.", "{name} rolled {count} doubles.", count)


def _doubler(event: Event) -> str | None:
    return event.player if isinstance(event, Rolled) and die.is_double(event.faces) else None


DICE = Game(
    id="dice",
    title=N_("Any game"),
    cover=(
        Placed("die apple", 116, 40, 66, 12),
        Placed("die 5", 44, 44, 72, -12),
        Placed("die red", 86, 86, 62, 5),
    ),
    seats=COLOURS,
    most_players=6,
    die=die.dice_for,
    modes={"companion": companion(Turns.start)},
    wording=DiceWording(),
    rulebook=RULEBOOK,
    house_rules=(
        HouseRule("dice", N_("How many dice?"), 1, tuple(range(1, die.MOST_DICE + 1))),
        HouseRule("again", N_("Is there an extra roll?"), "never", tuple(AGAIN)),
        HouseRule(
            "faces", N_("What is on the dice?"), "pips", tuple(die.SETS), parse=die.read_faces
        ),
    ),
    keeps_rules=True,
    feats=(SIXES, Feat("die 4 4", _doubles, counted(_doubler), N_("Doubles"))),
)
