"""Typed hands that any biped can wear, and the tilting of typed heads."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fighters.biped import Hand
from toolkit.palette import Picture
from toolkit.pixels import blank, grid
from toolkit.rig import Material

# Each shape points right, then up and to the right. Digits are tones of the skin.
HANDS: dict[Hand, tuple[str, str]] = {
    'fist': ("""
        .3443.
        233144
        233311
        233344
        223311
        .2233.""", """
        ..441..
        .34414.
        3313441
        2333144
        2233314
        .22333.
        ..22..."""),
    'open': ("""
        ...44....
        ..33.....
        .23333444
        .2333111.
        .23333344
        ..223111.
        ...22334.""", """
        ....4....
        .4..4..4.
        .3.33.4..
        .33333...
        .2333334.
        .22333...
        ..222334.
        ........."""),
}


def hand(shape: Hand, degrees: float, skin: Material) -> Picture:
    """The hand that points nearest to the given direction."""
    quarter_turns, diagonal = divmod(round(-degrees / 45) % 8, 2)
    tones = {str(step): int(tone) for step, tone in enumerate(skin.tones)}
    return np.rot90(grid(HANDS[shape][diagonal], **tones), quarter_turns)


def tilted(head: Picture, nod: int, column_seams: Sequence[int], row_seams: Sequence[int]) -> Picture:
    """Slides strips of a typed head past each other by a pixel, so that it tilts and every feature stays whole.

    The seams run between features. A nod of 1 uses every other seam and a nod of 2 all; a negative one looks up.
    """
    if not nod:
        return head
    margin = max(len(column_seams), len(row_seams))
    result = blank(head.shape[1] + 2 * margin, head.shape[0] + 2 * margin)

    def slide(positions: NDArray[np.int_], seams: Sequence[int]) -> NDArray[np.int_]:
        used = seams if abs(nod) > 1 else seams[1::2]
        return (np.digitize(positions, used) - len(used) // 2) * np.sign(nod)

    rows, columns = np.indices(result.shape) - margin
    rows = rows - slide(columns, column_seams)
    columns = columns + slide(rows, row_seams)
    inside = (rows >= 0) & (rows < head.shape[0]) & (columns >= 0) & (columns < head.shape[1])
    result[inside] = head[rows[inside], columns[inside]]
    return result
