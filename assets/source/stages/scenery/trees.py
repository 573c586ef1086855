"""Trunks, palms, araucarias, bamboo and the vines that hang from them."""

from collections.abc import Sequence

import numpy as np

from stages.scenery.canvas import Oval, Random, Sprite, cropped, dab, paint
from stages.scenery.foliage import FAR_LEAVES, clump
from toolkit.atlas import Point
from toolkit.geometry import Vector, polar, ribbon, spline, vec
from toolkit.palette import CLEAR, Picture, ramp
from toolkit.pixels import HEIGHT, WIDTH, blank, despeckle, line, noise, pick, polygon_mask, rect
from toolkit.rig import Rig

# The x, y and radius of each joint.
Limb = Sequence[tuple[float, float, float]]

# Degrees from upright, back to front. More than eight fronds turn into noise.
FROND_ANGLES = (-104, 100, -72, 68, -40, 36, -8)
# How far each whorl of an araucaria reaches, in tree heights, from the top down.
WHORL_REACH = (0.1, 0.22, 0.33, 0.38)


def trunk(limbs: Sequence[Limb], bark: str, light_side: int, seed: int, moss: str | None = None) -> Picture:
    """A trunk with its boughs and roots, grooved along the grain, drawn in place on a clear canvas."""
    picture, rig, rng = blank(), Rig(WIDTH, HEIGHT), np.random.default_rng(seed)
    grooves = noise(2.6, 22, seed, (600, 200))
    damp = noise(11, 15, seed + 1) + noise(2.5, 3, seed) * 0.4
    for limb in limbs:
        joints = np.array(limb, float)
        tube = rig.tube(joints[:, :2], joints[:, 2], samples=110)
        girth = np.interp(tube.u, np.linspace(0, 1, len(joints)), joints[:, 2]).clip(5)
        around = np.arcsin(tube.v.clip(-1, 1)) * girth * 0.8 + rng.integers(60, 140)
        grain = grooves[(tube.distance + 40).clip(0, 599).astype(int), around.clip(0, 199).astype(int)]
        light = tube.normals[..., 0] * light_side * 0.85 - tube.normals[..., 1] * 0.5
        fused = (tube.u + grain * 0.22 - abs(tube.v) * 0.08 < 0.16) & (picture != CLEAR)
        wood = tube.mask & ~fused
        paint(picture, wood, _shaded(bark, light * 0.5 + 0.38 + grain * 0.17))
        if moss:
            paint(picture, wood & (damp + light * 0.55 > 0.72), _shaded(moss, light * 0.6 + 0.25 + grain * 0.15))
    return picture


def slender(foot: Point, radius: float, lean: int) -> Limb:
    """A plain trunk that runs up out of sight."""
    x, y = foot
    return [(x, y, radius * 1.6), (x + 2, y - 33, radius), (x + lean * 0.4, y / 2, radius * 0.8),
            (x + lean, 10, radius * 0.7)]


def _shaded(colours: str, light: Vector) -> Picture:
    tones = ramp(colours)
    return despeckle(pick(tones, light * len(tones)))


