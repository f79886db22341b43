"""The first page and set-up."""

from appliance.people import Person

FAMILY = (("fox", "Tom"), ("owl", "Tom"), ("bear", "Oma Wilhelmina"), ("cat", "李明"))


def stops(glass):
    yield "home-first"
    yield from _first_evening(glass)
    yield from _the_race(glass)
    yield from _a_known_family(glass)


def _first_evening(glass):
    glass.tap("ludo")
    yield "setup-empty"
    glass.tap("red", "rabbit", "blue", "frog", "purple", "white", "black", "green")
    yield "setup-six"
    glass.tap("blue")
    yield "seat-companion"
    glass.tap("done")
    glass.tap("box")
    yield "boxes"
    glass.tap("six", "fewer pawns", "referee")
    yield "setup-six-board"
    glass.hold("house rules")
    yield "house-rules-1"
    glass.tap("more")
    yield "house-rules-2"
    glass.tap("back", "red")
    yield "seat"
    glass.tap("name", "key z", "key o", "key ë")
    yield "keyboard"
    glass.tap("done", "faces")
    yield "faces"
    glass.tap("back", "done", "companion")
    glass.hold("house rules")
    yield "house-rules-companion"
    glass.tap("back")
    yield from _rules(glass, "ludo")


def _the_race(glass):
    glass.tap("back", "junior")
    yield from _rules(glass, "junior")
    glass.tap("back", "piston", "podium")
    yield "setup-podium"
    glass.tap("referee")
    yield "boxes-piston"
    glass.tap("classic", "cruz", "pig", "storm", "robot")
    yield "setup-piston"
    glass.hold("house rules")
    yield "house-rules-piston"
    glass.tap("back")
    yield from _rules(glass, "piston")
    glass.tap("back")


def _a_known_family(glass):
    for face, name in FAMILY:
        glass.station.store.save_person(Person.new(face, name))
    glass.tap("junior")
    glass.tap(*[target.tag for target in glass.targets() if target.tag.startswith("person")][1:])
    glass.hold("table")
    yield "table"
    glass.tap("flat", "back", "edges", "left")
    glass.advance(1)
    yield "edges"
    glass.tap("back")
    yield "setup-family"
    glass.tap("go")
    glass.advance(3)
    glass.station.change_settings(muted=True)
    glass.screen.go_home()
    glass.advance(1)
    yield "home-family"
    glass.press_cup()
    yield "home-by-cup"
    glass.tap("again")
    yield "again"
    glass.tap("back", "scores")
    yield "scores-before-any-win"


def _rules(glass, game):
    glass.tap("rules")
    yield f"rules-{game}-1"
    glass.tap("more")
    yield f"rules-{game}-2"
    glass.tap("back")
