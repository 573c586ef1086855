"""The shirt, whose pattern wraps round the body so that it turns with the view."""

from collections.abc import Callable

import numpy as np

from children.looks import Look
from children.skeleton import Skeleton
from children.views import View
from toolkit.geometry import Vector, vec
from toolkit.pixels import Field, Mask, grid
from toolkit.rig import Rig

# The game mirrors the children, and this number reads the same both ways.
SQUAD_NUMBER = '.ggg. g...g g...g .ggg. g...g g...g .ggg.'
STAR = '..g.. ggggg .ggg. .g.g.'
DEPTH_TO_WIDTH = 0.8


class Shirt:
    """`around` is the bearing of each pixel in degrees from the breastbone, `down` its distance from the neck."""

    def __init__(self, rig: Rig, look: Look, view: View, skeleton: Skeleton) -> None:
        self.rig, self.look, self.view, self.trim = rig, look, view, look.outfit.trim
        self.neck, self.hips = view.project(skeleton.neck), view.project(skeleton.hips)
        self.chest = view.half_width(look.build.chest, look.build.chest * DEPTH_TO_WIDTH)
        self.belly = view.half_width(look.build.belly, look.build.belly * DEPTH_TO_WIDTH)
        self.length = self.hips[1] - self.neck[1]
        self.down: Field = rig.y - round(self.neck[1])
        share = np.clip(self.down / self.length, 0, 1)
        from_spine = rig.x - self.neck[0] - (self.hips[0] - self.neck[0]) * share
        across = np.clip(from_spine / (self.chest + (self.belly - self.chest) * share + 0.5), -1, 1)
        self.around: Field = abs((np.degrees(np.arcsin(across)) - view.yaw + 180) % 360 - 180)

    def draw(self) -> None:
        rig = self.rig
        edge = ((0, 3), (0.14, self.chest - 0.6), (0.4, (self.chest + self.belly) / 2), (0.7, self.belly + 0.3),
                (0.92, self.belly + 0.3), (0.97, self.belly / 2))
        right, left = ([self._along(share) + (side * width, 0) for share, width in edge] for side in (1, -1))
        rig.put(rig.plate([*right, *reversed(left)], 5), self.look.outfit.top, shadow=1)
        fold = self._along(0.75)
        rig.decal(rig.stroke([fold + (-self.belly + 1, -1), fold + (-2, 0.4), fold + (0, 0.4)]), bias=-1)
        PATTERNS[self.look.outfit.pattern](self)

    def paint(self, mask: Mask) -> None:
        self.rig.decal(mask, self.trim)

    def badge(self, text: str, on_back: bool, share: float) -> None:
        facing = vec(0, 0, -1 if on_back else 1)
        if self.view.depth(facing) > 0.5:
            place = self._along(share) + (self.view.project(facing)[0] * self.chest * 0.55, 0)
            self.rig.stamp(grid(text, g=int(self.trim.tones[2])), place)

    def neckline(self, depth: float, spread: float) -> Mask:
        return self.down < depth * (1 - self.around / spread)

    def _along(self, share: float) -> Vector:
        return self.neck + (self.hips - self.neck) * share


def _dungarees(shirt: Shirt) -> None:
    from_midline = np.minimum(shirt.around, 180 - shirt.around)
    bib = (from_midline < 42) & (shirt.down > 6)
    straps = abs(from_midline - 30) < 11
    shirt.paint(bib | straps | (shirt.down > 12))
    shirt.rig.decal(straps & (shirt.down == 7) & (shirt.around < 35), colour='fire5')
    shirt.rig.decal((shirt.around < 20) & (shirt.down == 11), bias=-1)


def _jersey(shirt: Shirt) -> None:
    shirt.paint(shirt.neckline(6, 60) | (shirt.down < 2))
    shirt.badge(SQUAD_NUMBER, True, 0.5)


def _neckerchief(shirt: Shirt) -> None:
    shirt.paint(shirt.neckline(6, 90) | (shirt.down < 2) | shirt.neckline(12, 36))
    shirt.rig.decal((shirt.around < 14) & (shirt.down == 6), bias=-2)


def _band(shirt: Shirt) -> None:
    shirt.paint((shirt.down >= 7) & (shirt.down <= 9))


def _dots(shirt: Shirt) -> None:
    column = shirt.rig.x - round(shirt.neck[0])
    shirt.paint((shirt.down % 3 == 1) & ((column + shirt.down // 3 * 2) % 4 == 0))
    shirt.rig.decal(abs(shirt.down - shirt.length + 4) < 1, shirt.look.accent)


def _stripes(shirt: Shirt) -> None:
    shirt.paint(shirt.down % 5 >= 3)


def _collar(shirt: Shirt) -> None:
    shirt.paint((shirt.down < 5) & (shirt.around > shirt.down * 3) & (shirt.around < 60) | (shirt.down < 3))
    shirt.rig.decal((shirt.around < 6) & (shirt.down % 3 == 1) & (shirt.down > 4), bias=-1)


def _hood(shirt: Shirt) -> None:
    hood = np.hypot((180 - shirt.around) / 70, shirt.down / 9)
    shirt.rig.decal(hood < 0.85, bias=1)
    shirt.rig.decal(abs(hood - 0.93) < 0.08, bias=-2)
    shirt.paint((abs(shirt.around - 19) < 5) & (shirt.down < 8))


def _star(shirt: Shirt) -> None:
    shirt.badge(STAR, False, 0.42)


def _checks(shirt: Shirt) -> None:
    rows, columns = shirt.down % 4 < 2, (shirt.rig.x - round(shirt.neck[0])) % 4 < 2
    shirt.rig.decal(rows & columns, shirt.trim, 1)
    shirt.rig.decal(~rows & ~columns, bias=-1)


def _cardigan(shirt: Shirt) -> None:
    shirt.paint(shirt.around < 24 - shirt.down * 0.6)


PATTERNS: dict[str, Callable[[Shirt], None]] = {
    'dungarees': _dungarees, 'jersey': _jersey, 'neckerchief': _neckerchief, 'band': _band, 'dots': _dots,
    'stripes': _stripes, 'collar': _collar, 'hood': _hood, 'star': _star, 'checks': _checks, 'cardigan': _cardigan,
}
