"""Reads a strip: one clip's frames, side by side in a PNG."""

from pathlib import Path

import numpy as np

from baking.drawn import ArtError
from exchange.manifest import MANIFEST, Manifest
from exchange.png import MAGENTA, at_true_size, read_png
from exchange.roles import Role
from exchange.settings import Drawing


def _unstated_frame(file: Path, name: str, size: tuple[int, int], role: Role) -> tuple[int, int]:
    if role.original:
        _, _, width, height = role.original.cell
        if size[1] == height and size[0] % width == 0:
            return width, height
    if role.still:
        return size
    where = f'under [{name}] in' if role.own_canvas else 'to'
    raise ArtError(f'{file}: the size of its frames is unknown: add frame = [width, height] {where} {MANIFEST}')


def read_strip(file: Path, name: str, role: Role, manifest: Manifest) -> Drawing:
    settings = manifest.settings(name, role)
    strip, = at_true_size(file, [read_png(file, settings.background or MAGENTA)], settings.scale)
    height, width = strip.shape
    frame_width, frame_height = settings.frame or _unstated_frame(file, name, (width, height), role)
    frames = f'{MANIFEST} gives frames of {frame_width}x{frame_height}'
    if height != frame_height:
        raise ArtError(f'{file}: it is {height} px tall, but {frames}, and a strip is one row of them')
    if width % frame_width:
        raise ArtError(f'{file}: its width, {width} px, is not a multiple of {frame_width}: {frames}')
    return Drawing(file, name, np.hsplit(strip, width // frame_width), settings)
