"""Ludo Original, declared."""

from collections import Counter
from collections.abc import Sequence

from appliance.base.i18n import N_, ngettext
from appliance.games.engine.chance import PIPS, Die
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.feats import SIXES, Feat
from appliance.games.engine.formats import Format1
from appliance.games.engine.game import COMPANION, REFEREE, Game, Length, Mode, Placed
from appliance.games.engine.house_rules import WITH_PLAYERS, HouseRule
from appliance.games.engine.seats import COLOURS, FIRST_COLOURS
from appliance.games.ludo.board import BOARDS, MOST_SEATS, PAWNS
from appliance.games.ludo.bot import worth
from appliance.games.ludo.boxes import BOXES
from appliance.games.ludo.companion import LudoCompanion
from appliance.games.ludo.length import ROLLS
from appliance.games.ludo.lesson import LESSON
from appliance.games.ludo.referee import Ludo
from appliance.games.ludo.rulebook import RULEBOOK
from appliance.games.ludo.wording import LudoWording
from appliance.games.pawns.shared import FEATS, HEAD_START, NO_CAPTURES, PRESETS, pawns_rule

PATIENT = 6
"""Rolls without a six that are worth a mention."""
_DIE = Die(dict.fromkeys(PIPS, 1), "6", lambda _player, face: face == "6")


def _long_waits(events: Sequence[Event]) -> Counter[str]:
    waiting: Counter[str] = Counter()
    longest: Counter[str] = Counter()
    for roll in (event for event in events if isinstance(event, Rolled)):
        waiting[roll.player] = 0 if roll.face == "6" else waiting[roll.player] + 1
        longest[roll.player] = max(longest[roll.player], waiting[roll.player])
    return Counter({player: wait for player, wait in longest.items() if wait >= PATIENT})


def _patience(count: int) -> str:
    return ngettext(
        "{name} waited {count} roll for a six.", "{name} waited {count} rolls for a six.", count
    )


LUDO = Game(
    id="ludo",
    title=N_("Ludo Original"),
    cover=(
        Placed("piece black", 49, 40, 62, -8),
        Placed("piece green", 111, 40, 62, 8),
        Placed("piece yellow", 29, 80, 72, -6),
        Placed("piece red", 131, 80, 72, 6),
        Placed("die 6", 80, 83, 58, 10),
    ),
    seats=COLOURS,
    most_players=MOST_SEATS,
    die=lambda _rules: _DIE,
    modes={"companion": Mode(COMPANION, LudoCompanion.start), "referee": Mode(REFEREE, Ludo.start)},
    wording=LudoWording(),
    rulebook=RULEBOOK,
    opening="roll-off",
    lesson=LESSON,
    house_rules=(
        pawns_rule(PAWNS),
        HEAD_START,
        HouseRule("three_tries", N_("Three tries to roll a six"), modes=WITH_PLAYERS),
        HouseRule("must_enter", N_("A six must start a new piece")),
        HouseRule("exact_home", N_("Only an exact roll gets home")),
        HouseRule("no_home_jump", N_("No jumping over pieces at home")),
        NO_CAPTURES,
        HouseRule("play_on", N_("Play on for second place"), modes=WITH_PLAYERS),
        HouseRule("stacking", N_("Your pieces may share a square")),
        HouseRule("blocks", N_("Two pieces make a wall")),
        HouseRule("safe_squares", N_("Some squares are safe")),
        HouseRule("three_sixes", N_("A third six ends the turn"), modes=WITH_PLAYERS),
        HouseRule("capture_bonus", N_("A capture earns a roll")),
        HouseRule("home_bonus", N_("Coming home earns a roll")),
        HouseRule("must_capture", N_("You must capture if you can")),
    ),
    presets=PRESETS,
    boards=BOARDS,
    boxes=BOXES,
    feats=(SIXES, *FEATS, Feat("award snail", _patience, _long_waits, N_("Great patience"))),
    bot=worth,
    length=Length(ROLLS, seconds_a_roll=6),
    format_1=Format1(
        FIRST_COLOURS,
        (
            *("pawns", "head_start", "three_tries", "must_enter", "exact_home", "no_home_jump"),
            *("no_captures", "play_on"),
        ),
        ("seats", "starts"),
        referee_only=("three_tries",),
    ),
    family="pawns",
)
