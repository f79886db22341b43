"""What the voice says of a snapshot: what was rolled, what it means and who is next."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from appliance.base.i18n import N_, _, current_language, in_language
from appliance.games.engine import events as e
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.wording import Line
from appliance.narration import captions
from appliance.table.messages import Snapshot
from hardware.speech.voice import Phrase

EXPLANATIONS = 2
"""How often each player hears a thing in full."""

# The first of each is the shortest, and is used when there is nothing to explain.
_ROLLED = (N_("{name} rolls {face}."), N_("{name} gets {face}."))
_AGAIN = (N_("Roll again."), N_("You may roll again."), N_("Have another roll."))
_NEXT = (N_("Now {name}."), N_("Your turn, {name}."), N_("Over to you, {name}."))
_YOUR_TURN = _NEXT[1]
_WAITING = (N_("We are waiting for you, {name}."), N_("It is still your turn, {name}."))

Length = Literal["full", "brief"]


class Aloud(Snapshot):
    """The same scene, with each name as the voice has to say it."""

    def name(self, player: str) -> str:
        return self.lineup.spoken_name(player)


class Number(Phrase):
    """One step of counting along. The announcer leaves time to point at it."""


class _Told(NamedTuple):
    phrases: list[Phrase]
    explains: bool
    """Something is said in full that will later be brief."""


class Script:
    """Remembers what each player has had explained."""

    def __init__(self, *, screen: bool = True) -> None:
        self._screen = screen
        self._explained: Counter[tuple[str | None, str]] = Counter()
        self._pick = random.Random(0).choice

    def forget(self) -> None:
        self._explained.clear()

    def announcement(self, snapshot: Snapshot, length: Length) -> list[Phrase]:
        """Each part is in the language of the player whom it concerns."""
        if cue := snapshot.cue:
            return [phrase(text) for text in (cue.text, cue.ask) if text]
        if snapshot.state.opening and snapshot.news:
            length = "brief"  # The roll-off was explained to everyone as it began.
        snapshot = Aloud(**vars(snapshot))
        actor = _actor(snapshot)
        asked = next((offer.player for offer in snapshot.offers if offer.kind != "roll"), None)
        meaning = captions.meaning(snapshot) if snapshot.news or snapshot.cause == "start" else []
        told = self._tell(meaning, actor, snapshot, length)
        with in_language(snapshot.lineup.language(asked)):
            prompt = _prompt(snapshot)
            prompted = self._tell(prompt, asked, snapshot, length)
        if not snapshot.news:
            return [*told.phrases, *_where_we_are(snapshot, asked, prompted.phrases)]

        explains = told.explains or prompted.explains

        def one_of(ways: tuple[str, ...]) -> str:
            return _(self._pick(ways) if explains else ways[0])

        with in_language(snapshot.lineup.language(actor)):
            # The roller has just been called, so her name can go unless there is more to explain.
            said = [*_headline(snapshot, one_of, nameless=not explains), *told.phrases]
            if snapshot.is_helped(actor):
                said += counting(max((line.steps for line in meaning), default=0))
        said += [*_for_the_others(snapshot), *prompted.phrases]
        player = _next_to_roll(snapshot)
        if player and not any(line.asks_to_roll for line in (*meaning, *prompt)):
            with in_language(snapshot.lineup.language(player)):
                call = one_of(_AGAIN if captions.rolls_again(snapshot) else _NEXT)
                said.append(phrase(call.format(name=snapshot.name(player))))
        return said

    def _tell(
        self, lines: list[Line], player: str | None, snapshot: Snapshot, length: Length
    ) -> _Told:
        phrases, explains = [], False
        for line in lines:
            brief = self._brief(line)
            topic = player, line.topic or _topic(line.text, snapshot)
            self._explained[topic] += 1
            # Whoever comes back to the table needs to hear what is asked of them.
            in_full = not snapshot.news or self._explained[topic] <= EXPLANATIONS
            text = line.text if length == "full" and in_full else brief
            explains |= text != brief
            if text:
                phrases.append(Phrase(text, line.language or current_language()))
        return _Told(phrases, explains)

    def _brief(self, line: Line) -> str:
        if line.plain_to_see and self._screen:
            return ""
        if line.brief is not None:
            return line.brief
        return "" if line.routine else line.text


def recall(snapshot: Snapshot) -> list[Phrase]:
    """The last roll and who is on a break, for whoever comes back to the game."""
    scene, roll = Aloud(**vars(snapshot)), snapshot.last_roll
    lines = [captions.last_roll(roll, scene)] if roll else []
    breaks = [_to(scene, one, N_("{name} is taking a break.")) for one in scene.state.sitting_out]
    return [*(Phrase(line.text, line.language) for line in lines), *breaks]


def counting(count: int) -> list[Phrase]:
    return [Number(f"{number}.", current_language()) for number in range(1, count + 1)]


def awards(snapshot: Snapshot) -> list[Phrase]:
    said = []
    for award in snapshot.awards:
        with in_language(snapshot.lineup.language(award.player)):
            said.append(phrase(award.text(snapshot.lineup.spoken_name(award.player))))
    return said


def reminder(snapshot: Snapshot, times: int) -> list[Phrase]:
    """For whoever the table waits for, with what they have to do unless that is to roll."""
    snapshot = Aloud(**vars(snapshot))
    due = _who_is_not_rolling(snapshot)
    player = due or snapshot.state.turn
    if not (player and snapshot.offers and times < len(_WAITING)):
        return []
    if snapshot.cue:
        return [phrase(snapshot.cue.ask)]
    call = [] if snapshot.is_computer(player) else [_to(snapshot, player, _WAITING[times])]
    with in_language(snapshot.lineup.language(player)):
        return call + [phrase(line.text) for line in _prompt(snapshot) if due]


def how_to_press(offer: Offer, snapshot: Snapshot) -> list[Phrase]:
    """A tap comes with a name: whoever held the Cup may have meant a turn that is over."""
    snapshot = Aloud(**vars(snapshot))
    with in_language(snapshot.lineup.language(offer.player)):
        if offer.gesture is Gesture.TAP:
            name = f"{snapshot.name(offer.player)}! " if offer.player else ""
            return [phrase(name + _("Just a short press."))]
        asked = snapshot.objection if offer.gesture else offer
        line = asked and snapshot.state.setup.game.wording.prompt(asked, snapshot)
        texts = [_("Hold it longer!")] * bool(offer.gesture) + ([line.text] if line else [])
        return list(map(phrase, texts))


def phrase(text: str) -> Phrase:
    return Phrase(text, current_language())


def _actor(snapshot: Snapshot) -> str | None:
    return next(filter(None, map(captions.subject, snapshot.news)), None)


def _for_the_others(snapshot: Snapshot) -> Iterator[Phrase]:
    """What concerns other players too is told again, in each language that one of them needs."""
    ours, state = current_language(), snapshot.state
    for event in snapshot.news:
        others = state.players if isinstance(event, e.LastRound | e.Won) else [event.loser]
        hearers = captions.subject(event), *filter(None, others)
        _told, *languages = dict.fromkeys(snapshot.lineup.language(one) or ours for one in hearers)
        for language in languages:
            with in_language(language):
                lines = state.setup.game.wording.explain(event, snapshot)
            yield from (Phrase(line.text, language) for line in lines)


def _where_we_are(snapshot: Snapshot, asked: str | None, prompt: list[Phrase]) -> list[Phrase]:
    """At the start, and after an undo or a break."""
    with in_language(snapshot.lineup.language(snapshot.up)):
        said = [phrase(_("That is undone."))] if snapshot.cause == "undo" else []
    if snapshot.state.rounds_left == 1:
        said.append(phrase(_("This is the last round.")))
    if instructions := captions.instructions(snapshot):
        return [*said, phrase(instructions.text)]
    if due := _who_is_not_rolling(snapshot):
        return [*said, _to(snapshot, due, _YOUR_TURN), *prompt]
    roller = _next_to_roll(snapshot)
    if prompt and asked and asked != roller:
        said.append(_by_name(snapshot, asked))
    return [*said, *prompt, *([_to(snapshot, roller, _YOUR_TURN)] if roller else [])]


def _headline(
    snapshot: Snapshot, one_of: Callable[[tuple[str, ...]], str], *, nameless: bool
) -> Iterator[Phrase]:
    wording = snapshot.state.setup.game.wording
    for event in snapshot.news:
        if isinstance(event, e.Rolled):
            face = wording.throw_name(event.on_table, snapshot.state.setup.die)
            if nameless and not snapshot.is_computer(event.player):
                # A digit is said bare, where the face's name may have an article: "eine Sechs".
                bare = event.on_table if event.on_table.isdigit() else face
                # A language may put words round one die's face. Several dice take long enough.
                yield _rolled("{face}!" if " " in event.on_table else _("{face}!"), "", bare)
            else:
                yield _rolled(one_of(_ROLLED), snapshot.name(event.player), face)
    for event in snapshot.news:
        if player := wording.addressee(event, snapshot):
            yield _by_name(snapshot, player)


def _rolled(text: str, name: str, face: str) -> Phrase:
    capital = face[:1].upper() + face[1:]
    return phrase(text.format(name=name, face=capital if text.startswith("{face}") else face))


def _prompt(snapshot: Snapshot) -> list[Line]:
    if snapshot.state.opening and not snapshot.last_roll:
        return [Line("", _("The highest roll begins."))]
    return [line] if (line := captions.prompt(snapshot)) else []


def _next_to_roll(snapshot: Snapshot) -> str | None:
    """A computer needs no telling: it is offered nothing."""
    return snapshot.state.turn if snapshot.offer("roll") and not snapshot.awaited else None


def _by_name(snapshot: Snapshot, player: str) -> Phrase:
    with in_language(snapshot.lineup.language(player)):
        return phrase(f"{snapshot.name(player)}!")


def _to(snapshot: Snapshot, player: str, text: str) -> Phrase:
    with in_language(snapshot.lineup.language(player)):
        return phrase(_(text).format(name=snapshot.name(player)))


def _who_is_not_rolling(snapshot: Snapshot) -> str | None:
    """Whom the table waits for, if it waits for anything but a roll."""
    if awaited := snapshot.awaited:
        return awaited.player
    if snapshot.offer("roll"):
        return None
    return next((offer.player for offer in snapshot.offers), snapshot.state.turn)


def _topic(text: str, snapshot: Snapshot) -> str:
    for player in snapshot.state.players:
        text = text.replace(snapshot.name(player), "")
    return re.sub(r"\d+", "", text)
