"""What a serpent does. Each one adds a critical of its own."""

from dataclasses import replace

import numpy as np

from fighters.effects import Arc, Glint, Streaks
from fighters.motion import Frame, Move, attack, cycle, tween
from fighters.serpent import Pose
from toolkit.geometry import vec

REST = Pose()
TAIL_RAISED = ((-12, -24), (-32, -24), (-52, -24), (-68, -38), (-72, -58), (-64, -76), (-68, -94))
TAIL_FLAT = ((-10, -17), (-26, -15), (-41, -10), (-54, -8), (-66, -6), (-77, -5), (-87, -5))
TAIL_DRAGGED = ((-2, -20), (-18, -27), (-35, -20), (-48, -12), (-61, -14), (-72, -24), (-84, -28))

DRAWN_BACK = Pose(skull=(-2, -98), neck=((-24, -95), (-29, -75), (-10, -57), (20, -46), (26, -28)), pitch=12, gape=26,
                  coil_slide=-2, blaze=1.15, wind=-14, phase=1.5)
LUNGING = Pose(skull=(84, -66), neck=((63, -72), (43, -69), (28, -57), (26, -41), (22, -26)), tail=TAIL_DRAGGED,
               pitch=-6, gape=58, coil_slide=3, wind=50, phase=3.2)
REARING = Pose(skull=(14, -128), neck=((-6, -119), (-6, -96), (10, -73), (25, -50), (24, -28)), tail=TAIL_RAISED,
               pitch=-28, gape=40, blaze=1.2)
STRUCK = Pose(skull=(-8, -108), neck=((-26, -97), (-24, -76), (-8, -59), (8, -44), (20, -27)), tail=TAIL_RAISED,
              slide=-6, pitch=-34, gape=44, tongue=1, eyes='screwed', blaze=0.65, wind=-25, phase=2)
CRINGING = Pose(skull=(12, -80), neck=((-8, -89), (-21, -75), (-8, -56), (18, -43), (24, -27)), slide=-7, pitch=24,
                gape=8, eyes='screwed', blaze=0.7, phase=4)


def idle() -> Move[Pose]:
    def breathing(phase: float) -> Pose:
        return replace(REST.swaying(phase, 2, 2), gape=17 + 6 * np.sin(phase), tongue=max(np.sin(phase), 0))

    points = {'head': REST.skull_space(4, -22), 'front': vec(36, -52)}
    return Move(cycle(breathing, 8, 110), loop=True, points=points)


def advance() -> Move[Pose]:
    low = Pose(skull=(46, -76), neck=((24, -81), (8, -70), (11, -53), (26, -41), (24, -26)), tail=TAIL_DRAGGED,
               pitch=8, gape=22, wind=48)
    frames = cycle(lambda phase: replace(low.swaying(phase, 3, 6), coil_slide=3 * np.cos(phase)), 4, 75)
    return Move([replace(frame, behind=[Streaks((-30 - 8 * (number % 2), -62), 0, 50, 18)])
                 for number, frame in enumerate(frames)], loop=True)


def retreat() -> Move[Pose]:
    wary = tween(REST, DRAWN_BACK, 0.6, gape=10, blaze=0.9, wind=-34)
    return Move(cycle(lambda phase: replace(wary.swaying(-phase, 3, 5), coil_slide=3 * np.cos(phase)), 4, 85), True)


def miss() -> Move[Pose]:
    """It snaps at the air, runs out of neck and lands on its chin."""
    eager = replace(REARING, skull=(6, -118), pitch=-8, gape=50, tail=REST.tail, tongue=1, phase=2.2)
    snap = replace(LUNGING, skull=(84, -58), pitch=20, gape=0, eyes='shut')
    flop = Pose(skull=(90, -15), neck=((72, -29), (58, -48), (39, -55), (25, -43), (22, -26)), tail=TAIL_RAISED,
                pitch=2, gape=2, tongue=1, eyes='screwed', coil_slide=4, blaze=0.55, phase=4.4)
    dazed = replace(flop, skull=(89, -18), tail=REST.tail, pitch=-5, gape=10, eyes='dazed', blaze=0.45, phase=5.6)
    stars = [[Glint((x, y), radius) for x, y, radius in ring]
             for ring in (((84, -58, 4), (112, -44, 6)), ((92, -62, 6), (116, -50, 3), (106, -66, 4)))]
    shaking = tween(dazed, REST, 0.5, pitch=-16, eyes='shut', phase=7)
    return attack(
        [Frame(tween(REST, eager, 0.5), 60), Frame(eager, 120)],
        Frame(snap, 70, [Arc((40, -46), (118, -52), 85, 9)]),
        [Frame(flop, 90), Frame(dazed, 110, in_front=stars[0]),
         Frame(replace(dazed, phase=6.8), 100, in_front=stars[1]), Frame(shaking, 80),
         Frame(tween(dazed, REST, 0.88, pitch=12, phase=8), 70)],
        tip=(132, -52))


