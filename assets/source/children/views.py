"""The five sides from which a child is seen, and the light on each.

A point on a child is (side, up, forward) in pixels from the ground under the hips. Side +1 is on the right of
the screen in the front view, and is the far side in profile.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from toolkit.geometry import Vector, polar, vec
from toolkit.rig import Rim

# How far down the screen a point moves for each pixel that it comes nearer.
GROUND_SLOPE = 0.3
MOONLIGHT, FIRELIGHT = 'night4', 'fire4'
SIDES = (1, -1)


@dataclass(frozen=True)
class View:
    name: str
    column: int  # of this view in the grid files
    yaw: float
    light: tuple[float, float, float]
    rims: tuple[Rim, ...]

    @property
    def from_behind(self) -> bool:
        return self.yaw > 90

    @property
    def rightward(self) -> Vector:
        cos, sin = polar(self.yaw)
        return vec(cos, 0, sin)

    def depth(self, point: ArrayLike) -> float:
        """Greater is nearer to the viewer."""
        cos, sin = polar(self.yaw)
        return float(np.array(point, float) @ vec(-sin, 0, cos))

    def project(self, point: ArrayLike) -> Vector:
        place = np.array(point, float)
        # Rounding keeps the two sides alike where a sine is almost zero.
        return vec(float(place @ self.rightward), self.depth(place) * GROUND_SLOPE - place[1]).round(3)

    def half_width(self, side: float, forward: float) -> float:
        """On screen, of an upright cylinder with those two radii."""
        return float(np.linalg.norm(self.rightward * (side, 0, forward)))


_MOON_ON_THE_LEFT = ((-1, -1, MOONLIGHT), (1, -1, None), (1, 0, FIRELIGHT))
FRONT = View('front', 0, 0, (0.35, -0.1, 0.9), ((0, -1, MOONLIGHT),))
FRONT_SIDE = View('front_side', 1, 40, (0.6, -0.15, 0.75), _MOON_ON_THE_LEFT)
SIDE = View('side', 2, 80, (0.8, -0.2, 0.6), _MOON_ON_THE_LEFT)
BACK_SIDE = View('back_side', 3, 135, (0.85, -0.4, 0.3), _MOON_ON_THE_LEFT)
BACK = View('back', 4, 180, (0.3, -0.8, 0.36), ((1, 0, None), (-1, 0, None), (0, -1, None)))
VIEWS = (FRONT, FRONT_SIDE, SIDE, BACK_SIDE, BACK)
