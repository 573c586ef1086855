"""A test case with an empty folder to draw in, and a small figure to draw."""

import copy
import tempfile
import unittest
from collections.abc import Sequence
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import numpy as np

from baking.drawn import ArtError
from exchange.folder import read_over
from toolkit.atlas import Atlas, Clip
from toolkit.palette import Picture, to_image
from toolkit.pixels import blank, rect


def figure(reach: int = 0) -> Picture:
    """12x10, standing on its last row, with an arm that is so many pixels long."""
    picture = blank(12, 10)
    rect(picture, 3, 2, 3, 8, 'fire2')
    rect(picture, 4, 1, 1, 1, 'ink')
    rect(picture, 6, 3, reach, 1, 'skin4')
    return picture


def save_strip(file: Path, frames: Sequence[Picture], scale: int = 1) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    to_image(np.hstack(frames), scale).convert('RGBA').save(file, 'PNG')


class ArtFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / 'my art'
        self.folder.mkdir()
        self.python = Atlas()

    def manifest(self, text: str) -> None:
        (self.folder / 'clips.toml').write_bytes(text.encode())

    def read(self) -> dict[str, Clip]:
        with redirect_stdout(StringIO()):
            return read_over(self.folder, copy.deepcopy(self.python)).clips

    def assert_frames(self, clip: Clip, frames: Sequence[Picture]) -> None:
        np.testing.assert_array_equal(clip.frames, frames)

    def assert_refused(self, *fragments: str) -> None:
        with self.assertRaises(ArtError) as caught:
            self.read()
        for fragment in fragments:
            self.assertIn(fragment, str(caught.exception))
