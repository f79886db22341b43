"""The celebration, the scoreboard, sticker books and past games."""

from dataclasses import replace

from appliance.match.match import Match
from appliance.people import Person
from tests.support.family import roll
from tests.support.rig import lineup

FAMILY = [
    Person("zoe", "fox", "Zoë"),
    Person("tom", "frog", "Tom"),
    Person("oma", "owl", "Oma Wilhelmina"),
    Person("little", "rabbit"),
]


def finish(glass, seats, ending, game="ludo", rolls=40, people=FAMILY):
    players = seats.split()
    game = lineup(game, seats, first=players[0])
    game = replace(game, people=dict(zip(players, people, strict=False)))
    match = roll(Match(game, f"{seats} {ending} {rolls}".encode()), rolls)
    glass.seat(game, *match.record().actions, ending)


def stops(glass):
    for rolls in range(30, 35):
        finish(glass, "red green", "win red", rolls=rolls)
    yield "awards-two"
    finish(glass, "storm cruz mcqueen", "win cruz", "piston")
    yield "awards-three"
    finish(glass, "yellow red black green", "win black", "junior")
    yield "awards-four"
    glass.tap("scores")
    yield "scores-four"
    glass.tap("back")
    finish(glass, "yellow red black green blue white", "win blue")
    yield "awards-six"
    glass.tap("award yellow")
    yield "sticker-book"
    glass.tap("back", "scores")
    yield "scores"
    glass.tap("ever")
    yield "scores-all-time"
    glass.tap("book player:blue")
    yield "sticker-book-of-guests"
    glass.hold("whose")
    yield "whose-games"
    glass.tap("person Tom")
    yield "whose-games-question"
    glass.tap("back", "back", "back", "games")
    yield "past-games"
    glass.tap("game 0")
    yield "past-game"
    glass.tap("dice")
    yield "dice-of-six"
    finish(glass, "orange purple", "win purple", people=[])
    glass.tap("scores")
    yield "scores-eight"
