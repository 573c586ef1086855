"""The serpent of the tale, as the smoke of the campfire draws it on the night. It faces left."""

import numpy as np

from stages.scenery.canvas import Sprite, origin_of
from toolkit.flames import Tongue, flames
from toolkit.geometry import Vector, bone_space, polar, ribbon, vec
from toolkit.palette import Picture, remap
from toolkit.pixels import blank, blit, grid, line, masked
from toolkit.rig import Material, Rig, Tube

HIDE = Material('night1 night2 night3 night4 night5', 'night5', (0.1, 0.6, 0.97))
BELLY = Material('night3 night4 night5 night6 night6', cuts=(0.2, 0.8, 2))
BONE = Material('night3 night5 night6 night7 night7')
HORN = Material('night1 night3 night5 night6 night7')
SMOKE = Material('night2 night3 night4 night5 night5', cuts=(0.15, 0.8, 2))
DIMMER = remap('night7 night6 night5 night4 night3')
EYE = grid("""
    ........kkkk
    .....kkkyyyk
    ..kkkykwwwyk
    kkywwwkwwyk.
    .koywwkyyok.
    ..kkookokk..
    ....kkkk....
""", k='night1', o='fire3', y='fire5', w='fire6')
EYESPOT = grid('..kkk.. .kywyk. kywkwyk .kywyk. ..kkk..', k='night2', y='night5', w='night7')
SCALE = grid('.xx.. d...d .ddd.', x=1, d=0)

# From the root of the smoke: x, y and radius, from the skull down to the last wisp.
SPINE = np.array([(-8, -118, 10), (18, -124, 11), (42, -110, 12), (36, -86, 12), (4, -76, 11.5), (-26, -66, 10),
                  (-26, -47, 8), (0, -38, 6.5), (14, -26, 4.5), (2, -13, 3), (-2, 0, 1)])
SKULL = ((12, -3), (6, -11), (-6, -13), (-15, -11), (-22, -7.5), (-29, -7), (-33, -3), (-31, 2), (-22, 1.5), (-12, 3),
         (-4, 3), (2, 9), (15, 10), (9, 4), (18, 1))
JAW = ((6, -3), (-8, 0), (-28, 0), (-29, 3), (-23, 6), (-6, 7), (4, 7), (12, 3))
# Below the first height the body comes apart into strands, and below the second only the billows are left.
FRAYS_FROM, FRAYED_BY = -74, -30
PUFFS = 22


def _cell() -> Rig:
    return Rig(170, 161, 80, 160)


def _beside(body: Tube, sample: int, across: float) -> Vector:
    tangent_x, tangent_y = body.tangents[sample]
    return body.spine[sample, :2] + vec(-tangent_y, tangent_x) * body.spine[sample, 2] * across


def _body(rig: Rig, phase: float, bob: int) -> Tube:
    along = np.linspace(0, 1, len(SPINE))
    wave = np.column_stack([np.sin(phase + along * 8) * 4.5 * np.minimum(along * 2.5, 1), bob * (1 - along)])
    body = rig.tube(SPINE[:, :2] + wave, SPINE[:, 2], samples=36)
    rig.put(body, HIDE)
    scales = rig.blank()
    for row, sample in enumerate(range(0, len(body.spine), 5)):
        for across in (-0.7, -0.05) if row % 2 else (-0.38,):
            blit(scales, SCALE, *(_beside(body, sample, across) + rig.origin - (2, 1)))
    belly = body.v > 0.34
    rig.decal((scales == 0) & ~belly, bias=-1)
    rig.decal((scales == 1) & ~belly, bias=1)
    rig.decal(belly, BELLY)
    rig.decal(belly & (body.distance % 5.5 < 1.1), bias=-1)
    for sample in (62, 94, 126, 158):
        rig.stamp(EYESPOT, _beside(body, sample, -0.3))
    return body


