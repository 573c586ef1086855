"""The title screen: two heights face each other across a valley at sunset."""

from collections.abc import Sequence

import numpy as np

from stages import title_valley
from stages.scenery import animals, foliage, ground, plants, sky, trees, water
from stages.scenery.canvas import X, Y, Oval, Random, skyline, stand
from stages.scenery.motion import FOREGROUND, drifting, layer, scatter, swaying
from stages.title_valley import FALLS_DROP, FALLS_LIP, HORIZON_Y, SUN
from toolkit.atlas import Atlas, Point
from toolkit.palette import Picture
from toolkit.pixels import HEIGHT, WIDTH, blank, blit, grid, masked, noise, shift
from toolkit.rig import Material, Rig

SKY, CLOUDS, VALLEY, MIST, WATER, BIRDS, BAMBOO, HEIGHTS, UNDERGROWTH = range(0, 90, 10)

LOWEST_CLOUD_Y = 182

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
CRAG_SLABS = (
    ((556, 303), (596, 302), (622, 309), (628, 319), (594, 329), (560, 327)),
    ((432, 316), (444, 309), (470, 305), (488, 307), (490, 326), (462, 327), (448, 322)),
    ((482, 306), (520, 301), (566, 304), (580, 315), (570, 328), (534, 332), (492, 329), (476, 318)),
)
TREE = (
    ((14, 304, 26), (18, 240, 18), (10, 160, 16), (20, 80, 17), (8, -10, 20)),
    ((16, 178, 9), (48, 150, 6), (88, 140, 4), (124, 138, 2.5), (134, 135, 1)),
    ((18, 96, 9), (52, 62, 7), (92, 44, 5), (124, 14, 3)),
    ((24, 250, 8), (36, 290, 8), (54, 304, 5), (78, 309, 1.5)),
    ((12, 256, 8), (18, 298, 8), (28, 316, 5), (44, 324, 1.5)),
)
CANOPY = (Oval(36, 16, 76, 34), Oval(116, 8, 26, 16), Oval(28, 22, 16, 14))
FLOCK = ((0, 0), (-11, -5), (-13, 6), (-24, -9), (-27, 10), (-38, -14), (-42, 15))
# Someone paddles home across the sun's path: the reach, then the pull.
CANOE = ("""
    ...........xx............
    ...........xx.x..........
    ..........xxxxxx.........
    ..........xxx...x........
    x.........xxx....x......x
    xx.......xxxxx....x....xx
    .xxxxxxxxxxxxxxxxxxxxxxx.
    ...xxxxxxxxxxxxxxxxxxx...
    .....rrrrrrr.rrrrrr..x...
    ........rrr..rr..........
""", """
    ..........xx...x.........
    ..........xx..x..........
    ..........xxxx...........
    ..........xxx............
    x.........xxx...........x
    xx.......xxxxx.........xx
    .xxxxxxxxxxxxxxxxxxxxxxx.
    ...xxxxxxxxxxxxxxxxxxx...
    ....rrrxrrrrrr.rrrr......
    .........rr.rrr..........
""")

GRANITE = Material('ink dusk0 dusk1 dusk2 dusk3', 'rose2', (0.3, 0.62, 0.9))
SUNLIT_GRANITE = Material('dusk0 dusk2 dusk3 rose2 rose3', 'rose4', (0.2, 0.6, 0.9))
CANOPY_LEAVES = 'ink teal0 teal1 jade0 jade1'
SCRUB = 'teal0 jade0 jade1 leaf2'
SUNLIT_FERN = Material('teal0 jade0 jade1 jade2 leaf3', cuts=(0.25, 0.85, 2))


def _stonework(rng: Random, stones: Sequence[Sequence[Point]]) -> Rig:
    rig = Rig(WIDTH, HEIGHT)
    strata = noise(18, 2.6, 4) + noise(4, 4, 3) * 0.2
    for outline in stones:
        rig.put(rig.plate(outline, 6, (rng.uniform(-0.3, 0), rng.uniform(-0.15, 0.1))), GRANITE, shadow=3)
        rig.decal(strata > 0.5, bias=-1)
        rig.decal((strata <= 0.5) & shift(strata > 0.5, 0, 1), bias=1)
    return rig


