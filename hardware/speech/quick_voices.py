"""The small voices, which render a sentence in a moment. Each runs as a program of its own."""

import logging
import shutil
import tempfile
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hardware.faults import DeviceError, Faults, fault_from
from hardware.speech import clips
from hardware.speech.programs import MEMORY_FOLDER, Programs
from hardware.speech.sentences import Sentence

REMEMBERED = 100
"""Sentences that are kept in memory, which is about 4 MB."""
REST = 60.0
"""Seconds for which a voice that failed is passed over."""

ESPEAK = "espeak-ng"
ESPEAK_VOICES = Path(__file__).parent / "voices"
"""Voice files for the languages in which espeak-ng's own voice is hard to understand."""
WORDS_A_MINUTE = 175
ESPEAK_PATIENCE = 20.0
"""Seconds. No voice comes after it, so on a machine that is only slow, late is better than none."""

PICO = "pico2wave"
_PICO_VOICES = {"en": ("en-GB", 113), "fr": ("fr-FR", 106), "de": ("de-DE", 117)}
"""Each with the speed, in per cent, that brings it to the pace of the others."""

MBROLA_DUTCH = Path("/usr/share/mbrola/nl2/nl2")
MBROLA_RATE = 16000
# espeak-ng gives MBROLA long vowels that are shorter than its consonants, so that "rood" is heard
# as "rot". Each kind of sound gets so many milliseconds, and that share of espeak-ng's length.
_DUTCH_LENGTHS = {
    sound: length
    for sounds, length in {
        "a e o 2 Ei 9y Au": (115, 0.4),
        "i u y": (75, 0.3),
        "A E I O Y": (60, 0.25),
        "@": (55, 0),
        "s z f v x G S": (85, 0),
        "p t k": (80, 0),
        "_": (0, 0.6),
    }.items()
    for sound in sounds.split()
}
_OTHER_CONSONANT = (60, 0)

log = logging.getLogger(__name__)


class QuickVoice(NamedTuple):
    """A speech program, and how to get it."""

    name: str
    packages: tuple[str, ...]
    """Debian's."""
    languages: tuple[str, ...] | None
    """None for all."""
    is_installed: Callable[[], object]
    speak: Callable[[Sentence, Programs], bytes]

    def render(self, sentence: Sentence, programs: Programs) -> bytes:
        return clips.trimmed(self.speak(sentence, programs))


def _espeak(sentence: Sentence, programs: Programs) -> bytes:
    speed = round(WORDS_A_MINUTE * sentence.speed)
    options = ["-v", sentence.language, "-s", str(speed), "-b", "1", "-z", "--stdin", "--stdout"]
    if (ESPEAK_VOICES / sentence.language).is_file():
        options.append("--load")
    # espeak-ng takes only a short name for a voice, not a whole path.
    return programs.run(
        [ESPEAK, *options], sentence.text.encode(), ESPEAK_VOICES, patience=ESPEAK_PATIENCE
    )


def _pico(sentence: Sentence, programs: Programs) -> bytes:
    voice, speed = _PICO_VOICES[sentence.language]
    # Next to its full stop, a name is taken for an abbreviation: "Max." would be "Maximum".
    words = sentence.text.removesuffix(".") + " ." * sentence.text.endswith(".")
    text = f'<speed level="{speed * sentence.speed:.0f}">{words}</speed>'
    with tempfile.TemporaryDirectory(prefix="pitboard-", dir=MEMORY_FOLDER) as folder:
        file = Path(folder, "sentence.wav")
        programs.run([PICO, "--lang", voice, "--wave", str(file)], text.encode())
        return file.read_bytes()


def _mbrola(sentence: Sentence, programs: Programs) -> bytes:
    options = ["-v", "mb-nl2", "-s", "150", "-b", "1", "-q", "--pho", "--stdin"]
    sounds = programs.run([ESPEAK, *options], sentence.text.encode()).decode().splitlines()
    script = "".join(_retimed(sound, sentence.speed) for sound in sounds if sound.strip())
    command = ["mbrola", "-e", "-f", "1.1", "-v", "1.6", str(MBROLA_DUTCH), "-", "-"]
    return clips.from_samples(programs.run(command, f"{script}_ 50\n".encode()), MBROLA_RATE)


def _retimed(line: str, speed: float) -> str:
    sound, length, *pitches = line.split()
    fixed, share = _DUTCH_LENGTHS.get(sound, _OTHER_CONSONANT)
    return f"{sound} {(fixed + share * int(length)) / speed:.0f} {' '.join(pitches)}\n"


QUICK_VOICES = (
    QuickVoice(
        "Pico", ("libttspico-utils",), tuple(_PICO_VOICES), lambda: shutil.which(PICO), _pico
    ),
    QuickVoice(
        "MBROLA",
        ("mbrola", "mbrola-nl2"),
        ("nl",),
        lambda: MBROLA_DUTCH.is_file() and shutil.which("mbrola") and shutil.which(ESPEAK),
        _mbrola,
    ),
    QuickVoice(ESPEAK, (ESPEAK,), None, lambda: shutil.which(ESPEAK), _espeak),
)
"""The clearest first."""


def voices_for(language: str) -> list[QuickVoice]:
    """The voices that speak the language, installed or not."""
    return [voice for voice in QUICK_VOICES if language in (voice.languages or (language,))]


def installed_for(language: str) -> list[QuickVoice]:
    return [voice for voice in voices_for(language) if voice.is_installed()]


class QuickSpeech:
    """Renders with the clearest voice that works. Having none is the fault of the part `voice`."""

    def __init__(self, programs: Programs, faults: Faults) -> None:
        self._programs, self._faults = programs, faults
        self._resting_until: dict[tuple[str, str], float] = {}
        self._render = lru_cache(REMEMBERED)(QuickVoice.render)

    def look_for_voices(self) -> None:
        """Reports it if none is installed, without running anything."""
        if not any(voice.is_installed() for voice in QUICK_VOICES):
            self._report(None)

    def render(self, sentence: Sentence) -> bytes | None:
        installed, error = installed_for(sentence.language), None
        for voice in installed:
            if time.monotonic() < self._resting_until.get((voice.name, sentence.language), 0):
                continue
            try:
                wav = self._render(voice, sentence, self._programs)
            except Exception as failure:
                log.info("%s", error := failure)
                self._resting_until[voice.name, sentence.language] = time.monotonic() + REST
            else:
                self._faults.set("voice", None)
                return wav
        if (error or not installed) and not self._programs.closed:
            self._report(error)
        return None

    def _report(self, error: Exception | None) -> None:
        error = error or DeviceError(f"the program {ESPEAK} is not installed")
        self._faults.set("voice", fault_from("voice", error))
