"""The spirit bull that answers Bento's call: a humped ox of night sky, dressed as for the bumba meu boi."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from fighters.close_up import in_cell, rig_around
from fighters.motion import Pair
from toolkit.geometry import Space, bone_space, placed, vec
from toolkit.palette import CLEAR, Picture
from toolkit.pixels import grid, masked, outlined
from toolkit.rig import Material, Rig

HIDE = Material('night0 night2 blue0 blue1 blue2', 'blue3', (0.05, 0.55, 0.93))
MUZZLE = Material('night0 night4 night5 night6 night7', cuts=(0, 0.5, 0.9))
HORN = Material('gold0 gold2 fire5 fire6 steel6', cuts=(0.1, 0.55, 0.9))
CLOTH = Material('fire0 fire1 fire2 fire2 fire3')
STARS = [grid(shape, w='steel6', c='blue3') for shape in ('..c.. ..w.. cwwwc ..w.. ..c..', '.c. cwc .c.', 'w')]
FLOWER = grid('...yy.yy... ..ywwywwy.. ..yywawyy.. .ywwaAawwy. .yyywawyyy. ...ywwwy... ....yyy....',
              w='fire6', y='fire4', a='aqua1', A='aqua2')
SPANGLES = ((-40, -6), (-31, 8), (-46, 4), (22, 6), (20, -27), (30, -8), (-37, -14), (14, 15), (12, -20), (-36, 1))
# A foreleg and a hind leg from root to hoof, with the legs gathered under it and at full stretch.
GATHERED = (((22, 10), (36, 27), (26, 39), (19, 42)), ((-34, 4), (-22, 25), (-32, 37), (-22, 50)))
STRETCHED = (((22, 10), (37, 28), (50, 39), (56, 44)), ((-34, 4), (-44, 23), (-62, 26), (-73, 36)))


@dataclass(frozen=True)
class Bull:
    """stride runs from gathered, 0, to stretched, 1, and toss raises the head. At a fade of 1 only its stars show."""
    centre: Pair
    degrees: float = 0
    stride: float = 1
    toss: float = 0
    fade: float = 0

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        body = bone_space(vec(*self.centre), self.degrees)
        rig = rig_around([self.centre], 110)
        self._legs(rig, body, far=True)
        _trunk(rig, body)
        self._legs(rig, body, far=False)
        _cloth(rig, body)
        for number, place in enumerate(SPANGLES):
            rig.stamp(STARS[number % 3], body(*place))
        _head(rig, bone_space(body(54, 4 - self.toss / 2), self.degrees / 2 + 10 - self.toss, 0.85))
        figure = outlined(rig.render(rims=((-1, -1, None),)), int(glow[1]))[1:-1, 1:-1]
        return in_cell(rig, _faded(figure, self.fade, glow) if self.fade else figure)

    def _legs(self, rig: Rig, body: Space, far: bool) -> None:
        stride = abs(self.stride - 0.35 * far)
        for joints, haunch in zip(np.array(GATHERED) * (1 - stride) + np.array(STRETCHED) * stride, (11, 15)):
            leg = [body(x + 7 * far, y) for x, y in joints]
            rig.put(rig.tube(leg, (haunch, 6, 3.6, 3.8), smooth=False, samples=30), HIDE, -far, join=not far)
            rig.put(rig.tube([leg[3], leg[3] + (leg[3] - leg[2]) * 0.3], (4, 4.4)), HORN, -far, shadow=0)


def _trunk(rig: Rig, body: Space) -> None:
    rig.put(rig.tube(placed(body, (-48, -12), (-57, -20), (-60, -30)), (3, 2, 1.6)), HIDE)
    rig.put(rig.tube(placed(body, (-60, -30), (-64, -36), (-73, -38)), (2, 4.4, 0.6)), HORN)
    outline = placed(body, (-52, -4), (-42, -19), (-16, -18), (4, -21), (12, -34), (26, -34), (34, -20), (50, -12),
                     (54, 12), (42, 26), (26, 26), (2, 22), (-22, 17), (-44, 14))
    rig.put(rig.plate(outline, 15, smooth=True), HIDE)
    for fold in (32, 39):
        rig.decal(rig.stroke(placed(body, (fold + 3, -10), (fold, 6), (fold + 3, 22))), bias=-1)


def _cloth(rig: Rig, body: Space) -> None:
    hem = placed(body, (6, 10), (-10, 13), (-27, 9))
    for x in range(-27, 8, 5):
        rig.put(rig.tube(placed(body, (x, 9), (x - 3, 17 - abs(x + 10) / 6)), (1.6, 1)), HORN, shadow=0)
    rig.put(rig.plate([*placed(body, (-26, -20), (-10, -20), (4, -23), (8, -6)), *hem], 4), CLOTH)
    rig.decal(rig.tube(hem, (2.4,) * 3).mask, HORN)
    rig.stamp(FLOWER, body(-10, -5))
    for x, y in ((-20, -12), (0, -13), (-20, 2), (0, 2)):
        rig.stamp(STARS[1], body(x, y))


def _head(rig: Rig, head: Space) -> None:
    """It is turned towards us, so that both horns and the star on its brow show."""
    for side in (-1, 1):
        ear = placed(head, (14 * side, -9), (24 * side, -8), (31 * side, 1), (22 * side, 2), (14 * side, -2))
        rig.put(rig.plate(ear, 3), MUZZLE)
        horn = placed(head, (10 * side, -15), (23 * side + 2, -19), (31 * side + 6, -30), (26 * side + 14, -47))
        rig.put(rig.tube(horn, (4.4, 4, 2.8, 0.6)), HORN)
    skull = placed(head, (-13, -19), (0, -21), (14, -19), (18, -4), (15, 9), (14, 22), (-5, 23), (-12, 11), (-18, -3))
    rig.put(rig.plate(skull, 8, smooth=True), HIDE, shadow=3)
    star = placed(head, (2, -18), (4, -11), (10, -9), (4, -6), (3, 3), (0, -6), (-6, -9), (0, -11))
    rig.decal(rig.plate(star).mask, colour='fire6')
    for side in (-1, 1):
        eye = placed(head, (2 + side * 6, 5), (1 + side * 14, -1), (1 + side * 13, 3), (2 + side * 11, 6))
        rig.decal(rig.plate(eye).mask, colour='fire5')
        rig.decal(rig.stroke(placed(head, (2 + side * 5, 4), (1 + side * 15, -3))), colour='night0')
    rig.put(rig.ball(head(5, 22), 10, 7), MUZZLE)
    rig.decal(rig.stroke(placed(head, (-4, 26), (5, 25.5), (14, 26))), bias=-3)
    for side in (-1, 1):
        rig.decal(rig.ball(head(5 + side * 6, 20), 2.5, 1.5, -side * 40).mask, colour='night0')


def _faded(figure: Picture, fade: float, glow: Picture) -> Picture:
    """The night drains out of it from the tail forward, and leaves a constellation in its shape."""
    solid = figure != CLEAR
    rows, columns = np.indices(figure.shape)
    forward = np.interp(columns, np.flatnonzero(solid.any(0))[[0, -1]], (0, 1)) - fade
    kept = solid & (fade < 1) & (forward > np.where((rows + columns) % 2, 0.12, -0.22))
    dotted = solid & ~ndimage.binary_erosion(solid, iterations=2) & ((rows + columns) % 2 == 0)
    ghost = masked(dotted, glow[1])
    return np.where(kept | np.isin(figure, HORN.tones[2:]), figure, ghost)
