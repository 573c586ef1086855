"""The faces, and how each composes the characters that were not typed."""

import unicodedata
from dataclasses import dataclass

import numpy as np

from lettering.glyphs import Glyphs, enlarged, read, thickened, traced
from toolkit.pixels import Mask

MISSING = '\0'
LATIN = ''.join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + '…–—‘’“”•−←→↑↓≈\ufffd'

TURNED_COMMA, COMMA_BELOW, CEDILLA, OGONEK = '\u0312', '\u0326', '\u0327', '\u0328'
DOTLESS = {'i': 'ı', 'j': 'ȷ'}
# Characters made of others, side by side.
SEQUENCES = {
    '\u00a0': ' ', '\u00ad': '-', '“': '‘‘', '”': '’’', 'Đ': 'Ð', 'Ĳ': 'IJ', 'ĳ': 'ij', 'ŀ': 'l·', 'ŉ': '’n',
    'ď': 'd’', 'ľ': 'l’', 'ť': 't’',
}
# Where print departs from Unicode's decomposition: Latvian sets commas for cedillas.
ACCENTED = {
    'ģ': 'g' + TURNED_COMMA, '¨': ' \u0308', '¯': ' \u0304', '´': ' \u0301', '¸': ' ' + CEDILLA,
    **{letter: base + COMMA_BELOW for letter, base in zip('ĢĶķĻļŅņŖŗ', 'GKkLlNnRr')},
}


@dataclass
class Face:
    """Heights and widths are in pixels. A cell is a glyph on the full height of a line, without spacing."""

    glyphs: Glyphs
    characters: str
    capitals: int
    ascent: int
    descent: int
    space: int

    def cell(self, character: str) -> Mask:
        if character == ' ':
            return self._empty(self.space)
        if character in self.glyphs:
            glyph = self.glyphs[character]
            return self._with(self._empty(glyph.shape[1]), glyph, 0, self.ascent - self.capitals)
        if character in SEQUENCES:
            return self.word(SEQUENCES[character])
        if character == 'Ľ':
            letter, caron = self.cell('L'), self.cell('’')
            return self._with(letter, caron, letter.shape[1] - caron.shape[1], 0)
        base, accent = list(ACCENTED.get(character) or unicodedata.normalize('NFD', character))
        return self._accented(base, accent)

    def word(self, text: str) -> Mask:
        return np.hstack([np.hstack([self._empty(1), self.cell(character)]) for character in text])[:, 1:]

    def _empty(self, width: int) -> Mask:
        return np.zeros((self.ascent + self.descent, width), bool)

    def _accented(self, base: str, accent: str) -> Mask:
        mark = self.glyphs[accent]
        below = accent in (COMMA_BELOW, CEDILLA, OGONEK)
        letter = self.cell(base if below else DOTLESS.get(base, base))
        spare = letter.shape[1] - mark.shape[1]
        left = spare if accent == OGONEK else (spare + 1) // 2 if spare > 0 else spare // 2
        if accent == '\u0301':
            left = max(left, 0)
        if below:
            return self._with(letter, mark, left, self.ascent)
        letter_top = int(np.argmax((self.cell('x') if base == ' ' else letter).any(1)))
        return self._with(letter, mark, left, max(letter_top - 1 - len(mark), 0))

    @staticmethod
    def _with(cell: Mask, mark: Mask, left: int, top: int) -> Mask:
        """The cell with a mark on it, widened where the mark sticks out."""
        height, width = mark.shape
        joined = np.pad(cell, ((0, 0), (max(-left, 0), max(left + width - cell.shape[1], 0))))
        joined[top:top + height, max(left, 0):max(left, 0) + width] |= mark
        return joined


_TEXT = read('body')
_THICKENED = {character: thickened(glyph) for character, glyph in _TEXT.items()}
_TRACED = {character: traced(glyph) for character, glyph in _TEXT.items()}

BODY = Face(_TEXT, LATIN, capitals=7, ascent=10, descent=2, space=2)
BOLD = Face(_THICKENED | read('bold'), LATIN, capitals=7, ascent=10, descent=2, space=3)
TITLE = Face(_TRACED | read('title'), LATIN, capitals=14, ascent=18, descent=4, space=5)
TINY = Face(read('tiny'), ' +-0123456789', capitals=5, ascent=5, descent=0, space=1)
NUMERALS = Face({character: enlarged(TITLE.glyphs[character]) for character in MISSING + '0123456789.,−?'},
                ' 0123456789.,−?', capitals=21, ascent=21, descent=6, space=7)
# The game loads these. The tiny face is only baked into pictures.
FACES = {'body': BODY, 'bold': BOLD, 'title': TITLE, 'numerals': NUMERALS}
