import io
import math
import subprocess
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image

from appliance.games.catalogue import GAMES, player_name
from appliance.games.engine.seats import FIRST_COLOURS
from appliance.games.piston.rules import CARDS, DRIVERS, card_name
from tests.support.boards import BUILT_IN, LUDO, unchecked
from ui.art.boards import layout
from ui.paper.kit import SMALLEST_SQUARE, board_size, foot, make_kit
from ui.paper.sheets import FLAP, MARGIN, RULER, Area, Sheets, spelled

PER_MM = 2
both_kits = pytest.mark.parametrize("which", [("ludo", "a4"), ("piston", "letter")])


def poppler(pdf, *command):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


@cache
def kit(game, paper):
    return make_kit(GAMES[BUILT_IN[game].game], BUILT_IN[game], paper)


@cache
def texts(game, paper):
    pages = poppler(kit(game, paper), "pdftotext", "-raw", "-", "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def rendered(pdf, page):
    """Grey levels by y and x."""
    span = "-f", str(page), "-l", str(page)
    image = poppler(pdf, "pdftoppm", "-gray", "-r", str(25.4 * PER_MM), *span, "-")
    return np.asarray(Image.open(io.BytesIO(image)), int)


@pytest.mark.parametrize(
    ("which", "pages", "size"),
    [(("ludo", "a4"), 6, "(A4)"), (("piston", "letter"), 10, "(letter)")],
)
def test_the_kit_is_all_vectors_on_the_paper_asked_for(which, pages, size):
    assert len(texts(*which)) == pages
    assert size in poppler(kit(*which), "pdfinfo", "-").decode()
    assert b"/Subtype /Image" not in kit(*which)


@both_kits
def test_the_rules_come_first_and_every_page_says_whose_it_is(which):
    for section in GAMES[which[0]].sections():
        assert section.text in texts(*which)[0]
    assert all("not affiliated with Jumbo, Disney or Pixar" in page for page in texts(*which))


@both_kits
def test_nothing_is_printed_in_the_margins(which):
    edge = MARGIN * PER_MM - 1
    for page in range(1, len(texts(*which)) + 1):
        ink = rendered(kit(*which), page) < 250
        assert ink[edge:-edge, edge:-edge].sum() == ink.sum() > 0, page


def test_the_scale_check_is_as_long_as_it_says():
    footer = rendered(kit("ludo", "a4"), 2)[-22 * PER_MM :] < 250
    longest = max(len(run) for row in footer for run in bytes(row).split(b"\0"))
    assert longest == pytest.approx(RULER * PER_MM, abs=2)


def test_a_flap_repeats_the_edge_of_the_page_that_covers_it():
    first, second, third = (rendered(kit("ludo", "a4"), page) for page in (2, 3, 4))
    body, tile = Sheets("a4", "").body, board_size(BUILT_IN["ludo"]) / 2
    left, top = body.x + (body.width - tile - FLAP) / 2, body.y

    def patch(page, x, y, width, height):
        x, y = round((left + x) * PER_MM), round((top + y) * PER_MM)
        return page[y : y + height * PER_MM, x : x + width * PER_MM]

    beside = patch(first, tile + 1, 0, 8, 160), patch(second, 1, 0, 8, 160)
    below = patch(first, 0, tile + 1, 160, 8), patch(third, 0, 1, 160, 8)
    for flap, cover in (beside, below):
        assert flap.std() > 20
        assert np.abs(flap - cover).mean() < 1


def test_there_are_pieces_and_cards_for_everyone():
    pawns, cars = texts("ludo", "a4")[5], texts("piston", "letter")[5]
    cards = " ".join(texts("piston", "letter")[6:8])
    assert [pawns.count(player_name(colour)) for colour in FIRST_COLOURS] == [4] * 4
    assert [cars.count(player_name(driver)) for driver in DRIVERS] == [1] * 4
    assert [cards.count(card_name(card)) for card in CARDS] == [4] * 5


@pytest.mark.parametrize(
    "board",
    [
        *BUILT_IN.values(),
        LUDO["english"],
        LUDO["six"],
        unchecked("ludo", 80, starts=(0, 1, 2, 3)),
        unchecked("piston", 48, spaces=("start",) + ("cone",) * 47),
    ],
)
def test_squares_are_large_enough_and_a_piece_stands_within_one(board):
    square = 2 * layout(board).radius * board_size(board)
    assert square >= SMALLEST_SQUARE
    assert math.hypot(*foot(square)) <= square


def test_a_kit_follows_its_board_and_house_rules():
    rules = {"blocks": True, "three_sixes": True, "pawns": 2}
    text = poppler(
        make_kit(GAMES["ludo"], LUDO["english"], "a4", rules), "pdftotext", "-raw", "-", "-"
    ).decode()
    words = " ".join(text.split())
    for told in ("2 each", "make a wall", "third six", "in the centre", "part 4 of 4"):
        assert told in words
    assert "Count back" not in words
    assert [words.count(colour) for colour in ("Blue", "Black")] == [4, 0]


@pytest.mark.parametrize(
    "name", ["Box {nb}", "{name} {0} %s", "**a** __b__ --c--", "[a](b) <i>&amp;", "(a\\) b\\n"]
)
def test_a_boards_name_is_printed_as_it_is_written(name, monkeypatch):
    monkeypatch.setattr(Sheets, "picture", lambda *_: None)  # Drawing takes seconds.
    pdf = make_kit(GAMES["junior"], replace(BUILT_IN["junior"], name=name), "a4")
    assert f"On your board: {name}\n" in poppler(pdf, "pdftotext", "-raw", "-", "-").decode()
    assert name in poppler(pdf, "pdfinfo", "-").decode()


def test_a_long_translation_shrinks_to_stay_in_its_place():
    sheets = Sheets("a4", "")
    sheets.pdf.add_page()
    sheets.text("Geschwindigkeitsmesser und Zündkerzen " * 2, Area(50, 50, 30, 12), 14)
    ink = rendered(bytes(sheets.pdf.output()), 1) < 250
    assert ink[49 * PER_MM : 63 * PER_MM, 49 * PER_MM : 81 * PER_MM].sum() == ink.sum() > 0


@pytest.mark.parametrize(
    ("text", "plain"),
    [("Zoe\u0308", "Zoë"), ("Łódź", "Łódz"), ("l’œil\u202f!", "l’œil !"), ("Дача", None)],
)
def test_text_is_spelled_with_the_letters_that_there_are(text, plain):
    assert spelled(text, Sheets("a4", "").letters) == plain
