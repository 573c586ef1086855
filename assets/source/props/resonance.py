"""What an item shows when it fires: a burst for each effect, and the loops for what lasts."""

import numpy as np

from props import bursts_harm, bursts_help
from props.bursts import DURATIONS, SIZE, Draw
from props.shapes import blit_centred, centred, glowing, twinkle
from toolkit.atlas import Atlas
from toolkit.geometry import vec
from toolkit.palette import INDEX, LIGHTER, Picture
from toolkit.pixels import blit, centre, grid, masked, outlined
from toolkit.rig import Rig

SPARKS = (
    '....o.... ....y.... ...oYo... ..oYWYo.. oyYWWWYyo ..oYWYo.. ...oYo... ....y.... ....o....',
    '......... ....o.... ..oyYyo.. ..yWWWy.. .oYWWWYo. ..yWWWy.. ..oyYyo.. ....o.... .........',
    '......... .o.....o. ..YoyoY.. ..oWWWo.. ..yWWWy.. ..oWWWo.. ..YoyoY.. .o.....o. .........',
)
EMBERS = ('...o... ..oo... ..oyo.. .oyyyo. oyyWyyo oyWWWyo oyWWWyo .oyyyo. ..ooo..',
          '..o.. ..oo. .oyo. oyWyo oyWyo .oyo. ..o..', '..o.. .oyo. oyWyo .oyo. ..o..', '.o. oyo .o.')


def _burst(draw: Draw) -> list[Picture]:
    rig = centred(SIZE)
    frames = [rig.blank() for _ in DURATIONS]
    for number, picture in enumerate(frames):
        draw(rig, picture, number)
    return frames


def _shield() -> list[Picture]:
    """A bright rim with a lattice behind it, which is open so that the fighter shows through. A gleam runs down."""
    rig = centred(31, 81)
    dome = rig.ball((-17, 0), 31.5, 40.5).mask & (rig.x > -15)
    rim = dome & ~rig.ball((-20, 0), 29.5, 40).mask
    mesh = (((rig.x + rig.y) % 8 == 0) | ((rig.x - rig.y) % 8 == 0)) & ~rig.ball((-23, 0), 24, 40).mask
    haze = ((rig.x + rig.y) % 2 == 0) & ~rig.ball((-21, 0), 27.5, 40).mask
    frames = []
    for gleam_y in np.linspace(-42, 42, 8):
        gleam = abs(rig.y - gleam_y + rig.x * 0.5)
        picture = masked(dome & (mesh | haze), INDEX['blue2'])
        blit(picture, glowing(rim, 'blue2 blue3 steel6', (1.1, 2.1)))
        picture[gleam < 9] = LIGHTER[picture][gleam < 9]
        picture[rim & (gleam < 4)] = INDEX['steel6']
        if abs(gleam_y) < 36:
            on_rim = vec(-17 + 28 * np.sqrt(1 - (gleam_y / 40) ** 2), gleam_y)
            blit_centred(picture, twinkle(3, 'blue3'), rig.origin + on_rim)
        frames.append(picture)
    return frames


def _embers() -> list[Picture]:
    """They rise on both sides of a fighter and cool. Flames at the feet would be a burning at the stake."""
    rig = Rig(71, 81, 35, 80)
    sprites = [outlined(grid(ember, o='fire3', y='fire5', W='fire6'), 'fire1') for ember in EMBERS]
    frames = [rig.blank() for _ in range(12)]
    for number, picture in enumerate(frames):
        for ember, x in enumerate((-24, 22, -16, 27, -27, 16, -20, 25)):
            age = (number / len(frames) + ember / 8) % 1
            at = rig.origin + (x + 3 * np.sin(7 * age + ember), -10 - 66 * age)
            blit_centred(picture, sprites[int(age * len(sprites))], at)
    return frames


def build() -> Atlas:
    atlas = Atlas()
    for effect, draw in (bursts_harm.BURSTS | bursts_help.BURSTS).items():
        frames = _burst(draw)
        atlas.add(effect, frames, centre(frames[0]), DURATIONS, loop=False)
    sparks = [grid(SPARKS[step], o='fire4', y='fire5', Y='fire6', W='steel6') for step in (0, 1, 2, 1)]
    for name, frames, ms in (('mote', sparks, 60), ('shield', _shield(), 90)):
        atlas.add(name, frames, centre(frames[0]), ms)
    atlas.add('burning', _embers(), (35, 80), 90)
    return atlas
