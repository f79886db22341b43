"""What is said in Five Dice, its rulebook and its lesson."""

from typing import cast

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.board import Board
from appliance.games.engine.events import Event
from appliance.games.engine.game import Lesson, Scene, Wording
from appliance.games.engine.house_rules import Rules
from appliance.games.engine.offers import Offer
from appliance.games.engine.wording import Line, Section
from appliance.games.five.rules import BOXES, Filled, FiveDice, score

_NAMES = (
    *(N_("Ones"), N_("Twos"), N_("Threes"), N_("Fours"), N_("Fives"), N_("Sixes")),
    *(N_("Three alike"), N_("Four alike"), N_("Full house"), N_("Four in a row")),
    *(N_("Five in a row"), N_("Five alike"), N_("Any dice")),
)


def box_name(box: str) -> str:
    return _(_NAMES[BOXES.index(box)])


def box_line(box: str, points: int | None) -> Line:
    if points is None:
        return Line(f"box {box}", f"{box_name(box)}.")
    text = ngettext("{box}: one point.", "{box}: {count} points.", points)
    return Line(f"box {box}", text.format(box=box_name(box), count=points))


class FiveWording(Wording):
    def explain(self, event: Event, scene: Scene) -> list[Line]:
        if not isinstance(event, Filled):
            return super().explain(event, scene)
        bonus = [Line("icon medal", _("And 35 more, for the first six boxes!"))] * event.bonus
        return [box_line(event.box, event.points), *bonus]

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        state = cast(FiveDice, scene.state)
        if state.throws == state.most_throws:
            return Line("", _("Tap a box for your points."), routine=True)
        return Line("", _("Touch the dice that you keep, or tap a box."), routine=True)

    def reason(self, action: str, scene: Scene) -> Line | None:
        kind, *words = action.split()
        if kind == "score":
            return box_line(words[0], score(words[0], cast(FiveDice, scene.state).pips))
        return Line(
            "", _("Keep these, and throw the rest.") if words else _("Throw them all again.")
        )


def teach(lesson: Lesson) -> None:
    lesson.say(_("You have three throws. Collect dice that are alike."))
    lesson.roll("6 2 6 4 1")
    lesson.say(_("Two sixes! We keep them, by touching them."))
    lesson.play("keep 6 6", _("Tap where the finger points."))
    lesson.play("roll 3 6 5")
    lesson.say(_("Another six! Each box shows what your dice would score there."))
    lesson.play("score sixes", _("Tap the box with the six."))
    lesson.say(_("Eighteen points! Each box is used once. The most points win."))


def _long_game(rules: Rules, _board: Board | None) -> bool:
    return rules["boxes"] != "numbers"


RULEBOOK = (
    Section(
        "die 6 6 2",
        N_("Three throws"),
        N_("Throw five dice, up to three times. In between, touch those that you want to keep."),
    ),
    Section(
        "box fives",
        N_("One box a turn"),
        N_(
            "Then tap a free box, even for no points. A number's box adds up the dice that show it."
        ),
    ),
    Section(
        "icon medal",
        N_("The bonus"),
        N_("With 63 points in the first six boxes, you get 35 more."),
        _long_game,
    ),
    Section(
        "box four-alike",
        N_("Dice that are alike"),
        N_("Three or four alike score all five dice. Three and two score 25, and five alike 50."),
        _long_game,
    ),
    Section(
        "box small-straight",
        N_("Dice in a row"),
        N_("Four numbers in a row score 30, and five 40. The last box adds up any dice."),
        _long_game,
    ),
    Section("trophy", N_("Winning"), N_("When every box is full, the most points win.")),
)
