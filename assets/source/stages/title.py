"""The title screen: two heights face each other across a valley at sunset."""

import numpy as np

from stages import title_valley
from stages.scenery import animals, foliage, ground, plants, sky, trees, water
from stages.scenery.canvas import X, Y, Oval, Random, paint, skyline, stand
from stages.scenery.motion import FOREGROUND, drifting, layer, scatter, swaying, wings
from stages.title_valley import FALLS_DROP, FALLS_LIP, HORIZON_Y, SUN
from toolkit.atlas import Atlas
from toolkit.palette import CLEAR, Picture
from toolkit.pixels import blank, blit, masked, noise, polygon_mask
from toolkit.rig import Material, Rig

SKY, CLOUDS, VALLEY, WATER, MIST, BIRDS, BAMBOO, HEIGHTS, UNDERGROWTH = range(0, 90, 10)

LEDGE_TOP = ((0, 290), (60, 294), (130, 298), (180, 302), (212, 312), (640, 400))
LEDGE_LIP = ((0, 346), (70, 336), (140, 328), (190, 322), (212, 312), (640, 200))
# Blocks of stone from back to front, each as its outline.
LEDGE_STONES = (
    ((150, 340), (186, 336), (182, 362), (140, 362)),
    ((160, 316), (210, 312), (206, 328), (192, 342), (164, 346)),
    ((104, 324), (166, 318), (168, 340), (152, 362), (108, 362)),
    ((40, 330), (108, 326), (114, 346), (106, 362), (40, 362)),
    ((-6, 334), (48, 334), (44, 362), (-6, 362)),
)
CRAG_STONES = (
    ((596, 300), (620, 290), (646, 294), (646, 362), (596, 362)),
    ((450, 338), (490, 334), (492, 362), (438, 362)),
    ((560, 324), (622, 318), (630, 340), (622, 362), (560, 362)),
    ((492, 326), (570, 326), (574, 346), (564, 362), (488, 362)),
    ((436, 316), (500, 322), (498, 340), (470, 346), (446, 334)),
)
CRAG_TOP = ((434, 315), (452, 307), (500, 303), (580, 303), (614, 309), (624, 319), (590, 327), (540, 330), (480, 327))
TREE = (
    ((14, 304, 26), (18, 240, 18), (10, 160, 16), (20, 80, 17), (8, -10, 20)),
    ((16, 178, 9), (48, 150, 6), (88, 140, 4), (124, 138, 2.5), (146, 128, 1)),
    ((18, 96, 9), (52, 62, 7), (92, 44, 5), (124, 14, 3)),
    ((24, 250, 8), (36, 290, 8), (54, 304, 5), (78, 309, 1.5)),
    ((12, 256, 8), (18, 298, 8), (28, 316, 5), (44, 324, 1.5)),
)
CANOPY = (Oval(36, 16, 76, 34), Oval(126, -2, 30, 12), Oval(618, 6, 66, 24))
FLOCK = ((0, 0), (-11, -5), (-13, 6), (-24, -9), (-27, 10), (-38, -14), (-42, 15))

GRANITE = Material('ink dusk0 dusk1 dusk2 rose1', 'rose2', (0.3, 0.68, 0.93))
SUNLIT_GRANITE = Material('dusk0 dusk2 dusk3 rose2 rose3', 'rose4', (0.2, 0.6, 0.9))
SUNLIT_FERN = Material('teal0 jade0 jade1 jade2 leaf3', cuts=(0.25, 0.85, 2))


def _stonework(rng: Random) -> Picture:
    rig = Rig(*X.shape[::-1])
    cracks = abs(noise(26, 12, 2) + noise(5, 5, 3) * 0.12) < 0.045
    for outline in LEDGE_STONES + CRAG_STONES:
        rig.put(rig.plate(outline, 5, (rng.uniform(-0.25, 0.1), rng.uniform(-0.1, 0.2))), GRANITE, shadow=3)
        rig.decal(cracks | (noise(16, 2.4, 4) > 0.62), bias=-1)
    rig.put(rig.plate(CRAG_TOP, 3, (0, -0.2)), SUNLIT_GRANITE, shadow=4)
    rig.decal(noise(22, 3, 5) + (X - 540) / 90 > 0.2, bias=-1)
    rig.decal(abs(noise(40, 9, 6)) < 0.05, bias=-1)
    return rig.render((-0.55, -0.65, 0.5), [(-1, -1, None)])


def _ledge() -> Picture:
    rough = ground.roughness()
    fringe = noise(2, 9, 1)[0] * 2.5 + noise(11, 9, 2)[0] * 2
    top = skyline(LEDGE_TOP)
    grass = ground.Cover((Y > top) & (Y < skyline(LEDGE_LIP) + fringe), 'teal0 teal1 jade0 jade1', 'leaf1 leaf2 leaf3')
    earth = ground.Cover(Oval(120, 313, 42, 6).distance() + rough * 0.7 < 1, 'wood1 skin1', 'skin2 skin3 skin4')
    warmth = 2.7 - (Y - top) / 9 - abs(X - 165) / 70
    return ground.meadow(grass, earth, 4 - (Y - top) / 15 + rough + (X - 90) / 130, warmth + rough * 1.4)


