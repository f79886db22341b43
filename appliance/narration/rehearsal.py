"""Finds out what the voice is going to need, by playing the game at random."""

import random
from collections.abc import Iterator
from dataclasses import replace

from appliance.base.i18n import in_language
from appliance.games.engine.chance import PIPS
from appliance.games.engine.events import Rolled
from appliance.games.engine.offers import Controls
from appliance.match.lesson_match import LessonMatch
from appliance.narration.script import Length, Script, counting, reminder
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
    with in_language(snapshot.lineup.language(snapshot.state.turn)):
        numbers = counting(len(PIPS))
    yield numbers
    script = Script(screen=screen)
    for step, scene in enumerate(random_play(snapshot, random.Random(0), steps, screen=screen)):
        if step % FORGET_EVERY == 0:
            script.forget()
        yield [*script.announcement(scene, length), *reminder(scene, step % 2)]


def _lesson(snapshot: Snapshot) -> Iterator[list[Phrase]]:
    lesson = LessonMatch(snapshot.state.setup)
    for cue in lesson.cues():
        yield Script().announcement(replace(snapshot, cue=cue), "full")


def random_play(
    snapshot: Snapshot, rng: random.Random, steps: int, *, screen: bool = True
) -> Iterator[Snapshot]:
    """From that point on, and then in new games."""
    controls = Controls.TOUCH if screen else Controls.CUP
    for _step in range(steps):
        state = snapshot.state
        if state.over:
            state = snapshot.lineup.at(state).setup.start()
        offer = rng.choice([offer for offer in state.offers(controls) if not offer.in_menu])
        chance = next((c for c in state.chances() if c.kind == offer.kind), None)
        state = state.apply(
            chance.outcome(rng.randrange(chance.tickets)) if chance else offer.action
        )
        roll = next((event for event in state.events if isinstance(event, Rolled)), None)
        offers = state.offers(controls)
        snapshot = replace(
            snapshot,
            moments=(),
            cause="hand",
            state=state,
            last_roll=roll or snapshot.last_roll,
            offers=offers,
        )
        yield snapshot
