"""The Mula's fireworks: a silver horseshoe, a wall of flame, and the omen of her charge."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from fighters.effects import Motes, Streaks
from toolkit.flames import Tongue, flames
from toolkit.geometry import bone_space, spline
from toolkit.palette import Picture, ramp
from toolkit.pixels import blit, masked
from toolkit.rig import Material, Rig

GLOW = 'fire6 fire5 fire4 fire3 fire2'
# The shoe stays cold, because glowing iron on a rival is a brand.
SILVER = Material('steel1 steel3 steel4 steel5 steel6', cuts=(0, 0.4, 0.75))
# Half of a horseshoe from toe to heel, in radii.
BRANCH = ((0.92, 0.38), (0.55, 0.82), (0, 0.95), (-0.55, 0.78), (-0.95, 0.55))


@dataclass(frozen=True)
class Horseshoe:
    """Its toe points at the given degrees, and flames of the given length stream from it."""
    centre: ArrayLike
    radius: float
    degrees: float
    blaze: float
    phase: float = 0

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        rig = Rig(cell.x.shape[1], cell.x.shape[0], *cell.origin)
        space, width = bone_space(np.array(self.centre, float), self.degrees, self.radius), 1.2 + self.radius * 0.1
        path = [space(x, -y) for x, y in BRANCH[::-1]] + [space(x, y) for x, y in BRANCH]
        rig.put(rig.tube(path, [width] * len(path)), SILVER)
        for heel in (-1, 1):
            rig.put(rig.tube([space(-0.95, 0.55 * heel), space(-1, 0.8 * heel)], [width] * 2), SILVER, join=True)
        for nail in path[1:-1]:
            rig.decal(rig.ball(nail, max(width * 0.3, 0.8)).mask, colour='steel1')
        tongues = [Tongue(root, self.degrees - 165 + number % 2 * 20, self.blaze, width + 2.2,
                          self.phase + number * 2.1) for number, root in enumerate(spline(path, 2))]
        picture = flames(rig, tongues, 'fire1 fire2 fire3 fire4', (1.1, 2.5, 5))
        blit(picture, rig.render())
        return picture


@dataclass(frozen=True)
class Bonfire:
    """Flames on the ground between two places, tallest in the middle."""
    left: float
    right: float
    height: float
    phase: float = 0

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        radius = 2.5 + self.height * 0.065
        shares = np.linspace(0, 1, 2 + round((self.right - self.left) / radius / 1.5))
        tongues = [Tongue((self.left + (self.right - self.left) * share, -radius / 2), -90 + 24 * (share - 0.5),
                          self.height * (0.4 + 0.6 * np.sin(share * np.pi)) * (1 - number % 2 / 3), radius,
                          self.phase + number * 2.4) for number, share in enumerate(shares)]
        return masked(cell.y < 2, flames(cell, tongues, depths=[1.1, radius * 0.45, radius * 0.9, radius * 1.6]))


def omen() -> list[Picture]:
    """A horseshoe gallops in, closes round the die and goes up in sparks."""
    cell, glow = Rig(96, 96, 48, 96), ramp(GLOW)
    frames = []
    for number, (x, radius, blaze) in enumerate(((-16, 8, 14), (-6, 15, 18), (4, 24, 18), (9, 29, 18), (7, 28, 19),
                                                 (7, 28, 17), (8, 29, 12))):
        picture = cell.blank()
        for side in (-1, 1):
            lead = (x + radius * (0.7 - number % 3 / 4), side * (radius + 12) - 48)
            blit(picture, Streaks(lead, 0, 16 + radius * 1.3, 3).paint(cell, glow))
        blit(picture, Horseshoe((x, -47), radius, 0, blaze, number * 1.9).paint(cell, glow))
        frames.append(picture)
    return [*frames, Motes((6, -48), 33, 5).paint(cell, glow)]
