"""What a play page has to say: whose move lies on the table, and who taps next."""

from typing import NamedTuple

from appliance.base.i18n import _, in_language
from appliance.games.engine import events as e
from appliance.games.engine.bots import level_name
from appliance.match.lineup import Edge
from appliance.narration import captions
from appliance.table.messages import Snapshot


class Call(NamedTuple):
    """Who taps next, and on what."""

    player: str
    heading: str
    picture: str | None
    """None while the table plays by itself."""
    gesture: str | None = "tap"
    """None where the picture has a hand of its own."""


def call(snapshot: Snapshot) -> Call | None:
    awaited = snapshot.awaited
    turn = awaited.player if awaited else snapshot.state.turn
    with in_language(snapshot.lineup.language(turn)):
        return _call(snapshot, turn) if turn else None


def _call(snapshot: Snapshot, turn: str) -> Call:
    if snapshot.offer("roll") and not snapshot.awaited:
        heading = _("Roll again!") if captions.rolls_again(snapshot) else _("Rolls next")
        if snapshot.lineup.own_die:
            return Call(turn, heading, "own_die", None)
        return Call(turn, heading, "die ready")
    if not snapshot.offers:
        level = snapshot.lineup.computer_level(turn, snapshot.state.mode)
        return Call(turn, level_name(level) if level else _("Playing now"), None)
    offer = snapshot.awaited or snapshot.offers[0]
    player = offer.player or turn
    if offer.gesture:
        return Call(player, _("Playing now"), "cup", offer.gesture.value)
    asked = captions.prompt(snapshot)
    return Call(player, _("Playing now"), asked.picture if asked else f"piece {player}")


def _roll_is_due(snapshot: Snapshot) -> bool:
    return any(chance.kind == "roll" for chance in snapshot.state.chances())


def mover(snapshot: Snapshot) -> tuple[str, str | None]:
    """Whose picture it is, and their roll. With no roll, it calls them to make one."""
    state, roll = snapshot.state, snapshot.last_roll
    named = (getattr(event, "player", None) for event in state.events)
    player = next(filter(None, named), None) or state.turn or state.players[0]
    afresh = not state.events or isinstance(state.events[0], e.Corrected | e.RollsAgain)
    to_roll = afresh and _roll_is_due(snapshot)
    return player, roll.face if roll and roll.player == player and not to_roll else None


def tally(snapshot: Snapshot) -> dict[str, str | None]:
    """This round of the roll-off: each player's face, once they have rolled. Else empty."""
    events = snapshot.state.events
    if not any(isinstance(event, e.Rolled) and event.opening for event in events):
        return {}
    faces: dict[str, str | None] = dict.fromkeys(snapshot.state.players)
    earlier = snapshot.recent[: len(snapshot.recent) - len(events)]
    for event in (*earlier, events[0]):
        if isinstance(event, e.Tied):
            faces = dict.fromkeys(p for p in event.players if p in snapshot.state.players)
        elif isinstance(event, e.Rolled) and event.player in faces:
            faces[event.player] = event.face
    return faces


def edge_of(snapshot: Snapshot, player: str) -> Edge:
    """Someone with no edge of their own, such as a computer, shares the first one in use."""
    edges = snapshot.lineup.edges
    return edges.get(player) or next(iter(edges.values()), "bottom")
