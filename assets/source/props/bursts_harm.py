"""The bursts of the effects that hurt or hinder."""

import numpy as np

from props.bursts import FIRE, GLOOM, GOLD, PINK, SAP, Draw, arrow, crumbling, glow, halo, rays, shape, shield_picture
from props.shapes import blit_centred, edge, twinkle
from props.streaks import WIND, spiral, streak, streaks
from toolkit.geometry import polar, vec
from toolkit.palette import INDEX, Picture
from toolkit.pixels import blit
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


def _thorns(rig: Rig, picture: Picture, frame: int) -> None:
    """A round cactus that swells and looses its thorns. A ring of them would be a spiked collar."""
    radius = (8, 13, 16, 14, 13, 12, 11)[frame]
    start, end = ((7, 15), (12, 27), (15, 37), (19, 36), (25, 38), (30, 39), (35, 39))[frame]
    for degrees in range(0, 360, 36):
        reach = end if degrees % 72 else start + (end - start) * 0.7
        root = (end - start) / 4.5
        thorn = [polar(degrees, start) + polar(degrees + 90, root), polar(degrees + 7, reach),
                 polar(degrees, start) - polar(degrees + 90, root)]
        glow(picture, shape(rig, thorn), 'leaf2 fire6 fire6 steel6')
    cactus = rig.ball((0, 0), radius + 0.4).mask
    glow(picture, crumbling(cactus, frame), 'leaf0 leaf2 leaf3 leaf3')
    for width in (0.3, 0.7):
        rib = edge(rig.ball((0, 0), radius * width, radius).mask)
        picture[crumbling(rib, frame)] = INDEX['leaf1']
    if frame < 5:
        glow(picture, rig.ball((0, 1 - radius), radius * 0.42, radius * 0.3).mask, PINK)


def _weaken(rig: Rig, picture: Picture, frame: int) -> None:
    """Heavy arrows sink through a ring that sags."""
    sag = np.roll(halo(rig, 14 + 3 * frame, 3.4 - 0.35 * frame, 0.3), (4, 12, 18, 22, 24, 25, 26)[frame], 0)
    glow(picture, crumbling(sag, frame), 'plum3 plum4 plum4 plum4')
    for x, lag, size in ((-20, 1, 0.6), (20, 2, 0.6), (0, 0, 1.1)):
        if frame >= lag:
            y = (-20, -8, 0, 5, 8, 11, 14)[frame - lag]
            glow(picture, crumbling(arrow(rig, (x, y), -size), frame), GLOOM)


def _bash(rig: Rig, picture: Picture, frame: int) -> None:
    """A shield drives in and rings like a bell."""
    if frame:
        start, width = ((4, 9), (12, 8), (22, 4), (28, 2.2), (33, 1), (36, 0.4))[frame - 1]
        glow(picture, rays(rig, range(0, 360, 30), start, 39, width), GOLD)
    if frame < 5:
        tones = 'fire6 steel6 steel6 steel6 steel6' if frame == 1 else 'ink steel5 steel2 steel4 fire5'
        blit(picture, shield_picture(rig, (1.5, 0.85, 1, 0.9, 0.6)[frame], tones))
    for degrees in range(45, 360, 90) if frame > 2 else ():
        blit_centred(picture, twinkle(2 - frame // 5), rig.origin + polar(degrees, 12 + 4 * frame))


def _gale(rig: Rig, picture: Picture, frame: int) -> None:
    """A whirlwind that builds from its foot and unwinds from there."""
    for level in range(6):
        if not 2 * frame - 9 <= level <= 2 * frame + 2:
            continue
        middle = (3.5 * np.sin(level * 0.9 + frame), 27 - 10.5 * level)
        radius, turn = (5 + 4.6 * level) * min(0.7 + 0.12 * frame, 1.1), frame * 100 + level * 70
        weight = 1 if frame < 5 else 0.55
        far = spiral(middle, (turn + 200, turn + 400), (radius, radius), 0.3)
        near = spiral(middle, (turn, turn + 270 * weight), (radius, radius), 0.3)
        blit(picture, streaks(rig, [far], 0, 1, 1.6 * weight, 'aqua1 aqua2 aqua2'))
        blit(picture, streaks(rig, [near], 0, 1, (2 + level / 4) * weight, WIND))


def _drain(rig: Rig, picture: Picture, frame: int) -> None:
    """Motes of energy are drawn down a whirlpool, and swallowed."""
    head = 0.3 + 0.2 * frame
    for degrees in range(0, 360, 72):
        path = spiral((0, 0), (degrees, degrees + 200), (36, 4))
        glow(picture, streak(rig, path, head - 0.6, head, 3), 'plum1 plum3 plum4 plum5')
        if head < 1:
            glow(picture, rig.ball(path[int(head**2 * (len(path) - 1))], 4.3).mask, SAP)
    glow(picture, rig.ball((0, 0), (2.4, 3.4, 4.5, 6.4, 9.4, 6.4, 3.4)[frame]).mask, SAP)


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


BURSTS: dict[str, Draw] = {'strike': _strike, 'burn': _burn, 'flare': _flare, 'thorns': _thorns, 'weaken': _weaken,
                           'bash': _bash, 'gale': _gale, 'drain': _drain, 'hush': _hush}
