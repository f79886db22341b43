"""A button for each choice that a game's own page does not draw."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.games.engine.offers import Offer
from appliance.table.messages import Snapshot
from ui.art.pictures import named
from ui.touch import theme
from ui.touch.play.card_layout import best_grid
from ui.touch.widgets.buttons import Button
from ui.touch.widgets.marks import hint_badge
from ui.touch.widgets.sheet import Sheet


class Chooser(Sheet):
    """The plain chooser. Its buttons are tagged with their actions."""

    def offer(
        self,
        snapshot: Snapshot,
        offers: Sequence[Offer],
        take: Callable[[Offer], object],
        hint: str = "",
    ) -> None:
        self.wipe()
        if not offers:
            return
        self.plate(theme.WELL, self.box)
        for offer, box in zip(offers, best_grid(self.box.inset(6), len(offers), 1, 6), strict=True):
            line = snapshot.state.setup.game.wording.choice(offer, snapshot)
            label, picture = line.text.rstrip("."), named.picture(line.picture)
            act = partial(take, offer)
            self.add(Button(self.stage, box, offer.action, act, label, picture, theme.PAPER))
            if offer.action == hint:
                hint_badge(self, (box.x + box.width - 14, box.y + 12))
