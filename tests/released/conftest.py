import shutil

import pytest

from appliance.storage.backup import restore
from tests.support.family import opened


@pytest.fixture(params=["the folder", "its backup"])
def store(request, data_dir):
    if request.param == "the folder":
        shutil.copytree(request.module.SAVED, data_dir)
    else:
        restore(request.module.SAVED / "backup.zip", data_dir)
    with opened(data_dir) as store:
        yield store
    assert store.notices == []
