"""A snapshot in pictures and short sentences, in the words of its game."""

from appliance.base.i18n import _, current_language, in_language
from appliance.games.engine import events as e
from appliance.games.engine.wording import Line
from appliance.table.messages import Snapshot


def meaning(snapshot: Snapshot) -> list[Line]:
    """What the latest action means. Each line is in the language of the player whom it concerns."""
    wording = snapshot.state.setup.game.wording
    lines: list[Line] = []
    for event in (*snapshot.state.events, *snapshot.moments):
        with in_language(snapshot.lineup.language(subject(event))):
            told = wording.explain(event, snapshot)
            lines += (line._replace(language=current_language()) for line in told)
    return lines


def subject(event: e.Event) -> str | None:
    if isinstance(event, e.Won):
        return event.winners[0] if len(event.winners) == 1 else None
    return getattr(event, "player", None)


def last_roll(roll: e.Rolled, scene: Snapshot) -> Line:
    setup = scene.state.setup
    with in_language(scene.lineup.language(roll.player)):
        face = setup.game.wording.throw_name(roll.on_table, setup.die)
        text = _("{name} rolled {face}.").format(name=scene.name(roll.player), face=face)
        return Line("", text, language=current_language())


def rolls_again(snapshot: Snapshot) -> bool:
    """The roll that is due is an extra one, for the player who rolled last."""
    last_roll, state = snapshot.last_roll, snapshot.state
    if (
        not last_roll
        or last_roll.player != state.turn
        or not any(c.kind == "roll" for c in state.chances())
    ):
        return False
    kinds = {type(event) for event in state.events}
    return e.Corrected not in kinds and (last_roll.again or e.RollsAgain in kinds)


def prompt(snapshot: Snapshot) -> Line | None:
    """What to do now, unless that is simply to roll."""
    asked = (o for o in snapshot.offers if o.kind != "roll" and (o.gesture or not o.in_menu))
    offer = next(asked, None)
    if offer is None or not snapshot.state.players:
        return None
    with in_language(snapshot.lineup.language(offer.player)):
        line = snapshot.state.setup.game.wording.prompt(offer, snapshot)
        return line and line._replace(language=current_language())


def instructions(snapshot: Snapshot) -> Line | None:
    """Stands in for the call to roll, in a mode with no players."""
    state = snapshot.state
    return None if state.players else state.setup.game.wording.instructions()


def on_screen(snapshot: Snapshot) -> list[Line]:
    asked = prompt(snapshot)
    lines = [*meaning(snapshot), *([asked] if asked else [])]
    if lines or not snapshot.state.players:
        return lines or [line for line in [instructions(snapshot)] if line]
    if roll := snapshot.last_roll:
        return [last_roll(roll, snapshot)]
    with in_language(snapshot.lineup.language(snapshot.state.turn)):
        if snapshot.lineup.own_die:
            return [Line("", _("Roll your die, and tap what it shows."))]
        opening = [Line("", _("The highest roll begins."))] * snapshot.state.opening
        return [Line("", _("Tap the big die.")), *opening]
