"""What is said in the Piston Cup Race. What Pitboard cannot know, it asks."""

from typing import cast

from appliance.base.i18n import N_, _, ngettext
from appliance.games.engine.events import Event, HeadStart, Rolled, RollsAgain
from appliance.games.engine.game import Scene, Wording
from appliance.games.engine.offers import Gesture, Offer
from appliance.games.engine.wording import Line, Section
from appliance.games.piston import rules as e
from appliance.games.piston.rules import CARDS, Race, card_name, circuit_of, the_card

_CONE, _SIX, _WINNING = N_("A cone: pit stop"), N_("A six"), N_("Winning")

RULEBOOK = (
    Section(
        "cake",
        N_("Getting ready"),
        N_(
            "Put the cars on Start and the cards in five stacks. Whoever has the next"
            " birthday begins."
        ),
    ),
    Section(
        "die 3",
        N_("One to five"),
        N_(
            "Drive that many spaces, and on to the first free one. Stop on Start, and you"
            " roll again."
        ),
    ),
    Section(
        "card tyres",
        N_("A card space"),
        N_("Take that card and lay it face up, unless you have it already."),
    ),
    Section(
        "cone",
        _CONE,
        N_(
            "Press the Cup. If the engine stalls, your turn is over. If the crew is quick and"
            " you have a card, turn it over and ride the track. That is a lap!"
        ),
        lambda rules, _board: rules["pit_odds"] != 1,
    ),
    Section(
        "cone",
        _CONE,
        N_("Press the Cup. If you have a card, turn it over and ride the track. That is a lap!"),
        lambda rules, _board: rules["pit_odds"] == 1,
    ),
    Section(
        "smoke",
        N_("Never three stalls in a row"),
        N_("After two stalls in a row, your next pit stop is always quick."),
        lambda rules, _board: bool(rules["mercy"]) and rules["pit_odds"] != 1,
    ),
    Section(
        "die 6",
        _SIX,
        N_(
            "Take a card you lack from a driver who has it face up, or else from the stack."
            " Then ride the track, for no lap."
        ),
        lambda rules, _board: not rules["no_stealing"],
    ),
    Section(
        "die 6",
        _SIX,
        N_("Take a card you lack from the stack. Then ride the track, for no lap."),
        lambda rules, _board: bool(rules["no_stealing"]),
    ),
    Section(
        "racetrack",
        N_("Riding the track"),
        N_(
            "Put your car on the track, and hold the Cup. When the track stops, Pitboard says"
            " where to park."
        ),
    ),
    Section(
        "trophy",
        _WINNING,
        N_("Be the first to drive {laps} laps."),
        lambda rules, _board: rules["laps"] != 1,
    ),
    Section(
        "trophy",
        _WINNING,
        N_("Be the first to drive a lap."),
        lambda rules, _board: rules["laps"] == 1,
    ),
)


class PistonWording(Wording):
    def explain(self, event: Event, scene: Scene) -> list[Line]:
        return _racing(event, scene) or super().explain(event, scene)

    def nearly_there(self) -> str:
        return _("Last lap, {name}!")

    def advice(self, roll: Rolled, scene: Scene) -> list[Line]:
        if roll.face == "6":
            return []
        count = int(roll.face)
        text = ngettext(
            "Drive one space. Is a car there? Drive on.",
            "Drive {count} spaces. Is a car there? Drive on.",
            count,
        ).format(count=count)
        return [Line(f"piece {roll.player}", text, True, move=(f"drive {count}",), topic="drive")]

    def prompt(self, offer: Offer, scene: Scene) -> Line | None:
        match offer.kind:
            case "land":
                return Line("", _("Where did you stop? Tap that picture."), brief="")
            case "pit":
                return _call_for_a_pit_stop(offer, scene)
            case "spin":
                return _call_for_a_spin(offer, scene)
            case "flip":
                return Line("", _("Which card do you turn over?"), brief=_("Which card?"))
            case "take":
                return Line("", _("Which card do you take?"), brief=_("Which card?"))
            case "nocard":
                return Line("no_card", _("No card? Then press once more."))
        return super().prompt(offer, scene)

    def choice(self, offer: Offer, scene: Scene) -> Line:
        match offer.action.split():
            case ["nocard"]:
                return Line("no_card", _("I have no card."))
            case ["land", space]:
                return Line(f"space {space}", _space_name(space))
            case ["flip" | "take", card, *_rival]:
                return Line(f"card {card}", card_name(card))
        return super().choice(offer, scene)

    def reason(self, action: str, scene: Scene) -> Line | None:
        return _reason(cast(Race, scene.state), action, scene)

    def addressee(self, event: Event, scene: Scene) -> str | None:
        state = scene.state
        unannounced = isinstance(state, Race) and state.driver in state.unseen
        return event.player if isinstance(event, e.PitStop) and unannounced else None

    def instructions(self) -> Line | None:
        return Line("cup", _("Press the Cup for a pit stop. Hold it to race."))


