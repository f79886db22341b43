"""A labelled choice that shows its value: on, off, or a number that a tap moves on."""

from appliance.base.loop import Work
from ui.art.pictures.icons import icon
from ui.art.svg.palette import WHITE
from ui.touch import theme
from ui.touch.page import Page
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc


def draw_switch(page: Page, box: Box, tag: str, label: str, value: bool | str, turn: Work) -> None:
    button = page.button(box, tag, turn, look=theme.PAPER, says=label)
    words, sign = button.face.inset(4, 0).cut_left(-68, 8)
    button.text(label, words, 21, theme.PAPER.ink, "left")
    if isinstance(value, str):
        button.plate(theme.PLAIN.fill, sign.inset(0, 3))
        button.text(value, sign.inset(4), 26)
        return
    slot = Box.around(sign.centre, sign.width, 34)
    knob = slot.columns(2, 0)[value].inset(3)
    button.plate(theme.GO.fill if value else theme.SOFT, slot)
    button.picture(disc(WHITE), knob)
    if value:
        button.picture(icon("check", theme.PAPER.ink), knob.inset(6))
