"""The view from the title screen: the sun going down behind sugarloaves, over a river that winds through forest."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stages.scenery import foliage, mountains, sky, trees
from stages.scenery.canvas import CHECKER, X, Y, Oval, Random, paint, skyline, stand
from toolkit.atlas import Point
from toolkit.palette import CLEAR, DARKER, INDEX, Picture, ramp
from toolkit.pixels import HEIGHT, Mask, blank, despeckle, noise, pick, polygon_mask, shift

SUN, SUN_RADIUS = (212, 166), 25
HORIZON_Y = 204
FALLS_LIP, FALLS_DROP = (424, 184), 58

SKY_COLOURS = 'dusk0 dusk1 plum1 rose0 rose1 rose2 rose3 rose4 fire5'
FAR_DOMES = (Oval(268, 206, 36, 26), Oval(318, 206, 26, 50), Oval(170, 206, 34, 18), Oval(350, 206, 36, 32))
# Each with how far its summit leans.
NEAR_DOMES = ((Oval(62, 212, 44, 44), -6), (Oval(138, 212, 32, 62), 7), (Oval(602, 212, 44, 66), 6),
              (Oval(396, 212, 30, 60), -5), (Oval(528, 212, 54, 112), -14), (Oval(466, 212, 36, 54), 4))
CLIFF = ((378, 246), (386, 214), (396, 196), (404, 184), (470, 182), (500, 196), (520, 246))


class Bank(NamedTuple):
    """A wooded shore. Its trees are rimmed by the sun, and the haze lies on their feet."""
    treetops: Sequence[Point]
    waterline: Sequence[Point]
    tree_size: int
    leaves: str
    rim: str
    haze: str | None = None


FAR_BANK = Bank(treetops=((0, 190), (110, 196), (170, 205), (200, 216), (240, 216), (280, 201), (380, 194), (640, 190)),
                waterline=((0, 230), (130, 216), (190, 208), (250, 207), (320, 213), (640, 250)),
                tree_size=4, leaves='rose1 rose1', rim='rose3', haze='rose2')
NEARER_BANKS = (
    Bank(treetops=((0, 202), (80, 208), (140, 215), (186, 232), (300, 250), (640, 400)),
         waterline=((0, 270), (120, 240), (186, 227), (300, 220), (640, 220)),
         tree_size=6, leaves='dusk2 dusk2 dusk3', rim='rose3', haze='dusk3'),
    Bank(treetops=((0, 400), (200, 262), (246, 240), (300, 226), (360, 222), (388, 234), (424, 272), (462, 228),
                   (520, 208), (640, 200)),
         waterline=((0, 230), (240, 240), (320, 246), (400, 246), (450, 248), (640, 290)),
         tree_size=7, leaves='dusk2 dusk2 dusk3', rim='rose3', haze='dusk3'),
    Bank(treetops=((0, 228), (70, 236), (140, 248), (192, 270), (250, 300), (640, 500)),
         waterline=((0, 350), (120, 300), (192, 274), (260, 262), (640, 262)),
         tree_size=10, leaves='night1 night2 night2 night3', rim='rose2'),
    Bank(treetops=((0, 600), (300, 330), (390, 290), (450, 270), (520, 246), (640, 230)),
         waterline=((0, 270), (360, 288), (440, 304), (640, 400)),
         tree_size=10, leaves='night1 night2 night2 night3', rim='rose2'),
)
# The foot and the height of each tree that stands above the forest.
ARAUCARIAS = ((96, 214, 30), (292, 230, 26), (590, 208, 36), (492, 184, 20))
PALMS = ((404, 290, 34), (418, 286, 24))


def sunset(rng: Random) -> Picture:
    from_sun = Oval(*SUN, 1, 1).distance()
    height = sky.gradient({0: 0.5, 26: 1, 58: 2, 88: 3, 114: 4, 134: 5, 156: 6, 186: 7, 230: 7.6}, seed=6)
    glow = 2.7 * np.exp(-Oval(*SUN, 74, 44).distance() ** 1.3)
    picture = sky.banded(SKY_COLOURS, np.minimum(height + glow, 7.8))
    sky.stars(picture, rng, 0.004 * (1 - Y / 80))
    picture[from_sun + CHECKER * 3 < SUN_RADIUS + 6] = INDEX['fire5']
    picture[from_sun < SUN_RADIUS] = INDEX['fire6']
    return picture


def _cliff(picture: Picture, rng: Random) -> None:
    face = polygon_mask(CLIFF)
    gorge = abs(X - FALLS_LIP[0] - 3) < 13 + noise(9, 7, 2) * 3
    light = 2.1 + noise(5, 40, 3) * 0.6 + noise(14, 3, 4) * 0.15 - gorge * 1.3 - (X - FALLS_LIP[0]) / 110
    paint(picture, face, despeckle(pick(ramp('dusk1 dusk2 dusk3'), light)))
    picture[face & ~shift(face, 1, 0)] = INDEX['rose2']
    for spread in (Oval(404, 185, 8, 3), Oval(466, 184, 30, 4), Oval(392, 206, 4, 3), Oval(452, 208, 8, 2)):
        foliage.crown(picture, rng, spread, 'night2 night2 night3 rose2', 6, -0.5, foliage.FAR_LEAVES)


def _peaks(rng: Random) -> Picture:
    picture = blank()
    for dome in FAR_DOMES:
        mountains.sugarloaf(picture, dome, 0, 'rose2 rose2 rose3 rose4', SUN[0])
    for dome, lean in NEAR_DOMES:
        mountains.sugarloaf(picture, dome, lean, 'dusk2 dusk2 dusk3 dusk3 dusk4 rose4', SUN[0])
        skirt = Oval(dome.x + dome.radius_x * 0.2, dome.y - dome.radius_y * 0.24, dome.radius_x * 0.6,
                     dome.radius_y * 0.1)
        foliage.crown(picture, rng, skirt, 'dusk2 dusk2 dusk3', 5, -0.3, foliage.FAR_LEAVES)
    return picture


def _river() -> Picture:
    height = np.interp(Y, (HORIZON_Y, 222, 256, 300, 360), (5.6, 4.8, 3.8, 2.6, 1.2))
    sheen = 1.1 * np.exp(-((X - SUN[0]) / 60) ** 2)
    return pick(ramp('dusk1 plum1 rose0 rose1 rose2 rose3 rose4'), height + sheen + noise(26, 1.2, 8) * 0.5)


def _bank(picture: Picture, water: Mask, rng: Random, bank: Bank) -> None:
    """Paints the bank and its reflection, and takes both out of the water."""
    forest, size = blank(), bank.tree_size
    shore = skyline(bank.waterline) + noise(12, 9, size)[0] * 1.2
    foliage.treeline(forest, rng, bank.treetops, bank.leaves, size, rows=9, light_x=SUN[0])
    wooded = forest != CLEAR
    if bank.haze:
        depth = (Y - skyline(bank.treetops)) / size + noise(40, 3, size) * 0.7
        forest[wooded & ((depth > 4) | ((depth > 3.3) & (Y % 2 == 0)))] = INDEX[bank.haze]
    sheltered = np.where(X < SUN[0], shift(wooded, -1, 1), shift(wooded, 1, 1))
    forest[wooded & ~sheltered & shift(wooded, 0, -2)] = INDEX[bank.rim]
    land = wooded & (Y <= shore)
    mirrored = land[(2 * shore - Y).clip(0, HEIGHT - 1).astype(int), X]
    reflection = water & mirrored & (Y > shore) & (Y - shore < size * (1 + noise(14, 1, size) * 0.8))
    paint(picture, reflection, DARKER[DARKER[picture]])
    paint(picture, land, forest)
    water &= ~(land | reflection)


def valley(rng: Random) -> tuple[Picture, Mask]:
    """All that lies below the sky, and where in it open water shows."""
    picture, water = _peaks(rng), Y >= HORIZON_Y
    paint(picture, water, _river())
    _bank(picture, water, rng, FAR_BANK)
    _cliff(picture, rng)
    water &= ~polygon_mask(CLIFF)
    for bank in NEARER_BANKS:
        _bank(picture, water, rng, bank)
    for x, y, height in ARAUCARIAS:
        stand(picture, trees.araucaria(rng, height, 'dusk2 dusk2'), (x, y))
    for x, y, height in PALMS:
        top = (x + int(np.sign(SUN[0] - x)) * height // 6, y - height)
        trees.palm_stem(picture, (x, y), top, 1, 'night1 night1')
        stand(picture, trees.palm_crown(rng, height * 2 // 5, 'night1 night1'), top)
    return picture, water
