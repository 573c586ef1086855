import shutil
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

import numpy as np

from sound.vorbis import Undecodable, decode, encode
from sound.waves import RATE


@unittest.skipUnless(shutil.which('sox'), 'SoX is not installed')
class WithoutVorbisToolsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory())) / 'tone.ogg'
        self.enterContext(patch('shutil.which', return_value=None))

    def test_a_sound_comes_back_whole_and_bakes_the_same_each_time(self) -> None:
        left = np.sin(np.arange(RATE) * 0.05) * np.hanning(RATE) * 10_000
        tone = np.stack([left, left / 2], axis=1).astype('<i2')
        encode(tone.tobytes(), 2, 4, self.file)
        first = self.file.read_bytes()
        heard = np.frombuffer(decode(self.file), '<i2').reshape(-1, 2)
        np.testing.assert_allclose(heard, tone, atol=500)
        encode(tone.tobytes(), 2, 4, self.file)
        self.assertEqual(self.file.read_bytes(), first)

    def test_what_is_no_sound_is_named(self) -> None:
        self.file.write_bytes(b'not a sound')
        with self.assertRaisesRegex(Undecodable, 'tone.ogg'):
            decode(self.file)
