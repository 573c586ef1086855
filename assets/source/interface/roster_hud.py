"""The icons of the tools that edit the campfire's lists."""

from interface.sheets import GRIDS, icon_atlas
from toolkit.atlas import Atlas


def build() -> Atlas:
    return icon_atlas(GRIDS / 'roster_icons.txt')
