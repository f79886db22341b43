"""The row of set-up that chooses the mode, the box and the house rules, and those rules' page."""

from functools import partial

from appliance.base.i18n import N_, _
from appliance.base.loop import Work
from appliance.games.engine.house_rules import HouseRule, Rules
from appliance.match.draft import Draft
from ui.art.boards import preview
from ui.art.pictures import named
from ui.art.pictures.throws import emblem
from ui.art.players import people
from ui.art.svg.palette import GOLD, INK
from ui.family import family_of
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page
from ui.touch.pages.menu import draw_switch
from ui.touch.pages.new_game.boxes import BoxesPage
from ui.touch.pages.paged import PagedPage, Tile
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc

_QUIET = theme.Look(theme.WELL, theme.SOFT)
_TEXT_SIZE = 17


class OptionRow:
    """The row of tiles under the players."""

    def __init__(self, page: Page, draft: Draft) -> None:
        self._page, self._navigator, self._draft = page, page.navigator, draft
        game = draft.game
        self._tiles = [self._mode_tile(mode) for mode in game.modes if len(game.modes) > 1]
        self._tiles += [self._box_tile()] if game.boards and family_of(game.id).board else []
        self.width = min(max(196, 145 * (len(self._tiles) + 1)), 626)

    def draw(self, row: Box) -> None:
        *boxes, last = row.columns(len(self._tiles) + 1, 6)
        for tile, box in zip(self._tiles, boxes, strict=True):
            tile.draw(self._page, box, _TEXT_SIZE)
        editor = family_of(self._draft.game.id).touch().rules_editor
        if editor:
            self._draw_dice(last, self._page.opener(editor, self._draft.rules, self._use_rules))
        else:
            self._draw_house_rules(last)

    def _mode_tile(self, mode: str) -> Tile:
        look = theme.CHOSEN if mode == self._draft.mode else _QUIET
        label, choose = _(self._draft.game.modes[mode].title), partial(self._choose_mode, mode)
        return Tile(
            mode, named.picture(self._draft.game.modes[mode].picture), label, choose, look=look
        )

    def _box_tile(self) -> Tile:
        draft = self._draft
        known = draft.box_id or draft.robots
        picture = preview(draft.board) if draft.board and known else people.any_box()
        choose = self._page.opener(BoxesPage, draft) if draft.seated else None
        return Tile("box", picture, _("Our box"), choose, look=_QUIET)

    def _draw_house_rules(self, box: Box) -> None:
        draft = self._draft
        edit = self._page.opener(HouseRulesPage, draft) if draft.house_rules else None
        tile = Tile("house rules", "pencil", _("House rules"), edit, look=_QUIET)
        button = tile.draw(self._page, box, _TEXT_SIZE, hold=True)
        if draft.preset not in ("book", "box"):
            button.picture(disc(GOLD, INK), Box(box.x + box.width - 30, box.y + 11, 18, 18))

    def _draw_dice(self, box: Box, edit: Work) -> None:
        draft = self._draft
        picture = emblem(draft.lineup().setup.die)
        tile = Tile("our dice", picture, _("Our dice"), edit, look=_QUIET)
        tile.draw(self._page, box, _TEXT_SIZE)

    def _use_rules(self, rules: Rules) -> None:
        self._draft.rules = dict(rules)

    def _choose_mode(self, mode: str) -> None:
        draft = self._draft
        if (
            draft.game.modes[mode].robots
            and not draft.robots
            and draft.game.boards
            and not draft.box_id
        ):
            # The referee can only follow a board that is like the one on the table.
            self._navigator.open(BoxesPage(self._navigator, draft, for_referee=True))
        else:
            draft.use_mode(mode)
            self._page.redraw()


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
