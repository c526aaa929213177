"""The dungeon's sound effects, and one waltz in D minor that is played in three ways."""
import random
from functools import cache

from synth import (RATE, drive, hertz, highpass, looped, lowpass, melody, mix, noise, pulse, rhythm,
                   save, saw, sine, square, tone, triangle)

# Each chord is its bass note and the four notes of its arpeggio.
CHORDS = {'Dm': 'd2 d3 a3 d4 f4', 'Bb': 'a#1 d3 a#3 d4 f4', 'Gm': 'g1 d3 g3 a#3 d4', 'A': 'a1 e3 a3 c#4 e4',
          'F': 'f2 f3 a3 c4 f4', 'C': 'c2 e3 g3 c4 e4', 'Eb': 'd#2 d#3 g3 a#3 d#4'}
HARMONY = 'Dm Dm Bb A Dm F Gm A  Bb F Gm Dm Eb Gm A A'.split()
TUNE = '''a4 - d5 - e5 -  f5 - - e5 d5 -  f5 - - - d5 -  c#5 - - - a4 -
          a4 - d5 - f5 -  a5 - - g5 f5 -  g5 - a#4 - d5 -  e5 - - - . .
          f5 - - g5 a#5 -  a5 - - - f5 -  g5 - - f5 e5 -  f5 - d5 - a4 -
          a#4 - d#5 - g5 -  a#5 - a5 - g5 -  e5 - - f5 e5 -  c#5 - - - . .'''


def vault(samples, wet=0.3, seconds=1.2):
    """The ring of a stone room: four echoes that feed on themselves and grow dull."""
    dry = samples + [0] * round(seconds * RATE)
    parts = [(dry, 1)]
    for delay in 0.0437, 0.0613, 0.0791, 0.1033:
        gap, gain, ring, dull = round(delay * RATE), 0.002 ** (delay / seconds), [0] * len(dry), 0
        for i in range(gap, len(dry)):
            dull += (dry[i - gap] + ring[i - gap] * gain - dull) * 0.45
            ring[i] = dull
        parts.append((ring, wet / 2))
    return mix(*parts)


@cache
def harp(pitch, seconds):
    """A plucked string: noise that goes round and round, and is smoothed each time."""
    chance, period, count = random.Random(2), round(RATE / pitch - 0.5), round((seconds + 0.9) * RATE)
    samples = lowpass([chance.uniform(-1, 1) for _ in range(period + 1)], 2500)
    middle = sum(samples) / len(samples)
    samples = [sample - middle for sample in samples]
    while len(samples) < count:
        samples.append((samples[-period] + samples[-period - 1]) * 0.497)
    return [sample * (1 - i / count) for i, sample in enumerate(samples)]


@cache
def chime(pitch, seconds):
    return mix((tone(sine, seconds + 0.7, pitch, decay=3), 1), (tone(sine, 0.4, pitch * 2, decay=3), 0.25),
               (tone(sine, 0.12, pitch * 5.4), 0.12))


@cache
def bell(pitch, seconds):
    partials = (0.5, 0.6), (1, 1), (1.19, 0.5), (1.5, 0.25), (2, 0.5), (2.74, 0.25), (4.07, 0.15)
    return mix(*((tone(sine, seconds / max(1, ratio) ** 0.7, pitch * ratio, decay=3), gain)
                 for ratio, gain in partials))


@cache
def organ(pitch, seconds):
    return mix(*((tone(triangle, seconds + 0.05, pitch * ratio, attack=0.015, decay=0.3, vibrato=0.003), gain)
                 for ratio, gain in ((0.5, 0.5), (1, 1), (2.003, 0.5), (3, 0.2))))


@cache
def choir(chord, seconds):
    return lowpass(mix(*((tone(saw, seconds * 1.4, hertz(note) * detune, attack=seconds / 2, decay=0.9), 1)
                         for note in CHORDS[chord].split()[2:] for detune in (0.996, 1.004))), 750)


@cache
def bowed(pitch, seconds):
    return mix((lowpass(tone(saw, seconds, pitch, attack=0.01, decay=0.7), 1400, 400), 1),
               (tone(sine, seconds, pitch, decay=0.5), 0.7))


