"""From boot to winner through the mock Cup pin alone, going only by what is said."""

import pytest

from appliance.storage.reading import latest_game
from appliance.table.messages import Spinning
from hardware.faults import Fault
from tests.support.rig import lineup
from ui.spoken.dialogue import ABANDONED_SECONDS, ANSWER_SECONDS


def test_the_first_start_asks_the_language_each_in_its_own_words(boot):
    family = boot(language="")
    assert family.heard.startswith("English")
    family.pick("Deutsch")
    assert family.rig.station.settings.language == "de"
    assert len({line.split(". ", 1)[1] for line in family.rig.said[:4]}) == 4
    assert "Willkommen" in family.heard


def test_ludo_from_boot_to_winner(boot):
    family = boot()
    assert family.heard.startswith("Welcome")
    family.pick("new game", "Ludo Original")
    family.join("Red", "Green")
    rig = family.rig
    assert rig.state.players == ("red", "green")
    assert "highest roll begins" in family.heard
    rig.load_the_dice("roll 2", "roll 5", "roll 6", "roll 1")
    for words in (("2", "Green"), ("5", "Green begins"), ("six",), ("one", "Red")):
        family.tap()
        assert all(word in family.heard for word in words), family.heard
    family.open_menu()
    family.pick("has won", "Green", "Yes")
    assert family.heard.startswith("Green wins")
    family.tap()
    family.pick("again")
    assert (rig.state.players, rig.actions) == (("red", "green"), [])


def test_junior_from_boot_to_winner(boot):
    family = boot()
    family.pick("new game", "Junior")
    family.join("Yellow", "Black", "Green")
    family.pick("Black")
    family.rig.load_the_dice("roll blue", "roll red")
    family.tap()
    assert "blue" in family.heard and "Start a new piece" in family.heard
    family.tap()
    assert "next red square" in family.heard and "Green" in family.heard
    family.open_menu()
    family.pick("has won", "Yellow", "Yes")
    assert family.rig.state.winner == "yellow"


def test_the_piston_cup_from_boot_to_the_fifth_lap(boot):
    family = boot()
    family.pick("new game", "Piston")
    family.join("McQueen", "Cruz")
    family.pick("Cruz")
    for _press in range(1000):
        if "wins" in family.heard:
            break
        on_a_cone = (pit := family.rig.snapshot.offer("pit")) and pit.player == "cruz"
        family.hold() if on_a_cone or "hold the Cup" in family.heard else family.tap()
    assert "Cruz has driven 5 laps! Cruz wins" in family.heard
    assert any("stalls" in line for line in family.rig.said)
    assert family.rig.motor_is_off()


def test_podium_mode_is_offered_again_at_the_next_start(boot):
    family = boot()
    family.pick("new game", "Podium")
    family.rig.load_the_dice("pit stall", "pit go")
    family.tap()
    assert "stalls" in family.heard
    family.tap()
    family.hold()
    assert any(isinstance(message, Spinning) for message in family.rig.messages)
    family = boot()
    assert "Carry on with Podium" in family.heard
    family.pick("new game")
    assert "Which game" in family.heard


def test_one_player_is_not_a_game(boot):
    family = boot()
    family.pick("new game", "Ludo Original")
    family.join("Red")
    assert "at least two" in family.heard
    assert family.rig.table.match is None


def test_an_unfinished_referee_game_loses_its_positions_only_if_the_family_agrees(
    boot, start_rig, data_dir
):
    game = lineup("piston", "storm cruz", "referee", bots={"storm": "strong"})
    start_rig().seat(game, "laps cruz 3", "roll 1")
    family = boot()
    family.pick("Carry on")
    assert "forgets where the pieces are" in family.heard
    family.pick("No")
    assert latest_game(data_dir).record().actions == ("laps cruz 3", "roll 1")
    family.pick("Carry on", "Yes")
    state = family.rig.state
    assert (state.mode, state.turn, state.laps["cruz"]) == ("companion", "cruz", 3)
    assert any("without the referee" in line for line in family.rig.said)
    family.open_menu()
    family.pick("Undo", "Yes", "Yes")
    assert family.rig.state.mode == "companion"
    family.tap()
    assert family.rig.actions[-1].startswith("roll")


