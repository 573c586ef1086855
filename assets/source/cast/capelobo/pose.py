"""The pose of a tall beast that stands on two round hooves."""

from dataclasses import dataclass

import numpy as np

from cast.capelobo.head import NOSE, Face
from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Vector, bone_space

HEAD_SCALE = 0.5


@dataclass(frozen=True)
class Pose(TorsoPose):
    """Places count from the origin and angles are clockwise. The defaults are the beast at rest."""
    hip: Pair = (-8, -64)
    lean: float = 4
    # Wrists and the direction of their claws.
    near_wrist: Pair = (-14, -62)
    near_claws: float = 50
    far_wrist: Pair = (48, -76)
    far_claws: float = 40
    # How far the near shoulder comes forward.
    twist: float = 0
    # The middle of each sole.
    near_hoof: Pair = (-24, 0)
    far_hoof: Pair = (20, 0)
    # How far the head leaves its place on the shoulders.
    crane: Pair = (0, 0)
    pitch: float = 0
    face: Face = 'calm'
    # How far the tail swings forward, and how far its end curls that way.
    tail: float = 0
    curl: float = 0
    # From 0 to 1: the mane and the tail stand on end; he pulls the tail over himself.
    bristle: float = 0
    blanket: float = 0
    # Up to 1 he darkens into a shadow, and up to 2 the shadow frays away.
    night: float = 0
    phase: float = 0
    # From 0 to 1, how far a boss has changed into its second form.
    roused: float = 0

    @property
    def head(self) -> Vector:
        return np.round(self.torso(21, -78) + self.crane)

    @property
    def nose(self) -> Vector:
        return bone_space(self.head, self.pitch, HEAD_SCALE)(*NOSE)

    @property
    def navel(self) -> Vector:
        return np.round(self.torso(13, -12))

    @property
    def near_shoulder(self) -> Vector:
        return self.torso(self.twist - 15, -50)

    @property
    def far_shoulder(self) -> Vector:
        return self.torso(22, -50)
