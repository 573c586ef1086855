"""What the poses of the upright creatures share."""

from dataclasses import dataclass

import numpy as np

from fighters.motion import Pair
from toolkit.geometry import Space, bone_space, vec


@dataclass(frozen=True)
class TorsoPose:
    """A torso that leans clockwise about the hip. Each creature gives both its own values at rest."""

    hip: Pair
    lean: float

    @property
    def torso(self) -> Space:
        return bone_space(np.round(vec(*self.hip)), self.lean)
