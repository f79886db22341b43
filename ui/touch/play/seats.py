"""Everyone at the table and how they stand: in one row, or each along their own edge."""

from collections.abc import Callable, Mapping, Sequence

from appliance.games.engine.events import Rolled, Tied
from appliance.match.lineup import Edge
from appliance.table.messages import Snapshot
from ui.art.pictures import named
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import GOLD, INK, paint_of, tint
from ui.art.svg.paths import Point
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.widgets.box import Box, best_grid
from ui.touch.widgets.marks import disc
from ui.touch.widgets.sheet import Sheet
from ui.touch.widgets.stage import Stage
from ui.touch.widgets.turned import Turned

Token = Picture | str
"""Something that stands beside a player's badge."""


def usual_tokens(snapshot: Snapshot, player: str) -> list[Token]:
    """Their points; or else their last roll, for when the next player was too quick."""
    state = snapshot.state
    if state.points:
        return [str(state.points[player])]
    roll = last_roll_of(snapshot, player)
    return [named.picture(state.setup.die.picture(roll.on_table))] if roll else []


def last_roll_of(snapshot: Snapshot, player: str) -> Rolled | None:
    """A tie in the roll-off wipes the slate, once the next round has begun."""
    for event in reversed(snapshot.recent):
        if isinstance(event, Tied) and event not in snapshot.state.events:
            break
        if isinstance(event, Rolled) and event.player == player:
            return event
    return None


class Seats(Sheet):
    """Each strip faces its edge. A screen that stands has one, for the bottom."""

    def __init__(self, stage: Stage, strips: Mapping[Edge, Box]) -> None:
        super().__init__(stage, tag="seats")
        self._strips = strips
        self.places: dict[str, Box] = {}

    def show(self, snapshot: Snapshot, tokens: Callable[[str], Sequence[Token]]) -> None:
        self.wipe()
        self.places = {}
        for edge, box in self._strips.items():
            here = [p for p in snapshot.state.players if snapshot.edge_of(p) == edge]
            strip = self.add(Turned(self.stage, box, edge, f"edge {edge}"))
            cells = strip.upright.columns(len(here), 4)
            # Turns go clockwise, which is from right to left for those who sit side by side.
            for player, cell in zip(
                here, cells[:: -1 if snapshot.lineup.edges else 1], strict=True
            ):
                self.places[player] = strip.on_page(cell)
                _draw_seat(strip, cell, snapshot, player, tokens(player))

    def at(self, point: Point) -> str | None:
        return next((player for player, box in self.places.items() if box.holds(point)), None)


def _draw_seat(
    on: Sheet, box: Box, snapshot: Snapshot, player: str, tokens: Sequence[Token]
) -> None:
    state, count = snapshot.state, 1 + len(tokens)
    if box.width > count * box.height:
        box = Box.around(box.centre, min(box.width, max(2, count) * box.height), box.height)
    # Many tokens would run into their neighbour's.
    on.plate(theme.WELL, box, edge=tint(paint_of(player)) if count > 3 else "")
    badge, *cells = best_grid(box.inset(5 if count > 3 else 2), count, 1, 0)
    sprite = on.picture(portraits.badge(snapshot.lineup, player), badge)
    for token, cell in zip(tokens, cells, strict=True):
        if isinstance(token, str):
            on.text(token, cell, 34)
        else:
            on.picture(token, cell)
    corner = Box.around(sprite.box.centre, 28).moved(14, -14)
    if player in state.places:
        on.picture(disc(GOLD), corner)
        on.text(str(state.places.index(player) + 1), corner, 19, INK)
    elif player in state.sitting_out:
        sprite.fade(0.4)
        on.picture(disc(GOLD), corner)
        on.picture(icon("pause", INK), corner.inset(6))
