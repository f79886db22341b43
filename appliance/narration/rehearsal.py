"""Finds out what the voice is going to need, by playing the game at random."""

import random
from collections.abc import Iterator
from dataclasses import replace

from appliance.games.engine.events import Rolled
from appliance.match.lesson_match import LessonMatch
from appliance.narration.script import Length, Script, reminder
from appliance.table.messages import Snapshot
from hardware.speech.voice import Phrase

STEPS = 1500
"""A few whole games. Commoner sentences tend to come up first."""
FORGET_EVERY = 60
"""Steps after which all is explained afresh, so that both lengths of each line come up."""


def rehearse(
    snapshot: Snapshot, length: Length, *, screen: bool, steps: int = STEPS
) -> Iterator[list[Phrase]]:
    """It draws its own dice, so it knows nothing of the rolls to come. Any thread may run it."""
    if snapshot.cue:
        yield from _lesson(snapshot)
        return
    script = Script(screen=screen)
    for step, scene in enumerate(random_play(snapshot, random.Random(0), steps)):
        if step % FORGET_EVERY == 0:
            script.forget()
        yield [*script.announcement(scene, length), *reminder(scene, step % 2)]


def _lesson(snapshot: Snapshot) -> Iterator[list[Phrase]]:
    lesson = LessonMatch(snapshot.state.setup.game)
    for cue in lesson.cues():
        yield Script().announcement(replace(snapshot, cue=cue), "full")


def random_play(snapshot: Snapshot, rng: random.Random, steps: int) -> Iterator[Snapshot]:
    """From that point on, and then in new games."""
    for _step in range(steps):
        state = snapshot.state
        if state.over:
            state = snapshot.rematch().setup.start()
        draws = [chance.outcome(rng.randrange(chance.tickets)) for chance in state.chances()]
        state = state.apply(rng.choice([*draws, *state.choices()]))
        roll = next((event for event in state.events if isinstance(event, Rolled)), None)
        offers = state.offers(cup_only=False)
        snapshot = replace(
            snapshot, cause="hand", state=state, last_roll=roll or snapshot.last_roll, offers=offers
        )
        yield snapshot
