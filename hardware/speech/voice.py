"""Speaks one line at a time, from a thread of its own. A new line cuts off the last."""

import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from hardware.faults import Faults, Reconnecting, call_safely
from hardware.speaker import Speaker
from hardware.speech.natural import NaturalSpeech
from hardware.speech.piper import PiperVoices
from hardware.speech.programs import Programs
from hardware.speech.quick_voices import QuickSpeech
from hardware.speech.sentences import Sentence, sentences
from hardware.wiring import Wiring

PATIENCE = 3.0
"""Seconds after which a quick voice counts as hung, and the next one speaks."""
PAUSE = 0.08
"""Seconds after each sentence."""
SPEAKER_WAIT = 5.0
"""Seconds for which a greeting waits for the speaker to be opened."""


class Phrase(NamedTuple):
    """Any number of sentences in one language."""

    text: str
    language: str


class SpeechFolders(NamedTuple):
    """Where speech keeps its files."""

    cache: Path
    piper: Path
    """Where `pitboard voices` puts Piper."""


class _Line(NamedTuple):
    """What is being said, and whom to tell when it has been."""

    sentences: list[Sentence]
    done: Callable[[], None] | None


class Voice:
    """Says each sentence in Piper's natural voice if that is ready, and else in a quick one."""

    def __init__(
        self,
        wiring: Wiring,
        folders: SpeechFolders,
        faults: Faults,
        speaker: Reconnecting[Speaker],
    ) -> None:
        self.speed = 1.0
        self._programs = Programs(PATIENCE)
        self._quick = QuickSpeech(self._programs, faults)
        voices = PiperVoices(wiring.piper, wiring.voices, folders.piper)
        self._natural = NaturalSpeech(voices, folders.cache, faults)
        self._speaker = speaker
        self._wake = threading.Condition()
        self._line: _Line | None = None
        self._thread: threading.Thread | None = None
        self._opened = False
        self._closed = False

    def open(self) -> None:
        """Call once the speaker has been tried."""
        self._quick.look_for_voices()
        with self._wake:
            if not self._closed:
                self._natural.start()
                self._opened = True
                self._rouse()

    def say(self, phrases: Iterable[Phrase], done: Callable[[], None] | None) -> None:
        with self._wake:
            if not self._closed:
                self.stop()
                self._line = _Line(self._sentences(phrases), done)
                self._rouse()
                return
        if done:
            call_safely(done)

    def rehearse(self, lines: Iterable[Iterable[Phrase]]) -> None:
        """Has Piper render all that may be said from now on. Another thread draws the lines."""
        self._natural.plan(map(self._sentences, lines))

    def forget(self) -> None:
        self._natural.forget()

    def stop(self) -> None:
        with self._wake:
            self._line = None
            self._speaker.use(Speaker.stop_speech)
            self._wake.notify()

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self.stop()
        self._programs.close()
        self._natural.close()
        if self._thread and self._thread is not threading.current_thread():
            self._thread.join(1)

    def _sentences(self, phrases: Iterable[Phrase]) -> list[Sentence]:
        return [sentence for phrase in phrases for sentence in sentences(*phrase, self.speed)]

    def _rouse(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
            self._thread.start()
        self._wake.notify()

    def _run(self) -> None:
        while not self._closed:
            with self._wake:
                self._wake.wait_for(lambda: self._line or self._closed)
                line = self._line
            if line is not None:
                self._speak(line)

    def _speak(self, line: _Line) -> None:
        def cut_off() -> bool:
            return self._line is not line

        with self._wake:
            self._wake.wait_for(lambda: self._opened or cut_off(), SPEAKER_WAIT)
        free_at = 0.0
        for sentence in line.sentences if self._opened and self._speaker.device else ():
            # Each is rendered while the one before it is heard.
            wav = self._natural.get(sentence) or self._quick.render(sentence)
            with self._wake:
                if self._wake.wait_for(cut_off, free_at - time.monotonic()):
                    return
                free_at = self._play(wav)
                self._natural.soon(sentence)
        with self._wake:
            if self._wake.wait_for(cut_off, free_at - time.monotonic()):
                return
            self.stop()
        if line.done:
            call_safely(line.done)

    def _play(self, wav: bytes | None) -> float:
        """Gives the time at which the next sentence may start."""
        seconds = self._speaker.use(lambda speaker: speaker.speak(wav)) if wav else None
        return time.monotonic() + seconds + PAUSE / self.speed if seconds else 0.0
