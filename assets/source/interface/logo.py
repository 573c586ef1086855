"""The game's logo: burnished letters, a gust of breath and the die, with a glint that passes now and then."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from interface.crest import die
from interface.logo_letters import BODY, letters
from interface.shapes import lighting, typed
from lettering.faces import BOLD
from toolkit.atlas import Atlas
from toolkit.geometry import Vector, heading, polar, vec
from toolkit.palette import CLEAR, Picture, index_of, ramp
from toolkit.pixels import Mask, blit, despeckle, masked, outlined, pick, shift
from toolkit.rig import Rig

WIDTH, HEIGHT = 330, 110
INITIAL = 1.3
DEPTH = 3
FIRE = 'fire1 fire2 fire3 fire4 fire5 fire6 steel6'
ICE = 'night4 aqua1 aqua2 aqua3 night7 steel6 steel6'


class Gust(NamedTuple):
    """A curve of x, y and radius that winds into a spiral round the eye, if it has one."""

    path: Sequence[tuple[float, float, float]]
    eye: tuple[float, float] | None = None
    degrees: float = 0


GUSTS = (
    Gust([(225, 50, 3), (265, 54, 4.4), (297, 49, 4.6), (318, 31, 4)], (299, 25), -560),
    Gust([(272, 60, 0.5), (298, 57, 1.4), (318, 47, 1.5), (327, 32, 0.4)]),
    Gust([(285, 92, 2.6), (303, 96, 2.8), (319, 89, 2.6), (323, 78, 2.2)], (313, 78), -480),
    Gust([(270, 102, 1.5), (295, 104, 1.4), (315, 99, 0.4)]),
    Gust([(60, 54, 3), (36, 53, 3.4), (16, 49, 3.2), (4, 35, 2.7)], (16, 33), 500),
    Gust([(3, 62, 0.4), (7, 86, 1.8), (26, 102, 3), (60, 101, 3), (110, 100, 2.7), (150, 103, 1.8), (190, 104, 0.4)]),
    Gust([(180, 22, 1.6), (215, 14, 2.2), (245, 15, 2), (261, 12, 1.7), (263, 6, 1.4)], (257, 6.5), -330),
    Gust([(66, 22, 2), (86, 10, 2), (112, 5, 1.4), (142, 8, 0.4)]),
)
SPARKLE = typed('...y... ...Y... ..yWy.. yYWWWYy ..yWy.. ...Y... ...y...')
# The x at which the glint crosses the top of the logo in each frame, and where a sparkle then flashes.
GLINTS = ((60, (24, 2)), (110, (101, 11)), (160, (138, 55)), (210, (196, 11)), (260, (231, 11)), (315, (302, 56)))


def _course(gust: Gust) -> Vector:
    path = np.array(gust.path)
    if gust.eye is None:
        return path
    eye, end = vec(*gust.eye), path[-1, :2]
    start, reach = heading(eye, end), float(np.linalg.norm(end - eye))
    spiral = [(*(eye + polar(start + gust.degrees * turn, reach * (1 - 0.85 * turn))), path[-1, 2] * (1 - 0.8 * turn))
              for turn in np.linspace(0, 1, 13)[1:]]
    return np.vstack([path, spiral])


def _gusts(canvas: Rig) -> Picture:
    """Streaked along their length, so that they read as air and not as something solid."""
    picture = canvas.blank()
    for gust in GUSTS:
        points = _course(gust)
        tube = canvas.tube(points[:, :2], points[:, 2], samples=60)
        streak = tube.v * (np.sign(gust.degrees) or -1) + 0.45 * np.sin(tube.distance / 13)
        tones = despeckle(np.digitize(streak, (-0.55, 0, 0.6)))
        blit(picture, masked(tube.mask, ramp('aqua2 aqua3 night7 steel6')[tones]))
    return outlined(picture, 'aqua0')[1:-1, 1:-1]


def _burnished(canvas: Rig, mask: Mask, top: float, height: float, tones: str) -> Picture:
    """Pale at the top and hot at the foot, dithered at the seams, with a bevel two steps lighter or darker."""
    dither = (canvas.x + canvas.y) % 2 * 0.09
    heat = np.clip(5.45 - 3.3 * (canvas.y - top) / height + dither, 2, 5)
    light = lighting(mask, 2.6)
    steps = np.floor(heat) + despeckle(np.digitize(light, (-0.8, -0.4, 0.35, 0.85))) - 2
    return masked(mask, pick(ramp(tones), steps))


def _backing(block: Mask) -> Mask:
    """A plate that bridges the gaps between the letters and stands two pixels proud of them."""
    bridge = 9
    swollen = ndimage.distance_transform_edt(~np.pad(block, 2 * bridge)) <= bridge + 2
    plate = ndimage.distance_transform_edt(ndimage.binary_fill_holes(swollen)) > bridge
    return plate[2 * bridge:-2 * bridge, 2 * bridge:-2 * bridge]


def _lettering(canvas: Rig) -> tuple[Picture, Mask]:
    """The letters with their depth and outline, and the mask of their faces."""
    runs = (('B', 27, 4, INITIAL, FIRE), ('REATH', 71, 14, 1, FIRE), ('of', 250, 11, 1, ICE),
            ('F', 64, 56, INITIAL, FIRE), ('ANTASY', 95, 59, 1, FIRE))
    faces = canvas.blank()
    for text, left, top, scale, tones in runs:
        for mask in letters(canvas, text, left, top, scale):
            face = _burnished(canvas, mask, top, BODY * scale, tones)
            blit(faces, outlined(face, 'fire0' if tones == FIRE else 'night1'), -1, -1)
    solid = faces != CLEAR
    block = np.any([shift(solid, 0, drop) for drop in range(DEPTH)], 0)
    backing = _backing(block)
    picture = masked(backing, index_of('ink'))
    picture[ndimage.binary_erosion(backing) & ~ndimage.binary_dilation(block)] = index_of('plum0')
    picture[block] = index_of('fire0')
    blit(picture, faces)
    return picture, ndimage.binary_erosion(solid) & (faces != index_of('fire0'))


def build() -> Atlas:
    canvas = Rig(WIDTH, HEIGHT)
    logo = _gusts(canvas)
    lettering, faces = _lettering(canvas)
    blit(logo, lettering)
    blit(logo, die(22, BOLD), 12, 56)
    frames = [logo]
    for position, sparkle in GLINTS:
        frame = logo.copy()
        offset = canvas.x + canvas.y * 0.5 - position
        frame[faces & (abs(offset) < 11)] = index_of('fire6')
        frame[faces & ((abs(offset) < 6) | (abs(offset + 17) < 1.5))] = index_of('steel6')
        blit(frame, SPARKLE, *sparkle)
        frames.append(frame)
    atlas = Atlas()
    atlas.add('logo', frames, origin=(WIDTH // 2, 0), ms=[3200] + [70] * len(GLINTS))
    return atlas
