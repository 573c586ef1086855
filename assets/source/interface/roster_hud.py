"""The icons of the tools that edit the campfire's lists."""

from interface.sheets import GRIDS, read_sheet
from toolkit.atlas import Atlas
from toolkit.pixels import centre, outlined


def build() -> Atlas:
    atlas = Atlas()
    for name, sprite in read_sheet(GRIDS / 'roster_icons.txt').items():
        picture = outlined(sprite)
        atlas.add(f'icon_{name}', picture, centre(picture))
    return atlas
