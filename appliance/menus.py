"""What each menu offers, as data. The screen draws it, and the voice reads it out.

Choices are in the order of their use, with the way out last.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from appliance.base import systemd
from appliance.base.i18n import LANGUAGES, _
from appliance.base.loop import Work, nothing
from appliance.games.engine.game import Game
from appliance.games.engine.offers import Gesture, Offer
from appliance.health.idle_timer import idle_time
from appliance.match.lineup import Lineup
from appliance.narration.script import Aloud
from appliance.remote.remote import Remote
from appliance.remote.saved import Unfinished
from appliance.settings.settings import IDLE_MINUTES, MAX_VOLUME
from appliance.table.messages import Snapshot


@dataclass(frozen=True)
class Choice:
    """One entry of a menu."""

    text: str
    step: "Step"
    tag: str = ""
    """Names it, whatever the language."""
    picture: str = ""
    player: str = ""
    """The seat that it stands for. It is drawn as that player."""
    chosen: bool = False
    """It is the one that holds now."""
    value: bool | str | None = None
    """What it is set to, if it is a switch."""
    language: str | None = None


@dataclass(frozen=True)
class Menu:
    """A question with its choices, which are worked out each time that it is asked."""

    question: str
    choices: Callable[[], Iterable[Choice]]
    stays: bool = False
    """It is asked again after a choice, where others lead back to the game."""
    for_parents: bool = False


@dataclass(frozen=True)
class Sure:
    """A question that must be answered with yes before a step is taken."""

    icon: str
    question: str
    detail: str
    yes: "Step"


Step = Work | Menu | Sure | str
"""What a choice leads to. Text names something that each front end does in its own way."""


def offered(menu: Menu, own_steps: Collection[str]) -> list[Choice]:
    """The menu's choices, without those that this front end has no way to do."""

    def possible(step: Step) -> bool:
        if isinstance(step, Sure):
            return possible(step.yes)
        return not isinstance(step, str) or step in own_steps

    return [choice for choice in menu.choices() if possible(choice.step)]


# Before a game.


def first_menu(unfinished: Unfinished | None, again: Lineup | None, *, screen: bool) -> Menu:
    def choices() -> Iterable[Choice]:
        if unfinished:
            text = _("Carry on with {game}.").format(game=unfinished.lineup.title)
            loses = unfinished.needs_screen and not screen
            step = without_screen(unfinished.lineup.setup.game, "resume") if loses else "resume"
            yield Choice(text, step, "resume")
        if again:
            same = _("Play {game} again, with the same players.")
            text = (same if again.setup.players else _("{game}, again.")).format(game=again.title)
            yield Choice(text, _stop_game("again", "again") if unfinished else "again", "again")
        yield Choice(_("Start a new game."), "new game")
        yield Choice(_("Hear the awards."), "awards")
        yield undo()
        yield Choice(_("Carry on with an earlier game."), "earlier")
        yield Choice(_("Scores"), "scores", "scores", "icon medal")
        yield Choice(_("Settings"), "settings", "settings", "icon settings")
        yield power_off()

    return Menu("", choices)


def without_screen(game: Game, resume: Step) -> Step:
    """Says what a game would lose that was played with a screen, if it can go on at all."""
    if not any(mode.drops_to for mode in game.modes.values()):
        return resume
    lost = _("With no screen, Pitboard forgets where the pieces are, and no robot plays.")
    return Sure("dice", lost, _("Carry on without the referee?"), resume)


def power_off() -> Choice:
    question = _("Switch Pitboard off?") if systemd.is_kiosk() else _("Close Pitboard?")
    sure = Sure("power", question, _("A game can go on next time."), "power")
    return Choice(_("Switch off."), sure, "power", "icon power")


def _stop_game(icon: str, then: str) -> Sure:
    detail = _("It stays among the past games, and can be picked up there.")
    return Sure(icon, _("Stop this game?"), detail, then)


# During a game.


