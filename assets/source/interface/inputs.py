"""Pictures of gamepad buttons, keys and mouse buttons for the hint bar. All are 13 pixels tall."""

import numpy as np

from interface.shapes import blit_centred, bordered, box, capitals, disc, typed
from toolkit.atlas import Atlas
from toolkit.palette import Picture
from toolkit.pixels import centre, outlined

HEIGHT = 13
PALE_KEY = ['ink', 'steel6 steel5 steel3']
# For each button: its rim from top to bottom, its face, and its letter.
FACE_BUTTONS = {
    'pad_a': ('leaf3 leaf2 leaf1', 'leaf2', '.WWW. WW.WW WW.WW WWWWW WW.WW WW.WW WW.WW'),
    'pad_b': ('fire3 fire2 fire1', 'fire2', 'WWWW. WW.WW WW.WW WWWW. WW.WW WW.WW WWWW.'),
    'pad_x': ('blue2 blue1 blue0', 'blue1', 'WW.WW WW.WW .WWW. ..W.. .WWW. WW.WW WW.WW'),
    'pad_y': ('fire6 fire5 gold1', 'fire5', 'nn.nn nn.nn nn.nn .nnn. ..n.. ..n.. ..n..'),
}
KEY_ARROW = typed('..n.. .nnn. n.n.n ..n.. ..n..')
DPAD = '''
    ...sssss...
    ...s^^^z...
    ...s^^^z...
    ssss^^^zsss
    sYYYxxxYYYz
    syyyxnxyyyz
    sOOOxxxOOOz
    szzz^^^zzzz
    ...s^^^z...
    ...s^^^z...
    ...szzzz...'''
MOUSE = '''
    ..<<k>>..
    .<<<k>>>.
    <<<<k>>>>
    <<<<k>>>>
    <<<<k>>>>
    kkkkkkkkk
    WwwwwwwwS
    WwwwwwwwS
    wwwwwwwSS
    .wwwwwSS.
    ..SSSSS..'''


def _marked(button: Picture, mark: Picture) -> Picture:
    blit_centred(button, mark)
    return button


def _shoulder(label: str) -> Picture:
    """A bumper, rounded at its outer top corner."""
    shape = np.ones((HEIGHT, 19), bool)
    for row, cut in enumerate((5, 3, 2, 1, 1)):
        shape[row, :cut] = False
    shape[0, -1] = shape[-1, 0] = shape[-1, -1] = False
    outward = 1 if label == 'LB' else -1
    button = bordered(shape[:, ::outward], ['ink', 'steel4 steel3 steel1'], 'steel2')
    return _marked(button, capitals(label, 'steel6'))


def _menu_button(symbol: str) -> Picture:
    return _marked(box(15, HEIGHT, ['ink', 'steel4 steel3 steel1'], 'steel2', 3), typed(symbol))


def _arrow_keys(*quarter_turns: int) -> Picture:
    """A row of keys that share their outlines. An arrow that has not been turned points up."""
    keys = [_marked(box(11, HEIGHT, PALE_KEY, 'steel5'), np.rot90(KEY_ARROW, turns)) for turns in quarter_turns]
    return np.hstack([keys[0], *(key[:, 1:] for key in keys[1:])])


def add_to(atlas: Atlas) -> None:
    glyphs = {
        name: _marked(bordered(disc(HEIGHT), ['ink', rim], face), typed(letter))
        for name, (rim, face, letter) in FACE_BUTTONS.items()
    } | {
        'pad_lb': _shoulder('LB'),
        'pad_rb': _shoulder('RB'),
        'pad_start': _menu_button('WWWWWWW ....... WWWWWWW ....... WWWWWWW'),
        'pad_dpad': outlined(typed(DPAD.replace('^', 'y'))),
        'pad_dpad_sideways': outlined(typed(DPAD.replace('^', 'x'))),
        'keys_arrows': _arrow_keys(1, 0, 2, 3),
        'keys_sideways': _arrow_keys(1, 3),
        'mouse_left': outlined(typed(MOUSE.replace('<', 'F').replace('>', 'w'))),
        'mouse_right': outlined(typed(MOUSE.replace('<', 'w').replace('>', 'F'))),
    }
    for name, glyph in glyphs.items():
        atlas.add(name, glyph, centre(glyph))
