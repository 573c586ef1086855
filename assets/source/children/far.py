"""The children as they look from across a very large circle."""

from children.looks import Look
from children.typed import parts
from toolkit.palette import Picture
from toolkit.pixels import blank, blit, grid, outlined

SIZE, BODY_ROW = (9, 15), 8
FAR_ORIGIN = (5, 15)


def far_frames(look: Look) -> list[Picture]:
    outfit, grids = look.outfit, parts('far')
    shaded = {'h': look.hair, 's': look.skin, 't': outfit.top}
    key: dict[str, str | int] = {'k': 'ink', 'y': 'gold2', 'w': 'wood2', 'W': 'wood4', 'm': 'steel3'}
    for letter, material in shaded.items():
        key.update({letter: int(material.tones[2]), letter.upper(): int(material.tones[3])})
    key.update(l=int(outfit.bottom.tones[2]), a=int(look.accent.tones[2]), f=int(outfit.shoes.tones[3]))
    frames = []
    for body in grids['on_wheels' if look.wheelchair else 'on_stump']:
        frame = blank(*SIZE)
        blit(frame, grid(body, **key), 0, BODY_ROW)
        blit(frame, grid(grids[look.hairdo][0], **key), 0, 1)
        frames.append(outlined(frame, 'wood0'))
    return frames
