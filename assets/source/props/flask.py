"""The flask that collects the tally, in layers that share an origin under the middle of its foot."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from props.shapes import blit_centred, edge, twinkle
from toolkit.atlas import Atlas
from toolkit.geometry import vec
from toolkit.palette import CLEAR, INDEX, LIGHTER, Picture, ramp
from toolkit.pixels import Mask, blit, grid, masked, outlined, pick

ORIGIN = (52, 139)
BELLY_Y, BELLY_RADIUS = -54, 50.6
NECK_HALF_WIDTH = 14
MOUTH_Y, FULL_Y, EMPTY_Y = -137, -101, -9
LEVELS = 24
SURFACE_FRAMES, LIQUID_FRAMES = 4, 8
BUBBLES = ((-33, -44, 2), (30, -62, 2), (20, -22, 1), (-14, -20, 2), (-27, -76, 1), (36, -40, 1), (8, -86, 2),
           (-5, -34, 0), (24, -80, 0), (-39, -58, 0))

Y, X = np.indices((140, 105)) - vec(*ORIGIN[::-1])[:, None, None]
FROM_BELLY = np.hypot(X, Y - BELLY_Y)
CHECKER = (X + Y) % 2


class Band(NamedTuple):
    """A ring of metal or glass round the flask."""
    top: int
    height: int
    half_width: int
    colours: str


GOLD = 'gold0 gold1 gold2 fire5 fire6'
LIP = Band(-138, 6, 19, 'night3 night4 night5 night6 night7')
COLLAR = Band(-121, 8, 17, GOLD)
FOOT = (Band(-8, 3, 24, GOLD), Band(-4, 4, 32, GOLD))


def _glass() -> Mask:
    shoulders = np.interp(Y, (-114, -108, -102, -96, -88), (NECK_HALF_WIDTH, 17, 22, 29, 37), right=-1)
    return ((abs(X) <= shoulders) | (FROM_BELLY < BELLY_RADIUS)) & (Y > MOUTH_Y) & (Y < -5)


GLASS = _glass()
INTERIOR = (ndimage.distance_transform_edt(GLASS) > 3) & (Y <= EMPTY_Y)


def _band(band: Band) -> Picture:
    across = np.linspace(-1, 1, 2 * band.half_width + 1)
    sheen = np.interp(across, (-1, -0.55, -0.1, 0.7, 1), (2, 4.3, 2.7, 1.2, 2))
    rounding = np.zeros((band.height, 1))
    rounding[0], rounding[-1] = 1, -1
    picture = pick(ramp(band.colours), sheen + rounding)
    picture[0, [0, -1]] = CLEAR
    return outlined(picture)


def _back() -> Picture:
    depth = np.hypot(X + 7, Y - BELLY_Y + 7) / 13.5 + CHECKER * 0.2
    depth = np.where(Y < BELLY_Y, np.minimum(depth, 3), depth)
    picture = masked(GLASS, pick(ramp('night1 night1 night1 night2 night3'), depth))
    picture[GLASS & ~INTERIOR] = INDEX['night3']
    return picture


def _liquid(phase: float) -> Picture:
    """phase runs from 0 to 1. Light winds out of the middle in three arms, and bubbles swell and shrink."""
    swirl = np.sin(3 * np.arctan2(Y - BELLY_Y, X) + FROM_BELLY / 4 - 2 * np.pi * phase)
    brightness = 4.3 - FROM_BELLY / 13 + 0.08 * np.sin(2 * np.pi * phase) + CHECKER * 0.22
    arms = (swirl > 0.8 + FROM_BELLY / 240) & (FROM_BELLY > 14)
    picture = pick(ramp('jade1 jade2 leaf3 leaf4'), brightness - 0.2 + arms)
    picture[edge(INTERIOR, 2) & (X + Y - BELLY_Y > 15)] = INDEX['leaf3']
    bubbles = ('l', '.w. l.l .l.', '.wll. w...l l...l l...l .lll.')
    for number, (x, y, size) in enumerate(BUBBLES):
        age = (phase + number * 3 / LIQUID_FRAMES) % 1
        shown = min(size, int(np.sin(np.pi * age) * 3))
        blit_centred(picture, grid(bubbles[shown], w='fire6', l='leaf4'), vec(*ORIGIN) + (x, y + 4 - 8 * age))
    return masked(INTERIOR, picture)


def _surface(height: int, phase: float) -> Picture:
    """The wave never uncovers the rows from one above its height to one below."""
    crest = height - 3 + np.round(1.3 * np.sin(X / 6.5 + 2 * np.pi * phase))
    trough = height + 2.6 + np.sin(X / 8 - 2 * np.pi * phase)
    picture = masked(INTERIOR & (Y >= crest) & (Y <= trough + 1), INDEX['leaf4'])
    shown = picture != CLEAR
    picture[shown & (Y > trough)] = INDEX['leaf3']
    picture[shown & ((Y == crest) | (Y == np.floor(trough)) & (np.sin(X / 4 + 2 * np.pi * phase) > 0))] = INDEX['fire6']
    return picture


def _front() -> Picture:
    from_light = X + Y - BELLY_Y
    picture = masked(edge(GLASS, 3), INDEX['night3'])
    picture[edge(GLASS, 2)] = pick(ramp('night6 night5 night4'), from_light / 45 + 1.6)[edge(GLASS, 2)]
    picture[edge(GLASS)] = LIGHTER[picture[edge(GLASS)]]
    picture[ndimage.binary_dilation(GLASS) & ~GLASS] = INDEX['ink']
    bearing = np.degrees(np.arctan2(Y - BELLY_Y, X))
    gleam_width = np.interp(bearing, (-176, -150, -116), (1.4, 2.2, 0.3), 0, 0)
    picture[(abs(FROM_BELLY - 42) < gleam_width) & (abs(bearing + 166) > 2)] = INDEX['steel6']
    picture[(abs(FROM_BELLY - 43) < 0.6) & (bearing > 15) & (bearing < 55)] = INDEX['night6']
    picture[(abs(X + 7.5) < 1) & (Y > -130) & (Y < -107)] = INDEX['night6']
    for height in range(FULL_Y + 23, EMPTY_Y - 10, 9):
        wall = X[INTERIOR & (Y == height)].max()
        picture[(Y == height) & (X > wall - (6 if height % 2 else 4)) & (X <= wall)] = INDEX['night5']
    for band in (LIP, COLLAR, *FOOT):
        blit(picture, _band(band), ORIGIN[0] - band.half_width - 1, ORIGIN[1] + band.top - 1)
    jewel = grid('...g... ..gwg.. .gwlmg. gllmmdg .gmmdg. ..gdg.. ...g...',
                 g='fire5', w='steel6', l='rose3', m='fire2', d='fire1')
    blit_centred(picture, outlined(jewel, 'gold0'), vec(*ORIGIN) + (0, COLLAR.top + 5))
    blit_centred(picture, twinkle(2, 'night7'), vec(*ORIGIN) + (-11, -95))
    return picture


def add_flask(atlas: Atlas) -> None:
    points = {'mouth': (0, MOUTH_Y), 'empty': (0, EMPTY_Y), 'full': (0, FULL_Y), 'label': (0, BELLY_Y)}
    atlas.add('flask_back', _back(), ORIGIN, points=points)
    atlas.add('flask_liquid', [_liquid(frame / LIQUID_FRAMES) for frame in range(LIQUID_FRAMES)], ORIGIN, 120)
    atlas.add('flask_front', _front(), ORIGIN)
    for level, height in enumerate(np.linspace(EMPTY_Y, FULL_Y, LEVELS)):
        waves = [_surface(round(height), frame / SURFACE_FRAMES) for frame in range(SURFACE_FRAMES)]
        atlas.add(f'flask_surface_{level}', waves, ORIGIN, 140)
