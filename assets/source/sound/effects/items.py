"""What each kind of item does. Several may fire in one round, so they are brief, and differ in their first instant."""

from sound.effects import Effect
from sound.foley import bubble, crackle, damped, flames, glide, gust, sparkle, thump, whirl, whistle
from sound.instruments import brass, chime, marimba, run, viola
from sound.percussion import burst, gongue_high, scrape, skin, wood
from sound.voices import voice
from sound.waves import Wave, curve, faded, layered, noise, repeated, reverberated, tremolo


def _strike() -> Wave:
    """Three claws, and the blow behind them."""
    claws = [(index * 0.035, gust(0.08, (hertz, hertz / 2), (0.4, 1, 0)))
             for index, hertz in enumerate((4200, 3600, 3000))]
    return layered(*claws, (0.09, 0.6 * thump(175, 0.025)))


def _guard() -> Wave:
    """A blow glances off a shell."""
    return layered((0, wood(390, 0.03)), (0, 0.8 * gongue_high(0)), (0.02, 0.15 * glide(0.2, (2900, 2300, 2100))))


def _heal() -> Wave:
    return layered((0, 0.5 * bubble(440, 0.08)), (0.04, run(chime, 'D5 F#5 A5 D6', 0.075, 0.1)))


def _breath() -> Wave:
    """A deep breath in."""
    return layered((0, gust(0.36, (600, 900, 1700), (0.2, 0.6, 1, 0))),
                   (0.27, 0.4 * whistle(0.14, (1100, 1175, 1175))))


def _tailwind() -> Wave:
    """Wind fills a sail."""
    flaps = repeated(burst(300, 1500, 0.01, attack=0.005), 0.04, (0.9, 0.7, 0.5, 0.3))
    return layered((0, gust(0.45, (500, 1100, 2400, 3000), (0.3, 1, 0.6, 0))),
                   (0, flaps), (0.1, 0.2 * glide(0.32, (880, 1320, 1760))))


def _reroll() -> Wave:
    """The die is flicked up, spinning."""
    spins = [(0.05 + index * 0.038, 0.6 * wood(900 * 1.11 ** index, 0.007)) for index in range(8)]
    return layered((0, 0.7 * bubble(300, 0.12)), *spins)


def _weaken() -> Wave:
    """A string goes slack."""
    return glide(0.45, (587, 520, 400, 290, 233), (1, 0.5, 0.4, 0.2, 0.1)) * tremolo(0.45, (16, 7), 0.7)


def _empower() -> Wave:
    return layered((0, 0.8 * skin(98, 0.05)), (0, run(brass, 'D4 A4 D5', 0.07, 0.2)),
                   (0.14, 0.4 * run(viola, 'D5 A5', 0.01, 0.25)))


def _hush() -> Wave:
    """A bell is smothered: "shh"."""
    shush = faded(noise(0.42, 2200, 5200, 'shush') * curve(0.42, (0.7, 1, 0.6, 0)), attack=0.05)
    return layered((0, 0.6 * damped(run(marimba, 'A5', 0, 0), 0.07)), (0.04, shush))


def _flare() -> Wave:
    """A rocket of the June festivals."""
    return layered((0, 0.4 * glide(0.18, (1200, 1900, 3100))), (0.17, 0.8 * thump(140, 0.03)),
                   (0.19, 0.7 * crackle(0.35, 70, 'flare', 2300)), (0.19, 0.25 * sparkle('A6 D7 E7', 4, 0.2)))


def _chorus() -> Wave:
    """Voices join one by one."""
    return layered(*((index * 0.07, voice(0.55 - index * 0.07, (hertz * 0.97, hertz, hertz, hertz), 'oaa'))
                     for index, hertz in enumerate((293.66, 440, 587.33, 739.99))))


def _spark() -> Wave:
    """Flint on steel."""
    return layered((0, scrape(0.05, 0)), (0.02, 0.6 * glide(0.09, (1400, 2300, 3500), (1, 0.6, 0.2))),
                   (0.03, 0.5 * crackle(0.16, 60, 'spark', 2400)))


def _echo() -> Wave:
    """One note, and its answers from further and further off."""
    return repeated(damped(run(marimba, 'A5', 0, 0), 0.09), 0.1, (1, 0.55, 0.3, 0.15))


def _ember() -> Wave:
    """A coal drops into the pouch."""
    return layered((0, wood(620, 0.015)), (0.01, 0.5 * crackle(0.25, 40, 'ember', 1500)),
                   (0.06, 0.5 * run(chime, 'A5 E6', 0.06, 0.1)))


def build() -> dict[str, Effect]:
    waves = {
        'strike': _strike(), 'guard': _guard(), 'heal': _heal(), 'burn': flames(0.5, (0.5, 1, 0.6, 0.3, 0), 'burn'),
        'breath': _breath(), 'tailwind': _tailwind(), 'reroll': _reroll(), 'weaken': _weaken(), 'empower': _empower(),
        'hush': _hush(), 'flare': _flare(), 'chorus': _chorus(), 'spark': _spark(), 'echo': _echo(), 'ember': _ember(),
    }
    named = {f'item_{kind}': wave for kind, wave in waves.items()}
    named['whirl'] = whirl(0.6, (350, 900, 1300, 500), (7, 13))
    return {name: Effect(reverberated(wave), -21) for name, wave in named.items()}
