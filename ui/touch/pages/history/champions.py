"""How those on the scoreboard look, and what they are called."""

from collections.abc import Sequence
from typing import NamedTuple

from appliance.narration.standings import names
from appliance.storage.scores import Standing
from ui.art.pictures import pieces
from ui.art.players.faces import face
from ui.art.svg.picture import Picture


class Champion(NamedTuple):
    standing: Standing
    picture: Picture
    name: str
    spoken_name: str


def champions(standings: Sequence[Standing]) -> list[Champion]:
    shown, spoken = names(standings), names(standings, aloud=True)
    return [
        Champion(each, _picture(each), shown[each.who], spoken[each.who])
        for each in standings
        if each.who in shown
    ]


def _picture(standing: Standing) -> Picture:
    if standing.person:
        return face(standing.person.face)
    return (
        pieces.robot(standing.computer) if standing.computer else pieces.piece(standing.seat or "")
    )
