"""The duelling ground: a trodden clearing beside a moonlit lake in the Atlantic forest."""

import numpy as np

from stages.scenery import animals, foliage, ground, mountains, plants, sky, trees, water
from stages.scenery.canvas import Y, Oval, Random, stand
from stages.scenery.motion import FOREGROUND, drifting, layer, scatter, swaying, wings
from toolkit.atlas import Atlas
from toolkit.palette import CLEAR, INDEX, LIGHTER, Picture
from toolkit.pixels import WIDTH, blit, noise

SKY, STARS, CLOUDS, MIST, WOODS, PALMS, VINES, GREAT_TREES, UNDERGROWTH = range(0, 90, 10)

MOON = (268, 92)
FAR_SHORE_Y = 208
CLEARING = Oval(322, 269, 194, 20)

FAR_CREST = ((0, 150), (120, 156), (196, 148), (238, 162), (270, 156), (296, 148), (322, 158), (380, 152),
             (640, 155))
NEAR_CREST = ((0, 130), (90, 122), (130, 140), (162, 130), (206, 168), (280, 186), (320, 170), (342, 146),
              (351, 116), (359, 136), (367, 128), (377, 148), (390, 140), (420, 154), (456, 128), (480, 114),
              (504, 126), (530, 144), (580, 128), (640, 130))
FAR_TREETOPS = ((0, 165), (130, 178), (220, 198), (290, 202), (360, 195), (440, 186), (520, 174), (640, 165))
SHORE_TREETOPS = ((0, 165), (110, 178), (165, 198), (205, 226), (300, 240), (390, 226), (430, 202),
                  (500, 184), (640, 165))

SLENDER_TRUNKS = [trees.slender((122, 238), 4, lean=-8), trees.slender((92, 238), 6, lean=10),
                  trees.slender((572, 238), 4, lean=12), trees.slender((540, 238), 6, lean=-6)]
LEFT_TREE = (
    ((40, 250, 27), (42, 205, 23), (34, 130, 20), (44, 60, 21), (30, -10, 24)),
    ((44, 116, 10), (78, 84, 8), (130, 66, 6), (196, 12, 4)),
    ((52, 190, 9), (66, 236, 10), (96, 258, 6), (130, 266, 2)),
    ((38, 200, 9), (46, 248, 10), (62, 272, 6), (88, 282, 2)),
    ((24, 200, 8), (14, 250, 10), (-8, 280, 6)),
)
RIGHT_TREE = (
    ((612, 252, 25), (606, 200, 20), (616, 120, 17), (604, 50, 18), (612, -10, 20)),
    ((612, 130, 9), (580, 96, 7), (526, 82, 5), (484, 58, 4), (456, 6, 3)),
    ((598, 196, 8), (586, 238, 9), (560, 258, 6), (528, 264, 2)),
    ((612, 206, 9), (606, 252, 9), (590, 274, 6), (566, 282, 2)),
)
CANOPY = (Oval(60, 20, 95, 30), Oval(186, 12, 50, 16), Oval(585, 20, 90, 30), Oval(462, 12, 50, 16),
          Oval(320, -3, 100, 6))
MUSHROOMS = ((78, 257), (98, 276), (160, 250), (552, 278), (506, 252))


def _distance(rng: Random) -> Picture:
    height = sky.gradient({0: 0.4, 50: 1, 84: 2, 106: 3, 140: 3.6, 150: 4.2}, seed=9)
    halo = 6.9 * np.exp(-Oval(*MOON, 72, 70).distance())
    picture = sky.banded('night1 night2 night3 night4 night5', (height**8 + halo**8) ** 0.125)
    sky.stars(picture, rng, (Y < 110) * 0.004)
    sky.full_moon(picture, MOON, 27)
    mountains.ridge(picture, FAR_CREST, 'night4 night4', MOON[0], seed=2)
    mountains.ridge(picture, NEAR_CREST, 'night3 night2', MOON[0], seed=3)
    sky.mist_bank(picture, 176, 12, 'night4', seed=1)
    for x, y in ((318, 174), (333, 180), (214, 170)):
        trees.palm_stem(picture, (x - 3, FAR_SHORE_Y), (x, y), 1, 'night3 night3')
        stand(picture, trees.palm_crown(rng, 11, 'night3 night3'), (x, y))
    foliage.treeline(picture, rng, FAR_TREETOPS, 'night3 night3 night3 night4', 8, rows=1, light_x=MOON[0])
    sky.mist_bank(picture, 206, 6, 'night4', seed=2)
    foliage.treeline(picture, rng, SHORE_TREETOPS, 'night2 night2 night3', 9, light_x=MOON[0])
    water.mirror(picture, FAR_SHORE_Y, squash=2.4, seed=4)
    picture[FAR_SHORE_Y, 196:410] = INDEX['night5']
    return picture


