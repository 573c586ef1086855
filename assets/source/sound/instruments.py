"""Pitched instruments. Each takes a frequency and how long the note is held, and may ring on after that."""

from collections.abc import Callable

import numpy as np

from sound.pitch import hertz_of, pitch_of
from sound.waves import Wave, decay, faded, layered, lowpass, noise, oscillate, ring, timeline

Instrument = Callable[[float, float], Wave]


def _string(hertz: float, seconds: float, *, plucked_at: float, lifetime: float, brightness: float) -> Wave:
    """Harmonics with a node where the string is plucked are missing, and the high ones die first."""
    stiffness = 0.00003
    modes = [(number * np.sqrt(1 + stiffness * number ** 2),
              np.sin(np.pi * number * plucked_at) / number / (1 + (number * hertz / brightness) ** 2),
              lifetime / (1 + number * hertz / brightness * 2.5))
             for number in range(1, min(28, int(9000 / hertz)) + 1)]
    return faded(ring(hertz, seconds, modes), attack=0.002, release=0.07)


def viola(hertz: float, held: float) -> Wave:
    """The viola caipira: steel strings in pairs, never quite in unison."""
    first, second = (_string(hertz * tuning, held + 0.18, plucked_at=place, lifetime=0.9, brightness=3200)
                     for tuning, place in ((0.9992, 0.16), (1.0016, 0.11)))
    return layered((0, 0.7 * first), (2 / hertz, 0.45 * second))


def cavaquinho(hertz: float, held: float) -> Wave:
    return _string(hertz, held + 0.06, plucked_at=0.13, lifetime=0.36, brightness=4200)


def bass(hertz: float, held: float) -> Wave:
    """Rich in low harmonics, so that laptop speakers still carry the line."""
    return _string(hertz, held + 0.03, plucked_at=0.17, lifetime=0.7, brightness=650)


def sanfona(hertz: float, held: float) -> Wave:
    """The accordion: three reeds beat against each other, and the bellows lean on the start of a note."""
    seconds = held + 0.04
    harmonics = [(1 if number % 2 else 0.62) / number ** 0.85 for number in range(1, int(8000 / hertz) + 1)]
    reeds = np.sum([strength * oscillate(np.full_like(timeline(seconds), hertz + beating), harmonics)
                    for beating, strength in ((0, 0.34), (2.6, 0.12), (-1.9, 0.08))], axis=0)
    bellows = 0.75 + 0.25 * decay(seconds, 0.12)
    return faded(lowpass(reeds, 3200) * bellows, attack=0.018, release=0.06)


def cane_pipe(hertz: Wave, seconds: float) -> Wave:
    """The tone and breath of the pífano, along any curve of frequency."""
    flutter = 1 + 0.12 * noise(seconds, 20, 160, 'flutter')
    breath = noise(seconds, 1200, 5000, 'breath') * (0.045 + 0.16 * decay(seconds, 0.03))
    return faded(0.6 * (oscillate(hertz, (1, 0.22, 0.17, 0.04, 0.02)) * flutter + breath), attack=0.025, release=0.06)


def pifano(hertz: float, held: float) -> Wave:
    """A cane flute that scoops up into a note, and adds vibrato to a long one."""
    seconds = held + 0.03
    scoop = -0.014 * decay(seconds, 0.025)
    vibrato = 0.006 * np.sin(2 * np.pi * 5.3 * timeline(seconds)) * (1 - decay(seconds, 0.35))
    return cane_pipe(hertz * (1 + scoop + vibrato), seconds) * (0.7 + 0.3 * decay(seconds, 0.5))


def marimba(hertz: float, held: float) -> Wave:
    lifetime = 0.17 * (440 / hertz) ** 0.4
    modes = ((1, 0.8, lifetime), (4, 0.26, lifetime / 4), (9.9, 0.05, lifetime / 12))
    return faded(ring(hertz, held + 0.35, modes), release=0.2)


def chime(hertz: float, held: float) -> Wave:
    modes = ((1, 0.55, 0.3), (1.003, 0.2, 0.36), (2, 0.16, 0.16), (3, 0.07, 0.09), (5.4, 0.03, 0.03))
    return faded(ring(hertz, held + 0.5, modes), release=0.35)


def run(instrument: Instrument, notes: str, step: float, last_held: float) -> Wave:
    """Plays notes such as 'D5 A5' one step of seconds apart; a tiny step strums them as a chord."""
    names = notes.split()
    strummed = step < 0.03
    return layered(*((index * step,
                      instrument(hertz_of(pitch_of(name)), last_held if strummed or index == len(names) - 1 else step))
                     for index, name in enumerate(names)))
