"""Making dice, and playing with them."""

from dataclasses import replace

from appliance.match.lineup import EDGES
from tests.support.rig import lineup


def stops(glass):
    glass.tap("dice")
    yield "setup-dice"
    glass.tap("our dice")
    yield "dice-maker"
    for choices in (("dice 2", "doubles"), ("dice 5", "1-3", "six")):
        glass.tap(*choices, "done", "our dice")
    glass.tap("dice 1", "colours", "face orange", "face purple")
    yield "dice-maker-colours"
    glass.tap("face basket", "face raven", "done", "our dice", "orchard", "done", "our dice")
    yield "dice-maker-kept"
    glass.tap(*(f"face {face}" for face in ("apple", "pear", "plum", "cherries", "basket")))
    yield "dice-maker-one-face"
    glass.tap("back", "red", "blue", "go")
    glass.screen.go_home()
    glass.advance(1)
    yield "home-with-dice"
    yield from _playing(glass)


def _roll(glass, throw):
    glass.load_the_dice(f"roll {throw}")
    glass.tap("die")
    glass.advance(2)


def _playing(glass):
    glass.begin("dice", "red blue green", dice=2, again="doubles")
    yield "dice-start"
    _roll(glass, "3 5")
    yield "dice-two"
    glass.tap("miss")
    glass.advance(2)
    yield "dice-will-miss"
    _roll(glass, "1 2")
    _roll(glass, "6 5")
    yield "dice-missed"
    glass.hold("menu")
    yield "dice-menu"
    glass.seat(lineup("dice", "red blue green white orange purple", dice=5), "roll 6 2 3 4 5")
    yield "dice-five"
    six = lineup("dice", "red blue green white orange purple", dice=3, faces="colours")
    edges = dict(zip(six.setup.players, EDGES * 2, strict=False))
    glass.seat(replace(six, edges=edges, own_die=True), "roll red blue red")
    yield "dice-flat"
    glass.begin("dice", "yellow purple", faces="red blue basket raven")
    _roll(glass, "blue")
    _roll(glass, "raven")
    yield "dice-raven"
    glass.hold("trophy")
    glass.advance(1)
    yield "dice-winner"
    glass.tap("win everyone")
    glass.advance(4)
    yield "dice-everyone-wins"
    glass.seat(lineup("dice", "red blue", dice=2, faces="orchard"), *["roll apple raven"] * 5)
    glass.hold("menu")
    glass.tap("chart")
    yield "dice-fairness"
