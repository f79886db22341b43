"""Nothing has to be read."""

import pytest

from tests.support.listener import Listener
from tests.support.rig import lineup
from ui.touch.page import BODY, Page
from ui.touch.pages.rulebook import RulesPage
from ui.touch.widgets.buttons import Button


class Asking(Page):
    def draw(self):
        self.heading("Which one?")
        left, right = BODY.columns(2)
        self.button(left, "on", lambda: self.navigator.open(Asking(self.navigator)), "Onward")
        self.button(right, "star", lambda: None, picture="plus", says="A star")


def test_a_choice_says_its_name_and_then_the_next_page_asks(glass):
    listener = Listener(glass)
    glass.screen.open(Asking(glass.screen))
    glass.settle()
    assert listener.speaking == "Which one?"
    glass.tap("star")
    assert listener.speaking == "A star"
    glass.tap("on")
    assert listener.speaking == "Onward"
    listener.finish()
    assert listener.speaking == "Which one?"


def test_the_rules_read_themselves_until_the_page_is_left(glass):
    listener = Listener(glass)
    glass.screen.open(RulesPage(glass.screen, lineup("ludo", "red green").setup))
    glass.settle()
    while listener.speaking:
        listener.finish()
    _title, _leaf, *shown, _show_me = glass.text().split(" | ")
    assert len(listener.lines) == 3
    assert all(any(text in line for line in listener.lines) for text in shown)
    glass.tap("passage 2")
    assert listener.speaking == listener.lines[1]
    glass.tap("more")
    reading = listener.speaking
    assert reading not in listener.lines[:3]
    glass.tap("back")
    assert listener.speaking != reading


UNNAMED = {"back", "go", "done", "power", "show me"}
"""What they lead to speaks at once."""


@pytest.mark.parametrize(
    ("taps", "page"),
    [
        ([], "HomePage"),
        (["ludo"], "PlayersPage"),
        (["piston", "cruz"], "PlayersPage"),
        (["ludo", "red", "red"], "SeatPage"),
        (["ludo", "faces"], "TilesPage"),
        (["ludo", "referee"], "BoxesPage"),
        (["ludo", "red", "green", "go", "menu"], "GameMenuPage"),
        (["ludo", "red", "green", "go", "menu", "turn"], "MenuPage"),
        (["ludo", "red", "green", "go", "menu", "medal"], "MenuPage"),
        (["power"], "ConfirmPage"),
    ],
)
def test_on_the_childs_way_each_page_asks_and_each_choice_has_a_name(glass, taps, page):
    listener = Listener(glass)
    glass.screen.go_home()
    glass.settle()
    for tag in taps:
        before = len(listener.lines)
        (glass.hold if tag == "menu" else glass.tap)(tag)
        while listener.speaking:
            listener.finish()
        assert len(listener.lines) > before, tag
    assert glass.page_name == page
    assert (glass.page.question() or "Who plays?") in " ".join(listener.lines[-3:])
    unnamed = {
        button.tag for button in glass.targets() if type(button) is Button and not button.says
    }
    assert unnamed <= UNNAMED
