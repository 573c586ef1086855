"""Fire: tongues that fuse into one mass, banded by depth, unlit and without an outline."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from toolkit.geometry import ribbon, vec
from toolkit.palette import Picture, ramp
from toolkit.pixels import despeckle, masked, noise, shift
from toolkit.rig import Rig

TAPER = vec(0.9, 1, 0.75, 0.45, 0.25, 0.08)


class Tongue(NamedTuple):
    root: ArrayLike
    degrees: float
    length: float
    radius: float
    phase: float


def flames(rig: Rig, tongues: Sequence[Tongue], colours: str = 'fire2 fire3 fire4 fire5 fire6',
           depths: Sequence[float] = (1.1, 2.5, 4.6, 8)) -> Picture:
    """A picture of the rig's size. Each colour after the first begins at its depth from the edge."""
    mask = np.zeros(rig.x.shape, bool)
    for tongue in tongues:
        curl_upward = (-90 - tongue.degrees) * 0.7
        spine = ribbon(tongue.root, tongue.degrees, tongue.length, tongue.phase, 30, curl_upward)
        mask |= rig.tube(spine, tongue.radius * TAPER + 0.2).mask
    depth = ndimage.distance_transform_edt(mask)
    lick = noise(3.2, 13, int(tongues[0].phase * 10) % 97, mask.shape)
    heat = np.maximum(depth, shift(depth, 0, 2) * 0.9) * np.where(depth > 1.5, 1 + lick * 0.42, 1)
    return masked(mask, ramp(colours)[despeckle(np.digitize(heat, depths))])
