"""Counting, pouring and the children's game, in G like the glade's music."""

import numpy as np

from sound.effects import Effect
from sound.instruments import bass, cavaquinho, chime, marimba, pifano, run
from sound.percussion import burst, clap, ganza_soft, skin, triangle, wood, zabumba
from sound.waves import Wave, chance, curve, decay, faded, layered, oscillate, reverberated, whoosh

COUNTING_SCALE = 'G4 A4 B4 D5 E5 G5 A5 B5 D6 E6 G6 A6'


def _counting_note(note: str) -> Wave:
    return layered((0, run(marimba, note, 0, 0.1)), (0, 0.3 * run(chime, note, 0, 0)))


def _shared() -> Wave:
    pair = run(chime, 'D6 G6', 0.09, 0.1)
    return reverberated(layered((0, pair), (0.16, 0.25 * pair), (0.09, 0.1 * triangle(0))), 0.12)


def _bubble(hertz: float, seconds: float) -> Wave:
    """A bubble rises in pitch as it nears the surface."""
    rise = curve(seconds, (hertz, hertz * 1.4, hertz * 2.4))
    return faded(oscillate(rise, (1, 0.08)) * decay(seconds, seconds / 3), attack=0.003)


def _flask_full() -> Wave:
    bubbles = [(index * 0.055, 0.7 * _bubble(hertz, 0.08)) for index, hertz in enumerate((390, 490, 620))]
    return reverberated(layered(*bubbles, (0.18, 0.6 * run(chime, 'G5 D6 B6', 0.02, 0.15))))


def _out() -> Wave:
    """A small voice sighing "aww": each harmonic is as strong as the vowel's resonances make it."""
    seconds = 0.7
    wobble = 1 + 0.012 * oscillate(curve(seconds, (5, 7)))
    pitch = curve(seconds, (440, 494, 470, 420, 370, 325, 297, 294)) * wobble
    formants = ((curve(seconds, (900, 780, 480)), 1), (curve(seconds, (1350, 1150, 850)), 0.55))
    voice = np.zeros_like(pitch)
    for number in range(1, 8):
        for centre, strength in formants:
            voice += oscillate(pitch * float(number)) * strength / number / (1 + ((pitch * number - centre) / 220) ** 2)
    return reverberated(faded(voice * curve(seconds, (1, 1, 0.8, 0.4)), attack=0.025, release=0.16))


def _poof() -> Wave:
    seconds = 0.34
    smoke = faded(whoosh(seconds, (1500, 750, 480), 'poof') * decay(seconds, 0.09), attack=0.008, release=0.1)
    return layered((0, 0.4 * skin(170, 0.022)), (0, smoke), (0, 0.2 * burst(2000, 6000, 0.05, attack=0.01)))


def _cheer() -> Wave:
    """A flourish over claps in time, which break into applause on the last note."""
    arrival = 0.8
    crowd = chance('applause')
    applause = [(arrival + index * 0.034 + crowd.uniform(0, 0.03), crowd.uniform(0.4, 0.8) * (1 - index / 34)
                 * clap(index)) for index in range(30)]
    return reverberated(layered(
        (0, 0.7 * run(pifano, 'D5 G5 B5 A5 B5 D6 E6 D6 G6', 0.1, 0.5)),
        *((beat * 0.2, 0.8 * clap(beat)) for beat in range(4)), *applause,
        (0, 0.3 * run(cavaquinho, 'G4 B4 D5', 0.01, 0.3)), (0.4, 0.3 * run(cavaquinho, 'F#4 A4 D5', 0.01, 0.3)),
        (arrival, 0.3 * run(cavaquinho, 'D4 G4 B4 D5 G5', 0.014, 0.8)), (arrival, 0.6 * run(bass, 'G2', 0, 0.7)),
        (0, 0.5 * zabumba(0)), (arrival, 0.6 * zabumba(1)), (arrival, 0.25 * triangle(0))))


def _deal() -> Wave:
    hand = chance('deal')
    tokens = [(index * 0.036 + hand.uniform(0, 0.02), hand.uniform(0.4, 1) * wood(hand.uniform(1200, 2300), 0.006))
              for index in range(1, 12)]
    sliding = [(index * 0.11, 0.5 * ganza_soft(index)) for index in range(4)]
    return layered((0, 0.7 * wood(1400, 0.006)), *tokens, *sliding, (0.48, 0.8 * wood(880)))


def build() -> dict[str, Effect]:
    return {
        **{f'note_{index}': Effect(_counting_note(note), -21) for index, note in enumerate(COUNTING_SCALE.split())},
        'shared': Effect(_shared(), -20),
        'pour': Effect(layered((0, _bubble(330, 0.09)), (0.07, 0.6 * _bubble(470, 0.1))), -24),
        'flask_full': Effect(_flask_full(), -19),
        'count': Effect(wood(784, 0.016), -27),
        'out': Effect(_out(), -20),
        'poof': Effect(_poof(), -23),
        'cheer': Effect(_cheer(), -16),
        'deal': Effect(_deal(), -25),
    }
