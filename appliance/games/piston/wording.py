"""What is said in the Piston Cup Race. In companion mode, what is not proved is asked."""

from typing import cast

from appliance.base.i18n import _, ngettext
from appliance.games.engine.events import Event, Rolled, RollsAgain
from appliance.games.engine.game import Scene, Wording
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.wording import Line
from appliance.games.piston.circuit import circuit_of
from appliance.games.piston.companion import PistonCompanion
from appliance.games.piston.events import (
    Drove,
    Flipped,
    HadNoCard,
    NothingToTake,
    PitStop,
    Spun,
    TookCard,
)
from appliance.games.piston.hand import Hand
from appliance.games.piston.hints import reason
from appliance.games.piston.pieces import card_name, the_card
from appliance.games.piston.referee import Piston


class PistonWording(Wording):
    def explain(self, event: Event, scene: Scene) -> list[Line]:
        return _racing(event, scene) or super().explain(event, scene)

    def advice(self, roll: Rolled, scene: Scene) -> list[Line]:
        state = scene.state
        assert isinstance(state, PistonCompanion)
        assert state.follow_up
        hand = state.follow_up.before
        if roll.face == "6":
            rivals = (held for driver, held in state.hands.items() if driver != roll.player)
            return [_a_six(hand, state.may_steal and any(held.most for held in rivals))]
        count = int(roll.face)
        text = ngettext(
            "Drive one space. Taken? Drive on.", "Drive {count} spaces. Taken? Drive on.", count
        ).format(count=count)
        drive = Line(
            f"piece {roll.player}", text, routine=True, move=(f"drive {count}",), topic="drive"
        )
        card = _maybe("card tyres", _("On a new card? Take it."), "on_card")
        return [drive] if hand.surely_full else [drive, card]

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        match offer.kind:
            case "pit":
                return _call_for_a_pit_stop(offer, scene)
            case "spin":
                return _call_for_a_spin(offer, scene)
            case "flip":
                text = _("Which card do you turn over?")
                return Line("cards", text, move=("flip_card",), brief=_("Which card?"))
            case "take":
                text = _("Which card do you take?")
                return Line("cards", text, move=("take_card",), brief=_("Which card?"))
        return super().prompt(offer, scene)

    def reason(self, action: str, scene: Scene) -> Line | None:
        return reason(cast(Piston, scene.state), action, scene)

    def addressee(self, event: Event, scene: Scene) -> str | None:
        if isinstance(event, PitStop) and scene.state.mode == "companion":
            return event.player
        return None

    def instructions(self) -> Line | None:
        return Line("cup", _("Press the Cup for a pit stop. Hold it to race."))


def _maybe(picture: str, text: str, move: str, brief: str = "") -> Line:
    return Line(picture, text, routine=not brief, move=(move,), if_possible=True, brief=brief)


def _a_six(hand: Hand, rivals_may_have_cards: bool) -> Line:
    if hand.surely_full:
        return _all_five()
    text = (
        _("Take a new card from a driver, or the stack.")
        if rivals_may_have_cards
        else _("Take a new card from the stack.")
    )
    if hand.maybe_full:
        return _maybe(
            "card tyres", _("Missing a card?") + " " + text, "take_card", _("A new card?")
        )
    return Line("card tyres", text, move=("take_card",), brief=_("Take a card."))


def _all_five() -> Line:
    return Line("icon check", _("You have all five cards."), brief="")


def _in_doubt(scene: Scene, driver: str | None) -> bool:
    """Only the table knows whether this driver has a card for a lap."""
    state = scene.state
    if not isinstance(state, PistonCompanion):
        return driver is None
    lap = state.follow_up is not None and state.follow_up.kind == "lap"
    return lap and not state.hands[driver or ""].fewest


def _call_for_a_pit_stop(offer: Offer, scene: Scene) -> Line:
    if scene.is_computer(offer.player):
        text = _("Who will press the Cup for {name}?").format(name=scene.name(offer.player or ""))
        return Line("cup", text, move=("press_cup",))
    if scene.state.mode == "referee":
        return Line("cup", _("Press the Cup."), move=("press_cup",), brief="")
    if offer.gesture is Gesture.HOLD:
        return _maybe("cone", _("On a cone? Hold the Cup."), "on_cone")
    return _maybe("cone", _("On a cone? Press the Cup."), "on_cone")


def _call_for_a_spin(offer: Offer, scene: Scene) -> Line:
    if _in_doubt(scene, offer.player):
        text = _("With a card, put your car on the track beside its space, and hold the Cup.")
        return _maybe("cup", text, "hold_cup", _("Then hold the Cup."))
    if scene.is_computer(offer.player):
        text = _("Put {name} on the track beside its space, and hold the Cup.")
        return Line("cup", text.format(name=scene.name(offer.player or "")), move=("hold_cup",))
    text = _("Put your car on the track beside its space, and hold the Cup.")
    return Line("cup", text, move=("hold_cup",), brief=_("Now hold the Cup."))


