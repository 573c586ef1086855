"""The numbers in reach in a Breath duel: stones, tall cells, and what warns of harm."""

import numpy as np

from interface.duel_hud import BANDS, Band
from interface.shapes import bordered, box, chamfered
from props.hearth import flame_row
from toolkit.atlas import Atlas
from toolkit.palette import INDEX, Picture, ramp
from toolkit.pixels import Mask, grid, outlined
from toolkit.rig import Rig

# The side of the part that the game tiles: a multiple of the width of every pattern.
TILE = 120
STONE_BORDER = (5, 5, 5, 2)
CELL_BORDER = (8, 8, 8, 2)
FLAMES_WIDTH = 28
HAZARD_HEIGHT = 19

# Light, body and shadow.
STONES = {
    'far': 'night1 night0 night0',
    'plain': 'steel2 steel0 night0',
    'danger': 'fire3 fire1 fire0',
    'chosen': 'fire6 plum1 gold2',
}
# The frame's light, body and shadow, and then the inside from the top down.
CELLS = {
    'plain': ('steel4 steel2 steel1', 'night3 night2 night1'),
    'danger': ('fire4 fire2 fire1', 'fire1 fire0 wood0'),
    'chosen': ('fire6 fire5 gold1', 'plum2 plum1 plum0'),
}
MOSS = ('..aab.. .abbbb. abb.b.. b......', '.ab abb .b.', 'aab.. .bbb. ...b.')


def _headstone(width: int, height: int, cut: int) -> Mask:
    """Only its upper corners are cut."""
    return chamfered(width, height + cut, cut)[:height]


def _stone(tones: str) -> Picture:
    light, body, shadow = tones.split()
    left, top, right, bottom = STONE_BORDER
    shape = _headstone(left + TILE + right, top + TILE + bottom, 4)
    stone = bordered(shape, ['ink', f'{light} {light} {shadow}'], body)
    stone[top - 1:-1, -2] = INDEX[shadow]
    return stone


def _cell(frame: str, inside: str) -> Picture:
    light, body, shadow = frame.split()
    left, top, right, bottom = CELL_BORDER
    width, height = left + TILE + right, top + TILE + bottom
    cell = bordered(_headstone(width, height, 6), ['ink', f'{light} {light} {shadow}', body], body)
    cell[top - 2:-1, -2] = INDEX[shadow]
    well = np.pad(_headstone(width - 6, height - 3, 5), ((3, 0), (3, 3)))
    rows, columns = np.indices(cell.shape)
    shades = ramp(inside)[np.clip((rows + 2 * ((rows + columns) % 2)) // 12, 0, 2)]
    hollow = bordered(well, ['ink'], 'steel6')
    cell[well] = np.where(hollow == INDEX['ink'], hollow, shades)[well]
    return cell


def _band(band: Band) -> Picture:
    shadow, body, light, _ = ramp(band.tones)
    stamp = np.array([list(row) for row in band.pattern.split()]) == '#'
    return np.vstack([np.where(np.tile(stamp, (1, TILE))[:, :TILE], light, body), np.full((1, TILE), shadow)])


def _hazard() -> Picture:
    strip = box(TILE + 4, HAZARD_HEIGHT, ['ink', 'fire5 fire3 fire3'], 'fire4', 0)
    rows, columns = np.indices(strip.shape)
    strip[(strip == INDEX['fire4']) & ((rows + columns) % 8 < 4)] = INDEX['ink']
    return strip


def _flames() -> list[Picture]:
    tongues = ((-9, -1, 13, 3.8), (-3, -1, 20, 4.6), (4, -1, 15, 4.2), (9, -1, 17, 3.6))
    return flame_row(Rig(FLAMES_WIDTH + 1, 24, FLAMES_WIDTH // 2, 23), tongues)


def _add_plate(atlas: Atlas, name: str, rings: list[str], fill: str, cut: int) -> None:
    edge = cut + len(rings)
    atlas.add(name, box(TILE + 2 * edge, 32 + 2 * edge, rings, fill, cut), border=(edge,) * 4)


def add_track(atlas: Atlas, sprites: dict[str, Picture]) -> None:
    for name, tones in STONES.items():
        atlas.add(f'stone_{name}', _stone(tones), border=STONE_BORDER)
    for name, (frame, inside) in CELLS.items():
        atlas.add(f'cell_{name}', _cell(frame, inside), border=CELL_BORDER)
        light, body, shadow = frame.split()
        _add_plate(atlas, f'foot_{name}', ['ink', f'{light} {body} {shadow}'], body, 0)
    for name, band in zip(('miss', 'normal', 'lucky', 'critical'), BANDS, strict=True):
        atlas.add(f'band_{name}', _band(band), border=(0, 1, 0, 1))
    for index, tuft in enumerate(MOSS):
        atlas.add(f'moss/{index}', grid(tuft, a='teal4', b='teal3'))
    atlas.add('hazard', _hazard(), border=(2, 2, 2, 2))
    atlas.add('flames', _flames(), (FLAMES_WIDTH // 2, 23), 90)
    atlas.add('neck', np.tile(ramp('ink fire6' + ' fire5' * 10 + ' gold1 ink'), (24, 1)), border=(2, 0, 2, 0))
    _add_plate(atlas, 'stone_cost', ['night2'], 'night2', 0)
    _add_plate(atlas, 'plate_cost', ['ink', 'blue3 blue3 blue2'], 'blue0', 1)
    _add_plate(atlas, 'plate_harm', ['fire0'], 'fire1', 0)
    _add_plate(atlas, 'plate_alarm', ['ink', 'fire4 fire3 fire2'], 'fire1', 2)
    _add_plate(atlas, 'plate_finish', ['ink', 'steel6 steel6 gold2'], 'fire6', 2)
    _add_plate(atlas, 'plate_sum', ['ink', 'fire5 gold2 gold1'], 'plum0', 3)
    _add_plate(atlas, 'plate_night', ['ink', 'night4 night3 night3'], 'night0', 2)
    for name, sprite in (('mud', 'mud'), ('moon', 'feeding_moon'), ('armour', 'armour'), ('danger', 'danger')):
        mark = outlined(sprites[sprite])
        atlas.add(f'mark_{name}', mark, (mark.shape[1] // 2, mark.shape[0] - 1))
    tongues = ((-9, -1, 9, 2.8), (-3, -1, 12, 3.4), (3, -1, 10, 3.2), (9, -1, 11, 2.8))
    atlas.add('mark_fire', flame_row(Rig(27, 14, 13, 13), tongues), (13, 13), 90)
