"""Five Dice, standing and flat."""

from tests.support.tables import ROUND, family

PLAYED = ("roll 6 6 6 2 1", "score sixes", "roll 1 2 3 4 5", "score large-straight")


def stops(glass):
    glass.tap("five", "red")
    yield "five-setup"
    glass.hold("house rules")
    yield "five-house-rules"
    glass.seat(family("five", "red green", "referee"))
    yield "five-start"
    glass.seat(family("five", "red green", "referee"), *PLAYED, "roll 3 5 3 3 2")
    glass.tap("hint")
    yield "five-hint"
    glass.tap("die")
    glass.advance(2)
    glass.tap("score threes")
    yield "five-sure"
    glass.advance(2)
    glass.tap("score threes")
    yield "five-scored"
    glass.tap(glass.page.seats.places["green"].centre)
    yield "five-other-card"
    six = "red green yellow blue black white"
    glass.seat(family("five", six, "referee", boxes="numbers"), "roll 4 4 1 2 4")
    yield "five-numbers"
    glass.seat(family("five", "red green blue", "referee", edges=ROUND), *PLAYED[:3])
    yield "five-flat"
    glass.seat(family("five", "red green", "referee", own_die=True), PLAYED[0], "keep 6 6 6")
    yield "five-own-dice"
