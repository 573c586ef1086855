"""A test case with its own copy of the assets to break."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from bake import ASSETS
from checks.project import PARTS, Project
from toolkit.baked import BakedAtlas

_atlases: dict[tuple[bytes, ...], BakedAtlas] = {}


def _decoded_once(stem: Path) -> BakedAtlas:
    """Each test loads every atlas twice, but changes few of them."""
    content = tuple(stem.with_suffix(suffix).read_bytes() for suffix in ('.json', '.png'))
    if content not in _atlases:
        _atlases[content] = BakedAtlas(stem)
    return _atlases[content]


def copy_assets(original: Path, root: Path) -> Path:
    shutil.copytree(ASSETS.parent / PARTS, root / PARTS)
    return Path(shutil.copytree(original, root / 'assets', ignore=shutil.ignore_patterns('__pycache__')))


def run_tool(assets: Path, tool: str, *arguments: str) -> 'subprocess.CompletedProcess[str]':
    # The copy must run on its own modules, and not on those that the tests run on.
    environment = {**os.environ, 'PYTHONPATH': str(assets / 'source')}
    return subprocess.run([sys.executable, str(assets / 'source' / f'{tool}.py'), *arguments],
                          capture_output=True, text=True, env=environment)


class BrokenCopy(unittest.TestCase):
    original = ASSETS

    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.assets = copy_assets(self.original, self.root)
        self.enterContext(patch('checks.project.BakedAtlas', _decoded_once))

    def bake(self, *arguments: str) -> str:
        result = run_tool(self.assets, 'bake', *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    @contextmanager
    def expect(self, check: Callable[[Project], Iterable[str]], *fragments: str) -> Iterator[None]:
        """What the block does must give the check one new problem for each fragment, in order, and no other."""
        before = set(check(Project(self.root)))
        yield
        new = [problem for problem in check(Project(self.root)) if problem not in before]
        self.assertEqual(len(new), len(fragments), new)
        for fragment, problem in zip(fragments, new):
            self.assertIn(fragment, problem)

    @contextmanager
    def clips(self, atlas: str) -> Iterator[dict[str, Any]]:
        """The atlas's clips, which are written back afterwards."""
        file = self.assets / 'sprites' / f'{atlas}.json'
        index = json.loads(file.read_text(encoding='utf-8'))
        yield index['clips']
        file.write_text(json.dumps(index), encoding='utf-8')

    def append(self, path: str, text: str) -> None:
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open('a', encoding='utf-8') as stream:
            stream.write(text)
