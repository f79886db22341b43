"""The work in each frame of an animation: all of it, and the part before GL draws."""

from tests.tools.benchmark.desk import MIDDLE, bare, open_desk, probed
from tests.tools.benchmark.players import LUDO, REFEREED, SIX
from tests.tools.benchmark.row import Row, percentile

CROWD = [f"pawns {seat} 2 50 51 52" for seat in SIX.seats]
"""Each player has one pawn that can move, so no roll needs a choice."""


def busiest_board(desk):
    with desk.running(probed("--frames"), REFEREED, CROWD):
        desk.carry_on()
        frames = [frame for _ in range(9) for frame in desk.click(MIDDLE, 3.2)]
        assert any(action.startswith("move") for action in desk.actions())
    return frames


def rolls_and_celebration(desk):
    with desk.running(probed("--frames"), LUDO):
        desk.carry_on()
        rolls = [frame for _ in range(12) for frame in desk.click(MIDDLE, 1.2)]
        desk.click(desk.place("trophy"), held=1.2)
        celebration = desk.click(desk.place("red"), 6.5)
        desk.place("confetti")
    return rolls, celebration


def p95(frames, part):
    return 1000 * percentile([getattr(frame, part) for frame in frames], 0.95)


def measure():
    with open_desk() as desk:
        with desk.running(bare("rectangle")):
            desk.frames(1)
            baseline = desk.frames(10)
        scenes = {"on the busiest board": busiest_board(desk)}
        scenes["in a roll with no board"], scenes["in the celebration"] = rolls_and_celebration(
            desk
        )
    for scene, frames in scenes.items():
        work, python = ((p95(frames, part), p95(baseline, part)) for part in ("work", "python"))
        yield Row(f"Work in a frame, p95, {scene}", *work, "ms", 3.5)
        yield Row("Of that in Python, before GL draws", *python, "ms")
