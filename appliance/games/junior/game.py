"""Ludo Junior, declared."""

from math import log

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine import seats
from appliance.games.engine.feats import Feat, rolls_of
from appliance.games.engine.game import Game, Length, Lesson, Placed, Setup, companion, referee
from appliance.games.engine.house_rules import HouseRule
from appliance.games.junior.bot import worth
from appliance.games.junior.rules import BOARDS, COLOURS, Junior, JuniorCompanion, colour_die
from appliance.games.junior.wording import RULEBOOK, JuniorWording
from appliance.games.pawns.board import board_of
from appliance.games.pawns.game import FEATS, HEAD_START, NO_CAPTURES, PRESETS, Estimate, pawns_rule
from appliance.games.pawns.lesson import teach

_WEIGHTS = {"always": -0.088, "players": -0.132, "pawns": 0.166, "rivals": 0.47}


def _plain(setup: Setup) -> float:
    """A pawn comes out, and the next square of a colour is 2.5 ahead."""
    rules = setup.rules
    trips = int(rules["pawns"]) * (1 + board_of(setup).ring / 2.5) - bool(rules["head_start"])
    return len(setup.players) * trips * (6 / 5 if rules["blank_face"] else 1)


def _terms(setup: Setup) -> dict[str, float]:
    rules = setup.rules
    players, pawns = len(setup.players), int(rules["pawns"])
    rivals = 0 if rules["no_captures"] else (players - 1) * pawns / 9
    return {"always": 1, "players": log(players), "pawns": log(pawns), "rivals": rivals}


ROLLS = Estimate(_plain, _terms, _WEIGHTS)


def _lesson(lesson: Lesson) -> None:
    moves = {
        lesson.rival: _("You hop to the next square of that colour."),
        "blue": _("Blue is any colour that you like."),
    }
    teach(lesson, lesson.child, _("You need your own colour, or blue."), moves)


def _blues(count: int) -> str:
    return ngettext("{name} rolled blue once.", "{name} rolled blue {count} times.", count)


JUNIOR = Game(
    id="junior",
    title=N_("Ludo Junior"),
    cover=(
        Placed("rainbow"),
        Placed("piece green", 25, 86, 62, -6),
        Placed("piece yellow", 135, 86, 62, 6),
        Placed("die red", 80, 84, 58, -10),
    ),
    seats={colour: seats.COLOURS[colour] for colour in COLOURS},
    die=colour_die,
    modes={
        "companion": companion(JuniorCompanion.start),
        "referee": referee(Junior.start, drops_to="companion"),
    },
    wording=JuniorWording(),
    rulebook=RULEBOOK,
    lesson=_lesson,
    house_rules=(
        pawns_rule(3),
        HEAD_START,
        NO_CAPTURES,
        HouseRule("blank_face", N_("One face of the die is blank")),
    ),
    presets=PRESETS,
    boards=BOARDS,
    feats=(Feat("die blue", _blues, rolls_of("blue"), N_("Lucky blue")), *FEATS),
    bot=worth,
    length=Length(ROLLS, seconds_a_roll=8),
)
