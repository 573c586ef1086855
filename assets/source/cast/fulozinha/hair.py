"""Fulozinha's hair: a mane that reaches the ground, and her braids."""

import numpy as np
from numpy.typing import ArrayLike

from fighters.pelt import lock
from toolkit.geometry import Vector, heading, polar, ribbon, spline, vec
from toolkit.pixels import grid
from toolkit.rig import Material, Rig

HAIR = Material('ink night0 dusk0 dusk1 dusk2', 'dusk3', (0.1, 0.5, 0.76))
PLAIT = Material('ink night0 dusk1 dusk2 dusk4', 'dusk3', (0.05, 0.5, 0.9))
PETAL = Material('plum1 plum3 plum4 plum5 steel6', cuts=(0.1, 0.55, 0.92))
BLOSSOMS = (
    grid('.QQ.QQ. PQQPQQP PPQyQPP .PyyYP. QQPYPQQ PQPpPQP .Pp.pP.', Q='plum5', P='plum4', p='plum3', y='fire6',
         Y='fire5'),
    grid('..w.. wwwwv .wyv. .wvv. .v.v.', w='steel6', v='steel4', y='fire4'),
    grid('.yyy.. yyyyY. yyrYY. yYYYYg .YYYgg', y='fire5', Y='fire4', r='fire2', g='leaf3'),
    grid('.Q. QyP .P.', Q='plum5', P='plum4', y='fire6'),
)
# From the outermost tress inward: its degrees away from the body, its length and its girth.
TRESSES = ((70, 74, 8), (52, 88, 9.5), (34, 90, 10), (17, 80, 9.5), (0, 66, 8))


def mane(rig: Rig, scalp: Vector, wind: float, fan: float, phase: float) -> None:
    """At a fan of 1 it stands out all round her, like the petals of a flower."""
    opened = fan > 0.4
    tresses = [*TRESSES, *(TRESSES[1:] if opened else ())]
    for number, (splay, length, girth) in enumerate(tresses):
        hanging = 112 + splay * (1.25 - 0.5 * wind) + 48 * wind
        degrees = hanging + (412 - 34 * number - hanging) * fan if number < len(TRESSES) else 106 + 34 * (number - 4)
        droop = (1 - fan) * (1 - wind) * -splay * 1.15
        sway = (15 + 4 * wind) * (1 - 0.7 * fan)
        spine = ribbon(scalp, degrees, length + (52 - length) * fan, phase + number * 0.5, sway, droop, 7)
        # Each tress ends in a curl, and lies along the ground if it gets there.
        onward = heading(spine[-2], spine[-1])
        spine[-1] = spine[-2] + polar(onward + 45 * (1 - fan), 11)
        spine.append(spine[-1] + polar(onward + 120 * (1 - fan), 8))
        radii = vec(0.8, 0.9, 1, 1, 0.85, 0.6, 0.34, 0.07) * girth
        sunk = np.maximum(np.array(spine)[:, 1] + radii, 0)
        tress = rig.tube(np.array(spine) - np.outer(sunk, (0.7, 1)), radii, samples=14)
        rig.put(tress, HAIR, shadow=1)
        for across, start, end in ((0.45, 0.14, 0.62), (-0.1, 0.3, 0.8)):
            strand = (abs(tress.v - across) < 0.07) & (tress.u > start) & (tress.u < end)
            rig.decal(strand, bias=2 if across > 0 else 1)
        gleam = (abs(tress.u - 0.3 - 0.04 * np.sin(tress.v * 11)) < 0.035) & (tress.v > -0.1)
        rig.decal(gleam, colour='dusk3')
        for count, place in enumerate((30 + number * 13 % 20, 64 + number * 7 % 16)):
            rig.stamp(BLOSSOMS[(number + count * 2 + number // 2) % 4], tress.spine[place, :2] + (-2, -2))
        if opened:
            rig.stamp(BLOSSOMS[0], spine[-2], PETAL, shadow=0)


def braid(rig: Rig, path: ArrayLike, girth: float = 4.4, crossings: int = 0) -> None:
    """Plaited from leaning beads of hair, tied with a blossom and ending in a tassel."""
    spine = spline(path, 40)
    lengths = np.cumsum(np.hypot(*np.gradient(spine, axis=0).T))
    places = np.searchsorted(lengths, np.arange(0, lengths[-1] - 11, girth * 0.8))
    tie, tip = spine[places[-1]], spine[-1]
    for splay in (-26, 24, -10, 8):
        lock(rig, tie, heading(tie, tip) + splay, 16 - abs(splay) / 6, 2.8, PLAIT, curl=35)
    beads = list(enumerate(places))[::-1]
    # Where it crosses itself it goes over and under by turns.
    for number, place in sorted(beads, key=lambda bead: np.sin(crossings * np.pi * bead[1] / len(spine)) > 0):
        side, size = (-1) ** number, girth * (1 - 0.3 * place / len(spine))
        along = heading(spine[place], spine[place + 1])
        middle = spine[place] + polar(along + 90, side * size * 0.4)
        rig.put(rig.ball(middle, size * 1.2, size * 0.66, along - side * 32), PLAIT, shadow=0)
    for number, place in enumerate(places[-8:2:-7]):
        rig.stamp(BLOSSOMS[1 + number % 3], spine[place])
    rig.stamp(BLOSSOMS[0], tie, PETAL, shadow=0)
