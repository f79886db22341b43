"""What the declarations of both games with pawns share: house rules, feats and length."""

from collections.abc import Callable, Mapping
from math import exp

from msgspec import Struct

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.events import Event
from appliance.games.engine.feats import Feat, comeback, counted
from appliance.games.engine.game import Setup
from appliance.games.engine.house_rules import HouseRule, Rules
from appliance.games.pawns.rules import Captured, Moved

HEAD_START = HouseRule("head_start", N_("One piece begins on the board"))
NO_CAPTURES = HouseRule("no_captures", N_("Nobody is sent back"), changeable=True)
PRESETS: dict[str, Rules] = {
    "book": {},
    "quick": {"pawns": 2, "head_start": True},
    "gentle": {"no_captures": True},
}


def _gain(event: Event) -> tuple[str, int] | None:
    if isinstance(event, Moved):
        return event.player, event.path[-1] - event.origin
    return (event.victim, -event.step) if isinstance(event, Captured) else None


FEATS = (
    Feat(
        "award burst",
        lambda count: ngettext(
            "{name} captured one piece.", "{name} captured {count} pieces.", count
        ),
        counted(lambda event: event.player if isinstance(event, Captured) else None),
        N_("Piece catcher"),
    ),
    Feat(
        "award rocket",
        lambda _count: _("{name} caught up from {count} squares behind."),
        comeback(_gain, least=10),
        N_("Great comeback"),
        rank=1.2,
    ),
)


def pawns_rule(most: int) -> HouseRule:
    counts = tuple(range(1, most + 1))
    return HouseRule("pawns", N_("Pieces for each player"), most, counts)


class Estimate(Struct, frozen=True):
    plain: Callable[[Setup], float]
    """The rolls that it would take with nobody in anyone's way."""
    terms: Callable[[Setup], Mapping[str, float]]
    weights: Mapping[str, float]
    """Of each term in the factor's logarithm. `python -m tests.tools.fit_lengths` prints them."""

    def __call__(self, setup: Setup) -> float:
        terms = self.terms(setup)
        factor = exp(sum(weight * terms[name] for name, weight in self.weights.items()))
        return self.plain(setup) * factor
