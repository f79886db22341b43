"""The real SDL and ALSA, with cards that an ALSA configuration makes up."""

import pytest

from hardware import sound_cards
from tests.hardware.cards import CARDS, HDMI, I2S, JACK, MICROPHONE, USB, alsa_machine  # noqa: F401
from tests.hardware.support import until


def in_use(podium):
    return next(
        (card for card, (_, name, _) in CARDS.items() if name in str(podium.sound_card)), None
    )


@pytest.mark.parametrize(
    ("present", "named", "chosen"),
    [
        ([JACK, HDMI, I2S, MICROPHONE, USB], "", USB),
        ([JACK, HDMI, I2S, MICROPHONE], "", I2S),
        ([JACK, HDMI], "", HDMI),
        ([JACK, HDMI, USB], "hdmi", HDMI),
        ([JACK, HDMI, USB], "Headphones", JACK),
        ([JACK, HDMI, USB], "jack", JACK),
        ([HDMI, I2S], "I2S", I2S),
    ],
)
def test_the_best_card_or_the_named_one_is_used(machine, build, present, named, chosen):
    machine.plug_in(*present)
    machine.connect_television()
    assert in_use(build(sound="speaker", card=named)) == chosen


def test_a_better_card_is_followed_with_no_notice_and_turned_up(machine, build, heard):
    machine.plug_in(JACK, HDMI)
    podium = build(sound="speaker")
    assert in_use(podium) == JACK
    machine.connect_television()
    until(lambda: in_use(podium) == HDMI)
    machine.plug_in(USB)
    until(lambda: in_use(podium) == USB)
    assert not heard.reports
    level = machine.folder / "level2"
    until(lambda: level.exists() and level.read_text() == "100%")


@pytest.mark.parametrize(
    ("decibels", "level"), [("-102 4", "96%"), ("0 0.4", "100%"), ("-3 30", "100%"), ("", "100%")]
)
def test_a_card_is_turned_up_to_0_db_unless_that_is_quiet(machine, decibels, level):
    (machine.folder / "range").write_text(decibels)
    machine.plug_in(USB)
    sound_cards.turn_up(*sound_cards.find_outputs())
    assert (machine.folder / "level0").read_text() == level


def test_with_no_card_alsa_is_not_asked_again_and_again(machine, build, capfd):
    podium = build(sound="speaker")
    once = capfd.readouterr().err.count("ALSA lib")
    for _round in range(20):
        podium._devices.sounder.tend()
    assert 0 < capfd.readouterr().err.count("ALSA lib") <= 2 * once


def test_a_pi_5_is_silent_only_until_a_speaker_is_plugged_in(machine, build, heard):
    machine.plug_in(HDMI)
    podium = build(sound="speaker")
    assert heard.faults == [("speaker", "failed")]
    machine.plug_in(USB)
    until(lambda: in_use(podium) == USB and heard.faults == [])


def test_a_card_that_is_pulled_out_is_noticed_and_the_next_one_used(machine, build, heard):
    machine.plug_in(JACK, USB)
    podium = build(sound="speaker")
    (machine.folder / "controlC1").unlink()
    until(lambda: in_use(podium) == JACK)
    assert heard.reports[0][0].detail == "UACDemoV1.0, USB Audio was unplugged"


def test_a_desktop_keeps_its_own_choice(machine):
    assert sound_cards.is_ours_to_choose()
    (machine.folder / "pipewire-0").touch()
    assert not sound_cards.is_ours_to_choose()
