"""The arena's sound effects and its two pieces of music."""
from functools import cache

from synth import (arpeggio, drive, echo, hertz, highpass, looped, lowpass, melody, mix, noise,
                   pulse, rhythm, save, saw, sine, square, tone, triangle)

STEP = 0.105  # A sixteenth note, at about 143 beats a minute.
BAR = 16 * STEP

# Each chord is its bass note and the four notes of its arpeggio.
CHORDS = {'Am': 'a1 a3 c4 e4 a4', 'F': 'f1 a3 c4 f4 a4', 'C': 'c2 g3 c4 e4 g4',
          'G': 'g1 g3 b3 d4 g4', 'Dm': 'd2 a3 d4 f4 a4', 'E': 'e2 g#3 b3 e4 g#4'}
VERSE = 'Am Am F G Am Am Dm E'
CHORUS = 'F G Am C F G E E'
VERSE_TUNE = '''a4 - - e5 - - d5 c5  b4 - c5 - a4 - . .  a4 - - f5 - - e5 c5  d5 - - - b4 - g4 -
                a4 - - e5 - - d5 c5  e5 - g5 - a5 - - .  f5 - - e5 - - d5 c5  b4 - - - g#4 - - .'''
CHORUS_TUNE = '''a5 - - g5 - - f5 -  g5 - - d5 - - g5 -  e5 - - - - c5 d5 e5  g5 - - - e5 - . .
                 a5 - - g5 - - f5 -  g5 - - a5 - - b5 -  b5 - - - g#5 - e5 -  d5 - c5 - b4 - - .'''


def blast(seconds, pitch):
    """A thump under a burst of noise that darkens."""
    return drive(mix((lowpass(tone(noise, seconds, pitch * 50, pitch * 4), 7000, 400), 1),
                     (tone(sine, seconds * 0.7, pitch * 1.6, pitch / 3), 1)), 2.2)


def effects():
    """Maps each name to its samples and their peak, which sets the balance between them."""
    return {
        'shoot': (mix((lowpass(tone(pulse, 0.11, 1250, 190), 5000, 1200), 1),
                      (tone(sine, 0.07, 240, 70), 0.8), (tone(noise, 0.02, 9000), 0.4)), 0.3),
        'hit': (drive(mix((tone(noise, 0.06, 5000, 900), 0.6),
                          (tone(triangle, 0.08, 430, 120), 1)), 2), 0.32),
        'pop': (mix((blast(0.26, 150), 1), (tone(square, 0.12, 620, 90), 0.25)), 0.5),
        'boom': (echo(blast(0.9, 70), 0.11, 0.3, 2), 0.7),
        'hurt': (mix((blast(0.4, 100), 1), (lowpass(tone(saw, 0.38, 520, 70), 2600), 1.2)), 0.7),
        'dash': (highpass(lowpass(tone(noise, 0.22, 9000, attack=0.04), 700, 7000), 300), 0.35),
        'spit': (lowpass(tone(square, 0.16, 170, 640, attack=0.01), 1500), 0.28),
        'spawn': (tone(triangle, 0.4, 130, 520, attack=0.2, decay=1, vibrato=0.12), 0.16),
        'growl': (drive(lowpass(tone(saw, 0.6, 60, 150, attack=0.2, decay=0.5), 900), 4), 0.4),
        'gem': (lowpass(arpeggio(square, 'e6 a6', 0.04, 0.11), 5000), 0.17),
        'power': (echo(lowpass(arpeggio(pulse, 'a4 c#5 e5 a5 c#6 e6', 0.045, 0.14), 4500),
                       0.12, 0.3), 0.45),
        'wave': (echo(lowpass(arpeggio(saw, 'a3 e4 a4 e5', 0.09, 0.45), 2800), 0.18, 0.35), 0.45),
        'over': (echo(lowpass(arpeggio(pulse, 'e5 c5 a4 f4 e4 a3', 0.17, 0.5), 2200), 0.25, 0.3),
                 0.5),
        'select': (lowpass(tone(square, 0.06, 880), 3500), 0.22),
    }