def _call_for_a_pit_stop(offer: Offer, scene: Scene) -> Line:
    if scene.is_computer(offer.player):
        text = _("Who will press the Cup for {name}?").format(name=scene.name(offer.player or ""))
        return Line("", text)
    if offer.awaited:
        return Line("", _("Press the Cup."), brief="")
    holds = offer.gesture is Gesture.HOLD
    cone = _("On a cone? Hold the Cup.") if holds else _("On a cone? Press the Cup.")
    if scene.state.rounds_left == 0:
        return Line("", cone + " " + _("If not, just press it."))
    return Line("", _("On a new card? Take it.") + " " + cone, routine=True)


def _call_for_a_spin(offer: Offer, scene: Scene) -> Line:
    """With no touch, the spin also stands for taking a card, or turning one over."""
    state = cast(Race, scene.state)
    if scene.is_computer(offer.player):
        text = _("Put {name} on the track, and hold the Cup.")
        return Line("", text.format(name=scene.name(offer.player or "")))
    text, brief = _("Put your car on the track, and hold the Cup."), _("Now hold the Cup.")
    if state.due == "flip":
        card = _("Have a card? Turn it over.")
        return Line("", f"{card} {text}", move=("flip_card",), brief=f"{card} {brief}")
    if state.due == "take":
        card = _("Missing a card? Take it from a driver, or else from the stack.")
        card = card if state.may_steal else _("Missing a card? Take it from the stack.")
        return Line("", f"{card} {text}", move=("take_card",), brief=_("A new card?") + " " + brief)
    return Line("", text, brief=brief)


def _racing(event: Event, scene: Scene) -> list[Line]:
    name = scene.name
    match event:
        case HeadStart(player, count):
            text = ngettext(
                "{name} has a head start of one lap: take this card, and turn it over.",
                "{name} has a head start of {count} laps: take these cards, and turn them over.",
                count,
            ).format(name=name(player), count=count)
            cards = " ".join(f"{card_name(card)}." for card in CARDS[:count])
            return [Line("icon lap", f"{text} {cards}", move=(f"used_cards {count}",))]
        case e.Drove():
            return _drove(event, scene)
        case e.OnTheCone():
            return [_time_for_a_pit_stop()]
        case e.TookCard(player, card, rival):
            text = _("{name} takes {card} from {rival}.") if rival else _("{name} takes {card}.")
            words = {"name": name(player), "card": the_card(card), "rival": rival and name(rival)}
            text, brief = text.format(**words), None if rival else f"{card_name(card)}!"
            drawn = f"hand_over {card} {rival} {player}" if rival else f"take_card {card}"
            topic = "" if rival else "card"
            return [Line(f"card {card}", text, move=(drawn,), brief=brief, topic=topic)]
        case e.NothingToTake(player, card) if player in cast(Race, scene.state).unseen:
            return [Line(f"card {card}", f"{card_name(card)}!")] if card else []
        case e.NothingToTake(card=str(card)):
            text = _("You already have {card}.").format(card=the_card(card))
            return [Line(f"has_card {card}", text, routine=True, topic="has card")]
        case e.NothingToTake():
            return [Line("icon check", _("You have all five cards."), brief="")]
        case RollsAgain() if scene.state.mode == "referee":
            return [Line("start_flag", _("You are back on Start."), move=("start_flag",), brief="")]
        case e.PitStop():
            return [_pit_stop(event)]
        case e.HadNoCard():
            return [Line("no_card", _("No card, so no lap this time."))]
        case e.Flipped(player, card):
            text = _("{name} turns over {card}.").format(name=name(player), card=the_card(card))
            brief = None if scene.is_computer(player) else ""
            return [Line(f"card {card}", text, move=(f"flip_card {card}",), brief=brief)]
        case e.Spun():
            return _spun(event, scene)
    return []


