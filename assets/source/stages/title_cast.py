"""The two who stand on the title screen. Their whole sheets would take a sixth of the time to the first frame."""

from baking.drawn import BORROWS, build_atlas
from toolkit.atlas import Atlas


def build() -> Atlas:
    hero, rival = (build_atlas(name, f'cast.{name}.fighter').clips for name in BORROWS['title_cast'])
    atlas = Atlas()
    atlas.clips = {'hero': hero['idle'], 'shadow': hero['shadow'], 'rival': rival['idle']}
    return atlas
