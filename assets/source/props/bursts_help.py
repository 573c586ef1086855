"""The bursts of the effects that help their owner."""

import numpy as np

from interface.shapes import typed
from props.bursts import (FIRE, GOLD, ICE, PINK, SAP, Draw, arrow, crumbling, glitter, glow, halo, rays, shape,
                          shield_picture)
from props.shapes import blit_centred, edge, twinkle
from props.streaks import FADING_WIND, WIND, spiral, streak, streaks
from toolkit.geometry import bone_space, polar, vec
from toolkit.palette import CLEAR, INDEX, LIGHTER, Picture
from toolkit.pixels import blit, outlined
from toolkit.rig import Rig

NOTES = (
    '....WQQQQQQ ....QQQQQQq ....Qq...Qq ....Qq...Qq ....Qq...Qq ....Qq...Qq .QQQQq.QQQq QWQQqqQWQqq QQqqq.QQqqq '
    '.qqq...qqq.',
    '....YY... ....YyyY. ....Yyyyy ....Yy.yO ....Yy..O ....Yy... .YYYYy... YWYyyO... YyyyO.... .OOO.....',
)
BOLT = ((5, -18), (-10, 3), (-2, 3), (-6, 18), (10, -4), (2, -4))
PIPS = (((0, 0),), ((-1, -1), (0, 0), (1, 1)), ((-1, 1), (1, -1)), ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)))


def _guard(rig: Rig, picture: Picture, frame: int) -> None:
    """A shield of light snaps up, catches a gleam and leaves its outline."""
    size = (0.45, 1.15, 1, 1, 1, 1.2, 1.35)[frame]
    shield = shield_picture(rig, size, 'blue0 steel6 blue1 blue2 blue3' if frame > 1 else 'blue2' + ' steel6' * 4)
    if frame < 5:
        gleam = abs(rig.x + rig.y - 18 * (frame - 3)) < 6
        blit(picture, np.where(gleam, LIGHTER[shield], shield))
    else:
        glow(picture, crumbling(edge(shield != CLEAR, 3), frame), ICE)
    glitter(rig, picture, frame, 22, 'blue3')


def _heal(rig: Rig, picture: Picture, frame: int) -> None:
    """Crosses bud and float up from a ripple."""
    if frame < 5:
        glow(picture, np.roll(halo(rig, 10 + 5 * frame, 3.5 - 0.55 * frame, 0.3), 22, 0), SAP)
    for x, y, lag, full in ((-19, 12, 1, 7), (18, 16, 2, 7), (-9, 24, 3, 4), (22, -6, 1, 4), (0, 6, 0, 13)):
        if frame >= lag:
            arm = full * (0.5, 0.9, 1.1, 1, 0.9, 0.65, 0.35)[frame - lag]
            across, down = abs(rig.x - x), abs(rig.y - y + 5 * (frame - lag))
            glow(picture, (np.maximum(across, down) <= arm) & (np.minimum(across, down) <= arm / 2.8), SAP)
    glitter(rig, picture, frame, 20, 'leaf4', 3)


def _breath(rig: Rig, picture: Picture, frame: int) -> None:
    """Two draughts wind into each other, and bubbles rise from them."""
    draught = np.vstack([(-38, 14), spiral((0, 0), (115, -260), (25, 4))])
    head = 0.3 + 0.19 * frame
    blit(picture, streaks(rig, [draught, -draught], head - 0.62, head, 3, WIND if frame < 5 else FADING_WIND))
    for x, y, radius in ((-24, 12, 4), (24, 4, 5), (-12, -2, 3)) if frame > 3 else ():
        y -= 5 * frame
        bubble = np.roll(halo(rig, radius, 1.1), (y, x), (0, 1))
        picture[crumbling(bubble, frame - 1)] = INDEX['aqua3']
        blit_centred(picture, twinkle(int(radius > 3), 'aqua3'), rig.origin + (x - 1, y - 1))


def _tailwind(rig: Rig, picture: Picture, frame: int) -> None:
    """Chevrons race through, trailing lines of speed."""
    lead = (-14, -2, 10, 19, 26, 32, 37)[frame]
    lines = [[(-38, y), (0, y), (38, y)] for y in (-23, 22)] + [[(-38, y), (-9, y), (20, y)] for y in (-12, 11)]
    blit(picture, streaks(rig, lines, frame * 0.17 - 0.2, frame * 0.17 + 0.3, 1.2, FADING_WIND))
    for place in range(min(frame + 1, 3)):
        behind = lead - 15 * place - rig.x - abs(rig.y) * 0.8
        chevron = (behind >= 0) & (behind < (9, 9, 9, 8, 7, 5, 3)[frame] - place) & (abs(rig.y) < 18 - 3 * place)
        glow(picture, chevron, 'aqua1 aqua3 steel6 steel6' if place == 0 else 'aqua1 aqua2 aqua3 aqua3')


