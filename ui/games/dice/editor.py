"""Choosing a family's dice from the ready sets, or making them. The first page then keeps them."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.base.i18n import _
from appliance.games.dice import die
from appliance.games.dice.game import DICE
from appliance.games.dice.wording import DiceWording, again_name, extra_rolls
from appliance.games.engine.house_rules import Rules, RuleValue, read_rules
from appliance.match.draft import MOST_KEPT, kept_rules, with_kept
from ui.art.pictures import named
from ui.art.pictures.dice import emblem
from ui.art.pictures.icons import icon
from ui.art.svg.palette import INK
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import BODY, Navigator, Page, top_slot
from ui.touch.pages.menu import draw_switch
from ui.touch.widgets.box import Box

Sides = tuple[str, ...]

_READY: tuple[Rules, ...] = (
    {},
    {"dice": 2},
    {"faces": "colours"},
    {"faces": "orchard"},
    {"faces": "pips / colours"},
    {"faces": "1-3"},
    {"faces": "1-20"},
    {"dice": 5, "throws": 3, "points": True},
)
_KINDS = ("1-3", "1-4", "pips", "1-8", "0-9", "1-10", "1-12", "1-20", "colours", "orchard")
_PALETTE = (*die.NUMBERS[:11], *die.COLOURS, *die.PICTURES)
_WORDS = DiceWording()


class DiceSets(Page):
    """The ready sets, and then the family's own. One tap chooses."""

    def __init__(
        self, navigator: Navigator, rules: Rules, chosen: Callable[[Rules], object]
    ) -> None:
        super().__init__(navigator)
        self._rules, self._chosen = _complete(rules), chosen

    def draw(self) -> None:
        self.heading(_("Which dice are in your box?"), right=2)
        kept, ready = self._kept, list(map(_complete, _READY))
        sets = [*ready, *(rules for rules in kept if rules not in ready)]
        for index, (rules, box) in enumerate(zip(sets, BODY.grid(4, 3), strict=False)):
            look = theme.CHOSEN if rules == self._rules else theme.PAPER
            choose, picture = partial(self._choose, rules), emblem(DICE.die(rules))
            self.button(box, f"set {index}", choose, "", picture, look, says=_WORDS.describe(rules))
        if self._rules in kept:
            forget = partial(self._keep, [rules for rules in kept if rules != self._rules])
            ask = partial(self.navigator.ask_parents, forget)
            self.button(top_slot(-2), "forget", ask, picture="bin", hold=True)
        make = self.opener(DiceMaker, self._rules, self._choose)
        self.button(top_slot(-1), "make", make, picture="pencil", says=_("Make your dice"))

    @property
    def _kept(self) -> list[Rules]:
        return kept_rules(self.remote.settings, DICE)

    def _keep(self, kept: list[Rules]) -> None:
        self.remote.change_settings(kept_rules=with_kept(self.remote.settings, DICE, kept))

    def _choose(self, rules: Rules) -> None:
        if rules not in (*self._kept, _complete({})) and len(self._kept) < MOST_KEPT:
            self._keep([*self._kept, rules])
        self._chosen(rules)
        self.navigator.close(self)


