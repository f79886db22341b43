"""Piper is too slow to speak while someone waits, so its sentences are rendered ahead and kept."""

import hashlib
import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hardware.faults import DeviceError, Faults, call_safely, fault_from
from hardware.speech import clips
from hardware.speech.piper import PiperVoice, PiperVoices, running_piper
from hardware.speech.programs import Programs
from hardware.speech.sentences import Sentence

PATIENCE = 60.0
"""Seconds for one sentence, which may include loading a voice on a busy Pi."""
LINGER = 3.0
"""Seconds for which a loaded voice waits for more work. Each takes some 240 MB."""
REST = 60.0
"""Seconds before a voice that failed is tried again."""
BREATHER = 0.002
"""Seconds between the steps of a plan, in which the screen has Python to itself."""
FOLDER_BYTES = 128 * 1024 * 1024
"""At least 50 minutes of speech."""
LEAVE_FREE = 256 * 1024 * 1024
"""The games come first on a card that is filling up."""


class NaturalSpeech:
    """Renders the wanted sentences into a folder, on a thread of its own at the lowest priority."""

    def __init__(self, voices: PiperVoices, folder: Path, faults: Faults) -> None:
        self._voices, self._folder, self._faults = voices, folder, faults
        self._programs = Programs(PATIENCE, background=True)
        self._wake = threading.Condition()
        self._wanted: dict[Sentence, None] = {}
        """The most urgent first. A sentence stays here until it is in the folder."""
        self._plan: Iterator[list[Sentence]] | None = None
        self._resting_until: dict[str, float] = {}
        self._thread = threading.Thread(target=self._run, name="speech ahead", daemon=True)

    def start(self) -> None:
        for language, voice in self._voices.all().items():
            try:
                voice.check()
            except DeviceError as error:
                self._note(language, error)
        self._thread.start()

    def get(self, sentence: Sentence) -> bytes | None:
        if voice := self._voices.find(sentence.language):
            with suppress(OSError):
                if clips.is_whole(wav := self._file(voice, sentence).read_bytes()):
                    return wav
        return None

    def soon(self, sentence: Sentence) -> None:
        with self._wake:
            self._wanted = {sentence: None} | self._wanted
            self._wake.notify()

    def plan(self, steps: Iterator[list[Sentence]]) -> None:
        """Replaces the last plan. Its steps are drawn on this thread, if there is any Piper."""
        with self._wake:
            self._plan = steps
            self._wake.notify()

    def forget(self) -> None:
        """Drops all that is wanted, also the sentence that is being rendered."""
        with self._wake:
            self._wanted, self._plan = {}, None

    def close(self) -> None:
        self._programs.close()
        with self._wake:
            self._wake.notify()
        if self._thread.is_alive():
            self._thread.join(1)

    def _run(self) -> None:
        while not self._programs.closed:
            with self._wake:
                self._wake.wait_for(lambda: self._wanted or self._plan or self._programs.closed)
                plan, sentence = self._plan, next(iter(self._wanted), None)
            if plan:
                self._follow(plan)
            elif sentence:
                self._serve(sentence)

    def _follow(self, plan: Iterator[list[Sentence]]) -> None:
        planned: list[Sentence] = []

        def draw() -> None:
            while self._plan is plan and not self._programs.closed:
                if (step := next(plan, None)) is None:
                    return
                planned.extend(step)
                time.sleep(BREATHER)

        if self._voices.all():
            call_safely(draw)
        with self._wake:
            if self._plan is plan:
                self._wanted, self._plan = self._wanted | dict.fromkeys(planned), None

    def _serve(self, sentence: Sentence) -> None:
        language = sentence.language
        voice = self._voices.find(language)
        rested = time.monotonic() >= self._resting_until.get(language, 0)
        try:
            if voice and rested and not self._is_kept(voice, sentence) and self._make_room():
                self._render_batch(voice, sentence)
                return
        except (DeviceError, OSError) as error:
            if not self._programs.closed:
                self._note(language, error)
        with self._wake:
            self._wanted.pop(sentence, None)

    def _render_batch(self, voice: PiperVoice, first: Sentence) -> None:
        """Renders all that is wanted of this voice at this speed: loading takes ten sentences."""

        def next_alike() -> Sentence | None:
            alike = (s for s in self._wanted if (s.language, s.speed) == first[1:])
            return next(alike, None)

        with running_piper(voice, first.speed, self._programs) as render:
            while not self._plan:
                with self._wake:
                    sentence = self._wake.wait_for(next_alike, 0 if self._wanted else LINGER)
                if sentence is None:
                    return
                wav = None if self._is_kept(voice, sentence) else render(sentence.text)
                self._note(first.language, None)
                with self._wake, suppress(OSError):
                    if sentence in self._wanted:
                        del self._wanted[sentence]
                        if wav:
                            self._folder.mkdir(parents=True, exist_ok=True)
                            self._file(voice, sentence).write_bytes(wav)

    def _is_kept(self, voice: PiperVoice, sentence: Sentence) -> bool:
        """Asking also makes the file the last to be dropped."""
        with suppress(OSError):
            if self.get(sentence):
                os.utime(self._file(voice, sentence))
                return True
        return False

    def _make_room(self) -> bool:
        """Drops the files that were wanted longest ago. False if the card can take no more."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            total = 0
            for file in sorted(self._folder.iterdir(), key=lambda file: -file.stat().st_mtime):
                if (total := total + file.stat().st_size) > FOLDER_BYTES:
                    file.unlink()
            writable = os.access(self._folder, os.W_OK)
            return writable and shutil.disk_usage(self._folder).free >= LEAVE_FREE
        return False

    def _file(self, voice: PiperVoice, sentence: Sentence) -> Path:
        key = repr((voice.identity, sentence.text, float(sentence.speed)))
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.wav"

    def _note(self, language: str, error: Exception | None) -> None:
        self._resting_until[language] = time.monotonic() + REST if error else 0
        self._faults.set(f"piper {language}", fault_from("piper", error) if error else None)
