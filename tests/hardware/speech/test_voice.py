import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from appliance.narration.sounds import sound
from appliance.settings.devices import advice_for
from hardware.podium import Podium
from hardware.speaker import Speaker
from hardware.speech import natural, quick_voices
from hardware.speech.programs import Programs
from hardware.speech.voice import Phrase
from hardware.wiring import Wiring
from tests.hardware.support import PATIENCE, until


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr("hardware.speech.voice.PATIENCE", PATIENCE)
    monkeypatch.setattr(natural, "REST", 0)
    monkeypatch.setattr(natural, "LINGER", 0.05)


@pytest.fixture
def start(heard, folders):
    """Each call is a new start, with the same cache."""
    running = []

    def start(**wiring):
        if running:
            running.pop().close()
        running.append(Podium(Wiring(pins="mock", **wiring), heard, speech_folders=folders))
        running[0].open()
        return running[0]

    yield start
    running.pop().close()


@pytest.fixture
def played(monkeypatch):
    """For each sentence that reaches the speaker, whose voice it is."""
    voices, speak = [], Speaker.speak

    def noting(speaker, wav):
        voices.append("piper" if wav[24:26] == (11025).to_bytes(2, "little") else "quick")
        return speak(speaker, wav)

    monkeypatch.setattr(Speaker, "speak", noting)
    return voices


@pytest.fixture
def commands(monkeypatch):
    """The quick voices' programs that are run, and what they are given."""
    ran, run = [], Programs.run

    def noting(programs, command, stdin, *more, **named):
        ran.append((command[0], stdin.decode()))
        return run(programs, command, stdin, *more, **named)

    monkeypatch.setattr(Programs, "run", noting)
    return ran


