"""An old woman as thin and as long in the leg as a heron."""

from dataclasses import dataclass

import numpy as np

from cast.pisadeira.head import Face
from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Vector, bone_space, polar

HEAD_SCALE = 0.45
# Where the ankle is, and the heading of the foot.
Foot = tuple[float, float, float]
# The headings of the upper arm, the forearm and the fingers.
Arm = tuple[float, float, float]


@dataclass(frozen=True)
class Pose(TorsoPose):
    """The defaults are the Pisadeira at rest, on one toe, halfway through a stealthy step."""
    hip: Pair = (-8, -68)
    lean: float = 24
    near_foot: Foot = (-8, -14, 66)
    far_foot: Foot = (20, -32, 60)
    near_arm: Arm = (72, -8, 50)
    far_arm: Arm = (22, -30, 22)
    # The degrees between her fingers.
    spread: float = 17
    # Whether her near foot has kept its slipper.
    shod: bool = True
    face: Face = 'sly'
    # The degrees by which her head dips.
    pitch: float = 0
    frizz: float = 0.9
    # The degrees by which the tiles of her skirt lift.
    flare: float = 0
    # The degrees by which it swings forward over her legs, when she lies down.
    drape: float = 0
    phase: float = 0

    @property
    def head(self) -> Vector:
        return np.round(self.torso(0, -26) + polar(self.lean + self.pitch / 2 - 66, 17))

    @property
    def mouth(self) -> Vector:
        return bone_space(self.head, self.pitch, HEAD_SCALE)(26, 20)
