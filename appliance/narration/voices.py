"""Where speech keeps its files, and which voice speaks each language."""

from pathlib import Path

from appliance.base import folders
from appliance.base.i18n import LANGUAGES
from hardware.speech import quick_voices
from hardware.speech.piper import PiperVoices
from hardware.speech.voice import SpeechFolders
from hardware.wiring import Wiring

SERVICE_PIPER = Path("/opt/pitboard/piper")
"""Root runs this program too, so it is not among the files that the service may change."""


def speech_folders(data_dir: Path) -> SpeechFolders:
    piper = SERVICE_PIPER if data_dir == folders.SERVICE_DATA else data_dir / "piper"
    return SpeechFolders(data_dir / "cache" / "speech", piper)


def voices_in_use(wiring: Wiring, data_dir: Path) -> dict[str, str]:
    """The name of the best voice that is there, by language."""
    natural = PiperVoices(wiring.piper, wiring.voices, speech_folders(data_dir).piper).all()

    def best(language: str) -> str:
        if language in natural:
            return f"Piper {natural[language].model.stem}"
        return next((voice.name for voice in quick_voices.installed_for(language)), "none")

    return {language: best(language) for language in LANGUAGES}


def describe_voices(wiring: Wiring, data_dir: Path) -> str:
    voices = ", ".join(f"{code}: {name}" for code, name in voices_in_use(wiring, data_dir).items())
    return f"{voices}. {advice}" if (advice := how_to_get_clearer()) else voices


def how_to_get_clearer() -> str | None:
    """None if each language has its clearest small voice."""
    clearest = [quick_voices.voices_for(language)[0] for language in LANGUAGES]
    packages = sorted({p for voice in clearest if not voice.is_installed() for p in voice.packages})
    if not packages:
        return None
    return (
        f"For clearer speech, run `sudo apt install {' '.join(packages)}`. If apt does not know"
        " them, first add contrib and non-free after main in its sources, and run"
        " `sudo apt update`."
    )
