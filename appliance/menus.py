"""What each menu offers, as data. The screen draws it, and the voice reads it out.

Choices are in the order of their use, with the way out last.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from appliance.base import systemd
from appliance.base.i18n import LANGUAGES, _, in_language, ngettext
from appliance.base.loop import Work, nothing
from appliance.games.engine.game import MOST_HELP, Game
from appliance.match.lineup import Lineup
from appliance.narration.script import Aloud
from appliance.people import Person
from appliance.remote import Remote, Unfinished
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
    stays: bool = False
    """The menu is asked again after it, where others lead back to the game."""


@dataclass(frozen=True)
class Menu:
    """A question with its choices, which are worked out each time that it is asked."""

    question: str
    choices: Callable[[], Iterable[Choice]]
    for_parents: bool = False


@dataclass(frozen=True)
class Sure:
    """A question that must be answered with yes before a step is taken."""

    icon: str
    question: str
    detail: str
    yes: "Step"
    for_parents: bool = False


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
        yield undo(of_a_win=True)
        yield Choice(_("Carry on with an earlier game."), "earlier")
        yield Choice(_("Scores"), "scores", "scores", "icon medal")
        yield Choice(_("USB stick"), "stick", "stick", "icon stick")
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

    def main(self, corrections: Sequence[Choice] = ()) -> Menu:
        """`corrections` are those that need a page of this game's own."""

        def choices() -> Iterable[Choice]:
            state = self._now.state
            yield Choice(_("Carry on"), "repeat")
            if state.players:
                yield from self._about_this_turn()
                yield from corrections
                yield from self._worded_corrections()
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
        now = self._now
        for offer in (offer for offer in now.offers if offer.in_menu):
            picture, text = now.state.setup.game.wording.choice(offer, now)[:2]
            choice = Choice(text, self._correct(offer.action), offer.kind, picture)
            yield self._sure_by_ear(choice, text) if offer == now.objection else choice
        if now.can_undo:
            yield undo()
        yield from self._if_any(_("Whose turn?"), "turn", self.turns())

    def _about_the_game(self) -> Iterable[Choice]:
        yield from self._if_any(_("Someone has won"), "medal", self.winners())
        yield from self._if_any(_("Last round"), "clock", self._last_round())
        yield from self._if_any(_("Take a break"), "pause", self._breaks())
        yield Choice(_("Join or leave"), "seats", "players", "icon players")
        yield from self._if_any(_("House rules"), "pencil", self._house_rules())

    def _last_round(self) -> Menu:
        calls = (
            (_("Now"), "last round", "award moon"),
            (_("In five minutes"), "last round in 5", "icon clock"),
            (_("In ten minutes"), "last round in 10", "icon clock"),
            (_("Play on to the end"), "play on", "icon play"),
        )
        return Menu(
            _("When is the last round?"),
            lambda: (choice for call in calls for choice in self._if_possible(*call)),
        )

    def _breaks(self) -> Menu:
        def choices() -> Iterable[Choice]:
            for choice in self._each_player("back"):
                text = _("Let {name} play again").format(name=choice.text)
                yield Choice(text, choice.step, f"back {choice.tag}", f"piece {choice.tag}")
            yield from self._each_player("out")

        return Menu(_("Who takes a break?"), choices)

    def _house_rules(self) -> Menu:
        """Each choice moves a rule on to its next value that is still possible."""

        def choices() -> Iterable[Choice]:
            now = self._now
            for rule in now.state.setup.game.rules_in(now.state.mode):
                value = now.state.setup.rules[rule.name]
                actions = (f"rule {rule.name} {other}".lower() for other in rule.after(value))
                if action := next((a for a in actions if not now.refusal(a)), None):
                    change, shown = partial(self._remote.correct, action), rule.shown(value)
                    yield Choice(_(rule.label), change, rule.name, value=shown, stays=True)

        return Menu(_("House rules"), choices)

    def turns(self) -> Menu:
        return Menu(_("Whose turn is it?"), partial(self._each_player, "turn"))

    def winners(self) -> Menu:
        def choices() -> Iterable[Choice]:
            now = self._now
            for choice in self._each_player("win"):
                question = _("Has {name} really won?").format(name=choice.text)
                yield self._sure_by_ear(choice, question)
            endings = now.state.setup.game.wording.endings()
            if endings and len(now.playing) > 2:
                yield Choice(_("Several together."), self._sharing(), "several", "icon medal")
            for action, picture, text, _who in endings:
                for choice in self._if_possible(text, action, picture):
                    yield self._sure_by_ear(choice, _("Is the game really over?"))

        places = self._now.state.places
        return Menu(_("Who is home next?") if places else _("Who has won?"), choices)

    def _sharing(self) -> Menu:
        winners: set[str] = set()

        def choices() -> Iterable[Choice]:
            now = self._now
            for seat in now.playing:
                toggle = partial(winners.symmetric_difference_update, {seat})
                yield Choice(now.name(seat), toggle, seat, value=seat in winners, stays=True)
            yield from self._if_possible(_("Done"), " ".join(["win", *sorted(winners)]), "", "done")

        return Menu(_("Who has won?"), choices)

    def _sure_by_ear(self, choice: Choice, question: str) -> Choice:
        """By ear, one hold too many would cost a game or a lap. The screen shows what is picked."""
        return replace(choice, step=Sure("", question, "", choice.step)) if self._aloud else choice

    def _stop_referee(self, mode: str) -> Choice:
        detail = _("Pitboard goes on rolling and keeping turns, but no longer follows the pieces.")
        sure = Sure("dice", _("Stop the referee?"), detail, self._correct(f"mode {mode}"))
        return Choice(_("Stop the referee"), sure, "dice", "icon dice")

    def _worded_corrections(self) -> Iterable[Choice]:
        for action, picture, text, who in self._now.state.setup.game.wording.corrections():
            tag = picture.split()[-1]
            if who:
                yield from self._if_any(text, tag, Menu(who, partial(self._each_player, action)))
            else:
                yield from self._if_possible(text, action, picture, tag)

    def offers(self) -> list[Choice]:
        """The rules' own choices, for choosing with the Cup alone."""
        now = self._now
        with in_language(language := now.lineup.language(now.state.turn)):
            said = [now.state.setup.game.wording.choice(offer, now).text for offer in now.choices]
        return [
            Choice(text, partial(self._remote.take, offer), language=language)
            for text, offer in zip(said, now.choices, strict=True)
        ]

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
        return partial(self._remote.correct, action, carry_on=True)


