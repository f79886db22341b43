from typing import get_args

import pytest

from appliance.notices import notice_text
from appliance.settings.devices import advice_for
from hardware.faults import Fault, Part, Symptom


@pytest.mark.parametrize("part", get_args(Part))
def test_every_fault_has_a_short_sentence_and_a_remedy(part):
    for trouble in get_args(Symptom):
        fault = Fault(part, trouble, "errno 5")
        assert len(notice_text(fault)) <= 80
        assert "errno" not in notice_text(fault)
        assert advice_for(fault).remedy


def test_the_sentence_depends_on_the_trouble():
    assert "stuck" in notice_text(Fault("cup", "stuck"))
    assert "USB cable" in notice_text(Fault("track", "unplugged"))
