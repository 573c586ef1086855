"""The palette as a GIMP palette, which Aseprite and Krita load too."""

from exchange.png import MAGENTA
from toolkit.palette import INDEX, RGB


def palette_gpl() -> str:
    # An indexed sprite in Aseprite treats the first entry as transparent, so that one must not be a real colour.
    colours = {'clear': tuple(bytes.fromhex(MAGENTA[1:])), **dict(zip(INDEX, RGB))}
    rows = ''.join(f'{red:3} {green:3} {blue:3}\t{name}\n' for name, (red, green, blue) in colours.items())
    return f'GIMP Palette\nName: Breath of Fantasy\nColumns: 8\n#\n{rows}'
