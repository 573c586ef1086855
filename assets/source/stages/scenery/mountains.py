"""Granite: jagged ridges and sugarloaves."""

from collections.abc import Sequence

import numpy as np

from stages.scenery.canvas import X, Y, Oval, paint, skyline
from toolkit.atlas import Point
from toolkit.palette import Picture, ramp
from toolkit.pixels import despeckle, noise, pick, shift


def ridge(picture: Picture, crest: Sequence[Point], colours: str, light_x: int, seed: int) -> None:
    """The colours are face and shade. Each summit gets a wedge of shade on its side away from the light."""
    face, shade = ramp(colours)
    top = skyline(crest) + noise(5, 9, seed)[0] * 1.1
    rock = Y > top
    picture[rock] = face
    jagged_x = X + noise(9, 7, seed) * 3 + noise(3, 4, seed + 1) * 1.3
    for before, (x, y), after in zip(crest, crest[1:], crest[2:]):
        if y < before[1] and y < after[1]:
            away = np.sign(x - light_x)
            side = (jagged_x - x) * away
            reach = abs((after if away > 0 else before)[0] - x) * 1.5 + 4
            drop = 34 - side / reach * 30 + noise(5, 9, seed) * 4
            picture[rock & (side > (y - Y) * 0.1) & (side < reach) & (Y - top < drop)] = shade


def sugarloaf(picture: Picture, dome: Oval, lean: float, colours: str, light_x: int) -> None:
    """A bare dome standing on the oval's centre, streaked by rain. The colours run from shade to the lit rim."""
    tones, seed = ramp(colours), int(dome.x)
    below_top = ((Y - dome.y) / dome.radius_y + 1).clip(0)
    shoulders = np.sqrt(1 - (1 - below_top.clip(0, 0.8) / 0.8) ** 2)
    half_width = dome.radius_x * (0.72 * shoulders + 0.5 * below_top**3) + 1e-6
    across = (X - dome.x - lean * (1 - below_top) + noise(30, 13, seed) * 1.6) / half_width
    rock = (abs(across) < 1) & (below_top > 0) & (Y < dome.y)
    towards = int(np.sign(light_x - dome.x))
    # The streaks follow the dome's meridians.
    streaks = noise(3.4, 34, seed)[Y, (across.clip(-1, 1) * dome.radius_x * 0.7 + 200).astype(int)]
    light = 0.5 + across * towards * 0.42 - below_top * 0.2 + streaks * 0.17 + noise(7, 9, seed) * 0.05
    paint(picture, rock, despeckle(pick(tones[:-1], light * (len(tones) - 1))))
    picture[rock & ~shift(rock, -towards, 1) & (across * towards > -0.5)] = tones[-1]
