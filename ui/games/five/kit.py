"""The score card on paper."""

from appliance.base.i18n import _
from appliance.games.engine.house_rules import Rules
from appliance.games.five.rules import BONUS, BONUS_FROM, BOXES, NUMBERS, boxes_of
from appliance.games.five.wording import box_name
from ui.art.pictures import pieces
from ui.art.pictures.icons import icon
from ui.art.svg.palette import INK
from ui.games.five import box_picture
from ui.paper.sheets import Sheets

PLAYERS = 6


def add_score_card(sheets: Sheets, _board: None, rules: Rules) -> None:
    sheets.page(_("Score card"), _("Write a name above each column."))
    rows = [(box_picture(box), box_name(box)) for box in boxes_of(rules)]
    if len(rows) == len(BOXES):
        bonus = _("From {least}: {bonus} more").format(least=BONUS_FROM, bonus=BONUS)
        rows.insert(len(NUMBERS), (icon("medal", INK), bonus))
    rows = [(icon("players", INK), _("Name")), *rows, (pieces.trophy(), _("Total"))]
    body = sheets.body
    height, labels = min(22, body.height / len(rows)), 62
    column = (body.width - labels) / PLAYERS
    for index, (picture, name) in enumerate(rows):
        row = body._replace(y=body.y + index * height, width=labels, height=height)
        sheets.cut_round(row)
        sheets.picture(picture, row._replace(x=row.x + 1, y=row.y + 1, width=19, height=height - 2))
        words = row._replace(x=row.x + 22, y=row.y + height / 2 - 2.5, width=39, height=6)
        sheets.text(name, words, 11)
        for player in range(PLAYERS):
            sheets.cut_round(row._replace(x=row.x + labels + player * column, width=column))