def thud(seconds, pitch):
    return drive(mix((lowpass(tone(noise, seconds, pitch * 40, pitch * 4), 5000, 300), 0.9),
                     (tone(sine, seconds * 0.8, pitch * 1.7, pitch / 2.5), 1)), 2.2)


def whoosh(seconds, low, high):
    return highpass(lowpass(tone(noise, seconds, 14000, attack=seconds / 3), low, high), 250)


def clang(pitch, seconds):
    return mix(*((tone(sine, seconds / ratio ** 0.5, pitch * ratio, decay=4), 1 / ratio)
                 for ratio in (1, 1.52, 2.37, 3.1)),
               (tone(noise, 0.02, 12000), 0.8))


def rattle(count, gap, pitch):
    chance = random.Random(count)
    return mix(*((clang(pitch * chance.uniform(0.7, 1.4), 0.07), 1 - i / count / 1.3,
                  i * gap * chance.uniform(0.8, 1.1))
                 for i in range(count)))


def effects():
    """Maps each name to its samples and their peak, which sets the balance between them."""
    shriek = mix(*((tone(saw, 1.1, pitch, pitch * 0.55, attack=0.1, decay=0.8, vibrato=0.07), 1)
                   for pitch in (700, 745, 990)))
    return {
        'swing': (whoosh(0.15, 5200, 900), 0.3),
        'cleave': (mix((whoosh(0.26, 4200, 400), 1), (tone(sine, 0.2, 180, 60, attack=0.04), 0.25)), 0.42),
        'hit': (mix((thud(0.12, 170), 1), (clang(1500, 0.06), 0.3)), 0.5),
        'slay': (vault(mix((thud(0.24, 110), 1), (rattle(5, 0.04, 700), 0.35, 0.04)), 0.2, 0.5), 0.6),
        'hurt': (vault(mix((thud(0.35, 90), 1), (lowpass(tone(pulse, 0.32, 620, 110), 2400), 0.9)), 0.2, 0.6), 0.7),
        'dash': (whoosh(0.22, 600, 6000), 0.3),
        'coin': (mix((clang(1976, 0.1), 0.6), (clang(2637, 0.25), 1, 0.05)), 0.28),
        'heal': (vault(melody(chime, 'd5 f#5 a5 d6', 0.06), 0.3, 0.5), 0.35),
        'kindle': (vault(mix((whoosh(0.7, 300, 3000), 2), (thud(0.4, 70), 0.5),
                             (bell(hertz('d4'), 1.6), 0.35, 0.08))), 0.6),
        'snuff': (vault(whoosh(0.6, 3500, 200), 0.4, 0.8), 0.45),
        'gate': (vault(mix((rattle(14, 0.06, 520), 0.5), (thud(0.5, 55), 1, 0.85),
                           (bell(hertz('a3'), 2), 0.4, 0.85))), 0.55),
        'stairs': (vault(mix(*((thud(0.12, 130 - 12 * i), 1 - i / 6, i * 0.14) for i in range(5))), 0.5), 0.4),
        'chest': (vault(mix((thud(0.1, 140), 0.8), (melody(harp, 'd4 a4 d5 f5 a5 d6', 0.055), 1.2, 0.08)), 0.3, 0.6),
                  0.45),
        'smash': (mix((rattle(7, 0.025, 1100), 1), (thud(0.1, 200), 0.8)), 0.38),
        'blast': (vault(thud(0.7, 58), 0.3, 0.9), 0.75),
        'alarm': (lowpass(tone(square, 0.12, 420, 840), 2400), 0.24),
        'warn': (mix((clang(1320, 0.2), 0.4, 0.03), (whoosh(0.14, 1500, 7000), 1)), 0.42),
        'cast': (vault(tone(triangle, 0.25, 1100, 330, vibrato=0.1), 0.3, 0.4), 0.25),
        'parry': (vault(clang(1180, 0.4), 0.25, 0.5), 0.42),
        'toll': (vault(mix((bell(hertz('g3'), 1.3), 0.6), (thud(0.2, 80), 1)), 0.3, 0.6), 0.6),
        'splat': (mix((lowpass(tone(noise, 0.18, 2500, 400), 2200, 300), 1), (tone(sine, 0.14, 90, 260), 0.6)), 0.35),
        'shriek': (vault(drive(lowpass(shriek, 3200), 1.5), 0.5), 0.45),
        'select': (chime(hertz('a5'), -0.6), 0.13),
        'accept': (mix((harp(hertz('d5'), -0.6), 1), (harp(hertz('a5'), -0.5), 1, 0.05)), 0.3),
        'card': (mix((whoosh(0.07, 3000, 9000), 1), (thud(0.05, 260), 0.2, 0.05)), 0.28),
        'deny': (lowpass(mix((tone(square, 0.09, 147), 1), (tone(square, 0.14, 139), 1, 0.1)), 1100), 0.22),
        'award': (vault(melody(chime, 'a5 d6 f#6 a6', 0.09)), 0.35),
        'lose': (vault(mix((melody(chime, 'a5 f5 e5 d5 - c#5 - d4', 0.22), 0.6),
                           (bell(hertz('d3'), 2.4), 0.5, 1.54))), 0.45),
        'win': (vault(mix((melody(organ, 'a4 d5 f#5 a5 - g5 a#5 - d6 - - - - -', 0.17), 0.4),
                          (bell(hertz('d4'), 2.5), 0.6, 1.36))), 0.5),
    }


