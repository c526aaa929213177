"""The platformer's sound effects and its tune."""
from functools import cache

from synth import (arpeggio, drive, echo, highpass, looped, lowpass, melody, mix, noise, pulse,
                   rhythm, save, sine, square, tone, triangle)

STEP = 0.25  # An eighth note, at 120 beats a minute.
BAR = 8 * STEP

# Each chord is its bass note, its fifth and the three notes that ripple over them.
CHORDS = {'D': 'd2 a2 f#3 a3 d4', 'Bm': 'b1 f#2 f#3 b3 d4', 'G': 'g1 d2 g3 b3 d4',
          'A': 'a1 e2 e3 a3 c#4', 'Em': 'e2 b2 g3 b3 e4'}
HARMONY = 'D Bm G A D Bm Em A G A Bm D G Em A A'
TUNE = '''f#5 - a5 - d5 - e5 f#5   d5 - - b4 - - . .    b4 d5 g5 - f#5 - d5 -   e5 - - - - - . .
          f#5 - a5 - b5 - a5 f#5   d5 - - f#5 - - . .   g5 - f#5 e5 - b4 d5 -   c#5 - - - a4 - . .
          b4 - d5 - g5 - - a5      e5 - - c#5 - - e5 -  f#5 - d5 - b5 - - a5    f#5 - - - - - . .
          g5 - b5 - a5 - g5 f#5    e5 - - g5 - - b4 -   c#5 - e5 - a5 - g5 -    e5 - - - - - . .'''


def thud(seconds, pitch):
    return mix((tone(sine, seconds, pitch, pitch / 3), 1),
               (lowpass(tone(noise, seconds, pitch * 25), 2200, 300), 0.8))


def effects():
    """Maps each name to its samples and their peak, which sets the balance between them."""
    return {
        'jump': (lowpass(tone(pulse, 0.13, 260, 640), 2600), 0.25),
        'land': (thud(0.08, 150), 0.28),
        'gem': (echo(arpeggio(triangle, 'a5 d6', 0.05, 0.14), 0.09, 0.3, 2), 0.3),
        'stomp': (mix((thud(0.1, 240), 1), (tone(square, 0.14, 300, 900), 0.25)), 0.45),
        'slam': (drive(thud(0.35, 90), 2), 0.5),
        'hurt': (mix((lowpass(tone(square, 0.4, 700, 90, vibrato=0.1), 2400), 0.6),
                     (thud(0.25, 120), 1)), 0.5),
        'flag': (echo(lowpass(arpeggio(pulse, 'd5 f#5 a5 d6', 0.06, 0.18), 3500), 0.14, 0.3), 0.35),
        'win': (echo(lowpass(arpeggio(pulse, 'd4 a4 d5 f#5 a5 d6 f#6 a6', 0.08, 0.5), 3800),
                     0.24, 0.35), 0.5),
        'select': (tone(triangle, 0.06, 740), 0.25),
    }


@cache
def flute(pitch, seconds):
    return mix((tone(triangle, seconds + 0.1, pitch, attack=0.02, decay=0.7, vibrato=0.004), 1),
               (tone(sine, seconds, pitch * 2, attack=0.04), 0.2))


@cache
def harp(pitch, seconds):
    return lowpass(tone(pulse, seconds * 2.5, pitch, decay=3), 2400, 500)


@cache
def bass(pitch, seconds):
    return tone(triangle, seconds, pitch * 2, attack=0.006, decay=0.8)


def music():
    shaker = rhythm(highpass(tone(noise, 0.05, 24000, attack=0.01), 5000), 'o.xoo.xo', STEP)
    drum = rhythm(tone(sine, 0.14, 120, 45), 'x..ox...', STEP)
    parts = [(echo(melody(flute, TUNE, STEP), 1.5 * STEP, 0.28, 2), 0.4)]
    for bar, chord in enumerate(HARMONY.split()):
        root, fifth, *notes = CHORDS[chord].split()
        ripple = melody(harp, ' '.join(notes[int(i)] for i in '01212102'), STEP)
        line = melody(bass, f'{root} - - {fifth} {root} - {fifth} -', STEP)
        parts += [(part, gain, bar * BAR)
                  for part, gain in [(ripple, 0.26), (line, 0.4), (shaker, 0.1), (drum, 0.35)]]
    return looped(mix(*parts), 16 * BAR)


def make(folder):
    for name, (samples, peak) in effects().items():
        save(folder / f'{name}.ogg', samples, peak)
    save(folder / 'dusk.ogg', music(), 0.33)
