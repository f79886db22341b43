"""The winner on the podium, in a shower of confetti, and everyone with their award."""

import math
import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kivy.graphics import Color, Mesh

from appliance.base.i18n import _, in_language
from appliance.stats.awards import Award
from appliance.storage.scores import Standing, who_in
from appliance.table import pacing
from appliance.table.messages import Message
from ui.art.pictures import named, pieces
from ui.art.players import portraits
from ui.art.svg.palette import CARD_COLOUR, GOLD, INK, WHITE
from ui.art.svg.paths import Point
from ui.touch import theme
from ui.touch.page import Page, top_slot
from ui.touch.pages.scores import ScoresPage, StickerBookPage, champions
from ui.touch.widgets.box import Box
from ui.touch.widgets.marks import sunburst
from ui.touch.widgets.sheet import PAGE, Sheet, Sprite, corners, rgb
from ui.touch.widgets.stage import Stage

COLOURS = (GOLD, WHITE, *CARD_COLOUR.values())
SNIPPETS = 120
WIDTH, HEIGHT = 20, 13
SLOWEST, FASTEST = 220, 340
FALL = PAGE.height + 2 * WIDTH
"""From just above the page to just below it."""


class _Snippet(NamedTuple):
    x: float
    delay: float
    speed: float

    def triangles(self, seconds: float) -> list[Point]:
        age = seconds - self.delay
        fallen = age * self.speed
        if not 0 < fallen < FALL:
            return []
        centre = self.x + 24 * math.sin(3 * age + self.x), fallen - WIDTH
        a, b, c, d = corners(Box.around((0, 0), WIDTH, HEIGHT * math.cos(7 * age)), centre, fallen)
        return [a, b, c, a, c, d]


class Confetti(Sheet):
    """One mesh for each colour: a sprite for each snippet would cost GL a call apiece."""

    def __init__(self, stage: Stage, seconds: float) -> None:
        """The last snippet has fallen after so many seconds."""
        super().__init__(stage, tag="confetti")
        scatter = random.Random(1)
        snippets = [
            _Snippet(
                scatter.uniform(0, PAGE.width),
                scatter.uniform(0, seconds - FALL / SLOWEST),
                scatter.uniform(SLOWEST, FASTEST),
            )
            for _ in range(SNIPPETS)
        ]
        self._meshes = []
        with self.canvas:
            for index, colour in enumerate(COLOURS):
                Color(*rgb(colour))
                self._meshes.append((Mesh(mode="triangles"), snippets[index :: len(COLOURS)]))

    def show(self, seconds: float) -> None:
        for mesh, snippets in self._meshes:
            points = [point for snippet in snippets for point in snippet.triangles(seconds)]
            mesh.vertices = [number for x, y in points for number in (x, y, 0, 0)]
            mesh.indices = list(range(len(points)))


