import threading
from dataclasses import replace
from functools import cache

import pytest

from appliance.base.i18n import LANGUAGES, _, current_language, in_language, use_language
from appliance.games.catalogue import GAMES
from appliance.games.engine.offers import Controls
from appliance.match.lineup import Lineup
from appliance.narration.announcer import IDLE_SECONDS, rehearse
from appliance.narration.captions import on_screen
from appliance.people import Person
from appliance.remote import Remote
from hardware.speech import clips
from hardware.speech.programs import Programs
from hardware.speech.quick_voices import installed_for
from hardware.speech.sentences import sentences
from hardware.speech.voice import PAUSE
from tests.support.listener import Listener
from tests.support.rig import lineup

LUDO = lineup("ludo", "red green", first="red")


def roll(rig, face):
    rig.load_the_dice(f"roll {face}")
    rig.take("roll")
    return rig.said[-1]


def with_people(**people):
    return Lineup(LUDO.setup, people=people)


def test_each_player_has_a_thing_explained_twice_in_each_game(rig):
    for _game in range(2):
        rig.seat(LUDO)
        said = [roll(rig, face) for face in (2, 2, 3, 3, 4, 4)]
        assert [line.count(".") > 1 for line in said] == [True] * 4 + [False] * 2
        assert said[-2:] == ["4! Now Green.", "4! Now Red."]


def test_each_part_of_a_line_is_in_the_language_of_its_player(rig):
    listener = Listener(rig)
    rig.station.change_settings(language="nl", speech="brief")
    rig.seat(with_people(red=Person("1", "owl", "Oma", language="de"), green=Person("2", "fox")))
    roll(rig, 4)
    assert listener.phrases == [("4!", "de"), ("Nu mag Vos.", "nl")]
    roll(rig, 2)
    assert listener.phrases == [("2!", "nl"), ("Nun Oma.", "de")]
    rig.advance(IDLE_SECONDS)
    assert [language for _text, language in listener.phrases] == ["de"]
    assert current_language() == "nl"


def test_a_borrowed_language_is_for_one_thread_only():
    use_language("fr")
    elsewhere = []
    with in_language("de"):
        thread = threading.Thread(target=lambda: elsewhere.append(_("Red")))
        thread.start()
        thread.join()
        assert (_("Red"), elsewhere) == ("Rot", ["Rouge"])
    assert _("Red") == "Rouge"


@pytest.mark.parametrize(
    ("red", "green", "said"),
    [
        ({"name": "Tom"}, {"name": "Tom"}, "2! Now Tom Fox. 2! Now Tom Owl."),
        (
            {"name": "Siobhán", "say_as": "Shivawn"},
            {"name": "明"},
            "2! Now Fox. 2! Now Shivawn.",
        ),
    ],
)
def test_names_are_said_as_the_ear_needs_them(rig, red, green, said):
    rig.station.change_settings(speech="brief")
    rig.seat(with_people(red=Person("1", "owl", **red), green=Person("2", "fox", **green)))
    assert f"{roll(rig, 2)} {roll(rig, 2)}" == said


def test_a_typed_name_is_said_back_in_its_own_language(rig):
    listener = Listener(rig)
    Remote(rig.station, rig.loop).say_name(Person("1", "owl", "Joe", "Dscho", "de"))
    rig.settle()
    assert listener.phrases == [("Dscho.", "de")]


def test_the_speed_setting_reaches_the_voice(rig):
    speeds = []
    rig.station.podium.set_speech_speed = speeds.append
    rig.station.change_settings(speech_speed="slow")
    rig.station.change_settings(speech_speed="fast")
    assert speeds[0] < 1 < speeds[1]


@pytest.mark.parametrize("game", ["ludo", "junior", "piston"])
def test_the_rehearsal_foresees_nearly_all_that_a_real_game_says(rig, game):
    def split(phrases):
        return [sentence for phrase in phrases for sentence in sentences(*phrase)]

    listener, plans, heard = Listener(rig), [], []
    rig.station.podium.rehearse_speech = plans.append
    rig.begin(game, " ".join(list(GAMES[game].seats)[:3]))
    for _turn in range(150):
        if rig.snapshot.offers:
            rig.take(rig.snapshot.offers[0].kind)
            heard += split(listener.phrases)
    (plan,) = plans
    ready = {sentence for line in plan for sentence in split(line)}
    assert len(heard) > 30 and sum(sentence in ready for sentence in heard) >= 0.95 * len(heard)


