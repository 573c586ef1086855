"""An attack as players see it land, because a move that is harmless alone can mean something else beside a rival."""

from toolkit.baked import BakedAtlas
from toolkit.palette import Picture
from toolkit.pixels import blank, blit

ATTACKS = ('miss', 'normal', 'lucky', 'critical')
SIZE = (500, 210)
# Where the front of the rival stands in the picture.
MEETING = (300, 204)


def clash(attacker: BakedAtlas, attack: str, rival: BakedAtlas) -> Picture:
    """The frame of impact, with the attacker slid forward as in the game."""
    picture, (x, ground), clip = blank(*SIZE), MEETING, attacker.clips[attack]
    struck = rival.cuts('dodge')[1] if attack == 'miss' else rival.cuts('hurt')[0]
    rival_x = x + rival.clips['idle']['points']['front'][0]
    blit(picture, rival.sprite(struck)[:, ::-1], rival_x - struck.left - struck.width, ground + struck.top)
    blow = attacker.cuts(attack)[clip['impact']]
    blit(picture, attacker.sprite(blow), x - clip['points']['tip'][0] + blow.left, ground + blow.top)
    return picture
