"""The pictures of the magic items, 24 pixels square."""

from collections.abc import Callable

import numpy as np

from props.shapes import centred
from toolkit.geometry import vec
from toolkit.palette import Picture
from toolkit.pixels import grid, outlined
from toolkit.rig import MATTE, Material, Rig

PLUME = Material('gold0 fire4 fire5 fire5 fire6')
FLAME = Material('fire1 fire2 fire3 fire4 fire5')
RED = Material('fire0 fire1 fire2 fire3 rose3', cuts=(0.3, 0.8, 0.97))
GREEN = Material('leaf0 leaf1 leaf2 leaf3 leaf4')
PINK = Material('rose0 rose2 plum4 plum5 steel6')
SILVER = Material('steel1 steel3 steel4 steel5 steel6')
WOOD = Material('wood1 wood3 wood4 wood5 wood5', cuts=MATTE)
AZURE = Material('blue0 blue1 blue2 blue3 steel6')
LIGHT = (-0.5, -0.65, 0.57)

FROG = """
    .....hl......lm.....
    ....hwkl....lwkm....
    ....lkklhhllmkkm....
    ....llllhllllmmm....
    ...lllllllmmmmmmd...
    ...ldmmmmmmmmmmdd...
    l.l.mddddddddddd.m.m
    .lm..mmmmmmmmdd..md.
    .lmm.ohhllmmmdo.mmd.
    ..mmlohlllmmmdommd..
    ...ddolldmmdmdodd...
    .....olldmmdmdo.....
    ..hllollmddmmdolmm..
    .hlllolldmmdmdolmmd.
    .llmmolldmmdmdommmd.
    .lmmddolmddmdoddmmd.
    ..mmmd.ommmdo.dmmd..
    ...mmmd.oddo.dmmd...
    .lllmmd......dmmmmm.
    l.m.m..........m.d.d
"""
CAP = """
    .........lllmm........
    .......llhhllmmm......
    ......lhhllmmmmmmd....
    .....lhllmmmmmmmmmd...
    .....lllmmmmddmmmmmd..
    ....lhlmmmmmdoodmmmd..
    ....lllmmmmmddo.dmmmd.
    ...lhlmmmmmmmdd..dmmd.
    ...lllmmmmmmmdd...mmd.
    ...llmmmmmmmmddd..lmd.
    ..lllmmmmmmmmmdd..ld..
    ..lllmmmmmmmmmdd.ld...
    ..llmmmmmmmmmmddd.....
    .lllmmmmmmmmmmddd.....
    .ddmmmmmmmmmmmddoo....
    lhlddddddddddooommd...
    lhhllllllmmmmmmmmdd...
    mlllllmmmmmmmmmmddd...
    .ddmmmmmmmmmmddddd....
    ....dddddddddd........
"""
CRYSTAL = """
    .........wh.........
    ........whlm.....h..
    .......whhlmm...hwh.
    .....wwhhhlmmdd..h..
    ...wwhhhhllmmmddd...
    ..whhhhllllllmmddd..
    ..whhllmmmmmmmlddo..
    ..hllmmmwwwmmmmddo..
    ..hllmmwwhmmmmmddo..
    ..hllmwwhmmmmmmddo..
    ..hllmwwhmmmmmmddo..
    ..hllmwwhmmmmmmddo..
    ..hllmwwwhmmmhdddo..
    ..hllmmwwwwwwddddo..
    ..hlmmmmhwwhdddddo..
    ..lmmmddddddddoooo..
    ...mmmmmdddddoooo...
    .h...mmmmdddooo.....
    hwh....mmddoo.......
    .h......mdoo........
    .........do.........
"""
COMB = """
    .........hhll.........
    ......hhhlwwlllm......
    ....hhlllwppglmmmm....
    ..hhllmmlwppgmmllmmd..
    .hllmwmmmlggmmmwmmmdd.
    hllmmmmmmmmmmmmmmmmmdd
    hlmmlmmlmmlmmlmmlmmmdd
    GGGGGGGGGGgggggggggggy
    gyygyygyygyygyygyygyyy
    hl..hm.hm.hm.hm.hm..md
    hl..lm.lm.lm.lm.lm..md
    lm..lm.lm.lm.lm.lm..md
    lm..lm.lm.lm.lm.lm..md
    lm..ld.ld.ld.ld.ld..md
    lm..ld.ld.ld.ld.ld..md
    .m..md.md.md.md.md..d.
    ....m..m..m..m..m.....
"""


