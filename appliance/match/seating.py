"""Who sits where, while a game is being set up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from appliance.match.lineup import EDGES, Edge
from appliance.people.person import Person


@dataclass(eq=False)
class Player:
    seat: str
    edge: Edge
    person: Person | None = None
    level: str = ""
    """Of a computer player."""
    was_dealt: bool = False
    """The seat was only the first free one, so they make way for someone whose colour it is."""


class Seating:
    """A free colour always adds a player. So does a face, unless it follows a guest's colour."""

    def __init__(self, seats: Sequence[str], most: int, guests_edges: Mapping[str, Edge]) -> None:
        self.seats = tuple(seats)
        self.players: list[Player] = []
        """In the order in which they joined."""
        self._most = most
        self._guests_edges = guests_edges
        self._newest_guest: Player | None = None
        """Has just tapped a colour, and may still tap a face."""

    @property
    def free(self) -> list[str]:
        """No seat is free at a full table."""
        taken = [player.seat for player in self.players]
        return [seat for seat in self.seats if seat not in taken and len(taken) < self._most]

    def at(self, seat: str) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def playing_as(self, person: Person) -> Player | None:
        return next((p for p in self.players if p.person and p.person.id == person.id), None)

    def take_seat(self, seat: str) -> Player | None:
        """For a guest. None if it is not to be had."""
        edge = self._guests_edges.get(seat, "")
        self._newest_guest = self._join(seat, edge) if seat in self.free else None
        return self._newest_guest

    def bring(self, person: Person, usual: Sequence[str] = (), edge: str = "") -> Player | None:
        """To the first of their usual seats that is free. None if the table is full."""
        guest, self._newest_guest = self._newest_guest, None
        theirs = [seat for seat in usual if seat in self.seats]
        if guest and (not theirs or theirs[0] == guest.seat or not self.free):
            guest.person = person
            guest.edge = next((one for one in EDGES if one == edge), guest.edge)
            return guest
        if not self.free:
            return None
        if theirs and (holder := self.at(theirs[0])) and holder.was_dealt:
            holder.seat = self.free[0]
        seat = next((seat for seat in theirs if seat in self.free), self.free[0])
        player = self._join(seat, edge)
        player.person, player.was_dealt = person, seat not in theirs
        return player

    def add_computer(self, level: str) -> Player | None:
        self.settle()
        if not self.free:
            return None
        player = self._join(self.free[0], "")
        player.level, player.was_dealt = level, True
        return player

    def settle(self) -> None:
        """The next tap is someone else's."""
        self._newest_guest = None

    def leave(self, player: Player) -> None:
        self.settle()
        self.players.remove(player)

    def move(self, player: Player, seat: str) -> None:
        """Whoever has that seat gets this player's."""
        if other := self.at(seat):
            other.seat = player.seat
        player.seat, player.was_dealt = seat, False

    def become(self, player: Player, person: Person | None, level: str = "") -> None:
        """A person plays once: if they had another seat, it goes to whoever had this one."""
        if person and (other := self.playing_as(person)):
            other.person, other.level = player.person, player.level
        player.person, player.level = person, level

    def use_seats(self, seats: Sequence[str]) -> None:
        """Those whose colour is gone get another, while there are any."""
        self.settle()
        self.seats = tuple(seats)
        for player in [player for player in self.players if player.seat not in seats]:
            if seat := next((seat for seat in seats if not self.at(seat)), None):
                player.seat = seat
            else:
                self.players.remove(player)

    def _join(self, seat: str, usual_edge: str) -> Player:
        taken = [player.edge for player in self.players]
        edge = next((one for one in EDGES if one == usual_edge), min(EDGES, key=taken.count))
        self.players.append(Player(seat, edge))
        return self.players[-1]