def test_every_game_and_mode_can_be_rehearsed_in_every_language(rig):
    for language in LANGUAGES:
        rig.station.change_settings(language=language)
        for game in GAMES.values():
            for name, mode in game.modes.items():
                rig.begin(game.id, " ".join(list(game.seats)[:2]) * mode.seated, name)
                assert any(list(rehearse(rig.snapshot, "full", screen=True, steps=100)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "rules", "throw", "most"),
    [
        ("ludo", {}, "4", 2),
        ("dice", {"dice": 2}, "6 5", 2.5),
        ("dice", {"dice": 5}, "6 5 6 4 6", 2.5),
    ],
)
def test_an_ordinary_roll_is_short_to_hear(start_rig, language, game, rules, throw, most):
    """By ear, for each seat, in the best voice that is installed."""

    @cache
    def seconds(sentence):
        return clips.seconds(installed_for(language)[0].render(sentence, Programs(20))) + PAUSE

    rig = start_rig(screen=False)
    rig.station.change_settings(language=language, speech="brief")
    listener = Listener(rig)
    rig.begin(game, "yellow red black green", first="yellow", **rules)
    for _seat in range(4):
        roll(rig, throw)
        parts = [sentence for phrase in listener.phrases for sentence in sentences(*phrase)]
        assert sum(map(seconds, parts)) - PAUSE <= most, listener.speaking


def test_a_missed_turn_is_told_in_the_language_of_whoever_misses_it(rig):
    listener, oma = Listener(rig), Person("1", "owl", "Oma", language="de")
    rig.seat(replace(lineup("dice", "red green black"), people={"green": oma}), "miss green")
    roll(rig, 2)
    (missed,) = (phrase for phrase in listener.phrases if "Oma" in phrase.text)
    assert missed.language == "de" and missed.text in [
        line.text for line in on_screen(rig.snapshot)
    ]


def test_brief_news_takes_the_place_of_the_name(rig):
    rig.station.change_settings(speech="brief")
    rig.seat(lineup("piston", "storm cruz", "referee", "storm"))
    assert roll(rig, 3) == "3! Tools! Now Cruz."


def test_the_roll_off_is_explained_once_and_its_winner_is_called_once(rig):
    rig.seat(lineup("ludo", "red green"))
    assert rig.said[-1] == "The highest roll begins. Your turn, Red."
    assert roll(rig, 2) == "2! Now Green."
    assert roll(rig, 5) == "5! Green begins!"


@pytest.mark.parametrize(
    ("screen", "brief"),
    [(True, "8! Now Green."), (False, "8! 5, 3. Now Green.")],
)
def test_each_die_is_named_twice_and_then_only_if_it_cannot_be_seen(start_rig, screen, brief):
    rig = start_rig(screen=screen)
    rig.seat(lineup("dice", "red green", first="red", dice=2))
    said = [roll(rig, throw) for throw in ("5 3", "1 2", "6 4", "1 2", "5 3")]
    assert "5, 3." in said[0] and "6, 4." in said[2]
    assert said[4] == brief


def test_after_an_undo_a_question_for_the_last_driver_names_her(rig):
    rig.station.table.controls = Controls.BUTTONS
    rig.seat(lineup("piston", "storm cruz", first="storm"), "roll 2", "roll 3")
    rig.table.undo(rig.snapshot.serial)
    rig.settle()
    assert rig.said[-1] == (
        "That is undone. Storm! On a new card? Take it. On a cone? Press the Cup. Your turn, Cruz."
    )


def test_the_last_round_is_called_in_each_language_and_recalled(rig):
    rig.seat(with_people(green=Person("1", "owl", "Oma", language="de")))
    rig.table.correct(rig.snapshot.serial, "last round")
    rig.settle()
    assert "Last round!" in rig.said[-1] and "Letzte Runde!" in rig.said[-1]
    rig.station.resume(rig.snapshot.number)
    rig.settle()
    assert rig.said[-1] == "This is the last round. Your turn, Red."


OMA = Person("1", "owl", "Oma", language="de")


def test_whoever_loses_a_piece_hears_it_in_their_own_language(rig):
    game = lineup("ludo", "red green", "referee", first="red")
    rig.seat(Lineup(game.setup, people={"red": OMA}), "pawns red 12 0 0 0", "pawns green 34 0 0 0")
    roll(rig, 2)
    assert "Grün muss zurück" in rig.said[-1] and "Green goes back" in rig.said[-1]


def test_whoever_loses_a_card_hears_it_in_their_own_language(rig):
    game = lineup("piston", "cruz storm", first="cruz")
    rig.seat(Lineup(game.setup, people={"storm": OMA}), "card storm fuel up", "roll 6")
    rig.table.take(rig.snapshot.serial, next(o for o in rig.snapshot.offers if "storm" in o.action))
    rig.settle()
    assert "Cruz takes the fuel from Oma. Cruz nimmt den Kraftstoff von Oma." in rig.said[-1]


def test_a_win_is_told_in_each_language_at_the_table(rig):
    rig.seat(with_people(green=OMA))
    rig.table.correct(rig.snapshot.serial, "win green")
    rig.settle()
    assert any("Oma gewinnt" in said and "Oma wins" in said for said in rig.said)


def test_an_undo_is_told_in_the_language_of_whoever_is_up(rig):
    rig.seat(with_people(red=OMA), "roll 4")
    listener = Listener(rig)
    rig.table.undo(rig.snapshot.serial)
    rig.settle()
    assert {language for _text, language in listener.phrases} == {"de"}
