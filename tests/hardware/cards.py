"""A Pi's sound cards: the kernel's lists, a made-up ALSA configuration, and an `amixer`."""

import os
import sys

import pytest

from hardware import sound_cards

CARDS = {
    "Headphones": ("bcm2835_headpho", "bcm2835 Headphones", "bcm2835 Headphones"),
    "vc4hdmi0": ("vc4-hdmi", "vc4-hdmi-0", "MAI PCM i2s-hifi-0"),
    "MAX98357A": ("simple-card", "MAX98357A", "bcm2835-i2s-HiFi HiFi-0"),
    "UACDemoV10": ("USB-Audio", "UACDemoV1.0", "USB Audio"),
    "Webcam": ("USB-Audio", "Webcam", None),
}
JACK, HDMI, I2S, USB, MICROPHONE = CARDS
ALSA = """
pcm.plug { @args [ SLAVE ] @args.SLAVE.type string type plug slave.pcm $SLAVE }
pcm.hdmi {
    @args [ CARD ] @args.CARD.type string
    type empty slave.pcm { @func concat strings [ "hdmi_" $CARD ] }
}
pcm.plughw {
    @args [ CARD DEV ] @args.CARD.type string @args.DEV.type integer
    type empty slave.pcm { @func concat strings [ "plughw_" $CARD ] }
}
"""
AMIXER = """#!{python}
import pathlib, sys
card, _, control, _, level = sys.argv[2:7]
folder = pathlib.Path(sys.argv[0]).parent
if control != "Speaker":
    sys.exit("Unable to find simple control")
decibels = [float(end) for end in (folder / "range").read_text().split()]
if level == "0dB" and not decibels:
    sys.exit("Invalid command!")
share = 1 if level == "100%" else min(1, max(0, -decibels[0] / (decibels[1] - decibels[0])))
(folder / f"level{{card}}").write_text(f"{{share:.0%}}")
print(f"  Mono: Playback 1 [{{share:.0%}}] [on]")
"""
"""Each card has one control, with the decibels in the file `range`."""


class Pi:
    def __init__(self, folder):
        self.folder = folder
        self.count = 0
        (folder / "alsa.conf").write_text(ALSA)
        (folder / "amixer").write_text(AMIXER.format(python=sys.executable))
        (folder / "amixer").chmod(0o755)
        (folder / "range").write_text("-50 0")

    def plug_in(self, *names):
        for card_id in names:
            driver, name, stream = CARDS[card_id]
            if card_id != HDMI:
                self._let_open(f"plughw_{card_id}")
            with (self.folder / "cards").open("a") as cards:
                print(
                    f"{self.count:2} [{card_id:15}]: {driver} - {name}\n{'':22}{name}", file=cards
                )
            with (self.folder / "pcm").open("a") as pcm:
                kinds = "playback 1 : capture 1" if stream else "capture 1"
                print(f"{self.count:02}-00: {stream} : {stream} : {kinds}", file=pcm)
            (self.folder / f"controlC{self.count}").touch()
            self.count += 1

    def connect_television(self):
        self._let_open(f"hdmi_{HDMI}")
        (connector := self.folder / "card0-HDMI-A-1").mkdir()
        (connector / "modes").write_text("1920x1080")
        (connector / "status").write_text("connected")

    def _let_open(self, pcm):
        # ALSA reads its configuration again when its time has changed.
        config = self.folder / "alsa.conf"
        config.with_suffix(".new").write_text(f"{config.read_text()}pcm.{pcm}.type null\n")
        os.utime(config.with_suffix(".new"), (0, config.stat().st_mtime + 1))
        config.with_suffix(".new").rename(config)


@pytest.fixture(name="machine")
def alsa_machine(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.delenv("PULSE_SERVER", raising=False)
    monkeypatch.setattr(sound_cards, "NODES", tmp_path)
    monkeypatch.setattr(sound_cards, "LISTS", tmp_path)
    monkeypatch.setattr("hardware.displays.DRM", tmp_path)
    return Pi(tmp_path)
