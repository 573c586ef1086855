"""Reads and writes clips.toml: shared settings at the top, and then a table for each clip."""

import json
import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from baking.drawn import ArtError
from exchange.names import as_id
from exchange.roles import Role
from exchange.settings import Settings

MANIFEST = 'clips.toml'
SHARED_KEYS = ('frame', 'origin', 'ms', 'scale', 'background')
# The game's canvas is far smaller, and no frame lasts a minute.
LARGEST = 60_000


def _is_whole(value: Any, least: int = -LARGEST) -> bool:
    return type(value) is int and least <= value <= LARGEST


def _are_whole(value: Any, count: int | None, least: int = -LARGEST) -> bool:
    return isinstance(value, list) and count in (None, len(value)) and all(_is_whole(item, least) for item in value)


# For each key, what its value must be and the test of that.
FORMS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    'frame': ('[width, height]', lambda value: _are_whole(value, 2, 1)),
    'origin': ('[x, y]', lambda value: _are_whole(value, 2)),
    'ms': (f'a whole number from 1 to {LARGEST}, or a list with one for each frame',
           lambda value: _is_whole(value, 1) or _are_whole(value, None, 1)),
    'loop': ('true or false', lambda value: isinstance(value, bool)),
    'impact': ('the number of a frame, counting from 1', lambda value: _is_whole(value, 1)),
    'points': ('{ name = [x, y] }',
               lambda value: isinstance(value, dict) and all(_are_whole(point, 2) for point in value.values())),
    'border': ('[left, top, right, bottom]', lambda value: _are_whole(value, 4, 0)),
    'scale': ('a whole number from 1 to 64', lambda value: _is_whole(value, 1) and value <= 64),
    'background': ('a colour such as "#ff00ff"',
                   lambda value: isinstance(value, str) and bool(re.fullmatch(r'#[0-9a-fA-F]{6}', value))),
}


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {as_id(name): _frozen(item) for name, item in value.items()}
    return tuple(value) if isinstance(value, list) else value


class Manifest:
    """A folder without one has no settings."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / MANIFEST
        try:
            document = tomllib.loads(self.file.read_text(encoding='utf-8-sig')) if self.file.exists() else {}
        except UnicodeDecodeError:
            raise ArtError(f'{self.file}: save it as UTF-8') from None
        except tomllib.TOMLDecodeError as error:
            raise ArtError(f'{self.file}: {error}') from None
        tables = {name: table for name, table in document.items() if isinstance(table, dict)}
        shared = {key: value for key, value in document.items() if key not in tables}
        self.shared = self._checked(shared, 'at the top', SHARED_KEYS)
        self.clips = {as_id(name): self._checked(table, f'in [{name}]', FORMS) for name, table in tables.items()}

    def _checked(self, table: Mapping[str, Any], where: str, keys: Collection[str]) -> Settings:
        for key, value in table.items():
            if key not in keys:
                raise ArtError(f'{self.file}: there is no key "{key}" {where}; choose from {", ".join(keys)}')
            form, fits = FORMS[key]
            if not fits(value):
                raise ArtError(f'{self.file}: {key} {where} must be {form}, not {json.dumps(value, default=str)}')
        return Settings(**_frozen(dict(table)))

    def settings(self, clip: str, role: Role) -> Settings:
        shared = self.shared
        if role.own_canvas:
            shared = Settings(scale=shared.scale, background=shared.background)
        return self.clips.get(clip, Settings()).over(shared)


def _key(name: str) -> str:
    return name if re.fullmatch(r'\w+', name, re.ASCII) else json.dumps(name)


def as_toml(settings: Settings, clip: str | None = None) -> str:
    """The clip's table, or the top of the file."""
    lines = [f'\n[{_key(clip)}]'] if clip else []
    lines += [f'{key} = {json.dumps(value)}' for key, value in vars(settings).items()
              if value is not None and key != 'points']
    lines += [f'points.{_key(name)} = {json.dumps(point)}' for name, point in settings.points.items()]
    return ''.join(f'{line}\n' for line in lines)
