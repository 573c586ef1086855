"""Reads an artist's PNG as a picture in the game's palette."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError

from baking.drawn import ArtError
from toolkit.palette import CLEAR, INDEX, RGB, Picture

# The colour that stands for clear, in a file that has no transparency.
MAGENTA = '#ff00ff'
OPAQUE = 255
NO_CLEAR_PIXEL = 'has no transparent pixel: hide the background layer, or set background = "#RRGGBB" in clips.toml'

Pixels = NDArray[np.uint8]


def _rgba(file: Path) -> Pixels:
    try:
        with Image.open(file, formats=['PNG']) as image:
            if image.is_animated:
                raise ArtError(f'{file}: it is an animated PNG: export its frames as a strip')
            return np.array(image.convert('RGBA'))
    except UnidentifiedImageError:
        raise ArtError(f'{file}: it is not a PNG') from None
    except (OSError, SyntaxError) as error:
        raise ArtError(f'{file}: it cannot be read: {error}') from None


def _first_of(mask: NDArray[np.bool_]) -> tuple[int, int]:
    y, x = np.argwhere(mask)[0]
    return x, y


def _off_palette(file: Path, rgba: Pixels, strays: NDArray[np.bool_]) -> ArtError:
    x, y = _first_of(strays)
    colour = rgba[y, x, :3]
    nearest = int(np.argmin(((np.array(RGB) - colour) ** 2).sum(1)))
    return ArtError(f'{file}: the pixel at {x}, {y} is #{bytes(colour).hex()}, which is off the palette; the nearest '
                    f'is {list(INDEX)[nearest]}, #{bytes(RGB[nearest]).hex()} (pixels off the palette: {strays.sum()})')


def read_png(file: Path, background: str) -> Picture:
    """Pixels that are transparent, or of the background's colour, come out clear."""
    rgba = _rgba(file)
    codes = rgba[..., :3] @ np.array([1 << 16, 1 << 8, 1], np.int32)
    alpha = rgba[..., 3]
    solid = (alpha > 0) & (codes != int(background[1:], 16))
    if (faint := solid & (alpha < OPAQUE)).any():
        x, y = _first_of(faint)
        raise ArtError(f'{file}: the pixel at {x}, {y} is half-transparent (alpha {alpha[y, x]} of {OPAQUE}): '
                       f'make it solid or erase it (half-transparent pixels: {faint.sum()})')
    index_of_code = np.full(1 << 24, CLEAR, np.uint8)
    index_of_code[[int.from_bytes(colour, 'big') for colour in RGB]] = range(len(RGB))
    picture = np.where(solid, index_of_code[codes], CLEAR).astype(np.uint8)
    if (strays := solid & (picture == CLEAR)).any():
        if solid.all() and strays[0, 0]:
            raise ArtError(f'{file}: it {NO_CLEAR_PIXEL}; its corner, #{codes[0, 0]:06x}, is off the palette')
        raise _off_palette(file, rgba, strays)
    return picture


def enlargement(pictures: Sequence[Picture]) -> int:
    """The side of the largest squares of one colour that the pictures are made of. Flat ones count as 1."""
    edges = [edge + 1 for picture in pictures for rows in (picture, picture.T)
             for edge in np.flatnonzero((rows[1:] != rows[:-1]).any(1))]
    return int(np.gcd.reduce([*edges, *pictures[0].shape])) if edges else 1


def at_true_size(file: Path, pictures: Sequence[Picture], scale: int | None) -> list[Picture]:
    """Undoes the enlargement that the manifest states. Art may be blocky on purpose, so none is assumed."""
    if scale is None:
        if (found := enlargement(pictures)) > 1:
            raise ArtError(f'{file}: it looks enlarged {found} times: export it at 100%, or set scale = {found} in '
                           'clips.toml (scale = 1 keeps it as it is)')
        return list(pictures)
    small = [picture[::scale, ::scale] for picture in pictures]
    for picture, shrunk in zip(pictures, small):
        if not np.array_equal(picture, shrunk.repeat(scale, 0).repeat(scale, 1)):
            raise ArtError(f'{file}: clips.toml says scale = {scale}, but it is not made of {scale}x{scale} squares')
    return small
