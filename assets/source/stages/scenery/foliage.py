"""Masses of leaves. Whole leaves are shaded, never pixels, and the dark ones go on first."""

from collections.abc import Sequence

import numpy as np

from stages.scenery.canvas import Y, Oval, Random, dab, shapes, skyline
from toolkit.atlas import Point
from toolkit.geometry import Vector
from toolkit.palette import Picture, ramp
from toolkit.pixels import WIDTH, Mask

NEAR_LEAVES = shapes('xxx.. xxxx. .xxxx ...xx', '..xxx .xxxx xxxx. xx...', '.xx. xxxx xxxx .xx. .x..',
                     '.xxxx. xxxxxx ..xxx.', 'xxx... xxxxx. .xxxxx')
FAR_LEAVES = shapes('.xx. xxxx', 'xx. xxx', '.xx xxx', 'xxx .x.')


def _in_unit_disc(rng: Random, count: int) -> tuple[Vector, Vector]:
    angle, radius = rng.uniform(0, 2 * np.pi, count), np.sqrt(rng.random(count))
    return np.cos(angle) * radius, np.sin(angle) * radius


def clump(picture: Picture, rng: Random, ball: Oval, colours: str, light_side: float, leaves: Sequence[Mask]) -> None:
    """light_side runs from -1, for light from the left, to 1."""
    tones = ramp(colours)
    rows, columns = np.ogrid[:picture.shape[0], :picture.shape[1]]
    picture[((columns - ball.x) / ball.radius_x) ** 2 + ((rows - ball.y) / ball.radius_y) ** 2 < 0.8] = tones[0]
    count = int(ball.radius_x * ball.radius_y * 5 / leaves[0].sum())
    across, down = _in_unit_disc(rng, count)
    light = across * light_side - down * 0.9 + 0.28 + rng.normal(0, 0.11, count)
    steps = (light * len(tones) * 0.78).clip(0, len(tones) - 1).astype(int)
    for leaf in np.argsort(steps, kind='stable'):
        x, y = ball.x + across[leaf] * ball.radius_x, ball.y + down[leaf] * ball.radius_y
        dab(picture, leaves[rng.integers(len(leaves))], x, y, tones[steps[leaf]])


def crown(picture: Picture, rng: Random, spread: Oval, colours: str, clump_size: float, light_side: float = 0.4,
          leaves: Sequence[Mask] = NEAR_LEAVES) -> None:
    """A treetop or a bush: clumps whose centres fill the oval."""
    across, down = _in_unit_disc(rng, int(spread.radius_x * spread.radius_y / clump_size**2 * 5) + 2)
    for number in np.argsort(down):
        size = clump_size * rng.uniform(0.7, 1.25)
        x, y = spread.x + across[number] * spread.radius_x, spread.y + down[number] * spread.radius_y
        clump(picture, rng, Oval(x, y, size, size * 0.6), colours, light_side, leaves)


def treeline(picture: Picture, rng: Random, tops: Sequence[Point], colours: str, tree_size: int, rows: int = 2,
             light_x: int = WIDTH) -> None:
    """Forest that fills the picture from a row of treetops down."""
    top = skyline(tops)
    picture[Y > top + tree_size * 0.4] = ramp(colours)[0]
    for row in range(rows):
        for x in np.arange(-tree_size, WIDTH, tree_size * 1.25) + rng.uniform(0, tree_size):
            size = tree_size * rng.uniform(0.7, 1.4)
            y = top[np.clip(int(x), 0, WIDTH - 1)] + (row + rng.uniform(-0.5, 0.5)) * tree_size
            clump(picture, rng, Oval(x, y, size, size * 0.65), colours, np.sign(light_x - x) * 0.3, FAR_LEAVES)
