"""What grows at the foot of the trees."""

from collections.abc import Sequence

import numpy as np

from stages.scenery.canvas import Random, Sprite, origin_of
from stages.scenery.motion import scatter
from toolkit.atlas import Atlas, Point
from toolkit.geometry import Vector, polar, ribbon, spline, vec
from toolkit.palette import CLEAR
from toolkit.pixels import blank, blit, grid, line, masked, rect
from toolkit.rig import Material, Rig

FROM_ABOVE = (0.2, -0.85, 0.45)
FROND_WIDTHS = vec(0.15, 0.6, 1, 0.9, 0.55, 0.05)
BLADE_WIDTHS = vec(0.3, 0.6, 1, 1, 0.65, 0.05)
# The degrees and relative length of each bract of a bromeliad's flower.
BRACTS = ((-90, 1.15), (-112, 0.9), (-66, 0.92), (-135, 0.45), (-45, 0.45))

MOONLIT_FERN = Material('teal0 teal1 teal3 teal4 teal5', cuts=(0.25, 0.85, 2))
SHADOWED_LEAF = Material('ink ink teal0 teal1 teal2')
BROMELIAD_LEAF = Material('teal0 leaf0 leaf1 teal4 teal5')
BROMELIAD_FLOWER = Material('fire0 fire1 fire2 plum4 plum5')

MUSHROOMS = """
    ...hhcc.......
    .hhwhcccc.....
    hhhcccwccd....
    cwcccccddd....
    .dddddddd.hcc.
    ....ss...hwccd
    ....ss...ddddd
    ....st.....s..
    ...sst.....s..
"""


def _bed(size: int) -> Rig:
    return Rig(size * 3, size * 2, size * 3 // 2, size * 3 // 2)


def _arches(rng: Random, size: int, spread: float, count: int) -> list[list[Vector]]:
    """The spines of leaves that arch from one root, the outermost last."""
    return [ribbon((0, 0), -90 + angle * 0.72 + rng.uniform(-6, 6), size * rng.uniform(0.85, 1.15), 0, 0, angle * 1.2)
            for angle in sorted(np.linspace(-spread, spread, count).tolist(), key=abs)]


def fern(rng: Random, size: int, material: Material = MOONLIT_FERN) -> Sprite:
    """Solid saw-edged fronds: ones drawn as lines vanish into the grass."""
    rig = _bed(size)
    for spine in _arches(rng, size, 58, 7):
        frond = rig.tube(spine, FROND_WIDTHS * size * 0.14 + 0.4)
        frond.mask &= (abs(frond.v) < 0.45) | ((frond.distance - abs(frond.v) * 3) % 3.6 > 1.3)
        rig.put(frond, material, ink=False)
        rig.decal(abs(frond.v) < 0.14, bias=1)
    fronds, picture = rig.render(FROM_ABOVE, outline=False), rig.blank()
    blit(picture, masked(fronds != CLEAR, material.tones[0]), 0, 1)
    blit(picture, fronds)
    return Sprite(picture, origin_of(rig))


def bromeliad(rng: Random, size: int) -> Sprite:
    rig = _bed(size)
    heart = vec(0, -size * 0.3)
    for degrees, length in BRACTS:
        bract = [heart, heart + polar(degrees, size * length * 0.35), heart + polar(degrees, size * length * 0.72)]
        rig.put(rig.tube(bract, [1.5, 2, 0.4]), BROMELIAD_FLOWER, shadow=0)
    for spine in _arches(rng, size, 68, 9)[3:]:
        rig.put(rig.tube(spine, BLADE_WIDTHS * size * 0.11 + 0.3), BROMELIAD_LEAF, shadow=1)
    return Sprite(rig.render(FROM_ABOVE, outline=False), origin_of(rig))


def broad_leaves(rng: Random, size: int, material: Material = SHADOWED_LEAF) -> Sprite:
    rig = _bed(size)
    for spine in _arches(rng, size, 62, 7):
        blade = rig.tube(spine, BLADE_WIDTHS * size * 0.145 + 0.3)
        rig.put(blade, material, shadow=1)
        rig.decal((abs(blade.v) < 0.13) | ((blade.distance - abs(blade.v) * 5) % 6 < 1), bias=-1)
    return Sprite(rig.render(FROM_ABOVE, outline=False), origin_of(rig))


def reeds(rng: Random, height: int, colours: str) -> Sprite:
    """A stand of stems with seed heads. The colours are stem and head."""
    stem, head = colours.split()
    picture = blank(40, height + 6)
    foot = height + 5
    for x in range(10, 30, 3):
        top, lean = foot - int(rng.integers(height // 2, height)), (x - 20) // 3 + int(rng.integers(-2, 3))
        line(picture, spline([(x, foot), (x + lean * 0.3, (foot + top) / 2), (x + lean, top)]), stem)
        if x % 2:
            rect(picture, x + lean, top - 2, 2, 5, head)
    return Sprite(picture, (20, foot))


def flowers(petal: str, heart: str, stem: str) -> Sprite:
    return Sprite(grid("""
        ......p.....
        .....php....
        .p....p.....
        php...s...p.
        .p....s..php
        .s...s....p.
        ..s..s.s.s..
        ..s.sss..s..
    """, p=petal, h=heart, s=stem), (6, 7))


def glowing_mushrooms(atlas: Atlas, name: str, colours: str, spots: Sequence[Point], depth: int | None) -> None:
    """Caps that brighten by one step of their five colours, and dim again."""
    tones = colours.split()
    dim, bright = (grid(MUSHROOMS, d=tones[step], c=tones[step + 1], h=tones[step + 2], w=tones[4], s='night6',
                        t='night4') for step in (0, 1))
    atlas.add(name, [dim, bright], (6, 8), [1300, 900])
    scatter(atlas, name, spots, depth)


def falling_petal(atlas: Atlas, colours: str, drop: int) -> None:
    """It rocks from side to side on its way down, showing each of its two colours in turn."""
    back, face = colours.split()
    turns = [grid(text, b=back, f=face) for text in ('ff', 'f. .b', 'bb', '.f b.')]
    frames = []
    for step in range(drop // 2):
        frame = blank(24, drop + 2)
        blit(frame, turns[step // 2 % len(turns)], 6 + 5 * np.sin(step * 0.4) + step * 12 / drop, step * 2)
        frames.append(frame)
    atlas.add('petal', frames, ms=110)
