"""A small fisherman under a great head, standing in the pool that goes everywhere with him."""

from dataclasses import dataclass

import numpy as np

from cast.cabeca_de_cuia.gourd import Face
from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Vector, bone_space, polar


@dataclass(frozen=True)
class Pose(TorsoPose):
    """The defaults are Crispim at rest. Whatever is below the ground is under water."""
    hip: Pair = (-4, -21)
    lean: float = 4
    # The degrees by which the head rolls forward.
    roll: float = 4
    face: Face = 'glum'
    # Feet and hands count from the hip.
    near_foot: Pair = (-9, 21)
    far_foot: Pair = (10, 21)
    near_hand: Pair = (-17, -2)
    grip: Pair = (30, -12)
    # The way from his grip to the paddle's blade.
    paddle: float = -66
    # The hat jumps by so many pixels, and the weed under it swings back at 1.
    hat: float = 0
    wind: float = 0
    pool: float = 42
    phase: float = 0

    @property
    def head(self) -> Vector:
        return np.round(self.torso(0, -21) + polar(self.roll - 90, 26))

    @property
    def mouth(self) -> Vector:
        return bone_space(self.head, self.roll)(16, 17)
