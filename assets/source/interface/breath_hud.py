"""What blowing on the die needs: breath pips, the track, item slots and the glyphs of item effects."""

import numpy as np

from interface import slots
from interface.shapes import box
from interface.sheets import GRIDS, read_sheet
from interface.track import add_track
from props.shapes import centred
from props.streaks import WIND, curl, streaks
from toolkit.atlas import Atlas
from toolkit.palette import CLEAR, INDEX, Picture, remap
from toolkit.pixels import centre, outlined

# The effects whose glyphs are the Journey's shared symbols.
SHARED_GLYPHS = ('spark', 'echo', 'ember')


def _spent_pip(empty_pip: Picture, colour: str) -> Picture:
    """Hollow like an empty one, but bright and underlined."""
    pip = np.pad(remap(f'steel2 {colour}')[empty_pip], ((1, 1), (0, 0)), constant_values=CLEAR)
    pip[-1, 1:-1] = INDEX[colour]
    return pip


def _gust() -> list[Picture]:
    rig = centred(49, 29)
    paths = (curl(-23, (6, -8), 5.5), curl(-19, (18, -2), 5), curl(-22, (9, 10), 3.5, upward=False))
    stages = ((0, 0.3, 1.6), (0.03, 0.62, 1.9), (0.15, 0.95, 1.6), (0.42, 1, 1.2), (0.72, 1, 0.6))
    return [streaks(rig, paths, tail, head, radius, WIND if tail > 0.5 else 'aqua3 steel6 steel6')
            for tail, head, radius in stages]


def _wind() -> list[Picture]:
    """From a fighter's mouth, over and against the die."""
    rig = centred(121, 81)
    mouth = (-56, -14)
    paths = [np.vstack([mouth, curl(start, end, radius, upward)[1:]]) for start, end, radius, upward in
             ((-70, (42, -31), 8, True), (-50, (-6, -7), 6, True), (-44, (-10, 24), 8, False))]
    stages = ((0, 0.25, 1.6), (0, 0.55, 2), (0.03, 0.85, 2), (0.12, 1, 1.8), (0.35, 1, 1.4), (0.6, 1, 1), (0.8, 1, 0.6))
    return [streaks(rig, paths, tail, head, radius, WIND if tail > 0.5 else 'blue2 steel6 steel6')
            for tail, head, radius in stages]


def _glyphs(size: str) -> dict[str, Picture]:
    symbols = read_sheet(GRIDS / f'symbols{size}.txt')
    return read_sheet(GRIDS / f'effects{size}.txt') | {name: symbols[name] for name in SHARED_GLYPHS}


def build() -> Atlas:
    atlas = Atlas()
    sprites = read_sheet(GRIDS / 'breath.txt')
    pip, empty_pip = outlined(sprites['pip']), outlined(sprites['empty_pip'])
    stills = {
        **{f'effect/{name}': outlined(glyph) for name, glyph in _glyphs('').items()},
        **{f'mini/{name}': glyph for name, glyph in _glyphs('_mini').items()},
        'icon_rage': outlined(sprites['rage']),
        'hostile': box(9, 9, ['rose4'], 'fire1', 1),
        'breath_full': pip,
        'breath_empty': empty_pip,
        'slot': slots.filled(),
        'slot_empty': slots.empty(),
        'slot_asleep': slots.asleep(sprites['moon']),
    }
    for name, picture in stills.items():
        atlas.add(name, picture, centre(picture))
    spent = [_spent_pip(empty_pip, colour) for colour in ('fire6', 'fire5')]
    atlas.add('breath_spent', spent, centre(spent[0]), (260, 180))
    lit, gust, wind = slots.lit(), _gust(), _wind()
    atlas.add('slot_lit', lit, centre(lit[0]), 80)
    atlas.add('gust', gust, centre(gust[0]), 50, loop=False)
    atlas.add('wind', wind, centre(wind[0]), 55, loop=False)
    add_track(atlas, sprites)
    return atlas
