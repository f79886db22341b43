"""The play pages, and the menus of a game in progress."""

from dataclasses import replace

from appliance.notices import Trouble
from tests.support.rig import lineup
from tests.support.tables import ROUND, SIX, family, rolls

FOUR = "yellow red black green"
CARS = "mcqueen storm cruz swervez"
CARDS = (
    *("card mcqueen fuel up", "card mcqueen plugs used", "card mcqueen tools up"),
    *("card storm tyres up", "card cruz tyres up", "card cruz fuel used"),
)


def stops(glass):
    yield from _ludo(glass)
    yield from _race(glass)
    yield from _referee(glass)
    yield from _six_round_a_flat_screen(glass)
    yield from _own_die(glass)
    yield from _trouble(glass)


def _roll(glass, *outcomes):
    glass.load_the_dice(*outcomes)
    glass.tap("die")
    glass.advance(3)


def _ludo(glass):
    glass.begin("ludo", "yellow red green", names={"red": "Zoë"})
    glass.advance(1)
    yield "roll-off"
    for face in "6236":
        _roll(glass, f"roll {face}")
    yield "ludo-six"
    _roll(glass, "roll 4")
    yield "ludo"
    glass.touch("footprints 4")
    glass.advance(1)
    yield "ludo-counting"
    glass.seat(family("ludo", FOUR), *rolls("62116")[:2], *rolls("1116"))
    glass.touch("die 0")
    glass.advance(1.6)
    yield "ludo-either"
    glass.finger_up(glass.finger_down("die"))
    glass.advance(0.2)
    yield "ludo-tumbling"
    glass.advance(2)
    game = family("ludo", "yellow red green")
    glass.seat(replace(game, setup=replace(game.setup, helped={"red": 2})))
    yield "head-start"
    for _ in range(110):
        glass.tap("die")
        glass.advance(1)
    glass.hold("menu")
    yield "menu"
    glass.tap("turn")
    yield "turn"
    glass.tap("back", "clock")
    yield "last-round"
    glass.tap("back", "pause")
    yield "break"
    glass.tap("back", "pencil")
    yield "rules-in-mid-game"
    glass.tap("back", "players")
    yield "seats"
    glass.tap("join black", "guest")
    yield "seats-join"
    glass.tap("yellow", "back", "chart")
    yield "dice"
    glass.tap("back", "close")
    yield "confirm"
    glass.tap("back", "back")
    glass.hold("trophy")
    glass.advance(1)
    yield "winner"
    glass.tap("red")
    glass.advance(2.2)
    yield "celebration"
    glass.seat(family("ludo", FOUR), "out black", "last round")
    yield "last-round-called"
    glass.seat(family("ludo", FOUR), "last round", *rolls("1234"))
    yield "last-round-over"
    glass.seat(lineup("junior", FOUR), "roll red")
    yield "junior-colour"
    _roll(glass, "roll blue")
    yield "junior"


def _race(glass):
    race, lap = family("piston", CARS), ("roll 3", "land cone", "pit go", "flip fuel", "spin 13")
    for count, name in enumerate(("", "-cone", "-flip", "-lap", "-spun"), 1):
        glass.seat(race, *CARDS, *lap[:count])
        yield f"piston{name}"
    glass.seat(race, *CARDS, "roll 6")
    yield "piston-six"
    glass.tap("take tyres cruz")
    yield "piston-from-whom"
    glass.tap("take tyres storm")
    yield "piston-taken"
    glass.hold("menu")
    glass.tap("lap")
    yield "cards"
    glass.seat(lineup("piston", "storm cruz"), "laps cruz 4")
    glass.screen.remote.correct("laps cruz 5")
    glass.advance(8)
    yield "celebration-piston"
    glass.seat(lineup("piston", mode="podium"), "pit stall")
    yield "podium"


