"""The Boto's attacks, with hat, tail and spin, and the omen of his dance."""

from dataclasses import replace

from cast.boto import figure
from cast.boto.hat import FlyingHat
from cast.boto.moves import DIPPED, REST, leaping, repertoire, spinning
from cast.boto.pose import Pose
from cast.boto.splash import Bubbles, Hoop, Spout
from fighters.effects import Arc, Effect, Glint, Streaks
from fighters.motion import Frame, Move, attack, tween
from fighters.omens import DIE, omen
from fighters.sheet import Fighter, assemble
from toolkit.atlas import Atlas
from toolkit.geometry import polar

GLOW = 'steel6 plum5 plum4 plum3 plum2'
REACHING = Pose(lean=-8, near_wrist=(-110, 22), cocked=True, face='fierce', phase=0.6)
WOUND = Pose(hip=(-8, -40), lean=-16, back_ankle=(-20, -4), near_wrist=(-172, 27), far_wrist=(10, 27), hat='near',
             hat_tilt=-20, face='fierce', phase=1.4)
FLINGING = Pose(hip=(12, -36), lean=22, twist=8, front_ankle=(30, -4), front_foot=0, back_ankle=(-24, -6),
                back_foot=30, near_wrist=(14, 29), far_wrist=(185, 28), tail=(170, 80), hat='thrown', face='shout',
                wind=1, phase=3.2)
SETTLING = tween(FLINGING, REST, 0.7, near_wrist=(45, 14), far_wrist=(20, 21), phase=5.6)


def miss() -> Move[Pose]:
    """The hat sails up instead of out, and he has to catch it with his head."""
    gaping = replace(SETTLING, hat='thrown', face='startled', nod=-2, near_wrist=(150, 24), far_wrist=(10, 24))
    return attack(
        [Frame(REACHING, 60), Frame(WOUND, 120)],
        Frame(FLINGING, 90, [Arc((22, -104), (68, -92), -70, 6)], [FlyingHat((68, -94), -50)]),
        [Frame(gaping, 100, in_front=[FlyingHat((48, -128), -140)]),
         Frame(replace(gaping, phase=1), 90, in_front=[FlyingHat((16, -122), 60)]),
         Frame(replace(DIPPED, face='serene', hat_lift=-4, hat_tilt=14), 120), Frame(SETTLING, 60)],
        tip=(96, -52))


def normal() -> Move[Pose]:
    """He skims his hat, and it comes back."""
    def skimming(x: int, y: int, degrees: int) -> list[Effect]:
        return [Hoop((x, y - 2), 25, 5, near=False), FlyingHat((x, y), degrees), Hoop((x, y - 2), 25, 5)]

    waiting = replace(FLINGING, lean=14, face='calm', nod=-1, wind=0.6, phase=4.4)
    return attack(
        [Frame(REACHING, 60), Frame(WOUND, 130), Frame(FLINGING, 50, in_front=skimming(66, -54, 6))],
        Frame(replace(FLINGING, phase=3.8), 100, in_front=[Streaks((84, -56), 0, 34, 9), *skimming(98, -52, -8)]),
        [Frame(waiting, 80, in_front=skimming(76, -96, -25)),
         Frame(replace(SETTLING, hat='thrown', nod=-1), 70, in_front=[FlyingHat((26, -112), 15)]), Frame(SETTLING, 80)],
        tip=(112, -54))


