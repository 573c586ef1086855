"""Where the parts of Cuca are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cast.cuca.faces import Eyes
from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Space, Vector, bone_space, polar, vec

CORD = 17


@dataclass(frozen=True)
class Pose(TorsoPose):
    """The defaults are the witch leaning on her staff."""
    hip: Pair = (-22, -50)
    lean: float = 0
    # From the hip, as if she did not lean.
    skull: Pair = (20, -60)
    pitch: float = 6
    gape: float = 9
    eyes: Eyes = 'sly'
    # The x of each foot, and how far it is lifted.
    front_foot: Pair = (4, 0)
    back_foot: Pair = (-32, 0)
    # The free hand, where its claws point, and how far they are spread, from 0 to 1.
    claw: Pair = (10, -62)
    claw_degrees: float = 15
    spread: float = 0.7
    # The hand on the staff, the staff's tilt from upright, and the lantern's from hanging still.
    grip: Pair = (53, -76)
    tilt: float = 1
    swing: float = 0
    # The lantern is out at 0.
    shine: float = 1
    tail: Sequence[Pair] = ((-58, -13), (-77, -18), (-85, -38), (-81, -58), (-87, -78))
    wind: float = 0
    phase: float = 0
    # From 0 to 1, how far a boss has changed into its second form.
    roused: float = 0
    # How deep she stands in the water.
    sunk: float = 0

    @property
    def skull_space(self) -> Space:
        return bone_space(np.round(self.torso(*self.skull)), self.pitch)

    @property
    def mouth(self) -> Vector:
        return self.skull_space(48, 6 + self.gape * 0.4)

    @property
    def staff(self) -> Space:
        return bone_space(np.round(vec(*self.grip)), self.tilt)

    @property
    def hook(self) -> Vector:
        return self.staff(12, -71)

    @property
    def lantern(self) -> Vector:
        return np.round(self.hook + polar(90 - self.swing, CORD))
