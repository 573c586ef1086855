"""Writes baked clips as the strips and manifest that would bake them again."""

from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from statistics import mode

import numpy as np

from exchange.manifest import MANIFEST, as_toml
from exchange.png import enlargement
from exchange.roles import DEFAULT_MS, OWN_CANVAS
from exchange.settings import Settings
from toolkit.baked import BakedAtlas
from toolkit.palette import Picture, to_image
from toolkit.pixels import blank, blit

HEADING = '# Places are [x, y] from the top left of a frame, and frames count from 1. See docs/assets.md.\n'


def _strip(atlas: BakedAtlas, name: str) -> Picture:
    """In the cell that the clip was drawn in, which leaves the artist the same room."""
    left, top, width, height = atlas.clips[name]['cell']
    frames = [blank(width, height) for _ in atlas.cuts(name)]
    for frame, cut in zip(frames, atlas.cuts(name)):
        blit(frame, atlas.sprite(cut), cut.left - left, cut.top - top)
    return np.hstack(frames)


def _png(strip: Picture) -> bytes:
    # Loading another palette would recolour an indexed picture.
    file = BytesIO()
    to_image(strip).convert('RGBA').save(file, 'PNG')
    return file.getvalue()


def _settings(atlas: BakedAtlas, name: str, strip: Picture) -> Settings:
    clip, durations = atlas.clips[name], tuple(cut.ms for cut in atlas.cuts(name))
    left, top, width, height = clip['cell']
    plain_still = durations == (DEFAULT_MS,) and clip['loop']
    return Settings(
        frame=(width, height), origin=(-left, -top),
        ms=None if plain_still else durations if len(set(durations)) > 1 else durations[0],
        loop=None if plain_still else clip['loop'],
        impact=clip['impact'] + 1 if 'impact' in clip else None,
        points={label: (x - left, y - top) for label, (x, y) in clip.get('points', {}).items()},
        border=clip.get('border'), scale=1 if enlargement([strip]) > 1 else None)


def _strips_and_settings(atlas: BakedAtlas, names: Iterable[str]) -> tuple[dict[str, bytes], dict[str, Settings]]:
    strips = {name: _strip(atlas, name) for name in names}
    return ({f'{name}.png': _png(strip) for name, strip in strips.items()},
            {name: _settings(atlas, name, strip) for name, strip in strips.items()})


def character_files(atlas: BakedAtlas) -> dict[str, bytes]:
    """By their paths in the atlas's folder. The body's canvas is stated once, at the top of the manifest."""
    files, clips = _strips_and_settings(atlas, atlas.clips)
    body = {name: (clip.frame, clip.origin) for name, clip in clips.items() if name not in OWN_CANVAS}
    frame, origin = mode(body.values())
    tables = [as_toml(replace(clip, frame=None, origin=None) if body.get(name) == (frame, origin) else clip, name)
              for name, clip in clips.items()]
    return {**files, MANIFEST: ''.join([HEADING, as_toml(Settings(frame, origin)), *tables]).encode()}


def _is_plain_icon(clip: Settings) -> bool:
    return clip.frame is not None and clip == Settings(clip.frame, (clip.frame[0] // 2, clip.frame[1] // 2))


def clip_files(atlas: BakedAtlas, names: Iterable[str]) -> dict[str, bytes]:
    """By their paths in the atlas's folder. Plain icons need no manifest."""
    files, clips = _strips_and_settings(atlas, names)
    if tables := [as_toml(clip, name) for name, clip in clips.items() if not _is_plain_icon(clip)]:
        files[MANIFEST] = ''.join([HEADING, *tables]).encode()
    return files
