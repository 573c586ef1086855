"""The menu icons, 13x13 with their outline."""

from interface.shapes import centre, typed
from toolkit.atlas import Atlas
from toolkit.pixels import outlined

# Each block is a row of names over the icons that they name.
SHEET = """
folder        file          up            plus          die           eye           warning
...........   .WWWWWS....   ....Y......   ...........   ....QQq....   ...........   .....Y.....
OOOO.......   .WwwwwSW...   ...YyO.....   ....LLG....   ..QQqYPPP..   ...........   ....YyO....
OooooooooO.   .WwwwwSWW..   ..YyyyO....   ....LGg....   QQqqyYyPPPp   ...WWWWW...   ....YyO....
OoWWWWWWwo.   .WzzzwsssS.   .YyyyyyO...   ....LGg....   QqqqyvyPPpp   .WWwBBBwWW.   ...YykyO...
OYYYYYYYYYy   .WwwwwwwwS.   YOOyyyooo..   .LLLLGGLLG.   qqqyvvvyPpp   WWwBWkkBwWW   ...YykyO...
OyyyyyyyyyO   .WzzzzzzwS.   ...YyO.....   .LGGGGGGGg.   qPqyvYvyppp   WWwBkkkBwWW   ..YyykyyO..
OyyyyyyyyyO   .WwwwwwwwS.   ...YyO.....   .GggGGgggg.   PPyvvYvvOpv   SwwbkkkbwwS   ..YyykyyO..
OyyyyyyyyyO   .WzzzzzzwS.   ...YyO.....   ....LGg....   PPyvvvvvOpv   .SSwbCbwSS.   .YyyyyyyyO.
OyyyyyyyyyO   .WwwwwwwwS.   ...YyyYYYYy   ....LGg....   PyyyOOOOOOv   ...SSSSS...   .YyyykyyyO.
oOOOOOOOOOo   .WzzzzwwwS.   ...OyyyyyyO   ....Ggg....   ..PPpppvv..   ...........   YyyyyyyyyyO
...........   .SSSSSSSSS.   ....ooooooo   ...........   ....ppv....   ...........   OOOOOOOOOOo

energy        power         marshmallow   shift         erase         space         check
...........   ........WWW   .....WWW...   .....W.....   ...........   ...........   ...........
.LLG...LGG.   .......WWwS   ....WWWWa..   ....WWw....   ....WWWWWWW   ...........   .........LL
LWWLG.LGGGg   ......WWwS.   ...WWWWaac.   ...WWwww...   ...WwwwwwwS   ...........   ........LLG
LWLGGGGGGGg   .....WWwS..   ..WWWWaaccT   ..WWwwwww..   ..WwmwwwmwS   ...........   .......LLGg
LLGGGGGGGGg   .y..WWwS...   ..WWWaaccTT   .WWwwwwwww.   .WwwwmwmwwS   ...........   LL....LLGg.
GGGGGGGGGgg   .yOWWwS....   ..aaaaccTT.   WSSWwwwSSSS   WwwwwwmwwwS   Ww.......Ww   LGL..LLGg..
.GGGGGGGgg.   ..yOwS.....   ...accTTt..   ...WwwwS...   .SwwwmwmwwS   Ww.......Ww   gGGLLLGg...
..GGGGGgg..   ..TOOo.....   ...TtTTt...   ...WwwwS...   ..SwmwwwmwS   WwWWWWWWWww   .gGGGGg....
...GGGgg...   .Tte.Oo....   ..Tt..t....   ...SSSSS...   ...SwwwwwwS   SSSSSSSSSSS   ..gGGg.....
....Ggg....   yOe........   .Tt........   ...........   ....SSSSSSS   ...........   ...gg......
.....g.....   Oo.........   Tt.........   ...WwwwS...   ...........   ...........   ...........

duel          fire          flask         gear          door
WW.......WW   .....R.....   ....TTt....   ....WWw....   ...SSSSs...
WWS.....WwS   ....RR.....   ...WwwwS...   .Ww.WwS.wS.   ..STTTTts..
.WWS...WwS.   ....RFR..R.   ....CnB....   .wwWwwwwSS.   .STtTtTtes.
..WWS.WwS..   .R.RFFR.RR.   ....CnB....   ..WwSsSwS..   .STtTtTtes.
...WWWwS...   .RRFFyFRFR.   ...CnnnB...   WWwS...wwwS   .SzzTtTtes.
....WwS....   .RFFyyFFFR.   ..CWnnnnB..   Wwws...wwSs   .STtTtTyes.
.y.WwSWS.y.   .RFyYYyyFR.   .CWLLLLLLB.   wSwS...wSss   .STtTtTOes.
.yOwS.WWyO.   .rFyYYYyFr.   .CLGGGLGgB.   ..wwwwwSs..   .STtTtTtes.
..yO...yO..   ..rFyYyFr..   .CGGLGGGgB.   .wwSSwSsSs.   .SzzTtTtes.
.TtOo.OoTt.   TTtteeettTT   .BgGGGGggB.   .Ss.wSs.ss.   .STtTtTtes.
yO.......Oo   tee.....eet   ..BBBBBBB..   ....Sss....   SSSSSSSssss
"""


def add_to(atlas: Atlas) -> None:
    for block in SHEET.strip().split('\n\n'):
        for name, *rows in zip(*map(str.split, block.splitlines())):
            icon = outlined(typed(' '.join(rows)))
            atlas.add(f'icon_{name}', icon, centre(icon))
