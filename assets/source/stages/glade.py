"""A violet glade at night, with an ipê in flower between carved boulders."""

import numpy as np

from stages.scenery import animals, foliage, ground, mountains, plants, sky, trees
from stages.scenery.campfire import campfire
from stages.scenery.canvas import X, Y, Oval, Random, Sprite, paint, stand
from stages.scenery.motion import FOREGROUND, drifting, flickering, layer, scatter, swaying, wings
from toolkit.atlas import Atlas, Point
from toolkit.palette import CLEAR, INDEX, Picture
from toolkit.pixels import blank, blit, dot, grid, noise
from toolkit.rig import Material

SKY, STARS, CLOUDS, MIST, GROVE, VINES, GREAT_TREES, UNDERGROWTH = range(0, 80, 10)

HALO = (562, 205)
FIRE = (128, 334)
MOON = (448, 66)
GRASS_Y = 250
CAMPING_PLACE = Oval(98, 337, 74, 15)
POOLS_OF_LIGHT = (Oval(562, 306, 50, 15), Oval(320, 270, 84, 15))

CREST = ((0, 170), (70, 158), (130, 176), (176, 150), (198, 140), (222, 160), (290, 180), (380, 172), (424, 146),
         (450, 164), (500, 200), (570, 222), (640, 200))
FAR_TREETOPS = ((0, 190), (120, 200), (250, 208), (400, 200), (490, 212), (565, 230), (640, 214))
NEAR_TREETOPS = ((0, 222), (110, 230), (210, 226), (320, 238), (440, 226), (560, 244), (640, 230))

IPE = (
    ((320, 254, 10), (318, 226, 6.5), (323, 196, 5.5), (316, 160, 4), (320, 124, 2)),
    ((320, 214, 4), (300, 188, 3.5), (278, 176, 2.5), (256, 156, 1.5)),
    ((322, 204, 4), (344, 184, 3.5), (364, 174, 2.5), (386, 152, 1.5)),
    ((318, 176, 3), (298, 156, 2), (288, 134, 1.5)),
    ((320, 178, 3), (342, 154, 2), (352, 132, 1.5)),
    ((318, 240, 4), (308, 256, 3.5), (294, 261, 1)),
    ((322, 240, 4), (333, 256, 3.5), (348, 260, 1)),
)
BLOSSOM_BEHIND = Oval(320, 140, 70, 28)
BLOSSOM = (Oval(320, 108, 34, 9), Oval(278, 124, 28, 9), Oval(364, 122, 28, 9), Oval(322, 134, 22, 7),
           Oval(250, 150, 24, 9), Oval(392, 148, 24, 9), Oval(286, 158, 14, 4), Oval(358, 160, 14, 4))
SLENDER_TRUNKS = [trees.slender((56, 252), 5, lean=8), trees.slender((98, 252), 3.5, lean=-6)]
LEFT_TREE = (
    ((4, 270, 22), (8, 210, 16), (0, 130, 15), (10, 60, 16), (2, -10, 18)),
    ((8, 96, 8), (44, 66, 6), (96, 50, 4), (150, 0, 3)),
    ((12, 220, 7), (22, 258, 7), (40, 274, 4), (62, 279, 1.5)),
)
RIGHT_TREE = (
    ((650, 276, 20), (646, 200, 14), (652, 120, 14), (640, 50, 15), (646, -10, 16)),
    ((646, 118, 7), (616, 92, 5), (574, 84, 4), (540, 54, 3), (520, 0, 2)),
)
CANOPY = (Oval(40, 12, 84, 28), Oval(160, -2, 52, 12), Oval(612, 6, 72, 24), Oval(620, 26, 40, 20),
          Oval(510, -2, 46, 14))

STONE = Material('night0 dusk1 dusk2 dusk3 dusk4')
# Rock carvings.
SPIRAL = '..xxxxx.. .x.....x. x..xxx..x x.x...x.x x.x..x..x x..x...x. .x..xxx.. ..x......'
RIVER = '..x...x...x.. .x.x.x.x.x.x. x...x...x...x ' * 2
MUSHROOMS = ((16, 352), (204, 322), (446, 300), (508, 332), (524, 340), (610, 326), (44, 286), (350, 266))


