"""What is said when the game is unknown: what the dice show, and never what to do with it."""

from collections.abc import Sequence

from appliance.base.i18n import N_, _, ngettext
from appliance.games.dice import die
from appliance.games.dice.rules import Missed, Reversed, Scored, WillMiss
from appliance.games.engine.chance import Die
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.game import Scene, Wording
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Correction, Line, Question

_NAMES = die.COLOURS | die.PICTURES
_SAID_ONE_BY_ONE = 2
"""More dice than this take too long to list at every throw."""
SET_NAMES = {
    "pips": N_("One to six"),
    "1-3": N_("One to three"),
    "colours": N_("Colours"),
    "orchard": N_("Fruit and a raven"),
}
AGAIN = {
    "never": N_("No extra roll"),
    "six": N_("The highest number rolls again"),
    "doubles": N_("A double rolls again"),
}


def count_name(count: int) -> str:
    return ngettext("One die", "{count} dice", count).format(count=count)


def extra_rolls(dice: Sequence[Sequence[str]]) -> list[str]:
    """The values of `again` that mean something with these dice."""
    possible = {"never": True, "six": any(map(die.highest, dice)), "doubles": len(dice) > 1}
    return [value for value in AGAIN if possible[value]]


def again_name(value: str, dice: Sequence[Sequence[str]]) -> str:
    if value == "six" and set(map(die.highest, dice)) <= {"6", None}:
        return _("A six rolls again")
    return _(AGAIN[value])


class DiceWording(Wording):
    def face_name(self, face: str) -> str:
        return _(_NAMES[face]) if face in _NAMES else super().face_name(face)

    def throw_name(self, throw: str, dice: Die) -> str:
        """The total comes first, and stands for the numbers."""
        if sum(bool(die.highest(sides)) for sides in dice.dice) > 1:
            others = [face for face in throw.split() if not face.isdigit() and face != "blank"]
            throw = " ".join([str(die.total(throw, dice)), *others])
        return super().throw_name(throw, dice)

    def explain(self, event: Event, scene: Scene) -> list[Line]:
        match event:
            case WillMiss(player, turns):
                text = ngettext(
                    "{name} will miss a turn.", "{name} will miss {count} turns.", turns
                )
                return [_asleep(player, text.format(name=scene.name(player), count=turns))]
            case Missed(player):
                text = _("{name} misses this turn.")
                return [_asleep(player, text.format(name=scene.name(player)))]
            case Scored(player, total):
                text = ngettext("{name} has one point.", "{name} has {count} points.", total)
                return [Line("", text.format(name=scene.name(player), count=total))]
            case Reversed():
                return [Line("icon swap", _("Now we go round the other way!"))]
        return super().explain(event, scene)

    def advice(self, roll: Rolled, scene: Scene) -> list[Line]:
        """Some games use each die, and not the total."""
        faces, setup = roll.on_table.split(), scene.state.setup
        if sum(map(str.isdigit, faces)) < 2:
            return []
        text = _sentence(
            ", ".join(face if face.isdigit() else self.face_name(face) for face in faces)
        )
        needed = len(faces) <= _SAID_ONE_BY_ONE or setup.rules["throws"] != 1
        return [Line("", text, routine=not needed, plain_to_see=True, topic="each die")]

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        if offer.kind == "stop":
            text = _("Keep some dice and throw the rest, or stop.")
            return Line("", text, routine=True)
        if offer.kind in ("add", "done") and offer.gesture:
            return Line("", _("To add those points, hold the Cup."), routine=offer.kind == "add")
        return super().prompt(offer, scene)

    def choice(self, offer: Offer, scene: Scene) -> Line:
        kind, *words = offer.action.split()
        if kind == "stop":
            return Line("icon check", _("Stop here."))
        if kind == "add":
            text = _("Add {count} for {name}.").format(count=words[1], name=scene.name(words[0]))
            return Line("icon plus", text)
        if kind != "keep":
            return super().choice(offer, scene)
        if kept := [word for word in words if word != "-"]:
            return Line("", _("Keep {faces}.").format(faces=", ".join(map(self.face_name, kept))))
        return Line("", _("Throw them all again."))

    def corrections(self) -> list[Correction]:
        return [
            Correction("miss", "icon sleep", _("Miss a turn"), _("Who misses a turn?")),
            Correction("reverse", "icon swap", _("The other way round.")),
        ]

    def endings(self) -> list[Correction]:
        return [
            Correction("win everyone", "icon players", _("Everyone together.")),
            Correction("win nobody", "die raven", _("We have all lost.")),
        ]

    def question(self, chosen: Rules, kept: Sequence[Rules]) -> Question | None:
        if "faces" not in chosen:
            ours: dict[str, Rules] = {
                _sentence(_(name)): {"faces": faces} for faces, name in SET_NAMES.items()
            }
            return Question(_("What is on the dice?"), {self.describe(r): r for r in kept} | ours)
        if "dice" not in chosen:
            counts = {_sentence(count_name(n)): {"dice": n} for n in range(1, die.MOST_DICE + 1)}
            return Question(_("How many dice?"), counts)
        dice = die.dice_of(chosen)
        values = extra_rolls(dice)
        if "again" not in chosen and len(values) > 1:
            answers = {_sentence(again_name(value, dice)): {"again": value} for value in values}
            return Question(_("Is there an extra roll?"), answers)
        return None

    def describe(self, rules: Rules) -> str:
        dice, again = die.dice_of(rules), str(rules["again"])
        parts = [count_name(len(dice)), *map(self.die_name, dict.fromkeys(dice))]
        parts += [] if again == "never" else [again_name(again, dice)]
        if rules["throws"] != 1:
            parts.append(_("{count} throws").format(count=rules["throws"]))
        return " ".join(map(_sentence, parts))

    def die_name(self, sides: Sequence[str]) -> str:
        spelled = die.spell(sides)
        if spelled in SET_NAMES:
            return _(SET_NAMES[spelled])
        if "-" in spelled:
            return _("{low} to {high}").format(low=sides[0], high=sides[-1])
        return ", ".join(map(self.face_name, sides))


def _asleep(player: str, text: str) -> Line:
    return Line("icon sleep", text, move=(f"asleep {player}",))


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
