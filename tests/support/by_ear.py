"""A family that has only the Cup, and goes by what is said."""

from appliance.remote import Remote
from ui.spoken.dialogue import ANSWER_SECONDS
from ui.spoken.menus import Menus


class Family:
    def __init__(self, rig):
        self.rig = rig
        Menus(Remote(rig.station, rig.station.loop)).start(None)
        rig.settle()

    @property
    def heard(self):
        return self.rig.said[-1]

    def tap(self):
        self.rig.press_pin(0.1)

    def hold(self):
        self.rig.press_pin(0.8)

    def open_menu(self):
        self.rig.press_pin(3.2)
        assert "menu" in self.heard

    def pick(self, *wishes):
        for wish in wishes:
            for _ in range(20):
                if wish in self.heard:
                    break
                self.tap()
            assert wish in self.heard
            self.hold()

    def join(self, *names):
        for _ in range(4):
            if any(self.heard.endswith(f"{name}?") for name in names):
                self.tap()
            else:
                self.rig.advance(ANSWER_SECONDS)
