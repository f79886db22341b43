"""The choices that a podium is made from. The command line reads them with no geometry library."""

from statistics import mean
from typing import NamedTuple

from hardware.track.planner import spin_seconds
from hardware.track.turntable import speeds_of
from hardware.wiring import PRINTED_DRIVES, Drive

NARROWEST_TRACK, WIDEST_TRACK = 190, 420
"""The first is the printed track's width. The kit's longest circuit needs nearly the second."""


class MotorSizes(NamedTuple):
    """A motor, and the gears that go with it."""

    title: str
    driver: str
    supply: str
    motor_teeth: int
    track_teeth: int
    body: float
    """From its back to its face."""
    shaft: float
    """From its face to the end."""
    grip: float
    """How much of the shaft's flat end is in the gear."""


MOTORS = {
    # At its cruising speed it takes 8 s to turn once, so the gears have to double its speed.
    "28byj-48": MotorSizes("28BYJ-48", "coils", "5 V 1 A", 56, 28, body=19, shaft=10, grip=5.5),
    # This one is fast, and the same gears the other way round smooth its steps.
    "nema17": MotorSizes("NEMA 17", "step-dir", "12 V 2 A", 28, 56, body=34, shaft=24, grip=10),
}


class Design(NamedTuple):
    """What a builder chooses. Only the motor changes the printed parts."""

    motor: MotorSizes
    racetrack: float
    """The diameter of the paper disc, which is glued to card where it overhangs the track."""

    @property
    def drive(self) -> Drive:
        return PRINTED_DRIVES[self.motor.driver]

    @property
    def mean_spin(self) -> float:
        """Seconds."""
        drive = self.drive
        speeds = speeds_of(drive).scaled(1 / (drive.steps_per_turn * drive.gearing))
        return mean(spin_seconds(speeds))

    def configuration(self) -> str:
        """A pitboard.toml with the same choices as the guide makes on the screen."""
        track = f'[track]\ndriver = "{self.motor.driver}"\nprinted = true\n'
        return "\n".join(["[roll_button]\n", "[light]\n", "[sound]\namplifier = true\n", track])
