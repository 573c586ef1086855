"""Boitatá, the fire serpent that wears the eyes it has eaten."""

from dataclasses import replace

from fighters import boitata_figure
from fighters.effects import Glint, Motes, Torrent
from fighters.motion import Frame, Move, attack, tween
from fighters.serpent import Pose
from fighters.serpent_moves import REARING, REST, TAIL_RAISED, repertoire
from fighters.sheet import Fighter, assemble
from toolkit.atlas import Atlas


def firestorm() -> Move[Pose]:
    """It rears with every eye ablaze, draws breath and pours out fire."""
    hunched = tween(REST, REARING, -0.25, tail=REST.tail, pitch=20, gape=2, eyes='shut', blaze=0.7, phase=1)
    rising = tween(REST, REARING, 0.7, eyes='ablaze', phase=2.2)
    inhaling = replace(REARING, eyes='ablaze', blaze=1.35, phase=3.4)
    brimming = replace(inhaling, skull=(4, -127), neck=((-15, -116), (-11, -93), (10, -73), (27, -50), (24, -28)),
                       pitch=-36, gape=50, blaze=1.45, phase=4.8)
    breathing = Pose(skull=(32, -102), neck=((10, -107), (-5, -89), (4, -64), (23, -46), (24, -27)), tail=TAIL_RAISED,
                     pitch=0, gape=54, eyes='ablaze', blaze=1.45, wind=40)
    target = (164, -44)

    def jet(number: int, stretch: tuple[float, float], ms: int) -> Frame[Pose]:
        pose = replace(breathing, slide=-1.5 * number, phase=number * 1.6)
        return Frame(pose, ms, in_front=[Torrent(pose.mouth, target, stretch, number)])

    panting = tween(breathing, REST, 0.4, eyes='open', phase=8)
    return attack(
        [Frame(hunched, 90), Frame(rising, 80, in_front=[Motes(rising.mouth + (10, 0), 48, 12)]),
         Frame(inhaling, 110, in_front=[Motes(inhaling.mouth + (8, 0), 34, 12), Glint(inhaling.mouth, 9)]),
         Frame(brimming, 150, in_front=[Motes(brimming.mouth + (6, 0), 20, 8), Glint(brimming.mouth, 20)]),
         jet(0, (0, 0.5), 60)],
        jet(1, (0, 1), 100),
        [jet(2, (0, 1.05), 90), jet(3, (0, 1.05), 90), jet(4, (0.4, 1.05), 90),
         Frame(panting, 80, in_front=[Torrent(panting.mouth, (168, -58), (0.86, 1), 5), Motes(target, 36)]),
         Frame(tween(breathing, REST, 0.75, phase=9.4), 80, in_front=[Motes((164, -66), 42, count=7)]),
         Frame(replace(REST, phase=5.5), 80)],
        tip=(146, -52))


def build() -> Atlas:
    return assemble(Fighter(
        moves={**repertoire(), 'critical': firestorm()},
        draw=boitata_figure.draw,
        glow='fire6 fire5 fire4 fire3 fire2',
        portrait=boitata_figure.portrait(hurt=False),
        portrait_hurt=boitata_figure.portrait(hurt=True),
        shadow_radii=(72, 7),
    ))
