"""Set-up's other choices: the mode, the family's box, and the house rules."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from appliance.base.i18n import N_, _
from appliance.base.loop import Work
from appliance.games.engine.board import Board
from appliance.games.engine.house_rules import HouseRule, Rules
from appliance.match.draft import OWN_BOARD, Draft
from appliance.people import drawable
from ui.art.boards import preview
from ui.art.pictures import named, pieces
from ui.art.pictures.dice import emblem
from ui.art.players import people
from ui.art.svg.palette import GOLD, INK, WHITE
from ui.family import family_of
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.confirm import MistakePage
from ui.touch.pages.menu import PagedPage, Tile, draw_switch
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc

MOST_REFUSALS_SHOWN = 4


class _Choice(NamedTuple):
    tag: str
    title: str
    board: Board
    seats: Sequence[str]
    use: Work
    chosen: bool


class BoxesPage(PagedPage):
    """The boards that the family may have, and what to do if theirs is none of them."""

    def __init__(self, navigator: Navigator, draft: Draft, *, for_referee: bool = False) -> None:
        super().__init__(navigator)
        self._draft = draft
        self._for_referee = for_referee
        self._editor = family_of(draft.game.id).touch().board_editor
        self._own: list[Board] = []
        self._refused: list[str] = []

    def opened(self) -> None:
        self.remote.saved.own_boards(self._draft.game.id, self._found)

    @property
    def _knows_no_box(self) -> bool:
        """No board of a box that can be bought is built in."""
        return not self._draft.game.boxes

    def question(self) -> str:
        question = super().question()
        advice = _("Did you buy the game in a shop? Tap the green button.")
        return f"{question} {advice}" if self._knows_no_box else question

    def draw(self) -> None:
        self.heading(_("Which board is yours?"), right=3 if self._refused else 2)
        room, bottom = BODY.cut_top(-76, 8)
        choices = self._choices()
        if self._knows_no_box:
            shop, room = room.cut_left(388, 8)
            self._draw_shop_box(shop)
            boxes = room.columns(min(2, len(choices)))
        else:
            boxes = room.grid(3, 2) if len(choices) > 3 else room.columns(len(choices), 8, 300)
        for choice, box in zip(self.leaf_of(choices, len(boxes)), boxes, strict=False):
            self._draw_choice(choice, box)
        self._draw_ways_out(bottom)
        if self._refused:
            self.button(top_slot(-3), "refused", self._show_refused, "", "warning", theme.WARNING)

    def _draw_shop_box(self, box: Box) -> None:
        title, ink = _("The box from the shop"), theme.GO.ink
        button = self.button(box, "no box", partial(self._choose, None), look=theme.GO, says=title)
        picture, words = button.face.cut_top(-140, 2)
        heading, detail = words.cut_top(40)
        button.picture(named.cover(self._draft.game), picture.inset(6))
        button.text(title, heading, 28, ink)
        text = _("Pitboard rolls and keeps the turns. For a referee, describe the board below.")
        button.text(text, detail.inset(8, 0), 21, ink)

    def _choices(self) -> list[_Choice]:
        """The family's own come first."""
        draft = self._draft
        own = [
            _Choice(
                f"board {board.name}",
                drawable(board.name),
                board,
                board.seating or draft.game.usual_seats,
                partial(draft.use_own_board, board),
                draft.box_id == OWN_BOARD and draft.board == board,
            )
            for board in self._own
        ]
        return own + [
            _Choice(
                box.id,
                _(box.title),
                box.board,
                box.seats or draft.game.usual_seats,
                partial(draft.use_box, box),
                box.id == draft.box_id,
            )
            for box in draft.boxes
        ]

    def _draw_choice(self, choice: _Choice, box: Box) -> None:
        look, edge = (theme.CHOSEN, WHITE) if choice.chosen else (theme.PAPER, "")
        choose = partial(self._choose, choice.use)
        button = self.button(box, choice.tag, choose, look=look, edge=edge, says=choice.title)
        if box.width > box.height:
            picture, words = button.face.cut_left(button.face.height, 4)
            title, seats = words.cut_top(-64)
            places = seats.grid(math.ceil(len(choice.seats) / 2), 2, 0)
            for seat, place in zip(choice.seats, places, strict=False):
                button.picture(pieces.badge(seat), place.inset(1))
        else:
            picture, words = button.face.cut_top(-52, 2)
            title, size = words.cut_top(-22)
            button.text(choice.board.size_in_words(), size, 18, theme.PLAIN.fill)
        button.picture(preview(choice.board), picture)
        button.text(choice.title, title, 20, look.ink)

    def _draw_ways_out(self, row: Box) -> None:
        draft = self._draft
        assert draft.game.boards
        describe = row
        if not self._editor:
            return
        if not self._knows_no_box:
            none, describe = row.columns(2)
            label, choose = _("Another: just the die and turns"), partial(self._choose, None)
            self.button(none, "no box", choose, label, pieces.die("5"), size=20)
        model = draft.box.board if draft.box else draft.game.boards.default
        if draft.box_id == OWN_BOARD and draft.board:
            describe, change = describe.cut_left(-76, 8)
            self.button(change, "change", partial(self._edit, draft.board), "", "pencil")
        edit, label = partial(self._edit, model), _("Describe your own")
        self.button(describe, "describe", edit, label, "plus", size=20)

    def _found(self, found: tuple[list[Board], list[str]]) -> None:
        self._own, self._refused = found
        self.redraw()

    def _edit(self, board: Board) -> None:
        def saved(own: Board | None) -> None:
            self._choose(partial(self._draft.use_own_board, own) if own else None)

        assert self._editor
        self.navigator.open(self._editor(self.navigator, board, saved))

    def _choose(self, use: Work | None) -> None:
        draft = self._draft
        (use or draft.use_no_box)()
        if use and self._for_referee:
            draft.use_mode(draft.game.robots_mode or draft.mode)
        self.remote.change_settings(**draft.remembered(self.remote.settings))
        self.navigator.back()

    def _show_refused(self) -> None:
        text = "\n\n".join(self._refused[:MOST_REFUSALS_SHOWN])
        self.navigator.open(
            MistakePage(self.navigator, _("These boards cannot be used"), text, _("Next"))
        )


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
