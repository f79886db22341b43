"""Plates and pictures keep only part of their pixels, and must look as if they kept all."""

import pytest
from PIL import ImageColor

from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.widgets.box import Box

RED, BLUE, GROUND = "#ff0000", "#0000ff", theme.BACKGROUND


@pytest.fixture(params=[(800, 480), (1200, 720)])
def blank(start_glass, request):
    glass = start_glass(size=request.param)
    glass.page.wipe()
    return glass


def expect(glass, colours):
    picture, zoom = glass.picture(), glass.screen.stage.zoom
    seen = {(x, y): picture.getpixel((int(x * zoom), int(y * zoom))) for x, y in colours}
    assert seen == {point: ImageColor.getrgb(colour) for point, colour in colours.items()}


def test_a_stretched_plate_keeps_its_edge_and_corners(blank):
    blank.page.plate(RED, Box(100, 100, 600, 300), edge=BLUE)
    sides = dict.fromkeys([(102, 250), (697, 250), (400, 102), (400, 397)], BLUE)
    inside = dict.fromkeys([(105, 250), (694, 250), (400, 105), (400, 394), (400, 250)], RED)
    expect(blank, sides | inside | dict.fromkeys([(102, 102), (697, 397), (98, 250)], GROUND))


def test_a_picture_with_margins_stays_in_place_and_turns_about_its_middle(blank):
    corner = Picture(100, 100, f'<rect x="10" y="20" width="20" height="10" fill="{RED}"/>')
    sprite = blank.page.picture(corner, Box(100, 100, 200, 200))
    expect(blank, {(121, 141): RED, (158, 158): RED, (118, 141): GROUND, (158, 162): GROUND})
    sprite.pose(turn=180)
    expect(blank, {(140, 150): GROUND, (260, 250): RED})


def test_an_empty_picture_shows_nothing(blank):
    blank.page.picture(Picture(100, 100, ""), Box(100, 100, 200, 200))
    expect(blank, {(100, 100): GROUND, (200, 200): GROUND})
