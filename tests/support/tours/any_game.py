"""Making dice, and playing with them."""

from dataclasses import replace

from appliance.match.lineup import EDGES
from tests.support.rig import lineup


def stops(glass):
    glass.tap("dice")
    yield "setup-dice"
    glass.tap("our dice")
    yield "dice-sets"
    glass.tap("set 3", "our dice", "set 7", "our dice", "set 0", "our dice", "make")
    yield "dice-maker"
    glass.tap("more dice", "more dice", "1-12", "die 0", "0-9", "die 2", "own faces")
    yield "dice-faces"
    glass.tap("face red", "face raven", "done", "again", "throws", "target")
    yield "dice-maker-unlike"
    glass.tap("done", "our dice")
    yield "dice-sets-kept"
    glass.tap("back", "red", "blue", "go")
    glass.screen.go_home()
    glass.advance(1)
    yield "home-with-dice"
    yield from _playing(glass)
    yield from _keeping_and_points(glass)


def _keeping_and_points(glass):
    eight = "red blue green white orange purple yellow black"
    game = lineup("dice", eight, faces="1-8 / 0-9 / 1-12 / 1-20 / colours / 0 7 9 blank")
    glass.seat(game, "roll 7 6 12 19 red 9")
    yield "dice-unlike"
    game = lineup("dice", "red blue green", dice=8, throws=3, target=100)
    glass.seat(game, "add blue 40", "roll 1 2 3 4 5 6 6 2")
    glass.touch("die 5")
    glass.touch("die 6")
    yield "dice-keeping"
    glass.tap("stop")
    glass.advance(1)
    yield "dice-to-add"
    glass.tap("add")
    yield "dice-added"
    glass.hold("menu")
    glass.tap("plus", "digit 2", "digit 5")
    yield "dice-points"
    glass.tap("back", "medal", "several", "red", "green")
    yield "dice-sharing"
    glass.tap("done")
    glass.advance(8)
    yield "dice-shared-win"
    glass.seat(lineup("dice", eight, faces="orchard"), "roll raven")
    glass.screen.remote.correct("win nobody")
    glass.advance(8)
    yield "dice-all-lost"


def _roll(glass, throw):
    glass.load_the_dice(f"roll {throw}")
    glass.tap("die")
    glass.advance(2)


def _playing(glass):
    glass.begin("dice", "red blue green", dice=2, again="doubles")
    yield "dice-start"
    _roll(glass, "3 5")
    yield "dice-two"
    glass.hold("miss")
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
