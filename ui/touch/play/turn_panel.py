"""The one place where the player who is up acts: their big die, or whatever is due instead."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from appliance.base.i18n import in_language
from appliance.base.loop import Work
from appliance.games.engine.chance import Chance
from appliance.games.engine.offers import Offer
from appliance.games.engine.throws import Throwing
from appliance.narration import captions
from appliance.table import pacing
from appliance.table.messages import Snapshot
from ui.art.pictures import dice, moves, named, pieces
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import GOLD, INK, WHITE, paint_of
from ui.art.svg.picture import Picture
from ui.touch import theme
from ui.touch.widgets.box import Box, best_grid
from ui.touch.widgets.buttons import Surface
from ui.touch.widgets.marks import disc, hint_badge
from ui.touch.widgets.sheet import Sheet, Sprite
from ui.touch.widgets.stage import Stage
from ui.touch.widgets.turned import Turned, facing_button

FLIPS = 5
"""Faces that flash by in one tumble."""
_throws = count()


class TurnPanel(Sheet):
    """It faces that player, and is the only thing on the page in their full colour."""

    def __init__(self, stage: Stage, box: Box, snapshot: Snapshot, player: str | None) -> None:
        super().__init__(stage, box, "turn")
        self.player, self._snapshot = player, snapshot
        self.edge, self._language = snapshot.edge_of(player), snapshot.lineup.language(player)
        self._die: Sprite | None = None
        self.finger: Sprite | None = None

    def show_die(self, roll: Work) -> None:
        snapshot, player = self._snapshot, self.player or ""
        face = self._cover("die", roll)
        head = portraits.head_of(snapshot.lineup, player) or pieces.piece(player)
        self._die = self._named(face, dice.big_die(paint_of(player), head))
        place = self._die.box
        hand = Box.around((place.x + place.width * 0.8, place.y + place.height * 0.84), 84)
        self.finger = face.picture(moves.finger(), hand.inset(max(0, 240 - place.width) / 6))
        corner = Box(place.x, place.y, place.width * 0.2, place.width * 0.2)
        if sign := self._sign():
            face.picture(disc(WHITE), corner)
            face.picture(sign, corner.inset(corner.width * 0.16))

    def press(self) -> None:
        """The die gives way at once, as a button does. The table's answer takes another frame."""
        if die := self._die:
            self.stage.motion.run(self, 0.2, lambda share: die.pose(size=0.9 + 0.1 * share))

    def show_player(self, touched: Work) -> None:
        """For a robot, or someone who has to choose elsewhere on the page."""
        face = self._cover("waiting", touched)
        self._named(face, portraits.figure(self._snapshot.lineup, self.player or ""))

    def tray(self) -> Box:
        """A ground in the player's colour, for buttons."""
        self.wipe()
        self.plate(paint_of(self.player) if self.player else theme.WELL, self.box, edge=WHITE)
        return self.box.inset(8)

    def show_choices(
        self, offers: Sequence[Offer], take: Callable[[Offer], object], hint: str = ""
    ) -> None:
        """A button for each, tagged with its action."""
        snapshot = self._snapshot
        wording, cells = (
            snapshot.state.setup.game.wording,
            best_grid(self.tray(), len(offers), 1, 6),
        )
        for offer, cell in zip(offers, cells, strict=True):
            with in_language(self._language):
                line, act = wording.choice(offer, snapshot), partial(take, offer)
            # A child taps her own picture, which must not win her the game.
            face = facing_button(self, cell, self.edge, offer.action, act, hold=offer.kind == "win")
            kind, _space, who = line.picture.partition(" ")
            room = face.upright
            if min(room.width, room.height) > 110 and offer.kind != "move":
                room, words = room.cut_top(-30 if len(line.text) < 14 else -42)
                face.text(line.text.rstrip("."), words, 22, INK)
            figure = portraits.figure(snapshot.lineup, who) if kind == "piece" else None
            face.picture(figure or named.picture(line.picture), room)
            if offer.action == hint:
                hint_badge(face, (room.x + room.width - 12, room.y + 12))

    def show_faces(self, faces: Sequence[tuple[str, Picture]], tap: Callable[[str], None]) -> None:
        """For a family that rolls its own die."""
        cells = best_grid(self.tray(), len(faces), 1, 2)
        for (name, picture), cell in zip(faces, cells, strict=True):
            face = facing_button(self, cell, self.edge, f"face {name}", partial(tap, name))
            face.picture(picture, face.upright)

    def tumble(self, chance: Chance) -> None:
        """Goes on until the panel is wiped, however long the save takes."""
        self.tray()
        throw, die = next(_throws), self._snapshot.state.setup.die
        place = Box.around(self.box.centre, min(self.width, self.height) * 0.8)
        sprite, way = self.picture(pieces.die("blank"), place), 1 if throw % 2 else -1

        def step(share: float) -> None:
            flip = min(int(share * FLIPS), FLIPS - 1)
            first = throw + 2 * flip + flip // 3
            faces = (
                die.drawn_as(sides, list(sides)[(first + index) % len(sides)])
                for index, sides in enumerate(chance.dice)
            )
            sprite.show(self.texture(pieces.die(*faces), place))
            squash = 0.8 + 0.2 * abs(math.cos(FLIPS * math.pi * share))
            size = 0.95 - 0.15 * math.sin(math.pi * share)
            sprite.pose(size=size, turn=way * 360 * share, squash=squash)

        self.stage.motion.run(self, pacing.TUMBLE, step, partial(self.tumble, chance))

    def beckon(self) -> None:
        if finger := self.finger:

            def tap(share: float) -> None:
                finger.pose(size=1 + 0.3 * abs(math.sin(2 * math.pi * share)))

            self.stage.motion.run(self, 0.5, tap)

    def _cover(self, tag: str, touched: Work) -> Turned:
        self.wipe()
        self.add(Surface(self.stage, self.box, tag, lambda _at: touched()))
        return self.add(Turned(self.stage, self.box, self.edge))

    def _named(self, face: Turned, picture: Picture) -> Sprite:
        """With the name, and the throws that are left, below it or else beside it."""
        room, state = face.upright, self._snapshot.state
        wide = room.width > 1.3 * room.height
        above, words = room.cut_left(room.height, 4) if wide else room.cut_top(-42)
        if isinstance(state, Throwing) and state.throws:
            words, left = words.cut_left(-70)
            for place in left.columns(state.most_throws - state.throws, 2, 32):
                face.picture(icon("dice", GOLD), place)
        with in_language(self._language):
            face.text(self._snapshot.name(self.player or ""), words, 34)
        return face.picture(picture, above)

    def _sign(self) -> Picture | None:
        if captions.rolls_again(self._snapshot):
            return icon("again", INK)
        return named.picture("award moon") if self._snapshot.state.rounds_left else None