class DiceMaker(Page):
    """A kind goes to the die that is picked, or with none picked to all of them."""

    def __init__(self, navigator: Navigator, rules: Rules, made: Callable[[Rules], object]) -> None:
        super().__init__(navigator)
        self._rules, self._made = (
            {**rules, "points": bool(rules["points"] or rules["target"])},
            made,
        )
        self._dice = list(die.dice_of(rules))
        self._picked: int | None = None

    def draw(self) -> None:
        self.heading(_("Make your dice"))
        done = partial(self._made, self._result())
        self.button(top_slot(-1), "done", done, picture="check", look=theme.GO)
        dice, rest = BODY.cut_top(84, 4)
        note, rest = rest.cut_top(34, 4)
        kinds, switches = rest.cut_top(76, 16)
        self._draw_dice(dice)
        self.text(_("For unlike dice, tap one of them first."), note, 20, theme.SOFT)
        *boxes, own = kinds.columns(len(_KINDS) + 1, 4)
        for kind, box in zip(_KINDS, boxes, strict=True):
            (sides,) = die.dice_of({"faces": kind})
            look = theme.CHOSEN if sides == self._sides else theme.PLAIN
            button = self.button(box, kind, partial(self._use, sides), look=look)
            button.says = _WORDS.die_name(sides)
            button.picture(_face(sides, sides[-1]), box.inset(4).moved(0, -2))
        faces = self.opener(FacesPage, self._sides, self._use)
        self.button(own, "own faces", faces, picture="pencil", says=_("Other faces"))
        self._draw_switches(switches.grid(2, 2))

    def _draw_dice(self, row: Box) -> None:
        dice = self._dice
        fewer, *places, more = row.columns(die.MOST_DICE + 2, 4)
        self.button(
            fewer, "fewer", partial(self._set, dice[:-1]) if dice[1:] else None, "", "minus"
        )
        add = partial(self._set, [*dice, dice[-1]]) if len(dice) < die.MOST_DICE else None
        self.button(more, "more dice", add, picture="plus")
        for index, (sides, box) in enumerate(zip(dice, places, strict=False)):
            look = theme.CHOSEN if index == self._picked else theme.Look(theme.WELL, INK)
            button = self.button(box, f"die {index}", partial(self._pick, index), look=look)
            button.picture(_face(sides, sides[-1]), box.inset(4).moved(0, -2))

    def _draw_switches(self, boxes: Sequence[Box]) -> None:
        rules = self._result()
        again, *others = boxes
        values = extra_rolls(self._dice)
        after = values[(values.index(str(rules["again"])) + 1) % len(values)]
        label = again_name(str(rules["again"]), self._dice)
        turn = partial(self._change, "again", after)
        draw_switch(self, again, "again", label, rules["again"] != "never", turn)
        for rule, box in zip(DICE.house_rules[-len(others) :], others, strict=True):
            value = rules[rule.name]
            turn = partial(self._change, rule.name, rule.after(value)[0])
            shown = "–" if rule.name == "target" and not value else rule.shown(value)
            draw_switch(self, box, rule.name, _(rule.label), shown, turn)

    @property
    def _sides(self) -> Sides:
        return self._dice[self._picked or 0]

    def _result(self) -> Rules:
        kinds = self._dice[:1] if len(set(self._dice)) == 1 else self._dice
        again = self._rules["again"] if self._rules["again"] in extra_rolls(self._dice) else "never"
        faces = " / ".join(map(die.spell, kinds))
        return _complete({**self._rules, "dice": len(self._dice), "faces": faces, "again": again})

    def _set(self, dice: list[Sides]) -> None:
        self._dice, self._picked = dice, None
        self.redraw()

    def _pick(self, index: int) -> None:
        self._picked = None if index == self._picked else index
        self.redraw()

    def _use(self, sides: Sides) -> None:
        self._set([sides if self._picked in (None, n) else old for n, old in enumerate(self._dice)])

    def _change(self, name: str, value: RuleValue) -> None:
        """A target needs points."""
        self._rules[name] = value
        if name == "target" and value:
            self._rules["points"] = True
        elif not self._rules["points"]:
            self._rules["target"] = 0
        self.redraw()


class FacesPage(Page):
    """Puts a die together from numbers, colours and pictures."""

    def __init__(self, navigator: Navigator, sides: Sides, use: Callable[[Sides], object]) -> None:
        super().__init__(navigator)
        self._chosen, self._use = set(sides) & set(_PALETTE), use

    def draw(self) -> None:
        self.heading(_("Tap the faces of your die."))
        enough = die.FEWEST_FACES <= len(self._chosen) <= die.MOST_FACES
        self.button(top_slot(-1), "done", self._done if enough else None, "", "check", theme.GO)
        for face, box in zip(_PALETTE, BODY.inset(0, 40).grid(11, 3, 4), strict=True):
            look = theme.CHOSEN if face in self._chosen else theme.Look(theme.WELL, INK)
            button = self.button(box, f"face {face}", partial(self._toggle, face), look=look)
            button.says = _WORDS.face_name(face)
            picture, tick = button.face.inset(-4, 0).cut_top(-22)
            button.picture(_face(("1", "2"), face), picture)
            button.picture(icon("check", INK), tick).fade(face in self._chosen)

    def _toggle(self, face: str) -> None:
        self._chosen ^= {face}
        self.redraw()

    def _done(self) -> None:
        self._use(tuple(face for face in _PALETTE if face in self._chosen))
        self.navigator.back()


def _complete(rules: Rules) -> Rules:
    return read_rules(DICE.house_rules, rules)


def _face(sides: Sides, face: str) -> Picture:
    return named.picture(DICE.die(_complete({"faces": " ".join(sides)})).picture(face))
