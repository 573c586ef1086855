"""The menu icons, 13x13 with their outline."""

from interface.shapes import typed
from toolkit.atlas import Atlas
from toolkit.pixels import centre, outlined

# Each block is a row of names over the icons that they name.
SHEET = """
folder        file          up            plus          die           eye           warning
...........   .WWWWWS....   ....Y......   ...........   .QQQQQQQQq.   ...........   .....Y.....
OOOO.......   .WwwwwSW...   ...YyO.....   ....LLG....   QqPPPPPPPPp   ...........   ....YyO....
OooooooooO.   .WwwwwSWW..   ..YyyyO....   ....LGg....   QPYYPPPYYPp   ...WWWWW...   ....YyO....
OoWWWWWWwo.   .WzzzwsssS.   .YyyyyyO...   ....LGg....   QPYyPPPYyPp   .WWwBBBwWW.   ...YykyO...
OYYYYYYYYYy   .WwwwwwwwS.   YOOyyyooo..   .LLLLGGLLG.   QPPPPYPPPPp   WWwBWkkBwWW   ...YykyO...
OyyyyyyyyyO   .WzzzzzzwS.   ...YyO.....   .LGGGGGGGg.   QPPPYYyPPPp   WWwBkkkBwWW   ..YyykyyO..
OyyyyyyyyyO   .WwwwwwwwS.   ...YyO.....   .GggGGgggg.   QPPPPyPPPPp   SwwbkkkbwwS   ..YyykyyO..
OyyyyyyyyyO   .WzzzzzzwS.   ...YyO.....   ....LGg....   QPYYPPPYYPp   .SSwbCbwSS.   .YyyyyyyyO.
OyyyyyyyyyO   .WwwwwwwwS.   ...YyyYYYYy   ....LGg....   QPYyPPPYyPp   ...SSSSS...   .YyyykyyyO.
oOOOOOOOOOo   .WzzzzwwwS.   ...OyyyyyyO   ....Ggg....   qPPPPPPPPpp   ...........   YyyyyyyyyyO
...........   .SSSSSSSSS.   ....ooooooo   ...........   .ppppppppv.   ...........   OOOOOOOOOOo

energy        power         marshmallow   shift         erase         space         check
...........   ........WWW   .....T.....   .....W.....   ...........   ...........   ...........
.LLG...LGG.   .......WWwS   ..WWWtWWa..   ....WWw....   ....WWWWWWW   ...........   .........LL
LWWLG.LGGGg   ......WWwS.   .WWWWWWWaa.   ...WWwww...   ...WwwwwwwS   ...........   ........LLG
LWLGGGGGGGg   .....WWwS..   .aWWWWWacc.   ..WWwwwww..   ..WwmwwwmwS   ...........   .......LLGg
LLGGGGGGGGg   .y..WWwS...   .WaaaaaccT.   .WWwwwwwww.   .WwwwmwmwwS   ...........   LL....LLGg.
GGGGGGGGGgg   .yOWWwS....   .WWWWaaccT.   WSSWwwwSSSS   WwwwwwmwwwS   Ww.......Ww   LGL..LLGg..
.GGGGGGGgg.   ..yOwS.....   .WWWaaccTT.   ...WwwwS...   .SwwwmwmwwS   Ww.......Ww   gGGLLLGg...
..GGGGGgg..   ..TOOo.....   ..aaccTTt..   ...WwwwS...   ..SwmwwwmwS   WwWWWWWWWww   .gGGGGg....
...GGGgg...   .Tte.Oo....   .....t.....   ...SSSSS...   ...SwwwwwwS   SSSSSSSSSSS   ..gGGg.....
....Ggg....   yOe........   .....T.....   ...........   ....SSSSSSS   ...........   ...gg......
.....g.....   Oo.........   .....T.....   ...WwwwS...   ...........   ...........   ...........

duel          fire          flask         gear          door          remove        undo
WW.......WW   .....R.....   ....TTt....   ....WWw....   ...SSSSs...   ...........   ...........
WWS.....WwS   ....RR.....   ...WwwwS...   .Ww.WwS.wS.   ..STTTTts..   .RF.....RF.   ...Y.......
.WWS...WwS.   ....RFR..R.   ....CnB....   .wwWwwwwSS.   .STtTtTtes.   .RRF...FRr.   ..Yy.......
..WWS.WwS..   .R.RFFR.RR.   ....CnB....   ..WwSsSwS..   .STtTtTtes.   ..RRF.FRr..   .YyyYYYY...
...WWWwS...   .RRFFyFRFR.   ...CnnnB...   WWwS...wwwS   .SzzTtTtes.   ...RRFRr...   YyyyyyyyyO.
....WwS....   .RFFyyFFFR.   ..CWnnnnB..   Wwws...wwSs   .STtTtTyes.   ....RRr....   .OyyOOOyyyO
.y.WwSWS.y.   .RFyYYyyFR.   .CWLLLLLLB.   wSwS...wSss   .STtTtTOes.   ...FRrRR...   ..Oy....OyO
.yOwS.WWyO.   .rFyYYYyFr.   .CLGGGLGgB.   ..wwwwwSs..   .STtTtTtes.   ..FRr.rRR..   ...O....YyO
..yO...yO..   ..rFyYyFr..   .CGGLGGGgB.   .wwSSwSsSs.   .SzzTtTtes.   .FRr...rRR.   .......YyOo
.TtOo.OoTt.   TTtteeettTT   .BgGGGGggB.   .Ss.wSs.ss.   .STtTtTtes.   .Rr.....rr.   ...YYYYyOo.
yO.......Oo   tee.....eet   ..BBBBBBB..   ....Sss....   SSSSSSSssss   ...........   ...OOOOoo..
"""


def add_to(atlas: Atlas) -> None:
    for block in SHEET.strip().split('\n\n'):
        for name, *rows in zip(*map(str.split, block.splitlines())):
            icon = outlined(typed(' '.join(rows)))
            atlas.add(f'icon_{name}', icon, centre(icon))
