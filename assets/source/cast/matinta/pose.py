"""A bent old woman on an owl's feet, whose shawl is a pair of wings."""

from dataclasses import dataclass

import numpy as np

from cast.matinta.head import Face
from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Vector, bone_space, polar

HEAD_SCALE = 0.42
# The heading and length of the arm, then the headings of the outermost and the innermost fold.
Wing = tuple[float, float, float, float]


@dataclass(frozen=True)
class Pose(TorsoPose):
    """The defaults are Matinta at rest, wrapped in her shawl, with a hand out for her gift."""
    hip: Pair = (-12, -45)
    lean: float = 36
    near_wing: Wing = (38, 26, 112, 152)
    far_wing: Wing = (40, 22, 96, 120)
    # From 0, when the shawl has only a fringe, to 1, when the fringe has grown into flight feathers.
    fledged: float = 0
    # How far her hand comes out from under the shawl, and the degrees by which its fingers curl.
    reach: float = 27
    beckon: float = 0
    # Feet count from the hip. Clutching lifts the talons to point forward.
    near_foot: Pair = (-4, 42)
    far_foot: Pair = (20, 42)
    clutch: float = 0
    face: Face = 'calm'
    # The degrees by which her head dips.
    pitch: float = 0
    wind: float = 0.3
    phase: float = 0

    @property
    def head(self) -> Vector:
        return np.round(self.torso(6, -35) + polar(self.lean + self.pitch * 0.5 - 54, 16))

    @property
    def mouth(self) -> Vector:
        return bone_space(self.head, self.pitch, HEAD_SCALE)(32, 20)
