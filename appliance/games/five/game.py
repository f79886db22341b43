"""Five Dice, declared."""

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.chance import PIPS, Die
from appliance.games.engine.events import Event
from appliance.games.engine.feats import SIXES, Feat, Score, counted
from appliance.games.engine.game import Game, Length, Placed, referee
from appliance.games.engine.house_rules import HouseRule
from appliance.games.engine.seats import COLOURS
from appliance.games.five.bot import worth
from appliance.games.five.rules import Filled, FiveDice, boxes_of
from appliance.games.five.wording import RULEBOOK, FiveWording, teach

_SIDES = dict.fromkeys(PIPS, 1)
_DICE = Die(_SIDES, others=(_SIDES,) * 4)


def _scored_in(*boxes: str) -> Score:
    def scorer(event: Event) -> str | None:
        scored = isinstance(event, Filled) and event.box in boxes and event.points
        return event.player if scored and isinstance(event, Filled) else None

    return counted(scorer)


FIVE = Game(
    id="five",
    title=N_("Five Dice"),
    cover=(
        *(Placed(f"die {n}", 30 + 50 * n - 50, 86, 50, 12 * n - 24) for n in (1, 2, 3)),
        Placed("die 4", 55, 36, 50, -10),
        Placed("die 5", 105, 36, 50, 8),
    ),
    seats=COLOURS,
    fewest_players=1,
    most_players=6,
    die=lambda _rules: _DICE,
    modes={"referee": referee(FiveDice.start)},
    wording=FiveWording(),
    rulebook=RULEBOOK,
    lesson=teach,
    house_rules=(HouseRule("boxes", N_("Boxes"), "all", (N_("all"), N_("numbers"))),),
    presets={"book": {}, "quick": {"boxes": "numbers"}},
    feats=(
        SIXES,
        Feat(
            "box five-alike",
            lambda _count: _("{name} threw five alike!"),
            _scored_in("five-alike"),
            N_("Five alike"),
            rank=2,
        ),
        Feat(
            "box large-straight",
            lambda count: ngettext("{name} threw a row.", "{name} threw {count} rows.", count),
            _scored_in("small-straight", "large-straight"),
            N_("Dice in a row"),
        ),
    ),
    bot=worth,
    length=Length(lambda setup: 3 * len(setup.players) * len(boxes_of(setup.rules)), 10),
)
