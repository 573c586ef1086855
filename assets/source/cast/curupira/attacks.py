"""Curupira's attacks: a whistle, his backward feet, and the roots of the forest."""

from dataclasses import replace

from cast.curupira.moves import LOW, REST
from cast.curupira.pose import Pose
from cast.curupira.roots import Roots
from fighters.billows import Shock
from fighters.effects import Arc, Effect, Glint, Motes, Streaks
from fighters.leaves import Leaves
from fighters.motion import Frame, Move, attack, by_name, tween

# The staff stays upright and clear of the rival: swung, it is a cane, and its smear is a lash.
GATHERING = Pose(hip=(-9, -31), lean=-12, near_wrist=(170, 22), free_hand='open', far_wrist=(-10, 21), weapon=-96,
                 back_ankle=(-22, -3), face='fierce', blaze=1.15, wind=0, phase=1.4)
WHISTLING = Pose(hip=(8, -28), lean=26, armed='near', near_wrist=(140, 22), weapon=-112, reach=46,
                 front_ankle=(29, -3), back_ankle=(-19, -4), back_foot=15, far_wrist=(30, 22), free_hand='open',
                 face='fierce', pursed=True, blaze=1.25, wind=1.1, phase=3.2)
RECOVERING = tween(LOW, REST, 0.5, phase=5.8)


def miss() -> Move[Pose]:
    """Even he can trip over those feet."""
    tripped = replace(WHISTLING, hip=(14, -33), lean=48, front_ankle=(6, -3), back_ankle=(-14, -20), back_foot=50,
                      weapon=-130, face='startled', pursed=False)
    sprawled = replace(tripped, hip=(22, -12), lean=74, front_ankle=(-4, -18), back_ankle=(2, -34), front_foot=90,
                       back_foot=120, near_wrist=(25, 24), weapon=-9, far_wrist=(-25, 24), face='hurt', blaze=0.6,
                       wind=-0.4, phase=4.4)
    dazed = replace(sprawled, hip=(22, -9), front_ankle=(-9, -9), back_ankle=(-3, -25), face='startled', phase=5.6)
    return attack([Frame(LOW, 50), Frame(GATHERING, 120)], Frame(tripped, 80, [Leaves((76, -40), 16, 5)]),
                  [Frame(sprawled, 100, [Leaves((34, -16), 34, 6, 0.5)]),
                   Frame(dazed, 150, in_front=[Glint((44, -54), 5), Glint((64, -48), 7)]),
                   Frame(LOW.moved(10, 0), 80), Frame(RECOVERING, 50)], tip=(122, -48))


def normal() -> Move[Pose]:
    """A whistle that strips the leaves from the trees."""
    def gust(x: float, radius: float) -> list[Effect]:
        return [Streaks((x, -54), 0, x - 44, radius * 0.7), Leaves((x, -54), radius, 14),
                Leaves((x - 8, -54), radius / 2, 7)]

    return attack(
        [Frame(LOW, 50), Frame(GATHERING, 140, [Leaves(GATHERING.crook, 26, 9)]),
         Frame(replace(WHISTLING, lean=14, phase=2.4), 40, gust(66, 14))],
        Frame(WHISTLING, 90, gust(96, 26), [Glint((102, -54), 16)]),
        [Frame(replace(WHISTLING, lean=31, phase=4.6), 110, [Leaves((116, -58), 38, 12)]), Frame(LOW.moved(8, 0), 70),
         Frame(RECOVERING, 60)],
        tip=(102, -54))


def lucky() -> Move[Pose]:
    """A flying kick with both feet, which arrive heels first."""
    charging = Pose(hip=(6, -31), lean=34, front_ankle=(20, -3), back_ankle=(-20, -12), armed='near',
                    near_wrist=(150, 23), weapon=-160, reach=68, far_wrist=(20, 20), face='fierce', wind=1, phase=2)
    tucked = replace(charging, hip=(26, -60), lean=-20, front_ankle=(44, -52), back_ankle=(34, -42), front_foot=-40,
                     back_foot=-25, far_wrist=(-30, 22), free_hand='open', blaze=1.2, phase=3)
    kicking = replace(tucked, hip=(62, -60), lean=-58, front_ankle=(99, -68), back_ankle=(97, -52), front_foot=-80,
                      back_foot=-65, near_wrist=(140, 22), weapon=-176, face='shout', nod=1, blaze=1.3, wind=1.1,
                      phase=4.2)
    dropping = replace(tucked.moved(16, 12), lean=-6, weapon=-140, blaze=1.1, wind=0, phase=5.4)
    return attack(
        [Frame(LOW, 120, in_front=[Glint(LOW.crook + (2, 7), 11)]), Frame(charging, 70),
         Frame(tucked, 80, [Streaks((10, -40), -35, 40, 16)])],
        Frame(kicking, 120, [Arc((52, -66), (112, -88), -125, 24)]),
        [Frame(dropping, 90, [Motes((96, -58), 22, count=7), Leaves((96, -58), 30, 5)]), Frame(LOW.moved(22, 0), 90),
         Frame(RECOVERING, 60)],
        tip=(102, -56))


def critical() -> Move[Pose]:
    """He knocks on the ground as he knocks on trees before a storm, and the forest answers."""
    calling = Pose(hip=(-3, -36), lean=-8, far_wrist=(-36, 26), weapon=-84, near_wrist=(185, 24), free_hand='open',
                   face='serene', nod=-2, blaze=1.35, phase=2)
    leaping = replace(calling.moved(4, -30), front_ankle=(17, -48), back_ankle=(-12, -42), front_foot=-30,
                      back_foot=-40, face='shout', nod=0, blaze=1.5, phase=5)
    knocking = Pose(hip=(-2, -21), lean=26, front_ankle=(19, -3), back_ankle=(-26, -3), far_wrist=(4, 21), weapon=-90,
                    reach=44, near_wrist=(185, 24), free_hand='open', face='shout', blaze=1.6, wind=0.2)

    def eruption(number: int, ms: int, *growth: float) -> Frame[Pose]:
        burst = [Shock(104, 46 + 22 * number, number / 2 - 0.9)] if number in (2, 3) else []
        leaves = [Leaves((108, -76), 14 + 13 * number, 12)] if number > 1 else []
        return Frame(replace(knocking, phase=number * 1.6, blaze=1.6 - number / 10), ms, burst,
                     [Roots(growth), *leaves])

    return attack(
        [Frame(LOW, 90), Frame(calling, 110, [Leaves(calling.crook, 44, 9)], [Motes(calling.crook, 30, 9)]),
         Frame(replace(calling, face='fierce', blaze=1.55, phase=3.6), 130, [Leaves(calling.crook, 28, 9)],
               [Glint(calling.crook + (3, 6), 20)]),
         Frame(leaping, 120), replace(eruption(0, 70, 1, 0.3), behind=[Glint((30, -10), 20)]),
         eruption(1, 60, 1, 0.9, 0, 0.15, 0.35)],
        eruption(2, 110, 0.9, 1, 0.7, 0.8, 0.9),
        [eruption(3, 190, 0.8, 0.95, 1, 1, 1), eruption(4, 90, 0, 0.4, 0.6, 0.6, 0.7),
         eruption(5, 70, 0, 0, 0.2, 0.2, 0.25), Frame(RECOVERING, 90, [Leaves((108, -50), 70, 6, 0.6)])],
        tip=(104, -52))


def woodcraft() -> dict[str, Move[Pose]]:
    return by_name(miss, normal, lucky, critical)
