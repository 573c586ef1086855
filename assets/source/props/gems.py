"""Each item's gem: a colour and a shape of its own, so that either alone tells the items apart."""

from typing import NamedTuple

import numpy as np

from props.shapes import blit_centred, edge, lip, twinkle
from props.stones import SMALL, Size, inked, silhouette, slab
from toolkit.geometry import Vector, polar, vec
from toolkit.palette import CLEAR, Picture, ramp
from toolkit.pixels import Field, blit, grid, masked, outlined, pick, shift

TOWARDS_LIGHT = polar(-125)
TABLE = 0.66


class Gem(NamedTuple):
    """tones and stone run from dark to light. right_half goes clockwise from the top, in a square from -1 to 1."""
    tones: str
    stone: str
    right_half: tuple[tuple[float, float], ...]
    chip: str
    # The palest gems have a darker table, or pale digits would be lost on it.
    table_tone: int = 2


GEMS = {
    'sun_feather': Gem(
        'gold1 fire4 fire5 fire6 steel6', 'skin0 skin1 skin2 gold1 gold2',
        ((0, -1.06), (1.04, 0.76), (0, 0.76)),
        '....x.... ....x.... ...xxx... ...xxx... ..xxxxx.. ..xxxxx.. .xxxxxxx. .xxxxxxx. xxxxxxxxx', table_tone=1),
    'muiraquita': Gem(
        'aqua0 aqua1 aqua2 aqua3 steel6', 'teal0 teal1 teal2 aqua1 aqua2',
        ((0, -1), (1, -0.24), (0.62, 0.9), (0, 0.9)),
        '....x.... ...xxx... .xxxxxxx. xxxxxxxxx xxxxxxxxx .xxxxxxx. .xxxxxxx. ..xxxxx.. ..xxxxx..'),
    'saci_cap': Gem(
        'fire0 fire1 fire2 rose3 skin7', 'wood0 skin0 fire0 fire2 rose3',
        ((0, -1.04), (1.02, 0), (0, 1.04)),
        '....x.... ...xxx... ..xxxxx.. .xxxxxxx. xxxxxxxxx .xxxxxxx. ..xxxxx.. ...xxx... ....x....'),
    'moon_crystal': Gem(
        'plum1 plum2 plum3 dusk5 steel6', 'dusk0 dusk1 plum0 dusk3 dusk4',
        ((0, -1.02), (0.84, -0.52), (0.84, 0.52), (0, 1.02)),
        '....x.... ..xxxxx.. xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx ..xxxxx.. ....x....'),
    'iara_comb': Gem(
        'blue0 blue1 blue2 blue3 steel6', 'night0 night1 blue0 blue1 blue2',
        ((0, -1.08), (0.34, -0.66), (0.72, -0.14), (0.82, 0.28), (0.7, 0.68), (0.36, 0.95), (0, 1)),
        '....x.... ....x.... ...xxx... ..xxxxx.. .xxxxxxx. .xxxxxxx. .xxxxxxx. .xxxxxxx. ..xxxxx..'),
    'guarana': Gem(
        'leaf1 leaf2 leaf3 leaf4 fire6', 'teal0 teal1 leaf0 leaf2 leaf3',
        ((0, -0.76), (0.76, -0.76), (0.76, 0.76), (0, 0.76)),
        '......... .xxxxxxx. .xxxxxxx. .xxxxxxx. .xxxxxxx. .xxxxxxx. .xxxxxxx. .xxxxxxx. .........'),
    'boto_shell': Gem(
        'rose1 rose2 plum4 plum5 steel6', 'plum0 plum1 rose0 rose2 rose3',
        ((0, -0.54), (0.26, -0.86), (0.66, -0.88), (0.98, -0.54), (0.96, -0.02), (0.56, 0.52), (0, 1.04)),
        '.xx...xx. xxxx.xxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx .xxxxxxx. ..xxxxx.. ...xxx... ....x....'),
    'star_maraca': Gem(
        'steel3 steel4 steel5 steel6 steel6', 'night0 night1 night2 night4 night6',
        ((0, -1.08), (0.38, -0.56), (1.04, -0.38), (0.64, 0.22), (0.68, 0.98), (0, 0.7)),
        '....x.... ....x.... ...xxx... xxxxxxxxx .xxxxxxx. ..xxxxx.. ..xxxxx.. .xxx.xxx. .xx...xx.', table_tone=1),
}


