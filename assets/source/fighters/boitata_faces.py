"""Boitatá's typed eyes: the one it sees with, and the many that it has eaten and wears."""

from fighters.serpent import Eyes
from toolkit.palette import Picture
from toolkit.pixels import grid

KEY = dict(k='wood0', r='fire2', o='fire3', y='fire5', w='fire6', b='blue2', c='blue3', W='steel6')

HEAD_EYES: dict[Eyes, str] = {
    'open': """
        kkkkk........
        kcWWckkk.....
        kcWWWWkWkkk..
        .kcWWWkWWWckk
        .kbccWkWWcbk.
        ..kkbckcbkk..
        ....kkkkk....""",
    'ablaze': """
        bbccb........
        bcWWWccb.....
        bcWWWWWWccb..
        .cWWWWWWWWWcb
        .bcWWWWWWWcb.
        ..bbcWWWcbb..
        ....bbbbb....""",
    'shut': """
        .............
        .............
        kk...........
        okk........kk
        .okkk....kkko
        ..ookkkkkkoo.
        ....oooooo...""",
    'screwed': """
        .kkk.........
        ..okkkk......
        ....ookkkk...
        ..kkkkkkkkkk.
        .kooookkkoo..
        ...kkkkoo....
        ...ooo.......""",
    'dazed': """
        ...kkkkkk....
        ..kWWWWWWk...
        .kWWkkkkWWk..
        .kWkWWWWkWk..
        .kWkWkkWkWk..
        ..kWkWWWkk...
        ...kkkkkk....""",
}
WORN_OPEN = """
    ..kkkkk..
    .koywyok.
    koywkwyok
    koywkwyok
    .koykyok.
    ..kkkkk.."""
WORN_ABLAZE = """
    .....c.....
    ...bbWbb...
    ..bcWWWcb..
    .bcWWWWWcb.
    cWWWWWWWWWc
    .bcWWWWWcb.
    ..bbcWcbb..
    .....c....."""
WORN_SHUT = """
    .........
    ..rrrrr..
    krrrrrrrk
    okkrrrkko
    .ookkkoo.
    ...ooo..."""


def head_eye(eyes: Eyes) -> Picture:
    return grid(HEAD_EYES[eyes], **KEY)


def worn_eye(eyes: Eyes) -> Picture:
    return grid({'open': WORN_OPEN, 'dazed': WORN_OPEN, 'ablaze': WORN_ABLAZE}.get(eyes, WORN_SHUT), **KEY)
