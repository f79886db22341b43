"""What is worth retelling about a race."""

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.feats import SIXES, Feat, comeback, counted
from appliance.games.piston.events import PitStop, Spun, TookCard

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
        "smoke",
        lambda count: ngettext("{name} stalled once.", "{name} stalled {count} times.", count),
        counted(lambda e: e.player if isinstance(e, PitStop) and not e.go else None),
        N_("Never gave up"),
        rank=0.2,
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