def _racing(event: Event, scene: Scene) -> list[Line]:
    name = scene.name
    match event:
        case Drove():
            return _drove(event, scene)
        case TookCard(player, card, rival):
            text = _("{name} takes {card} from {rival}.") if rival else _("{name} takes {card}.")
            words = {"name": name(player), "card": the_card(card), "rival": rival and name(rival)}
            text, brief = text.format(**words), None if rival else f"{card_name(card)}!"
            topic = "" if rival else "card"
            return [
                Line(f"card {card}", text, move=(f"take_card {card}",), brief=brief, topic=topic)
            ]
        case NothingToTake(card=str(card)):
            text = _("You already have {card}.").format(card=the_card(card))
            return [Line(f"card {card}", text, routine=True, topic="has card")]
        case NothingToTake():
            return [_all_five()]
        case RollsAgain() if scene.state.mode == "referee":
            return [Line("start_flag", _("You are back on Start."), move=("start_flag",), brief="")]
        case PitStop(player=None, go=True):
            return [_pit_stop(event, scene), Line("cup", _("Then hold the Cup."))]
        case PitStop():
            return [_pit_stop(event, scene)]
        case HadNoCard():
            return [Line("no_card", _("No card, so no lap this time."))]
        case Flipped(player, card):
            text = _("{name} turns over {card}.").format(name=name(player), card=the_card(card))
            return [Line(f"card {card}", text, move=(f"flip_card {card}",))]
        case Spun():
            return _spun(event, scene)
    return []


def _drove(drove: Drove, scene: Scene) -> list[Line]:
    count = len(drove.path)
    text = ngettext("Drive one space.", "Drive {count} spaces.", count).format(count=count)
    if drove.skipped:
        text = _("A car is in the way.") + " " + text
    routine = not (drove.skipped or scene.is_computer(drove.player))
    brief = None if scene.is_computer(drove.player) else ""
    topic = "detour" if drove.skipped else "drive"
    lines = [
        Line(
            f"piece {drove.player}",
            text,
            routine,
            move=(f"drive {count}",),
            brief=brief,
            topic=topic,
        )
    ]
    if drove.space == "cone":
        lines.append(Line("cone", _("Time for a pit stop!"), brief=_("Pit stop!")))
    return lines


def _pit_stop(stop: PitStop, scene: Scene) -> Line:
    if not stop.go:
        return Line(f"stalled {stop.player or ''}", _("Oh no, the engine stalls!"))
    if stop.no_card:
        return Line("no_card", _("A quick pit stop, but you have no card to use."))
    if scene.state.mode == "referee":
        return Line(f"quick_stop {stop.player}", _("A quick pit stop!"))
    if _in_doubt(scene, stop.player):
        text = _("A quick pit stop! Have a card? Turn it over.")
        return _maybe("quick_stop", text, "flip_card", _("Have a card? Turn it over."))
    return Line(
        "quick_stop",
        _("A quick pit stop! Turn a card over."),
        move=("flip_card",),
        brief=_("Turn a card over."),
    )


def _spun(spun: Spun, scene: Scene) -> list[Line]:
    lines = []
    if spun.player and spun.laps:
        text = ngettext("{name} has driven one lap!", "{name} has driven {count} laps!", spun.laps)
        text = text.format(name=scene.name(spun.player), count=spun.laps)
        lines.append(Line("icon lap", text, move=(f"lap {spun.player}",)))
    if scene.state.over:
        return lines
    if spun.lands is None:
        move = f"drive {spun.distance}" if spun.distance else "racetrack"
        return [*lines, Line("racetrack", _how_far(spun.distance), move=(move,))]
    space = circuit_of(scene.state.setup).spaces[spun.lands]
    picture, text = _where(space, spun.lands)
    taken = _("That space is taken.") + " " if spun.stop != spun.lands else ""
    return [*lines, Line(picture, taken + text, move=(f"park {spun.player} {space}",))]


def _how_far(distance: int) -> str:
    if distance == 0:
        return _("All the way round! Your car is back on its space.")
    return ngettext(
        "Your car goes one space. Park on the nearest free one.",
        "Your car goes {count} spaces. Park on the nearest free one.",
        distance,
    ).format(count=distance)


def _where(space: str, number: int) -> tuple[str, str]:
    """The space's picture, and how to find it."""
    if space == "start":
        return "start_flag", _("The car stops on Start.")
    picture, what = ("cone", _("Cone")) if space == "cone" else (f"card {space}", card_name(space))
    text = ngettext(
        "Stop one space past Start: {what}.", "Stop {count} spaces past Start: {what}.", number
    )
    return picture, text.format(count=number, what=what)
