"""What is said when the game is unknown: what the dice show, and never what to do with it."""

from collections.abc import Sequence

from appliance.base.i18n import N_, _, ngettext
from appliance.games.dice import die
from appliance.games.dice.turns import Missed, WillMiss
from appliance.games.engine.events import Event, Rolled
from appliance.games.engine.game import Scene, Wording
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.wording import Correction, Line, Question

# In words, because a German voice reads "8." as "eighth".
_TOTALS = (
    *(N_("seven"), N_("eight"), N_("nine"), N_("ten"), N_("eleven"), N_("twelve")),
    *(N_("thirteen"), N_("fourteen"), N_("fifteen"), N_("sixteen"), N_("seventeen")),
    *(N_("eighteen"), N_("nineteen"), N_("twenty"), N_("twenty-one"), N_("twenty-two")),
    *(N_("twenty-three"), N_("twenty-four"), N_("twenty-five"), N_("twenty-six")),
    *(N_("twenty-seven"), N_("twenty-eight"), N_("twenty-nine"), N_("thirty")),
)
_NAMES = die.COLOURS | die.PICTURES | {str(total): word for total, word in enumerate(_TOTALS, 7)}
COUNTS = (N_("One die"), N_("Two dice"), N_("Three dice"), N_("Four dice"), N_("Five dice"))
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


def extra_rolls(count: int, sides: Sequence[str]) -> list[str]:
    """The values of `again` that mean something with these dice."""
    possible = {"never": True, "six": die.highest(sides), "doubles": count > 1}
    return [value for value in AGAIN if possible[value]]


def again_name(value: str, sides: Sequence[str]) -> str:
    if value == "six" and die.highest(sides) in ("6", None):
        return _("A six rolls again")
    return _(AGAIN[value])


class DiceWording(Wording):
    def face_name(self, face: str) -> str:
        """The total, if there is one."""
        faces = face.split()
        if len(faces) == 1:
            return _(_NAMES[face]) if face in _NAMES else super().face_name(face)
        total = die.total(faces)
        return self.face_name(str(total)) if total else self._listed(faces)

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
        return super().explain(event, scene)

    def advice(self, roll: Rolled, scene: Scene) -> list[Line]:
        """Footprints help to count the total. Some games use each die, so those are named too."""
        total = die.total(roll.faces)
        if total is None:
            return [Line(f"things {roll.face}", "", move=(f"things {roll.face}",))]
        line = Line(scene.state.setup.die.picture(roll.face), "", move=(f"footprints {total}",))
        if len(roll.faces) == 1:
            return [line]
        text, brief = _sentence(self._listed(roll.faces)), _sentence(", ".join(roll.faces))
        return [line._replace(text=text, brief=brief, plain_to_see=True, topic="each die")]

    def corrections(self, scene: Scene) -> list[Correction]:
        text = _("{name} misses a turn.")
        return [
            Correction(f"miss {player}", f"asleep {player}", text.format(name=scene.name(player)))
            for player in scene.state.players
        ]

    def endings(self, scene: Scene) -> list[Correction]:
        return [Correction("win everyone", "icon players", _("Everyone together."))]

    def question(self, chosen: Rules, kept: Sequence[Rules]) -> Question | None:
        if "faces" not in chosen:
            ours: dict[str, Rules] = {
                _sentence(_(name)): {"faces": faces} for faces, name in SET_NAMES.items()
            }
            return Question(_("What is on the dice?"), {self.describe(r): r for r in kept} | ours)
        if "dice" not in chosen:
            counts = {_sentence(_(name)): {"dice": n} for n, name in enumerate(COUNTS, 1)}
            return Question(_("How many dice?"), counts)
        sides = die.sides_of(chosen["faces"])
        values = extra_rolls(int(chosen["dice"]), sides)
        if "again" not in chosen and len(values) > 1:
            answers = {_sentence(again_name(value, sides)): {"again": value} for value in values}
            return Question(_("Is there an extra roll?"), answers)
        return None

    def describe(self, rules: Rules) -> str:
        faces, again = str(rules["faces"]), str(rules["again"])
        parts = [
            _(COUNTS[int(rules["dice"]) - 1]),
            _(SET_NAMES[faces]) if faces in SET_NAMES else self._listed(die.sides_of(faces)),
            *([] if again == "never" else [again_name(again, die.sides_of(faces))]),
        ]
        return " ".join(map(_sentence, parts))

    def longest_wait(self, count: int, face: str) -> str:
        return ngettext(
            "The longest wait for {face} was {count} roll.",
            "The longest wait for {face} was {count} rolls.",
            count,
        ).format(count=count, face=self.face_name(face))

    def _listed(self, faces: Sequence[str]) -> str:
        *others, last = map(self.face_name, faces)
        return _("{others} and {last}").format(others=", ".join(others), last=last)


def _asleep(player: str, text: str) -> Line:
    return Line("icon sleep", text, move=(f"asleep {player}",))


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
