"""The mossy wall that holds the stones, and the plinth under the flask."""

import numpy as np

from props.shapes import blit_centred
from toolkit.palette import CLEAR, DARKER, INDEX, Picture, ramp
from toolkit.pixels import blank, blit, grid, noise, outlined, rect, shift

BOARD_WIDTH, BOARD_HEIGHT, FRAME = 308, 268, 12
PEDESTAL_WIDTH, PEDESTAL_HEIGHT = 124, 46
PLAQUE_WIDTH, PLAQUE_HEIGHT, PLAQUE_TOP = 108, 14, 14

STONE = {'k': 'ink', 's': 'steel0', 'd': 'steel1', 'm': 'steel2', 'l': 'steel3', 'h': 'steel4'}
FRIEZE = """
    kkkkkkkkkkkk
    hhhhhhhhhhhh
    llllllllllll
    ssssssssssss
    dlllllllllld
    dmssssssssmd
    dmdlllllmdmd
    dmdmssssddmd
    lmdmllllllmd
    ssssssssssss
    mmmmmmmmmmmm
    kkkkkkkkkkkk
"""
DRUM = ' '.join(['khhhhllllmdk'] + ['klhmlldmmsdk'] * 19 + ['kmlmmmdddssk', 'kssssssssssk'])
CORNERSTONE = """
    kkkkkkkkkkkk
    khhhhhhhhhlk
    khllllllllmk
    khlmmssmmmdk
    khlmswasmmdk
    khlswaabsmdk
    khlsaabbsmdk
    khlmsbbslmdk
    khlmmsslmmdk
    klmmmmmmmmdk
    kddddddddssk
    kkkkkkkkkkkk
"""
CAPITAL = 'khhhhhhlllmk kmmmmmmdddsk kssssssssssk khhlhlllmmdk kssssssssssk'
TUFTS = (
    '..cc.c... .ccbbcbb. cbbbbbbba bbabbabba .a.ba.aa. ...a.....',
    '...ccb..cb... .ccbbbbcbbbb. cbbbabbbbabba abba.abba.aa. .aa...ba..... ......a......',
    '.ccb.. cbbbbb bbabba a..ba.',
)
VINE_LEAF = '.cc. cbbb bbba .ba.'
GREENS = {'a': 'jade0', 'b': 'jade1', 'c': 'leaf2'}