@pytest.fixture
def hung(tmp_path, monkeypatch):
    """Puts a program of that name on the path, and gives the file that will hold its number."""

    def hung(name):
        (tmp_path / name).write_text(f"#!/bin/sh\necho $$ >{tmp_path}/hung\nexec sleep 100\n")
        (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
        return lambda: until(
            lambda: (tmp_path / "hung").exists() and (tmp_path / "hung").read_text()
        )

    return hung


def say(podium, text, language="en"):
    done = threading.Event()
    podium.say(Phrase(text, language), done=done.set)
    return done


def kept(folders):
    return len(list(folders.cache.glob("*.wav")))


def is_running(pid):
    try:
        return Path(f"/proc/{int(pid)}/stat").read_text().split()[2] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def idle(piper):
    until(lambda: piper.log() and not is_running(piper.log()[-1][1]))


def test_a_quick_voice_renders_a_sentence_once_and_writes_nothing(
    start, folders, commands, only_espeak
):
    podium = start()
    podium.rehearse_speech([[Phrase("D.", "en")]])
    assert say(podium, "A. B.").wait(PATIENCE) and say(podium, "B. C.").wait(PATIENCE)
    assert [text for _program, text in commands] == ["A.", "B.", "C."]
    assert not folders.cache.exists()


def test_a_natural_sentence_outlasts_a_restart_unless_a_power_cut_left_it_short(
    start, piper, folders, played
):
    start(**piper.wiring).rehearse_speech([[Phrase("A.", "en")]])
    idle(piper)
    podium, (file,) = start(**piper.wiring), folders.cache.iterdir()
    whole = file.read_bytes()
    assert say(podium, "A.").wait(PATIENCE)
    assert (played, len(piper.log())) == (["piper"], 1)
    file.write_bytes(whole[:100])
    assert say(podium, "A.").wait(PATIENCE)
    until(lambda: file.read_bytes() == whole)


def test_the_cache_drops_what_was_wanted_longest_ago(start, piper, folders, played, monkeypatch):
    podium = start(**piper.wiring)
    podium.rehearse_speech([[Phrase("A. B. C.", "en")]])
    until(lambda: kept(folders) == 3)
    idle(piper)
    for file in folders.cache.iterdir():
        os.utime(file, (0, 0))
    monkeypatch.setattr(natural, "FOLDER_BYTES", 1.5 * file.stat().st_size)
    podium.rehearse_speech([[Phrase("A. D.", "en")]])
    until(lambda: len(piper.log()) == 4)
    idle(piper)
    assert kept(folders) == 2
    assert say(podium, "A. D.").wait(PATIENCE) and played == ["piper", "piper"]


def test_on_a_card_that_is_nearly_full_it_speaks_and_writes_nothing(
    start, piper, folders, played, monkeypatch
):
    monkeypatch.setattr(natural, "LEAVE_FREE", 2**62)
    assert say(start(**piper.wiring), "A.").wait(PATIENCE)
    assert (played, kept(folders)) == (["quick"], 0)


@pytest.mark.parametrize("sound", ["speaker", "buzzer"])
def test_forgetting_empties_the_cache_whatever_is_wired_now(start, piper, folders, sound):
    start(**piper.wiring).rehearse_speech([[Phrase("Mia.", "en")]])
    until(lambda: kept(folders) == 1)
    start(sound=sound).forget_speech()
    assert kept(folders) == 0


def test_a_name_that_is_being_rendered_as_it_is_forgotten_is_not_kept(
    start, piper, folders, monkeypatch
):
    podium, trimmed = start(**piper.wiring), natural.clips.trimmed
    monkeypatch.setattr(
        natural.clips, "trimmed", lambda wav: podium.forget_speech() or trimmed(wav)
    )
    podium.rehearse_speech([[Phrase("Mia. Mia wins.", "en")]])
    idle(piper)
    assert (len(piper.log()), kept(folders)) == (1, 0)


def test_piper_renders_ahead_at_low_priority_and_then_leaves(start, piper, played):
    podium = start(**piper.wiring)
    podium.set_speech_speed(1.25)
    podium.rehearse_speech([[Phrase("A. B.", "en")], [Phrase("A.", "en"), Phrase("C.", "nl")]])
    until(lambda: len(piper.log()) == 2)
    pid = piper.log()[0][1]
    assert piper.log() == [[text, pid, "19", "1", "0.80"] for text in ("A.", "B.")]
    until(lambda: not is_running(pid))
    assert say(podium, "B. D. A.").wait(PATIENCE)
    assert played == ["piper", "quick", "piper"]


def test_a_sentence_that_was_not_ready_is_natural_the_next_time(start, piper, played, folders):
    podium = start(**piper.wiring)
    assert say(podium, "A.").wait(PATIENCE)
    idle(piper)
    assert say(podium, "A.").wait(PATIENCE)
    assert played == ["quick", "piper"]


def test_a_hung_piper_holds_up_no_line_and_ends_with_the_program(start, piper, played):
    piper.model.write_text("hangs")
    podium = start(**piper.wiring)
    podium.rehearse_speech([[Phrase("A.", "en")]])
    pid = until(piper.log)[0][1]
    assert say(podium, "A.").wait(PATIENCE)
    assert played == ["quick"] and is_running(pid)
    podium.close()
    until(lambda: not is_running(pid))


def test_a_broken_piper_is_a_fault_until_it_is_mended(start, piper, heard):
    piper.model.write_text("damaged")
    podium = start(**piper.wiring)
    assert say(podium, "A.").wait(PATIENCE)
    until(lambda: heard.faults == [("piper", "failed")])
    assert "cannot be loaded" in heard.reports[0][0].detail
    piper.model.write_text("")
    say(podium, "B.")
    until(lambda: heard.faults == [])


def test_a_hung_quick_voice_is_waited_for_once(start, hung, commands, heard, monkeypatch):
    monkeypatch.setattr("hardware.speech.voice.PATIENCE", 1.5)
    pid = hung(quick_voices.PICO)
    assert say(start(), "A. B.").wait(PATIENCE)
    assert [program for program, _text in commands] == ["pico2wave", "espeak-ng", "espeak-ng"]
    assert not is_running(pid()) and heard.faults == []


def test_the_last_voice_is_waited_for_on_a_slow_machine(
    start, only_espeak, played, heard, monkeypatch
):
    monkeypatch.setattr("hardware.speech.voice.PATIENCE", 0)
    assert say(start(), "A.").wait(PATIENCE)
    assert (played, heard.faults) == (["quick"], [])


def test_a_last_voice_that_hangs_is_not_said_to_be_missing(
    start, only_espeak, hung, heard, monkeypatch
):
    monkeypatch.setattr("hardware.speech.voice.PATIENCE", 0)
    monkeypatch.setattr(quick_voices, "ESPEAK_PATIENCE", 0.1)
    hung("espeak-ng")
    assert say(start(), "A.").wait(PATIENCE)
    assert heard.faults == [("voice", "silent")]
    assert "install" not in " ".join(advice_for(heard.reports[-1][0]))


@pytest.mark.parametrize("ending", ["podium.close()", f"os.kill(os.getpid(), {signal.SIGKILL:d})"])
def test_a_hung_espeak_does_not_outlive_the_program(hung, ending):
    pid = hung("espeak-ng")
    program = f"""
import os, sys
from hardware.podium import Podium
from hardware.wiring import Wiring
from hardware.speech.voice import Phrase, SpeechFolders
from tests.hardware.support import Heard
podium = Podium(Wiring(pins="mock"), Heard(), speech_folders=SpeechFolders(None, None))
podium.open()
podium.say(Phrase("Uno", "it"))
sys.stdin.read()
{ending}"""
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE):
        assert is_running(pid())
    until(lambda: not is_running(pid()))