@cache
def bass(pitch, seconds):
    return mix((lowpass(tone(saw, seconds, pitch, decay=0.6), 1900, 300), 1),
               (tone(sine, seconds, pitch, decay=0.4), 0.6))


@cache
def pluck(pitch, seconds):
    return lowpass(tone(pulse, seconds * 1.5, pitch), 3600, 900)


@cache
def lead(pitch, seconds):
    return lowpass(mix((tone(square, seconds, pitch, attack=0.008, decay=0.4, vibrato=0.005), 1),
                       (tone(saw, seconds, pitch * 1.005, attack=0.008, decay=0.4), 0.7)), 3000)


@cache
def bell(pitch, seconds):
    return mix((tone(triangle, seconds + 0.4, pitch), 1), (tone(sine, 0.3, pitch * 3), 0.15))


@cache
def pad(chord):
    return lowpass(mix(*((tone(saw, BAR * 1.3, hertz(note) * detune, attack=0.4, decay=0.8), 1)
                         for note in CHORDS[chord].split()[1:4] for detune in (0.997, 1.003))), 900)


@cache
def backing(chord):
    root, *notes = CHORDS[chord].split()
    high = root[:-1] + str(int(root[-1]) + 1)
    bass_line = f'{root} - {high} {root} . {root} {high} - ' * 2
    ripple = ' '.join(notes[int(i)] for i in '0123212301232321')
    return mix((melody(bass, bass_line, STEP), 0.5), (melody(pluck, ripple, STEP), 0.2),
               (pad(chord), 0.05))


@cache
def drums(kicks, snares, hats):
    kick = drive(mix((tone(sine, 0.2, 110, 38), 1), (tone(sine, 0.03, 420, 90), 0.6)), 1.8)
    snare = mix((highpass(tone(noise, 0.17, 12000), 900), 0.7), (tone(triangle, 0.1, 230, 150), 1))
    hat = highpass(tone(noise, 0.05, 30000, decay=3), 6000)
    return mix((rhythm(kick, kicks, STEP), 0.6), (rhythm(snare, snares, STEP), 0.38),
               (rhythm(hat, hats, STEP), 0.2))


def fight_music():
    """Eight bars each of groove, verse, chorus and a break without the snare."""
    beat = drums('x...x...x...x...', '....x.......x...', 'o.x.o.x.o.x.o.xo')
    fill = drums('x...x...x...x...', '....x...o.xoxoxx', 'o.x.o.x.........')
    sparse = drums('x.....x...x.....', '', '..x...x...x...xo')
    parts = []
    for bar, chord in enumerate(f'{VERSE} {VERSE} {CHORUS} {CHORUS}'.split()):
        kit = fill if bar % 8 == 7 else sparse if bar >= 24 else beat
        parts += [(backing(chord), 1, bar * BAR), (kit, 1, bar * BAR)]
    for bar, instrument, tune, gain in [(8, lead, VERSE_TUNE, 0.17), (16, lead, CHORUS_TUNE, 0.17),
                                        (24, bell, CHORUS_TUNE, 0.25)]:
        parts.append((echo(melody(instrument, tune, 2 * STEP), 3 * STEP, 0.3, 2), gain, bar * BAR))
    return drive(looped(mix(*parts), 32 * BAR), 1.1)


def calm_music():
    parts = [(echo(melody(bell, VERSE_TUNE, 2 * STEP), 3 * STEP, 0.4), 0.3)]
    for bar, chord in enumerate(VERSE.split()):
        root = tone(triangle, BAR, 2 * hertz(CHORDS[chord].split()[0]), attack=0.05, decay=0.7)
        parts += [(pad(chord), 0.12, bar * BAR), (root, 0.3, bar * BAR)]
    return looped(mix(*parts), 8 * BAR)


def make(folder):
    for name, (samples, peak) in effects().items():
        save(folder / f'{name}.ogg', samples, peak)
    save(folder / 'fight.ogg', fight_music(), 0.42)
    save(folder / 'calm.ogg', calm_music(), 0.35)
