"""A wood fire in a ring of stones, at any size."""

import numpy as np

from stages.scenery.canvas import origin_of, paint, stand
from stages.scenery.ground import rock
from stages.scenery.motion import phases
from toolkit.atlas import Atlas, Point
from toolkit.flames import Tongue, flames
from toolkit.geometry import polar, vec
from toolkit.palette import Picture, ramp
from toolkit.pixels import blit, noise, pick
from toolkit.rig import Material, Rig

FRAMES = 10
FRAME_MS = 80
FIRELIT_STONE = Material('wood0 wood2 wood3 skin4 skin6', cuts=(-0.35, 0.1, 0.6))
CHARRED_WOOD = Material('fire0 wood0 skin0 skin1 fire1', 'fire3')

# All at full size, from the middle of the hearth.
HEARTH = vec(31, 11)
TONGUES = (
    Tongue(root=(0, -12), degrees=-90, length=47, radius=12, phase=2.8),
    Tongue(root=(-9, -11), degrees=-108, length=40, radius=8, phase=0.6),
    Tongue(root=(10, -11), degrees=-70, length=38, radius=8, phase=4.6),
    Tongue(root=(-15, -4), degrees=-114, length=29, radius=6, phase=3.4),
    Tongue(root=(16, -4), degrees=-64, length=27, radius=6, phase=1.5),
    Tongue(root=(0, -8), degrees=-90, length=18, radius=12, phase=0),
)
LOGS = (((-21, 2), (-6, -11)), ((21, 3), (7, -11)), ((-4, 7), (-1, -7)))
# The x of each shred of flame that tears loose, and how far through its rise it starts.
SHREDS = ((-11, 0.0), (10, 0.4), (-3, 0.7))


def _cell() -> Rig:
    return Rig(90, 100, 45, 78)


def _stones(size: float, front: bool) -> Picture:
    cell, rng = _cell(), np.random.default_rng(2 + front)
    picture = cell.blank()
    count = round(6 + 7 * size)
    for outward in sorted((polar(360 * (number + 0.3) / count) for number in range(count)), key=lambda way: way[1]):
        if (outward[1] > 0) == front:
            stone = rock(rng, round(2 + 5 * size), round(2 + 4 * size), FIRELIT_STONE,
                         light=(-outward[0] * 0.7, -0.75, -outward[1] * 0.7))
            x, y = cell.origin + outward * HEARTH * size + vec(0, 3 * size)
            stand(picture, stone, (round(x), round(y)))
    return picture


def _flames(size: float, phase: float) -> Picture:
    tongues = [Tongue(np.array(tongue.root) * size, tongue.degrees,
                      tongue.length * size * (1 + 0.11 * np.sin(phase * 2 + tongue.phase * 3)),
                      tongue.radius * size, tongue.phase + phase) for tongue in TONGUES]
    for x, start in SHREDS:
        risen = (start + phase / (2 * np.pi)) % 1
        tongues.append(Tongue(vec(x * (1.2 - risen * 0.4), -36 - risen * 25) * size, -90, (11 - risen * 8) * size,
                              (2.8 - risen * 2) * size, phase + x))
    return flames(_cell(), tongues, depths=(1.1, 0.8 + 2.4 * size, 1 + 5.2 * size, 1.4 + 8.6 * size))


def _logs(size: float, phase: float) -> Picture:
    rig = _cell()
    for ends in LOGS:
        log = rig.tube(np.array(ends) * size, vec(3.6, 2.4) * (0.2 + 0.8 * size))
        rig.put(log, CHARRED_WOOD)
        heat = noise(2.5, 2.5, 4, rig.x.shape) + log.u * 1.3 + 0.15 * np.sin(phase + rig.x)
        rig.decal(heat > 1.05, colour='fire3')
    return rig.render((0, -0.9, 0.3), [(0, -1, None)])


def _coals(size: float, phase: float) -> Picture:
    cell = _cell()
    picture = cell.blank()
    distance = np.hypot(cell.x / HEARTH[0], (cell.y - 1) / HEARTH[1]) / size
    glow = 3.3 - distance * 2.4 + noise(3, 2, 1, distance.shape) * np.cos(phase + cell.x * 0.4)
    paint(picture, distance < 0.92, pick(ramp('fire0 fire1 fire3 fire5'), glow))
    return picture


def campfire(atlas: Atlas, name: str, at: Point, size: float = 1, blaze: float = 1) -> None:
    """Adds and places the fire. size scales the whole fire, and blaze its flames alone."""
    behind, before = _stones(size, front=False), _stones(size, front=True)
    frames = []
    for phase in phases(FRAMES):
        frame = _coals(size, phase)
        for part in (behind, _flames(size * blaze, phase), _logs(size, phase), before):
            blit(frame, part)
        frames.append(frame)
    atlas.add(name, frames, origin_of(_cell()), FRAME_MS)
    atlas.place(name, at, depth=at[1], head_start=at[0])
