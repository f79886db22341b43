"""Any game, declared."""

from appliance.base.errors import PitboardError
from appliance.base.i18n import N_, _, ngettext
from appliance.base.user_input import shown, whole_number
from appliance.games.dice import die
from appliance.games.dice.rules import Turns
from appliance.games.dice.wording import AGAIN, DiceWording
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.feats import SIXES, Feat, counted
from appliance.games.engine.game import Game, Placed, companion
from appliance.games.engine.house_rules import HouseRule
from appliance.games.engine.seats import COLOURS
from appliance.games.engine.wording import Section

MOST_POINTS = 9999

RULEBOOK = (
    Section(
        "die 3 5",
        N_("Your own game"),
        N_("Play by the rules in your box. Pitboard throws the dice and says whose turn it is."),
    ),
    Section(
        "die 6 6 2",
        N_("Keeping dice"),
        N_("You have {throws} throws. Touch the dice that you keep, and throw the rest."),
        lambda rules, _board: rules["throws"] != 1,
    ),
    Section(
        "icon plus",
        N_("Points"),
        N_("Tap the plus to add your throw. For another number, open the menu."),
        lambda rules, _board: bool(rules["points"] or rules["target"]),
    ),
    Section(
        "icon sleep",
        N_("Miss a turn"),
        N_("Must you miss a turn? Hold your sleeping piece after your roll."),
    ),
    Section("trophy", N_("Winning"), N_("Tell Pitboard who has won, or that you all have.")),
)


def _target(given: object) -> int:
    points = whole_number(given)
    if points is None or not 0 <= points <= MOST_POINTS:
        refusal = _("the target must be a whole number up to {most}, not {value}")
        raise PitboardError(refusal.format(most=MOST_POINTS, value=shown(given)))
    return points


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
    most_players=8,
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
        HouseRule("throws", N_("Throws in a turn"), 1, (1, 2, 3)),
        HouseRule("points", N_("Count points")),
        HouseRule("target", N_("Points to win"), 0, (0, 20, 50, 100, 500, 1000), parse=_target),
    ),
    feats=(SIXES, Feat("die 4 4", _doubles, counted(_doubler), N_("Doubles"))),
)