class GameMenus:
    """The menus of the game in progress. `aloud` spells the names for the voice."""

    def __init__(self, remote: Remote, *, aloud: bool = False) -> None:
        self._remote, self._aloud = remote, aloud

    @property
    def _now(self) -> Snapshot:
        snapshot = self._remote.snapshot
        assert snapshot
        return Aloud(**vars(snapshot)) if self._aloud else snapshot

    def main(self, corrections: Sequence[Choice]) -> Menu:
        """`corrections` are those that only this game has."""

        def choices() -> Iterable[Choice]:
            state = self._now.state
            yield Choice(_("Carry on"), "repeat")
            if state.players:
                yield from self._about_this_turn()
                yield from corrections
                yield from self._about_the_game()
            yield Choice(_("Rules"), "rules", "book", "icon book")
            yield Choice(_("Settings"), "settings", "settings", "icon settings")
            if state.players:
                yield Choice(_("Is the die fair?"), "fairness", "chart", "icon chart")
            if mode := state.setup.game.modes[state.mode].drops_to:
                yield self._stop_referee(mode)
            yield Choice(_("Start a new game."), _stop_game("again", "new game"))
            yield Choice(_("End the game"), _stop_game("close", "end"), "close", "icon close")
            yield power_off()

        return Menu(_(self._now.state.setup.game.title), choices)

    def _about_this_turn(self) -> Iterable[Choice]:
        now, roll = self._now, self._now.last_roll
        if roll and not now.state.opening and not self._knows_the_position:
            again = "again" if now.offer("again") else f"turn {roll.player}"
            yield from self._if_possible(_("Extra roll"), again, "icon plus", tag="extra")
        if now.can_undo:
            yield undo()
        yield from self._if_any(_("Whose turn?"), "turn", self.turns())

    def _about_the_game(self) -> Iterable[Choice]:
        yield from self._if_any(_("Someone has won"), "medal", self.winners())
        yield Choice(_("Join or leave"), "seats", "players", "icon players")
        yield Choice(_("Screen and die"), "table", "tap", "icon tap")

    def turns(self) -> Menu:
        return Menu(_("Whose turn is it?"), partial(self._each_player, "turn"))

    def winners(self) -> Menu:
        def choices() -> Iterable[Choice]:
            now = self._now
            for choice in self._each_player("win"):
                question = _("Has {name} really won?").format(name=choice.text)
                yield self._sure_by_ear(choice, question)
            for action, picture, text in now.state.setup.game.wording.endings(now):
                for choice in self._if_possible(text, action, picture):
                    yield self._sure_by_ear(choice, _("Is the game really over?"))

        places = self._now.state.places
        return Menu(_("Who is home next?") if places else _("Who has won?"), choices)

    def _sure_by_ear(self, choice: Choice, question: str) -> Choice:
        """By ear one hold too many would end the game. The screen shows what is picked."""
        return Choice(choice.text, Sure("", question, "", choice.step)) if self._aloud else choice

    def _stop_referee(self, mode: str) -> Choice:
        detail = _("Pitboard goes on rolling and keeping turns, but no longer follows the pieces.")
        sure = Sure("dice", _("Stop the referee?"), detail, self._correct(f"mode {mode}"))
        return Choice(_("Stop the referee"), sure, "dice", "icon dice")

    def worded_corrections(self) -> list[Choice]:
        """The game's own corrections, for a front end that has no pages for them."""
        now = self._now
        return [
            choice
            for action, picture, text in now.state.setup.game.wording.corrections(now)
            for choice in self._if_possible(text, action, picture)
        ]

    def offers(self) -> list[Choice]:
        """All that the rules offer now, for choosing with the Cup alone."""
        now = self._now
        return [
            Choice(self._worded(offer), partial(self._remote.take, offer))
            for offer in now.offers
            if not offer.action or offer.action in now.state.choices()
        ]

    def _worded(self, offer: Offer) -> str:
        now = self._now
        line = now.state.setup.game.wording.prompt(offer, now)
        return line.text if line else offer.action or offer.kind

    @property
    def _knows_the_position(self) -> bool:
        state = self._now.state
        return state.setup.game.modes[state.mode].robots

    def _each_player(self, verb: str) -> list[Choice]:
        now = self._now
        return [
            Choice(now.name(seat), self._correct(f"{verb} {seat}"), seat, player=seat)
            for seat in now.state.players
            if not now.refusal(f"{verb} {seat}")
        ]

    def _if_possible(self, text: str, action: str, picture: str, tag: str = "") -> list[Choice]:
        if self._now.refusal(action):
            return []
        return [Choice(text, self._correct(action), tag or action, picture)]

    @staticmethod
    def _if_any(text: str, icon: str, menu: Menu) -> list[Choice]:
        return [Choice(text, menu, icon, f"icon {icon}")] if any(menu.choices()) else []

    def _correct(self, action: str) -> Work:
        return partial(self._remote.correct, action)


def undo() -> Choice:
    return Choice(_("Undo the last step."), Sure("undo", _("Take back the last step?"), "", "undo"))


def needs_chooser(snapshot: Snapshot) -> bool:
    """Whether the rules offer something that no press of the Cup stands for.

    A game that gives the hold a meaning has its own way with the Cup.
    """
    if snapshot.offer_for(Gesture.HOLD):
        return False
    return any(
        offer != (offer.gesture and snapshot.offer_for(offer.gesture))
        for offer in snapshot.offers
        if not offer.action or offer.action in snapshot.state.choices()
    )


# Settings.


class SettingsMenus:
    """A menu for each setting that has a few values."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote

    def speech(self) -> Menu:
        values = {"off": _("No speech"), "brief": _("Brief speech"), "full": _("Full speech")}
        return self._setting("speech", _("The voice"), values)

    def speed(self) -> Menu:
        values = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        return self._setting("speech_speed", _("Its speed"), values)

    def language(self) -> Menu:
        return self._setting("language", _("Language"), LANGUAGES)

    def screen(self) -> Menu:
        values = {False: _("Standing"), True: _("Lying flat")}
        return self._setting("flat", _("The screen"), values, ("standing", "flat"))

    def die(self) -> Menu:
        values = {False: _("Pitboard rolls"), True: _("Our own die")}
        return self._setting("own_die", _("The die"), values, ("our die", "own die"))

    def pace(self) -> Menu:
        values = {"quick": _("Briefly"), "steady": _("A while"), "slow": _("Long")}
        return self._setting("pace", _("A robot waits for your move"), values)

    def loudest(self) -> Menu:
        values = {level: str(level) for level in range(MAX_VOLUME, 0, -1)}
        return self._setting("loudest", _("Never louder than"), values)

    def idle(self) -> Menu:
        values = {minutes: idle_time(minutes) for minutes in IDLE_MINUTES}
        tags = [f"idle {minutes}" for minutes in values]
        return self._setting("idle_minutes", _("Switch off when idle"), values, tags)

    def _setting(
        self, name: str, question: str, values: Mapping[Any, str], tags: Sequence[str] = ()
    ) -> Menu:
        remote = self._remote

        def choices() -> Iterable[Choice]:
            for (value, text), tag in zip(values.items(), tags or map(str, values), strict=True):
                change = partial(remote.change_settings, nothing, **{name: value})
                chosen = value == getattr(remote.settings, name)
                language = value if name == "language" else None
                yield Choice(text, change, tag, chosen=chosen, language=language)

        return Menu(question, choices)
