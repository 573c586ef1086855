"""The leather pouch in which Bento puts a number by, and the omen of his gift."""

from dataclasses import dataclass

from fighters.effects import Arc, Effect, Glint, Motes
from fighters.omens import DIE
from props.shapes import blit_centred
from toolkit.geometry import Vector, polar, vec
from toolkit.palette import Picture
from toolkit.pixels import grid, outlined
from toolkit.rig import Rig

KEY = dict(k='skin1', c='clay0', C='clay1', T='clay2', n='sand0', N='sand1', W='sand3', a='aqua1', A='aqua2', G='fire5')
SMALL = """
    .NWWWWWWWN.
    nNNNNNNNNNW
    nNaANNNAaNW
    nNNNNANNNNW
    cnNNAWANNWC
    ccnNNANNWCT
    cCcnNNNWCTT
    cCCccGcCTTT
    cCCCCkCCTTT
    .cCWCWCWCT.
    ..ccccccc.."""
LARGE = """
    ...NWWWWWWWWWWWWWN...
    ..NkkkkkkkkkkkkkkkW..
    .nNWWWWWWWWWWWWWWWWW.
    .nNNNNNNNNNNNNNNNNNW.
    .nNaAANNNNANNNNAAaNW.
    .nNaNNANNAWANNANNaNW.
    .nNNaNNNAWGWANNNaNNW.
    ccnNNNNNNAWANNNNNNWCT
    cCcnnNNNNNANNNNNWWCTT
    cCCccnnNNNNNNNWWcCTTT
    cCWCCccnnnGnWWccTTWTT
    cCCCCCCccGGGccCTTTTTT
    cCWCCCCCCcGcCCTTTTWTT
    ccCCCCCCCCcCCCCTTTTTC
    .ccCWCCCCCCCCCCCWTTC.
    ..ccCCWCWCWCWCWCCCc..
    ....ccccccccccccc...."""


@dataclass(frozen=True)
class Pouch:
    at: Vector

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        picture = cell.blank()
        blit_centred(picture, outlined(grid(LARGE, **KEY), 'wood0'), cell.origin + self.at)
        return picture


def saving() -> list[list[Effect]]:
    """A star hops out of the pouch, flies over the die and drops back in."""
    home = DIE + vec(0, 35)

    def flying(degrees: float) -> list[Effect]:
        star = DIE + polar(degrees, 35)
        return [Arc(DIE, star, min(degrees - 90, 110), 7), Pouch(home), Glint(star, 11)]

    return [[Pouch(home + vec(0, 2)), Glint(home - (0, 9), 7)], *(flying(degrees) for degrees in range(150, 420, 64)),
            [Glint(home - (0, 10), 16), Pouch(home + vec(0, 2))], [Motes(home - (0, 10), 18, count=7), Pouch(home)],
            [Motes(home - (0, 12), 22, count=5)]]