def _clearing() -> Picture:
    rough = ground.roughness()
    shore = 240 + noise(50, 9, 3)[0] * 3 - ((np.arange(WIDTH) - 300) / 120) ** 2
    grass = ground.Cover(Y > shore, 'teal0 teal1 teal2 teal3 teal4 teal5', 'teal3 teal4')
    earth = ground.Cover(CLEARING.distance() + rough * 0.55 + noise(40, 12, 7) * 0.1 < 1, 'steel0 steel0 wood2',
                         'wood2 wood3 wood4')
    moonlight = np.maximum(4 - Oval(300, 256, 150, 27).distance() * 1.15, 1.3 - (Y - 300) / 70) + rough
    warmth = 2.9 - Oval(320, 267, 78, 9).distance() + rough * 1.3
    picture = ground.meadow(grass, earth, moonlight, np.where(earth.area, warmth, warmth + 0.3))
    for x, y in MUSHROOMS:
        glow = Oval(x, y - 1, 12, 4).distance() + rough < 1
        picture[glow] = LIGHTER[picture[glow]]
    return picture


def _woods(rng: Random) -> Picture:
    """The thicket on each side of the lake."""
    picture = trees.trunk(SLENDER_TRUNKS, 'teal1 teal1 teal2 teal3', 1, seed=2)
    trees.palm_stem(picture, (150, 240), (162, 146), 3, 'teal1 teal2')
    trees.palm_stem(picture, (516, 240), (504, 132), 3, 'teal1 teal2')
    for x, light_side in ((55, 0.5), (585, -0.5)):
        foliage.crown(picture, rng, Oval(x, 52, 95, 36), 'teal1 teal2 teal3', 17, light_side)
        foliage.crown(picture, rng, Oval(x, 216, 92, 22), 'teal1 teal2 teal3 teal4', 15, light_side)
    return picture


def _great_trees(rng: Random) -> Picture:
    picture = trees.trunk(LEFT_TREE, 'ink night0 steel0 steel1 night3 night4', 1, 4, 'teal0 teal1 leaf0 teal3 teal4')
    blit(picture, trees.trunk(RIGHT_TREE, 'ink night0 wood0 wood1 wood2 steel2', -1, 9, 'teal0 teal1 leaf0 teal3'))
    trees.liana(picture, rng, [(56, 124), (92, 136), (136, 106), (160, 50)], 'teal0 teal1 teal2')
    trees.liana(picture, rng, [(600, 150), (566, 146), (538, 118), (524, 84)], 'teal0 teal1 teal2')
    for spread in CANOPY:
        foliage.crown(picture, rng, spread, 'ink teal0 teal1 teal2', 17, (MOON[0] - spread.x) / 500)
    for at, half_width, height in (((138, 252), 15, 13), ((118, 258), 8, 6), ((528, 250), 13, 11)):
        stand(picture, ground.rock(rng, half_width, height, moss=ground.MOONLIT_MOSS), at)
    return picture


