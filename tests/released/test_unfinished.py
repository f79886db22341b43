"""Each release stored a game of every kind in `unfinished/`, and noted its coming rolls."""

import json
import shutil
from pathlib import Path

import pytest

from appliance.storage.backup import back_up, restore
from tests.support.family import opened

SAVED = Path(__file__).parent / "unfinished"


@pytest.mark.parametrize("moved", [False, True], ids=["in place", "by a backup"])
@pytest.mark.parametrize("release", ["1.0", "1.1", "1.2"])
def test_each_goes_on_where_it_was_with_the_rolls_that_were_coming(tmp_path, release, moved):
    (folder := tmp_path / "old").mkdir()
    shutil.copy(SAVED / f"{release}.db", folder / "games.db")
    if moved:
        back_up(folder, tmp_path / "family.zip")
        restore(tmp_path / "family.zip", folder := tmp_path / "new")
    with opened(folder) as store:
        for number, then in json.loads((SAVED / f"{release}.json").read_text()).items():
            match = store.load(int(number))
            coming = {chance.kind: match.outcome(chance) for chance in match.state.chances()}
            assert match.state.describe().items() >= then["position"].items()
            assert coming == then["coming"]
    assert store.notices == []
