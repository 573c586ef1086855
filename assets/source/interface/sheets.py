"""Reads sheets of typed sprites. A sheet is made of blocks, each a row of names over the sprites that they name."""

from pathlib import Path

from interface.shapes import KEY
from toolkit.atlas import Atlas
from toolkit.palette import Picture
from toolkit.pixels import centre, grid, outlined

GRIDS = Path(__file__).parent / 'grids'

# The interface's letters, and more for wind, wood, clay, straw and deep shadows.
SHEET_KEY = KEY | {
    'i': 'aqua0', 'I': 'aqua1', 'h': 'aqua2', 'H': 'aqua3',
    '1': 'sand0', '2': 'sand1', '3': 'sand2', '4': 'sand3',
    '5': 'wood2', '6': 'wood3', '7': 'wood4', '8': 'wood5',
    'f': 'clay0', 'l': 'clay1', 'K': 'clay2',
    'U': 'rose2', 'V': 'rose3', 'X': 'rose4',
    '0': 'dusk3', '9': 'dusk4', 'Z': 'dusk5',
    'E': 'skin1', 'A': 'skin5', 'M': 'fire0', 'J': 'leaf0', 'D': 'blue0',
}


def read_sheet(path: Path) -> dict[str, Picture]:
    sprites = {}
    for block in path.read_text().strip().split('\n\n'):
        lines = [line.split() for line in block.splitlines() if not line.startswith('#')]
        for name, *rows in zip(*lines, strict=True):
            if unknown := set(''.join(rows)) - {'.', *SHEET_KEY}:
                raise ValueError(f'{path.name}: {name} uses {sorted(unknown)}, which the key lacks')
            sprites[name] = grid(' '.join(rows), **SHEET_KEY)
    return sprites


def icon_atlas(path: Path) -> Atlas:
    """Each sprite of the sheet, outlined and centred, as the clip icon_NAME."""
    atlas = Atlas()
    for name, sprite in read_sheet(path).items():
        picture = outlined(sprite)
        atlas.add(f'icon_{name}', picture, centre(picture))
    return atlas
