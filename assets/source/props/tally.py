"""The furniture of the tally: the board, its unlit stones, the flask and its pedestal."""

from props import masonry, stones
from props.flask import add_flask
from toolkit.atlas import Atlas
from toolkit.pixels import centre


def build() -> Atlas:
    atlas = Atlas()
    atlas.add('board', masonry.board())
    for size in stones.SIZES:
        for variant in range(len(stones.RUNES)):
            stone = stones.unlit(size, variant)
            atlas.add(f'stone_{size.name}_{variant}', stone, centre(stone))
        outline, flash = stones.shared_outline(size), stones.flash(size)
        atlas.add(f'shared_{size.name}', outline, centre(outline[0]), (220, 120, 160, 120))
        atlas.add(f'flash_{size.name}', flash, centre(flash[0]), (50, 60, 60, 70), loop=False)
    plaque = (0, masonry.PLAQUE_TOP + masonry.PLAQUE_HEIGHT // 2)
    atlas.add('pedestal', masonry.pedestal(), (masonry.PEDESTAL_WIDTH // 2, 0), points={'plaque': plaque})
    add_flask(atlas)
    return atlas
