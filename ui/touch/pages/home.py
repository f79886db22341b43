"""The first page: the unfinished game, the last one again, or a new one."""

import math
from collections.abc import Mapping
from functools import partial

from appliance.base.i18n import _
from appliance.games.catalogue import GAMES
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.match.draft import kept_rules
from appliance.match.lineup import Lineup
from appliance.menus import Choice, first_menu
from appliance.remote import Unfinished
from appliance.settings.settings import Settings
from appliance.storage.sticks import Stick
from appliance.table.messages import Message
from ui.art.pictures import named, pieces
from ui.art.pictures.dice import emblem
from ui.art.pictures.icons import icon
from ui.art.players import portraits
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.page import BODY, Navigator, top_slot
from ui.touch.pages.menu import MenuPage, Tile
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button


class HomePage(MenuPage):
    """The first menu, with a cover for each game in place of "Start a new game"."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self._unfinished: Unfinished | None = None
        self._again: Lineup | None = None
        self._loaded = False
        """Until both are known, nothing is drawn that would have to move."""
        own_steps = {
            "resume": self._resume,
            "again": navigator.play_again,
            "stick": self._open_stick,
            "scores": self._open_scores,
            "settings": self._open_settings,
        }
        super().__init__(navigator, first_menu(None, None, screen=True), own_steps)

    def question(self) -> str:
        return _("Which game shall we play?")

    def opened(self) -> None:
        def found(again: Lineup | None, unfinished: Unfinished | None) -> None:
            self._again, self._unfinished, self._loaded = again, unfinished, True
            self.menu = first_menu(unfinished, again, screen=True)
            self.redraw()

        saved = self.remote.saved
        saved.same_again(lambda again: saved.unfinished(partial(found, again)))

    def receive(self, message: Message) -> None:
        if isinstance(message, Stick) and message.offer:
            self._open_stick()
        elif isinstance(message, Stick | Settings):
            self.redraw()

    def draw(self) -> None:
        self.picture(pieces.logo(), Box(10, 6, 68, 68))
        self.text("Pitboard", Box(88, 8, 300, 64), 46, GOLD, "left")
        if not self._loaded:
            return
        choices, room = {choice.tag: choice for choice in self.choices}, BODY
        if self._again or self._unfinished:
            room, shortcuts = room.cut_top(-108, 10)
            self._draw_shortcuts(shortcuts, choices)
        settings = self.remote.settings
        kept = [(game, rules) for game in GAMES.values() for rules in kept_rules(settings, game)]
        games, below = room.cut_top(-76, 10) if kept else (room, room)
        self._draw_games(games)
        for index, box in enumerate(below.columns(len(kept), 10, 188.5)):
            game, rules = kept[index]
            set_up, picture = partial(self._set_up, game, rules), emblem(game.die(rules))
            self.button(box, f"kept {index}", set_up, "", picture, theme.PAPER, says=_("Our dice"))
        self._draw_top(choices)

    def _draw_games(self, room: Box) -> None:
        """In two rows while they have the page to themselves, and else in one."""
        games = list(GAMES.values())
        half = math.ceil(len(games) / 2)
        rows = [games[:half], games[half:]] if room.height > 300 else [games]
        for row, line in zip(rows, room.rows(len(rows), 10), strict=True):
            for game, box in zip(row, line.columns(len(row), 10, 254), strict=True):
                set_up, cover = partial(self._set_up, game), named.cover(game)
                tile = Tile(game.id, cover, _(game.title), set_up, look=theme.PAPER)
                tile.draw(self, box, 24 if box.width > 170 else 21)

    def _draw_top(self, choices: Mapping[str, Choice]) -> None:
        if self.remote.settings.muted:
            hello = partial(self.remote.play, "bonus")
            unmute = partial(self.remote.change_settings, hello, muted=False)
            self.button(top_slot(-5), "mute", unmute, "", "mute", theme.WARNING)
        stick = self.remote.stick
        tags = ["stick"] * (stick.state != "none") + ["scores", "settings", "power"]
        wanting = {"settings": self.remote.notices, "stick": stick.failed or stick.state != "ours"}
        for slot, tag in enumerate(tags, -len(tags)):
            choice, hold = choices[tag], tag == "settings"
            look = theme.WARNING if wanting.get(tag) else theme.PLAIN
            sign, action = choice.picture.removeprefix("icon "), self.action(choice)
            self.button(top_slot(slot), tag, action, "", sign, look, hold=hold, says=choice.text)

    def _draw_shortcuts(self, room: Box, choices: Mapping[str, Choice]) -> None:
        again, unfinished = self._again, self._unfinished
        boxes = iter(room.columns(bool(again) + bool(unfinished), 10, 480))
        if unfinished:
            button = self._shortcut(next(boxes), choices["resume"], _("Carry on"), "play", theme.GO)
            self._show_game(button, unfinished.lineup, unfinished.players)
        if again:
            look = theme.PLAIN if unfinished else theme.GO
            button = self._shortcut(next(boxes), choices["again"], _("Same again"), "again", look)
            self._show_game(button, again, again.setup.players)

    def _shortcut(
        self, box: Box, choice: Choice, label: str, sign: str, look: theme.Look
    ) -> Button:
        button = self.button(box, choice.tag, self.action(choice), look=look, says=label)
        left, middle = button.face.cut_left(-96, 4)[0].cut_left(52, 4)
        button.picture(icon(sign, look.ink), left.inset(2))
        button.text(label, middle.cut_top(-48)[0], 28, look.ink)
        return button

    @staticmethod
    def _show_game(button: Button, lineup: Lineup, players: tuple[str, ...]) -> None:
        rest, cover = button.face.cut_left(-96, 4)
        seats = rest.cut_left(52, 4)[1].cut_top(-48)[1]
        figures = [portraits.badge(lineup, player) for player in players] or [pieces.cup()]
        for figure, place in zip(figures, seats.columns(len(figures), 2, 48), strict=True):
            button.picture(figure, place)
        button.picture(named.cover(lineup.setup.game), cover)

    def _resume(self) -> None:
        if self._unfinished:
            self.navigator.resume(self._unfinished.number)

    # Each of these pages loads when it is first opened, so that this one comes sooner.

    def _set_up(self, game: Game, rules: Rules | None = None) -> None:
        from ui.touch.pages.new_game.players import PlayersPage

        self.navigator.open(PlayersPage(self.navigator, game, rules))

    def _open_scores(self) -> None:
        from ui.touch.pages.scores import ScoresPage

        self.navigator.open(ScoresPage(self.navigator))

    def _open_settings(self) -> None:
        from ui.touch.pages.settings.settings import SettingsPage

        self.navigator.open(SettingsPage(self.navigator))

    def _open_stick(self) -> None:
        from ui.touch.pages.settings.stick import StickPage

        self.navigator.open(StickPage(self.navigator))
