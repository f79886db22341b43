"""Every page can be read and touched, in every language and at every size."""

from itertools import combinations

import pytest

from appliance.base.i18n import LANGUAGES
from appliance.games.catalogue import GAMES
from tests.support.rig import lineup
from tests.support.tour import TOURS, stops
from ui.art.svg.palette import COLOUR, channels
from ui.touch import theme

SMALLEST_TEXT = 13
# A card's buttons lie over the Cup, and the drivers' over the board; the top one wins.
UNDERNEATH = ("table", "cup", "squares")


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return across > 0.01 and down > 0.01


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
def test_every_page_has_large_targets_and_legible_text(start_glass, tour, language):
    glass, complaints = start_glass(language=language, pace=1), []
    for page in stops(tour, glass):
        for target in glass.targets():
            x, y, width, height = target.box
            if min(width, height) < theme.TARGET - 0.01:
                complaints.append(f"{page}: {target.tag} is {width} by {height}")
            if x < 0 or y < 0 or x + width > theme.WIDTH or y + height > theme.HEIGHT:
                complaints.append(f"{page}: {target.tag} is off the page")
        for a, b in combinations(glass.targets(), 2):
            if overlap(a.box, b.box) and a.tag not in UNDERNEATH:
                complaints.append(f"{page}: {a.tag} overlaps {b.tag}")
        for widget in (*glass.widgets(), glass.screen.overlay):
            complaints += [
                f"{page}: {text!r} is {size} px"
                for text, size in widget.written
                if size < SMALLEST_TEXT
            ]
    assert complaints == []


@pytest.mark.parametrize("size", [(800, 480), (1024, 600), (1280, 720), (500, 700)])
def test_a_resized_window_shows_the_whole_page_and_takes_touches(glass, size):
    glass.seat(lineup("junior", "red green"))
    glass.screen.stage.size = size
    zoom = min(size[0] / 800, size[1] / 480)
    # The die, worked out apart from the stage's own sums.
    x, y = size[0] / 2 + 130 * zoom, size[1] / 2
    assert glass.picture().getpixel((round(x), round(y))) == channels(COLOUR["red"])
    glass.tap("die")
    assert len(glass.actions) == 1


@pytest.mark.parametrize("game", ["junior", "piston"])
def test_whose_turn_it_is_shows_without_colour_or_words(glass, game):
    """Each player's figure differs from the others' in a large share of its grey pixels."""
    figures = []
    for player in list(GAMES[game].usual_seats):
        glass.seat(lineup(game, " ".join(list(GAMES[game].usual_seats)), first=player))
        figures.append(glass.picture().crop((560, 160, 720, 320)).convert("L").tobytes())
    for a, b in combinations(figures, 2):
        assert sum(abs(p - q) > 25 for p, q in zip(a, b, strict=True)) > len(a) / 4
