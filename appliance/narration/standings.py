"""The scoreboard in words. It tells what people have, and never what they lack."""

from collections.abc import Sequence

from appliance.base.i18n import ngettext
from appliance.games.catalogue import player_name
from appliance.games.engine.bots import level_name
from appliance.people import names_of
from appliance.storage.scores import Standing


def names(standings: Sequence[Standing], *, aloud: bool = False) -> dict[str, str]:
    """By `who`."""
    found = names_of((each.person for each in standings if each.person), aloud=aloud)
    for each in standings:
        if each.computer:
            found[each.who] = level_name(each.computer)
        elif each.seat:
            found[each.who] = player_name(each.seat)
    return found


def wins_text(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def summary(standing: Standing, name: str) -> str:
    """To be spoken."""
    wins, stickers = standing.wins, standing.stickers
    said = [f"{name}."]
    if wins:
        said.append(ngettext("One win.", "{count} wins.", wins).format(count=wins))
    if stickers:
        said.append(ngettext("One sticker.", "{count} stickers.", stickers).format(count=stickers))
    return " ".join(said)
