"""Writes review sheets from the baked atlases: clips, attacks on each rival, the line-up, silhouettes and icons."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from bake import ROOT
from checks.contracts import broken_contracts
from checks.glyphs import load_face
from checks.project import Project
from review.clashes import ATTACKS, clash
from review.page import captioned, flowed, on_card, page
from toolkit.atlas import Clip
from toolkit.palette import CLEAR, INDEX, Picture, to_image
from toolkit.pixels import masked
from toolkit.preview import GAP

SCALE = 2
LINE_UP_WIDTH = 960
STRIP_WIDTH = 1600
ICON_SCALE = 3
ICON_COLUMNS, ICON_COLUMN_WIDTH = 8, 84


def _caption(name: str, clip: Clip) -> str:
    if len(clip.frames) == 1:
        return name
    return f'{name}, {sum(clip.durations)} ms' + (', loop' if clip.loop else '')


def _narrowed(frame: Picture) -> Picture:
    """Keeps its height, so that leaps still show."""
    columns = (frame != CLEAR).any(0).nonzero()[0]
    return frame[:, columns[0]:columns[-1] + 1] if len(columns) else frame


def _strip(clip: Clip) -> Picture:
    """The frame on which a blow lands has a warmer card."""
    cards = (on_card(_narrowed(frame), 'rose0' if number == clip.impact else 'teal3', 2)
             for number, frame in enumerate(clip.frames))
    return flowed(cards, STRIP_WIDTH, 1)


def sheets(project: Project) -> Iterator[tuple[str, Picture, int]]:
    """The name of each, its picture and its enlargement."""
    font = load_face(project, 'body')
    for fighter in project.fighters:
        clips = [(prefix + name, atlas.clip(name))
                 for prefix, atlas in (('', project.atlases[fighter]), ('map ', project.atlases[f'{fighter}_map']))
                 for name in atlas.clips]
        strips = [captioned(_strip(clip), _caption(name, clip), font) for name, clip in clips]
        yield fighter, page(strips, STRIP_WIDTH, 'teal1'), SCALE
        clashes = [captioned(_narrowed(clash(project.atlases[fighter], attack, project.atlases[rival])),
                             f'{attack} on {rival}', font) for rival in project.fighters for attack in ATTACKS]
        yield f'{fighter}_clashes', page(clashes, STRIP_WIDTH, 'teal3'), SCALE
    stances = {fighter: project.atlases[fighter].still('idle') for fighter in project.fighters}
    figures = [captioned(stance, name, font) for name, stance in stances.items()]
    yield 'line_up', page(figures, LINE_UP_WIDTH, 'teal2'), SCALE
    shapes = [captioned(masked(stance != CLEAR, INDEX['ink']), name, font) for name, stance in stances.items()]
    yield 'silhouettes', page(shapes, LINE_UP_WIDTH, 'steel4'), SCALE
    icons = [captioned(project.atlases['item_icons'].still(item), item, font, ICON_COLUMN_WIDTH)
             for item in project.items]
    yield 'icons', on_card(flowed(icons, ICON_COLUMNS * (ICON_COLUMN_WIDTH + GAP), GAP), 'teal2', GAP), ICON_SCALE


def main() -> None:
    parser = argparse.ArgumentParser(prog='./run sheets', description=__doc__)
    parser.add_argument('folder', type=Path, metavar='DIR', help='where to write them')
    folder = parser.parse_args().folder
    project = Project(ROOT)
    if problem := next(broken_contracts(project), None):
        parser.exit(1, f'{problem}; ./run check-assets lists every problem\n')
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, picture, scale in sheets(project):
            to_image(picture, scale).save(folder / f'{name}.png')
    except OSError as error:
        parser.exit(1, f'{error}\n')
    print(f'The sheets are in {folder}')


if __name__ == '__main__':
    main()