def _sun_feather(rig: Rig) -> None:
    vane = rig.tube([(-5, 4), (-2, -1), (3, -6), (9, -10)], [2.4, 4.8, 4.4, 0.8])
    barbs = vane.distance - abs(vane.v) * 3.5
    vane.mask &= ~((abs(barbs - 9) < 0.7) & (abs(vane.v) > 0.55))
    rig.put(vane, PLUME)
    rig.decal(barbs < 3.5, FLAME)
    rig.decal(barbs % 4 < 1.1, bias=-1)
    rig.decal(rig.stroke([(-6, 6), (-2, -1), (3, -6), (7, -9)]), colour='fire6')
    rig.put(rig.tube([(-9, 10), (-6, 6)], [0.6, 0.8]), SILVER, 1, ink=False, shadow=0)
    rig.put(rig.ball((-6, 6), 1.7), RED, 1, ink=False, shadow=0)


def _guarana(rig: Rig) -> None:
    for tip in (vec(-10, -7), vec(10, -9)):
        stalk = vec(0, -3)
        rig.put(rig.tube([stalk, (stalk + tip) / 2 + (0, -2), tip], [1, 3.8, 0.5]), GREEN, 1)
        rig.decal(rig.stroke([stalk, (stalk + tip) / 2 + (0, -2), tip]), bias=-2)
    rig.put(rig.tube([(-1, 10), (1, 4), (0, -3)], [0.5, 3.6, 1]), GREEN)
    eye = grid('.www. wkhkw wkkkw wkkkw .sss.', w='steel6', s='steel4', k='ink', h='steel4')
    for centre in ((-5, 2), (5, 4)):
        rig.put(rig.ball(centre, 4.9), RED)
        rig.stamp(eye, vec(*centre) + (0, 1))


def _boto_shell(rig: Rig) -> None:
    hinge = (0, 8)
    rig.put(rig.plate([(-6, 9), (-5, 5), (5, 5), (6, 9)], 2), PINK)
    fan = rig.plate([hinge, (-10, 1), (-9, -4), (-5, -8), (0, -9), (5, -8), (9, -4), (10, 1)], 5)
    notches = [(x * side, y) for x, y in ((2, -9), (7, -6), (10, -1)) for side in (-1, 1)]
    for x, y in notches:
        fan.mask &= (rig.x != x) | (rig.y != y)
    rig.put(fan, PINK, shadow=1)
    rig.decal(np.hypot(rig.x, rig.y - 1) > 8, bias=1)
    for notch in notches:
        rig.decal(rig.stroke([hinge, notch]), colour='rose2')
    rig.put(rig.ball((0, 6), 2.8), SILVER, 1, shadow=0)


def _star_maraca(rig: Rig) -> None:
    rig.put(rig.tube([(-9, 9), (-2, 2)], [1.5, 1.3]), WOOD)
    rig.decal((rig.x - rig.y) % 5 < 2, SILVER)
    for tip in ((3, -11), (10, -4), (10, -11)):
        rig.put(rig.tube(np.linspace((4, -4), tip, 4), [1, 1.4, 1.8, 0.6]), AZURE, 1, shadow=0)
    gourd = rig.ball((0, -1), 6.8, 6.4, -45)
    rig.put(gourd, SILVER, 1)
    rig.decal(gourd.v > 0.6, bias=-1)
    rig.stamp(grid('...b... ...b... bbbbbbb .bbbbb. ..bbb.. .bb.bb. .b...b.', b='blue1'), (0, -1))


def _rigged(draw: Callable[[Rig], None]) -> Picture:
    rig = centred(24)
    draw(rig)
    return rig.render(LIGHT)


def _typed(drawing: str, outline: str, **key: str) -> Picture:
    rig = centred(24)
    rig.stamp(outlined(grid(drawing, w='steel6', k='ink', G='fire5', g='gold2', y='gold1', **key), outline), (0, 0),
              SILVER)
    return rig.render(outline=False)


def icons() -> dict[str, Picture]:
    return {
        'sun_feather': _rigged(_sun_feather),
        'muiraquita': _typed(FROG, 'teal0', h='night7', l='aqua3', m='aqua2', d='aqua1', o='aqua0'),
        'saci_cap': _typed(CAP, 'fire0', h='rose4', l='fire3', m='fire2', d='fire1', o='fire0'),
        'moon_crystal': _typed(CRYSTAL, 'plum0', h='dusk5', l='dusk4', m='plum3', d='plum2', o='plum1'),
        'iara_comb': _typed(COMB, 'night0', h='night7', l='blue3', m='blue2', d='blue1', p='plum5'),
        'guarana': _rigged(_guarana),
        'boto_shell': _rigged(_boto_shell),
        'star_maraca': _rigged(_star_maraca),
    }
