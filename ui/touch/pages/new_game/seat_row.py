"""Set-up: a tile for each colour or car, with whoever has taken it."""

from collections.abc import Callable
from functools import partial

from appliance.base.loop import Work
from appliance.games.catalogue import player_name
from appliance.match.seating import Player
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.players import people, portraits
from ui.art.svg.palette import INK, WHITE
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.pages.new_game.draft_page import DraftPage
from ui.touch.pages.paged import shortened
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.marks import disc


def draw_seats(page: DraftPage, row: Box, pick: Callable[[str], object]) -> None:
    seating = page.draft.seating
    for seat, box in zip(seating.seats, row.columns(len(seating.seats), 6), strict=True):
        if player := seating.at(seat):
            _draw_taken(page, player, box, partial(pick, seat))
        else:
            button = page.button(box, seat, partial(pick, seat), says=player_name(seat))
            _draw_figure(button, pieces.piece(seat), player_name(seat), WHITE)
            button.picture(icon("plus", theme.SOFT), _right_corner(box).inset(5))


def _draw_taken(page: DraftPage, player: Player, box: Box, pick: Work) -> None:
    draft, look = page.draft, theme.look_of(player.seat)
    says = page.name_of(player, aloud=True)
    button = page.button(box, player.seat, pick, look=look, edge=WHITE, says=says)
    figure = portraits.figure(draft.lineup(), player.seat)
    _draw_figure(button, figure, page.name_of(player), look.ink)
    place, badge = draft.order.index(player) + 1, _right_corner(box)
    if place == 1 and draft.game.opening == "birthday":
        button.picture(pieces.cake(), badge.inset(-2))
    else:
        button.picture(disc(WHITE, INK), badge)
        button.text(str(place), badge, 20, INK)
    if draft.flat:
        button.picture(people.edge_mark(player.edge), badge._replace(x=box.x + 7))


def _draw_figure(button: Button, figure: Picture, name: str, ink: str) -> None:
    above, words = button.face.cut_top(-40)
    narrow = above.width < 100
    # A narrow figure is as wide as its tile, and must stay clear of the corners.
    button.picture(figure, above.cut_top(28)[1].inset(-8, 0) if narrow else above.inset(0, 3))
    button.text(shortened(name, words.width), words, 19 if narrow else 22, ink)


def _right_corner(box: Box) -> Box:
    return Box(box.x + box.width - 35, box.y + 6, 28, 28)
