"""The pages for parents."""

from appliance.people import animal_name
from appliance.storage.sticks import Stick


def stops(glass):
    glass.hold("settings")
    yield "settings"
    glass.parent = False
    glass.tap("limits")
    yield "parents"
    glass.answer_the_sums()
    glass.parent = True
    glass.tap("lower", "lower", "idle 30")
    yield "limits"
    glass.tap("back", "people", "new", "fox", "back", "new", "owl", "name", "key o", "key m")
    glass.tap("key a", "done", "de")
    yield "person"
    glass.tap("merge", "person " + animal_name("fox"))
    yield "merge"
    glass.tap("back", "back", "back")
    yield "people"
    glass.tap("back", "language")
    yield "language"
    glass.tap("back", "service")
    yield "service"
    glass.tap("calibrate")
    yield "calibrate"
    glass.screen.go_home()
    glass.advance(1)
    glass.station.publish(Stick("new", offer=True))
    glass.advance(1)
    yield "stick"
