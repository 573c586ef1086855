"""The picture of every magic item, named by its id, and of every charm, named charm_ID."""

from pathlib import Path

import numpy as np

from interface.sheets import read_sheet
from props.icons import icons
from toolkit.atlas import Atlas
from toolkit.palette import CLEAR, DARKER, RGB, Picture
from toolkit.pixels import NEIGHBOURS, centre, shift

SHEETS = sorted((Path(__file__).parent / 'grids').glob('*.txt'))
# No colour of an outline has a channel brighter than this.
OUTLINE_LIGHT = 80


def _outline_tones() -> Picture:
    """For each colour, the first tone down its ramp that is dark enough for an outline."""
    tones = DARKER.copy()
    for colour in range(len(RGB)):
        while max(RGB[tones[colour]]) > OUTLINE_LIGHT:
            tones[colour] = DARKER[tones[colour]]
    return tones


def _self_outlined(sprite: Picture, tones: Picture) -> Picture:
    """The sprite, outlined in a dark tone of whatever the outline touches."""
    padded = np.pad(sprite, 1, constant_values=CLEAR)
    picture = padded
    for dx, dy in NEIGHBOURS:
        picture = np.where(picture == CLEAR, tones[shift(padded, dx, dy, CLEAR)], picture)
    return picture


def build() -> Atlas:
    atlas = Atlas()
    tones = _outline_tones()
    typed = [(item, _self_outlined(sprite, tones)) for sheet in SHEETS for item, sprite in read_sheet(sheet).items()]
    for item, icon in (*icons().items(), *typed):
        atlas.add(item, icon, centre(icon))
    return atlas
