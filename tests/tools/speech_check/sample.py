"""Draws lines from all that Pitboard says."""

import random
import re
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from appliance.base.i18n import LANGUAGES, _, use_language
from appliance.games.catalogue import GAMES
from appliance.games.engine.events import Rolled
from appliance.games.engine.offers import Gesture
from appliance.narration.announcer import random_play
from appliance.narration.script import Script
from appliance.remote import Remote
from appliance.settings.devices import ADVICE
from appliance.table.messages import Snapshot
from tests.support.rig import Rig, lineup
from ui.spoken.menus import Menus

ROLLS, OTHER_PLAY, MENUS, FAULTS = 25, 7, 6, 2
"""How many lines of each kind make a sample."""


class Line(NamedTuple):
    text: str
    roll: tuple[str, ...] | None = None
    """The words for the player, if she is named, and the face."""


def every_mode():
    for game in GAMES.values():
        for name, mode in game.modes.items():
            yield lineup(game.id, " ".join(game.usual_seats) * mode.seated, name)


def played(seated, chance, steps=150):
    """The announcements of random play: at first in full, and later briefly."""
    start = Snapshot(0, 0, "start", seated, seated.setup.start(), None, (), False, False)
    script = Script()
    for scene in random_play(start, chance, steps):
        if text := " ".join(part.text for part in script.announcement(scene, "full")):
            yield line_of(text, scene)


def line_of(text, scene):
    roll = next((event for event in scene.news if isinstance(event, Rolled)), None)
    if roll is None:
        return Line(text)
    face = scene.state.setup.game.wording.face_name(roll.face).split()[-1]
    name = scene.name(roll.player)
    return Line(
        text,
        (name, face)
        if name.lower() != face.lower() and name in re.split("[.!]", text)[0]
        else (face,),
    )


def menus(language, chance):
    """What the spoken menus say to someone who presses at random."""
    lines = set()
    # These lead to menus that speak all four languages.
    closed = (_("Change the language."), _("Change the language of one player."))
    with tempfile.TemporaryDirectory() as folder, closing(Rig(Path(folder), screen=False)) as rig:
        station = rig.station
        station.power_off = lambda: None
        station.change_settings(language=language)
        menus = Menus(Remote(station, station.loop))
        menus.start(None)
        rig.settle()
        for _press in range(300):
            if not menus.is_open:
                station.gestures.perform(Gesture.LONG)
                rig.settle()
            lines.add(rig.said[-1])
            tap = rig.said[-1].endswith(closed) or chance.random() < 0.7
            station.gestures.perform(Gesture.TAP if tap else Gesture.HOLD)
            rig.settle()
    return [Line(text) for text in sorted(lines)]


def sample(language, seed):
    assert language in LANGUAGES
    use_language(language)

    def chance(*purpose):
        """Each draw has its own, so that a change to one game leaves the other lines alone."""
        return random.Random(repr((seed, purpose)))

    games = [list(played(seated, chance(n))) for n, seated in enumerate(every_mode())]
    rolls = [pool for game in games if (pool := [line for line in game if line.roll])]
    others = [pool for game in games if (pool := [line for line in game if not line.roll])]
    faults = [Line(_(advice.notice)) for advice in ADVICE.values()]
    return [
        *(chance("roll", index).choice(rolls[index % len(rolls)]) for index in range(ROLLS)),
        *(
            chance("other", index).choice(others[index % len(others)])
            for index in range(OTHER_PLAY)
        ),
        *chance("menus").sample(menus(language, chance("presses")), MENUS),
        *chance("faults").sample(faults, FAULTS),
    ]