def _courses(width: int, height: int, brick: tuple[int, int], colours: str, seed: int) -> Picture:
    """Staggered bricks in four tones: mortar, shadow, face and light. About one in four is sunk into shadow."""
    rows, columns = np.indices((height, width))
    course, down = np.divmod(rows, brick[1])
    number, across = np.divmod(columns + course % 2 * (brick[0] // 2), brick[0])
    sunk = np.random.default_rng(seed).random((course.max() + 1, number.max() + 1))[course, number] < 0.25
    tones = np.full((height, width), 2) + (down == 0) - sunk
    tones[(down == brick[1] - 2) | (noise(3, 1.5, seed, tones.shape) > 0.8)] = 1
    tones[(down == brick[1] - 1) | (across == brick[0] - 1)] = 0
    return ramp(colours)[tones]


def _tiled(tile: Picture, width: int, height: int) -> Picture:
    return np.tile(tile, (height // tile.shape[0] + 1, width // tile.shape[1] + 1))[:height, :width]


def _weather(picture: Picture, seed: int) -> None:
    """A film of moss greens the stone in patches and leaves its carving legible."""
    damp = noise(13, 11, seed, picture.shape) + 0.35 * noise(2, 2, seed + 1, picture.shape)
    stone = np.isin(picture, ramp('steel1 steel2 steel3 steel4'))
    mossy = np.arange(256, dtype=np.uint8)
    mossy[ramp('steel1 steel2 steel3 steel4')] = ramp('jade0 teal3 teal4 teal5')
    picture[stone & (damp > 0.6)] = mossy[picture[stone & (damp > 0.6)]]


def _plant(picture: Picture, drawing: str, at: tuple[float, float]) -> None:
    blit_centred(picture, outlined(grid(drawing, **GREENS), 'teal0'), at)


def _hang_vine(picture: Picture, x: int, top: int, bottom: int) -> None:
    for y in range(top, bottom):
        rect(picture, round(x + 2.5 * np.sin(y / 7)), y, 2, 1, 'jade0')
    for number, y in enumerate(range(top, bottom, 6)):
        _plant(picture, VINE_LEAF, (x + 1.5 * np.sin(y / 7) + (-1.5, 1.5)[number % 2], y))


def _frame() -> Picture:
    picture = blank(BOARD_WIDTH, BOARD_HEIGHT)
    right, foot = BOARD_WIDTH - FRAME, BOARD_HEIGHT - FRAME
    blit(picture, _tiled(grid(FRIEZE, **STONE), BOARD_WIDTH, FRAME), -2, 0)
    blit(picture, _tiled(grid(FRIEZE, **STONE), BOARD_WIDTH, FRAME), -2, foot)
    capital = grid(CAPITAL, **STONE)
    for x in (0, right):
        blit(picture, _tiled(grid(DRUM, **STONE), FRAME, BOARD_HEIGHT), x, 0)
        for y in (FRAME, BOARD_HEIGHT // 2 - 2, foot - len(capital)):
            blit(picture, capital, x, y)
    _weather(picture, 4)
    for x in (0, right):
        for y in (0, foot):
            blit(picture, grid(CORNERSTONE, w='aqua3', a='aqua2', b='aqua1', **STONE), x, y)
    return picture


def board() -> Picture:
    picture = _courses(BOARD_WIDTH, BOARD_HEIGHT, (20, 10), 'ink night0 dusk0 dusk1', 3)
    frame = _frame()
    shaded = shift(frame != CLEAR, 3, 4)
    picture[shaded] = DARKER[picture[shaded]]
    blit(picture, frame)
    for x, top, bottom in ((6, 16, 84), (BOARD_WIDTH - 7, 16, 48), (BOARD_WIDTH - 7, 186, 252)):
        _hang_vine(picture, x, top, bottom)
    for number, x in enumerate((18, 29, 274, 288)):
        _plant(picture, TUFTS[number % 3], (x, 4))
    for number, x in enumerate((17, 28, 39, 112, 123, 208, 277, 288)):
        _plant(picture, TUFTS[number % 3], (x, BOARD_HEIGHT - 4))
    return picture


def pedestal() -> Picture:
    picture = blank(PEDESTAL_WIDTH, PEDESTAL_HEIGHT)
    # Top, height and inset of the shaft, the cap and the two steps.
    for top, height, inset in ((8, 26, 3), (0, 10, 0), (31, 7, 2), (37, 9, 0)):
        width = PEDESTAL_WIDTH - 2 * inset - 2
        blocks = _courses(width, height - 2, (24, height - 1), 'steel1 steel2 steel3 steel4', top)
        blocks[0] = INDEX['steel4']
        blit(picture, outlined(DARKER[blocks] if height > 10 else blocks, corners=True), inset, top)
    left = (PEDESTAL_WIDTH - PLAQUE_WIDTH) // 2
    for margin, colour in ((2, 'ink'), (1, 'gold1'), (0, 'jade0')):
        rect(picture, left - margin, PLAQUE_TOP - margin, PLAQUE_WIDTH + 2 * margin, PLAQUE_HEIGHT + 2 * margin, colour)
    picture[PLAQUE_TOP - 1, left:left + PLAQUE_WIDTH] = INDEX['gold2']
    picture[PLAQUE_TOP, left:left + PLAQUE_WIDTH] = INDEX['teal1']
    for number, at in enumerate(((7, 42), (110, 42), (116, 4))):
        _plant(picture, TUFTS[number], at)
    return picture