def _crag(rng: Random) -> Picture:
    rig = _stonework(rng, CRAG_STONES)
    for outline in CRAG_SLABS:
        rig.put(rig.plate(outline, 3, (0, -0.2)), SUNLIT_GRANITE, shadow=3)
        rig.decal(noise(14, 2.4, 5) * 0.7 + (X - 505) / 60 + (Y - 316) / 22 > 0, bias=-1)
        rig.decal(noise(7, 1.3, 6) > 0.72, bias=-1)
    picture = rig.render((-0.55, -0.65, 0.5), [(-1, -1, None)])
    for at, half_width, height in (((604, 308), 13, 11), ((452, 314), 4, 3)):
        stand(picture, ground.rock(rng, half_width, height, SUNLIT_GRANITE, light=(-0.8, -0.5, 0.2)), at)
    for spread in (Oval(596, 331, 14, 2), Oval(494, 335, 5, 1)):
        foliage.crown(picture, rng, spread, SCRUB, 7, -0.5, foliage.FAR_LEAVES)
    for x, length in ((490, 20), (574, 16), (588, 26)):
        stand(picture, trees.hanging_vine(rng, length, 'jade0 jade1'), (x, 332))
    return picture


def _turf() -> Picture:
    rough = ground.roughness()
    fringe = noise(2, 9, 1)[0] * 2.5 + noise(11, 9, 2)[0] * 2
    top = skyline(LEDGE_TOP)
    grass = ground.Cover((Y > top) & (Y < skyline(LEDGE_LIP) + fringe), 'teal0 teal1 jade0 jade1', 'leaf1 leaf2 leaf3')
    earth = ground.Cover(Oval(120, 312, 34, 5).distance() + rough * 1.3 < 1, 'skin1 skin2', 'skin3 skin4')
    warmth = 2.9 - (Y - top) / 9 - abs(X - 165) / 70
    return ground.meadow(grass, earth, 4 - (Y - top) / 15 + rough + (X - 90) / 130, warmth + rough * 1.4)


def _ledge(rng: Random) -> Picture:
    picture = _stonework(rng, LEDGE_STONES).render((0.55, -0.65, 0.5), [(1, 0, None)])
    for x, length in ((84, 28), (126, 18), (172, 30), (196, 20)):
        stand(picture, trees.hanging_vine(rng, length, 'jade0 jade1'), (x, round(skyline(LEDGE_LIP)[x])))
    blit(picture, _turf())
    return picture


def _tree(rng: Random) -> Picture:
    picture = trees.trunk(TREE, 'ink wood0 wood1 skin1 skin2 rose3', 1, 12, 'teal0 jade0 leaf0 leaf1 leaf2')
    trees.liana(picture, rng, [(28, 110), (56, 108), (84, 80), (94, 44)], 'teal0 jade0 jade1')
    for spread in CANOPY:
        foliage.crown(picture, rng, spread, CANOPY_LEAVES, 16, 0.5)
    for twig in ([(118, 138), (128, 130), (131, 120)], [(128, 137), (140, 133), (150, 124)]):
        trees.liana(picture, rng, twig, 'wood0 jade0 jade1', leafiness=0.45)
    return picture


def _far_bough(rng: Random) -> Picture:
    picture = blank()
    for spread in (Oval(626, 22, 36, 22), Oval(590, 0, 60, 16)):
        foliage.crown(picture, rng, spread, CANOPY_LEAVES, 14, -0.5)
    return picture


