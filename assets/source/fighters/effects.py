"""Smears and lights drawn into a fighter's frames, in that fighter's five glow colours (brightest first)."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from toolkit.geometry import bone_space, heading, polar
from toolkit.palette import Picture
from toolkit.pixels import blit, despeckle, grid, line, masked, noise
from toolkit.rig import Rig


class Effect(Protocol):
    def paint(self, cell: Rig, glow: Picture) -> Picture:
        """A picture of the cell's size."""


@dataclass(frozen=True)
class Arc:
    """The smear of a swing about a pivot: thickest at the tip, splitting into streaks sweep degrees before it."""
    pivot: ArrayLike
    tip: ArrayLike
    sweep: float
    width: float

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        pivot, tip = np.array(self.pivot, float), np.array(self.tip, float)
        dx, dy = cell.x - pivot[0], cell.y - pivot[1]
        degrees_ago = (heading(pivot, tip) - np.degrees(np.arctan2(dy, dx))) * np.sign(self.sweep) % 360
        freshness = 1 - degrees_ago / abs(self.sweep)
        depth = np.linalg.norm(tip - pivot) + 1 - np.hypot(dx, dy)
        inward = depth / (self.width * np.clip(freshness, 0, 1) ** 1.8 + 1.1)
        gaps = (inward > 0.55) & (depth % 4 < 1.3) & (freshness < 0.9)
        swept = (freshness > 0) & (depth > 0) & (inward < 1) & ~gaps & (cell.y < 2)
        return masked(swept, glow[np.digitize(inward, (0.25, 0.42, 0.66, 0.86))])


@dataclass(frozen=True)
class Streaks:
    """Speed lines that trail from a point moving towards the given degrees."""
    lead: ArrayLike
    degrees: float
    length: float
    spread: float

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        picture = cell.blank()
        space = bone_space(np.array(self.lead, float) + cell.origin, self.degrees)
        for across, lag, share in ((-1, 0.3, 0.5), (-0.55, 0.05, 0.8), (0.1, 0.2, 0.8), (0.6, 0, 0.65), (1, 0.35, 0.5)):
            for colour, part in ((glow[3], 1), (glow[2], 0.7), (glow[1], 0.35)):
                ends = (lag, lag + share * part)
                line(picture, [space(-self.length * end, across * self.spread) for end in ends], colour)
        return picture


