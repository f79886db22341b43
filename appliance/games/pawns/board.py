"""A ring with a start and a home for each colour, and what makes one playable."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import cast

from appliance.base.errors import PitboardError
from appliance.base.i18n import _, ngettext
from appliance.base.user_input import whole_number
from appliance.games.engine.board import Board, BoardData, read_list
from appliance.games.engine.game import Setup

YARD = 0
START = 1

Meetings = dict[str, list[tuple[tuple[str, int], ...]]]


@dataclass(frozen=True, kw_only=True)
class PawnBoard(Board):
    """Each player counts their own steps: the yard, the ring from their start, and home."""

    seats: tuple[str, ...]
    """The colours in their order round the board."""
    starts: tuple[int, ...]
    """Each seat's start square."""
    pawns: int
    """How many a yard holds."""
    home: int
    """How many steps follow the ring."""
    skips: int = 0
    """How many squares before its own start a pawn never stands on."""
    centre: bool = False
    """The last step holds any number of pawns, and all of them have to reach it."""
    marked_safe: tuple[int, ...] | None = None
    """None where the starts are the safe squares."""
    colours: tuple[str, ...] = ()
    """Of each square, if they have any."""

    @property
    def seating(self) -> tuple[str, ...]:
        return self.seats

    @cached_property
    def turn_off(self) -> int:
        """The last step on the ring."""
        return self.ring - self.skips

    @cached_property
    def last_step(self) -> int:
        return self.turn_off + self.home

    @cached_property
    def finish(self) -> int:
        """The first step on which a pawn has arrived."""
        return self.last_step if self.centre else self.turn_off + 1

    @property
    def safe(self) -> tuple[int, ...]:
        """The ring squares that the rule `safe_squares` protects."""
        return self.starts if self.marked_safe is None else self.marked_safe

    def encode(self) -> dict[str, object]:
        """Leaves out the settings that are at their default."""
        data = super().encode() | {"seats": list(self.seats), "starts": list(self.starts)}
        if self.skips:
            data["turn_off"] = self.turn_off
        if self.home != self.pawns:
            data["home"] = self.home
        if self.centre:
            data["finish"] = "centre"
        if self.marked_safe is not None:
            data["safe"] = list(self.marked_safe)
        return data | ({"colours": list(self.colours)} if self.colours else {})

    def size_in_words(self) -> str:
        return ngettext("{count} square", "{count} squares", self.ring).format(count=self.ring)

    def square_at(self, player: str, step: int) -> int:
        """The ring square of a pawn on `step`, from 1 to `turn_off`."""
        return (self.starts[self.seats.index(player)] + step - 1) % self.ring

    def step_at(self, player: str, square: int) -> int:
        """This player's step on a ring square. It is past `turn_off` for one that they skip."""
        return (square - self.starts[self.seats.index(player)]) % self.ring + 1

    @cached_property
    def same_square(self) -> dict[str, dict[int, dict[str, int]]]:
        """By player and ring step: the step there of each other player who comes by."""
        return {
            player: {
                step: {
                    other: theirs
                    for other in self.seats
                    if other != player
                    if (theirs := self.step_at(other, self.square_at(player, step)))
                    <= self.turn_off
                }
                for step in range(START, self.turn_off + 1)
            }
            for player in self.seats
        }

    @cached_property
    def meetings(self) -> Meetings:
        """The same as pairs, for every step: none in the yard or in home."""
        steps = range(self.last_step + 1)
        return {
            player: [tuple(others.get(step, {}).items()) for step in steps]
            for player, others in self.same_square.items()
        }


def board_of(setup: Setup) -> PawnBoard:
    return cast(PawnBoard, setup.board)


def no_ring() -> PitboardError:
    return PitboardError(_("say how many squares the ring has, such as ring = 40"))


def read_squares(data: BoardData, key: str, ring: int) -> tuple[int, ...] | None:
    """None if one of them is no square of the ring."""
    numbers = [whole_number(item) for item in read_list(data, key)]
    squares = tuple(number for number in numbers if number is not None and 0 <= number < ring)
    return squares if len(squares) == len(numbers) else None


def read_starts(data: BoardData, ring: int, count: int) -> tuple[int, ...]:
    if "starts" not in data:
        if ring % count:
            refusal = _("{count} starts cannot be evenly spaced on {ring} squares; give starts")
            raise PitboardError(refusal.format(count=count, ring=ring))
        return tuple(range(0, ring, ring // count))
    starts = read_squares(data, "starts", ring) or ()
    if len(starts) != count or any(a >= b for a, b in pairwise(starts)):
        refusal = _("starts must be {count} squares from 0 to {last}, in rising order")
        raise PitboardError(refusal.format(count=count, last=ring - 1))
    return starts
