"""Who sits where, while a game is being set up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from appliance.match.lineup import EDGES, Edge
from appliance.people.person import Person


@dataclass(eq=False)
class Player:
    """Someone who has joined: a person, a guest or a robot."""

    seat: str
    edge: Edge
    person: Person | None = None
    level: str = ""
    """Of a computer player."""
    was_dealt: bool = False
    """The seat was only the first free one, so they make way for someone whose colour it is."""
    half_done: bool = False
    """They have tapped a face or a colour, and may still tap the other."""


class Seating:
    """The players so far. One tap joins, and a second may add the face or the colour."""

    def __init__(self, seats: Sequence[str], most: int, guests_edges: Mapping[str, Edge]) -> None:
        self.seats = tuple(seats)
        self.players: list[Player] = []
        """In the order in which they joined."""
        self._most = most
        self._guests_edges = guests_edges

    @property
    def free(self) -> list[str]:
        """No seat is free at a full table."""
        taken = [player.seat for player in self.players]
        return [seat for seat in self.seats if seat not in taken and len(taken) < self._most]

    @property
    def without_colour(self) -> list[Player]:
        """Those who have tapped only a face."""
        return [player for player in self.players if player.half_done and player.person]

    @property
    def without_face(self) -> list[Player]:
        """Those who have tapped only a colour."""
        return [player for player in self.players if player.half_done and not player.person]

    def at(self, seat: str) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def playing_as(self, person: Person) -> Player | None:
        return next((p for p in self.players if p.person and p.person.id == person.id), None)

    def take_seat(self, seat: str) -> Player | None:
        """Adds a guest, so the faces so far are other people. None if the seat is not free."""
        if seat not in self.free:
            return None
        for other in self.without_colour:
            other.half_done = False
        return self._join(seat, self._guests_edges.get(seat, ""))

    def bring(self, person: Person, usual: Sequence[str] = (), edge: str = "") -> Player | None:
        """Adds a person, in the first of their usual seats that is free. None at a full table."""
        if not self.free:
            return None
        for other in self.without_face:
            other.half_done = False
        theirs = [seat for seat in usual if seat in self.seats]
        if theirs and (holder := self.at(theirs[0])) and holder.was_dealt:
            holder.seat = self.free[0]
        seat = next((seat for seat in theirs if seat in self.free), self.free[0])
        player = self._join(seat, edge)
        player.person, player.was_dealt = person, seat not in theirs
        return player

    def add_computer(self, level: str) -> Player | None:
        if not self.free:
            return None
        player = self._join(self.free[0], "")
        player.level, player.was_dealt, player.half_done = level, True, False
        return player

    def leave(self, player: Player) -> None:
        self.players.remove(player)

    def move(self, player: Player, seat: str) -> None:
        """Whoever has that seat gets this player's."""
        if other := self.at(seat):
            other.seat = player.seat
        player.seat, player.was_dealt, player.half_done = seat, False, False

    def become(
        self, player: Player, person: Person | None, level: str = "", edge: str = ""
    ) -> None:
        """A person plays once: if they had another seat, it goes to whoever had this one."""
        if person and (other := self.playing_as(person)):
            other.person, other.level = player.person, player.level
        player.person, player.level, player.half_done = person, level, False
        player.edge = next((one for one in EDGES if one == edge), player.edge)

    def use_seats(self, seats: Sequence[str]) -> None:
        """Those whose colour is gone get another, while there are any."""
        self.seats = tuple(seats)
        for player in [player for player in self.players if player.seat not in seats]:
            if seat := next((seat for seat in seats if not self.at(seat)), None):
                player.seat = seat
            else:
                self.players.remove(player)

    def _join(self, seat: str, usual_edge: str) -> Player:
        taken = [player.edge for player in self.players]
        edge = next((one for one in EDGES if one == usual_edge), min(EDGES, key=taken.count))
        self.players.append(Player(seat, edge, half_done=True))
        return self.players[-1]
