"""The logo's flared capitals, drawn from stems, wedges and brush strokes on a body 36 units tall."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from toolkit.geometry import Vector, vec
from toolkit.pixels import Mask, polygon_mask
from toolkit.rig import Rig

BODY = 36
SERIF_REACH, SERIF_HEIGHT = 4.6, 7


class Stem(NamedTuple):
    """A straight limb between two points. An end that lies on the cap line or the baseline may flare into a serif."""

    top: tuple[float, float]
    bottom: tuple[float, float]
    half_width: float = 4.2
    flares_at_top: bool = True
    flares_at_bottom: bool = True


class Letter(NamedTuple):
    """A wedge lists the x,y corners of a polygon, and a stroke the x,y,radius points of a curve."""

    advance: float
    stems: Sequence[Stem] = ()
    wedges: Sequence[str] = ()
    strokes: Sequence[str] = ()


UPRIGHT = Stem((8, 0), (8, BODY))
TOP_ARM = '8,0 27,0 28,-1 28,10 26,10 24,6 21,4 8,4'
MIDDLE_ARM = '8,15 19,15 21,12 22,12 22,22 21,22 19,19 8,19'
LETTERS = {
    'A': Letter(38, [Stem((17, 0), (6, BODY), 2.4, False), Stem((18, 0), (29, BODY), 4.3, False)],
                ['10,22 24,22 25,25 9,25', '14,1 20,-3 22,1']),
    'B': Letter(33, [UPRIGHT], strokes=[
        '-5,7,0.6 -4,3,1.4 2,1.5,2 14,1.5,2 22,3.5,3.2 24.5,9,4 21,14.5,2.6 12,16.5,1.6',
        '12,16.5,1.6 21,18,2.6 27,25,4.4 23.5,32,3.2 16,34,2 8,34,2']),
    'E': Letter(31, [UPRIGHT], [TOP_ARM, MIDDLE_ARM, '8,31 22,31 25,29 28,24 29,24 28,35 8,35']),
    'F': Letter(25, [UPRIGHT], ['8,16 18,16 20,13 21,13 21,22 20,22 18,19 8,19'],
                ['-5,7,0.6 -4,3,1.4 2,1.5,2 14,1.8,2.3 23,2.6,2.9 28,1.5,2 31,-1,0.6']),
    'H': Letter(38, [UPRIGHT, Stem((28, 0), (28, BODY))], ['8,15 28,15 28,19 8,19']),
    'N': Letter(36, [Stem((6, 0), (6, BODY), 2.3), Stem((29, 0), (29, BODY), 2.3, True, False)],
                ['2,0 11,0 30,25 30,37 28,37 5,7']),
    'R': Letter(36, [UPRIGHT], strokes=[
        '8,1.6,2 16,1.6,2 23,4,3.3 25.5,10,4.2 22,16.5,2.8 12,19,1.7',
        '17,20,2.6 22,25,3.9 27,32,3.6 32,35,2 36,34.5,0.6']),
    'S': Letter(31, wedges=['23,2 25,-1 26,-1 26,11 24,11 21,5', '1,24 3,24 7,31 4,34 2,36 1,36'], strokes=[
        '24,5,1.4 19,2,1.9 12,1.5,2.1 6,5,3 6,11,3.9 14,17.5,4.5 22,24,4.2 22,31,3.2 15,34,2.1 8,33.3,2 3,30,1.4']),
    'T': Letter(31, [Stem((15, 0), (15, BODY), 4.2, False)],
                ['0,-1 2,0 28,0 30,-1 30,10 29,10 26,6 23,4 7,4 4,6 1,10 0,10']),
    'Y': Letter(36, [Stem((7, 0), (18, 21), 4.3), Stem((30, 0), (19, 21), 2.5)], strokes=[
        '18,19,3.6 18,29,4.1 15,37,3.8 6,42,2.9 -10,43,2.5 -32,41.5,2 -54,43,0.6']),
    'o': Letter(15, strokes=['7,19,1.1 2.5,23,2 2,30,2.2 6,33,1.1 10.5,29,2 11,22,2.2 7,19,1.1']),
    'f': Letter(14, strokes=['15,12,1.7 12,9,1.1 8,12,1.8 6,22,2.3 4,33,2 1,38,1.2 -3,38,0.8', '1,20,1 12,19,1']),
}


def _points(text: str) -> Vector:
    return np.array([point.split(',') for point in text.split()], float)


def _stem(canvas: Rig, stem: Stem, corner: Vector, scale: float) -> Mask:
    x, y = (canvas.x - corner[0]) / scale, (canvas.y - corner[1]) / scale
    (top_x, top_y), (bottom_x, bottom_y) = stem.top, stem.bottom
    from_serif = np.minimum(y if stem.flares_at_top else BODY, BODY - 1 - y if stem.flares_at_bottom else BODY)
    flare = SERIF_REACH * np.clip(1 - (from_serif - 1) / SERIF_HEIGHT, 0, 1) ** 3
    spine = np.interp(y, (top_y, bottom_y), (top_x, bottom_x))
    return (y >= top_y) & (y < bottom_y) & (abs(x - spine) <= stem.half_width + flare * 0.8)


def letters(canvas: Rig, text: str, left: float, top: float, scale: float = 1) -> list[Mask]:
    """One mask of the canvas's size for each letter. The scale applies to the outlines, before they become pixels."""
    masks = []
    for character in text:
        letter, corner = LETTERS[character], vec(left, top)
        parts = [_stem(canvas, stem, corner, scale) for stem in letter.stems]
        parts += [polygon_mask(_points(wedge) * scale + corner, canvas.x.shape) for wedge in letter.wedges]
        for stroke in letter.strokes:
            points = _points(stroke) * scale
            parts.append(canvas.tube(points[:, :2] + corner, points[:, 2], samples=48).mask)
        masks.append(np.any(parts, 0))
        left += round(letter.advance * scale)
    return masks
