"""The content tables and baked atlases of one checkout."""

import re
import tomllib
from functools import cached_property
from pathlib import Path
from typing import Any

from baking.records import files_in
from toolkit.baked import BakedAtlas

PARTS = Path('src', 'journey', 'traits', 'parts')
ICON = re.compile(r'\.icon = "(\w+)"')


def read_table(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding='utf-8'))


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.assets = root / 'assets'
        self.heroes, self.foes, self.items, self.lands, self.encounters, self.children = (
            read_table(self.assets / 'content' / f'{name}.toml')
            for name in ('heroes', 'foes', 'items', 'lands', 'encounters', 'children'))
        self.charms, self.families = (
            read_table(self.assets / 'content' / f'{name}.toml') for name in ('charms', 'families'))
        self.fighters = [*self.heroes, *self.foes]
        self.journey = read_table(self.assets / 'content' / 'journey.toml')
        self.unreadable: dict[str, Exception] = {}

    @cached_property
    def icons(self) -> list[str]:
        """Those that the parts of rules declare. Content can name no other."""
        sources = (self.root / PARTS).glob('*.cpp')
        return sorted({name for file in sources for name in ICON.findall(file.read_text(encoding='utf-8'))})

    @property
    def traits(self) -> dict[str, dict[str, Any]]:
        """The tables of all that is not an item and may name a sound, by id."""
        of_runs = self.journey['modes'] | self.journey['difficulties']
        owners = [*self.heroes.values(), *self.foes.values(), *of_runs.values()]
        return {**of_runs, **self.charms,
                **{f'{name}.{key}': child[key] for name, child in self.children.items() for key in ('boon', 'dare')},
                **{name: trait for owner in owners for key in ('gifts', 'tricks')
                   for name, trait in owner.get(key, {}).items()}}

    @cached_property
    def atlases(self) -> dict[str, BakedAtlas]:
        """Those that load. The others are left in unreadable."""
        atlases, sprites = {}, self.assets / 'sprites'
        for name in sorted({file.relative_to(sprites).with_suffix('').as_posix() for file in files_in(sprites)}):
            try:
                atlases[name] = BakedAtlas(sprites / name)
            except (OSError, ValueError, KeyError, TypeError) as error:
                self.unreadable[name] = error
        return atlases

    def has_clip(self, atlas: str, clip: str) -> bool:
        return atlas in self.atlases and clip in self.atlases[atlas].clips
