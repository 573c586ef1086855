"""The pose of a long-armed giant, and of the tapir that he grows from."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cast.maozao.head import Face
from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Vector, bone_space

HEAD_SCALE = 0.6


class Hand(NamedTuple):
    """Its wrist, where it points, and its roll: at 0 the palm shows and at 180 the back."""
    x: float
    y: float
    degrees: float
    roll: float
    # From 0 to 1, an open hand closes into a fist. The forefinger has a curl of its own.
    curl: float = 0.2
    forefinger: float = 0.15
    # The degrees between the fingers.
    spread: float = 15


@dataclass(frozen=True)
class Pose(TorsoPose):
    """Places count from the origin and angles are clockwise. The defaults are the giant at rest."""
    hip: Pair = (-24, -51)
    lean: float = 6
    near: Hand = Hand(-62, -59, 94, 160)
    far: Hand = Hand(17, -56, 12, 20, 0.26)
    # How far the near shoulder comes forward.
    twist: float = 0
    near_ankle: Pair = (-40, -8)
    far_ankle: Pair = (2, -8)
    pitch: float = 0
    face: Face = 'calm'
    # How far the cardinal that rides on him has fluttered up.
    flutter: float = 0
    phase: float = 0
    # Above 0 he is a tapir of this size, which lies down as rest goes from 0 to 1.
    tapir: float = 0
    rest: float = 0
    hidden: bool = False
    # From 0 to 1, how far a boss has changed into its second form.
    roused: float = 0

    @property
    def head(self) -> Vector:
        return np.round(self.torso(20, -76))

    @property
    def lips(self) -> Vector:
        return bone_space(self.head, self.pitch, HEAD_SCALE)(46, 20)
