"""The icons of the campfire's set-up, and of its show's controls."""

from interface.sheets import GRIDS, icon_atlas
from toolkit.atlas import Atlas


def build() -> Atlas:
    return icon_atlas(GRIDS / 'camp_icons.txt')
