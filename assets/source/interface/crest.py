"""The purple hundred-sided die as the logo and the application's icon show it."""

import numpy as np

from interface.shapes import blit_centred, capitals, centred_axes
from lettering.faces import Face
from toolkit.geometry import polar
from toolkit.palette import CLEAR, Picture, index_of, ramp
from toolkit.pixels import blank, blit, line, masked, outlined, pick, polygon_mask, shift

PLUM = ramp('plum0 plum1 plum2 plum3 plum4 plum5')
TOWARDS_LIGHT = polar(-125)


def die(radius: int, face: Face, top_share: float = 0.62) -> Picture:
    """A gold-rimmed hexagon that shows 100, in a ring of flat triangles that reaches a twelve-sided outline."""
    size = 2 * radius + 1
    picture = blank(size, size)
    top = [polar(60 * corner, radius * top_share) for corner in range(7)]
    rim = [polar(30 * corner - 15, radius * 1.03) for corner in range(13)]
    for side in range(6):
        middle = (top[side] + top[side + 1]) / 2
        before, first, second = rim[2 * side:2 * side + 3]
        # Each facet comes with how much brighter it is for leaning towards the viewer.
        for corners, lean in (([top[side], before, first], -0.6), ([top[side], middle, first], 0.9),
                              ([middle, top[side + 1], second], 0.9), ([middle, first, second], -0.2)):
            tone = int(np.clip(2.9 + lean + 2 * np.mean(corners, 0) @ TOWARDS_LIGHT / radius, 1, 5))
            picture[polygon_mask(np.round(corners) + radius, picture.shape)] = PLUM[tone]
    solid = picture != CLEAR
    picture[solid & ~shift(solid, -1, -1)] = index_of('blue2')
    x, y = centred_axes(size, size)
    slant = (x + y) / radius
    hexagon = polygon_mask(np.round(top) + radius, picture.shape)
    blit(picture, masked(hexagon, pick(PLUM[1::-1], slant + 1.2)))
    edge = blank(size, size)
    line(edge, np.round(top) + radius, 0)
    blit(picture, masked(edge == 0, pick(ramp('fire6 fire5 gold2'), slant * 1.6 + 1.5)))
    blit_centred(picture, capitals('100', 'fire6', face))
    return outlined(picture)
