"""The stand-in has to say what the real firmware said."""

import re
from itertools import groupby
from pathlib import Path

import pytest

from tests.hardware.track.grbl_stand_in import Firmware

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").glob("*.txt"))
STATUS = re.compile(r"<(\w+)\|([MW]Pos):(-?[\d.]+),.*>")


def as_bytes(line):
    byte = re.fullmatch(r"<0x(..)>", line)
    return bytes.fromhex(byte[1]) if byte else f"{line}\n".encode()


def compare(ours, real, firmware):
    """The transcripts have no times, so a position counts only after a move that ran its course."""
    status, our_status = STATUS.fullmatch(real), STATUS.fullmatch(ours)
    if not status:
        assert ours == real
        return
    assert our_status.group(1, 2) == status.group(1, 2)
    if status[1] == "Idle" and not firmware.cancelled:
        assert float(our_status[3]) == pytest.approx(float(status[3]), abs=0.02)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_it_answers_as_the_real_firmware_did(path):
    firmware = Firmware(blank_eeprom="blank" in path.stem)
    answers = []
    runs = groupby(path.read_text().splitlines(), key=lambda line: line[0])
    turns = [[line[2:] for line in lines] for _, lines in runs]
    for sent, received in zip([[], *turns[1::2]], turns[::2], strict=True):
        data = b"".join(map(as_bytes, sent))
        if received[0].startswith("<Idle"):
            firmware.advance(60)
        answers = firmware.receive(data)
        for real in received:
            answers = answers or firmware.power_on()
            compare(answers.pop(0), real, firmware)
        assert answers == []