def _stage_air(atlas: Atlas, rng: Random) -> None:
    sky.twinkles(atlas, 'dusk3 dusk5 steel6', [(512, 44)], [(146, 46), (536, 56), (496, 16), (250, 7)], CLOUDS)
    for name, width, height, colours, corners, speed in (
        ('cloud_high', 130, 12, 'plum1 rose0 rose1', [(60, 62), (460, 70)], 1.5),
        ('cloud_tall', 150, 24, 'rose1 rose2 rose3', [(20, 100), (470, 96)], 2.2),
        ('cloud_gold', 116, 14, 'rose3 rose4 fire5', [(256, 126), (540, 134)], 3),
        ('cloud_low', 76, 6, 'rose3 rose4 fire6', [(140, 164), (340, 156)], 4),
    ):
        drifting(atlas, name, sky.cloud(rng, width, height, colours, lit_from_below=True), corners, CLOUDS + 1, speed)
    drifting(atlas, 'mist_far', sky.mist_wisp(150, 7, 'rose2', 2), [(20, 200), (290, 200), (490, 196)], MIST, 2.5)
    drifting(atlas, 'mist_near', sky.mist_wisp(110, 6, 'dusk4', 7), [(40, 226), (470, 232)], MIST, -3.5)
    animals.flying_bird(atlas, 'plum0')
    for number, (behind, aside) in enumerate(FLOCK):
        atlas.place('bird', (214 + behind, 146 + aside), BIRDS, drift=13, head_start=number * 170)


def _stage_life(atlas: Atlas, rng: Random) -> None:
    swaying(atlas, 'bamboo_far', trees.bamboo(rng, 190, -22, 3, 'teal0 teal1 teal2 teal3'), [(612, 304), (632, 322)],
            BAMBOO, lean=2, nod=0, ms=360)
    swaying(atlas, 'bamboo_near', trees.bamboo(rng, 270, -18, 5, 'teal0 jade1 jade2 leaf3'), [(626, 306), (644, 330)],
            BAMBOO + 1, lean=2.4, nod=0, ms=330)
    swaying(atlas, 'vine', trees.hanging_vine(rng, 54, 'teal0 jade0 jade1'), [(116, 22), (62, 148), (572, 18)], BAMBOO,
            lean=2.6, nod=0)
    swaying(atlas, 'fern', plants.fern(rng, 26, SUNLIT_FERN), [(52, 304), (628, 316), (8, 326)], UNDERGROWTH)
    swaying(atlas, 'bromeliad', plants.bromeliad(rng, 15), [(54, 144), (186, 312)], UNDERGROWTH, lean=0.8, nod=0.9)
    swaying(atlas, 'flowers', plants.flowers('skin7', 'fire4', 'leaf2'), [(76, 324), (164, 304), (152, 324)],
            UNDERGROWTH, lean=1, nod=0)
    paddler = [grid(text, x='plum0', r='rose0') for text in CANOE]
    atlas.add('canoe', paddler, ms=[800, 600])
    atlas.place('canoe', (200, 246), WATER + 1)
    animals.toucan(atlas)
    atlas.place('toucan', (98, 136), UNDERGROWTH)
    swaying(atlas, 'near_leaves', plants.broad_leaves(rng, 46), [(14, 374), (630, 380)], FOREGROUND, ms=380)


def build() -> Atlas:
    atlas, rng = Atlas(), np.random.default_rng(31)
    valley, river = title_valley.valley(rng)
    backdrop = title_valley.sunset(rng)
    blit(backdrop, valley)
    layer(atlas, 'backdrop', backdrop, SKY)
    layer(atlas, 'peaks', masked(Y < LOWEST_CLOUD_Y, valley), VALLEY)
    glints = water.glitter(river, (SUN[0], HORIZON_Y), 0.26, 104, 'rose4 fire5 fire6')
    layer(atlas, 'sun_path', glints, WATER, 190)
    layer(atlas, 'falls', water.waterfall(FALLS_LIP, 15, FALLS_DROP, 'dusk3 dusk4 dusk5 plum5 skin7'), WATER)
    atlas.add('ripple', water.ripple('rose3'), ms=[180] * 5 + [700])
    scatter(atlas, 'ripple', [(400, 256), (226, 304), (280, 336), (330, 346), (376, 332), (236, 340)], WATER)
    layer(atlas, 'ledge', _ledge(rng), HEIGHTS)
    layer(atlas, 'crag', _crag(rng), HEIGHTS)
    layer(atlas, 'tree', _tree(rng), HEIGHTS + 1)
    layer(atlas, 'far_bough', _far_bough(rng), HEIGHTS + 1)
    _stage_air(atlas, rng)
    _stage_life(atlas, rng)
    return atlas
