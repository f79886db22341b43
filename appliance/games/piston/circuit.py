"""The Piston Cup's boards."""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

from appliance.base.errors import PitboardError
from appliance.base.i18n import _, ngettext
from appliance.games.engine.board import Board, BoardData, Boards, read_names, read_ring
from appliance.games.engine.game import Setup
from appliance.games.piston.pieces import CARDS

RING_LIMITS = (8, 48)


@dataclass(frozen=True, kw_only=True)
class Circuit(Board):
    """All cars start on its first space."""

    spaces: tuple[str, ...]
    """`start` (first), `cone` or a card."""

    def encode(self) -> dict[str, object]:
        return super().encode() | {"spaces": list(self.spaces)}

    def size_in_words(self) -> str:
        return ngettext("{count} space", "{count} spaces", self.ring).format(count=self.ring)


def circuit_of(setup: Setup) -> Circuit:
    return cast(Circuit, setup.board)


def _read(data: BoardData, name: str) -> Circuit:
    spaces = read_names(data, "spaces", ("start", "cone", *CARDS))
    if not spaces:
        raise PitboardError(_("list the spaces, clockwise from start: spaces = [...]"))
    ring = read_ring(data.get("ring", len(spaces)), RING_LIMITS)
    if ring != len(spaces):
        raise PitboardError(
            _("ring is {ring}, but {count} spaces are listed").format(ring=ring, count=len(spaces))
        )
    if spaces[0] != "start" or spaces.count("start") > 1:
        raise PitboardError(_("the first space must be start, and no other"))
    if "cone" not in spaces:
        raise PitboardError(_("there is no cone, so nobody could ever drive a lap"))
    return Circuit("piston", ring, name, spaces=spaces)


BOARDS = Boards(("spaces",), _read, Path(__file__).with_name("boards"))
