"""Ludo Original, declared."""

from math import log

from appliance.base.i18n import N_, _
from appliance.games.engine.chance import PIPS, Die
from appliance.games.engine.feats import SIXES
from appliance.games.engine.game import Game, Length, Lesson, Placed, Setup, companion, referee
from appliance.games.engine.house_rules import HouseRule
from appliance.games.engine.seats import COLOURS
from appliance.games.ludo.board import BOARDS, BOXES, MOST_SEATS, PAWNS
from appliance.games.ludo.bot import worth
from appliance.games.ludo.rules import Ludo, LudoCompanion
from appliance.games.ludo.wording import RULEBOOK, LudoWording
from appliance.games.pawns.board import board_of
from appliance.games.pawns.game import FEATS, HEAD_START, NO_CAPTURES, PRESETS, Estimate, pawns_rule
from appliance.games.pawns.lesson import teach

_WEIGHTS = {
    "always": -0.17,
    "players": -0.128,
    "play_on": 0.207,
    "exact": 0.071,
    "no_home_jump": 0.034,
    "pawns": 0.223,
    "rivals": 0.437,
    "rivals squared": -0.084,
    "rivals on a long ring": 0.205,
    "hurried": 0.315,
    "must_capture": 0.257,
    "safe_squares": -0.061,
    "blocks": 0.017,
    "centre": -0.12,
}


def _plain(setup: Setup) -> float:
    """Each pawn needs a six and goes round at 3.5 a roll, and the first six is six rolls away."""
    rules = setup.rules
    trip = 1 + board_of(setup).finish / 3.5
    return len(setup.players) * (int(rules["pawns"]) * trip + 6 * (not rules["head_start"]))


def _terms(setup: Setup) -> dict[str, float]:
    board, rules = board_of(setup), setup.rules
    players, pawns = len(setup.players), int(rules["pawns"])
    rivals = 0 if rules["no_captures"] else (players - 1) * pawns / 12
    # Pawns that must come out all at once crowd the ring, and are captured far more often.
    hurried = rivals * pawns / 4 * bool(rules["must_enter"])
    exact = bool(rules["exact_home"] or board.centre)
    return {
        "always": 1,
        "players": log(players),
        "play_on": log(players - 1) * bool(rules["play_on"]),
        "exact": exact * 40 / board.ring,
        "no_home_jump": (pawns - 1) * bool(rules["no_home_jump"]) * 40 / board.ring,
        "pawns": log(pawns),
        "rivals": rivals,
        "rivals squared": rivals**2,
        "rivals on a long ring": rivals * log(board.ring / 40),
        "hurried": hurried,
        "must_capture": rivals * bool(rules["must_capture"]),
        "safe_squares": rivals * bool(rules["safe_squares"]) * len(board.safe) * 10 / board.ring,
        "blocks": rivals * bool(rules["blocks"]),
        "centre": rivals * board.centre,
    }


ROLLS = Estimate(_plain, _terms, _WEIGHTS)


_DIE = Die(dict.fromkeys(PIPS, 1), lambda _player, face: face == "6")


def _lesson(lesson: Lesson) -> None:
    needs = _("You need a six to leave your corner.")
    teach(lesson, "6", needs, {"4": _("Four dots, so four steps.")})


def _of_moves(name: str, label: str, *, changeable: bool = True) -> HouseRule:
    """A rule that only a referee can apply."""
    return HouseRule(name, label, modes=("referee",), changeable=changeable)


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
    modes={
        "companion": companion(LudoCompanion.start),
        "referee": referee(Ludo.start, drops_to="companion"),
    },
    wording=LudoWording(),
    rulebook=RULEBOOK,
    opening="roll-off",
    lesson=_lesson,
    house_rules=(
        pawns_rule(PAWNS),
        HEAD_START,
        HouseRule("three_tries", N_("Three tries to roll a six"), changeable=True),
        _of_moves("must_enter", N_("A six must start a new piece")),
        _of_moves("exact_home", N_("Only an exact roll gets home")),
        _of_moves("no_home_jump", N_("No jumping over pieces at home")),
        NO_CAPTURES,
        HouseRule("play_on", N_("Play on for second place"), changeable=True),
        # Switching one of these three off could leave pawns on a square that they may not share.
        _of_moves("stacking", N_("Your pieces may share a square"), changeable=False),
        _of_moves("blocks", N_("Two pieces make a wall"), changeable=False),
        _of_moves("safe_squares", N_("Some squares are safe"), changeable=False),
        HouseRule("three_sixes", N_("A third six ends the turn"), changeable=True),
        _of_moves("capture_bonus", N_("A capture earns a roll")),
        _of_moves("home_bonus", N_("Coming home earns a roll")),
        _of_moves("must_capture", N_("You must capture if you can")),
    ),
    presets=PRESETS,
    boards=BOARDS,
    boxes=BOXES,
    feats=(SIXES, *FEATS),
    bot=worth,
    length=Length(ROLLS, seconds_a_roll=6),
)
