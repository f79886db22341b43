"""Set-up: the house rules, in plain words."""

from functools import partial

from appliance.base.i18n import N_, _
from appliance.games.engine.house_rules import HouseRule
from appliance.match.draft import Draft
from ui.touch import theme
from ui.touch.page import BODY, Navigator
from ui.touch.pages.menu import draw_switch
from ui.touch.pages.paged import PagedPage
from ui.touch.widgets.box import Box

_PRESETS = {
    "book": ("book", N_("By the book")),
    "box": ("check", N_("As in our box")),
    "household": ("home", N_("As many play")),
    "quick": ("rabbit", N_("Quick")),
    "gentle": ("heart", N_("Gentle")),
}


class HouseRulesPage(PagedPage):
    """The presets, over a switch for each rule that the mode can honour."""

    def __init__(self, navigator: Navigator, draft: Draft) -> None:
        super().__init__(navigator)
        self._draft = draft

    def draw(self) -> None:
        draft = self._draft
        self.heading(_("House rules"), right=5)
        self.text(draft.duration(), Box(440, 8, 208, 64), 22, theme.SOFT)
        presets, rules = BODY.cut_top(72, 14)
        boxes = presets.columns(len(draft.presets), 8, 256)
        for preset, box in zip(draft.presets, boxes, strict=True):
            sign, name = _PRESETS[preset]
            look = theme.CHOSEN if preset == draft.preset else theme.PLAIN
            picture = sign if box.width > 180 else None
            self.button(box, preset, partial(self._use_preset, preset), _(name), picture, look)
        count = len(draft.house_rules)
        boxes = rules.grid(2, 4) if count > 4 else rules.inset(140, 0).rows(4)
        shown = self.leaf_of(draft.house_rules, len(boxes))
        for rule, box in zip(shown, boxes, strict=False):
            value, turn = rule.shown(draft.value(rule)), partial(self._cycle, rule)
            draw_switch(self, box, rule.name, _(rule.label), value, turn)
        if count < len(draft.game.house_rules) and len(shown) < len(boxes) and draft.seated:
            self.text(_("The referee knows more house rules."), boxes[len(shown)], 22, theme.SOFT)

    def _use_preset(self, preset: str) -> None:
        self._draft.rules = dict(self._draft.presets[preset])
        self.redraw()

    def _cycle(self, rule: HouseRule) -> None:
        self._draft.rules[rule.name] = rule.after(self._draft.value(rule))[0]
        self.redraw()
