"""The nine-slices: panels, buttons, fields, callouts and the ribbon."""

import numpy as np

from interface.shapes import box, typed
from toolkit.atlas import Atlas
from toolkit.palette import Picture, index_of
from toolkit.pixels import blank, blit, masked, outlined, polygon_mask, rect

# The side of the part that the game tiles.
TILE = 32

PANEL_CORNER = typed('''
    .kkkkkkk
    kYYyyyOk
    kYRrOOdk
    kyrmOkk.
    kyOOdk..
    kyOkk...
    kOdk....
    kkkk....''')
FOCUS_BRACKET = outlined(typed('YYyyO YyOOo yO... yO... Oo...'))
BUBBLE_TAIL = typed('''
    vvvvvvvvv
    ouuuuuuuo
    kouuuuuok
    kouuuuok.
    kouuuok..
    kouuok...
    kouok....
    kook.....
    kok......
    kk.......''')
NOTE_TAIL = typed('''
    .aaaaaaa.
    kcaaaaack
    .kcaaack.
    ..kcack..
    ...kck...
    ....k....''')

# For each plain box: its border, its corner cut, its rings from the outside in, and its fill.
BOXES = {
    'inset': (3, 1, ['night1 night1 night2', 'ink ink night0'], 'ink'),
    'button': (4, 2, ['ink', 'wood5 wood4 wood3', 'night3 night1 night0', 'night2 night1 night1'], 'night1'),
    'button_focus': (4, 2, ['ink', 'fire6 fire5 gold2', 'gold1 gold0 gold0', 'night5 night4 night2'], 'night3'),
    'button_primary': (4, 2, ['ink', 'leaf4 leaf3 leaf2', 'jade2 jade1 jade0', 'jade1 jade1 leaf0'], 'jade1'),
    'field': (3, 1, ['ink', 'steel1 steel2 steel3', 'ink ink night0'], 'night0'),
    'field_focus': (3, 1, ['ink', 'gold2 fire5 fire6', 'ink night0 night1'], 'night1'),
    'tag': (3, 2, ['ink', 'dusk3 dusk2 dusk2'], 'night0'),
    'bubble': (5, 3, ['ink', 'fire5 gold2 gold1', 'plum1'], 'plum0'),
    'note': (4, 2, ['ink', 'steel6 skin7 skin6'], 'skin7'),
}


def _with_corners(picture: Picture, corner: Picture, inset: int = 0) -> Picture:
    for across in (1, -1):
        for down in (1, -1):
            blit(picture[::down, ::across], corner, inset, inset)
    return picture


def _panel() -> Picture:
    side = TILE + 2 * len(PANEL_CORNER)
    rings = ['ink', 'gold2 gold1 gold1', 'skin3 skin2 skin2', 'skin2 skin1 skin1', 'ink', 'night1 night0 night0']
    panel = box(side, side, rings, 'night0')
    for start, length in ((11, 5), (24, 2), (30, 6)):
        rect(panel, start, 2, length, 1, 'skin4')
        rect(panel, start + 2, side - 3, length, 1, 'skin3')
        rect(panel, 2, start, 1, length, 'skin3')
        rect(panel, side - 3, start + 2, 1, length, 'skin3')
    return _with_corners(panel, PANEL_CORNER)


def _keycap() -> Picture:
    keycap = box(TILE + 6, 13, ['ink', 'steel6 steel5 steel3'], 'steel5')
    keycap[10, 1:-1] = index_of('steel4')
    return keycap


def _ribbon() -> Picture:
    """Drawn as its left half, without the outline."""
    height, band_left, band_height = 34, 15, 29
    half = blank(27 + TILE // 2, height)
    tail = polygon_mask([(0, 7), (25, 7), (25, 33), (0, 33), (9, 20)], half.shape)
    blit(half, masked(tail, index_of('fire1')))
    half[7, :band_left] = index_of('fire2')
    half[33, :26] = half[8:band_height, band_left - 2:band_left] = index_of('fire0')
    half[[10, 30], 6:band_left - 3:2] = index_of('gold1')
    half[polygon_mask([(band_left, band_height), (25, band_height), (25, 33)], half.shape)] = index_of('fire0')
    half[:band_height, band_left:] = index_of('fire2')
    half[0, band_left:] = half[:band_height, band_left] = index_of('fire3')
    half[band_height - 2:band_height, band_left:] = index_of('fire1')
    for stitch in range(band_left + 1, half.shape[1], 4):
        half[[2, band_height - 4], stitch:stitch + 2] = index_of('fire5')
    return outlined(np.hstack([half, half[:, ::-1]]))


def add_to(atlas: Atlas) -> None:
    atlas.add('panel', _panel(), border=(8, 8, 8, 8))
    for name, (border, cut, rings, fill) in BOXES.items():
        side = TILE + 2 * border
        atlas.add(name, box(side, side, rings, fill, cut), border=(border, border, border, border))
    brackets = [_with_corners(blank(TILE + 16, TILE + 16), FOCUS_BRACKET, inset) for inset in (0, 1)]
    atlas.add('focus_ring', brackets, ms=420, border=(8, 8, 8, 8))
    atlas.add('keycap', _keycap(), border=(3, 2, 3, 3))
    atlas.add('ribbon', _ribbon(), border=(28, 8, 28, 8))
    atlas.add('scroll_track', box(5, TILE + 4, ['night2'], 'ink'), border=(2, 2, 2, 2))
    thumb = typed('.kkk. kYyOk ' + 'kyOok ' * TILE + 'kOodk .kkk.')
    atlas.add('scroll_thumb', thumb, border=(2, 2, 2, 2))
    atlas.add('bubble_tail', BUBBLE_TAIL, origin=(4, 2))
    lit_from_above = np.where(NOTE_TAIL == index_of('skin6'), index_of('steel6'), NOTE_TAIL).astype(np.uint8)
    atlas.add('note_tail_up', lit_from_above[::-1], origin=(4, len(NOTE_TAIL) - 2))
