"""Ways to put scenery on a stage and keep it moving."""

from collections.abc import Sequence

import numpy as np

from stages.scenery.canvas import X, Sprite, cropped
from toolkit.atlas import Atlas, Point
from toolkit.palette import CLEAR, Picture
from toolkit.pixels import WIDTH, masked

FOREGROUND = 1000
SWAY_FRAMES = 6
# A gust takes this long to travel one pixel, so that neighbours bend one after another.
GUST_MS = 7
# Steps of light (0 low, 1 steady, 2 high) and how long each lasts: uneven, so that no beat is seen.
FLICKER = ((1, 130), (2, 100), (1, 160), (0, 110), (1, 90), (2, 170), (1, 120), (2, 80), (1, 140), (0, 150))


def phases(count: int) -> list[float]:
    return [2 * np.pi * frame / count for frame in range(count)]


def layer(atlas: Atlas, name: str, frames: Picture | Sequence[Picture], depth: int,
          ms: int | Sequence[int] = 100) -> None:
    """Stages frames that were drawn in place on the canvas."""
    atlas.add(name, frames, ms=ms)
    atlas.place(name, depth=depth)


def wings(atlas: Atlas, name: str, picture: Picture, depth: int) -> None:
    """Stages a picture with an empty middle as two halves, which take far less of the sheet."""
    layer(atlas, f'{name}_left', masked(X < WIDTH // 2, picture), depth)
    layer(atlas, f'{name}_right', masked(X >= WIDTH // 2, picture), depth)


def still(atlas: Atlas, name: str, sprite: Sprite, at: Point, depth: int) -> None:
    atlas.add(name, sprite.picture, sprite.origin)
    atlas.place(name, at, depth)


def drifting(atlas: Atlas, name: str, picture: Picture, corners: Sequence[Point], depth: int, speed: float) -> None:
    atlas.add(name, cropped(picture).picture)
    for corner in corners:
        atlas.place(name, corner, depth, drift=speed)


def scatter(atlas: Atlas, name: str, spots: Sequence[Point], depth: int | None, mirror: bool = True) -> None:
    """Places a clip at each spot, out of step and every other one mirrored. With no depth, actors pass round it."""
    length = sum(atlas.clips[name].durations)
    for number, (x, y) in enumerate(spots):
        atlas.place(name, (x, y), y if depth is None else depth, flip=mirror and number % 2 == 1,
                    head_start=((WIDTH - x) * GUST_MS + y * 13) % length)


def bent(sprite: Sprite, phase: float, lean: float, nod: float) -> Picture:
    """Slides whole pixels: rows sideways by up to lean, and columns up and down by up to nod, most at the tips."""
    height, width = sprite.picture.shape
    rows, columns = np.indices((height, width))
    along, across = rows - sprite.origin[1], columns - sprite.origin[0]
    along, across = abs(along) / abs(along).max(), across / abs(across).max()
    source_x = columns - np.round(lean * along**1.5 * np.sin(phase - along * 1.2)).astype(int)
    source_y = rows - np.round(nod * abs(across)**1.5 * np.sin(phase - across * 1.4 - 1)).astype(int)
    return sprite.picture[source_y.clip(0, height - 1), source_x.clip(0, width - 1)]


def swaying(atlas: Atlas, name: str, sprite: Sprite, spots: Sequence[Point], depth: int | None, lean: float = 1.4,
            nod: float = 1.2, ms: int = 300) -> None:
    roomy = cropped(*sprite, margin=int(max(lean, nod)) + 2)
    atlas.add(name, [bent(roomy, phase, lean, nod) for phase in phases(SWAY_FRAMES)], roomy.origin, ms)
    scatter(atlas, name, spots, depth)


def flickering(atlas: Atlas, name: str, lit: Sequence[Picture], depth: int) -> None:
    """Given a picture in low, steady and high light, stages only what differs from the steady one."""
    changes = [masked((picture != lit[1]) & (picture != CLEAR), picture) for picture in lit]
    layer(atlas, name, [changes[step] for step, _ in FLICKER], depth, [ms for _, ms in FLICKER])
