"""What Pé-de-Garrafa does. He goes everywhere in hops, and his arms do the balancing."""

from dataclasses import replace

import numpy as np

from cast.pe_de_garrafa.figure import Pose
from cast.pe_de_garrafa.whirl import Whirl
from fighters.billows import Shock
from fighters.breath import Breath
from fighters.effects import Glint, Streaks
from fighters.mire import Splash
from fighters.motion import Frame, Move, attack, by_name, cycle, tween

REST = Pose()
CROUCHED = Pose(hip=(-12, -37), lean=26, near_wrist=(158, 48), far_wrist=(52, 40), fists=True, face='fierce', stoop=2,
                wind=0, phase=1)
AIRBORNE = Pose(hip=(-2, -74), lean=2, sole=(-4, -22), kick=14, near_wrist=(175, 48), far_wrist=(-5, 48), face='fierce',
                wind=-0.2, phase=2.5)
TUCKED = Pose(hip=(-2, -76), lean=4, sole=(6, -40), kick=-8, near_wrist=(-140, 46), far_wrist=(-42, 46), raised=True,
              fists=True, face='shout', wind=0.5, phase=3.6)
STAMPING = Pose(hip=(-5, -36), lean=22, sole=(2, 0), near_wrist=(138, 46), far_wrist=(34, 46), fists=True, face='shout',
                stoop=3, wind=1.4, phase=5)
STRUCK = Pose(hip=(-15, -50), lean=-22, sole=(0, -3), kick=-20, near_wrist=(165, 48), far_wrist=(-20, 48), face='hurt',
              stoop=-1, wind=-0.3, phase=4)
SAGGING = Pose(hip=(-17, -40), lean=24, sole=(-6, 0), near_wrist=(100, 44), far_wrist=(70, 44), face='hurt', stoop=4,
               wind=0.6, phase=5.4)
DIPPING = tween(REST, CROUCHED, 0.5)


def _shifted(pose: Pose, dx: float, dy: float) -> Pose:
    return replace(pose, hip=(pose.hip[0] + dx, pose.hip[1] + dy), sole=(pose.sole[0] + dx, pose.sole[1] + dy))


def idle() -> Move[Pose]:
    def bouncing(phase: float) -> Pose:
        sink, swing = 2.5 - 2.5 * np.cos(phase), np.sin(phase - 0.8)
        return Pose(hip=(REST.hip[0] - sink / 3, REST.hip[1] + sink), lean=REST.lean + sink / 2, phase=phase,
                    near_wrist=(REST.near_wrist[0] + 5 * swing, 47 - sink / 2),
                    far_wrist=(REST.far_wrist[0] - 5 * swing, 48 - sink / 2), stoop=swing)

    return Move(cycle(bouncing, 8, 100), loop=True, points={'head': REST.head + (0, -22), 'front': (24, -56)})


def advance() -> Move[Pose]:
    springing = replace(AIRBORNE, hip=(4, -62), lean=32, sole=(-22, -14), kick=42, far_wrist=(30, 46), wind=0.7)
    reaching = replace(AIRBORNE, hip=(2, -64), lean=16, sole=(18, -20), kick=-26, near_wrist=(190, 48), wind=1.1,
                       phase=4.6)
    return Move([Frame(CROUCHED, 70, [Splash(0, 16, 18, 0.2)]), Frame(springing, 80, [Splash(-20, 16, 18, 0.7)]),
                 Frame(reaching, 90, [Streaks((-30, -62), 0, 40, 20)])], loop=True)


def retreat() -> Move[Pose]:
    return Move([Frame(DIPPING, 70), Frame(replace(_shifted(AIRBORNE, -4, 10), sole=(8, -14), kick=-10), 90),
                 Frame(replace(_shifted(AIRBORNE, -6, 12), wind=0.6, phase=4.4), 90)], loop=True)


WOUND_UP = Pose(hip=(-14, -46), lean=-12, near_wrist=(-160, 48), far_wrist=(25, 46), raised=True, fists=True,
                face='fierce', wind=0, phase=1.4)
SWIPING = Pose(hip=(10, -46), lean=40, near_wrist=(8, 54), far_wrist=(130, 40), fists=True, face='shout', wind=1,
               phase=3.4)


def miss() -> Move[Pose]:
    """A swing with nothing to stop it leaves him teetering on the rim of his foot."""
    teetering = Pose(hip=(20, -52), lean=56, sole=(2, -6), kick=28, near_wrist=(-150, 50), far_wrist=(40, 48),
                     raised=True, face='startled', wind=1.1, phase=4.6)
    flailing = replace(teetering, lean=44, near_wrist=(165, 50), far_wrist=(-25, 48), raised=False, wind=0.5, phase=6)
    return attack([Frame(DIPPING, 60), Frame(WOUND_UP, 130)],
                  Frame(SWIPING, 70, [Streaks((72, -62), 0, 50, 18)]),
                  [Frame(teetering, 110), Frame(flailing, 110), Frame(replace(SAGGING, face='weary'), 100),
                   Frame(REST, 60)], tip=(100, -52))


def normal() -> Move[Pose]:
    """An overarm thump."""
    spent = replace(SWIPING, hip=(10, -41), lean=46, near_wrist=(48, 54), face='fierce', wind=0.7, phase=4.8)
    overhead = tween(WOUND_UP, SWIPING, 0.4, near_wrist=(-105, 52), far_wrist=(60, 44))
    return attack([Frame(DIPPING, 60), Frame(WOUND_UP, 130), Frame(overhead, 50)],
                  Frame(SWIPING, 100, [Streaks((74, -72), 65, 44, 14)], [Glint((88, -58), 18)]),
                  [Frame(spent, 110), Frame(DIPPING, 80), Frame(REST, 50)],
                  tip=(82, -58))