def normal() -> Move[Pose]:
    """A bite."""
    darting = tween(DRAWN_BACK, LUNGING, 0.62, gape=62, pitch=-14)
    bite = replace(LUNGING, skull=(92, -62), pitch=10, gape=6, wind=30, phase=4.4)
    return attack(
        [Frame(tween(REST, DRAWN_BACK, 0.55), 60), Frame(DRAWN_BACK, 130),
         Frame(darting, 40, [Streaks((20, -88), 14, 60, 20)])],
        Frame(LUNGING, 70, [Streaks((50, -76), 8, 80, 26)]),
        [Frame(bite, 100), Frame(tween(bite, REST, 0.5, phase=5.2), 80), Frame(tween(bite, REST, 0.88, phase=6), 70)],
        tip=(118, -54))


def lucky() -> Move[Pose]:
    """The tail comes over the top like a burning whip, while the head leans back to balance it."""
    cocked = Pose(skull=(34, -84), neck=((12, -89), (-1, -75), (8, -57), (25, -44), (25, -27)), pitch=10,
                  tail=((-12, -24), (-36, -26), (-58, -38), (-70, -60), (-72, -84), (-82, -102), (-98, -104)),
                  blaze=1.25, phase=1.6)
    overhead = replace(cocked, skull=(18, -82), neck=((-4, -86), (-14, -72), (0, -56), (22, -44), (25, -27)),
                       tail=((-12, -24), (-34, -42), (-42, -72), (-36, -102), (-18, -126), (6, -139), (28, -140)),
                       wind=30, phase=2.8)
    lash = Pose(skull=(-16, -96), neck=((-38, -92), (-41, -71), (-20, -54), (8, -43), (18, -27)), lashing=True,
                tail=((36, -26), (50, -46), (66, -63), (85, -71), (103, -68), (116, -59), (125, -50)),
                pitch=6, gape=40, eyes='ablaze', blaze=1.25, wind=35, phase=4)
    spent = replace(lash, tail=((38, -24), (56, -37), (75, -39), (91, -28), (103, -14), (117, -8), (130, -13)),
                    gape=28, wind=10, phase=5.2)
    curling = tween(spent, REST, 0.45, eyes='open', phase=6.4,
                    tail=((30, -20), (48, -22), (64, -22), (77, -28), (82, -41), (78, -54), (69, -61)))
    pivot = (26, -58)
    return attack(
        [Frame(tween(REST, cocked, 0.5, tail=TAIL_RAISED), 70), Frame(cocked, 150),
         Frame(overhead, 60, [Arc((-8, -70), (30, -150), 105, 16)])],
        Frame(lash, 100, [Arc(pivot, (131, -46), 135, 34)]),
        [Frame(spent, 110, [Arc(pivot, (128, -14), 90, 11)]), Frame(curling, 100),
         Frame(tween(REST, DRAWN_BACK, 0.25, tail=TAIL_DRAGGED, phase=7.6), 60), Frame(replace(REST, phase=5.5), 50)],
        tip=(124, -52))


def dodge() -> Move[Pose]:
    away = Pose(skull=(-24, -96), neck=((-45, -88), (-44, -66), (-22, -52), (6, -43), (18, -27)), slide=-18,
                coil_slide=-6, tail=TAIL_DRAGGED, pitch=-8, gape=6, wind=-35, phase=2)
    taunting = replace(away, skull=(-21, -94), slide=-22, pitch=6, gape=18, tongue=1, wind=0, phase=3.4)
    return Move([Frame(tween(REST, away, 0.45), 40), Frame(away, 110, [Streaks((0, -78), 180, 50, 22)]),
                 Frame(taunting, 150), Frame(tween(taunting, REST, 0.55, wind=25, phase=4.6), 80),
                 Frame(tween(taunting, REST, 0.9, phase=5.6), 70)])


def hurt() -> Move[Pose]:
    return Move([Frame(STRUCK, 110), Frame(tween(STRUCK, CRINGING, 0.45), 70), Frame(CRINGING, 120),
                 Frame(tween(CRINGING, REST, 0.6, phase=5.4), 80)])


def defeat() -> Move[Pose]:
    swooning = replace(CRINGING, skull=(28, -86), neck=((5, -90), (-8, -76), (3, -57), (23, -43), (25, -27)),
                       slide=-3, pitch=10, gape=20, eyes='dazed', blaze=0.6, phase=5.4)
    bowed = Pose(skull=(56, -48), neck=((40, -66), (18, -69), (8, -54), (20, -40), (23, -26)), tail=TAIL_FLAT,
                 pitch=42, gape=0, eyes='shut', blaze=0.28, phase=10)
    sinking = [Frame(tween(swooning, bowed, share), 140) for share in (0.3, 0.6, 0.86)]
    return Move([Frame(STRUCK, 140), Frame(CRINGING, 150), Frame(swooning, 220), *sinking, Frame(bowed, 400)])


def victory() -> Move[Pose]:
    def roaring(phase: float) -> Pose:
        return replace(REARING.swaying(phase, 3, 4), pitch=-22 + 4 * np.cos(phase), gape=38 - 6 * np.cos(phase),
                       tongue=1)

    return Move(cycle(roaring, 6, 110), loop=True)


def repertoire() -> dict[str, Move[Pose]]:
    moves = (idle, advance, retreat, miss, normal, lucky, dodge, hurt, defeat, victory)
    return {move.__name__: move() for move in moves}
