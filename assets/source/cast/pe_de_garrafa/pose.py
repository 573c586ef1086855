"""A body like a spinning top, balanced on one leg."""

from dataclasses import dataclass

import numpy as np

from cast.pe_de_garrafa.head import Face
from fighters.motion import Pair
from fighters.torso_pose import TorsoPose
from toolkit.geometry import Vector, bone_space, polar

HEAD_SCALE = 0.37


@dataclass(frozen=True)
class Pose(TorsoPose):
    """The defaults are the wild man at rest."""
    hip: Pair = (-9, -62)
    lean: float = 14
    # The middle of his sole, and its tilt: at -90 it faces forward.
    sole: Pair = (0, 0)
    kick: float = 0
    # Wrists count from the shoulders, as (degrees, distance).
    near_wrist: Pair = (116, 42)
    far_wrist: Pair = (44, 42)
    # Raised, the near elbow bends the other way.
    raised: bool = False
    fists: bool = False
    face: Face = 'calm'
    # Turned, he has spun round to face backward.
    turned: bool = False
    # The degrees by which his head dips.
    pitch: float = 0
    # Fur hangs at 0, streams back at 1 and lifts beyond.
    wind: float = 0.15
    phase: float = 0

    @property
    def head(self) -> Vector:
        return np.round(self.torso(3, -37) + polar(self.pitch + self.lean / 2 - 36, 10))

    @property
    def mouth(self) -> Vector:
        return bone_space(self.head, self.pitch, HEAD_SCALE)(34, 26)
