"""What the screen, the voice and the podium are told. All of it is immutable."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import Struct

from appliance.games.engine import bots
from appliance.games.engine.events import Event, Moment, Rolled
from appliance.games.engine.game import IllegalAction, State
from appliance.games.engine.offers import Gesture, Offer
from appliance.match.lineup import Edge, Lineup
from appliance.match.match import Cue
from appliance.notices import Notice
from appliance.settings.settings import Settings
from appliance.stats.awards import Award
from appliance.storage.sticks import Stick
from hardware.track.planner import Plan

Cause = Literal["start", "resume", "hand", "automatic", "undo"]


@dataclass(frozen=True)
class Snapshot:
    """The game as it is saved. Input names the `serial` that it answers."""

    serial: int
    number: int
    """Of the game, in the store."""
    cause: Cause
    lineup: Lineup
    state: State
    last_roll: Rolled | None
    offers: tuple[Offer, ...]
    """Empty while the table is about to act by itself."""
    can_undo: bool
    paused: bool
    recent: tuple[Event, ...] = ()
    """What the last few rounds did, in order."""
    cue: Cue | None = None
    """Only in a lesson."""
    awards: tuple[Award, ...] = ()
    """One for each player, once the game is over."""
    moments: tuple[Moment, ...] = ()

    @property
    def news(self) -> tuple[Event, ...]:
        """What has only just happened; nothing after an undo or a restart."""
        return (*self.state.events, *self.moments) if self.cause in ("hand", "automatic") else ()

    @property
    def playing(self) -> list[str]:
        """Who still takes turns."""
        return [player for player in self.state.players if player not in self.state.places]

    def laid_out(self, *, flat: bool, own_die: bool) -> Lineup:
        """This game's line-up, with an edge also for those who joined later."""
        now = self.lineup.at(self.state).laid_out(flat=flat, own_die=own_die)
        return replace(self.lineup, edges=now.edges, own_die=now.own_die)

    def offer(self, kind: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.kind == kind), None)

    def offer_for(self, gesture: Gesture) -> Offer | None:
        return next((offer for offer in self.offers if offer.gesture is gesture), None)

    @property
    def awaited(self) -> Offer | None:
        """What comes before the next roll, even where that roll could dismiss it."""
        return next((offer for offer in self.offers if offer.awaited), None)

    @property
    def invitation(self) -> Gesture | None:
        """The press that the Cup's light asks for. It does not glow for what is only possible."""
        if awaited := self.awaited:
            return awaited.gesture
        tap = self.offer_for(Gesture.TAP)
        return Gesture.TAP if tap and "roll" in (tap.kind, tap.then) else None

    @property
    def choices(self) -> list[Offer]:
        """The offers that need a chooser, since no press of the Cup stands for them."""
        return [o for o in self.offers if o.action and not (o.gesture or o.in_menu)]

    @property
    def objection(self) -> Offer | None:
        """What only the menu offers, while a hold cannot open it."""
        blocked = self.invitation is Gesture.HOLD and not self.offer("roll")
        return next((offer for offer in self.offers if offer.in_menu), None) if blocked else None

    def is_computer(self, player: str | None) -> bool:
        return self.lineup.computer_level(player, self.state.mode) is not None

    def edge_of(self, player: str | None) -> Edge:
        """Someone with no edge of their own, such as a robot, shares the first one in use."""
        edges = self.lineup.edges
        return edges.get(player or "") or next(iter(edges.values()), "bottom")

    @property
    def up(self) -> str | None:
        """For whom the table waits."""
        return self.awaited.player if self.awaited else self.state.turn

    def is_helped(self, player: str | None) -> bool:
        person = self.lineup.people.get(player or "")
        helped = person.head_start if person else player in self.state.setup.helped
        return bool(helped) and not self.is_computer(player)

    def name(self, player: str) -> str:
        return self.lineup.name(player)

    def hint(self) -> str:
        """The choice that the strong computer player would make."""
        return bots.hint(self.state)

    def refusal(self, correction: str) -> str | None:
        """Why it is impossible, if it is. States are immutable, so trying changes nothing."""
        try:
            self.state.apply(correction)
        except IllegalAction as error:
            return str(error)
        return None


class Accepted(Struct, frozen=True):
    """The offer is being carried out. Its result follows once it is saved."""

    offer: Offer
    automatic: bool
    thrown: bool = True
    """False for a roll of the family's own die, which lies on the table already."""


class WrongPress(Struct, frozen=True):
    """A button was pressed, but not in the way that this offer needs."""

    offer: Offer


class Spinning(Struct, frozen=True):
    """The track has begun to turn."""

    spun: Event
    plan: Plan
    seconds: float


class Ready(Struct, frozen=True):
    """The lock is over: the latest snapshot's offers can be taken."""


class Paused(Struct, frozen=True):
    """A menu is open, or the game has been put away."""


class Noticed(Struct, frozen=True):
    """The notices have changed."""

    current: tuple[Notice, ...]
    new: tuple[Notice, ...]


class Said(Struct, frozen=True):
    """A line that the voice speaks, for a terminal or a caption."""

    text: str


class Counted(Struct, frozen=True):
    """The voice is counting along, and has come to this number."""

    number: int


Message = (
    Snapshot
    | Accepted
    | WrongPress
    | Spinning
    | Ready
    | Paused
    | Noticed
    | Said
    | Counted
    | Settings
    | Stick
)
Publish = Callable[[Message], None]
