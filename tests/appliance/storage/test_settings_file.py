"""One bad value, or one bad read, costs no other setting."""

import errno
import json
from pathlib import Path

import msgspec
import pytest

from appliance.notices import Trouble
from appliance.settings.settings import Calibration, Settings, load_settings
from tests.support.family import opened

MINE = Settings(language="nl", volume=4, calibration=Calibration(4000, 4031.5), lineups={"a": {}})


@pytest.fixture
def path(data_dir):
    data_dir.mkdir()
    (data_dir / "settings.json").write_bytes(msgspec.json.encode(MINE))
    return data_dir / "settings.json"


def edit(path, **values):
    path.write_text(json.dumps(json.loads(path.read_text()) | values))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("volume", 0),
        ("volume", 4.5),
        ("language", "es"),
        ("calibration", {"configured": 4000, "measured": -1}),
        *((field.name, [[None]]) for field in msgspec.structs.fields(Settings)),
    ],
)
def test_only_the_bad_value_falls_back(path, data_dir, key, value):
    edit(path, **{key: value})
    as_found = path.read_bytes()
    expected = msgspec.structs.replace(MINE, **{key: getattr(Settings(), key)})
    assert load_settings(data_dir) == expected
    for notices in ([Trouble.SETTING_RESET], []):
        with opened(data_dir) as store:
            assert (store.load_settings(), store.notices) == (expected, notices)
    assert (data_dir / "settings.json.damaged-1").read_bytes() == as_found


def test_a_whole_number_may_be_written_with_a_point(path, data_dir):
    edit(path, volume=4.0)
    with opened(data_dir) as store:
        assert (store.load_settings(), store.notices) == (MINE, [])


def test_of_a_table_only_the_bad_entry_is_lost(path, data_dir):
    edit(path, lineups={"a": {}, "b": 7})
    assert load_settings(data_dir) == MINE


def test_a_later_releases_setting_is_kept(path, data_dir):
    edit(path, fireworks=True)
    with opened(data_dir) as store:
        store.save_settings(msgspec.structs.replace(store.load_settings(), volume=2))
    assert json.loads(path.read_text()).items() >= {"fireworks": True, "volume": 2}.items()


def test_a_ruined_file_comes_back_from_its_copy(data_dir):
    with opened(data_dir) as store:
        store.save_settings(MINE)
    (data_dir / "settings.json").write_bytes(bytes(300))
    with opened(data_dir) as store:
        assert (store.load_settings(), store.notices) == (MINE, [Trouble.SETTINGS_SET_ASIDE])
    assert load_settings(data_dir) == MINE


@pytest.mark.parametrize("errors", [1, 3])
def test_read_errors_lose_nothing(path, data_dir, monkeypatch, errors):
    failures, real_open = [OSError(errno.EIO, "Input/output error")] * errors, Path.open

    def worn_open(self, *arguments, **named):
        if self == path and failures:
            raise failures.pop()
        return real_open(self, *arguments, **named)

    monkeypatch.setattr(Path, "open", worn_open)
    with opened(data_dir) as store:
        settings = store.load_settings()
        assert settings == (MINE if errors == 1 else Settings())
        store.save_settings(msgspec.structs.replace(settings, muted=True))
    assert load_settings(data_dir) == msgspec.structs.replace(MINE, muted=True)
