import os

import pytest
from hypothesis import settings

from appliance.base.i18n import use_language
from tests.support.rig import Rig

# Seeded, and never failed by a busy machine.
settings.register_profile("pitboard", deadline=None, derandomize=True)
settings.load_profile("pitboard")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the endurance tests at full length")


@pytest.fixture
def long_run(request):
    return request.config.getoption("--long")


@pytest.fixture(autouse=True)
def apart_from_this_machine(monkeypatch, tmp_path):
    """No test reads the developer's files, speaks aloud, or leaves a language behind."""
    monkeypatch.setenv("PITBOARD_CONFIG", os.devnull)
    monkeypatch.setenv("PITBOARD_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in ("NOTIFY_SOCKET", "PITBOARD_KIOSK"):
        monkeypatch.delenv(name, raising=False)
    yield
    use_language("en")


def _starter(kind, data_dir):
    """Each call is a new start of the appliance on the same data."""
    running = []

    def start(**options):
        if running:
            running.pop().close()
        running.append(kind(data_dir, **options))
        return running[0]

    yield start
    for rig in running:
        rig.close()


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def start_rig(data_dir):
    yield from _starter(Rig, data_dir)


@pytest.fixture
def start_glass(data_dir):
    from tests.support.glass import Glass

    yield from _starter(Glass, data_dir)


@pytest.fixture
def rig(start_rig):
    return start_rig()


@pytest.fixture
def parent(monkeypatch):
    """Whoever works the glass answers the parents' question."""
    monkeypatch.setattr("tests.support.glass.Glass.parent", True)


@pytest.fixture
def glass(start_glass):
    return start_glass()
