"""The frames of each movement, as poses."""

from dataclasses import replace
from typing import NamedTuple

from children import head
from children.looks import Look
from children.seats import CHAIR_HEIGHT, STUMP_HEIGHT
from children.skeleton import ANKLE_HEIGHT, Pair, Pose
from children.views import SIDE, View
from toolkit.geometry import Vector, polar, vec

Offset = tuple[float, float, float]
HIP_RADIUS = 3
WALK_FRAMES = 6


class Manner(NamedTuple):
    """How a child sits. The hands count from the hips, and fidget is how the second one moves on a breath."""
    hands: tuple[Offset, Offset]
    lean: float = 0
    feet_apart: float = 4
    feet_forward: float = 10
    swing: float = 0
    fidget: Offset = (0, 0, 0)
    holding: str | None = None
    open_hands: bool = False


MANNERS = {
    'swings_feet': Manner(((9, 0, 2), (-9, 0, 2)), feet_apart=3.5, swing=4),
    'holds_ball': Manner(((7, 7, 9), (-7, 7, 9)), lean=4, feet_apart=7, fidget=(0, 1, 0), holding='ball'),
    'calm': Manner(((2, 4, 7), (-2, 4, 7)), feet_apart=3),
    'hand_on_wheel': Manner(((4, 4, 9), (-11, 4, 1)), feet_apart=3.5, fidget=(0, 0, 1)),
    'warms_hands': Manner(((7, 13, 13), (-7, 12, 12)), lean=6, fidget=(0, 1, 0), open_hands=True),
    'strums': Manner(((12, 14, 9), (-4, 8, 11)), lean=-3, feet_apart=6, fidget=(0, -2, 0), holding='cavaquinho'),
    'folds_arms': Manner(((-4, 11, 6), (4, 10, 7)), lean=-4, feet_apart=5, feet_forward=13, swing=1),
    'daydreams': Manner(((-2, 5, 11), (-4, 21, 11)), lean=14, feet_apart=5),
    'eager': Manner(((5, 3, 9), (-5, 3, 9)), lean=12, feet_apart=6, feet_forward=7, swing=2),
    'sips': Manner(((3, 10, 11), (-4, 10, 11)), feet_apart=4, fidget=(0, 1, 0), holding='mug'),
    'lounges': Manner(((10, -1, -5), (-10, -1, -5)), lean=-11, feet_apart=3, feet_forward=17, swing=1),
}


def _both(side: float, up: float, forward: float, origin: Vector | float = 0) -> Pair:
    return vec(side, up, forward) + origin, vec(-side, up, forward) + origin


def _seated(look: Look) -> Pose:
    manner = MANNERS[look.manner]
    hips = vec(0, (CHAIR_HEIGHT if look.wheelchair else STUMP_HEIGHT) + HIP_RADIUS, 0)
    footrest = 3 if look.wheelchair else 0
    ankles = _both(manner.feet_apart, ANKLE_HEIGHT + footrest, manner.feet_forward + footrest)
    return Pose(hips, (hips + manner.hands[0], hips + manner.hands[1]), ankles, manner.lean,
                open_hands=(manner.open_hands,) * 2, on_stump=not look.wheelchair, holding=manner.holding)


def _standing(look: Look, lift: float = 0) -> Pose:
    build = look.build
    if look.wheelchair:
        seated = _seated(look)
        return replace(seated, hands=_both(11, 4, 1, seated.hips))
    hips = vec(0, build.leg + ANKLE_HEIGHT - 0.2 + lift, 0)
    return Pose(hips, _both(build.belly + 3, build.torso - build.arm - 2, 1, hips),
                _both(build.belly * 0.6, ANKLE_HEIGHT + max(lift, 0), 0))


def sit(look: Look) -> list[Pose]:
    """At rest, breathing in, at rest again, and blinking."""
    rest, manner = _seated(look), MANNERS[look.manner]
    kick = vec(0, manner.swing * 0.6, manner.swing)
    breathing = replace(rest, breath=1, hands=(rest.hands[0], rest.hands[1] + manner.fidget),
                        ankles=(rest.ankles[0], rest.ankles[1] + kick))
    rest = replace(rest, ankles=(rest.ankles[0] + kick, rest.ankles[1]))
    return [rest, breathing, rest, replace(rest, mood=head.BLINKING)]


