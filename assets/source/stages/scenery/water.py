"""Still water that mirrors, light that dances on it, and water that falls."""

import numpy as np

from stages.scenery.canvas import X, Y, Oval, paint
from stages.scenery.motion import phases
from toolkit.atlas import Point
from toolkit.geometry import polar
from toolkit.palette import DARKER, LIGHTER, Picture, ramp
from toolkit.pixels import HEIGHT, WIDTH, Field, Mask, blank, masked, noise, pick


def mirror(picture: Picture, shore_y: int, squash: float, seed: int) -> None:
    """Floods the picture below the far shore with a darker, wobbling reflection of what is above."""
    wobble = (noise(26, 1.2, seed) * (1 + (Y - shore_y) * 0.16)).round().astype(int)
    source_y = (shore_y - 1 - (Y - shore_y) * squash).clip(0, HEIGHT - 1).astype(int)
    reflection = DARKER[picture[source_y, (X + wobble).clip(0, WIDTH - 1)]]
    paint(picture, Y >= shore_y, np.where(noise(16, 1, seed + 1) > 0.8, LIGHTER[reflection], reflection))


def _swell(length: float, seed: int, phase: float) -> Field:
    """Ripples that come round to where they began when the phase does."""
    return noise(length, 1, seed) * np.cos(phase) + noise(length, 1, seed + 1) * np.sin(phase)


def glitter(water: Mask, source: Point, spread: float, reach: int, colours: str, frames: int = 6) -> list[Picture]:
    """The path of a light on the water, widening from the source down and dying out within its reach."""
    centred = 1 - abs(X - source[0]) / (12 + (Y - source[1]) * spread).clip(1) - ((Y - source[1]) / reach) ** 3 * 1.6
    tones = ramp(colours)
    pictures = []
    for phase in phases(frames):
        shine = centred + _swell(9, 6, phase) * 0.7
        unbroken = noise(30, 1, 9) + _swell(14, 11, phase) * 0.4 > -0.25
        pictures.append(masked(water & unbroken & (shine > -0.2), pick(tones, (shine + 0.2) * len(tones) / 1.6)))
    return pictures


def ripple(colour: str) -> list[Picture]:
    """A glint that stretches, parts and is gone."""
    frames = []
    for gap, reach in ((0, 2), (0, 4), (1, 6), (4, 7), (7, 8), (0, 0)):
        offset = abs(np.arange(17) - 8)[None]
        frames.append(masked((offset >= gap) & (offset < reach), ramp(colour)[0]))
    return frames


def waterfall(lip: Point, width: int, drop: int, colours: str, frames: int = 6) -> list[Picture]:
    """Ropes of water that slide down a widening fall into a boil of spray."""
    tones = ramp(colours)
    fallen = (Y - lip[1]) / drop
    across = (X - lip[0]) / (width / 2 * (0.72 + 0.5 * fallen.clip(0) ** 0.6))
    rope = np.random.default_rng(3).uniform(0, 2 * np.pi, WIDTH)[X]
    pictures = []
    for phase in phases(frames):
        rush = np.sin(fallen.clip(0) ** 0.75 * drop / 3.4 + rope - phase)
        falling = (fallen >= 0) & (fallen < 1) & (abs(across) < 1 + rush * 0.1)
        light = 0.52 - across * 0.2 + rush * 0.2 + np.cos(X * 1.7) * 0.14 + (fallen < 0.04) * 0.4
        picture = blank()
        paint(picture, falling, pick(tones, light * len(tones)))
        for number, offset in enumerate((-1.25, 1.1, -0.8, 0.7, -0.3, 0.25)):
            churn = polar(np.degrees(phase) + number * 137, 1.6)
            radius = 8 - abs(offset) * 4 + churn[1]
            dx, dy = X - lip[0] - offset * width - churn[0], Y - lip[1] - drop + 1
            ragged = np.hypot(dx / 1.1, dy) / radius + _swell(2.5, 2, phase) * 0.28
            paint(picture, (ragged < 1) & (dy < 2), pick(tones, len(tones) - ragged * 2.6 - abs(offset)))
        foam = _swell(6, 4, phase) + 0.9 - Oval(lip[0], lip[1] + drop + 2, width * 1.7, 4).distance()
        picture[(foam > 0.3) & (fallen > 1)] = tones[len(tones) // 2]
        pictures.append(picture)
    return pictures