def _stage_air(atlas: Atlas, rng: Random) -> None:
    sky.twinkles(atlas, 'night4 night6 night7', [(376, 60), (438, 84), (196, 68)],
                 [(342, 38), (404, 50), (462, 98), (180, 104), (392, 102), (226, 44), (424, 62)], STARS)
    sky.shooting_star(atlas, 'night3 night5 night7', (356, 52), STARS, pause_ms=13000)
    drifting(atlas, 'cloud_high', sky.cloud(rng, 72, 8, 'night2 night3 night4'), [(330, 52), (20, 58)], CLOUDS, 1.5)
    drifting(atlas, 'cloud_tall', sky.cloud(rng, 120, 17, 'night3 night4 night5'), [(366, 68)], CLOUDS + 1, 2.5)
    drifting(atlas, 'cloud_low', sky.cloud(rng, 88, 11, 'night3 night4 night6'), [(262, 100), (110, 92)],
             CLOUDS + 2, 3.5)
    drifting(atlas, 'mist_hills', sky.mist_wisp(170, 11, 'night4', 3), [(330, 160), (40, 166)], MIST, 3)
    drifting(atlas, 'mist_shore', sky.mist_wisp(110, 6, 'night4', 6), [(340, 205), (130, 207)], MIST, -4)


def _stage_life(atlas: Atlas, rng: Random) -> None:
    swaying(atlas, 'palm', trees.palm_crown(rng, 36, 'teal1 teal3'), [(162, 146), (504, 132)], PALMS, nod=2, ms=340)
    vine = 'teal0 teal1 teal2'
    swaying(atlas, 'vine_long', trees.hanging_vine(rng, 84, vine), [(96, 76), (560, 88)], VINES, lean=3, nod=0)
    swaying(atlas, 'vine_short', trees.hanging_vine(rng, 52, vine), [(176, 36), (468, 36), (144, 60)], VINES,
            lean=2.4, nod=0)
    swaying(atlas, 'reeds', plants.reeds(rng, 22, 'teal1 teal0'), [(186, 243), (452, 243), (474, 241)], PALMS, nod=0)
    swaying(atlas, 'fern', plants.fern(rng, 32), [(108, 252), (560, 258), (22, 284)], UNDERGROWTH)
    swaying(atlas, 'fern_small', plants.fern(rng, 18), [(168, 246), (490, 246), (628, 284)], UNDERGROWTH)
    swaying(atlas, 'bromeliad', plants.bromeliad(rng, 17), [(88, 76), (578, 90), (62, 170), (590, 282), (118, 284)],
            UNDERGROWTH, lean=0.8, nod=0.9)
    swaying(atlas, 'flowers', plants.flowers('night6', 'fire5', 'teal3'),
            [(176, 298), (452, 300), (520, 290), (268, 303), (392, 248)], UNDERGROWTH, lean=1, nod=0)
    plants.glowing_mushrooms(atlas, 'mushrooms', 'blue0 blue1 blue2 blue3 night7', MUSHROOMS, UNDERGROWTH + 1)
    animals.owl(atlas)
    atlas.place('owl', (532, 79), UNDERGROWTH)
    animals.frog(atlas)
    atlas.place('frog', (138, 240), UNDERGROWTH + 1)
    swaying(atlas, 'near_leaves', plants.broad_leaves(rng, 50), [(8, 340), (634, 334), (110, 372), (540, 372)],
            FOREGROUND, ms=380)


def build() -> Atlas:
    atlas, rng = Atlas(), np.random.default_rng(11)
    backdrop, clearing = _distance(rng), _clearing()
    blit(backdrop, clearing)
    atlas.add('backdrop', backdrop, points={'fireflies_from': (30, 130), 'fireflies_to': (610, 280)})
    atlas.place('backdrop', depth=SKY)
    lake = (Y > FAR_SHORE_Y) & (clearing == CLEAR)
    layer(atlas, 'moon_path', water.glitter(lake, (MOON[0], FAR_SHORE_Y), 0.9, 70, 'night4 night5 night7'), STARS, 170)
    atlas.add('ripple', water.ripple('night4'), ms=[180] * 5 + [900])
    scatter(atlas, 'ripple', [(200, 226), (334, 216), (372, 228), (410, 219), (322, 232), (440, 230)], STARS)
    _stage_air(atlas, rng)
    wings(atlas, 'woods', _woods(rng), WOODS)
    layer(atlas, 'great_trees', _great_trees(rng), GREAT_TREES)
    _stage_life(atlas, rng)
    return atlas
