"""The pose of a giant that stands on two short legs and its tail."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Vector

Eye = Literal['open', 'fierce', 'ablaze', 'screwed', 'shut', 'glad']


@dataclass(frozen=True)
class Pose(TorsoPose):
    """Places count from the origin and angles are clockwise. The defaults are the giant at rest."""
    hip: Pair = (-8, -44)
    lean: float = 0
    # Wrists and the direction of their claws.
    near_wrist: Pair = (-33, -46)
    near_claws: float = 78
    far_wrist: Pair = (52, -64)
    far_claws: float = 78
    # How far the near shoulder comes forward.
    twist: float = 0
    near_ankle: Pair = (-24, -9)
    far_ankle: Pair = (25, -9)
    # How far the head leaves its place on the shoulders.
    crane: Pair = (0, 0)
    pitch: float = 0
    eye: Eye = 'open'
    # The degrees by which the jaw drops, and the pixels by which the mouth in the belly opens.
    jaw: float = 0
    maw: float = 9
    # From 0 to 1, the scutes stand up and light runs between them.
    bristle: float = 0
    # How deep it stands in the earth.
    sunk: float = 0
    phase: float = 0
    # From 0 to 1, how far a boss has changed into its second form.
    roused: float = 0

    @property
    def head(self) -> Vector:
        return np.round(self.torso(31, -75) + self.crane)

    @property
    def belly(self) -> Vector:
        return self.torso(22, -17)

    @property
    def near_shoulder(self) -> Vector:
        return self.torso(self.twist - 17, -60)

    @property
    def far_shoulder(self) -> Vector:
        return self.torso(30, -58)
