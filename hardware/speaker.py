"""The speaker, through pygame's mixer. The stream stays open: I2S amplifiers pop when it opens."""

import io
import logging
import os
import threading
import warnings
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from hardware import sound_cards
from hardware.displays import connected_panels
from hardware.faults import DeviceError
from hardware.sound_cards import Output

RATE = 44100
BUFFER = 512
EFFECT_CHANNELS = 8
HUSH_MS = 120
UNDER_SPEECH = 0.2
"""The share of their volume that effects keep while a line is spoken."""
FADE_SECONDS = 0.4
TURN_UP_TIMES = 3
"""udev sets a new card's levels a moment after it can be opened."""

log = logging.getLogger(__name__)


class Sound(NamedTuple):
    """A sound effect, in a form for the speaker and one for the buzzer."""

    path: Path
    """A WAV file."""
    tune: tuple[tuple[float, float], ...]
    """Notes as (hertz, seconds). 0 Hz is a rest."""


class Plugs(NamedTuple):
    """What is plugged in that decides where sound can go."""

    outputs: list[Output]
    displays: list[str]
    """An HDMI card is always there, but opens only with a display on it."""


def plugged_in() -> Plugs:
    return Plugs(sound_cards.find_outputs(), list(connected_panels()))


def import_mixer() -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Otherwise SDL turns SIGTERM into an event that nobody reads.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    with warnings.catch_warnings(action="ignore"):  # About pygame's own use of pkg_resources.
        from pygame import mixer
    return mixer


