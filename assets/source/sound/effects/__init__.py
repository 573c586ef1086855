"""Sound effects. Each module has build(), which maps a name to its wave and its loudness."""

from typing import NamedTuple

from sound.waves import Wave


class Effect(NamedTuple):
    wave: Wave
    # LUFS at the loudest moment; this alone sets the balance between effects.
    loudness: float
