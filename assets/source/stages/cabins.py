"""What people have built at the camp: plank cabins, a tent and strings of bunting."""

import numpy as np

from stages.scenery.canvas import X, Y, Oval, Sprite, origin_of, paint
from toolkit.atlas import Point
from toolkit.geometry import spline
from toolkit.palette import INDEX, Picture, ramp
from toolkit.pixels import blank, blit, grid, line, noise, pick, polygon_mask, rect, shift
from toolkit.rig import Material, Rig

LANTERN = (95, 63)
EAVES_Y, FLOOR_Y = 50, 94
LEFT_X, CORNER_X, APEX_X, RIGHT_X = 12, 76, 107, 138
PLANK, TILE = 5, 6

TENT_CLOTH = Material('wood0 fire0 fire1 skin3 skin4')
FLAG_COLOURS = ('fire1 fire2', 'gold1 gold2', 'blue0 blue1', 'leaf1 leaf2', 'plum2 plum3')
# A swallow-tailed flag blown left, at rest, and blown right.
FLAGS = ('.ddddd. .dllll. .dllll. dllll.. dl.ll.. d...l..', '.ddddd. .dllll. .dllll. .dllll. .dl.ll. .d...l.',
         '.ddddd. .dllll. .dllll. ..dllll ..dl.ll ..d...l')


