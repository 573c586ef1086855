"""What a blow looks like. Each outcome has a shape and colours of its own, so that it reads without words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from props.shapes import blit_centred, centred, glowing, ray, ring, twinkle
from toolkit.geometry import polar, vec
from toolkit.palette import INDEX, Picture
from toolkit.pixels import Mask, blit, masked
from toolkit.rig import Rig


class Burst(NamedTuple):
    """One frame of a star: where its rays start and end, their half width, and the radius of its heart."""
    start: float
    end: float
    width: float
    heart: float = 0


def _star(rig: Rig, burst: Burst, lengths: Sequence[float], turn: float) -> Mask:
    """Evenly spaced rays, each scaled by its entry in lengths."""
    mask = np.hypot(rig.x, rig.y) < burst.heart
    for number, length in enumerate(lengths):
        degrees = turn + 360 * number / len(lengths)
        mask |= ray(rig, degrees, burst.start * length, burst.end * length, burst.width * (0.4 + 0.6 * length))
    return mask


def _shock_ring(rig: Rig, radius: float, thickness: float, arcs: int) -> Mask:
    """A ring that breaks into arcs once it is thin."""
    whole = ring(rig, radius, thickness)
    return whole if thickness > 2 else whole & (np.cos(np.arctan2(rig.y, rig.x) * arcs) < thickness - 1.2)


def normal() -> list[Picture]:
    rig = centred(39)
    bursts = (Burst(0, 11, 3.5, 5), Burst(0, 19, 4, 4), Burst(4, 19, 2.6), Burst(11, 19, 1.4), Burst(16, 19, 0.4))
    colours = ['blue3 steel6 steel6'] + ['blue2 blue3 steel6'] * 2 + ['blue3 steel6 steel6', 'blue2 blue3 blue3']
    return [glowing(_star(rig, burst, (1, 0.6, 0.9, 0.66) * 2, 0), tones, (1.1, 1.9))
            for burst, tones in zip(bursts, colours)]


def lucky() -> list[Picture]:
    rig = centred(69)
    bursts = (Burst(0, 16, 6, 8), Burst(0, 31, 6, 10), Burst(11, 33, 3.4), Burst(17, 33, 2.4), Burst(25, 33, 1.2),
              Burst(30, 33, 0.3))
    rings = ((13, 2.1), (20, 4), (25, 4), (28, 3), (30, 1.8), (31, 1))
    frames = []
    for number, (burst, (radius, thickness)) in enumerate(zip(bursts, rings)):
        picture = glowing(_shock_ring(rig, radius, thickness, 7), 'leaf3 leaf4', (1.1,))
        star = _star(rig, burst, (1, 0.74) * 7, -90)
        colours = 'leaf3 fire5 fire5 fire6 steel6' if number < 2 else 'fire5 fire6 fire6 fire6 steel6'
        blit(picture, glowing(star, colours, (1.1, 2.1, 3.6, 5.5)))
        for degrees in range(-64, 290, 51) if number > 1 else ():
            glitter = twinkle((3, 3, 2, 1)[number - 2], 'leaf4')
            blit_centred(picture, glitter, rig.origin + polar(degrees, 14 + 3 * number))
        frames.append(picture)
    return frames


def critical() -> list[Picture]:
    rig = centred(135)
    lengths = (1, 0.5, 0.72, 0.46, 0.94, 0.55, 0.78, 0.48, 1, 0.52, 0.7, 0.45, 0.9, 0.56, 0.8, 0.5)
    bursts = (Burst(0, 54, 9, 17), Burst(0, 66, 13, 22), Burst(21, 67, 8), Burst(34, 67, 5.5), Burst(45, 67, 3.5),
              Burst(54, 67, 2), Burst(62, 67, 0.8))
    rings = ((30, 3), (41, 5), (49, 7), (55, 6), (60, 4), (63, 2), (65, 1))
    flash = _star(rig, Burst(0, 62, 6, 13), (1, 0.35, 0.7, 0.35) * 2, 0)
    frames = [glowing(flash, 'fire6 steel6', (1.5,))]
    for number, (burst, (radius, thickness)) in enumerate(zip(bursts, rings)):
        hot = number < 4
        shock = _shock_ring(rig, radius, thickness, 7)
        picture = glowing(shock, 'fire3 fire5 steel6' if hot else 'fire2 fire4 fire5', (1.1, 2.1))
        streaks = _star(rig, Burst(radius * 0.8, min(radius * 1.5, 67), 0.6), (1, 0.9) * 8, -4)
        blit(picture, masked(streaks & (number < 5), INDEX['fire6']))
        colours = 'fire2 fire3 fire5 fire6 steel6' if hot else 'fire3 fire5 fire6 fire6 fire6'
        depths = (1.5, 2.9, 5.5, 9) if number < 2 else (1.1, 2.1, 3.1, 4.5)
        blit(picture, glowing(_star(rig, burst, lengths, -15), colours, depths))
        if 2 <= number <= 4:
            afterglow = _star(rig, Burst(0, 30 - 5 * number, 5.5 - number), (1, 0.5) * 4, 0)
            blit(picture, glowing(afterglow, 'fire5 steel6', (1.1,)))
        frames.append(picture)
    return frames


def whiff() -> list[Picture]:
    """Three gusts run along their paths and end in curls."""
    rig = centred(45, 35)
    gusts = (
        ((-20, -3), (-8, -2), (4, -4), (10, -9), (7, -14), (2, -12), (4, -9)),
        ((-16, 2), (-3, 3), (10, 2), (18, 0), (20, -4), (17, -6), (15, -4)),
        ((-19, 8), (-9, 7), (1, 7), (8, 9), (8, 14), (4, 14), (4, 12)),
    )
    spans = ((0, 0.3), (0, 0.62), (0.08, 1), (0.28, 1), (0.58, 1))
    colours = ('steel5', 'steel5', 'steel5', 'steel4', 'steel3')
    frames = []
    for (tail, head), colour in zip(spans, colours):
        picture = rig.blank()
        for gust in gusts:
            path = rig.tube(gust, [1] * len(gust), samples=3).spine[:, :2]
            shown = path[int(tail * len(path)):int(head * len(path)) + 1]
            picture[rig.stroke(shown[:len(shown) * 2 // 3 + 1] + vec(0, 1))] = INDEX['steel3']
            picture[rig.stroke(shown)] = INDEX[colour]
        frames.append(picture)
    return frames
