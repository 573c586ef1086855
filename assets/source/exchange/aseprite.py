"""Reads the PNG and JSON that Aseprite's Export Sprite Sheet writes. Each tag is a clip."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from baking.drawn import ArtError
from exchange.manifest import LARGEST, Manifest
from exchange.names import as_id
from exchange.png import MAGENTA, at_true_size, read_png
from exchange.roles import POINTS, Role
from exchange.settings import Drawing, Settings
from toolkit.atlas import Point
from toolkit.palette import Picture
from toolkit.pixels import blank, blit

DIRECTIONS = ('forward', 'reverse', 'pingpong', 'pingpong_reverse')
# Aseprite's own name for a frame: the sprite, the layer and the tag if those are split, and the frame's number.
FRAME_NAME = re.compile(r'(?P<sprite>.*?)(?: #(?P<tag>.+?))?(?: (?P<number>\d+))?\.ase(?:prite)?')


class Tag(NamedTuple):
    """repeat is 0 when the artist has left it open."""
    name: str
    frames: range
    direction: str = 'forward'
    repeat: int = 0

    def order(self, loop: bool) -> list[int]:
        """The frames as Aseprite plays them. A ping-pong counts each way as a pass, and shows each end once."""
        way = list(self.frames)[::-1 if self.direction.endswith('reverse') else 1]
        if not self.direction.startswith('pingpong') or len(way) == 1:
            return way * (self.repeat or 1)
        order = way[:1]
        for _ in range(self.repeat or 2):
            order += way[1:]
            way.reverse()
        return order[:-1] if loop and order[-1] == order[0] else order


def _keeping_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """In the hash form, frames share a key if the artist's Item Filename leaves out their number."""
    table: dict[str, Any] = {}
    for key, value in pairs:
        table[f'{key} ({len(table)})' if key in table else key] = value
    return table


def _named_frames(frames: Any) -> list[tuple[str, Any]]:
    """In the sprite's order, even if a formatter has sorted the keys of the hash form."""
    if isinstance(frames, list):
        return [(frame['filename'], frame) for frame in frames]
    numbers = {name: int(match['number']) for name in frames
               if (match := FRAME_NAME.fullmatch(name)) and match['number'] and not match['tag']}
    order = sorted(numbers, key=numbers.__getitem__) if len(numbers) == len(frames) else frames
    return [(name, frames[name]) for name in order]


def _whole(table: dict[str, Any], keys: str) -> list[int]:
    return [int(table[key]) for key in keys]