def _distance(rng: Random) -> Picture:
    galaxy = sky.milky_way(left_y=120, slope=-0.24, width=28) * ((125 - Y) / 40).clip(0, 1)
    height = sky.gradient({0: 0.4, 46: 1, 96: 2, 132: 3, 230: 3.8}, seed=4) + galaxy * 0.9
    halo = 6.1 - Oval(*HALO, 28, 28).distance()
    moonglow = 3.3 - Oval(*MOON, 20, 20).distance()
    picture = sky.banded('dusk0 dusk1 dusk2 dusk3 dusk4 dusk5', np.maximum.reduce([height, halo, moonglow]))
    sky.stars(picture, rng, (galaxy * 0.016 + 0.004) * (Y < 160))
    picture[Oval(*MOON, 13, 13).mask()] = INDEX['dusk3']
    picture[Oval(*MOON, 13, 13).mask() & ~Oval(MOON[0] - 5, MOON[1] - 3, 12, 12).mask()] = INDEX['night7']
    mountains.ridge(picture, CREST, 'dusk2 dusk1', HALO[0], seed=7)
    haze = blank()
    sky.mist_bank(haze, 198, 14, 'dusk3', seed=5)
    paint(picture, (haze != CLEAR) & (halo < 4), haze)
    for x, height_of_tree in ((78, 52), (150, 40), (470, 48)):
        stand(picture, trees.araucaria(rng, height_of_tree, 'night2 night2'), (x, 218))
    foliage.treeline(picture, rng, FAR_TREETOPS, 'night2 night2 night2 night3', 9, light_x=HALO[0])
    foliage.treeline(picture, rng, NEAR_TREETOPS, 'night1 teal1 teal1 teal2', 11, light_x=HALO[0])
    return picture


def _ground(blaze: float) -> Picture:
    rough = ground.roughness()
    winding = 338 - 72 / (1 + np.exp((268 - X) / 22))
    trail = abs(Y - winding) / (5 + (Y - GRASS_Y).clip(0) / 12) + (abs(X - 230) / 104) ** 8
    grass = ground.Cover(Y > GRASS_Y + noise(50, 9, 2)[0] * 2, 'teal0 teal1 jade0 teal3 teal4', 'leaf0 olive1 gold0')
    bare = np.minimum(CAMPING_PLACE.distance() + rough * 0.4, trail + rough * 1.3 + noise(7, 4, 3) * 0.55 + 0.1)
    earth = ground.Cover(bare < 1, 'wood0 wood1 steel0 steel1 steel2', 'wood1 skin1 skin2 skin3 skin4')
    skylight = np.maximum.reduce([2.9 - (Y - GRASS_Y) / 70, *(4.7 - pool.distance() for pool in POOLS_OF_LIGHT)])
    warmth = 4.8 - Oval(FIRE[0] - 16, FIRE[1], 25, 7).distance() + blaze - ~earth.area * 0.6
    picture = ground.meadow(grass, earth, skylight + rough, warmth + rough)
    rng = np.random.default_rng(6)
    for x, y in rng.normal((320, 270), (42, 6), (90, 2)):
        for offset in range(rng.integers(1, 3)):
            dot(picture, x + offset, y, ('plum2', 'plum3', 'plum4')[rng.integers(3)])
    return picture


def _grove(rng: Random) -> Picture:
    picture = blank()
    foliage.crown(picture, rng, BLOSSOM_BEHIND, 'plum0 plum1 plum1 plum2', 13, 0.4, foliage.FAR_LEAVES)
    blit(picture, trees.trunk(IPE, 'ink night0 dusk0 dusk1 dusk2 dusk3', 1, seed=3))
    for spread in BLOSSOM:
        foliage.crown(picture, rng, spread, 'plum1 plum2 plum3 plum4 plum4 plum5', 12, 0.4, foliage.FAR_LEAVES)
    for x in (214, 428):
        foliage.crown(picture, rng, Oval(x, 246, 28, 9), 'teal0 teal1 teal2 teal3 teal4', 12)
    return picture