def _fitted(raw: bytes, seconds: float) -> bytes:
    """The samples, repeated or cut to that length, and fading at the end."""
    samples = array("h", raw or bytes(2))
    count = max(1, round(seconds * RATE))
    samples = (samples * (count // len(samples) + 1))[:count]
    fade = min(count // 2, round(FADE_SECONDS * RATE))
    for left in range(fade):
        samples[-1 - left] = samples[-1 - left] * left // fade
    return samples.tobytes()


class _Channel:
    """A mixer channel. It keeps its clip, which the audio thread would free while we use it."""

    def __init__(self, output: Any) -> None:
        self.output = output
        self.clip: Any = None
        self.sound: Sound | None = None

    def start(self, clip: Any, volume: float, sound: Sound | None = None) -> None:
        clip.set_volume(volume)
        self.output.play(clip)
        self.clip, self.sound = clip, sound


class Speaker:
    """Plays effects and speech on the best sound card, and follows cards that come and go."""

    _lock: ClassVar = threading.RLock()
    """pygame has one mixer for the process, and crashes if it is used while it quits."""
    _resampling: ClassVar = threading.Lock()
    """Apart from `_lock`, so that a click does not wait for a line of speech to load."""
    _open: ClassVar[set["Speaker"]] = set()

    def __init__(self, card: str = "") -> None:
        """`card` is part of a name. Without one, it takes the best output that opens."""
        self.output: Output | None = None
        """None where the system chooses."""
        self._card = card if sound_cards.is_ours_to_choose() else ""
        self._mixer = import_mixer()
        self._plugs = plugged_in()
        self._volume = 1.0
        self._effects_share = 1.0
        with self._lock:
            self._start()
            self._open.add(self)
        self._turn_up()

    def play(self, sound: Sound, seconds: float | None = None) -> None:
        """Takes a free channel, or else the one that has played longest."""
        with self._mixing():
            clip = self._load(sound.path)
            if clip is None:
                return
            if seconds is not None:
                clip = self._mixer.Sound(buffer=_fitted(clip.get_raw(), seconds))
            channel = min(self._effects, key=lambda each: each.output.get_busy())
            self._effects.remove(channel)
            self._effects.append(channel)
            channel.start(clip, self._volume * self._effects_share, sound)

    def hush(self, sound: Sound | None = None) -> None:
        with self._mixing():
            for channel in self._effects:
                if sound in (None, channel.sound):
                    channel.output.fadeout(HUSH_MS)

    def speak(self, wav: bytes) -> float:
        """Plays a line in place of the last one, and gives its length in seconds."""
        with self._resampling:
            clip = self._mixer.Sound(file=io.BytesIO(wav))
        with self._mixing():
            self._speech.start(clip, self._volume)
            self._effects_share = UNDER_SPEECH
            self.set_volume(self._volume)
            return float(clip.get_length())

    def stop_speech(self) -> None:
        with self._mixing():
            self._speech.output.stop()
            self._effects_share = 1.0
            self.set_volume(self._volume)

    def set_volume(self, volume: float) -> None:
        with self._mixing():
            self._volume = volume
            for channel in (self._speech, *self._effects):
                if channel.clip is not None:
                    share = 1.0 if channel is self._speech else self._effects_share
                    channel.clip.set_volume(volume * share)

    def check(self) -> None:
        before, self._plugs = self._plugs, plugged_in()
        # SDL plays on into nothing when its card is pulled out.
        if self.output and self.output not in self._plugs.outputs:
            raise DeviceError(f"{self.output.name} was unplugged")
        if self._plugs != before and self._candidates()[:1] not in ([], [self.output]):
            with self._resampling, self._mixing():
                self._quit()
                self._start()
        self._turn_up()

    def close(self) -> None:
        with self._resampling, self._lock:
            self._open.discard(self)
            if not self._open:
                self._quit()

    def _candidates(self) -> list[Output]:
        """A socket's name goes first: the Pi's HDMI has "i2s" in its name too."""
        wanted = self._card.upper()
        outputs = [output for output in self._plugs.outputs if output.answers_to(wanted)]
        if wanted:
            outputs.sort(key=lambda output: (output.socket.name != wanted, len(output.name)))
        return outputs

    def _start(self) -> None:
        self.output = self._open_first(self._candidates())
        if self.output:
            log.warning("The sound comes from %s.", self.output.name)
        self._turn_ups = TURN_UP_TIMES
        self._files: dict[Path, Any] = {}
        self._mixer.set_num_channels(1 + EFFECT_CHANNELS)
        self._speech = _Channel(self._mixer.Channel(0))
        self._effects = [_Channel(self._mixer.Channel(1 + n)) for n in range(EFFECT_CHANNELS)]

    def _open_first(self, outputs: list[Output]) -> Output | None:
        errors = []
        for output in outputs:
            # Given a device's name instead, SDL would open the raw card.
            os.environ["AUDIODEV"] = output.alsa_name
            try:
                self._init()
                return output
            except RuntimeError as error:
                reason = "no display with sound is plugged in" if "524" in str(error) else error
                errors.append(f"{output.card_id}: {reason}")
            finally:
                del os.environ["AUDIODEV"]
        if not self._card:
            try:
                self._init()  # A desktop's choice, or a card that is shared with another program.
                return None
            except RuntimeError as error:
                errors = errors or [str(error)]
        raise DeviceError("; ".join(errors) or f"no sound card has {self._card!r} in its name")

    def _init(self) -> None:
        self._mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)

    def _quit(self) -> None:
        # pygame crashes if a sound comes to its end while it quits.
        if self._mixer.get_init():
            self._mixer.stop()
        self._mixer.quit()

    def _turn_up(self) -> None:
        if self.output and self._turn_ups:
            self._turn_ups -= 1
            sound_cards.turn_up(self.output)

    @contextmanager
    def _mixing(self) -> Iterator[None]:
        with self._lock:
            if self not in self._open or not self._mixer.get_init():
                raise DeviceError("the mixer has been closed")
            yield

    def _load(self, path: Path) -> Any:
        if path not in self._files:
            try:
                self._files[path] = self._mixer.Sound(file=str(path))
            except (OSError, RuntimeError) as error:
                log.warning("%s cannot be played: %s", path, error)
                self._files[path] = None
        return self._files[path]
