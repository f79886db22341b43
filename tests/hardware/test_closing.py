"""Pitboard can be stopped at any moment, also while another thread is in a device."""

import threading
from contextlib import contextmanager

from hardware.speaker import Speaker, import_mixer
from hardware.speech.quick_voices import QuickSpeech
from tests.hardware.support import PATIENCE

HEAD_START = 0.2
"""Seconds in which a thread that wrongly does not wait gets ahead. No pass depends on it."""


@contextmanager
def interrupting(monkeypatch, owner, name, other_work):
    """`other_work` begins on another thread just as that function is first called."""
    order, real = [], getattr(owner, name)
    other = threading.Thread(target=lambda: (other_work(), order.append("other")))

    def interrupted(*arguments, **named):
        monkeypatch.setattr(owner, name, real)
        other.start()
        other.join(HEAD_START)
        real(*arguments, **named)
        order.append(name)

    monkeypatch.setattr(owner, name, interrupted)
    yield order
    other.join(PATIENCE)


def test_closing_waits_for_a_speaker_that_is_opening(build, monkeypatch):
    """Or pygame's exit handler and the opening thread both quit the mixer, which crashes."""
    monkeypatch.setattr("hardware.podium.CLOSING_TIME", PATIENCE)
    podium = build(sound="speaker", opened=False)
    with interrupting(monkeypatch, Speaker, "_start", podium.close) as order:
        podium.open()
    assert order == ["_start", "other"]
    assert not import_mixer().get_init()


def test_closing_gives_up_on_a_device_that_hangs(build, monkeypatch):
    monkeypatch.setattr("hardware.podium.CLOSING_TIME", 0)
    monkeypatch.setattr(f"{__name__}.HEAD_START", PATIENCE)
    podium = build(sound="speaker", opened=False)
    with interrupting(monkeypatch, Speaker, "_start", podium.close) as order:
        podium.open()
    assert order == ["other", "_start"]
    assert not import_mixer().get_init()


def test_a_voice_that_is_closed_while_it_opens_starts_no_thread(build, monkeypatch):
    podium, started = build(sound="speaker", opened=False), []
    monkeypatch.setattr(QuickSpeech, "look_for_voices", lambda _: podium.close())
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(thread.name))
    podium.open()
    assert not {"voice", "speech ahead"} & set(started)