def lucky() -> Move[Pose]:
    """He spins on his round foot like a top, with both arms flung out."""
    twisted = replace(CROUCHED, near_wrist=(30, 40), far_wrist=(150, 40))
    spinning = Pose(hip=(0, -44), lean=2, near_wrist=(172, 54), far_wrist=(8, 54), fists=True, face='shout', wind=1)

    def turn(number: int, ms: int) -> Frame[Pose]:
        pose = replace(spinning, turned=number % 2 == 0, phase=number * 2)
        return Frame(pose, ms, [Whirl(number, near=False), Splash(0, 22, 20, number * 0.2)], [Whirl(number, near=True)])

    return attack([Frame(DIPPING, 50), Frame(twisted, 130), turn(0, 60)], turn(1, 80),
                  [turn(2, 60), turn(3, 60), Frame(replace(SAGGING, face='startled'), 110), Frame(DIPPING, 70)],
                  tip=(84, -62))


def critical() -> Move[Pose]:
    """A leap as high as the trees, and a stamp that throws up the swamp."""
    coiled = replace(CROUCHED, hip=(-14, -31), lean=38, near_wrist=(190, 48), phase=2)
    apex = _shifted(TUCKED, 44, -36)
    falling = replace(_shifted(TUCKED, 74, -14), sole=(78, -34), kick=0, wind=1.7, phase=4.6)
    landed = _shifted(STAMPING, 78, 0)
    return attack(
        [Frame(CROUCHED, 90), Frame(coiled, 170, in_front=[Glint(coiled.head + (3, -4), 13)]),
         Frame(_shifted(AIRBORNE, 16, -26), 80, [Splash(0, 22, 36, 0.3), Streaks((8, -54), -72, 50, 16)]),
         Frame(apex, 180, [Splash(0, 22, 36, 0.8)], [Glint((60, -86), 12)]),
         Frame(falling, 60, [Streaks((72, -120), 84, 60, 30)])],
        Frame(landed, 110, [Shock(80, 118), Splash(80, 66, 120, 0.25)]),
        [Frame(replace(landed, wind=0.9, phase=6.4), 110, [Shock(80, 126, 0.7), Splash(80, 62, 130, 0.52)]),
         Frame(_shifted(CROUCHED, 78, 0), 120, [Splash(80, 52, 130, 0.8)]), Frame(_shifted(AIRBORNE, 36, 0), 100),
         Frame(DIPPING, 90), Frame(REST, 50)], tip=(104, -52))


def dodge() -> Move[Pose]:
    away = replace(_shifted(AIRBORNE, -30, 4), lean=-18, sole=(-12, -26), kick=-34, face='startled')
    return Move([Frame(DIPPING, 40), Frame(away, 110, [Streaks((-4, -66), 180, 40, 22)]),
                 Frame(replace(_shifted(CROUCHED, -36, 0), face='glad'), 150),
                 Frame(_shifted(AIRBORNE, -16, 10), 80), Frame(DIPPING, 70)])


def hurt() -> Move[Pose]:
    return Move([Frame(STRUCK, 140), Frame(SAGGING, 150), Frame(DIPPING, 90)])


def defeat() -> Move[Pose]:
    """He wobbles, sinks on to his heel, and bows with his knuckles in the mud."""
    wobbling = replace(STRUCK, hip=(-16, -47), lean=-8, kick=-10, sole=(-4, -2), face='startled', phase=5.5)
    bowed = Pose(hip=(-22, -29), lean=34, sole=(-8, 0), near_wrist=(122, 46), far_wrist=(52, 38), fists=True,
                 face='weary', stoop=8, wind=-0.3, phase=8)
    return Move([Frame(STRUCK, 140), Frame(SAGGING, 180), Frame(wobbling, 180),
                 Frame(tween(SAGGING, bowed, 0.5), 130), Frame(replace(bowed, wind=0.6), 140, [Splash(0, 40, 30, 0.5)]),
                 Frame(bowed, 400)])


def victory() -> Move[Pose]:
    cheering = replace(TUCKED, face='glad', fists=False)
    landed = replace(cheering, hip=(-7, -42), sole=(0, 0), kick=0, near_wrist=(-165, 42), far_wrist=(-12, 42), wind=0.8)
    return Move([Frame(replace(tween(landed, cheering, share), phase=number * 1.57), 120)
                 for number, share in enumerate((0, 0.45, 0.65, 0.4))], loop=True)


def trick() -> Move[Pose]:
    return Move([Frame(CROUCHED, 100), Frame(AIRBORNE, 60), Frame(TUCKED, 130),
                 Frame(STAMPING, 110, [Shock(2, 70), Splash(2, 40, 50, 0.25)]),
                 Frame(replace(STAMPING, face='glad', wind=0.7, phase=6.4), 120, [Splash(2, 36, 50, 0.7)]),
                 Frame(DIPPING, 80)])


def blow() -> Move[Pose]:
    inhaling = replace(REST, hip=(-8, -52), lean=-10, near_wrist=(135, 46), face='weary', stoop=-1, phase=1)
    puffing = replace(CROUCHED, hip=(-6, -44), lean=34, face='puffed', wind=0.8, phase=3)
    return Move([Frame(inhaling, 120),
                 *(Frame(puffing, 85, in_front=[Breath(puffing.head + (9, 9), *gust)]) for gust in ((0, 28), (10, 48))),
                 Frame(DIPPING, 60)])


def repertoire() -> dict[str, Move[Pose]]:
    return by_name(idle, advance, retreat, miss, normal, lucky, critical, dodge, hurt, defeat, victory, trick, blow)