def _referee(glass):
    pawns = ("pawns yellow 0 7 18 44", "pawns red 0 0 3 25", "pawns black 0 9 43 44")
    game = lineup("ludo", FOUR, "referee", "yellow", bots={"green": "gentle"})
    glass.seat(game, *pawns, "pawns green 0 0 0 12", "roll 6")
    yield "referee-ludo"
    glass.tap("hint")
    yield "referee-hint"
    glass.tap(glass.page.board.point("yellow", 7))
    glass.advance(3)
    yield "referee-capture"
    glass.hold("menu")
    yield "menu-referee"
    glass.tap("hand", glass.screen.page.box.centre)
    yield "fix-pawns"
    game = lineup("junior", FOUR, "referee")
    glass.seat(game, "pawns yellow 0 3 9", "pawns red 0 2 23", "pawns black 0 0 7", "roll blue")
    yield "referee-junior"
    glass.seat(game, "pawns yellow 17 22 23", "roll blue")
    yield "referee-junior-squares"
    glass.seat(game, "roll red")
    yield "referee-stuck"
    cards = ("card mcqueen fuel up", "card storm tyres up", "card cruz tyres up", "laps cruz 2")
    cars = (*cards, "card swervez tools up", "car storm 5", "car cruz 11")
    game = lineup("piston", CARS, "referee")
    glass.seat(game, *cars, "roll 6")
    yield "referee-take"
    glass.seat(game, *cars, "roll 2")
    yield "referee-pit"
    glass.seat(game, *cars, "roll 2", "pit go", "flip fuel")
    yield "referee-piston"
    glass.seat(game, *cars, "roll 2", "pit go", "flip fuel", "spin 11")
    yield "referee-spun"
    glass.hold("menu")
    glass.tap("hand", glass.page.box.centre)
    yield "fix-cars"
    glass.tap("back")


def _six_round_a_flat_screen(glass):
    six = family("ludo", SIX)
    glass.seat(replace(six, setup=replace(six.setup, first=None)), *rolls("3525"))
    yield "roll-off-six"
    glass.seat(six, *rolls("6162636412346"))
    yield "six"
    glass.seat(family("ludo", SIX, edges="bottom bottom left top top right"), *rolls("616266"))
    yield "flat-six"
    glass.hold("menu")
    glass.tap("turn")
    yield "turn-six"
    glass.tap("back", "settings", "table")
    yield "screen-and-die"
    glass.tap("red")
    yield "edge"
    glass.tap("back", "back", "back", "players")
    yield "seats-six"
    glass.tap("seat red")
    yield "who"
    glass.seat(family("junior", FOUR, edges=ROUND), "roll yellow", "roll red", "roll blue")
    yield "flat-junior"
    glass.seat(family("ludo", FOUR, edges=ROUND), *rolls("6162"))
    yield "flat-extra-roll"
    lap = ("land cone", "pit go", "flip fuel")
    for name, more in (("", ()), ("-lap", lap), ("-spun", (*lap, "spin 7"))):
        glass.seat(family("piston", CARS, edges=ROUND), *CARDS, "roll 2", *more)
        yield f"flat-piston{name}"
    glass.seat(family("piston", CARS, "referee", edges=ROUND), "roll 1", "roll 6")
    yield "flat-referee-piston"
    glass.seat(family("ludo", FOUR, "referee", edges=ROUND), "pawns red 0 0 3 25", *rolls("16"))
    yield "flat-referee"
    glass.hold("menu")
    glass.tap("again", "turn board")
    yield "turn-board"
    glass.tap("back")
    glass.hold("menu")
    glass.tap("players", "leave red")
    yield "leave"
    glass.tap("computer", "seat red")
    yield "who-referee"


def _own_die(glass):
    for edges, way in (("", "standing"), (ROUND, "flat")):
        glass.seat(family("ludo", FOUR, edges=edges, own_die=True), *rolls("6162"))
        yield f"own-die-{way}"
        glass.seat(family("piston", CARS, edges=edges, own_die=True), "roll 1", "land fuel")
        yield f"own-die-piston-{way}"
        glass.seat(family("junior", FOUR, "referee", edges=edges, own_die=True), "roll red")
        yield f"own-die-referee-{way}"


def _trouble(glass):
    glass.station.report(Trouble.NOT_SAVING, True)
    glass.settle()
    yield "notice"
    glass.advance(30)
    yield "not-saving"
    glass.screen.go_home()
    glass.station.report(Trouble.NOT_SAVING, False)
    glass.advance(1)
    yield "home"
