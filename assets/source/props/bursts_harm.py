"""The bursts of the effects that hurt or hinder."""

import numpy as np

from props.bursts import FIRE, GLOOM, GOLD, Draw, arrow, crumbling, glow, halo, rays
from props.shapes import blit_centred, twinkle
from props.streaks import spiral, streak
from toolkit.geometry import polar, vec
from toolkit.palette import Picture
from toolkit.rig import Rig


def _strike(rig: Rig, picture: Picture, frame: int) -> None:
    """Two cuts that cross."""
    cuts = ((0, 0.55, 2.6), (0, 1, 4.6), (0.05, 1, 3.4), (0.3, 1, 2.2), (0.6, 1, 1.3), (0.85, 1, 0.6))
    for side, age in ((1, frame), (-1, frame - 1)):
        if 0 <= age < len(cuts):
            path = np.array([(30, -31), (4, -2), (-29, 26)]) * (side, 1)
            glow(picture, streak(rig, path, *cuts[age]), 'fire2 fire6 steel6 steel6')
    if 2 <= frame <= 5:
        glow(picture, rays(rig, range(0, 360, 90), (frame - 2) * 7, 14 + 4 * frame, 6 - frame), GOLD)


def _burn(rig: Rig, picture: Picture, frame: int) -> None:
    """Hot sparks scatter and drift up. No flame takes hold, because this plays over a person."""
    reach, size = ((4, 6), (12, 8), (20, 8), (25, 7), (28, 5), (30, 3.6), (31, 2.4))[frame]
    for number, degrees in enumerate(range(-90, 270, 60)):
        at = polar(degrees + 8 * frame, reach * (1 - number % 2 / 4)) * (1, 0.8) + (0, 8 - 2 * frame)
        glow(picture, abs(rig.x - round(at[0])) * 1.4 + abs(rig.y - round(at[1])) < size, FIRE)
    if frame < 3:
        glow(picture, rays(rig, range(0, 360, 45), 0, (14, 22, 12)[frame], 4), GOLD)
    for x, y in ((-20, 6), (19, 0), (-12, -8), (24, 12)) if frame > 1 else ():
        blit_centred(picture, twinkle(int(frame < 5), 'fire4'), rig.origin + (x, y - 4 * frame))


def _flare(rig: Rig, picture: Picture, frame: int) -> None:
    """A fireball that spins out into a wheel of flames."""
    start, length, radius = ((0, 11, 4), (2, 22, 7), (7, 29, 7.5), (15, 23, 5.5), (23, 15, 4), (29, 9, 2.6),
                             (33, 4, 1.3))[frame]
    mask = np.hypot(rig.x, rig.y) < (8, 15, 14, 6, 0, 0, 0)[frame]
    for degrees in range(frame * 9, frame * 9 + 360, 45):
        path = spiral((0, 0), (degrees, degrees + length * 1.3), (start, start + length))[::5]
        mask |= rig.tube(path, radius * vec(0.8, 0.8, 0.45, 0.05)).mask
    glow(picture, mask, FIRE)
    if frame < 3:
        glow(picture, rig.ball((0, 0), (6, 11, 7)[frame]).mask, 'fire6 fire6 steel6 steel6')


def _weaken(rig: Rig, picture: Picture, frame: int) -> None:
    """Heavy arrows sink through a ring that sags."""
    sag = np.roll(halo(rig, 14 + 3 * frame, 3.4 - 0.35 * frame, 0.3), (4, 12, 18, 22, 24, 25, 26)[frame], 0)
    glow(picture, crumbling(sag, frame), 'plum3 plum4 plum4 plum4')
    for x, lag, size in ((-20, 1, 0.6), (20, 2, 0.6), (0, 0, 1.1)):
        if frame >= lag:
            y = (-20, -8, 0, 5, 8, 11, 14)[frame - lag]
            glow(picture, crumbling(arrow(rig, (x, y), -size), frame), GLOOM)


def _hush(rig: Rig, picture: Picture, frame: int) -> None:
    """Waves of sound close in and are struck out."""
    radius = (34, 26, 20, 22, 21, 21, 22)[frame]
    for step in (6, 12) if frame < 4 else ():
        waves = halo(rig, min(radius + step - frame, 37), 2) & (abs(rig.y) < abs(rig.x) * (0.6 - 0.12 * frame))
        glow(picture, waves, 'dusk5 steel6 steel6 steel6')
    seal = halo(rig, radius, (2, 3.5, 5.5, 5.5, 5, 4, 3)[frame])
    if frame:
        seal |= (abs(rig.x - rig.y) < 4) & (np.hypot(rig.x, rig.y) < radius - 1) & (rig.x < 30 * frame - 30)
    glow(picture, crumbling(seal, frame), 'rose4 steel6 steel6 steel6' if frame == 2 else 'rose0 rose3 rose4 rose4')


BURSTS: dict[str, Draw] = {'strike': _strike, 'burn': _burn, 'flare': _flare, 'weaken': _weaken, 'hush': _hush}
