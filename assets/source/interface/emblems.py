"""The duel's heraldry: the round counter's medallion, the crossed swords and the laurel."""

import numpy as np

from interface.shapes import GOLD, blit_centred, bordered, centred_axes, disc, embossed, jewel
from toolkit.geometry import Vector, heading, polar, spline, vec
from toolkit.palette import Picture, index_of, ramp
from toolkit.pixels import blank, blit, line, masked, outlined


def _leaf(root: Vector, degrees: float, length: float, width: float, shape: tuple[int, ...]) -> Picture:
    """A pointed gold leaf on a picture of that shape, folded along its midrib so that the upper half is lit."""
    rows, columns = np.indices(shape)
    cos, sin = polar(degrees)
    along = ((columns - root[0]) * cos + (rows - root[1]) * sin) / length
    across = (rows - root[1]) * cos - (columns - root[0]) * sin
    mask = abs(across) < 2 * width * along * (1 - along)
    lit = across * (cos - 0.6 * sin) < 0
    return masked(mask, ramp('gold1 gold2 fire5 fire6')[2 * lit + (along > 0.55)])


def _overlay(picture: Picture, part: Picture, edge: str) -> None:
    blit(picture, outlined(part, edge), -1, -1)


def round_plate() -> Picture:
    wing = blank(37, 30)
    for degrees, length in ((128, 17), (152, 18), (176, 19), (200, 20)):
        _overlay(wing, _leaf(vec(18, 12), degrees, length, 5.5, wing.shape), 'gold0')
    plate = outlined(np.hstack([wing, wing[:, ::-1]]))
    x, y = centred_axes(56, 32)
    face = (abs(x) / 28) ** 3.6 + (abs(y) / 16) ** 3.6 <= 1
    rings = ['ink', 'fire6 fire5 gold2', 'gold2 gold1 gold0', 'ink', 'night0 night1 night2']
    blit_centred(plate, bordered(face, rings, 'night0'))
    for side in (-26, 26):
        blit_centred(plate, jewel(4, 7), side, -1)
    return plate


def _sword(size: int) -> Picture:
    """It points to the upper right."""
    x, y = centred_axes(size, size)
    along, across = x - y, x + y
    blade = (along > -22) & (abs(across) <= np.minimum(3, (size - 1 - along) / 2.6))
    sword = masked(blade, ramp('steel6 steel5 steel4 steel3')[np.digitize(across, (-1, 1, 3))])
    grip = (along < -22) & (along > -36) & (abs(across) <= 2)
    blit(sword, masked(grip, np.where(along % 4 < 2, index_of('skin4'), index_of('skin2'))))
    guard = (abs(along + 22) <= 2) & (abs(across) <= 9)
    _overlay(sword, embossed(guard, GOLD, 2), 'ink')
    blit(sword, outlined(embossed(disc(5))), -1, size - 6)
    return sword


def versus() -> Picture:
    x, y = centred_axes(42, 42)
    taper = np.clip(y / 21, 0, 1) ** 2.4
    shield = (abs(x) < 15 * (1 - taper)) & (y > -19 + np.sqrt(abs(x)) * 1.3)
    emblem = bordered(shield, ['fire6 fire5 gold2', 'gold2 gold1 gold1', 'fire0'], 'fire2')
    emblem[(emblem == index_of('fire2')) & (x > 0)] = index_of('fire1')
    sword = _sword(42)
    _overlay(emblem, sword[:, ::-1], 'ink')
    _overlay(emblem, sword, 'ink')
    return outlined(emblem)


def laurel() -> Picture:
    branch = blank(22, 42)
    stem = spline([(21, 41), (14, 35), (10, 26), (10, 17), (13, 9)], 6)
    _overlay(branch, _leaf(stem[-1], -60, 12, 5, branch.shape), 'ink')
    for node in (21, 15, 10, 5):
        for splay, length in ((50, 10), (-46, 12)):
            degrees = heading(stem[node - 1], stem[node + 1]) + splay
            _overlay(branch, _leaf(stem[node], degrees, length, 4.4, branch.shape), 'ink')
    line(branch, stem, 'gold2')
    return outlined(branch)
