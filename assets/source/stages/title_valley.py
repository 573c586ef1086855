"""The view from the title screen: the sun going down behind sugarloaves, over a river that winds through forest."""

import numpy as np

from stages.scenery import foliage, mountains, sky, trees
from stages.scenery.canvas import X, Y, Oval, Random, paint, skyline, stand
from toolkit.palette import CLEAR, INDEX, Picture, ramp
from toolkit.pixels import Mask, blank, blit, despeckle, noise, pick, polygon_mask, shift

SUN, SUN_RADIUS = (212, 166), 25
HORIZON_Y = 204
FALLS_LIP, FALLS_DROP = (424, 184), 58

SKY_COLOURS = 'dusk0 dusk1 plum1 rose0 rose1 rose2 rose3 rose4 fire5'
FAR_DOMES = (Oval(262, 206, 34, 34), Oval(312, 206, 30, 48), Oval(166, 206, 36, 24), Oval(356, 206, 40, 30))
# Each with how far its summit leans.
NEAR_DOMES = ((Oval(58, 222, 52, 62), -4), (Oval(126, 222, 42, 84), 5), (Oval(596, 226, 56, 84), 4),
              (Oval(392, 214, 36, 66), -3), (Oval(516, 230, 64, 126), -9), (Oval(462, 226, 40, 78), -3))
CLIFF = ((378, 246), (386, 214), (396, 196), (404, 184), (470, 180), (520, 196), (520, 246))

# Banks from far to near: treetops, the waterline below them, colours and the size of a tree.
BANKS = (
    (((0, 194), (110, 198), (170, 205), (200, 214), (240, 214), (280, 201), (380, 196), (640, 196)),
     ((0, 214), (150, 212), (190, 208), (250, 207), (320, 211), (640, 220)), 'rose1 rose1 rose1 rose2', 4),
    (((0, 200), (80, 206), (140, 214), (186, 232), (300, 250), (640, 400)),
     ((0, 250), (120, 236), (186, 227), (300, 220), (640, 220)), 'dusk2 dusk3 dusk3 rose2', 6),
    (((0, 400), (200, 262), (246, 240), (300, 226), (360, 222), (392, 236), (424, 262), (456, 230), (520, 214),
      (640, 204)),
     ((0, 230), (240, 240), (320, 246), (400, 246), (450, 248), (640, 270)), 'dusk2 dusk2 dusk3 rose2', 7),
    (((0, 222), (70, 232), (140, 248), (200, 272), (250, 300), (640, 500)),
     ((0, 330), (120, 300), (200, 276), (260, 262), (640, 262)), 'night1 night2 night3 dusk3', 9),
    (((0, 600), (300, 330), (380, 292), (440, 272), (520, 246), (640, 228)),
     ((0, 280), (360, 294), (440, 310), (640, 360)), 'night1 night2 night3 dusk3', 9),
)


def sunset(rng: Random) -> Picture:
    from_sun = Oval(*SUN, 1, 1).distance()
    rays = np.sin(np.arctan2(Y - SUN[1], X - SUN[0]) * 13 + 1) > 0.35
    height = sky.gradient({0: 0.5, 26: 1, 58: 2, 88: 3, 114: 4, 134: 5, 156: 6, 186: 7, 230: 7.6}, seed=6)
    glow = 2.7 * np.exp(-Oval(*SUN, 74, 44).distance() ** 1.3) + rays * 0.55 * (1 - from_sun / 150).clip(0)
    picture = sky.banded(SKY_COLOURS, np.minimum(height + glow, 7.8))
    sky.stars(picture, rng, 0.004 * (1 - Y / 80))
    picture[from_sun < SUN_RADIUS + 7 + noise(40, 1.5, 2) * 3] = INDEX['fire5']
    picture[from_sun < SUN_RADIUS] = INDEX['fire6']
    return picture


def _cliff(picture: Picture, rng: Random) -> None:
    face = polygon_mask(CLIFF)
    light = 1.5 + noise(4, 26, 3) * 0.8 + noise(14, 3, 4) * 0.3 - (abs(X - FALLS_LIP[0] - 4) < 15) * 0.8
    paint(picture, face, despeckle(pick(ramp('dusk1 dusk2 dusk3'), light)))
    picture[face & ~shift(face, 1, 0)] = INDEX['rose2']
    for spread in (Oval(404, 185, 8, 3), Oval(466, 184, 30, 4), Oval(392, 206, 4, 3), Oval(452, 208, 8, 2)):
        foliage.crown(picture, rng, spread, 'dusk2 dusk2 dusk3 rose2', 6, -0.5, foliage.FAR_LEAVES)


def peaks(rng: Random) -> Picture:
    picture = blank()
    for dome in FAR_DOMES:
        mountains.sugarloaf(picture, dome, 0, 'rose2 rose2 rose3 rose4', SUN[0])
    for dome, lean in NEAR_DOMES:
        mountains.sugarloaf(picture, dome, lean, 'dusk2 dusk3 dusk3 rose2 rose4', SUN[0])
    picture[Y >= HORIZON_Y + 8] = CLEAR
    return picture


def _river() -> Picture:
    height = np.interp(Y, (HORIZON_Y, 222, 256, 300, 360), (5.6, 4.8, 3.8, 2.6, 1.2))
    sheen = 1.1 * np.exp(-((X - SUN[0]) / 60) ** 2)
    return pick(ramp('dusk1 plum1 rose0 rose1 rose2 rose3 rose4'), height + sheen + noise(26, 1.2, 8) * 0.5)


def valley(rng: Random) -> tuple[Picture, Mask]:
    """All that lies below the sky, and where in it open water shows."""
    picture, water = peaks(rng), Y >= HORIZON_Y
    paint(picture, water, _river())
    for number, (tops, waterline, colours, tree_size) in enumerate(BANKS):
        bank, shore = blank(), skyline(waterline) + noise(12, 9, number)[0] * 1.2
        foliage.treeline(bank, rng, tops, colours, tree_size, rows=4, light_x=SUN[0])
        bank[Y > shore] = CLEAR
        land = bank != CLEAR
        mirrored = land[(2 * shore - Y).clip(0, 359).astype(int), X] & (Y > shore)
        reflection = water & mirrored & (Y - shore < tree_size * (1 + noise(14, 1, number) * 0.8))
        picture[reflection] = INDEX['rose0' if number else 'rose2']
        blit(picture, bank)
        water &= ~(land | reflection)
        if number == 0:
            _cliff(picture, rng)
            water &= ~polygon_mask(CLIFF)
    for x, y, height in ((84, 214, 34), (276, 238, 26), (566, 224, 40)):
        stand(picture, trees.araucaria(rng, height, 'dusk2 dusk2'), (x, y))
    return picture, water
