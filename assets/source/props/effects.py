"""Hit sparks, smoke, drifting particles and the marks on the ground."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from props import hits
from props.shapes import blit_centred, lip, ring, twinkle
from toolkit.atlas import Atlas
from toolkit.geometry import polar, vec
from toolkit.palette import INDEX, Picture, ramp
from toolkit.pixels import blank, centre, grid, masked, outlined
from toolkit.rig import Rig

CONFETTI = (('fire6', 'fire5', 'gold1'), ('rose4', 'fire2', 'fire1'), ('blue3', 'blue2', 'blue1'),
            ('leaf4', 'leaf3', 'leaf2'))
SCRAP_SPIN = ('lmm. mmmm .mmd', '..lm .mmd mmd. md..', '.l. .m. .m. .d.', 'dd.. mdd. .mdd ..md', 'lmmd',
              '.lm. lmmm mmmd .md.')
LEAF_FLUTTER = ('..ll. .lmmm dmmd.', '...lm .lmmd .mmd. d....', '.l. lmd lmd .m. .d.', 'll... mmml. .dmm. ....d',
                'l...d .mmm.', '.lll. mmmmd .dd..')


class Billow(NamedTuple):
    """A ball of smoke, where it starts and how far it drifts."""
    x: float
    y: float
    radius: float
    drift_x: float
    drift_y: float


DUST = (Billow(-2, -2, 2.4, -3, -7), Billow(2, -2, 2, 2, -6), Billow(-5, -3, 4, -6, -3), Billow(5, -3, 4.2, 6, -4),
        Billow(-8, -1, 2.4, -5, 0), Billow(8, -1, 2.4, 5, 0))
POOF = (Billow(1, -24, 8.5, 1, -11), Billow(-8, -20, 7.5, -6, -8), Billow(9, -18, 8, 6, -7),
        Billow(-10, -10, 7.5, -6, -3), Billow(10, -8, 7, 6, -2), Billow(0, -14, 9.5, 0, -7),
        Billow(-3, -5, 6, -3, 0), Billow(4, -4, 5, 3, 0))


def _smoke(rig: Rig, billows: Sequence[Billow], colours: str, swell: Sequence[float]) -> list[Picture]:
    """Billows swell, drift apart and are eaten away from the side they came from."""
    shadow, body, light = ramp(colours)
    frames = []
    for age, size in zip(np.linspace(0, 1, len(swell)), swell):
        picture = rig.blank()
        for billow in billows:
            drift = vec(billow.drift_x, billow.drift_y)
            centre = vec(billow.x, billow.y) * (1 if age else 0.65) + drift * age**0.8
            radius = billow.radius * size
            ball = rig.ball(centre, radius)
            bite = rig.ball(centre - drift / np.linalg.norm(drift) * radius * (1.9 - 1.45 * age), radius).mask
            mask = ball.mask & ~(bite & (age > 0.45)) & (rig.y <= 0)
            picture[mask] = np.where(np.hypot(ball.u + 0.25, ball.v + 0.35) < 0.75, light, body)[mask]
            picture[mask & (np.hypot(ball.u + 0.15, ball.v + 0.25) > 1.05)] = shadow
        frames.append(picture)
    return frames


def _typed(drawings: Sequence[str], **key: str) -> list[Picture]:
    return [grid(drawing, **key) for drawing in drawings]


def _add_centred(atlas: Atlas, name: str, frames: Sequence[Picture], ms: int | Sequence[int],
                 loop: bool = False) -> None:
    """Adds frames of any sizes about their common centre."""
    height, width = np.max([frame.shape for frame in frames], 0)
    cells = [blank(width, height) for _ in frames]
    for cell, frame in zip(cells, frames):
        blit_centred(cell, frame, centre(cell))
    atlas.add(name, cells, centre(cells[0]), ms, loop)


def _ring_marker() -> list[Picture]:
    rig = Rig(44, 16, 21.5, 7.5)
    pulse = (('gold1', 'fire5'), ('gold2', 'fire5'), ('fire5', 'fire6'), ('fire5', 'fire6'), ('gold2', 'fire5'),
             ('gold1', 'fire5'))
    frames = []
    for number, (far, near) in enumerate(pulse):
        picture = masked(ring(rig, 22, 4, 8 / 22) & ((rig.x + rig.y) % 2 == 0), INDEX['gold0'])
        band = ring(rig, 21, 1.9, 7 / 21)
        picture[band] = np.where(rig.y < 0, INDEX[far], INDEX[near])[band]
        picture[lip(band, 0, 1) & (rig.y > 1)] = INDEX[far]
        for side in (0, 180):
            spark = polar(side + 180 * number / len(pulse)) * vec(20, 6)
            blit_centred(picture, twinkle(1, 'fire6'), rig.origin + spark)
        frames.append(picture)
    return frames


def _add_particles(atlas: Atlas) -> None:
    _add_centred(atlas, 'sparkle', [twinkle(size) for size in (1, 3, 2, 1, 0)], (50, 90, 70, 60, 60))
    cooling = (('hh hc', 'fire6', 'fire5'), ('hc cc', 'fire5', 'fire4'), ('h c', 'fire4', 'fire3'),
               ('h', 'fire4', 'fire4'), ('h', 'fire3', 'fire3'), ('h', 'fire2', 'fire2'))
    _add_centred(atlas, 'ember', [grid(shape, h=hot, c=cool) for shape, hot, cool in cooling],
                 (140, 220, 260, 260, 260, 260))
    waxing = _typed(('d', 'm', '.d. dld .d.', '.m. mwm .m.', '..d.. .dld. dlwld .dld. ..d..'),
                    d='leaf2', m='leaf3', l='leaf4', w='fire6')
    _add_centred(atlas, 'firefly', waxing + waxing[3:] + waxing[3::-1],
                 (250, 200, 200, 250, 500, 200, 450, 250, 200, 250, 250))
    _add_centred(atlas, 'leaf', _typed(LEAF_FLUTTER, l='leaf3', m='leaf2', d='leaf1'), 130, loop=True)
    for number, (light, mid, dark) in enumerate(CONFETTI):
        spin = SCRAP_SPIN[number:] + SCRAP_SPIN[:number]
        _add_centred(atlas, f'confetti_{number}', _typed(spin, l=light, m=mid, d=dark), 70 + 10 * number, loop=True)
    bubble = ('.w. l.l .l.', '.wl. w..l l..l .ll.', '.wll. w...l l...l l...l .lll.', '..w.. ..... w...w ..... ..w..')
    _add_centred(atlas, 'bubble', _typed(bubble, w='fire6', l='leaf4'), (300, 280, 240, 80))
    chip = ('.w. www .w.', 'ww. .wy', 'wy yy', 'yo', 'o')
    _add_centred(atlas, 'chip', _typed(chip, w='steel6', y='fire5', o='fire4'), 80)


def build() -> Atlas:
    atlas = Atlas()
    _add_centred(atlas, 'hit_normal', hits.normal(), (40, 70, 50, 50, 40))
    _add_centred(atlas, 'hit_lucky', hits.lucky(), (40, 80, 60, 60, 60, 60))
    _add_centred(atlas, 'hit_critical', hits.critical(), (40, 50, 90, 60, 60, 60, 60, 60))
    _add_centred(atlas, 'whiff', hits.whiff(), (50, 60, 90, 80, 70))
    dust = _smoke(Rig(33, 17, 16, 16), DUST, 'steel3 steel4 steel5', (0.7, 1, 0.95, 0.8, 0.55))
    atlas.add('dust', dust, (16, 16), 70, loop=False)
    poof = _smoke(Rig(47, 45, 23, 44), POOF, 'dusk4 dusk5 steel5', (0.7, 1, 1.05, 0.95, 0.75, 0.45))
    atlas.add('poof', poof, (23, 44), (50, 80, 90, 80, 70, 70), loop=False)
    _add_particles(atlas)
    _add_centred(atlas, 'ring_marker', _ring_marker(), 100, loop=True)
    glows = (('fire5', 'gold2'), ('fire6', 'fire5'), ('fire5', 'gold2'), ('gold2', 'gold1'))
    arrows = [outlined(grid('lll.. .lll. ..llm .mmm. mmm..', l=light, m=mid), 'skin1') for light, mid in glows]
    _add_centred(atlas, 'chevron', arrows, 150, loop=True)
    return atlas