def waltz(step, ripple, parts):
    """Twice through the harmony, with a harp and a choir under the other parts."""
    bar = 6 * step
    for i, chord in enumerate(HARMONY * 2):
        root, *notes = CHORDS[chord].split()
        score = ' '.join(each if each == '.' else notes[int(each)] for each in ripple)
        parts += [(melody(harp, score, step), 0.6, i * bar), (choir(chord, bar), 0.045, i * bar),
                  (tone(triangle, bar * 1.1, hertz(root), attack=0.04, decay=0.9), 0.17, i * bar)]
    return looped(vault(mix(*parts), 0.4, 1.8), 32 * bar)


def lullaby():
    step = 0.27
    return waltz(step, '0.2.3.', [(melody(chime, TUNE, step), 0.24),
                                  (melody(harp, TUNE, step), 0.6, 96 * step)])


def descent():
    step = 0.2
    drum = mix((rhythm(lowpass(thud(0.3, 55), 500), 'x....o' * 32, step), 0.2),
               (rhythm(whoosh(0.06, 6000, 9000), '..x.xo' * 32, step), 0.06))
    tolls = [(bell(hertz('d3'), 3), 0.12, bar * 6 * step) for bar in (0, 4, 11)]
    return waltz(step, '012321', [(drum, 1), (melody(chime, TUNE, step), 0.2, 96 * step), *tolls])


def frenzy():
    step = 0.125
    roots = [CHORDS[chord].split()[0] for chord in HARMONY * 2]
    bass = ' '.join(f'{root} {root} {root[:-1]}{int(root[-1]) + 1} ' * 2 for root in roots)
    snare = mix((highpass(tone(noise, 0.15, 11000), 900), 0.7), (tone(triangle, 0.1, 220, 140), 1))
    return drive(waltz(step, '031323', [
        (melody(bowed, bass, step), 0.3), (rhythm(thud(0.25, 60), 'x....ox.o...' * 16, step), 0.36),
        (rhythm(snare, ('...x..' * 7 + '.ooxxx') * 4, step), 0.24), (melody(organ, f'{TUNE} {TUNE}', step), 0.15),
        (melody(chime, TUNE, step), 0.16, 96 * step),
        *((bell(hertz('d4'), 2), 0.16, bar * 6 * step) for bar in (0, 4, 16, 20)),
    ]), 1.2)


def make(folder):
    for name, (samples, peak) in effects().items():
        save(folder / 'sound' / f'{name}.ogg', samples, peak)
    for name, samples, peak in ('lullaby', lullaby(), 0.45), ('descent', descent(), 0.45), ('frenzy', frenzy(), 0.5):
        save(folder / 'music' / f'{name}.ogg', samples, peak)
