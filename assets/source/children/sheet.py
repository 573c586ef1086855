"""The atlas of the children. Look N has the clips N/..., whose origin is on the ground under the child."""

from collections.abc import Sequence

import numpy as np

from children import poses
from children.far import FAR_ORIGIN, far_frames
from children.figure import CELL, ORIGIN, Figure
from children.hair import Hair
from children.head import AT_EASE, draw_head
from children.looks import LOOKS, Look
from children.seats import draw_stump
from children.skeleton import Pose
from children.views import FRONT, FRONT_SIDE, SIDE, VIEWS, View
from toolkit.atlas import Atlas
from toolkit.geometry import vec
from toolkit.palette import CLEAR, INDEX, Picture
from toolkit.pixels import masked, outlined
from toolkit.rig import Rig

FACE_CELL, FACE_CENTRE = (27, 25), (13, 15)
FACE_ORIGIN = (14, 15)
HEAD_HALF_WIDTH = 9


def _add_clip(atlas: Atlas, name: str, look: Look, view: View, keys: Sequence[Pose], ms: int | Sequence[int],
              loop: bool = True) -> None:
    """The point `head` is the highest that the hair gets in the clip."""
    figures = [Figure(look, view, pose) for pose in keys]
    frames = [figure.render() for figure in figures]
    tops = []
    for figure, frame in zip(figures, frames):
        x = int(figure.head_centre[0])
        above_face = frame[:, ORIGIN[0] + x - HEAD_HALF_WIDTH:ORIGIN[0] + x + HEAD_HALF_WIDTH]
        tops.append((x, int(np.nonzero(above_face != CLEAR)[0].min()) - ORIGIN[1]))
    atlas.add(name, frames, ORIGIN, ms, loop, {'head': min(tops, key=lambda top: top[1])})


def _face(look: Look) -> Picture:
    """The rig ends at the chin, which cuts long hair short."""
    rig, centre = Rig(*FACE_CELL, *FACE_CENTRE), vec(0, 0)
    Hair(rig, look, FRONT, centre, in_front=False).draw()
    draw_head(rig, look, FRONT, centre, AT_EASE)
    Hair(rig, look, FRONT, centre, in_front=True).draw()
    return outlined(rig.render(FRONT.light, outline=False), 'wood0')


def add_look(atlas: Atlas, number: int) -> None:
    look = LOOKS[number]
    # No two children breathe at one pace, so a ring never moves in step.
    pace = 700 + number * 5 % len(LOOKS) * 35
    for view in VIEWS:
        _add_clip(atlas, f'{number}/sit_{view.name}', look, view, poses.sit(look), (pace, pace, pace // 2, 110))
        _add_clip(atlas, f'{number}/count_{view.name}', look, view, poses.count(look, view), 140)
    _add_clip(atlas, f'{number}/rise', look, FRONT_SIDE, poses.rise(look), (240, 150, 110), loop=False)
    _add_clip(atlas, f'{number}/walk', look, SIDE, poses.walk(look), 90)
    _add_clip(atlas, f'{number}/toast', look, FRONT_SIDE, poses.toast(look), (pace * 2, pace, pace // 2))
    _add_clip(atlas, f'{number}/cheer', look, FRONT, poses.cheer(look), (130, 90, 160, 90))
    far = far_frames(look)
    far_top = int(np.nonzero(far[0] != CLEAR)[0].min()) - FAR_ORIGIN[1]
    atlas.add(f'{number}/far', far, FAR_ORIGIN, pace, points={'head': (0, far_top)})
    atlas.add(f'{number}/face', _face(look), FACE_ORIGIN)


def build() -> Atlas:
    atlas = Atlas()
    for number in range(len(LOOKS)):
        add_look(atlas, number)
    rig = Rig(*CELL, *ORIGIN)
    atlas.add('shadow', masked(rig.ball((0, 1), 13.5, 4.2).mask, INDEX['wood1']), ORIGIN)
    draw_stump(rig)
    atlas.add('stump', rig.render(FRONT.light), ORIGIN)
    return atlas
