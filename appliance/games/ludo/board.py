"""Ludo's boards, and the boxes that people own."""

from pathlib import Path

from appliance.base.errors import PitboardError
from appliance.base.i18n import N_, _
from appliance.base.user_input import one_of, shown, whole_number
from appliance.games.engine.board import BoardData, Boards, GameBox, read_names, read_ring
from appliance.games.engine.seats import COLOURS, FIRST_COLOURS
from appliance.games.pawns.board import PawnBoard, no_ring, read_squares, read_starts

RING_LIMITS = (20, 80)
HOME_LIMITS = (4, 8)
FEWEST_SEATS, MOST_SEATS = 2, 6
PAWNS = 4


def _read(data: BoardData, name: str) -> PawnBoard:
    if "ring" not in data:
        raise no_ring()
    ring = read_ring(data["ring"], RING_LIMITS)
    seats = _seats(data, ring)
    starts = read_starts(data, ring, len(seats))
    safe = _safe(data, ring) if "safe" in data else starts
    return PawnBoard(
        "ludo",
        ring,
        name,
        seats=seats,
        starts=starts,
        pawns=PAWNS,
        home=_number(data, "home", PAWNS, *HOME_LIMITS),
        skips=ring - _number(data, "turn_off", ring, ring - 1, ring),
        centre=one_of(data.get("finish", "squares"), ("squares", "centre"), "finish") == "centre",
        marked_safe=None if safe == starts else safe,
    )


def _seats(data: BoardData, ring: int) -> tuple[str, ...]:
    seats = read_names(data, "seats", COLOURS) if "seats" in data else FIRST_COLOURS
    if len(set(seats)) < len(seats) or not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        raise PitboardError(_("seats must name two to six colours, each once"))
    # With more squares than pawns, some pawn always has a free square ahead, so that even a game
    # without captures cannot jam.
    if ring <= PAWNS * len(seats):
        refusal = _("{count} seats need a ring of more than {least} squares")
        raise PitboardError(refusal.format(count=len(seats), least=PAWNS * len(seats)))
    return seats


def _number(data: BoardData, key: str, default: int, least: int, most: int) -> int:
    given = data.get(key, default)
    number = whole_number(given)
    if number is None or not least <= number <= most:
        refusal = _("{key} must be from {least} to {most}, not {value}")
        raise PitboardError(refusal.format(key=key, least=least, most=most, value=shown(given)))
    return number


def _safe(data: BoardData, ring: int) -> tuple[int, ...]:
    squares = () if data["safe"] == [] else read_squares(data, "safe", ring)
    if squares is None or len(set(squares)) < len(squares):
        refusal = _("safe must list squares from 0 to {last}, each once")
        raise PitboardError(refusal.format(last=ring - 1))
    return tuple(sorted(squares))


BOARDS = Boards(
    ("seats", "starts", "turn_off", "home", "finish", "safe"),
    _read,
    Path(__file__).with_name("boards"),
    ("classic", "english", "six"),
)


def _on(*rules: str) -> dict[str, bool]:
    return dict.fromkeys(rules, True)


_ENGLISH = _on("stacking", "blocks", "three_sixes")
_PHONE = _on("stacking", "three_sixes", "safe_squares", "capture_bonus", "home_bonus")
_GERMAN = _on("head_start", "must_enter", "exact_home")
_HOUSEHOLD = _on("three_tries", "no_home_jump", "must_capture")

BOXES = (
    GameBox("jumbo", N_("Ludo Original"), BOARDS, "classic"),
    GameBox("english", N_("English Ludo"), BOARDS, "english", _ENGLISH),
    GameBox("phone", N_("Ludo as on a phone"), BOARDS, "english", _PHONE),
    GameBox(
        "mensch",
        N_("Mensch ärgere dich nicht"),
        BOARDS,
        "classic",
        _GERMAN,
        _HOUSEHOLD,
        ("yellow", "green", "red", "black"),
    ),
    GameBox(
        "mens",
        N_("Mens erger je niet"),
        BOARDS,
        "classic",
        _GERMAN,
        _HOUSEHOLD,
        ("yellow", "blue", "green", "red"),
    ),
    GameBox("six", N_("Six players"), BOARDS, "six", _GERMAN, _HOUSEHOLD),
)