def count(look: Look, view: View) -> list[Pose]:
    """The hand on the right of the screen goes up, clear of the face, and waves."""
    rest = _seated(look)
    raised = 1 if view.from_behind else 0
    poses = []
    for out, above_neck in ((16, 18), (18, 17)):
        hand = rest.hips + view.rightward * out + (0, look.build.torso + above_neck, 0)
        poses.append(replace(rest, hands=(rest.hands[0], hand) if raised else (hand, rest.hands[1]), lean=-3,
                             breath=1, mood=head.CALLING, open_hands=(not raised, bool(raised)), trail=1,
                             head_view=SIDE if view.from_behind else None))
    return poses


def rise(look: Look) -> list[Pose]:
    """Throws up the hands, slumps forward, and is up, smiling again."""
    seated = replace(_seated(look), on_stump=False, holding=None)
    groan = replace(seated, hands=_both(17, look.build.torso + 1, 4, seated.hips), lean=-9, mood=head.GROANING,
                    open_hands=(True, True), trail=2)
    upright = _standing(look)
    if look.wheelchair:
        slump = replace(upright, lean=16, nod=1, mood=head.SIGHING)
    else:
        hips = (seated.hips + upright.hips) / 2 - (0, 0, 2)
        slump = replace(upright, hips=hips, hands=_both(6, -2, 10, hips), ankles=_both(4, ANKLE_HEIGHT, 3), lean=26,
                        nod=1, mood=head.SIGHING)
    return [groan, slump, upright]


def walk(look: Look) -> list[Pose]:
    return [(_wheel if look.wheelchair else _step)(look, frame / WALK_FRAMES) for frame in range(WALK_FRAMES)]


def _step(look: Look, phase: float) -> Pose:
    ahead, lifted = polar(phase * 360)
    stride, standing = look.build.leg * 0.34, _standing(look)
    bob = -1.5 if abs(ahead) > 0.9 else 0
    ankles = (standing.ankles[0] + (0, max(-lifted, 0) * 4, ahead * stride),
              standing.ankles[1] + (0, max(lifted, 0) * 4, -ahead * stride))
    hands = (standing.hands[0] + (0, bob + 1 + max(-ahead, 0) * 3, -ahead * 8),
             standing.hands[1] + (0, bob + 1 + max(ahead, 0) * 3, ahead * 8))
    return replace(standing, hips=standing.hips + (0, bob, 0), hands=hands, ankles=ankles, lean=4, trail=-bob)


def _wheel(look: Look, phase: float) -> Pose:
    back, pushing = polar(phase * 360)
    seated = _standing(look)
    return replace(seated, hands=_both(11, 4 - pushing * 1.5, 1 - back * 6, seated.hips), lean=9 - back * 6,
                   wheel_turn=phase * 120)


def toast(look: Look) -> list[Pose]:
    rest = replace(_seated(look), on_stump=False, holding='marshmallow', open_hands=(False, False), lean=4)
    if not look.wheelchair:
        rest = replace(rest, hips=vec(0, HIP_RADIUS + 1, 0), ankles=_both(5, ANKLE_HEIGHT, look.build.leg * 0.8))
    rest = replace(rest, hands=(rest.hips + (2, 10, 14), rest.hips + (-1, 9, 11)))
    return [rest, replace(rest, breath=1, mood=head.CONTENT), replace(rest, mood=head.LAUGHING)]


def cheer(look: Look) -> list[Pose]:
    """Crouching, taking off, at the top, and coming down."""
    poses = []
    for lift, tuck, spread, reach, trail in ((-3, 0, 17, 7, 0), (4, 0, 15, 17, -1), (8, 4, 18, 16, 2), (3, 0, 19, 12, 4)):
        pose = _standing(look, lift)
        if look.wheelchair:
            hop = vec(0, max(lift, 0) // 2, 0)
            pose = replace(pose, hips=pose.hips + hop, ankles=(pose.ankles[0] + hop, pose.ankles[1] + hop),
                           wheelie=hop[1])
        else:
            pose = replace(pose, ankles=(pose.ankles[0] + (tuck, tuck, -tuck), pose.ankles[1] + (-tuck, tuck, -tuck)))
        poses.append(replace(pose, hands=_both(spread, look.build.torso + reach, 2, pose.hips), trail=trail,
                             open_hands=(lift > 0,) * 2, mood=head.LAUGHING if lift > 3 else head.THRILLED))
    return poses
