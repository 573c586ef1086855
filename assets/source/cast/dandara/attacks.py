"""Dandara's kicks."""

from dataclasses import replace

from cast.dandara.effects import SunRing
from cast.dandara.figure import Acrobat, Capoeirista
from fighters.effects import Arc, Glint, Motes, Streaks
from fighters.motion import Frame, Move, attack, tween
from toolkit.geometry import Vector, heading, polar, vec

# The ginga passes through a low base between a step back with each leg.
BASE = Capoeirista(hip=(5, -38), lean=14, front_ankle=(19, -4), back_ankle=(-9, -4), near_wrist=(75, 21),
                   far_wrist=(48, 23), free_hand='open', wind=0.35)
GUARDING = replace(BASE, hip=(0, -35), lean=20, back_ankle=(-34, -7), back_foot=36, near_wrist=(146, 28),
                   far_wrist=(-22, 18), wind=0.55)
CROSSED = replace(BASE, hip=(-13, -35), lean=24, front_ankle=(-38, -8), front_foot=50, twist=7, near_wrist=(8, 21),
                  far_wrist=(168, 28), wind=0.2)
COILED = replace(GUARDING, hip=(-7, -29), lean=38, face='fierce', wind=0.2, phase=1)
TWIRLING = replace(BASE, hip=(-12, -40), lean=12, front_ankle=(-6, -4), back_ankle=(-24, -9), back_foot=55, twist=6,
                   near_wrist=(10, 22), far_wrist=(175, 28), face='fierce', turned_away=True, wind=1, phase=2)
MARTELO = replace(BASE, hip=(17, -46), lean=-38, front_ankle=(14, -5), front_foot=12, back_ankle=(58, -62),
                  back_foot=-42, near_wrist=(128, 27), far_wrist=(-22, 25), face='shout', nod=1,
                  wind=1.05, phase=3.4)
CHAMBERED = replace(MARTELO, hip=(11, -45), lean=-14, back_ankle=(22, -32), back_foot=50, near_wrist=(110, 23),
                    far_wrist=(0, 19), face='fierce', nod=0, wind=0.7, phase=2.2)


def toes(pose: Capoeirista) -> Vector:
    leg = Acrobat(pose).back_leg
    return (leg.end + polar(heading(leg.root, leg.end), 9)) * _facing(pose)


def smear(pose: Capoeirista, sweep: float, width: float) -> Arc:
    """What leads up to the kicking foot of a pose; a negative sweep rises."""
    pivot = vec(*pose.hip) * _facing(pose)
    return Arc(pivot, pivot + (toes(pose) - pivot) * 1.12, sweep, width)


def _facing(pose: Capoeirista) -> Vector:
    return vec(-1 if pose.turned_away else 1, 1)


def normal() -> Move[Capoeirista]:
    """The martelo: a hammer kick with the instep."""
    held = replace(MARTELO, lean=-42, back_ankle=(56, -67), back_foot=-50, face='fierce', wind=0.8, phase=4.6)
    return attack(
        [Frame(tween(GUARDING, COILED, 0.6), 60), Frame(COILED, 100), Frame(CHAMBERED, 50)],
        Frame(MARTELO, 90, [smear(MARTELO, -95, 20)]),
        [Frame(held, 90, [smear(held, -55, 4)]), Frame(replace(CHAMBERED, phase=5.4), 70),
         Frame(replace(BASE, phase=6), 80)],
        toes(MARTELO))


def lucky() -> Move[Capoeirista]:
    """The meia-lua de compasso: hands on the ground, she sweeps a heel over in a half moon."""
    diving = replace(TWIRLING, hip=(-12, -38), lean=78, front_ankle=(-10, -4), back_ankle=(8, -6), near_wrist=(80, 28),
                     far_wrist=(60, 28), head_turns=1, nod=-1, phase=2.6)
    rising = replace(diving, hip=(-14, -46), lean=122, front_ankle=(-14, -4), back_ankle=(-16, -92), back_foot=215,
                     near_wrist=(126, 28), far_wrist=(96, 28), head_turns=2, nod=0, wind=1.3, phase=3.2)
    sweeping = replace(rising, hip=(-18, -46), back_ankle=(-60, -60), back_foot=150, face='shout', phase=4.2)
    falling = replace(sweeping, lean=100, back_ankle=(-56, -26), back_foot=95, head_turns=1, face='fierce', wind=0.8,
                      phase=5.2)
    return attack(
        [Frame(COILED, 90), Frame(TWIRLING, 60, [Streaks((-6, -44), 0, 30, 16)]), Frame(diving, 80),
         Frame(rising, 50, [smear(rising, 100, 14)])],
        Frame(sweeping, 110, [smear(sweeping, 185, 26)]),
        [Frame(falling, 80, [smear(falling, 130, 8)]), Frame(replace(TWIRLING, phase=5.8), 60),
         Frame(replace(BASE, face='fierce', wind=0.8, phase=6.4), 80)],
        toes(sweeping))


