"""The animals that live in the backdrops. All face right, and each function adds its clip to an atlas."""

from toolkit.atlas import Atlas
from toolkit.geometry import polar, vec
from toolkit.palette import Picture
from toolkit.pixels import blank, blit, grid, outlined
from toolkit.rig import Material, Rig

FIRE_ON_THE_RIGHT = (0.6, -0.4, 0.65)
CARAMEL = Material('skin0 gold0 gold1 gold2 fire5', cuts=(0.35, 0.8, 2))

DOG_HEAD = """
    ..dd....dd......
    .dssd..dssd.....
    dsssSSSSSsd.....
    dssSSSSSSSS.....
    dsdSSeSSSeS.....
    .ddSSkSSSkLLL...
    ..sSSSSSLLLLLkk.
    ..sSSSSLLLLLLkk.
    ..ssSSkLLLLLLL..
    ...ssSLkkkkkk...
    ....ssLLkrrL....
    ......LLLrr.....
    .........tt.....
"""
CAPYBARA = """
    ...........................dd...................
    ..........................dmsd.dd...............
    ..........................dsdlhhhhhhhh..........
    ...........hhhhhhhhh....hhhdllllllllllhhhhhh....
    ........hhhlllllllllhhhhllllllleeelllllllllmmh..
    ......hhlllllllllllllllllllllllkwklllllllmmdkmm.
    .....hllllllmmllllllllllllllllllllllllllmmmmdmm.
    ....hlllllmmlllllllmmllllllmlllllllllllmmmmmmmm.
    ...mllllllllllllmmlllllllllmlllllllllllmmmmmmmm.
    ..mmlllmmllllllllllllllmmllmmllllllllllmmmmmmms.
    ..mmlmmlllllllmmlllllmmllllmmmllllllllmmmmmmmss.
    .mmmllllllllmmlllllllllllllmmmlllllllmmmmmmmmss.
    .mmmmllllllllllllllllllllllmmsmmlllmmmmmmmmmmss.
    .mmmmmmlllmlllllllmmlllllllmmmsmmmmmmmmmmdddds..
    .smmmmmmmmmmmlllmmlllllllmmmmmmssmmmmmsssssss...
    .smmmssmmmmmmmmmmmmmmlmmmmmmmmmmsssssssjjjjj....
    .ssmmmmmmmmmmsmmmmmmmmmmmmmmmmmmss..............
    .ssmmmmmmmmmmsmmmssmmmmmsmmmmmmss...............
    ..ssmmmmmmmmmsmmmmmmmmmmsmmmmmss................
    ..sssmmmmmmmssssmmmmmmsssmmmmss.................
    ...sssmmmmmssssssssssssssmmmsdd.................
    ....sssmmmsdddsssssssss.smmmsdd.................
    .....ssmms.ddd..........smms.dd.................
    .....smms..ddd...........sms.dd.................
    .....sms...ddd...........sms.dd.................
    .....smms..dddd..........smmsddd................
    .....dddd................dddd...................
"""
OWL = """
    .d.........d.
    .dd.......dd.
    .dbdbbbbbdbd.
    .bfffbbbfffb.
    bfuuufbfuuufb
    bfyyyfffyyyfb
    bfypyfofypyfb
    .bfffbobfffb.
    .dbbbbbbbbbd.
    dbdlflllfldbd
    dbdllldllldbd
    dbdldllldldbd
    dbdllldllldbd
    .dbdldlldlbd.
    ..ddlllllddd.
    ...oo.d.oo...
    .....ddd.....
    .....ddd.....
"""
TOUCAN_BODY = """
    .........kkkkk......
    ........khhkkkwww...
    .......khhkkkwwwww..
    ......khhkkkkwwwww..
    ......khhhkkkwwwwy..
    .....khhkhkkkkwwyy..
    .....khhkhkkkkyyyr..
    ....khhkhhkkkkkrrk..
    ....khkkhkkkkkkkkk..
    ...khhkhhkkkkkkkk...
    ...khkkhkkkkkkkkk...
    ...khkhkkkkkkkkk....
    ..kkkkkkkkkkkkk.....
    ..wwkkkkkkkkkk......
    ..wwkrrrkkkkk.......
    ..kkrrr..f..f.......
    .kkkrr..fff.fff.....
    .khkk...............
    khkkk...............
    khkk................
    khkk................
    kkk.................
"""
TOUCAN_HEAD = """
    ...kkkkk..............
    ..khhhkkkkYYYYYYY.....
    .khhkkoookYYYYYYYYYk..
    .khkkobeokGGYYYYYGkkk.
    khkkkobbokGGGGGGGGkkkk
    khkkkwoowkRRRRRRRRRkkk
    kkkkwwwwwkGGGGGGRR...k
    kkkkwwwwwwRRRR........
    kkkkkwwwww............
"""
BIRD_WINGBEAT = (
    'x.......x .x.....x. ..xx.xx.. ...xxx... ....x....',
    '......... ......... xxxx.xxxx ...xxx... ....x....',
    '......... ......... ...x.x... .xxxxxxx. x...x...x',
    '......... .xx...xx. x..x.x..x ...xxx... ....x....',
)
FROG = """
    ......gg.gg..
    .....gykgyk..
    ...gggggggGg.
    ..gGGgggggggg
    .gGgggggddddd
    .gggdgggccct.
    ggGggdgcccttt
    gddggdgcc.ttt
    .ggggg.gg..t.
"""


