import io
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from appliance.base.i18n import LANGUAGES
from appliance.games.catalogue import GAMES
from appliance.games.engine.seats import COLOURS
from appliance.games.five.rules import BOXES
from appliance.games.piston.rules import CARDS, DRIVERS
from tests.support.boards import BUILT_IN, LUDO
from ui.art.boards import board_picture, layout
from ui.art.pictures import named, pieces
from ui.art.pictures.figures import mark
from ui.art.pictures.icons import glyphs, icon
from ui.art.pictures.named import cover
from ui.art.svg.palette import COLOUR, INK, channels, ink_on, paint_of
from ui.art.svg.picture import square

PLAYERS = (*COLOURS, *DRIVERS)
FAMILIES = {
    "shapes": [square(mark(name, 50, 50, 100, COLOUR[name])) for name in COLOURS],
    "pieces": [pieces.piece(player) for player in PLAYERS],
    "tokens": [pieces.token(name) for name in (*COLOURS, "swervez")],
    "dice": [pieces.die(face) for face in (*"123456", *COLOURS, "blank")],
    "numbers": [pieces.die(f"{number}/20") for number in range(21)],
    "solids": [pieces.die(f"7/{sides}") for sides in (6, 8, 10, 12, 20)],
    "boxes": [named.picture(f"box {box}") for box in BOXES],
    "cards": [pieces.card(name, used) for name in CARDS for used in (False, True)],
    "symbols": [pieces.card_symbol(name) for name in CARDS],
    "race": [pieces.cone(), pieces.start_flag(), pieces.trophy(), pieces.cup(), pieces.smoke()],
    "race's news": [
        *map(named.picture, ("quick_stop", "stalled", "no_card", "start_flag")),
        *(named.picture(f"{news} cruz") for news in ("quick_stop", "stalled", "lap")),
    ],
    "seats": [pieces.cake(), *map(pieces.robot, ("random", "gentle", "strong"))],
    "menu": [
        *map(cover, GAMES.values()),
        *(named.picture(mode.picture) for mode in GAMES["piston"].modes.values()),
    ],
    "round": [pieces.logo(), pieces.racetrack()],
    "flags": [pieces.language_picture(code) for code in LANGUAGES],
    "icons": [icon(name) for name in glyphs()],
    "boards": [board_picture(board) for board in {*BUILT_IN.values(), *LUDO.values()}],
}
every_family = pytest.mark.parametrize("family", FAMILIES)


def drawn(picture, width, height=None):
    """Pixels by x, y and RGBA, from the rasteriser that the screen uses."""
    surface = pygame.image.load(io.BytesIO(picture.svg(width, height or width)), "picture.svg")
    return np.dstack(
        [pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)]
    ).astype(int)


def contrast(one, other):
    def luminance(colour):
        parts = np.array(channels(colour)) / 255
        linear = np.where(parts < 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
        return linear @ (0.2126, 0.7152, 0.0722) + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@every_family
def test_pictures_use_only_what_screen_and_paper_draw_alike(family):
    for picture in FAMILIES[family]:
        elements = ElementTree.fromstring(picture.svg(64, 64)).iter()
        assert {element.tag.split("}")[1] for element in elements} == {"svg", "g", "path"}


@every_family
def test_pictures_can_be_told_apart_at_28_pixels(family):
    for one, other in combinations([drawn(picture, 28) for picture in FAMILIES[family]], 2):
        assert (np.abs(one - other).max(axis=2) > 25).sum() >= 12


@every_family
def test_nothing_sticks_out_of_its_view_box(family):
    for index, picture in enumerate(FAMILIES[family]):
        width, height = 100, round(100 * picture.height / picture.width)
        wide, tall = drawn(picture, width + 20, height), drawn(picture, width, height + 20)
        outside = [wide[:9], wide[-9:], tall[:, :9], tall[:, -9:]]
        assert max(strip[..., 3].max() for strip in outside) < 64, index


@pytest.mark.parametrize("players", [COLOURS, DRIVERS])
def test_players_differ_in_shape_alone(players):
    marks = [square(mark(player, 50, 50, 100)) for player in players]
    outlines = [drawn(picture, 16)[..., 3] > 127 for picture in marks]
    for one, other in combinations(outlines, 2):
        assert (one ^ other).sum() > 0.2 * (one | other).sum()


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_it_says(face):
    dark = drawn(pieces.die(str(face)), 100)[12:88, 12:84, :3].max(axis=2) < 140
    mask = pygame.mask.Mask(dark.shape)
    for pixel in np.argwhere(dark).tolist():
        mask.set_at(pixel)
    assert len(mask.connected_components(50)) == face


def test_text_is_legible_on_every_colour_and_red_is_darker_than_green():
    assert all(
        contrast(paint, ink_on(paint)) >= 4.5
        for paint in (*COLOUR.values(), *map(paint_of, PLAYERS))
    )
    assert contrast(COLOUR["red"], COLOUR["green"]) > 2


def test_the_drawn_board_has_each_colour_where_the_layout_says():
    board = BUILT_IN["junior"]
    plan, pixels = layout(board), drawn(board_picture(board), 800)
    for (x, y), colour in zip(plan.ring, board.colours, strict=True):
        rim = pixels[round(x * 800), round((y + 0.85 * plan.radius) * 800), :3]
        assert tuple(rim) == channels(COLOUR[colour])


def test_every_picture_that_the_rules_name_exists():
    names = {section.picture for game in GAMES for section in GAMES[game].rulebook}
    assert all(drawn(named.picture(name), 28)[..., 3].any() for name in names)
    assert named.picture("icon shield") == icon("shield", INK)


def test_a_racetrack_to_cut_out_is_inked_to_its_full_width():
    across = drawn(pieces.racetrack(0.2), 450)[:, 225]
    assert [tuple(across[x]) for x in (1, -2)] == [(*channels(INK), 255)] * 2
