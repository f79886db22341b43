import os
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import appliance
from appliance.base.errors import PitboardError
from appliance.settings.config import Config, Display, read_config
from appliance.settings.config_draft import QUESTIONS, ConfigDraft, answers, choose
from hardware.wiring import DRIVES, Coils, Switch, Wiring
from ui.cli import main

EXAMPLE = Path(appliance.__file__).with_name("pitboard.toml").read_text()
CHANGES = {"cup.pin": 6, "light.pin": 12, "display.rotation": 180, "sound.card": 'Zoë "USB"'}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pitboard.toml"


def change(path, changes):
    ConfigDraft.of(path).changed(changes).save()
    config, problems = read_config(path)
    assert not problems and not config.doubts
    return config


@pytest.mark.parametrize(
    "before",
    [
        None,
        "",
        EXAMPLE,
        "[Cup]\nPIN = 5 # Ours.\n# [light]\n",
        "cup.pin = 5\nsound.output = “speaker”",
        "cup = { pin = 5 }\n[light]",
        "[cup]\npin = 99\noops",
        "\0",
    ],
    ids=["absent", "empty", "example", "capitals", "dotted", "inline", "mistaken", "no text"],
)
def test_a_change_is_in_force_however_the_file_was_written(path, before):
    if before is not None:
        path.write_text(before)
    wiring = Wiring(cup=Switch(6), light=12, card='Zoë "USB"')
    assert change(path, CHANGES) == Config(wiring, display=Display(180))
    if before is not None:
        assert Path(f"{path}.before").read_text() == before


def test_the_example_keeps_every_line(path):
    change(path, {"light.pin": 16, "track.driver": "step-dir"})
    added = path.read_text().removeprefix(EXAMPLE).split("\n")
    assert list(filter(None, added)) == ["[light]", "pin = 16", "[track]", 'driver = "step-dir"']


def test_a_new_key_is_not_put_under_a_table_that_is_a_comment(path):
    path.write_text("[cup] # Ours.\nwired_to = '3.3V'\n\n## An LED.\n# [light]\n# pin = 12\n")
    before = path.read_text()
    assert change(path, {"cup.pin": 6}).wiring.cup == Switch(6, wired_to="3.3V")
    assert path.read_text() == before.replace("Ours.\n", "Ours.\npin = 6\n")


LAYOUTS = [
    "[cup]\npin = 5 # A\n[track] # B\ndriver = 'coils'\ncoil_pins = [\n 6, 16, # C\n 26, 25]\n",
    "cup.pin = 5 # A\ntrack.driver = 'coils' # B\ncup.wired_to = 'gnd'\ntrack.reverse = 1\n[light]",
    "Cup = { Pin = 5 } # A\nlight = {}\nTrack = { driver = 'coils' } # B\n[Roll-Button]",
    EXAMPLE,
]


@pytest.mark.parametrize("text", LAYOUTS, ids=["tables", "dotted", "inline", "example"])
def test_any_run_of_answers_on_the_screen_is_in_force_in_any_layout(path, text):
    rng = Random(1)
    for _run in range(12):
        draft = ConfigDraft(path, text)
        for _answer in range(6):
            before = answers(draft.config.wiring)
            question = rng.choice(list(before))
            answer = rng.choice(list(QUESTIONS[question].answers))
            draft = choose(draft, question, answer)
            assert (draft.problems, draft.config.doubts) == ([], ()), draft.text
            expected, now = before | {question: answer}, answers(draft.config.wiring)
            assert all(now[each] == expected[each] for each in now.keys() & expected), draft.text


def test_what_is_not_changed_stays_with_its_comments(path):
    ours = '# Grandpa built it.\n[track]\ndriver = "coils"\ngearing = 2 # 20 to 40 teeth\n'
    path.write_text(ours)
    assert change(path, {"light.pin": 12}).wiring.track.gearing == 2
    assert path.read_text().startswith(ours)


def test_a_table_can_be_taken_out_and_written_afresh(path):
    path.write_text('[roll_button]\n[track]\ndriver = "coils"\ncoil_pins = [5, 6,\n 16, 26]')
    assert change(path, {"track.reverse": True}).wiring.track.driver == Coils((5, 6, 16, 26))
    wiring = change(path, {"track": None, "track.driver": "grbl"}).wiring
    assert wiring == Wiring(roll=Switch(27), track=DRIVES["grbl"])


@pytest.mark.parametrize(
    "mistake",
    [
        "[lite]\npin = 12",
        "[light\npin = 12",
        '[track]\ndriver = "coils"\ngearing = 60',
        '[track]\ndriver = "coil"\nreverse = true',
        "[display]\npin = 12",
    ],
)
def test_a_mistaken_table_costs_no_other_and_gives_it_no_key(path, mistake):
    path.write_text(
        f'[display]\nrotation = 180\n[cup]\nwired_to = "3.3V"\n{mistake}\n[roll_button]'
    )
    wiring = Wiring(cup=Switch(17, wired_to="3.3V"), roll=Switch(27), sound="none")
    assert change(path, {"sound.output": "none"}) == Config(wiring, display=Display(180))
    assert all(f"# {line}" in path.read_text() for line in mistake.splitlines())


def test_the_owners_file_is_kept_through_a_run_of_changes(path):
    path.write_text(ours := "cup = { pin = 5 } # Grandpa's.")
    draft = ConfigDraft.of(path)
    for pin in (6, 16, 26):
        draft = draft.changed({"cup.pin": pin})
        draft.save()
    assert Path(f"{path}.before").read_text() == ours


def test_an_empty_card_is_the_best_that_opens(path):
    assert change(path, {"sound.card": ""}).wiring == Wiring()


def test_only_an_ordinary_file_is_replaced(path):
    os.mkfifo(path)
    with pytest.raises(PitboardError, match="not an ordinary file"):
        ConfigDraft(path, "").save()


@pytest.mark.parametrize(
    ("given", "said", "light"),
    [
        ("[light]\r\npin = 16", "is now", 16),
        ("[light]\npin = 17", "line 2: GPIO17 is used twice", 12),
        ("[cup]\n# [light]\npin = 16", "take the # off [light]", 12),
    ],
)
def test_configure_takes_only_a_file_with_no_mistake(path, tmp_path, given, said, light):
    path.write_text("[light]")
    (tmp_path / "new.txt").write_bytes(given.encode("utf-16"))
    done = CliRunner().invoke(main, ["configure", f"{tmp_path}/new.txt", "--config", str(path)])
    assert said in done.output and done.exit_code == (light == 12)
    assert read_config(path)[0].wiring.light == light


@pytest.mark.parametrize(
    ("text", "printed", "status"),
    [
        ("[sound]\namplifier = true", "dtoverlay=max98357a,no-sdmode\n", 0),
        ('[sound]\ncard = "I2S"', "", 0),
        ("[sound]\namplifier = true\n[light]\npin = 18", "", 1),
    ],
)
def test_only_an_amplifier_in_a_sound_file_asks_for_the_overlay(path, text, printed, status):
    path.write_text(text)
    done = CliRunner().invoke(main, ["overlays", "--config", str(path)])
    assert (done.stdout, done.exit_code) == (printed, status)