def undo(*, of_a_win: bool = False) -> Choice:
    sure = Sure("undo", _("Take back the last step?"), "", "undo", for_parents=of_a_win)
    return Choice(_("Undo the last step."), sure)


# The USB stick, people and settings.


def stick_menu(remote: Remote, restored: Callable[[bool], object]) -> Menu:
    """Its question says how things stand."""
    stick = remote.stick

    def choices() -> Iterable[Choice]:
        if stick.state in ("new", "other"):
            yield Choice(_("Keep backups on it."), remote.saved.use_stick, "use", "icon stick")
        if stick.backups:
            detail = ngettext(
                "Its one game takes the place of the games, people and settings here.",
                "Its {count} games take the place of the games, people and settings here.",
                stick.games,
            ).format(count=stick.games)
            restore = partial(remote.saved.restore_from_stick, stick.backups[0].path, restored)
            sure = Sure("undo", _("Bring back its backup?"), detail, restore, for_parents=True)
            yield Choice(_("Restore from it."), sure, "restore", "icon undo")
        if stick.state != "none":
            yield Choice(_("Save the paper games."), "kits", "kits", "icon book")
            yield Choice(_("Save a report."), "report", "report", "icon wrench")

    questions = {
        "none": _("For backups, plug in a USB stick."),
        "new": _("A USB stick is plugged in."),
        "other": _("This USB stick has a backup."),
        "ours": _("This USB stick gets a backup after each game."),
    }
    failed = _("The USB stick is full, or cannot be written.")
    return Menu(failed if stick.failed else questions[stick.state], choices)


def restored_text(worked: bool) -> str:
    return _("The backup is back.") if worked else _("That did not work. Nothing has changed.")


def head_start_menu(person: Person, save: Callable[[Person], object]) -> Menu:
    def choice(count: int) -> Choice:
        text = ngettext("One piece or lap", "{count} pieces or laps", count).format(count=count)
        change = partial(save, replace(person, head_start=count))
        chosen = count == person.head_start
        return Choice(
            text if count else _("No head start"),
            change,
            f"head start {count}",
            chosen=chosen,
        )

    return Menu(_("Head start"), lambda: map(choice, range(MOST_HELP + 1)))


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
        values = {minutes: _idle_time(minutes) for minutes in IDLE_MINUTES}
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


def _idle_time(minutes: int) -> str:
    if not minutes:
        return _("Never")
    return ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