def miss() -> Move[Capoeirista]:
    """A kick so high that it sits her down. She bounces up smiling, for it feeds her swing."""
    wild = replace(MARTELO, lean=-50, back_ankle=(42, -82), back_foot=-85)
    falling = replace(wild, hip=(10, -34), lean=-56, front_ankle=(34, -14), front_foot=-30, back_ankle=(30, -70),
                      near_wrist=(150, 27), far_wrist=(-50, 27), face='startled', wind=1.4, phase=4.6)
    seated = replace(falling, hip=(5, -11), lean=-36, front_ankle=(30, -4), front_foot=0, back_ankle=(38, -18),
                     back_foot=-45, near_wrist=(112, 27), far_wrist=(-10, 20), nod=0, wind=0.95, phase=5.6)
    squatting = replace(BASE, hip=(3, -22), lean=26, near_wrist=(110, 27), face='smile', wind=0.7, phase=7.4)
    return attack(
        [Frame(COILED, 100), Frame(CHAMBERED, 50)],
        Frame(wild, 80, [smear(wild, -120, 8)]),
        [Frame(falling, 80), Frame(seated, 90), Frame(replace(seated, back_ankle=(36, -7), phase=6.4), 80),
         Frame(squatting, 90), Frame(replace(BASE, face='smile', phase=8.4), 60)],
        tip=(78, -54))


def critical() -> Move[Capoeirista]:
    """The parafuso: she spins up a ring of sunlight, rises in it, and kicks it at her rival."""
    gathering = replace(COILED, hip=(-4, -24), lean=30, near_wrist=(170, 28), far_wrist=(20, 28), face='serene')
    spinning = replace(TWIRLING, hip=(0, -46), lean=0, front_ankle=(2, -6), front_foot=30, back_ankle=(-8, -22))
    soaring = replace(spinning.moved(0, -30), turned_away=False, near_wrist=(165, 28), far_wrist=(15, 24), phase=3.5)
    tucked = replace(CHAMBERED, hip=(6, -100), lean=-8, front_ankle=(0, -76), front_foot=70, back_ankle=(22, -88),
                     near_wrist=(190, 28), far_wrist=(-20, 21), wind=0.9, phase=6)
    over = replace(MARTELO, hip=(20, -88), lean=-48, front_ankle=(6, -58), front_foot=70, back_ankle=(36, -130),
                   back_foot=-90, phase=7.2)
    striking = replace(over, hip=(38, -62), lean=-40, front_ankle=(30, -40), back_ankle=(82, -58), back_foot=-20,
                       near_wrist=(175, 28), far_wrist=(0, 20), wind=1.3, phase=8.4)
    landed = replace(COILED, hip=(26, -19), lean=40, front_ankle=(42, -4), back_ankle=(-12, -7), near_wrist=(95, 28),
                     far_wrist=(-30, 26), wind=1.1, phase=9.6)
    return attack(
        [Frame(gathering, 130, [SunRing((0, -6), 34, 8, 0, 0.22), Motes((0, -44), 50, 12)]),
         Frame(spinning, 70, [SunRing((0, -30), 40, 12, 0.6, 0.26, -8)]),
         Frame(soaring, 70, [SunRing((0, -70), 42, 14, 1.2, 0.42, -14), Streaks((0, -30), -90, 28, 14)]),
         Frame(replace(spinning.moved(-3, -48), phase=4.8), 70, [SunRing((3, -100), 44, 16, 1.8, 0.7, -20)]),
         Frame(tucked, 100, [SunRing((5, -112), 46, 24, 2.2)]),
         Frame(replace(tucked, phase=6.8), 100, [SunRing((5, -112), 48, 30, 2.7)], [Glint(toes(tucked), 12)]),
         Frame(over, 50, [SunRing((22, -98), 50, 22, 3.2), smear(over, 110, 20)])],
        Frame(striking, 150, [SunRing((44, -68), 54, 34, 3.8), smear(striking, 200, 30)], [Glint(toes(striking), 20)]),
        [Frame(tween(striking, landed, 0.5), 90, [SunRing((56, -66), 64, 20, 4.3, fade=0.25)]),
         Frame(landed, 110, [SunRing((60, -66), 72, 9, 4.7, fade=0.6), Motes((90, -62), 40)]),
         Frame(replace(landed, face='smile', wind=0.7, phase=10.8), 100, [Motes((90, -68), 54, count=7)]),
         Frame(tween(landed, BASE, 0.7, phase=12), 80)],
        toes(striking))