def _head(rig: Rig, centre: Vector, phase: float) -> None:
    skull = bone_space(centre, -4, 1.1)
    jaw = bone_space(skull(2, 5), -30 - 4 * np.sin(phase), 1.1)
    rig.put(rig.tube([skull(-4, -9), skull(0, -18), skull(8, -25)], [3, 2.4, 0.5]), HORN, bias=-1)
    rig.put(rig.plate([skull(0, 0), skull(-18, 2), skull(-11, 8), jaw(-20, 1), jaw(0, 3)], 2), HIDE, bias=-2)
    tongue = ribbon(jaw(-8, -3), 168, 36, phase, 26)
    rig.put(rig.tube(tongue, np.linspace(1.6, 0.7, len(tongue))), HORN, bias=-1, ink=False, shadow=0)
    for fork in (140, 205):
        rig.put(rig.tube([tongue[-1], tongue[-1] + polar(fork, 6)], [0.8, 0.6]), HORN, join=True)
    for x, length in ((-26, 5), (-19, 3)):
        rig.put(rig.tube([jaw(x, 1), jaw(x + 0.6, -length)], [1.7, 0.5]), BONE, ink=False, shadow=0)
    rig.put(rig.plate([jaw(*point) for point in JAW], 3), HIDE)
    rig.decal(rig.plate([jaw(-29, 4.5), jaw(8, 4.5), jaw(8, 12), jaw(-29, 12)]).mask, BELLY, bias=-1)
    for x, length in ((-27, 9), (-19, 4)):
        fang = [skull(x, 1), skull(x - 0.6, 2 + length / 2), skull(x + 1, 2 + length)]
        rig.put(rig.tube(fang, [2.2, 1.7, 0.5]), BONE, ink=False, shadow=0)
    rig.put(rig.plate([skull(*point) for point in SKULL], 7), HIDE)
    rig.decal(rig.stroke([skull(-31, 1), skull(-22, 0.5), skull(-12, 2), skull(-4, 2), skull(2, 7)]), colour='night6')
    rig.decal(rig.stroke([skull(-29, -3), skull(-27, -4)]), colour='night1')
    for x, y in ((0, -3), (4, 1), (5, -5)):
        rig.decal(rig.stroke([skull(x, y - 2), skull(x + 2, y), skull(x, y + 2)]), bias=-1)
    rig.stamp(EYE, skull(-11, -4))
    horn = rig.tube([skull(1, -9), skull(10, -14), skull(19, -16), skull(27, -23)], [3.8, 3.3, 2.2, 0.5])
    rig.put(horn, HORN)
    rig.decal((horn.distance % 4 < 1) & (horn.u < 0.7), bias=-1)


def _mane(body: Tube, phase: float) -> Picture:
    rng = np.random.default_rng(5)
    tongues = [Tongue(_beside(body, sample, -0.85), -80 + sample * 0.3, rng.uniform(18, 29), 6.5,
                      phase + rng.uniform(0, 6)) for sample in range(0, 104, 9)]
    return flames(_cell(), tongues, 'night3 night4 night5', (1.6, 4.2))


def _curl(centre: Vector, radius: float, turn: int) -> list[Vector]:
    return [centre + polar(90 - turn * degrees, radius * (1 - degrees / 540)) for degrees in range(-20, 440, 20)]


def _curls(rig: Rig, phase: float) -> Picture:
    """Scrolls of smoke that peel off the coils, rise and fade."""
    picture = blank(*rig.x.shape[::-1])
    for number, (x, y, turn) in enumerate(((-46, -52, -1), (28, -36, 1), (48, -68, 1), (-18, -18, -1))):
        age = (phase / (2 * np.pi) + number * 0.3) % 1
        centre = rig.origin + vec(x + turn * age * 7, y - age * 14)
        line(picture, _curl(centre, 4.5 + age * 4, turn), 'night5' if 0.1 < age < 0.7 else 'night4')
    return picture


def _billows(body: Tube, phase: float) -> Picture:
    """Puffs that climb the tail, swelling as they go. A loop moves each up by two places."""
    rig = _cell()
    for puff in reversed(range(PUFFS)):
        risen = (puff + phase / np.pi) / PUFFS
        sample = round((len(body.spine) - 1) * (1 - risen * 0.56))
        radius = 2.2 + 7 * np.sin(min(risen, 1) ** 1.3 * np.pi * 0.86)
        centre = _beside(body, sample, 0.75 if puff % 2 else -0.95)
        rig.put(rig.ball(centre, radius * 1.15, radius), SMOKE, ink=False, shadow=0)
    return rig.render((-0.2, 0.75, 0.45), outline=False)


def _thinned(picture: Picture, rig: Rig, body: Tube, phase: float) -> Picture:
    """Dims the body as it sinks into the billows, and parts it into strands that stream upward."""
    frayed = ((rig.y - FRAYS_FROM) / (FRAYED_BY - FRAYS_FROM)).clip(0, 1)
    strands = np.sin(body.v * 4 + body.distance * 0.16 + phase * 2)
    dimmed = np.where(frayed + strands * 0.15 > 0.4, DIMMER[picture], picture)
    return masked(strands > frayed * 2.1 - 1.05, dimmed)


def smoke_serpent(phase: float) -> Sprite:
    rig = _cell()
    bob = round(1.4 * np.sin(phase))
    body = _body(rig, phase, bob)
    _head(rig, SPINE[0, :2] + vec(0, bob), phase)
    serpent = rig.render((-0.5, -0.3, 0.62), [(1, -1, None), (-1, -1, None)], outline=False)
    picture = _curls(rig, phase)
    for part in (_billows(body, phase), _mane(body, phase), _thinned(serpent, rig, body, phase)):
        blit(picture, part)
    return Sprite(picture, origin_of(rig))
