"""What is set on the screen. It lives in the data directory, apart from the wiring."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from appliance.base.errors import PitboardError
from appliance.base.i18n import LANGUAGES
from appliance.base.textfile import read_text

SETTINGS_FILE = "settings.json"
MAX_BYTES = 256 * 1024
MAX_VOLUME = 10
IDLE_MINUTES = (0, 15, 30, 60)

Speech = Literal["off", "brief", "full"]


class Calibration(msgspec.Struct, frozen=True):
    """Steps in one turn of the track."""

    configured: float
    measured: Annotated[float, msgspec.Meta(ge=1)]


class Settings(msgspec.Struct, frozen=True):
    """Each value has a default, which it falls back on alone if what is stored does not fit."""

    language: str = ""
    """Empty until someone has been asked."""
    volume: Annotated[int, msgspec.Meta(ge=1, le=MAX_VOLUME)] = 7
    muted: bool = False
    loudest: Annotated[int, msgspec.Meta(ge=1, le=MAX_VOLUME)] = MAX_VOLUME
    """The parents' ceiling on the volume."""
    idle_minutes: Annotated[int, msgspec.Meta(ge=0, le=24 * 60)] = 0
    """Pitboard switches off when nobody has played for so long. Zero is never."""
    flat: bool = False
    """The screen lies flat, with a player at each edge."""
    own_die: bool = False
    boxes: dict[str, str] = {}
    """By game: the box that the family has."""
    speech: Speech = "full"
    ask_who_plays: bool = False
    """With no screen: whether joining a game asks who you are."""
    speech_speed: Literal["slow", "normal", "fast"] = "normal"
    pace: Literal["quick", "steady", "slow"] = "steady"
    """How long a computer player waits for the real pieces to be moved."""
    board_turns: dict[str, Annotated[int, msgspec.Meta(ge=0, le=3)]] = {}
    """By game: the quarter turns, clockwise, that make the drawn board lie as the real one."""
    calibration: Calibration | None = None
    lineups: dict[str, dict[str, Any]] = {}
    """What was last chosen at each game's set-up."""
    kept_rules: dict[str, list[dict[str, Any]]] = {}
    """By game: the house rules that have a picture on the first page, such as a family's dice."""
    lessons_had: tuple[str, ...] = ()
    """The games whose lesson is offered no more, since it or the game itself has been started."""

    def __post_init__(self) -> None:
        if self.language and self.language not in LANGUAGES:
            raise ValueError(f"there is no language {self.language!r}")

    def steps_per_turn(self, configured: float) -> float:
        """A calibration lapses when the motor or gearing that it measured is changed."""
        calibration = self.calibration
        return (
            calibration.measured
            if calibration and calibration.configured == configured
            else configured
        )


def read_values(path: Path) -> dict[str, Any]:
    """A file that cannot be read raises OSError, and one that makes no sense PitboardError."""
    try:
        return msgspec.json.decode(read_text(path, MAX_BYTES), type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise PitboardError(f"{path}: {error}") from error
    except PitboardError as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        raise


def usable(values: dict[str, Any]) -> dict[str, Any]:
    """The values that fit. Of a table, such as `lineups`, only the entries that do not are lost."""
    kept = {}
    for key, value in values.items():
        if isinstance(value, dict) and not _fits({key: value}):
            value = {name: each for name, each in value.items() if _fits({key: {name: each}})}
        if _fits({key: value}):
            kept[key] = value
    return kept


def settings_from(values: dict[str, Any]) -> Settings:
    # Not strict: 4.0 and "4" are both a volume of 4.
    return msgspec.convert(values, Settings, strict=False)


def load_settings(data_dir: Path) -> Settings:
    """For commands that only look."""
    with suppress(OSError, PitboardError):
        return settings_from(usable(read_values(data_dir / SETTINGS_FILE)))
    return Settings()


def _fits(values: dict[str, Any]) -> bool:
    try:
        settings_from(values)
    except msgspec.ValidationError:
        return False
    return True