def _carved_boulder(atlas: Atlas, name: str, boulder: Sprite, carving: str, at: Point) -> None:
    frames = []
    for glow in ('aqua1', 'aqua2', 'aqua3', 'aqua2'):
        frame, lines = boulder.picture.copy(), grid(carving, x=glow)
        blit(frame, lines, boulder.origin[0] - lines.shape[1] // 2, boulder.origin[1] - lines.shape[0] - 1)
        frames.append(frame)
    atlas.add(name, frames, boulder.origin, [1200, 300, 700, 300])
    scatter(atlas, name, [at], GROVE + 1)


def _great_trees(rng: Random) -> Picture:
    bark, moss = 'ink night0 dusk0 dusk1 dusk2 dusk3', 'teal0 teal1 teal2 teal3'
    picture = trees.trunk(SLENDER_TRUNKS, 'night1 teal1 teal1 teal2', 1, seed=2)
    foliage.crown(picture, rng, Oval(70, 50, 70, 24), 'night1 teal1 teal2', 15)
    blit(picture, trees.trunk(LEFT_TREE, bark, 1, 5, moss))
    blit(picture, trees.trunk(RIGHT_TREE, bark, -1, 6, moss))
    trees.liana(picture, rng, [(14, 130), (50, 128), (86, 96), (100, 50)], 'teal0 teal1 teal2')
    trees.palm_stem(picture, (624, 262), (614, 150), 3, 'teal0 teal2')
    for spread in CANOPY:
        foliage.crown(picture, rng, spread, 'ink teal0 teal1 teal2', 16, (MOON[0] - spread.x) / 600)
    foliage.crown(picture, rng, Oval(74, 246, 44, 11), 'teal0 teal1 teal2 teal3 teal4', 13)
    stand(picture, ground.rock(rng, 12, 10, STONE, ground.MOONLIT_MOSS), (146, 270))
    return picture


def _stage_air(atlas: Atlas, rng: Random) -> None:
    sky.twinkles(atlas, 'dusk3 dusk5 steel6', [(500, 104), (226, 44), (588, 116), (372, 22)],
                 [(280, 20), (176, 92), (404, 96), (520, 70), (488, 36), (120, 110), (330, 66), (484, 140)], STARS)
    sky.shooting_star(atlas, 'dusk2 dusk4 steel6', (478, 84), STARS, pause_ms=9000)
    drifting(atlas, 'cloud', sky.cloud(rng, 110, 12, 'dusk2 dusk3 dusk4'), [(90, 112), (430, 80)], CLOUDS, 2.5)
    drifting(atlas, 'mist', sky.mist_wisp(150, 8, 'night3', 8), [(10, 212), (230, 220), (420, 212)], MIST, -3)
    plants.falling_petal(atlas, 'plum3 plum4', drop=96)
    scatter(atlas, 'petal', [(262, 164), (292, 170), (350, 172), (384, 162), (330, 154)], GROVE + 1)


def _stage_life(atlas: Atlas, rng: Random) -> None:
    for name, half_width, height, carving, at in (('spiral_rock', 23, 23, SPIRAL, (236, 270)),
                                                  ('river_rock', 20, 19, RIVER, (408, 274))):
        _carved_boulder(atlas, name, ground.rock(rng, half_width, height, STONE, ground.MOONLIT_MOSS), carving, at)
    swaying(atlas, 'palm', trees.palm_crown(rng, 34, 'teal0 teal2'), [(614, 150)], VINES, nod=2, ms=340)
    swaying(atlas, 'vine', trees.hanging_vine(rng, 58, 'teal0 teal1 teal2'), [(132, 20), (502, 8), (56, 62), (622, 40)],
            VINES, lean=2.6, nod=0)
    swaying(atlas, 'fern', plants.fern(rng, 26), [(18, 292), (630, 290), (178, 270), (482, 268)], UNDERGROWTH)
    swaying(atlas, 'bromeliad', plants.bromeliad(rng, 15), [(110, 270), (612, 87), (434, 282)], UNDERGROWTH,
            lean=0.8, nod=0.9)
    swaying(atlas, 'flowers', plants.flowers('dusk5', 'fire5', 'teal3'),
            [(196, 296), (318, 306), (388, 318), (352, 344), (420, 350), (556, 346), (84, 288)], UNDERGROWTH,
            lean=1, nod=0)
    plants.glowing_mushrooms(atlas, 'mushrooms', 'aqua0 aqua1 aqua2 aqua3 steel6', MUSHROOMS, UNDERGROWTH + 1)
    animals.owl(atlas)
    atlas.place('owl', (578, 81), UNDERGROWTH)
    animals.frog(atlas)
    atlas.place('frog', (146, 260), UNDERGROWTH)
    swaying(atlas, 'near_leaves', plants.broad_leaves(rng, 44), [(634, 366), (580, 384)], FOREGROUND, ms=380)


def build() -> Atlas:
    atlas, rng = Atlas(), np.random.default_rng(21)
    lit = [_ground(blaze) for blaze in (-0.2, 0, 0.22)]
    backdrop = _distance(rng)
    blit(backdrop, lit[1])
    layer(atlas, 'backdrop', backdrop, SKY)
    flickering(atlas, 'firelight', lit, SKY + 1)
    layer(atlas, 'grove', _grove(rng), GROVE)
    wings(atlas, 'great_trees', _great_trees(rng), GREAT_TREES)
    _stage_air(atlas, rng)
    _stage_life(atlas, rng)
    campfire(atlas, 'fire', FIRE, size=0.5, blaze=1.1)
    return atlas