@dataclass(frozen=True)
class Spike:
    """The smear of a level thrust: an arrowhead with swept-back barbs."""
    tip: ArrayLike
    length: float
    radius: float

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        tip_x, tip_y = np.rint(np.array(self.tip, float))
        back, out = (tip_x - cell.x) / self.length, abs(cell.y - tip_y) / self.radius
        front_edge, back_edge = 0.55 * out ** 1.5, 1 - 0.9 * out * (1.5 - out) - 0.1 * (abs(cell.y - tip_y) // 2 % 2)
        age = (back - front_edge) / np.maximum(back_edge - front_edge, 0.01)
        return masked((age >= 0) & (age < 1) & (out < 1), glow[np.digitize(age, (0.2, 0.35, 0.6, 0.85))])


@dataclass(frozen=True)
class Glint:
    at: ArrayLike
    radius: float

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        x, y = np.rint(np.array(self.at, float))
        star = (abs(cell.x - x) / self.radius) ** 0.55 + (abs(cell.y - y) / self.radius) ** 0.55
        return masked(star <= 1, glow[np.digitize(star, (0.7, 0.88))])


@dataclass(frozen=True)
class Motes:
    """A loose ring of sparks. With tails they are falling inward."""
    centre: ArrayLike
    radius: float
    tail: float = 0
    count: int = 11

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        picture = cell.blank()
        centre = np.array(self.centre, float) + cell.origin
        sparks = [grid(shape, w=glow[0], c=glow[2]) for shape in ('..c.. ..w.. cwwwc ..w.. ..c..', '.c. cwc .c.')]
        for number, share in enumerate(np.random.default_rng(3).uniform(0.7, 1.1, self.count)):
            degrees = 360 * number / self.count + self.radius
            at = centre + polar(degrees, self.radius * share)
            if self.tail:
                line(picture, [at, at + polar(degrees + 25, self.tail)], glow[3])
                line(picture, [at, at + polar(degrees + 25, self.tail / 2)], glow[2])
            spark = sparks[number % 2]
            blit(picture, spark, *(at - len(spark) // 2))
        return masked(cell.y < 2, picture)


@dataclass(frozen=True)
class Moon:
    """A moon whose lit side faces the given degrees, from new (0) to full (1). It frays into bands as it fades."""
    centre: ArrayLike
    radius: float
    fullness: float
    degrees: float = 0
    fade: float = 0

    # Along, across and radius, in radii of the moon.
    SEAS = ((-0.45, -0.4, 0.24), (0.5, -0.5, 0.15), (0.72, 0.05, 0.11), (-0.6, 0.35, 0.13), (0.5, 0.55, 0.09))

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        disc = cell.ball(self.centre, self.radius, degrees=self.degrees)
        # The line between day and night is half of an ellipse.
        dusk = (1 - 2 * self.fullness) * np.sqrt(np.clip(1 - disc.v ** 2, 0, 1))
        lit = disc.mask & (disc.u >= dusk)
        from_rim = (1 - np.hypot(disc.u, disc.v)) * self.radius
        from_night = (disc.u - dusk) * self.radius
        if self.fullness < 0.5:
            tones = np.digitize(from_rim / np.maximum(from_rim + from_night, 0.01), (0.3, 0.62, 0.8, 0.92))
        else:
            tones = 3 - np.digitize(from_night / self.radius, (0.04, 0.14, 0.6))
        for along, across, size in self.SEAS:
            tones += (np.hypot(disc.u - along, disc.v - across) < size) & (tones < 2) & (self.fullness > 0.5)
        if self.fade:
            lit &= from_rim % 6 > 6 * self.fade + 2.5 * np.sin(disc.v * 7 + from_rim // 6 * 2)
            return masked(lit & (cell.y < 2), glow[np.minimum(tones + 1, 4)])
        outside = ndimage.distance_transform_edt(~lit)
        halo = (outside < 1.5) | ((outside < 4.5) & ((cell.x + cell.y) % 2 == 0))
        tones = np.where(lit, tones, np.where(outside < 1.5, 2, 3))
        return masked(halo & (cell.y < 2), glow[tones])


@dataclass(frozen=True)
class Torrent:
    """A jet of fire from a mouth to a target, of which the stretch between two shares of the way is burning."""
    mouth: ArrayLike
    target: ArrayLike
    stretch: tuple[float, float]
    seed: int

    def paint(self, cell: Rig, glow: Picture) -> Picture:
        mouth, target = np.array(self.mouth, float), np.array(self.target, float)
        length = float(np.linalg.norm(target - mouth))
        aim_x, aim_y = (target - mouth) / length
        dx, dy = cell.x - mouth[0], cell.y - mouth[1]
        way = np.clip((dx * aim_x + dy * aim_y) / length, -0.1, 2)
        girth = 4 + 34 * abs(way) ** 1.15
        # The jet ripples, and curls upward as it slows.
        drift = 14 * way ** 5 + 3.5 * way * np.sin(way * 15 - self.seed * 2.1)
        out = (dy * aim_x - dx * aim_y + drift) / girth
        # Noise that fans out from the mouth tears the edges into tongues.
        fanned = [np.clip(out * 20 + 40, 0, 79), (way - 0.12 * abs(out) + 0.4) * 100]
        licks = ndimage.map_coordinates(noise(17, 3.6, self.seed, (80, 250)), fanned, order=1)
        start, end = self.stretch
        burning = np.minimum((end - way) * 3.2, (way - start) * (3.2 if start else 30))
        heat = np.minimum(1 - abs(out), burning) * (1.25 - 0.4 * way) + licks * np.clip(0.08 + 0.26 * way, 0, 0.3)
        tones = despeckle(np.digitize(heat, (0.08, 0.18, 0.34, 0.52, 0.74)))
        return masked((tones > 0) & (cell.y < 2), glow[np.minimum(5 - tones, 4)])
