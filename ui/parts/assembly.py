"""The whole podium, and how its parts move."""

from manifold3d import Manifold

from ui.parts.cup import cup_parts
from ui.parts.design import Design
from ui.parts.render import Solids
from ui.parts.shapes import Part, block
from ui.parts.stand import stand_parts
from ui.parts.turntable import GAP, fit_sample, levels, shaft_offset, turntable_parts


class Assembly:
    """Every part of one design. The podium and the screen's stand each have their own origin."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.cup_floor = levels(design.motor).top + GAP
        self.podium = [*turntable_parts(design.motor), *cup_parts(self.cup_floor)]
        self.stand = list(stand_parts())
        parts = [fit_sample(design.motor), *self.stand, *self.podium]
        self.named = {part.name: part for part in parts}
        self.printed = [part for part in parts if part.on_bed]

    def moved(self, part: Part, degrees: float = 0, pressed: float = 0) -> Manifold:
        """The part's solid with the track turned so far, and the Cup pressed so many mm."""
        match part.motion:
            case "with the track":
                return part.solid.rotate((0, 0, degrees))
            case "with the motor":
                x, turn = shaft_offset(self.design.motor), -degrees * self.design.drive.gearing
                return part.solid.translate((-x, 0, 0)).rotate((0, 0, turn)).translate((x, 0, 0))
            case "with the Cup":
                return part.solid.translate((0, 0, -pressed))
        return part.solid

    def side_by_side(self) -> Solids:
        beside = [(part.solid.translate((230, -80, 0)), part.colour) for part in self.stand]
        return [(part.solid, part.colour) for part in self.podium] + beside

    def cut_open(self) -> Solids:
        half = block((-300, 300), (0, 300), (-20, 400))
        return [(part.solid ^ half, part.colour) for part in self.podium]