def _heights(rng: Random) -> Picture:
    picture = _stonework(rng)
    blit(picture, _ledge())
    blit(picture, trees.trunk(TREE, 'ink wood0 wood1 skin1 skin2 rose3', 1, 12, 'teal0 jade0 leaf0 leaf1 leaf2'))
    trees.liana(picture, rng, [(28, 110), (56, 108), (84, 80), (94, 44)], 'teal0 jade0 jade1')
    for spread in CANOPY:
        foliage.crown(picture, rng, spread, 'ink teal0 teal1 jade0 jade1', 16, (SUN[0] - spread.x) / 500)
    return picture


def _stage_air(atlas: Atlas, rng: Random) -> None:
    sky.twinkles(atlas, 'dusk3 dusk5 steel6', [(512, 44)], [(146, 46), (536, 70), (496, 16), (250, 7), (400, 6)], CLOUDS)
    for name, width, height, colours, corners, speed in (
        ('cloud_high', 130, 12, 'plum1 rose0 rose1', [(60, 62), (460, 70)], 1.5),
        ('cloud_tall', 150, 24, 'rose1 rose2 rose3', [(20, 100), (470, 96)], 2.2),
        ('cloud_gold', 116, 14, 'rose3 rose4 fire5', [(262, 132), (540, 140)], 3),
        ('cloud_low', 76, 6, 'rose3 rose4 fire6', [(140, 168), (340, 160)], 4),
    ):
        drifting(atlas, name, sky.cloud(rng, width, height, colours, lit_from_below=True), corners, CLOUDS + 1, speed)
    drifting(atlas, 'mist_far', sky.mist_wisp(150, 7, 'rose3', 2), [(20, 194), (290, 192), (490, 198)], MIST, 2.5)
    drifting(atlas, 'mist_near', sky.mist_wisp(170, 9, 'dusk4', 7), [(10, 232), (430, 240)], MIST, -3.5)
    animals.flying_bird(atlas, 'plum0')
    for number, (behind, aside) in enumerate(FLOCK):
        atlas.place('bird', (214 + behind, 146 + aside), BIRDS, drift=13, head_start=number * 170)


def _stage_life(atlas: Atlas, rng: Random) -> None:
    swaying(atlas, 'bamboo_far', trees.bamboo(rng, 190, -22, 3, 'teal0 teal1 teal2 teal3'), [(618, 304)], BAMBOO,
            lean=2, nod=0, ms=360)
    swaying(atlas, 'bamboo_near', trees.bamboo(rng, 270, -18, 5, 'teal0 jade1 jade2 leaf3'), [(630, 306)], BAMBOO + 1,
            lean=2.4, nod=0, ms=330)
    swaying(atlas, 'vine', trees.hanging_vine(rng, 54, 'teal0 jade0 jade1'), [(116, 22), (62, 148), (572, 18)], BAMBOO,
            lean=2.6, nod=0)
    swaying(atlas, 'fern', plants.fern(rng, 26, SUNLIT_FERN), [(52, 304), (628, 316), (8, 326)], UNDERGROWTH)
    swaying(atlas, 'bromeliad', plants.bromeliad(rng, 15), [(54, 144), (186, 312)], UNDERGROWTH, lean=0.8, nod=0.9)
    swaying(atlas, 'flowers', plants.flowers('skin7', 'fire4', 'leaf2'), [(76, 324), (164, 304), (152, 324)],
            UNDERGROWTH, lean=1, nod=0)
    animals.toucan(atlas)
    atlas.place('toucan', (98, 136), UNDERGROWTH)
    swaying(atlas, 'near_leaves', plants.broad_leaves(rng, 46), [(14, 374), (630, 376)], FOREGROUND, ms=380)


def build() -> Atlas:
    atlas, rng = Atlas(), np.random.default_rng(31)
    valley, river = title_valley.valley(rng)
    backdrop = title_valley.sunset(rng)
    blit(backdrop, valley)
    layer(atlas, 'backdrop', backdrop, SKY)
    layer(atlas, 'peaks', masked(Y < HORIZON_Y - 20, valley), VALLEY)
    glints = water.glitter(river & (Y < 300), (SUN[0], HORIZON_Y), 0.3, 'rose4 fire5 fire6', frames=6)
    layer(atlas, 'sun_path', glints, WATER, 190)
    layer(atlas, 'falls', water.waterfall(FALLS_LIP, 15, FALLS_DROP, 'dusk3 dusk4 dusk5 plum5 skin7'), WATER)
    atlas.add('ripple', water.ripple('rose3'), ms=[180] * 5 + [700])
    scatter(atlas, 'ripple', [(400, 256), (226, 304), (280, 336), (330, 346), (376, 332), (236, 340), (350, 268)], WATER)
    wings(atlas, 'heights', _heights(rng), HEIGHTS)
    _stage_air(atlas, rng)
    _stage_life(atlas, rng)
    return atlas
