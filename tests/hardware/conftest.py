import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware.podium import Podium
from hardware.speech.voice import SpeechFolders
from hardware.wiring import Wiring
from tests.hardware.support import Heard, fake_pi  # noqa: F401


@pytest.fixture(autouse=True)
def quick_and_quiet(monkeypatch):
    monkeypatch.setattr("hardware.podium.TEND_EVERY", 0.02)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def pins():
    return MockFactory(pin_class=MockPWMPin)


@pytest.fixture
def folders(tmp_path):
    return SpeechFolders(tmp_path / "cache", tmp_path / "fetched")


@pytest.fixture
def heard():
    return Heard()


@pytest.fixture
def build(heard, folders):
    """Makes a podium, with mock pins and no sound unless told otherwise."""
    built = []

    def build(pin_factory=None, *, opened=True, **wiring):
        wiring = Wiring(**{"pins": "mock", "sound": "none", **wiring})
        built.append(Podium(wiring, heard, pin_factory=pin_factory, speech_folders=folders))
        if opened:
            built[-1].open()
        return built[-1]

    yield build
    for podium in built:
        podium.close()
