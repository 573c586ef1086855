"""Masks that the props share. Those that take a rig count from its origin."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from toolkit.geometry import polar
from toolkit.palette import Picture, ramp
from toolkit.pixels import Mask, blit, centre, grid, masked, shift
from toolkit.rig import Rig

TWINKLES = (
    'w',
    '.c. cwc .c.',
    '..c.. ..w.. cwwwc ..w.. ..c..',
    '....c.... ....c.... ....w.... ...cwc... ccwwwwwcc ...cwc... ....w.... ....c.... ....c....',
)


def centred(width: int, height: int | None = None) -> Rig:
    return Rig(width, height or width, width // 2, (height or width) // 2)


def blit_centred(picture: Picture, sprite: Picture, at: ArrayLike) -> None:
    blit(picture, sprite, *(np.round(np.array(at, float)) - centre(sprite)))


def twinkle(size: int, colour: str = 'fire5') -> Picture:
    """A four-point star with a white heart, from size 0 (one pixel) to 3 (nine)."""
    return grid(TWINKLES[size], w='steel6', c=colour)


def edge(mask: Mask, width: int = 1) -> Mask:
    """The mask's outermost pixels."""
    return mask & ~ndimage.binary_erosion(mask, iterations=width)


def lip(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask's pixels from which a step of (dx, dy) leaves it."""
    return mask & ~shift(mask, -dx, -dy)


def ring(rig: Rig, radius: float, thickness: float, squash: float = 1) -> Mask:
    outer = rig.ball((0, 0), radius, radius * squash).mask
    return outer & ~rig.ball((0, 0), radius - thickness, radius * squash - thickness).mask


def ray(rig: Rig, degrees: float, start: float, end: float, half_width: float) -> Mask:
    """A needle that points away from the origin and is widest near its inner end."""
    cos, sin = polar(degrees)
    along = (rig.x * cos + rig.y * sin - start) / (end - start)
    profile = np.interp(along, (0, 0.18, 0.5, 1), (0, 1, 0.42, 0))
    return (along >= 0) & (along <= 1) & (abs(rig.y * cos - rig.x * sin) <= profile * half_width + 0.45)


def glowing(mask: Mask, colours: str, depths: Sequence[float]) -> Picture:
    """Bands of light. Each colour after the first begins at its depth from the edge."""
    return masked(mask, ramp(colours)[np.digitize(ndimage.distance_transform_edt(mask), depths)])
