"""What is worth an award. A game declares its own feats, and has these as well."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.events import Corrected, Event, Rolled, Travelled

_MOVE_NOTHING = ("turn", "out", "back", "rule", "last", "play")

Score = Callable[[Sequence[Event]], Counter[str]]


class Feat(NamedTuple):
    picture: str
    """Its sticker. Stored games know the feat by this name, so it never changes."""
    text: Callable[[int], str]
    """For that count, with `{name}` and `{count}` still to be filled in. It claims no record."""
    score: Score
    """By player, over a whole game."""
    title: str = ""
    """In the sticker book."""
    rank: float = 1.0
    """How special it is to have the highest score."""


def counted(doer: Callable[[Event], str | None]) -> Score:
    """`doer` says whom an event counts for, if anyone."""
    return lambda events: Counter(filter(None, map(doer, events)))


def rolls_of(face: str) -> Score:
    def score(events: Sequence[Event]) -> Counter[str]:
        return Counter(r.player for r in _rolls(events) for f in r.faces if f == face)

    return score


def comeback(gain: Callable[[Event], tuple[str, int] | None], least: int) -> Score:
    """The largest gap to the leader that a player went on to close.

    `gain` says whose progress an event changes, and by how much.
    """

    def score(events: Sequence[Event]) -> Counter[str]:
        progress = Counter({roll.player: 0 for roll in _rolls(events)})
        behind: Counter[str] = Counter()
        closed: Counter[str] = Counter()
        for player, step in filter(None, map(gain, _until_corrected(events))):
            progress[player] += step
            lead = max(progress.values())
            for each, own in progress.items():
                behind[each] = max(behind[each], lead - own)
                if own == lead:
                    closed[each] = behind[each]
        return _at_least(least, closed)

    return score


def _until_corrected(events: Sequence[Event]) -> Iterator[Event]:
    """After a correction, the events no longer tell where everyone stands."""
    for event in events:
        if isinstance(event, Corrected) and not event.action.startswith(_MOVE_NOTHING):
            return
        yield event


def _rolls(events: Iterable[Event]) -> list[Rolled]:
    return [event for event in events if isinstance(event, Rolled)]


def _at_least(least: int, scores: Counter[str]) -> Counter[str]:
    return Counter({player: score for player, score in scores.items() if score >= least})


def _runs(events: Sequence[Event]) -> Counter[str]:
    last: dict[str, tuple[str, int]] = {}
    longest: Counter[str] = Counter()
    for roll in _rolls(events):
        face, run = last.get(roll.player, ("", 0))
        last[roll.player] = roll.face, run + 1 if face == roll.face else 1
        longest[roll.player] = max(longest[roll.player], last[roll.player][1])
    return _at_least(2, longest)


def _squares(events: Sequence[Event]) -> Counter[str]:
    squares: Counter[str] = Counter()
    for event in events:
        if isinstance(event, Travelled):
            squares[event.player] += event.hops
    return _at_least(2, squares)


def _roller(which: slice) -> Score:
    return lambda events: Counter([r.player for r in _rolls(events) if not r.opening][which])


SIXES = Feat(
    "die 6",
    lambda count: ngettext("{name} rolled one six.", "{name} rolled {count} sixes.", count),
    rolls_of("6"),
    N_("Lucky sixes"),
)

IN_EVERY_GAME = (
    Feat(
        "award twins",
        lambda count: (
            _("{name} got the same roll twice in a row.")
            if count == 2
            else _("{name} got the same roll {count} times in a row.")
        ),
        _runs,
        N_("The same again"),
    ),
    Feat(
        "award boot",
        lambda _count: _("{name} travelled {count} squares."),
        _squares,
        N_("Great traveller"),
    ),
    Feat(
        "award clover",
        lambda count: ngettext(
            "{name} earned an extra roll.", "{name} earned {count} extra rolls.", count
        ),
        counted(lambda e: e.player if isinstance(e, Rolled) and e.again else None),
        N_("Extra rolls"),
        rank=0.8,
    ),
    Feat(
        "start_flag",
        lambda _count: _("{name} got the game going."),
        _roller(slice(1)),
        N_("First away"),
        rank=0.4,
    ),
    Feat(
        "award moon",
        lambda _count: _("{name} had the very last roll."),
        _roller(slice(-1, None)),
        N_("The last roll"),
        rank=0.4,
    ),
)

GOOD_SPORT = Feat(
    "award heart",
    lambda _count: _("{name} is great to play with."),
    lambda _events: Counter(),
    N_("Good sport"),
)
"""For whoever has no other award."""
NO_LONGER_GIVEN = {
    "award ladybird": N_("Lots of dots"),
    "award balloons": N_("A bit of everything"),
    "award drum": N_("Busy roller"),
    "award snail": N_("Great patience"),
    "smoke": N_("Never gave up"),
}
"""The titles of stickers that a book may hold from release 1.1."""