class SpriteSheet:
    def __init__(self, file: Path, untagged_name: str) -> None:
        """A sheet without tags is one clip, with the given name."""
        self.file = file
        with self._blaming_the_file():
            document = json.loads(file.read_bytes(), object_pairs_hook=_keeping_repeats)
            frames, self._meta = _named_frames(document['frames']), document['meta']
            names, self._frames = [name for name, _ in frames], [frame for _, frame in frames]
            self.image = file.parent / PureWindowsPath(self._meta['image']).name
            tags = [Tag(as_id(tag['name']), range(int(tag['from']), int(tag['to']) + 1), tag['direction'],
                        int(tag.get('repeat', 0))) for tag in self._meta.get('frameTags', [])]
            self._slices = {as_id(entry['name']): entry.get('keys', []) for entry in self._meta.get('slices', [])}
            self._require_whole_sprite(names, tags)
        self._impacts = [tag.frames.start for tag in tags if tag.name == 'impact']
        self._tags = [tag for tag in tags if tag.name != 'impact'] or [Tag(untagged_name, range(len(names)))]
        self._read_image = cache(lambda background: read_png(self.image, background))

    @contextmanager
    def _blaming_the_file(self) -> Iterator[None]:
        try:
            yield
        except KeyError as error:
            raise ArtError(f'{self.file}: it is not the JSON of an Aseprite sprite sheet: it lacks {error}') from None
        except (ValueError, TypeError, AttributeError, OverflowError) as error:
            raise ArtError(f'{self.file}: it is not the JSON of an Aseprite sprite sheet: {error}') from None

    def _require_whole_sprite(self, names: Sequence[str], tags: Sequence[Tag]) -> None:
        """Tags count the frames of the whole sprite, even when the export has dropped or multiplied them."""
        matches = [match for name in names if (match := FRAME_NAME.fullmatch(name))]
        whole = len({match['sprite'] for match in matches}) <= 1
        if len(matches) == len(names) > 1:
            for tag in tags:
                for number, match in list(enumerate(matches))[tag.frames.start:tag.frames.stop]:
                    if match['tag'] is None:
                        whole &= int(match['number'] or 0) == number
                    else:
                        whole &= (as_id(match['tag']), int(match['number'] or 0)) == (tag.name, number - tag.frames[0])
        if not whole or not names:
            raise ArtError(f'{self.file}: its frames are not those of one whole sprite, in order: export all frames, '
                           'without Split Layers, Split Tags or Ignore Empty')
        for tag in tags:
            if not 0 <= tag.frames.start < tag.frames.stop <= len(names):
                raise ArtError(f'{self.file}: the tag {tag.name} covers frames {tag.frames.start + 1} to '
                               f'{tag.frames.stop}, but the sheet has {len(names)}: export all frames')
            if tag.direction not in DIRECTIONS:
                raise ArtError(f'{self.file}: the tag {tag.name} has the unknown direction "{tag.direction}"')

    def drawings(self, role_of: Callable[[str], Role], manifest: Manifest) -> list[Drawing]:
        if not self.image.is_file():
            raise ArtError(f'{self.file}: its picture, {self.image.name}, is not beside it')
        with self._blaming_the_file():
            self._require_known_pivots(role_of)
            return [self._drawing(tag, role_of(tag.name), manifest) for tag in self._tags]

    def _require_known_pivots(self, role_of: Callable[[str], Role]) -> None:
        """Other slices, such as hit boxes, do no harm. A pivot that went unused would leave the sprite misplaced."""
        known = {prefix + name for tag in self._tags for name in ('origin', *POINTS, *role_of(tag.name).points)
                 for prefix in ('', f'{tag.name}/')}
        for name, keys in self._slices.items():
            if name not in known and any('pivot' in key for key in keys):
                raise ArtError(f'{self.file}: nothing uses the pivot of the slice {name}: call the slice origin, '
                               'or name it after a point')

    def _drawing(self, tag: Tag, role: Role, manifest: Manifest) -> Drawing:
        settings = manifest.settings(tag.name, role)
        sheet = self._read_image(settings.background or MAGENTA)
        width, height = _whole(self._meta['size'], 'wh')
        if sheet.shape != (height, width):
            raise ArtError(f'{self.file}: it describes a sheet of {width}x{height}, but {self.image.name} is '
                           f'{sheet.shape[1]}x{sheet.shape[0]}: export the two together')
        loop = not tag.repeat and (role.loops if settings.loop is None else settings.loop)
        order = tag.order(loop)
        frames = at_true_size(self.image, [self._untrimmed(sheet, number) for number in order], settings.scale)
        impact = next((place for place, number in enumerate(order, 1) if number in self._impacts), None)
        # A point matters when the blow lands, so that is where a slice that moves is read.
        moment = order[min(impact or settings.impact or 1, len(order)) - 1]
        scale = settings.scale or 1
        points = {name: point for name in role.points if (point := self._point(tag, name, moment, scale))}
        origin = self._point(tag, 'origin', order[0], scale, shared=not role.own_canvas)
        ms = tuple(int(self._frames[number]['duration']) for number in order)
        if not all(1 <= duration <= LARGEST for duration in ms):
            raise ArtError(f'{self.file}: each frame of {tag.name} must last from 1 to {LARGEST} ms')
        stated = Settings(origin=origin, ms=ms, loop=loop, impact=impact, points=points)
        return Drawing(self.file, tag.name, frames, stated.over(settings))

    def _untrimmed(self, sheet: Picture, number: int) -> Picture:
        entry = self._frames[number]
        if entry.get('rotated'):
            raise ArtError(f'{self.file}: frame {number + 1} is rotated on the sheet: export it without rotation')
        x, y, padded_width, padded_height = _whole(entry['frame'], 'xywh')
        left, top, width, height = _whole(entry['spriteSourceSize'], 'xywh')
        # Inner Padding counts in the size on the sheet, and not in the size on the canvas.
        x, y = x + (padded_width - width) // 2, y + (padded_height - height) // 2
        if min(x, y) < 0 or x + width > sheet.shape[1] or y + height > sheet.shape[0]:
            raise ArtError(f'{self.file}: frame {number + 1} lies outside {self.image.name}')
        canvas = blank(*_whole(entry['sourceSize'], 'wh'))
        blit(canvas, sheet[y:y + height, x:x + width], left, top)
        return canvas

    def _point(self, tag: Tag, name: str, frame: int, scale: int, shared: bool = True) -> Point | None:
        """The pivot, or else the middle, of the slice TAG/NAME, or else of the shared slice NAME."""
        keys = self._slices.get(f'{tag.name}/{name}') or shared and self._slices.get(name)
        if not keys:
            return None
        # A key holds until the next one.
        key = max((key for key in keys if key['frame'] <= frame), key=lambda key: key['frame'], default=keys[0])
        x, y, width, height = _whole(key['bounds'], 'xywh')
        if not width or not height:
            return None
        across, down = _whole(key['pivot'], 'xy') if 'pivot' in key else (width // 2, height // 2)
        return (x + across) // scale, (y + down) // scale