@pytest.fixture
def playing(boot, start_rig):
    start_rig().seat(lineup("ludo", "red green black", first="red"), "roll 4")
    family = boot()
    family.pick("Carry on")
    family.open_menu()
    return family


def test_the_menu_repeats_the_roll_and_whose_turn_it_is(playing):
    playing.pick("Carry on")
    assert playing.heard.startswith("Red rolled four.")
    assert "Green" in playing.heard


@pytest.mark.parametrize(
    ("wishes", "actions"),
    [
        (("Extra roll",), ["roll 4", "again"]),
        (("Whose turn", "Black"), ["roll 4", "turn black"]),
        (("Undo", "Yes"), []),
        (("Undo", "No"), ["roll 4"]),
        (("has won", "Red", "No"), ["roll 4"]),
        (("new game", "No"), ["roll 4"]),
        (("new game", "Yes", "Go back"), ["roll 4"]),
        (("Switch off", "No"), ["roll 4"]),
        (("Settings", "volume", "louder", "quieter", "quieter", "Go back"), ["roll 4"]),
    ],
)
def test_each_menu_choice_leads_back_to_the_game(playing, wishes, actions):
    playing.pick(*wishes)
    assert playing.rig.actions == actions
    playing.tap()
    assert len(playing.rig.actions) == len(actions) + 1
    assert playing.rig.station.settings.volume == (6 if "volume" in wishes else 7)


def test_switching_off_says_goodbye_first(playing):
    stopped = []
    playing.rig.station.on_quit = lambda: stopped.append(playing.heard)
    playing.pick("Switch off", "Yes")
    assert stopped == ["Goodbye!"]


def test_a_hardware_fault_is_spoken(playing):
    playing.pick("Carry on")
    playing.rig.station.faults_changed((Fault("cup", "stuck", "GPIO17"),))
    playing.rig.settle()
    assert "Cup" in playing.heard and "stuck" in playing.heard


def test_a_menu_that_nobody_answers_goes_back_to_the_game(playing):
    playing.rig.advance(ABANDONED_SECONDS)
    playing.tap()
    assert len(playing.rig.actions) == 2


def test_a_late_press_joins_the_colour_that_was_called(boot):
    family = boot()
    family.pick("new game", "Junior")
    family.rig.advance(ANSWER_SECONDS - 0.4)
    family.rig.press_pin(0.5)
    assert family.heard.startswith("Yellow is playing")


def test_carrying_on_recalls_the_roll_and_whose_spin_it_is(boot, start_rig):
    start_rig().seat(lineup("piston", "storm cruz"), "roll 6")
    family = boot()
    family.pick("Carry on")
    assert family.heard.startswith("Storm rolled six.")
    assert "Storm" in family.heard and "hold the Cup" in family.heard


def test_roll_again_is_not_offered_during_the_roll_off(boot, start_rig):
    start_rig().seat(lineup("ludo", "red green black"), "roll 3")
    family = boot()
    family.pick("Carry on")
    family.open_menu()
    for _ in range(8):
        family.tap()
    assert not any("Roll again" in line for line in family.rig.said)


def test_mashing_the_cup_does_not_talk_over_the_winner(boot):
    family = boot(pace=1)
    family.pick("new game", "Podium")
    family.rig.seat(lineup("piston", "storm cruz"), "laps storm 4", "roll 3", "pit go")
    family.hold()
    for _ in range(6):
        family.tap()
    assert "Storm wins" in family.heard and "new game" not in family.heard
    family.rig.advance(3)
    family.tap()
    assert family.heard.startswith("Storm wins") and "again" in family.heard


def test_carrying_on_recalls_who_is_on_a_break(boot, start_rig):
    start_rig().seat(lineup("junior", "red green black"), "out green", "roll yellow")
    family = boot()
    family.pick("Carry on")
    assert family.heard.startswith("Red rolled yellow. Green is taking a break.")
