"""The application's icon: the die in a flame."""

from interface.crest import die
from interface.shapes import blit_centred, typed
from lettering.faces import BOLD, TINY
from toolkit.atlas import Atlas
from toolkit.flames import Tongue, flames
from toolkit.palette import Picture
from toolkit.pixels import outlined
from toolkit.rig import Rig

SMALLEST = typed('''
    ......R.......
    ......RR...R..
    ..R..RFR..RR..
    ..RRRFyFRRFR..
    .RFFyuuuuyFFR.
    .RFuuQQqquuFR.
    RFuQQQqqqPPuFR
    RyuQqYYyyPpuyR
    RuQqYvvvvyppuR
    RuqqyvvvvOppuR
    .uqPyvvvvOpvu.
    .uPPPyOOOpvvu.
    ..uuPPppvvuu..
    ....uuuuuu....''')
# On a canvas 64 pixels wide: the root, direction, length, radius and phase of each tongue.
TONGUES = (
    ((27, 30), -84, 31, 13, 0.6), ((17, 38), -98, 28, 10, 0.9), ((41, 32), -74, 27, 10, 0.4),
    ((49, 41), -66, 24, 7, 0.8), ((11, 43), -112, 19, 6, 1.2), ((31, 40), -90, 20, 21, 0.5),
)


def icon(size: int) -> Picture:
    """The icon for a size of 16, 32 or 64 pixels."""
    if size == 16:
        return outlined(SMALLEST, 'fire0')
    radius, face, top_share = {32: (12, TINY, 0.7), 64: (22, BOLD, 0.62)}[size]
    unit = size / 64
    tongues = [Tongue((x * unit, y * unit), degrees, length * unit, girth * unit, phase)
               for (x, y), degrees, length, girth, phase in TONGUES]
    depths = [1.1, 1 + 2 * unit, 1 + 4 * unit, 1 + 7 * unit]
    picture = outlined(flames(Rig(size - 2, size - 2), tongues, depths=depths), 'fire0')
    blit_centred(picture, die(radius, face, top_share), 0, size // 2 - radius - 1)
    return picture


def build() -> Atlas:
    atlas = Atlas()
    atlas.add('icon', icon(64), border=(0, 0, 0, 0))
    return atlas
