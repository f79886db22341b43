"""What every kind of board has, and the boxes that boards come in."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from appliance.base.errors import PitboardError
from appliance.base.i18n import _
from appliance.base.user_input import one_of, shown, whole_number
from appliance.games.engine.house_rules import Rules

BoardData = Mapping[str, object]
"""A board as plain data, the same in a board file and in a record."""


@dataclass(frozen=True)
class Board(ABC):
    """A ring of squares, numbered from 0, clockwise."""

    game: str
    ring: int
    name: str = ""
    """The owner's name for it; empty on our own boards."""

    @property
    def seating(self) -> tuple[str, ...]:
        """Who has a place on it, clockwise. Empty if anyone in the game may play."""
        return ()

    def encode(self) -> dict[str, object]:
        return {"game": self.game, "name": self.name, "ring": self.ring}

    @abstractmethod
    def size_in_words(self) -> str: ...


class Boards(Struct, frozen=True, dict=True):
    """How a game's boards are read, and those that come with it."""

    keys: tuple[str, ...]
    """Beside `game`, `name` and `ring`."""
    read: Callable[[BoardData, str], Board]
    """From the data and a name. It refuses a board that is unclear or unplayable."""
    folder: Path
    names: tuple[str, ...] = ("classic",)
    """The TOML files in the folder. The first is the default."""

    @cached_property
    def built_in(self) -> dict[str, Board]:
        files = {name: self.folder / f"{name}.toml" for name in self.names}
        return {
            name: self.read(tomllib.loads(file.read_text("utf-8")), "")
            for name, file in files.items()
        }

    @property
    def default(self) -> Board:
        return self.built_in[self.names[0]]


def read_ring(value: object, limits: tuple[int, int]) -> int:
    ring = whole_number(value)
    least, most = limits
    if ring is None or not least <= ring <= most:
        raise PitboardError(
            _("the ring must have from {least} to {most} squares, not {value}").format(
                least=least, most=most, value=shown(value)
            )
        )
    return ring


def read_list(data: BoardData, key: str) -> list[object]:
    value = data.get(key, [])
    if isinstance(value, str):
        return list(value.replace(",", " ").split())
    if not isinstance(value, list):
        raise PitboardError(_("{key} must be a list in square brackets").format(key=key))
    if key in data and not value:
        raise PitboardError(_("{key} is empty").format(key=key))
    return value


def read_names(data: BoardData, key: str, names: Collection[str]) -> tuple[str, ...]:
    return tuple(one_of(item, names, key) for item in read_list(data, key))


class GameBox(Struct, frozen=True, eq=False, dict=True):
    """One choice that sets the board, the colours and the usual rules."""

    id: str
    title: str
    boards: Boards
    built_in: str
    """The name of its board."""
    rules: Rules = {}
    """What it changes from the defaults."""
    household: Rules = {}
    """What many families add to those."""
    colours: tuple[str, ...] = ()
    """Clockwise, if they are not those of the built-in board."""

    @cached_property
    def board(self) -> Board:
        board = self.boards.built_in[self.built_in]
        if not self.colours:
            return board
        return self.boards.read(board.encode() | {"seats": list(self.colours)}, "")

    @property
    def seats(self) -> tuple[str, ...]:
        return self.board.seating
