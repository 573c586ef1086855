"""Menus and text. These are heard most often, so they are short, round and quiet."""

from sound.effects import Effect
from sound.instruments import marimba, run
from sound.percussion import wood
from sound.pitch import hertz_of, pitch_of
from sound.waves import Wave, decay, faded, layered, ring


def _damped(wave: Wave, seconds: float) -> Wave:
    envelope = decay(seconds, seconds / 2)
    return faded(wave[:len(envelope)] * envelope, release=seconds / 2)


def _error() -> Wave:
    """Two dull knocks, like a shake of the head."""
    modes = ((1, 1, 0.045), (2, 0.5, 0.035), (3, 0.4, 0.025), (5, 0.12, 0.012))
    first, second = (faded(ring(hertz_of(pitch_of(note)), 0.2, modes), attack=0.003) for note in ('A3', 'G#3'))
    return layered((0, first), (0.11, second))


def build() -> dict[str, Effect]:
    return {
        'move': Effect(_damped(run(marimba, 'A5', 0, 0), 0.08), -29),
        'confirm': Effect(_damped(run(marimba, 'D5 A5 D6', 0.045, 0), 0.38), -23),
        'back': Effect(_damped(run(marimba, 'A4 D4', 0.065, 0), 0.28), -25),
        'error': Effect(_error(), -24),
        'type': Effect(wood(980, 0.007), -34),
    }