def _sitting_dog(wag: float, eyes_shut: bool, panting: bool) -> Picture:
    rig = Rig(48, 44, 24, 40)
    rump = vec(-8, -4)
    rig.put(rig.tube([rump, rump + polar(wag - 25, 6), rump + polar(wag, 12)], [1.8, 2, 0.8]), CARAMEL)
    rig.put(rig.tube([(7, -12), (8, -2), (10, -1)], [2, 1.5, 1.6], smooth=False), CARAMEL, bias=-1)
    body = rig.tube([(-4, -6), (1, -14), (4, -22)], [6, 5.5, 4])
    rig.put(body, CARAMEL)
    rig.decal((body.v > 0.4) & (body.u > 0.35), colour='skin6')
    rig.decal(abs(body.u - 0.82) < 0.06, colour='fire2')
    rig.put(rig.ball((-4, -4), 5, 4.5), CARAMEL, ink=False)
    rig.put(rig.tube([(-4, -0.5), (0, -0.5)], [1.5, 1.6]), CARAMEL, join=True)
    rig.put(rig.tube([(3, -12), (4, -1), (6, 0)], [2.2, 1.6, 1.6], smooth=False), CARAMEL, ink=False)
    tongue_tip = {'t': 'rose2'} if panting else {}
    head = grid(DOG_HEAD, d='skin1', s='gold0', S='gold2', L='skin6', k='wood0', r='rose3',
                e='gold2' if eyes_shut else 'wood0', **tongue_tip)
    rig.stamp(head, (7, -26), CARAMEL)
    return rig.render(FIRE_ON_THE_RIGHT)


def dog(atlas: Atlas) -> None:
    """A caramel mongrel that wags, pants and blinks."""
    wags = (-150, -125, -105, -125) * 5
    frames = [_sitting_dog(wag, eyes_shut=frame == 9, panting=frame % 4 < 2) for frame, wag in enumerate(wags)]
    atlas.add('dog', frames, (24, 40), 120)


def capybara(atlas: Atlas) -> None:
    """It chews, and now and then dozes."""
    coat = {'d': 'skin0', 's': 'skin1', 'm': 'skin2', 'l': 'skin3', 'h': 'skin4', 'k': 'wood0'}
    still = grid(CAPYBARA, e='wood0', w='skin6', **coat)
    chewing = grid(CAPYBARA, e='wood0', w='skin6', j='skin2', **coat)
    dozing = grid(CAPYBARA, e='skin3', w='wood0', **coat)
    frames = [outlined(pose, 'wood0') for pose in [still, chewing] * 3 + [dozing]]
    atlas.add('capybara', frames, (22, 27), [900, 220, 220, 220, 220, 220, 1200])


def owl(atlas: Atlas) -> None:
    def with_eyes(upper: str, lower: str, pupil: str) -> Picture:
        return outlined(grid(OWL, d='wood1', b='wood3', l='wood4', f='wood5', o='gold1', u=upper, y=lower, p=pupil))

    wide, drowsy = with_eyes('wood0', 'fire5', 'ink'), with_eyes('wood4', 'gold1', 'ink')
    shut = with_eyes('wood4', 'wood3', 'wood1')
    atlas.add('owl', [wide, drowsy, shut, drowsy, wide, shut], (7, 16), [2600, 80, 160, 80, 300, 120])


def toucan(atlas: Atlas) -> None:
    """It bobs its head and blinks."""
    def perched(bob: int, eyes_shut: bool = False) -> Picture:
        plumage = {'k': 'night0', 'h': 'dusk2', 'w': 'skin7'}
        eye = {'b': 'fire3', 'e': 'fire4'} if eyes_shut else {'b': 'blue0', 'e': 'steel6'}
        picture = blank(34, 30)
        blit(picture, grid(TOUCAN_BODY, y='fire5', r='fire2', f='night5', **plumage), 0, 7)
        blit(picture, grid(TOUCAN_HEAD, o='fire4', Y='fire5', G='fire4', R='fire3', **plumage, **eye), 8 + bob, bob)
        return outlined(picture)

    frames = [perched(0), perched(0, eyes_shut=True), perched(0), perched(1), perched(0), perched(1)]
    atlas.add('toucan', frames, (12, 24), [1500, 140, 1100, 200, 180, 600])


def flying_bird(atlas: Atlas, colour: str) -> None:
    up, level, down, glide = (grid(text, x=colour) for text in BIRD_WINGBEAT)
    atlas.add('bird', [up, level, down, glide] * 3, ms=[110] * 11 + [700])


def frog(atlas: Atlas) -> None:
    """It puffs out its throat twice, and rests."""
    skin = {'g': 'leaf2', 'G': 'leaf3', 'd': 'leaf0', 'y': 'fire5', 'k': 'ink', 'c': 'leaf4'}
    quiet, calling = outlined(grid(FROG, **skin), 'teal0'), outlined(grid(FROG, t='fire6', **skin), 'teal0')
    atlas.add('frog', [quiet, calling, quiet, calling], (7, 9), [2200, 180, 140, 260])
