"""Night sounds. Each runs a little past its length, and that end overlaps the start of the loop."""

import numpy as np

from sound.percussion import burst
from sound.waves import Wave, chance, curve, faded, layered, noise, oscillate, panned

OVERLAP = 1.0


def _embers(seconds: float, side: str) -> Wave:
    fire = chance(f'fire {side}')
    length = seconds + OVERLAP
    # Equal-power ramps keep the power of the noise steady where they overlap.
    ramps = np.sqrt(faded(curve(length, (1, 1)), OVERLAP, OVERLAP))
    flames = 0.035 * noise(length, 150, 900, side) * curve(length, fire.uniform(0.5, 1, 90).tolist()) * ramps
    snaps = [(start + fire.uniform(0, 0.07), fire.uniform(0.35, 1) ** 3
              * burst(fire.uniform(700, 2000), 6000, fire.uniform(0.002, 0.005), take))
             for take, start in enumerate(fire.uniform(0, seconds, round(seconds * 3)))
             for _ in range(fire.randint(1, 4))]
    return layered((0, flames), *snaps)


def campfire(seconds: float) -> Wave:
    return np.column_stack([_embers(seconds, side) for side in ('left', 'right')])


def _cricket(seconds: float, hertz: float, period: float) -> Wave:
    """Chirps of three pulses, with pauses now and then."""
    mood = chance(f'cricket {hertz}')
    pulse = faded(oscillate(curve(0.022, (hertz, hertz * 0.97))), attack=0.008, release=0.012)
    chirp = layered((0, 0.7 * pulse), (0.034, pulse), (0.068, 0.8 * pulse))
    starts = [start for start in np.arange(0, seconds, period) if mood.uniform() < 0.75]
    silence = curve(seconds + OVERLAP, (0, 0))
    return layered((0, silence), *((start + mood.uniform(0, 0.04), mood.uniform(0.6, 1) * chirp) for start in starts))


def crickets(seconds: float) -> Wave:
    return panned(_cricket(seconds, 4200, 0.61), -0.7) + 0.6 * panned(_cricket(seconds, 4750, 0.83), 0.8)
