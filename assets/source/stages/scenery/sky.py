"""Stars, the moon, clouds and mist."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from stages.scenery.canvas import CHECKER, X, Y, Oval, Random
from stages.scenery.motion import scatter
from toolkit.atlas import Atlas, Point
from toolkit.palette import INDEX, LIGHTER, Picture, ramp
from toolkit.pixels import HEIGHT, WIDTH, Field, Mask, blank, grid, masked, noise, pick, shift

# Across, down and radius, in moon radii.
SEAS = ((-0.5, -0.12, 0.3), (-0.22, -0.45, 0.26), (0.18, -0.4, 0.18), (0.38, -0.12, 0.19), (-0.35, 0.28, 0.17),
        (0.68, -0.3, 0.1))
CRATERS = ((0.1, 0.62, 0.11), (0.52, 0.35, 0.08), (0.08, 0.14, 0.06))

STAR_FRAMES = (
    '....... ....... ....... ...m... ....... ....... .......',
    '....... ....... ...d... ..dwd.. ...d... ....... .......',
    '....... ...d... ...m... .dmwmd. ...m... ...d... .......',
    '...d... ...m... ..dwd.. dmwwwmd ..dwd.. ...m... ...d...',
)


def gradient(steps_at: dict[int, float], seed: int) -> Field:
    """Steps of a ramp down the sky, given at a few heights, with seams that streak like thin cloud."""
    return np.interp(Y + noise(80, 3, seed) * 4, list(steps_at), list(steps_at.values()))


def banded(colours: str, steps: Field) -> Picture:
    return pick(ramp(colours), steps + noise(60, 2.4, 5) * 0.06 + CHECKER * 0.11)


def milky_way(left_y: float, slope: float, width: float) -> Field:
    """A ragged band, about 1 along its middle, split by a lane of dust."""
    across = (Y - left_y - X * slope + noise(50, 30, 1) * 12) / width
    dust = np.exp(-((across + noise(24, 12, 4) * 0.2) / 0.16) ** 2) * 0.55
    return (np.exp(-across**2) - dust) * (1 + noise(16, 9, 2) * 0.3 + noise(5, 4, 3) * 0.18)


def stars(picture: Picture, rng: Random, density: ArrayLike) -> None:
    """density is the chance of a star on each pixel."""
    starry = rng.random((HEIGHT, WIDTH)) < np.array(density)
    brightness = rng.choice([1, 2, 2, 3, 5], starry.shape)
    for step in range(5):
        lifted = starry & (brightness > step)
        picture[lifted] = LIGHTER[picture[lifted]]


def twinkles(atlas: Atlas, colours: str, bright: Sequence[Point], faint: Sequence[Point], depth: int) -> None:
    dim, middle, white = colours.split()
    point, small, cross, flare = (grid(text, d=dim, m=middle, w=white) for text in STAR_FRAMES)
    atlas.add('bright_star', [cross, flare, cross, small], (3, 3), [900, 220, 500, 420])
    atlas.add('faint_star', [point, small, cross, small], (3, 3), [1700, 200, 180, 260])
    scatter(atlas, 'bright_star', bright, depth, mirror=False)
    scatter(atlas, 'faint_star', faint, depth, mirror=False)


def shooting_star(atlas: Atlas, colours: str, at: Point, depth: int, pause_ms: int) -> None:
    frames = [blank(60, 30)]
    for head, length in ((10, 8), (24, 18), (38, 22), (50, 18), (58, 8)):
        frame = blank(60, 30)
        columns = np.arange(head - length, head)
        frame[columns // 2, columns] = pick(ramp(colours), np.linspace(0, 1, length) ** 2 * len(colours.split()))
        frames.append(frame)
    atlas.add('shooting_star', frames, ms=[pause_ms] + [60] * (len(frames) - 1))
    atlas.place('shooting_star', at, depth, head_start=pause_ms // 2)


def full_moon(picture: Picture, centre: Point, radius: int) -> None:
    def spot(across: float, down: float, size: float) -> Field:
        return Oval(centre[0] + across * radius, centre[1] + down * radius, size * radius, size * radius).distance()

    disc = spot(0, 0, 1)
    seas = np.min([spot(*sea) for sea in SEAS], 0) + noise(3.5, 3, 2) * 0.25
    shaded = (disc < 0.93) & ((seas < 0.85) | ((seas < 1.15) & (CHECKER > 0)))
    shaded |= (disc < 1) & (spot(0.07, -0.07, 1) > 1)
    for across, down, size in CRATERS:
        shaded |= (spot(across, down, size) < 1) & (spot(across - 0.04, down + 0.04, size) > 1)
    picture[disc < 1.07] = INDEX['night5']
    picture[disc < 1] = INDEX['night7']
    picture[shaded] = INDEX['night6']


def _puffs(rng: Random, middle: float, base: int, half_width: float, height: float) -> Mask:
    """They heap up to one side of the middle: an even heap looks like a flying saucer."""
    row = np.zeros((HEIGHT, WIDTH), bool)
    summit = rng.choice([-0.35, 0.35])
    for number, along in enumerate(np.linspace(-1, 1, max(int(half_width / 5), 4))):
        heap = float(np.interp(along, (-1, summit, 1), (0, 1, 0))) ** 0.8
        radius = heap * height * rng.uniform(0.45, 0.7) * (0.55 if number % 2 else 1) + 1.5
        row |= Oval(middle + along * half_width, base - radius * 0.7, radius * 1.1 + 3, radius).mask()
    return row & (Y <= base + 1)


def cloud(rng: Random, width: int, height: int, colours: str, lit_from_below: bool = False) -> Picture:
    """Two flat-bottomed rows of puffs over trailing streaks. The colours are body, light and edge."""
    body, light, edge = ramp(colours)
    picture, middle, base = blank(), WIDTH // 2, HEIGHT // 2
    for size, offset in ((1, 0), (0.55, width * 0.14)):
        row = _puffs(rng, middle + offset, base, width / 2 * size, height * size)
        picture[row] = body
        picture[row & ~shift(row, 2, 4) & (Y < base)] = light
        if size == 1 and not lit_from_below:
            picture[row & ~shift(row, 1, 1) & (Y < base - 2)] = edge
        if lit_from_below:
            picture[row & (Y + noise(9, 3, width) * 2.5 > base - 3)] = light
            picture[row & (Y + noise(14, 2, width) * 1.5 > base - 0.5)] = edge
    for drop in (1, 3, 6):
        streak = Oval(middle + rng.uniform(-0.3, 0.3) * width, base + drop, width * (0.36 - drop * 0.035), 1.2)
        picture[streak.mask()] = edge if lit_from_below else body
    return picture


def mist_bank(picture: Picture, top: int, softness: int, colour: str, seed: int) -> None:
    """Fog that fills the picture downward, with scanlines along its top edge."""
    thickness = (Y - top) / softness + noise(70, 4, seed) * 0.45 + noise(24, 2, seed + 1) * 0.15
    picture[(thickness > 0) | ((thickness > -0.45) & (Y % 2 == 0))] = INDEX[colour]


def mist_wisp(width: int, height: int, colour: str, seed: int) -> Picture:
    """A loose skein of fog: a few tapering streaks, each a little aside from the one above."""
    rng = np.random.default_rng(seed)
    thickness = np.max([1 - Oval(WIDTH / 2 + rng.uniform(-0.26, 0.26) * width, HEIGHT / 2 + y,
                                 width * rng.uniform(0.14, 0.3), 2.3).distance() for y in range(0, height, 3)], 0)
    thickness += noise(12, 2, seed) * 0.14
    return masked((thickness > 0.3) | ((thickness > 0) & (Y % 2 == 0)), INDEX[colour])