def lucky() -> Move[Pose]:
    """He turns his back in a leap, and slaps with his flukes."""
    raised = replace(leaping(12, 12), lean=14, tail=(205, 85), turned=True, face='fierce', phase=2)
    slapping = Pose(hip=(26, -54), lean=38, front_ankle=(36, -24), front_foot=40, back_ankle=(18, -16), back_foot=60,
                    near_wrist=(140, 27), far_wrist=(20, 28), tail=(196, -26), turned=True, face='shout', wind=1,
                    hat_lift=4, phase=3.4)
    landed = replace(slapping, hip=(22, -38), lean=26, front_ankle=(36, -4), front_foot=0, back_ankle=(8, -4),
                     back_foot=0, tail=(170, -18), face='smile', hat_lift=0, phase=4.6)
    return attack(
        [Frame(DIPPED, 110), spinning(leaping(5, 6), 60), Frame(raised, 110)],
        Frame(slapping, 110, [Streaks((88, -72), 80, 40, 14), Glint((100, -54), 13)]),
        [Frame(landed, 110, [Bubbles((108, -72), 26, 5, 7, 20)]),
         spinning(leaping(5, 6), 60), Frame(SETTLING, 70)],
        tip=(90, -54))


def waterspout() -> Move[Pose]:
    """He spins until the river rises round him, whirls it through the foe, and bows under his falling hat."""
    def whirling(x: int, rise: int, size: float, turned: bool, ms: int) -> Frame[Pose]:
        pose = replace(leaping(x, rise), turned=turned, hat='thrown', face='shout', phase=x / 9)
        hoops = [((x + (4 if turned else -4), -level * size), radius * size, 10)
                 for level, radius in ((6, 26), (42, 38), (132, 62))]
        behind: list[Effect] = [*(Hoop(*hoop, near=False) for hoop in hoops), Spout(x, 140 * size, x + 3 * turned)]
        return Frame(pose, ms, [*behind, Bubbles((x, -80 * size), 74 * size, 6, 9, x + 40 * turned)],
                     [*(Hoop(*hoop) for hoop in hoops), FlyingHat((x, -150 * size - 8), 20 if turned else -20)])

    tossing = Pose(lean=-12, near_wrist=(-115, 28), cocked=True, hat='thrown', face='smile', nod=-2, phase=1)
    bowing = Pose(hip=(8, -41), lean=42, front_ankle=(30, -6), back_ankle=(-4, -4), near_wrist=(195, 28),
                  far_wrist=(35, 24), tail=(190, 90), hat='thrown', face='serene', nod=1, phase=4)
    there, back = whirling(62, 26, 1.05, False, 80), whirling(66, 30, 1.05, True, 80)
    return attack(
        [Frame(REACHING, 70), Frame(tossing, 130, in_front=[FlyingHat((-6, -128), -30), Glint((10, -134), 10)]),
         Frame(replace(DIPPED, hat='thrown'), 90, in_front=[FlyingHat((-2, -146), 160)]),
         whirling(0, 2, 0.72, False, 80), whirling(8, 10, 0.86, True, 80), whirling(32, 20, 1, False, 70)],
        back,
        [there, back, there,
         Frame(bowing, 130, [Bubbles((66, -80), 66, 7, 11)], [FlyingHat((40, -118), -25)]),
         Frame(replace(bowing, hat='worn', hat_tilt=10, phase=5), 140, [Bubbles((66, -94), 72, 3, 11, 10)]),
         Frame(SETTLING, 70)],
        tip=(104, -54))


def _twirl(step: int) -> list[Effect]:
    """The hat dances round the die on a trail of bubbles."""
    degrees = step * 45 - 90
    at = DIE + polar(degrees, 27)
    return [Bubbles(DIE, 30 + step * 1.5, (3, 5, 6, 6, 6, 5, 4, 2)[step], 9, step * 14),
            Arc(DIE, DIE + polar(degrees, 38), 50 + min(step, 3) * 30, 9), FlyingHat(at, (0, 25, 0, -25)[step % 4])]


def build() -> Atlas:
    return assemble(Fighter(
        moves={**repertoire(), 'miss': miss(), 'normal': normal(), 'lucky': lucky(), 'critical': waterspout()},
        draw=figure.draw,
        glow=GLOW,
        portrait=figure.portrait(hurt=False),
        portrait_hurt=figure.portrait(hurt=True),
        shadow_radii=(30, 5),
        omen=omen(GLOW, [_twirl(step) for step in range(8)]),
    ))
