"""Making a family's dice, which the first page then keeps."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from appliance.base.i18n import _
from appliance.games.dice import die
from appliance.games.dice.game import DICE
from appliance.games.dice.wording import (
    AGAIN,
    COUNTS,
    SET_NAMES,
    DiceWording,
    again_name,
    extra_rolls,
)
from appliance.games.engine.house_rules import Rules, read_rules
from appliance.match.kept_rules import MOST_KEPT, kept_rules, with_kept
from ui.art.pictures import named, pieces
from ui.art.pictures.icons import icon
from ui.art.pictures.throws import emblem
from ui.art.svg.palette import INK
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.page import Navigator, Page, top_slot
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import disc

_SET_PICTURES = {"pips": "6", "1-3": "1 2 3", "colours": "red green", "orchard": "apple raven"}
_PALETTE = (*die.COLOURS, *die.PICTURES)


class _Dice(NamedTuple):
    """As they are being made, when they may not be playable yet."""

    number: int
    sides: tuple[str, ...]
    again: str

    @classmethod
    def of(cls, rules: Rules) -> "_Dice":
        rules = read_rules(DICE.house_rules, rules)
        return cls(int(rules["dice"]), die.sides_of(rules["faces"]), str(rules["again"]))

    @property
    def extra_roll(self) -> str:
        """The chosen one, while these dice can earn it."""
        return self.again if self.again in extra_rolls(self.number, self.sides) else "never"

    @property
    def rules(self) -> Rules | None:
        """None while the die has too few faces."""
        if len(set(self.sides)) < die.FEWEST_FACES:
            return None
        return {"dice": self.number, "again": self.extra_roll, "faces": die.spell(self.sides)}


class DiceMaker(Page):
    def __init__(
        self, navigator: Navigator, rules: Rules, chosen: Callable[[Rules], object]
    ) -> None:
        super().__init__(navigator)
        self._chosen = chosen
        self._dice = _Dice.of(rules)

    def draw(self) -> None:
        rules, kept = self._dice.rules, kept_rules(self.remote.settings, DICE)
        self._draw_top_row(rules, kept)
        preview, choices = Box(8, 82, 784, 224).cut_left(224, 8)
        self.plate(theme.WELL, preview)
        if rules:
            self.picture(emblem(DICE.die(rules)), preview.inset(14))
        else:
            self.text(_("Choose two to six faces."), preview.inset(14), 26)
        counts, sets, agains = choices.rows(3, 6)
        self._draw_counts(counts)
        self._draw_sets(sets)
        self._draw_agains(agains)
        sides, note = Box(8, 312, 784, 166).cut_top(134, 2)
        if die.highest(self._dice.sides):
            self._draw_sides(sides)
        else:
            self._draw_palette(sides)
        self.text(self._note(rules, kept), note, 20, theme.SOFT)

    def _draw_top_row(self, rules: Rules | None, kept: list[Rules]) -> None:
        self.heading(_("Make your dice"), right=2 + MOST_KEPT if kept else 1)
        for index, one in enumerate(kept):
            look = theme.CHOSEN if one == rules else theme.PAPER
            box = top_slot(index - 2 - MOST_KEPT)
            button = self.button(box, f"kept {index}", partial(self._use, _Dice.of(one)), look=look)
            button.says = DiceWording().describe(one)
            button.picture(emblem(DICE.die(one)), box.inset(6).moved(0, -2))
        if rules in kept:
            forget = partial(self._keep, [one for one in kept if one != rules])
            self.button(top_slot(-2), "forget", forget, picture="bin", hold=True)
        finish = partial(self._finish, rules, kept) if rules else None
        self.button(top_slot(-1), "done", finish, picture="check", look=theme.GO)

    def _draw_counts(self, row: Box) -> None:
        for count, box in enumerate(row.columns(die.MOST_DICE, 6), 1):
            picture = pieces.die(*["ready"] * count)
            choose = partial(self._use, self._dice._replace(number=count))
            look = _look(count == self._dice.number)
            button = self.button(box, f"dice {count}", choose, look=look, says=_(COUNTS[count - 1]))
            button.picture(picture, box.inset(6).moved(0, -2))

    def _draw_sets(self, row: Box) -> None:
        for (name, sides), box in zip(die.SETS.items(), row.columns(len(die.SETS), 6), strict=True):
            choose = partial(self._use, self._dice._replace(sides=sides))
            button = self.button(
                box, name, choose, look=_look(sides == self._dice.sides), says=_(SET_NAMES[name])
            )
            faces = _SET_PICTURES[name].split()
            for face, place in zip(faces, button.face.columns(len(faces), 1, 52), strict=True):
                button.picture(pieces.die(face), place)

    def _draw_agains(self, row: Box) -> None:
        possible = extra_rolls(self._dice.number, self._dice.sides)
        for value, box in zip(AGAIN, row.columns(len(AGAIN), 6), strict=True):
            label, look = again_name(value, self._dice.sides), _look(value == self._dice.extra_roll)
            choose = partial(self._use, self._dice._replace(again=value))
            button = self.button(
                box, value, choose if value in possible else None, look=look, says=label
            )
            sign, words = button.face.cut_left(44, 4)
            picture = pieces.die(
                "4 4" if value == "doubles" else die.highest(self._dice.sides) or "6"
            )
            button.picture(icon("blocked", look.ink) if value == "never" else picture, sign)
            button.text(label, words, 19, look.ink)

    def _draw_sides(self, room: Box) -> None:
        self.plate(theme.WELL, room)
        places = room.inset(12).columns(len(self._dice.sides), 12, 110)
        for side, place in zip(self._dice.sides, places, strict=True):
            self.picture(_face(side), place)

    def _draw_palette(self, room: Box) -> None:
        for face, box in zip(_PALETTE, room.grid(11, 2, 4), strict=True):
            chosen = face in self._dice.sides
            look = theme.CHOSEN if chosen else theme.Look(theme.WELL, INK)
            button = self.button(box, f"face {face}", partial(self._toggle, face), look=look)
            button.says = DICE.wording.face_name(face)
            button.picture(_face(face), box.inset(5).moved(0, -2))
            if chosen:
                tick = Box(box.x, box.y, 24, 24)
                button.picture(disc(theme.GO.fill), tick)
                button.picture(icon("check", INK), tick.inset(5))

    def _note(self, rules: Rules | None, kept: list[Rules]) -> str:
        if not die.highest(self._dice.sides) and (
            not rules or len(self._dice.sides) < die.MOST_FACES
        ):
            return _("Tap a face to put it on the die, or to take it off.")
        if rules in kept:
            return _("These dice are on the first page.")
        if len(kept) >= MOST_KEPT:
            return _("The first page is full. To keep these dice, throw others away.")
        return _("These dice will get a picture on the first page.")

    def _use(self, dice: _Dice) -> None:
        self._dice = dice
        self.redraw()

    def _toggle(self, face: str) -> None:
        others = tuple(side for side in self._dice.sides if side != face)
        if len(others) == die.MOST_FACES:
            self.remote.play("nope")
            self.remote.say(_("A die has six faces. Take one off first."))
        else:
            chosen = set(self._dice.sides) ^ {face}
            sides = tuple(side for side in _PALETTE if side in chosen)
            self._use(self._dice._replace(sides=sides))

    def _keep(self, kept: list[Rules]) -> None:
        self.remote.change_settings(kept_rules=with_kept(self.remote.settings, DICE, kept))

    def _finish(self, rules: Rules, kept: list[Rules]) -> None:
        if rules not in kept and len(kept) < MOST_KEPT:
            self._keep([*kept, rules])
        self._chosen(rules)
        self.navigator.back()


def _look(chosen: bool) -> theme.Look:
    return theme.CHOSEN if chosen else theme.PLAIN


def _face(side: str) -> Picture:
    return named.picture(die.dice_for(read_rules(DICE.house_rules, {})).picture(side))
