"""Reads typed glyphs, and derives heavier ones from them. A glyph's first row is level with the top of the capitals."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from toolkit.pixels import Mask, grid, line

Glyphs = dict[str, Mask]

BROAD_PEN = np.ones((2, 3), bool)


def read(name: str) -> Glyphs:
    """The glyphs of the sheet name.txt, whose format is described at the top of body.txt."""
    glyphs = {}
    for entry in Path(__file__).with_name(f'{name}.txt').read_text(encoding='utf-8').splitlines():
        if not entry or entry.startswith('//'):
            continue
        label, *runs = entry.split()
        rows = [f'{row} ' * int(count or 1) for row, _, count in (run.partition('*') for run in runs)]
        glyphs[chr(int(label[2:], 16)) if label.startswith('U+') else label] = grid(''.join(rows), **{'#': 0}) == 0
    return glyphs


def thickened(glyph: Mask) -> Mask:
    """Doubles the width of the stems, after stretching the columns where that would close a counter."""
    repeats = np.ones(glyph.shape[1], int)
    if glyph.shape[1] == 4:
        repeats[1] = 2
    else:
        repeats[1:-1] += (glyph[:, :-2] & ~glyph[:, 1:-1] & glyph[:, 2:]).any(0)
    stretched = glyph.repeat(repeats, 1)
    return np.pad(stretched, ((0, 0), (0, 1))) | np.pad(stretched, ((0, 0), (1, 0)))


def traced(glyph: Mask) -> Mask:
    """Redraws a glyph at twice its size with a broad pen, so that its diagonals still step by single pixels."""
    height, width = glyph.shape
    path = np.zeros((2 * height, 2 * width + 1), np.uint8)
    inked = {(x, y) for y, x in zip(*np.nonzero(glyph))}
    for x, y in inked:
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)):
            cuts_a_corner = dx and dy and ((x + dx, y) in inked or (x, y + dy) in inked)
            if (x + dx, y + dy) in inked and not cuts_a_corner:
                line(path, [(2 * x + 1, 2 * y + 1), (2 * (x + dx) + 1, 2 * (y + dy) + 1)], 1)
    return ndimage.binary_dilation(path, BROAD_PEN)


def enlarged(glyph: Mask) -> Mask:
    """Redraws a heavy glyph half as large again along its smoothed contour, so that no step is doubled."""
    height, width = (round(side * 1.5) for side in glyph.shape)
    rows, columns = np.meshgrid((np.arange(height) + 0.5) * glyph.shape[0] / height + 0.5,
                                (np.arange(width) + 0.5) * glyph.shape[1] / width + 0.5, indexing='ij')
    contour = ndimage.gaussian_filter(np.pad(glyph, 1).astype(float), 0.55)
    return ndimage.map_coordinates(contour, [rows, columns], order=1) > 0.52