def _reroll(rig: Rig, picture: Picture, frame: int) -> None:
    """A die tumbles between two arrows that chase each other."""
    radius = (15, 22, 26, 27, 28, 29, 30)[frame]
    weight = (0.6, 0.9, 1, 1, 0.9, 0.6, 0.3)[frame]
    for degrees in (frame * 42, frame * 42 + 180):
        arc = streak(rig, spiral((0, 0), (degrees - 130 * weight, degrees + 10), (radius, radius)), 0, 1, 3 * weight)
        tip = bone_space(polar(degrees, radius), degrees + 98, weight)
        glow(picture, arc | shape(rig, [tip(-3, -8), tip(10, 0), tip(-3, 8)]), PINK)
    if frame < 6:
        half, turn = ((6, 20), (10, 45), (11, 70), (11, 90), (10, 90), (7, 90))[frame]
        face = rig.ball((0, 0), half, half, turn)
        glow(picture, face.u**6 + face.v**6 <= 1.05, 'plum0 plum4 plum3 plum3')
        for u, v in PIPS[min(frame, len(PIPS) - 1)]:
            at = np.round(bone_space(vec(0, 0), turn, half * 0.48)(u, v))
            picture[rig.ball(at, 1.6 if half > 8 else 0.6).mask] = INDEX['steel6']


def _empower(rig: Rig, picture: Picture, frame: int) -> None:
    """An arrow surges up among shafts of light."""
    for x, lag in ((-24, 0.2), (-15, 0), (15, 0.1), (24, 0.3)):
        head = 0.35 + 0.2 * frame - lag
        glow(picture, streak(rig, [(x, 32), (x, 0), (x, -34)], head - 0.55, head, 1.8), GOLD)
    y, size = ((20, 0.6), (10, 1), (-1, 1.35), (-7, 1.25), (-12, 1.15), (-18, 1), (-24, 0.8))[frame]
    glow(picture, crumbling(arrow(rig, (0, y), size), frame), FIRE)
    glitter(rig, picture, frame, 19, 'fire5', 4)


def _chorus(rig: Rig, picture: Picture, frame: int) -> None:
    """Notes ride out on rings of sound."""
    for lag, tones in ((0, PINK), (2, GOLD)):
        if frame >= lag:
            age = frame - lag
            glow(picture, crumbling(halo(rig, 36 - 27 * 0.68**age, max(4.6 - 0.7 * age, 1.2)), frame), tones)
    for number in range(6 if frame < 6 else 0):
        place = polar(number * 60 - 80 + 7 * frame, 31 - 24 * 0.62**frame) + (0, 2 * (-1) ** (number + frame))
        blit_centred(picture, outlined(typed(NOTES[number % 2]), 'plum0'), rig.origin + place)
    glitter(rig, picture, frame, 4 * frame - 6, 'plum5', 3)


def _spark(rig: Rig, picture: Picture, frame: int) -> None:
    """A bolt cracks, and throws needles of light."""
    if frame < 5:
        glow(picture, rays(rig, range(20, 380, 45), 6 + 5 * frame, 16 + 5 * frame, 2.2 - 0.3 * frame), GOLD)
    glow(picture, crumbling(shape(rig, np.array(BOLT) * (0.6, 1.2, 1.1, 1, 1, 0.9, 0.7)[frame]), frame), GOLD)
    glitter(rig, picture, frame, 18, 'fire5')


def _echo(rig: Rig, picture: Picture, frame: int) -> None:
    """Each ring is answered by another."""
    for age in range(frame, -1, -2):
        glow(picture, crumbling(halo(rig, 6 + 4.6 * age, max(4 - 0.45 * age, 1.2)), frame), PINK)


def _ember(rig: Rig, picture: Picture, frame: int) -> None:
    """Live coals are tossed up, and fall."""
    for drift, lift, radius in ((-3.6, 9, 4), (3.8, 10, 3.5), (0.3, 13, 6)):
        at = (drift * frame, 12 - lift * frame + 1.3 * frame**2)
        glow(picture, crumbling(rig.ball(at, radius, radius * 0.85).mask, frame), FIRE)
    glitter(rig, picture, frame, 14, 'fire4', 4)


BURSTS: dict[str, Draw] = {'guard': _guard, 'heal': _heal, 'breath': _breath, 'tailwind': _tailwind,
                           'reroll': _reroll, 'empower': _empower, 'chorus': _chorus, 'spark': _spark, 'echo': _echo,
                           'ember': _ember}
