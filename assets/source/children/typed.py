"""Reads the typed parts in grids/, and lays them on a rig so that they take its shadows and rim lights."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from toolkit.geometry import Vector
from toolkit.palette import CLEAR
from toolkit.pixels import blit, grid
from toolkit.rig import Material, Rig, Volume

MID_TONE = 2
# The letters of a grid that belong to one material, with the tone that each stands for.
Tones = Mapping[str, int]
DIGITS: Tones = {str(tone): tone for tone in range(5)}


@cache
def parts(file: str) -> dict[str, list[str]]:
    """The grids that stand side by side under each [name] in the file."""
    sections: dict[str, list[list[str]]] = {}
    for row in (Path(__file__).parent / 'grids' / f'{file}.txt').read_text().splitlines():
        if row.startswith('['):
            rows = sections[row.strip('[]')] = []
        elif row and not row.startswith('#'):
            rows.append(row.split())
    return {name: [' '.join(column) for column in zip(*rows, strict=True)] for name, rows in sections.items()}


@cache
def unlit(material: Material) -> Material:
    """The material in its mid tone whatever the light, because a grid brings its own shading."""
    flat = Material('ink ' * 5, cuts=(-2, 2, 2))
    flat.tones, flat.rim = material.tones, material.rim
    return flat


def put_grid(rig: Rig, text: str, top_centre: Vector, material: Material, letters: Tones = DIGITS,
             ink: bool = False, shadow: int = 1, join: bool = False) -> None:
    sprite = grid(text, **letters)
    height, width = sprite.shape
    tones = rig.blank()
    blit(tones, sprite, *(np.round(top_centre) + rig.origin - (width // 2, 0)))
    dome = rig.ball(top_centre + (0, height / 2), width / 2, height / 2)
    rig.put(Volume(tones != CLEAR, dome.normals), unlit(material), ink=ink, shadow=shadow, join=join)
    for tone in letters.values():
        rig.decal(tones == tone, bias=tone - MID_TONE)
