"""What the children hold."""

from collections.abc import Callable

import numpy as np

from children import materials as made_of
from children.skeleton import Pose
from children.views import View
from toolkit.geometry import polar, vec
from toolkit.pixels import grid
from toolkit.rig import Rig, Volume

MARSHMALLOW_AT = vec(30, -16)
MARSHMALLOW = grid('wwwwc wwwwc wwwcg cccgg', w='steel6', c='skin7', g='skin5')
MUG = grid('.wwww... wccccw.. Rwwwwrrr Rrrrrr.r Rrrrrrrr RRrrrr.. .RRRR...',
           w='steel5', c='skin1', r='fire2', R='fire1')


def _ball(rig: Rig, view: View, pose: Pose) -> None:
    centre = view.project(pose.hips + (0, 8, 10)).round()
    rig.put(rig.ball(centre, 5.4), made_of.WHITE, shadow=1)
    for patch in (centre, *(centre + polar(degrees, 5) for degrees in range(-90, 270, 72))):
        rig.decal(rig.ball(patch, 1.5).mask, made_of.SLATE, -1)


def _cavaquinho(rig: Rig, view: View, pose: Pose) -> None:
    heel, pegs = view.project(pose.hips + (-4, 7, 9)), view.project(pose.hips + (15, 15, 10))
    waist, sound_hole = heel + (pegs - heel) * 0.3, heel + (pegs - heel) * 0.2
    lower_bout = rig.ball(heel, view.half_width(5.5, 4), 5.5)
    upper_bout = rig.ball(waist, view.half_width(4, 2.5), 4)
    rig.put(Volume(lower_bout.mask | upper_bout.mask, rig.ball(heel, 12).normals), made_of.YELLOW, shadow=1)
    rig.decal(rig.ball(sound_hole, 1.8).mask, colour='skin0')
    neck = rig.tube([heel + (pegs - heel) * 0.38, heel + (pegs - heel) * 0.85, pegs], [1.1, 1.1, 1.9], smooth=False)
    rig.put(neck, made_of.CHESTNUT_HAIR, ink=False, shadow=1)


def _pandeiro(rig: Rig, view: View, pose: Pose) -> None:
    centre = view.project(pose.hips + (2, 10, 10)).round()
    drum = rig.ball(centre, view.half_width(5.9, 4), 5.9)
    rig.put(drum, made_of.AQUA, shadow=1)
    rim = np.hypot(drum.u, drum.v) > 0.68
    rig.decal(~rim, made_of.KHAKI, 1)
    rig.decal(rim & (np.cos(np.arctan2(drum.v, drum.u) * 6) > 0.5), colour='fire5')


def _mug(rig: Rig, view: View, pose: Pose) -> None:
    rig.stamp(MUG, view.project(pose.hips + (0, 11, 11)), made_of.RED, shadow=1)


def _marshmallow(rig: Rig, view: View, pose: Pose) -> None:
    tip = MARSHMALLOW_AT - (0, pose.breath)
    stick = rig.stroke([view.project(pose.hands[1]), tip + (4, -1)])
    rig.put(Volume(stick, rig.ball(tip, 99).normals), made_of.KHAKI, ink=False, shadow=0)
    rig.stamp(MARSHMALLOW, tip, made_of.FAIR_SKIN, ink=False, shadow=0)


BELONGINGS: dict[str, Callable[[Rig, View, Pose], None]] = {
    'ball': _ball, 'cavaquinho': _cavaquinho, 'pandeiro': _pandeiro, 'mug': _mug, 'marshmallow': _marshmallow,
}
