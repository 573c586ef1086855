"""Fields that span the whole canvas, and the small marks that scenery is dabbed with."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from toolkit.atlas import Point
from toolkit.geometry import spline
from toolkit.palette import CLEAR, Picture
from toolkit.pixels import HEIGHT, WIDTH, Field, Mask, blit, grid, masked
from toolkit.rig import Rig

Random = np.random.Generator

Y, X = np.indices((HEIGHT, WIDTH))
# Added to a field before it is cut into bands, this dithers the seams.
CHECKER = (X + Y) % 2 - 0.5


class Sprite(NamedTuple):
    """A picture, and the pixel by which it stands or hangs."""
    picture: Picture
    origin: Point


class Oval(NamedTuple):
    x: float
    y: float
    radius_x: float
    radius_y: float

    def distance(self) -> Field:
        """0 at the centre and 1 on the edge."""
        return np.hypot((X - self.x) / self.radius_x, (Y - self.y) / self.radius_y)

    def mask(self) -> Mask:
        return self.distance() < 1


def origin_of(rig: Rig) -> Point:
    return int(rig.origin[0]), int(rig.origin[1])


def cropped(picture: Picture, origin: Point = (0, 0), margin: int = 0) -> Sprite:
    """What is drawn on the picture, with a clear margin round it."""
    rows, columns = np.nonzero(picture != CLEAR)
    left, top = int(columns.min()), int(rows.min())
    drawn = np.pad(picture[top:rows.max() + 1, left:columns.max() + 1], margin, constant_values=CLEAR)
    return Sprite(drawn, (origin[0] - left + margin, origin[1] - top + margin))


def stand(picture: Picture, sprite: Sprite, at: Point) -> None:
    blit(picture, sprite.picture, at[0] - sprite.origin[0], at[1] - sprite.origin[1])


def shapes(*texts: str) -> list[Mask]:
    return [grid(text, x=0) == 0 for text in texts]


def dab(picture: Picture, shape: Mask, x: float, y: float, colour: int) -> None:
    blit(picture, masked(shape, colour), x - shape.shape[1] // 2, y - shape.shape[0] // 2)


def paint(picture: Picture, where: Mask, colours: Picture) -> None:
    picture[where] = colours[where]


def skyline(points: Sequence[Point]) -> Field:
    """The y, for every column, of a smooth curve through the points."""
    curve = spline(points)
    return np.interp(np.arange(WIDTH), curve[:, 0], curve[:, 1])
