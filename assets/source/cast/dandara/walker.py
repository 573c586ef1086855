"""Dandara on the map, and the swirl of her gift."""

from cast.dandara import faces, figure
from fighters.hero_walk import Hero, Part, View, assemble_hero
from toolkit.atlas import Atlas

KEY = dict(faces.KEY, c='dusk5', C='steel5', f='fire4', F='fire3', W='fire6')

CROWN = """
        ......HII.HII.......
        ...HIHhHHIhHHI.II...
        ..hHHhhhHhhhHhHHHI..
        ..hhhHIhhHIhhhhhHh..
        .hHIhhHhhhHhHIhHIHI."""
DOWN = View(
    head=Part(2, CROWN + """
        hhhHhhgGGYYYYGhhHhHI
        hHhhgGYYGggGYYYGhhhH
        ohhgGghhHhhHhhgYGhH.
        .ohGghhsSSLLsshgGHhI
        hhhghsSSSSLLSSshghHH
        ohhhSkkkLLLLkkkShhh.
        .ohhSLwELLLLEwLShHh.
        .oohSLwELLLLEwLShhh.
        ..oYSLMLLMLLLMLSYo..
        ...GYSLLLSSLLLSYG...
        ......SSLddLSS......
        ........SSSS........"""),
    body=Part(19, """
        ....ss....
        .cwGSSGww.
        .cCwGGwww.
        .cCwwwwww.
        .cCwffwww.
        ..cCwwww..
        .gGYYYYYG.
        .gGGGGYGg.
        .cCwwwGYw.
        .cCwccwww."""),
    trail=Part(26, 'GY. GY. .GY .fY .GY .GY ..Y', dx=5),
)
UP = View(
    head=Part(2, CROWN + """
        hhhHhhHIhhhHhhhHhhHI
        hHhhhhhHhHIhhHIhhIhH
        ohhHIhhhhhHhhhHhhHH.
        .ohhHhhHIhhhHIhhhhhI
        hhhhhhhhHhhhhHhHIhHH
        ohHhhHhhhhHhhhhhHhh.
        .ohhhhhHhhhhHhhhhHh.
        .oohhoohhhhhhhhohhh.
        ..oogGohoohhoohGGo..
        ...G.ogGGYYYGGo.G...
        .......ooGGoo.......
        ........sSSs........"""),
    body=Part(19, """
        ....ss....
        .cwGGGGww.
        .cCwwwwww.
        .cCwCwwww.
        .cCwCwwww.
        ..cCwwww..
        .gGYYYYYG.
        .gGGGGGGg.
        .cCwwwwww.
        .cCwccwww."""),
    trail=Part(25, '.YY. .GG. GYgY GYgY Gf.f GY.Y .Y..', dx=-3),
)
SIDE = View(
    head=Part(2, CROWN + """
        hhhHhhHIhhhgGYYYGhH.
        hHhhhhhHhgGYYGggYGh.
        ohhHIhhhgGGghhHhhgh.
        .ohhHhhgGghhsSLLSs..
        hhhhhHhGghhsSSSLLS..
        ohHhhhhghhsSkkkLLk..
        .ohhhHhdshsSLwELLE..
        .oohhhhsdhsSLwELLE..
        ..oohhoYodsSLMLLLML.
        ....ooGoYdsSLLLLLS..
        .......G..dsSLLdd...
        ...........dsSSS....""", dx=-2),
    body=Part(19, """
        ....ss....
        ..cCwGSG..
        ..cCwwGww.
        ..cCwwwfw.
        ..cCwwwww.
        ...cCwww..
        ..gGYYYY..
        .GYgGGGG..
        ..cCwwww..
        ..cCwwww.."""),
    trail=Part(25, '.....GY ....GYG ...YYgG ..YfYgG .YYG.GG YfG..GG YG...G.', dx=-6),
)
SWIRL = """
    ...fYYYYf..
    ..YWWWWWWY.
    .YWf....fWf
    fWf..ff..Y.
    YW..YWWY...
    YW.fWf.WY..
    YW.fW..fW..
    fWf.f..YW..
    .YWf..fWY..
    ..YWWWWY...
    ...FffF...."""


def build() -> Atlas:
    limbs = 'dusk5 steel6 dusk5 steel6 skin2 skin4 skin2 skin3 skin2 skin4 skin2 skin4'
    return assemble_hero(Hero(KEY, limbs, DOWN, UP, SIDE), figure.portrait(hurt=False), SWIRL)
