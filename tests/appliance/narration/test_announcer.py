import pytest

from appliance.narration.announcer import IDLE_SECONDS
from appliance.notices import Trouble, notice_text
from tests.support.listener import Listener
from tests.support.rig import lineup

LUDO = lineup("ludo", "red green", first="red")


def roll(rig, face):
    rig.load_the_dice(f"roll {face}")
    rig.take("roll")
    return rig.said[-1]


def test_full_speech_gives_the_roll_its_meaning_and_who_is_next(rig):
    rig.seat(LUDO, "roll 6")
    call, *meaning, following = roll(rig, 4).replace("!", ".").split(". ")
    assert "Red" in call and "four" in call
    assert "4 squares" in meaning[0]
    assert "Green" in following


def test_the_phrases_vary(rig):
    said = set()
    for _ in range(12):
        rig.seat(LUDO)
        said.add(roll(rig, 4))
    assert len(said) > 3


def test_brief_speech_is_the_bare_call(rig):
    rig.station.change_settings(speech="brief")
    rig.seat(LUDO)
    assert roll(rig, 6) == "6! Roll again."
    assert roll(rig, 2) == "2! Now Green."


@pytest.mark.parametrize(("screen", "speaks"), [(True, False), (False, True)])
def test_off_is_silent_unless_there_is_no_screen(start_rig, screen, speaks):
    rig = start_rig(screen=screen)
    rig.station.change_settings(speech="off")
    rig.seat(LUDO)
    rig.take("roll")
    rig.advance(200)
    assert bool(rig.said) is speaks


def test_a_name_is_spoken_as_it_was_typed(rig):
    rig.seat(lineup("ludo", "red green", first="red", names={"red": "{face} %s [b]"}))
    assert "{face} %s [b]" in roll(rig, 6)


def test_speech_never_holds_up_the_game_and_an_old_line_is_cut_off(rig):
    voice = Listener(rig)
    rig.seat(LUDO)
    first, second = roll(rig, 4), roll(rig, 6)
    assert voice.lines[-2:] == [first, second]
    rig.table.undo(rig.snapshot.serial)
    assert voice.speaking is None
    rig.settle()
    assert voice.speaking.startswith("That is undone.") and "Green" in voice.speaking


def test_a_move_that_plays_itself_lets_the_roll_be_called_first(start_rig):
    rig = start_rig(pace=1)
    voice = Listener(rig)
    rig.seat(lineup("ludo", "red green", "referee", "red"), "pawns red 0 0 0 5")
    roll(rig, 2)
    rig.advance(3)
    assert voice.speaking.startswith("2!")
    voice.finish()
    assert "Red moves 2 squares" in voice.speaking


def test_an_idle_table_is_reminded_twice_at_most(rig):
    rig.seat(LUDO)
    roll(rig, 4)
    spoken = len(rig.said)
    rig.advance(IDLE_SECONDS - 1)
    assert len(rig.said) == spoken
    rig.advance(1)
    assert len(rig.said) == spoken + 1
    rig.advance(3600)
    assert ["Green" in line for line in rig.said[spoken:]] == [True, True]


def test_nobody_is_reminded_in_a_menu_or_after_the_game(rig):
    rig.seat(LUDO)
    rig.table.pause()
    rig.advance(3600)
    rig.table.correct(rig.snapshot.serial, "win red")
    rig.advance(3600)
    assert len(rig.said) == 2 and rig.said[1].startswith("Red wins the game!")


@pytest.mark.parametrize(
    ("screen", "trouble", "times"),
    [
        (False, Trouble.SETTINGS_SET_ASIDE, 1),
        (True, Trouble.SETTINGS_SET_ASIDE, 0),
        (True, Trouble.NOT_SAVING, 1),
    ],
)
def test_a_notice_that_is_cut_off_is_said_again_until_heard(start_rig, screen, trouble, times):
    rig = start_rig(screen=screen)
    voice, heard = Listener(rig), []
    rig.station.report(trouble, True)
    rig.settle()
    for _ in range(3):
        rig.station.announcer.say("Something else.")
        while voice.speaking:
            heard.append(voice.speaking)
            voice.finish()
    assert heard.count(notice_text(trouble)) == times


def test_a_computers_roll_does_not_cut_off_why_nothing_could_move(start_rig):
    rig = start_rig(pace=1)
    voice = Listener(rig)
    rig.seat(lineup("ludo", "red green", "referee", "red", bots={"green": "random"}))
    roll(rig, 3)
    while len(rig.actions) < 2:
        rig.advance(0.5)
    assert "You need a six" in voice.speaking and "Green" not in voice.speaking


def test_it_speaks_the_chosen_language(rig):
    voice = Listener(rig)
    rig.station.change_settings(language="nl", speech="brief")
    rig.seat(LUDO)
    assert roll(rig, 6) == "6! Nog een keer!"
    assert {phrase.language for phrase in voice.phrases} == {"nl"}