def palm_stem(picture: Picture, foot: Point, top: Point, width: int, colours: str) -> None:
    dark, lit = colours.split()
    stem = spline([foot, (foot[0] + (top[0] - foot[0]) * 0.3, (foot[1] + top[1]) / 2), top])
    for column in range(width):
        line(picture, stem + vec(column - width // 2, 0), lit if column == 0 and width > 1 else dark)


def palm_crown(rng: Random, size: int, colours: str) -> Sprite:
    """A juçara's arching ribs with hanging leaflets."""
    dark, lit = colours.split()
    picture, heart = blank(size * 3, size * 3), (size * 3 // 2, size * 3 // 2)
    for angle in FROND_ANGLES:
        side = np.sign(angle)
        joints = ribbon(heart, angle - 90 + rng.uniform(-5, 5), size * rng.uniform(0.9, 1.1), 0, 0, side * 68)
        rib = spline(joints, max(size // 11, 1))
        for along, point in zip(np.linspace(0.1, 0.92, len(rib)), rib):
            leaflet = size * 0.24 * np.sin(along * np.pi)
            line(picture, [point, point + vec(side * leaflet * 0.45, leaflet)], dark)
            line(picture, [point + vec(side, 0), point + vec(side * (1 + leaflet * 0.2), leaflet * 0.5)], dark)
        line(picture, rib + vec(0, 1), dark)
        line(picture, rib, lit)
    return Sprite(picture, heart)


def araucaria(rng: Random, height: int, colours: str) -> Sprite:
    """The candelabra pine: a bare trunk, and upswept boughs that end in tufts."""
    picture, wood = blank(height + 20, height * 5 // 4), colours.split()[0]
    x, foot = picture.shape[1] // 2, picture.shape[0] - 1
    rect(picture, x - height // 80, foot - height, 1 + height // 40, height + 1, wood)
    for whorl, reach in enumerate(WHORL_REACH):
        for side in (-1, 1):
            span = height * reach * rng.uniform(0.85, 1.1) * side
            fork = foot - height * (0.98 - 0.075 * whorl)
            tip = vec(x + span, fork - height * (0.085 + 0.016 * whorl))
            for drop in range(1 + height // 80):
                bough = [vec(x, fork + drop), vec(x + span * 0.65, fork + drop - height * 0.01), tip]
                line(picture, spline(bough), wood)
            for inward in (0, 0.3):
                tuft = Oval(tip[0] - span * inward, tip[1] + inward * height * 0.06, height * 0.085 * (1 - inward),
                            height * 0.034)
                clump(picture, rng, tuft, colours, 0.3, FAR_LEAVES)
    return cropped(picture, (x, foot))


def liana(picture: Picture, rng: Random, points: Sequence[Point], colours: str, leafiness: float = 0.3) -> None:
    tones, stem = ramp(colours), spline(points, 14)
    line(picture, stem, int(tones[0]))
    for x, y in stem:
        if rng.random() < leafiness:
            dab(picture, FAR_LEAVES[rng.integers(len(FAR_LEAVES))], x + rng.choice([-2, 2]), y, rng.choice(tones))


def hanging_vine(rng: Random, length: int, colours: str) -> Sprite:
    picture = blank(16, length + 4)
    liana(picture, rng, [(8, 0), (10, length * 2 // 5), (7, length * 3 // 4), (9, length)], colours, 0.2 + length / 150)
    return Sprite(picture, (8, 0))


def _bamboo_spray(picture: Picture, rng: Random, node: Vector, side: int, tones: Picture) -> None:
    fork = node + vec(side * rng.uniform(4, 9), -rng.uniform(3, 6))
    line(picture, [node, fork], int(tones[1]))
    for droop, tone in ((68, 1), (32, 1), (-4, 2)):
        degrees = 90 - side * (90 - droop - rng.uniform(-10, 10))
        along, across = polar(degrees, rng.uniform(12, 18)), polar(degrees + 90, 1.4)
        blade = [fork, fork + along * 0.4 + across, fork + along, fork + along * 0.4 - across]
        picture[polygon_mask(blade, picture.shape)] = tones[tone]


def bamboo(rng: Random, height: int, lean: int, width: int, colours: str) -> Sprite:
    """One jointed cane, lit from the left. The colours are shade, body, light and rim."""
    tones = ramp(colours)
    picture, foot = blank(120, height + 20), (60, height + 19)
    joint_length = 15 + width * 2
    first_joint = int(rng.integers(joint_length))
    for rise in range(height):
        x, y = foot[0] + round(lean * (rise / height) ** 2), foot[1] - rise
        girth = max(round(width * (1 - 0.6 * (rise / height) ** 3)), 2)
        picture[y, x:x + girth] = pick(tones, np.linspace(2.9, 0.6, girth))
        if rise % joint_length == first_joint:
            rect(picture, x - 1, y, girth + 2, 1, int(tones[2]))
            rect(picture, x - 1, y, 2, 1, int(tones[3]))
            rect(picture, x, y + 1, girth, 1, int(tones[0]))
            if rise > height * 0.35:
                _bamboo_spray(picture, rng, vec(x + girth // 2, y), 1 if rise // joint_length % 2 else -1, tones)
    _bamboo_spray(picture, rng, vec(foot[0] + lean, foot[1] - height), int(np.sign(lean)), tones)
    return cropped(picture, foot)
