"""Curupira, the flame-haired guardian of the forest, whose feet point backward."""

from cast.curupira import figure, omen
from cast.curupira.attacks import woodcraft
from cast.curupira.moves import wardenship
from fighters.sheet import Fighter, assemble
from toolkit.atlas import Atlas


def build() -> Atlas:
    return assemble(Fighter({**wardenship(), **woodcraft()}, figure.draw, 'fire6 leaf4 leaf3 leaf2 leaf1',
                            figure.portrait(hurt=False), figure.portrait(hurt=True), (32, 5), omen.frames()))