def _cut(corners: Vector, x: Field, y: Field) -> tuple[Field, Field]:
    """How far out each point lies (1 on the girdle), and how squarely the facet there faces the light."""
    reach, facing = np.zeros_like(x), np.zeros_like(x)
    for start, end in zip(corners, np.roll(corners, -1, 0)):
        wedge = (start[0] * y - start[1] * x >= 0) & (end[0] * y - end[1] * x <= 0)
        outward = vec(end[1] - start[1], start[0] - end[0])
        reach[wedge] = ((x * outward[0] + y * outward[1]) / (start @ outward))[wedge]
        facing[wedge] = outward @ TOWARDS_LIGHT / np.linalg.norm(outward)
    return reach.round(6), facing


def _faceted(gem: Gem, size: Size) -> Picture:
    rows, columns = np.indices((size.height, size.width))
    half_width, half_height = (size.width - 1) / 2, (size.height - 1) / 2
    x = (columns - half_width) / (half_width - 1.6)
    y = (rows - half_height) / min(half_height - 1.6, half_width - 1.6)
    right_half = np.array(gem.right_half, float)
    reach, facing = _cut(np.vstack([right_half, right_half[-2:0:-1] * (-1, 1)]), x, y)
    tones = ramp(gem.tones)
    mask = (reach <= 1) & silhouette(size)
    picture = masked(mask, pick(tones, 2.45 + facing * 1.5))
    table = reach <= TABLE
    streaks = (abs(x + y + 0.3) < 0.13) | (abs(x + y - 0.02) < 0.04)
    picture[table] = tones[gem.table_tone + streaks][table]
    if size != SMALL:
        picture[edge(table)] = np.where(facing > 0, tones[4], tones[3])[edge(table)]
    picture[edge(mask)] = pick(tones, 2.9 + facing * 1.7)[edge(mask)]
    return picture


def lit_stone(gem: Gem, size: Size) -> Picture:
    picture = slab(size, gem.stone)
    jewel = _faceted(gem, size)
    picture[shift(jewel != CLEAR, 1, size.bevel) & silhouette(size)] = ramp(gem.stone)[0]
    blit(picture, masked(silhouette(size), inked(jewel)))
    return inked(picture)


def glints(gem: Gem, size: Size) -> list[Picture]:
    """A band of light crosses the gem, and a star flares where it came in."""
    jewel = _faceted(gem, size)
    rows, columns = np.indices(jewel.shape)
    diagonal = rows + columns
    inside = jewel != CLEAR
    nearest = np.argmin(np.where(inside, 2 * rows + columns, np.inf))
    star_at = columns.flat[nearest] + 1, max(rows.flat[nearest] + 2, 5)
    crossing = np.linspace(diagonal[inside].min(), diagonal[inside].max(), 6)[1:-1]
    still = lit_stone(gem, size)
    frames = []
    for position, star in zip(crossing, (2, 3, 2, 1)):
        picture = still.copy()
        picture[inside & (abs(diagonal - position) < size.bevel + 2)] = ramp(gem.tones)[3]
        picture[inside & (abs(diagonal - position) < size.bevel)] = ramp(gem.tones)[4]
        blit_centred(picture, twinkle(star, gem.tones.split()[4]), star_at)
        frames.append(masked(still != CLEAR, picture))
    return frames


def chip(gem: Gem) -> Picture:
    _, shadow, body, light, highlight = ramp(gem.tones)
    mask = grid(gem.chip, x=0) == 0
    picture = masked(mask, body)
    picture[lip(mask, 1, 0) | lip(mask, 0, 1)] = shadow
    picture[lip(mask, -1, 0) & ~lip(mask, 0, 1) | lip(mask, 0, -1)] = light
    picture[3:5, 3:5] = [[highlight, light], [light, body]]
    return outlined(picture)
