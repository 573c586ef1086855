"""Faults in the pixels of the atlases."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from PIL import Image
from scipy.signal import fftconvolve

from checks.contracts import contracts
from checks.project import Project
from toolkit.baked import BakedAtlas, Cut
from toolkit.palette import CLEAR, RGB
from toolkit.pixels import Mask

# A spark or the tip of a ray may reach the edge of its cell; more pixels than this make a visible straight cut.
LONGEST_TOUCH = 2
# The share of their joint area that two silhouettes may have in common.
GREATEST_LIKENESS = 0.8


def unreadable_atlases(project: Project) -> Iterator[str]:
    for name, atlas in project.atlases.items():
        if atlas.image.mode != 'P':
            yield f'{name}.png is not an indexed picture'
    for name, error in project.unreadable.items():
        yield f'the atlas {name} cannot be read: {error}'


def _on_sheet(atlas: BakedAtlas, cut: Cut) -> bool:
    width, height = atlas.image.size
    return 0 <= cut.x < cut.x + cut.width <= width and 0 <= cut.y < cut.y + cut.height <= height


def frames_off_sheet(project: Project) -> Iterator[str]:
    for name, atlas in project.atlases.items():
        for clip in atlas.clips:
            for number, cut in enumerate(atlas.cuts(clip), 1):
                if not _on_sheet(atlas, cut):
                    yield f'{name}: frame {number} of {clip} lies outside the sheet'


def _cut_sides(solid: Mask, cut: Cut, cell: list[int]) -> list[str]:
    left, top, width, height = cell
    sides = {
        'left': (cut.left - left, solid[:, 0]),
        'top': (cut.top - top, solid[0]),
        'right': (left + width - cut.left - cut.width, solid[:, -1]),
        'bottom': (top + height - cut.top - cut.height, solid[-1]),
    }
    # A figure may stand on the last row of its cell, which is then the ground.
    if top + height == 1:
        del sides['bottom']
    return [side for side, (margin, edge) in sides.items() if margin <= 0 and edge.sum() > LONGEST_TOUCH]


def frames_cut_by_cell(project: Project) -> Iterator[str]:
    for name, contract in contracts(project).items():
        for clip in (clip for clip, need in contract.items() if need.framed and project.has_clip(name, clip)):
            atlas = project.atlases[name]
            cell = atlas.clips[clip].get('cell')
            for number, cut in enumerate(atlas.cuts(clip), 1):
                if cell and _on_sheet(atlas, cut) and (sides := _cut_sides(atlas.sprite(cut) != CLEAR, cut, cell)):
                    yield f'{name}: frame {number} of {clip} is cut by its cell at the {" and ".join(sides)}'


def _visible_colours(image: Image.Image) -> set[bytes]:
    if image.mode == 'P':
        # One pixel for each index in use is far quicker to convert than the sheet.
        used = np.flatnonzero(image.histogram()).tolist()
        image = image.crop((0, 0, len(used), 1))
        image.putdata(used)
    counts = image.convert('RGBA').getcolors(image.width * image.height)
    return {bytes(colour) for _, colour in counts if colour[3]}


def colours_off_palette(project: Project) -> Iterator[str]:
    allowed = {bytes((*colour, 255)) for colour in RGB}
    for name, atlas in project.atlases.items():
        if strays := sorted(_visible_colours(atlas.image) - allowed):
            yield f'{name}.png has colours off the palette ({len(strays)}), such as #{strays[0].hex()}'


def identical_icons(project: Project) -> Iterator[str]:
    icons = {item: project.atlases['item_icons'].still(item)
             for item in project.items if project.has_clip('item_icons', item)}
    for first, second in combinations(icons, 2):
        if np.array_equal(icons[first], icons[second]):
            yield f'the items {first} and {second} have the same icon'


def likeness(first: Mask, second: Mask) -> float:
    """Their common area over their joint area, where they overlap best, facing either way."""
    common = max(fftconvolve(first.astype(float), facing[::-1].astype(float)).max()
                 for facing in (second, second[:, ::-1]))
    return float(common / (first.sum() + second.sum() - common))


def alike_silhouettes(project: Project) -> Iterator[str]:
    shapes = {name: project.atlases[name].still('idle') != CLEAR
              for name in project.fighters if project.has_clip(name, 'idle')}
    for first, second in combinations((name for name, shape in shapes.items() if shape.any()), 2):
        if (share := likeness(shapes[first], shapes[second])) > GREATEST_LIKENESS:
            yield f'the silhouettes of {first} and {second} are {share:.0%} alike'
