"""The application's icon: the die in a flame."""

import numpy as np
from scipy import ndimage

from interface.crest import die
from interface.shapes import blit_centred, typed
from lettering.faces import BOLD, TINY
from toolkit.atlas import Atlas
from toolkit.geometry import spline
from toolkit.palette import Picture, ramp
from toolkit.pixels import masked, outlined, pick, polygon_mask

SMALLEST = typed('''
    ......R.......
    ......RR...R..
    ..R..RFR..RR..
    ..RRRFyFRRFR..
    .RFFyuuuuyFFR.
    .RFuuQQqquuFR.
    RFuQQQqqqPPuFR
    RyuQqYYyyPpuyR
    RuQqYvvvvyppuR
    RuqqyvvvvOppuR
    .uqPyvvvvOpvu.
    .uPPPyOOOpvvu.
    ..uuPPppvvuu..
    ....uuuuuu....''')
# On a canvas 64 pixels wide, the flame's outline: curves that meet at the tips of its tongues and in their forks.
FLAME_EDGES = (
    [(31, 61), (13, 56), (3, 42), (3, 28), (8, 15)], [(8, 15), (10, 21), (14, 24)],
    [(14, 24), (16, 14), (25, 7), (29, 0)], [(29, 0), (37, 5), (40, 11), (40, 16)], [(40, 16), (45, 12), (47, 5)],
    [(47, 5), (53, 14), (53, 22), (53, 27)], [(53, 27), (57, 24), (59, 19)],
    [(59, 19), (61, 32), (59, 45), (49, 57), (31, 61)],
)
# For each size: the die's radius, the face of its number, its top's share of the radius, and the flame's band width.
SIZES = {32: (11, TINY, 0.76, 1.1), 48: (16, TINY, 0.62, 1.6), 64: (21, BOLD, 0.66, 2.1)}


def icon(size: int) -> Picture:
    """The icon for a size of 16, 32, 48 or 64 pixels."""
    if size == 16:
        return outlined(SMALLEST, 'fire0')
    radius, face, top_share, band = SIZES[size]
    outline = np.vstack([spline(edge) for edge in FLAME_EDGES]) * (size - 3) / 61
    flame = polygon_mask(outline, (size - 2, size - 2))
    depth = ndimage.distance_transform_edt(np.pad(flame, 1))[1:-1, 1:-1]
    picture = outlined(masked(flame, pick(ramp('fire3 fire4 fire5 fire6'), depth / band - 0.3)), 'fire0')
    blit_centred(picture, die(radius, face, top_share), 1, size // 2 - radius - 1)
    return picture


def build() -> Atlas:
    atlas = Atlas()
    atlas.add('icon', icon(64), border=(0, 0, 0, 0))
    return atlas