def _drove(drove: e.Drove, scene: Scene) -> list[Line]:
    count = len(drove.path)
    text = ngettext("Drive one space.", "Drive {count} spaces.", count).format(count=count)
    if drove.skipped:
        text = _("A car is in the way.") + " " + text
    drive = Line(
        f"piece {drove.player}",
        text,
        routine=not (drove.skipped or scene.is_computer(drove.player)),
        move=(f"drive {count}",),
        brief=None if scene.is_computer(drove.player) else "",
        topic="detour" if drove.skipped else "drive",
    )
    return [drive, _time_for_a_pit_stop()] if drove.space == "cone" else [drive]


def _time_for_a_pit_stop() -> Line:
    return Line("cone", _("Time for a pit stop!"), brief=_("Pit stop!"), move=("cone",))


def _pit_stop(stop: e.PitStop) -> Line:
    if not stop.go:
        return Line(f"stalled {stop.player or ''}", _("Oh no, the engine stalls!"))
    if stop.no_card:
        return Line("no_card", _("A quick pit stop, but you have no card to use."))
    if stop.player:
        return Line(f"quick_stop {stop.player}", _("A quick pit stop!"))
    texts = _("A quick pit stop!"), _("Have a card? Turn it over."), _("Then hold the Cup.")
    return Line("quick_stop", " ".join(texts))


def _spun(spun: e.Spun, scene: Scene) -> list[Line]:
    """The podium may stand beside the board, so the words alone must say where the car goes."""
    lines = []
    if spun.player and spun.laps:
        text = ngettext("{name} has driven one lap!", "{name} has driven {count} laps!", spun.laps)
        text = text.format(name=scene.name(spun.player), count=spun.laps)
        lines.append(Line("icon lap", text, move=(f"lap {spun.player}",)))
    if scene.state.over:
        return lines
    number = spun.distance if spun.lands is None else spun.lands
    space = circuit_of(scene.state.setup).spaces[number]
    if space == "start":
        text = _("The car stops on Start.")
    elif spun.lands is None:
        text = _("Park on a free space with this picture: {what}.")
    else:
        text = ngettext(
            "Stop one space past Start: {what}.", "Stop {count} spaces past Start: {what}.", number
        )
    text = text.format(count=number, what=_space_name(space))
    move = f"park {spun.player} {space}" if spun.player else f"space {space}"
    return [*lines, Line(f"space {space}", text, move=(move,))]


def _space_name(space: str) -> str:
    return {"cone": _("Cone"), "start": _("Start")}.get(space) or card_name(space)


def _reason(state: Race, action: str, scene: Scene) -> Line:
    """The first thing that is true of the choice, from the most telling down."""
    kind, card, *victim = action.split()
    rivals = {driver: car for driver, car in state.cars.items() if driver != state.mover}
    wanted = any(card in car.missing() for car in rivals.values())
    if victim:
        (rival,) = victim
        others = (laps for driver, laps in state.laps.items() if driver != rival)
        leads = state.laps[rival] > max(others)
        text = _("{name} is winning, and loses a card.") if leads else _("{name} loses a card.")
        return Line(f"piece {rival}", text.format(name=scene.name(rival)))
    if kind == "flip" and wanted and state.may_steal:
        return Line("icon shield", _("Use that card before someone takes it."))
    if kind == "take" and not wanted and state.may_steal:
        return Line("icon shield", _("Nobody else needs that card."))
    return Line(f"card {card}", _("Every card is good for one lap."))
