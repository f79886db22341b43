"""Why a card is a good one, in words that a child can check on the table."""

from appliance.base.i18n import _
from appliance.games.engine.game import Scene
from appliance.games.engine.wording import Line
from appliance.games.piston.referee import Piston


def reason(state: Piston, action: str, scene: Scene) -> Line:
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
