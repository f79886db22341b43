"""The first page: the unfinished game, the last one again, or a new one."""

from functools import partial

from appliance.base.i18n import _
from appliance.base.loop import Work
from appliance.games.catalogue import GAMES
from appliance.games.engine.game import Game
from appliance.games.engine.house_rules import Rules
from appliance.match.kept_rules import kept_rules
from appliance.match.lineup import Lineup
from appliance.remote.saved import Unfinished
from ui.art.pictures import named, pieces
from ui.art.pictures.icons import icon
from ui.art.pictures.throws import wide_emblem
from ui.art.players import portraits
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.page import BODY, Page, top_slot
from ui.touch.widgets.box import Box
from ui.touch.widgets.buttons import Button


class HomePage(Page):
    _unfinished: Unfinished | None = None
    _last: Lineup | None = None
    _loaded = False
    """Until both are known, nothing is drawn that would have to move."""

    def question(self) -> str:
        return _("Which game shall we play?")

    def opened(self) -> None:
        self.remote.saved.last_game(self._found_last)
        self.remote.saved.unfinished(self._found_unfinished)

    def draw(self) -> None:
        self.picture(pieces.logo(), Box(10, 6, 68, 68))
        self.text("Pitboard", Box(88, 8, 300, 64), 46, GOLD, "left")
        if not self._loaded:
            return
        settings, room = self.remote.settings, BODY
        if self._last or self._unfinished:
            room, shortcuts = room.cut_top(-108, 10)
            self._draw_shortcuts(shortcuts)
        kept = [(game, rules) for game in GAMES.values() for rules in kept_rules(settings, game)]
        games, below = room.cut_top(-76, 10) if kept else (room, room)
        self._draw_games(games.inset(0, max(0, games.height - 270) / 2))
        for index, box in enumerate(below.columns(len(kept), 10, 188.5)):
            game, rules = kept[index]
            set_up, picture = partial(self._set_up, game, rules), wide_emblem(game.die(rules))
            self.button(box, f"kept {index}", set_up, "", picture, theme.PAPER, says=_("Our dice"))
        self._draw_top()

    def _draw_games(self, room: Box) -> None:
        for game, box in zip(GAMES.values(), room.columns(len(GAMES), 10), strict=True):
            set_up, cover = partial(self._set_up, game), named.cover(game)
            self.button(box, game.id, set_up, _(game.title), cover, theme.PAPER, size=24)

    def _draw_top(self) -> None:
        if self.remote.settings.muted:
            hello = partial(self.remote.play, "bonus")
            unmute = partial(self.remote.change_settings, hello, muted=False)
            self.button(top_slot(-4), "mute", unmute, "", "mute", theme.WARNING)
        self.button(top_slot(-3), "scores", self._open_scores, "", "medal", says=_("Scores"))
        look = theme.WARNING if self.remote.notices else theme.PLAIN
        settings = self.button(
            top_slot(-2), "settings", self._open_settings, "", "settings", look, hold=True
        )
        settings.says = _("Settings")
        self.button(top_slot(-1), "power", self._ask_power_off, "", "power", says=_("Switch off."))

    def _draw_shortcuts(self, room: Box) -> None:
        last, unfinished = self._last, self._unfinished
        boxes = iter(room.columns(bool(last) + bool(unfinished), 10, 480))
        if unfinished:
            resume = partial(self.navigator.resume, unfinished.number)
            button = self._shortcut(next(boxes), "resume", resume, _("Carry on"), "play", theme.GO)
            self._show_game(button, unfinished.lineup, unfinished.players)
        if last:
            again, look = partial(self._play_again, last), theme.PLAIN if unfinished else theme.GO
            button = self._shortcut(next(boxes), "again", again, _("Same again"), "again", look)
            self._show_game(button, last, last.setup.players)

    def _shortcut(
        self, box: Box, tag: str, action: Work, label: str, sign: str, look: theme.Look
    ) -> Button:
        button = self.button(box, tag, action, look=look, says=label)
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

    def _found_last(self, last: Lineup | None) -> None:
        self._last = last

    def _found_unfinished(self, unfinished: Unfinished | None) -> None:
        self._unfinished, self._loaded = unfinished, True
        self.redraw()

    # The other pages are imported when they are opened, to keep the first frame early.

    def _play_again(self, last: Lineup) -> None:
        from ui.touch.pages.confirm import ConfirmPage

        settings = self.remote.settings
        lineup = last.laid_out(flat=settings.flat, own_die=settings.own_die)
        begin = partial(self.navigator.begin, lineup)
        if self._unfinished is None:
            begin()
            return
        question = _("Stop this game?")
        detail = _("It stays among the past games, and can be picked up there.")
        self.navigator.open(ConfirmPage(self.navigator, "again", question, detail, begin))

    def _set_up(self, game: Game, rules: Rules | None = None) -> None:
        from ui.touch.pages.new_game.players import PlayersPage

        self.navigator.open(PlayersPage(self.navigator, game, rules))

    def _open_scores(self) -> None:
        from ui.touch.pages.history.scores import ScoresPage

        self.navigator.open(ScoresPage(self.navigator))

    def _open_settings(self) -> None:
        from ui.touch.pages.settings.settings import SettingsPage

        self.navigator.open(SettingsPage(self.navigator))

    def _ask_power_off(self) -> None:
        from ui.touch.pages.confirm import ask_power_off

        ask_power_off(self.navigator)
