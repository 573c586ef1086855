"""What the interface's pictures have in common: bordered boxes, cast gold, jewels and typed sprites."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from lettering.faces import BODY, Face
from toolkit.palette import Picture, index_of, ramp
from toolkit.pixels import Field, Mask, blit, grid, masked, outlined, pick, shift

GOLD = 'gold0 gold1 gold2 fire5 fire6'
RUBY = 'fire0 fire1 fire2 fire3 rose4'

# The letters of every typed sprite in the interface. A capital is the lighter tone.
KEY = {
    'k': 'ink', 'n': 'night1', 'N': 'night3',
    'd': 'gold0', 'o': 'gold1', 'O': 'gold2', 'y': 'fire5', 'Y': 'fire6',
    'm': 'fire1', 'r': 'fire2', 'R': 'fire3', 'F': 'fire4',
    'x': 'steel1', 'z': 'steel2', 's': 'steel3', 'S': 'steel4', 'w': 'steel5', 'W': 'steel6',
    'j': 'leaf1', 'g': 'leaf2', 'G': 'leaf3', 'L': 'leaf4',
    'b': 'blue1', 'B': 'blue2', 'C': 'blue3',
    'u': 'plum0', 'v': 'plum1', 'p': 'plum2', 'P': 'plum3', 'q': 'plum4', 'Q': 'plum5',
    'e': 'skin2', 't': 'skin3', 'T': 'skin4', 'c': 'skin6', 'a': 'skin7',
}


def typed(rows: str) -> Picture:
    return grid(rows, **KEY)


def centred_axes(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of every pixel, counted from the middle of the picture."""
    rows, columns = np.indices((height, width))
    return columns - (width - 1) / 2, rows - (height - 1) / 2


def disc(diameter: int) -> Mask:
    return np.hypot(*centred_axes(diameter, diameter)) <= diameter / 2 - 0.1


def chamfered(width: int, height: int, cut: int) -> Mask:
    x, y = centred_axes(width, height)
    return abs(x) + abs(y) <= (width + height) / 2 - 1 - cut


def bordered(mask: Mask, rings: Sequence[str], fill: str) -> Picture:
    """Fills a shape inside one-pixel rings, outermost first. A ring is one colour, or three: top, sides, bottom."""
    picture = masked(mask, index_of(fill))
    for ring in rings:
        colours = ramp(ring)
        inner = ndimage.binary_erosion(mask)
        picture[mask & ~inner] = colours[len(colours) // 2]
        picture[mask & ~shift(mask, 0, 1)] = colours[0]
        picture[mask & ~shift(mask, 0, -1)] = colours[-1]
        mask = inner
    return picture


def box(width: int, height: int, rings: Sequence[str], fill: str, cut: int = 1) -> Picture:
    return bordered(chamfered(width, height, cut), rings, fill)


def lighting(mask: Mask, bevel: float) -> Field:
    """From -1 to 1: how far the bevelled edge of a shape leans towards a light at the upper left."""
    height = np.minimum(ndimage.distance_transform_edt(np.pad(mask, 2)), bevel)
    slope_y, slope_x = np.gradient(ndimage.gaussian_filter(height, 0.6))
    return np.clip(slope_x * 0.75 + slope_y * 1.15, -1, 1)[2:-2, 2:-2]


def embossed(mask: Mask, tones: str = GOLD, bevel: float = 3) -> Picture:
    """A shape cast in metal or cut from a gem. Its flat parts take the middle tone."""
    colours = ramp(tones)
    return masked(mask, pick(colours, (lighting(mask, bevel) + 1) / 2 * len(colours)))


def jewel(width: int, height: int, tones: str = RUBY) -> Picture:
    """An outlined lozenge with four facets."""
    x, y = centred_axes(width, height)
    facets = ramp(tones)[np.where(y < 0, 3, 2) - (x > 0)]
    facets[height // 2 - 1, width // 2 - (width > 3)] = ramp(tones)[-1]
    return outlined(masked(abs(x) / (width / 2) + abs(y) / (height / 2) <= 1.05, facets))


def blit_centred(picture: Picture, sprite: Picture, dx: int = 0, dy: int = 0) -> None:
    blit(picture, sprite, (picture.shape[1] - sprite.shape[1]) // 2 + dx,
         (picture.shape[0] - sprite.shape[0]) // 2 + dy)


def capitals(text: str, colour: str, face: Face = BODY) -> Picture:
    """Capitals or digits, without the room for accents and descenders."""
    word = face.word(text)[face.ascent - face.capitals:face.ascent]
    return masked(word[:, int(np.argmax(word.any(0))):], index_of(colour))