def test_a_line_cuts_off_one_that_is_still_being_rendered(start, monkeypatch, played):
    rendering, go_on, run = threading.Event(), threading.Event(), Programs.run

    def slowly(*arguments, **named):
        rendering.set()
        go_on.wait(PATIENCE)
        return run(*arguments, **named)

    monkeypatch.setattr(Programs, "run", slowly)
    podium = start()
    first = say(podium, "Out of date. " * 60)
    assert rendering.wait(PATIENCE)
    second = say(podium, "a")
    go_on.set()
    assert second.wait(PATIENCE)
    assert not first.is_set() and len(played) == 1


def test_a_line_that_is_stopped_falls_silent_and_is_never_done(start):
    podium = start()
    channel = sys.modules["pygame.mixer"].Channel(0)
    done = say(podium, "A long line. " * 60)
    until(channel.get_busy)
    podium.stop_speech()
    assert not channel.get_busy()
    podium.close()
    assert not done.is_set()


def test_effects_are_quieter_while_a_line_is_spoken(start):
    podium = start()
    podium.play(sound("engine"), seconds=30)
    mixer = sys.modules["pygame.mixer"]
    engine = next(filter(None, (mixer.Channel(n).get_sound() for n in range(1, 9))))
    say(podium, "A long line. " * 60)
    until(lambda: engine.get_volume() < 0.25)
    assert mixer.Channel(0).get_volume() == 1
    podium.stop_speech()
    assert engine.get_volume() == 1


def test_a_greeting_waits_for_the_speaker_to_open(build, played, monkeypatch):
    monkeypatch.setattr("hardware.speech.voice.SPEAKER_WAIT", PATIENCE)
    podium = build(sound="speaker", opened=False)
    done = say(podium, "a")
    podium.open()
    assert done.wait(PATIENCE)
    assert played == ["quick"]


def test_no_voice_is_one_fault_and_holds_nobody_up(start, heard, monkeypatch):
    with monkeypatch.context() as bare:
        bare.setenv("PATH", "")
        podium = start()
        assert heard.faults == [("voice", "failed")]
        assert say(podium, "One").wait(PATIENCE)
        assert say(podium, "Two").wait(PATIENCE)
    say(podium, "Three")
    until(lambda: heard.faults == [])
    assert len(heard.reports) == 2


def test_a_missing_voice_file_is_a_fault_from_the_start(start, heard):
    start(voices={"de": Path("/nowhere/thorsten.onnx")})
    assert heard.faults == [("piper", "failed")]


def test_a_buzzer_cannot_speak(build):
    assert say(build(sound="buzzer"), "Hello").is_set()
