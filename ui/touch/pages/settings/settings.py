"""The settings: sound and speech, the parents' limits, and the way to all the others."""

from collections.abc import Callable, Sequence
from functools import partial

from appliance.base.i18n import LANGUAGES, _, current_language
from appliance.menus import SettingsMenus
from appliance.settings.settings import MAX_VOLUME
from ui.art.pictures import pieces
from ui.art.players import people
from ui.art.players.faces import crowd
from ui.art.svg.palette import GOLD
from ui.touch import theme
from ui.touch.page import BODY, Page
from ui.touch.pages.menu import CAPTION_WIDTH, Tile, draw_options
from ui.touch.pages.past_games import PastGamesPage
from ui.touch.pages.people import PeoplePage
from ui.touch.pages.settings.language import LanguagePage
from ui.touch.pages.settings.podium_check import PodiumCheckPage
from ui.touch.pages.settings.table import TablePage
from ui.touch.widgets.box import Box


class SettingsPage(Page):
    """The volume and the voice, over a tile for each other page."""

    def draw(self) -> None:
        self.heading(_("Settings"))
        settings, menus = self.remote.settings, SettingsMenus(self.remote)
        sound, others = BODY.cut_top(-132, 16)
        volume, speech, speed = sound.rows(3, 10)
        mute, volume = volume.cut_left(CAPTION_WIDTH, 8)
        toggle = partial(self.remote.change_settings, muted=not settings.muted)
        look = theme.WARNING if settings.muted else theme.PLAIN
        self.button(mute, "mute", toggle, "", "mute" if settings.muted else "volume", look)
        level = 0 if settings.muted else settings.volume
        _draw_volume(self, volume, ("quieter", "louder"), level, self._turn_volume)
        draw_options(self, speech, menus.speech())
        draw_options(self, speed, menus.speed())
        tiles = self._other_pages()
        for tile, box in zip(tiles, others.columns(len(tiles)), strict=True):
            tile.draw(self, box)

    def _other_pages(self) -> list[Tile]:
        code, opener, in_game = current_language(), self.opener, self.navigator.in_game
        podium = Tile("service", "wrench", _("Check the podium"), opener(PodiumCheckPage))
        return [
            Tile("people", crowd(), _("People"), opener(PeoplePage)),
            Tile("table", people.screen("flat"), _("At the table"), opener(TablePage)),
            Tile("games", "bin", _("Past games"), None if in_game else opener(PastGamesPage, True)),
            Tile("limits", "shield", _("Limits"), opener(LimitsPage)),
            Tile("language", pieces.language_picture(code), LANGUAGES[code], opener(LanguagePage)),
            podium._replace(look=theme.WARNING if self.remote.notices else theme.PLAIN),
        ]

    def _turn_volume(self, by: int) -> None:
        self.remote.turn_volume(by, partial(self.remote.play, "bonus"))


class LimitsPage(Page):
    """How loud Pitboard may get, and when it switches itself off."""

    for_parents = True

    def draw(self) -> None:
        self.heading(_("Limits"))
        menus = SettingsMenus(self.remote)
        loudest, idle, note = BODY.inset(0, 6).rows(3, 24)
        words, loudest = loudest.cut_left(CAPTION_WIDTH, 8)
        self.text(menus.loudest().question, words, 22, theme.SOFT, "left")
        ceiling = self.remote.settings.loudest
        _draw_volume(self, loudest, ("lower", "higher"), ceiling, self._move_ceiling)
        draw_options(self, idle, menus.idle())
        if self.remote.settings.idle_minutes:
            self.text(_("A game can go on next time."), note.cut_top(40)[0], 22, theme.SOFT)

    def _move_ceiling(self, by: int) -> None:
        loudest = min(MAX_VOLUME, max(1, self.remote.settings.loudest + by))
        self.remote.change_settings(partial(self.remote.play, "bonus"), loudest=loudest)


def _draw_volume(
    page: Page, row: Box, tags: Sequence[str], volume: int, turn: Callable[[int], None]
) -> None:
    """A bar for each level, between minus and plus. Those over the parents' limit are stumps."""
    less, rest = row.cut_left(90, 12)
    bars, more = rest.cut_left(-90, 12)
    page.button(less, tags[0], partial(turn, -1), picture="minus")
    page.button(more, tags[1], partial(turn, 1), picture="plus")
    for level, bar in enumerate(bars.columns(MAX_VOLUME), 1):
        share = 0.25 + 0.75 * level / MAX_VOLUME if level <= page.remote.settings.loudest else 0.1
        page.plate(GOLD if level <= volume else theme.WELL, bar.cut_top(-share * bar.height)[1])
