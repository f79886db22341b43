"""The Piston Cup in a minute: a card, a six, a pit stop and a lap."""

from typing import cast

from appliance.base.i18n import _, ngettext
from appliance.games.engine.game import Lesson
from appliance.games.piston.rules import CARDS, Race, circuit_of


def teach(lesson: Lesson) -> None:
    lesson.say(_("You are {name}. First you need a card."), f"piece {lesson.child}")
    if card := next((space for space in circuit_of(lesson.setup).spaces if space in CARDS), None):
        _drive_to(lesson, card)
        lesson.say(_("You stop on a card, and take it. Every card is good for one lap."))
    _six(lesson)
    _drive_to(lesson, "cone")
    lesson.say(_("You are on a cone. Time for a pit stop!"))
    lesson.play("pit go", _("Press the Cup."))
    lesson.say(_("A quick pit stop! You turn a card over."))
    race = cast(Race, lesson.state)
    lesson.play(f"flip {race.cars[lesson.child].cards[0]}", _("Tap the card."))
    lesson.say(_("Now you may drive a lap."))
    lesson.play("spin 1", _("Hold the Cup down."))
    laps = race.laps_to_win
    text = ngettext("One lap wins the race!", "That is one lap! Drive {count} laps to win.", laps)
    lesson.say(text.format(count=laps))


def _six(lesson: Lesson) -> None:
    race = cast(Race, lesson.state)
    card = race.cars[lesson.child].missing()[0]
    lesson.play(f"card {lesson.rival} {card} up")
    lesson.roll("6")
    if race.may_steal:
        lesson.say(_("A six! You may take a card, even from {rival}."))
    else:
        lesson.say(_("A six! You may take a card."))
    lesson.play(f"take {card} {lesson.rival * race.may_steal}".strip(), _("Tap the card."))
    lesson.say(_("After a six you ride the track, but that is no lap."))
    lesson.play("spin 1", _("Hold the Cup down."))


def _drive_to(lesson: Lesson, space: str) -> None:
    if lesson.state.played_as.robots:
        circuit = circuit_of(lesson.setup)
        lesson.play(f"car {lesson.child} {(circuit.spaces.index(space) - 2) % circuit.ring}")
    lesson.roll("2")
    if not lesson.state.played_as.robots:
        lesson.say(_("Drive two spaces on your board. Say where you stop."))
        lesson.play(f"land {space}", _("Tap where the finger points."))