class CelebrationPage(Page):
    is_game = True
    _celebrated = False

    def opened(self) -> None:
        if self.snapshot.news and not self._celebrated:
            self._celebrated = True
            self.navigator.hold_touches(
                pacing.ADMIRE_THE_WINNER * self.remote.pace, until_calm=True
            )
            self._celebrate()

    def receive(self, message: Message) -> None:
        pass

    def draw(self) -> None:
        navigator, snapshot = self.navigator, self.snapshot
        self._draw_stand(Box(8, 84, 280, 300))
        room, count = Box(296, 84, 496, 300), len(snapshot.awards)
        places = room.columns(count) if count < 4 else room.grid(math.ceil(count / 2), 2)
        self._stickers = [
            self._draw_award(award, box)
            for award, box in zip(snapshot.awards, places, strict=False)
        ]
        # It takes a win and everyone's stickers away.
        take_back = partial(navigator.resume, snapshot.number, undo=True)
        undo = partial(navigator.ask_parents, take_back) if snapshot.can_undo else None
        self.button(top_slot(0), "undo", undo, picture="undo", hold=True)
        scores = self.opener(ScoresPage)
        self.button(top_slot(-1), "scores", scores, picture="medal")
        again, home = Box(8, 392, 784, 80).columns(2)
        self.button(again, "again", navigator.play_again, _("Same again"), "again", theme.GO)
        self.button(home, "home", navigator.go_home, _("Other game"), "home")

    def _draw_stand(self, stand: Box) -> None:
        lineup, winner = self.snapshot.lineup, self.snapshot.state.winner
        title = self.snapshot.state.setup.game.wording.result(self.snapshot)
        self.text(title, Box(80, 4, 640, 74), 54, GOLD)
        self.plate(theme.look_of(winner).fill if winner else theme.PLAIN.fill, stand, edge=WHITE)
        self._rays = self.picture(sunburst(), stand.inset(8)).fade(0.35)
        won = self.snapshot.state.winners
        if winner:
            places, trophy = [Box(12, 112, 200, 240)], Box(164, 240, 120, 130)
        else:
            top, trophy = stand.inset(14, 20).cut_top(-100)
            places = (
                top.grid(math.ceil(len(won) / 2), 2, 0)
                if len(won) > 3
                else top.columns(len(won), 0)
            )
        self._winners = [
            self.picture(portraits.figure(lineup, player), box)
            for player, box in zip(won, places, strict=False)
        ]
        prize = pieces.trophy() if won else named.cover(lineup.setup.game)
        self._trophy = self.picture(prize, trophy if won else stand.inset(20))

    def _draw_award(self, award: Award, box: Box) -> Sprite:
        """Gives its sticker."""
        lineup, player = self.snapshot.lineup, award.player
        card = self.button(
            box, f"award {player}", partial(self._open_book, award), look=theme.PAPER
        )
        tall = box.height > 200
        pictures, words = card.face.cut_top(-84 if tall else -52, 2)
        who, sticker = pictures.cut_top(76, 2) if tall else pictures.columns(2, 2, 88)
        card.picture(portraits.badge(lineup, player), who.inset(3))
        with in_language(lineup.language(player)):
            line = award.text(lineup.name(player))
        card.text(line, words, 21 if box.width > 200 else 19, INK)
        places = self.snapshot.state.places
        if player in places[1:]:
            card.text(f"{places.index(player) + 1}.", Box(box.x + 4, box.y + 4, 30, 28), 22, INK)
        return card.picture(named.sticker(award.feat.picture), sticker)

    def _open_book(self, award: Award) -> None:
        """Says the award again, and shows where its sticker has gone."""
        lineup = self.snapshot.lineup
        who = who_in(lineup, award.player, self.snapshot.state.mode)

        def fetched(standings: Sequence[Standing]) -> None:
            for each in champions(standings):
                if each.standing.who == who and self.navigator.page is self:
                    self.navigator.open(StickerBookPage(self.navigator, each, award.feat.picture))
            language = lineup.language(award.player)
            with in_language(language):
                line = award.text(lineup.spoken_name(award.player))
            self.remote.say(line, language=language)

        self.remote.saved.standings(fetched, tonight=False)

    def _celebrate(self) -> None:
        confetti = self.add(Confetti(self.stage, pacing.CELEBRATION))

        def step(share: float) -> None:
            time, vigour = share * pacing.CELEBRATION, min(1, 4 * (1 - share))
            self._rays.pose(turn=240 * share * (2 - share))
            for index, winner in enumerate(self._winners):
                x, y = winner.box.centre
                winner.pose((x, y - 22 * vigour * abs(math.sin(5 * time + index))))
            for index, sticker in enumerate(self._stickers):
                age = min(1, max(0, 2 * time - 1 - index))
                sticker.pose(size=age + 0.5 * math.sin(math.pi * age), turn=-180 * (1 - age))
            self._trophy.pose(size=min(1, 3 * time + share), turn=9 * vigour * math.sin(5 * time))
            confetti.show(time if self._winners else 0)

        self.stage.motion.run(self, pacing.CELEBRATION, step, confetti.wipe)