def _walls(picture: Picture, lamplight: float) -> None:
    wood = ramp('ink wood0 wood1 wood2 skin2 skin3 skin4')
    glow = 3.6 * lamplight * np.exp(-Oval(*LANTERN, 24, 24).distance() ** 1.3)
    planks = np.random.default_rng(1).uniform(-0.35, 0.35, 99)[Y // PLANK] + noise(14, 1.5, 3) * 0.3
    planks -= (Y % PLANK == 0) * 1.2
    side = polygon_mask([(LEFT_X, EAVES_Y), (CORNER_X, EAVES_Y), (CORNER_X, FLOOR_Y), (LEFT_X, FLOOR_Y)])
    gable = polygon_mask([(CORNER_X, EAVES_Y), (APEX_X, 18), (RIGHT_X, EAVES_Y), (RIGHT_X, FLOOR_Y),
                          (CORNER_X, FLOOR_Y)])
    paint(picture, side, pick(wood, 2.2 + planks - (Y < EAVES_Y + 10)))
    paint(picture, gable, pick(wood, 2.7 + planks + glow - ~shift(gable, 0, 7) * 1.2))
    for post_x in (LEFT_X, CORNER_X - 1, RIGHT_X - 2):
        rect(picture, post_x, EAVES_Y, 3, FLOOR_Y - EAVES_Y + 1, 'wood0')
        rect(picture, post_x + 2, EAVES_Y + 6, 1, FLOOR_Y - EAVES_Y - 5, 'wood3')


def _window(picture: Picture, x: int, y: int, paintwork: list[str]) -> None:
    width, height = 11, 14
    for shutter_x in (x - 7, x + width + 1):
        rect(picture, shutter_x, y - 1, 6, height + 2, paintwork[0])
        picture[y:y + height:2, shutter_x + 1:shutter_x + 5] = INDEX[paintwork[1]]
    rect(picture, x - 1, y - 1, width + 2, height + 2, 'wood0')
    for inset, drop, colour in ((0, 0, 'fire4'), (1, 3, 'fire5'), (3, 7, 'fire6')):
        rect(picture, x + inset, y + drop, width - 2 * inset, height - drop, colour)
    rect(picture, x + width // 2, y, 1, height, 'skin2')
    rect(picture, x, y + height // 2, width, 1, 'skin2')
    rect(picture, x - 2, y + height + 1, width + 4, 1, 'skin4')


def _loft_window(picture: Picture) -> None:
    distance = Oval(APEX_X, 39, 4.6, 4.6).distance()
    picture[distance < 1.3] = INDEX['wood0']
    picture[distance < 1] = INDEX['fire4']
    picture[(distance < 1) & ((X == APEX_X) | (Y == 39))] = INDEX['skin1']


def _open_door(picture: Picture, paintwork: list[str]) -> None:
    rect(picture, 104, 60, 20, 34, 'wood0')
    rect(picture, 106, 62, 16, 32, 'fire4')
    rect(picture, 106, 68, 9, 26, 'fire5')
    rect(picture, 114, 62, 8, 32, paintwork[0])
    picture[64:92, 115:122:3] = INDEX[paintwork[1]]


def _roof(picture: Picture) -> None:
    down_slope = X + Y * 0.78
    across_tile = down_slope % TILE
    weathering = np.random.default_rng(2).uniform(-0.5, 0.5, (80, 200))[Y // TILE, (down_slope // TILE).astype(int)]
    light = 2.7 + weathering - (Y - 14) / 42 + (across_tile < 2) * 1.1 - (across_tile > 4.4) * 1.4 - (Y % TILE == 0)
    paint(picture, polygon_mask([(30, 14), (APEX_X, 14), (72, 56), (0, 56)]),
          pick(ramp('wood0 wood1 wood2 steel1 steel2'), light))
    line(picture, [(30, 13), (APEX_X, 13)], 'night4')
    for drop, colour in enumerate(('steel2', 'wood3', 'wood2', 'wood2', 'ink')):
        line(picture, [(71, 55 + drop), (APEX_X, 13 + drop), (145, 53 + drop)], colour)


def _deck(picture: Picture) -> None:
    rect(picture, LEFT_X, FLOOR_Y + 2, 128, 7, 'ink')
    rect(picture, LEFT_X - 4, FLOOR_Y, 136, 3, 'wood1')
    rect(picture, CORNER_X, FLOOR_Y, 68, 1, 'skin3')
    for stilt_x in range(LEFT_X, RIGHT_X + 1, 21):
        rect(picture, stilt_x, FLOOR_Y + 3, 3, 7, 'wood1')
    for step, tread in enumerate(('skin4', 'skin3', 'skin2')):
        rect(picture, 102 - step, FLOOR_Y + 3 + step * 3, 25 + step * 2, 3, 'wood1')
        rect(picture, 102 - step, FLOOR_Y + 3 + step * 3, 25 + step * 2, 1, tread)


def cabin(paintwork: str, lamplight: float) -> Picture:
    """A plank cabin under clay tiles, its gable to the right and lit by its own lantern."""
    picture = blank()
    _walls(picture, lamplight)
    for window_x in (22, 53):
        _window(picture, window_x, 65, paintwork.split())
    _loft_window(picture)
    _open_door(picture, paintwork.split())
    _roof(picture)
    _deck(picture)
    lantern = grid('..k.. .kkk. kywyk kwwwk kywyk .kkk.', k='wood0', y='fire5', w='fire6')
    blit(picture, lantern, LANTERN[0] - 2, LANTERN[1] - 3)
    return picture[:108, :148]


def tent() -> Sprite:
    """A ridge tent with a lamp inside, open to the right."""
    rig = Rig(110, 56, 58, 48)
    rig.put(rig.plate([(10, -37), (-28, -35), (-47, -4), (-10, 1)], 5, (-0.4, -0.2)), TENT_CLOTH)
    for seam in ([(-3, -36), (-10, -17), (-23, -1)], [(-16, -35), (-24, -17), (-36, -2)]):
        rig.decal(rig.stroke(seam), bias=-1)
    rig.put(rig.plate([(10, -38), (1, -16), (-12, 1), (32, 0), (19, -16)], 3, (0.3, 0)), TENT_CLOTH)
    for half_width, colour in ((9, 'fire3'), (7, 'fire4'), (4, 'fire5')):
        doorway = [(10, -16 - half_width * 1.5), (10 + half_width, 0), (10 - half_width, 0)]
        rig.decal(rig.plate(doorway).mask, colour=colour)
    picture = rig.render((0.6, -0.3, 0.6), [(0, -1, 'night3')])
    for rope in ([(10, -38), (42, 2)], [(-28, -35), (-55, -2)]):
        line(picture, np.array(rope) + rig.origin, 'wood3')
    line(picture, np.array([(10, -42), (10, -37)]) + rig.origin, 'wood4')
    return Sprite(picture, origin_of(rig))


def bunting(start: Point, end: Point, sag: int, phase: float) -> Picture:
    """Festa junina flags on a string, drawn in place on the canvas, with a breeze running along them."""
    picture = blank()
    string = spline([start, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + sag), end], 40)
    line(picture, string, 'wood2')
    for number, x in enumerate(range(start[0] + 4, end[0] - 6, 9)):
        dark, light = FLAG_COLOURS[number % len(FLAG_COLOURS)].split()
        blown = FLAGS[1 + round(np.sin(phase - number * 0.9))]
        blit(picture, grid(blown, d=dark, l=light), x, float(np.interp(x + 3, *string.T)) + 1)
    return picture
