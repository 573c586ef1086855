"""Writes the faces as TrueType fonts whose outlines fall exactly on the pixel grid at size 16."""

from pathlib import Path
from typing import Any

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

from lettering.faces import FACES, MISSING, Face
from toolkit.pixels import Mask

UNITS_PER_EM = 1024
PIXEL = 64
SPACING = 1
# A fixed date keeps the files the same from one bake to the next.
DATE = timestampFromString('Thu Jan  1 00:00:00 2026')


def _outline(cell: Mask, ascent: int) -> Any:
    """One clockwise rectangle for each run of pixels in a row."""
    pen = TTGlyphPen(None)
    for number, row in enumerate(cell):
        top = (ascent - number) * PIXEL
        edges = np.flatnonzero(np.diff(np.pad(row, 1))) * PIXEL
        for left, right in edges.reshape(-1, 2).tolist():
            pen.moveTo((left, top))
            for corner in ((right, top), (right, top - PIXEL), (left, top - PIXEL)):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def _idle_font_program() -> Any:
    """FreeType auto-hints a font that has no program of its own, and that would move pixels."""
    table = newTable('fpgm')
    table.program = Program()
    table.program.fromAssembly(['PUSH[ ]', '0', 'POP[ ]'])
    return table


def _font(name: str, face: Face) -> FontBuilder:
    names = {ord(character): f'uni{ord(character):04X}' for character in face.characters}
    cells = {'.notdef': face.cell(MISSING)} | {glyph: face.cell(chr(code)) for code, glyph in names.items()}
    ascent, descent = face.ascent * PIXEL, face.descent * PIXEL
    font = FontBuilder(UNITS_PER_EM)
    font.updateHead(created=DATE, modified=DATE)
    font.setupGlyphOrder(list(cells))
    font.setupCharacterMap(names)
    font.setupGlyf({glyph: _outline(cell, face.ascent) for glyph, cell in cells.items()})
    font.setupHorizontalMetrics({glyph: ((cell.shape[1] + SPACING) * PIXEL, int(np.argmax(cell.any(0))) * PIXEL)
                                 for glyph, cell in cells.items()})
    font.setupHorizontalHeader(ascent=ascent, descent=-descent)
    family = f'Fogueira {name.title()}'
    font.setupNameTable({'familyName': family, 'styleName': 'Regular', 'fullName': family,
                         'psName': family.replace(' ', '-')})
    font.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent,
                  sCapHeight=face.capitals * PIXEL, fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.font['fpgm'] = _idle_font_program()
    return font


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, face in FACES.items():
        _font(name, face).save(folder / f'{name}.ttf')
