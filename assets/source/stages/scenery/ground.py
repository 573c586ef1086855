"""Grass, trodden earth and stones."""

from typing import NamedTuple

import numpy as np

from stages.scenery.canvas import Random, Sprite, dab, origin_of, paint, shapes
from toolkit.geometry import polar, vec
from toolkit.palette import Picture, ramp
from toolkit.pixels import Field, Mask, blank, noise, pick
from toolkit.rig import Material, Rig

TUFTS = shapes('..x... x.x..x x.xx.x .xxxx.', 'x...x .x.x. .xxx.', '...x. x..x. .xxx. .xxxx',
               '.x..... .x..x.. .xx.x.x xxxxxxx', 'x.x xxx')
# Steps of light by which a tuft may differ from the ground that it grows in.
TUFT_LIFTS = (0, 0, 1, -0.6, 0.6)
PIXELS_PER_TUFT = 19
PIXELS_PER_PEBBLE = 85

MOONLIT_STONE = Material('teal0 steel0 steel1 steel2 steel3')
MOONLIT_MOSS = Material('teal0 leaf0 teal3 teal4 teal5')


class Cover(NamedTuple):
    """Grass or earth: where it lies, its colours under the sky, and its colours where warm light reaches."""
    area: Mask
    cool: str
    warm: str

    def lit(self, skylight: Field, warmth: Field, lift: float = 0) -> Picture:
        return np.where(warmth > 0, pick(ramp(self.warm), warmth + lift), pick(ramp(self.cool), skylight + lift))


def roughness() -> Field:
    """Added to light or to a distance, this gives it the ragged edge that uneven ground would."""
    return noise(17, 3.5, 5) * 0.3 + noise(5, 1.6, 6) * 0.16


def _spots(rng: Random, area: Mask, pixels_each: int) -> list[tuple[int, int]]:
    rows, columns = np.nonzero(area)
    chosen = np.sort(rng.integers(0, len(rows), len(rows) // pixels_each))
    return list(zip(columns[chosen], rows[chosen]))


def meadow(grass: Cover, earth: Cover, skylight: Field, warmth: Field) -> Picture:
    """Both lights count steps of a ramp. Tufts take the light at their roots, so a pool of it has a grassy edge.

    Tufts and pebbles lie in the same places under any light, which lets two lightings be swapped to flicker.
    """
    picture, rng = blank(), np.random.default_rng(8)
    paint(picture, grass.area, grass.lit(skylight, warmth))
    paint(picture, earth.area, earth.lit(skylight, warmth))
    top, shadow = earth.lit(skylight, warmth, 1), earth.lit(skylight, warmth, -1)
    for x, y in _spots(rng, earth.area[:-1], PIXELS_PER_PEBBLE):
        width = rng.integers(1, 5)
        picture[y, x:x + width] = top[y, x]
        picture[y + 1, x:x + width + 1] = shadow[y, x]
    tones = [grass.lit(skylight, warmth, lift) for lift in TUFT_LIFTS]
    for x, y in _spots(rng, grass.area & ~earth.area, PIXELS_PER_TUFT):
        dab(picture, TUFTS[rng.integers(len(TUFTS))], x, y - 1, tones[rng.integers(len(tones))][y, x])
    return picture


def rock(rng: Random, half_width: int, height: int, material: Material = MOONLIT_STONE,
         moss: Material | None = None, light: tuple[float, float, float] = (0.3, -0.85, 0.45)) -> Sprite:
    """A boulder of flat facets that meet at one point."""
    rig = Rig(half_width * 3 + 6, height * 2 + 8, half_width * 3 // 2 + 3, height * 3 // 2 + 4)
    size = vec(half_width, height)
    corners = [polar(degrees + rng.uniform(-12, 12)) * size * rng.uniform(0.9, 1.15)
               for degrees in (180, 215, 255, 295, 335, 360)] + [size * (0.6, 0.25), size * (-0.6, 0.25)]
    rig.put(rig.plate(corners, 1.5), material)
    apex = size * (rng.uniform(-0.3, 0.3), -0.45)
    for start, end in zip(corners, corners[1:] + corners[:1]):
        outward = ((start + end) / 2 - apex) / size
        tilt_x, tilt_y = outward / np.linalg.norm(outward) * 0.6
        rig.put(rig.plate([apex, start, end], 0.5, (tilt_x, tilt_y)), material, join=True)
    if moss:
        rig.decal(rig.y + noise(3, 5, half_width, rig.x.shape) * 2.5 < -height * 0.58, moss)
    return Sprite(rig.render(light), origin_of(rig))
