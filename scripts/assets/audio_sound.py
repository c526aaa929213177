"""The audio example's two effects and two short loops."""
from synth import arpeggio, looped, lowpass, melody, pulse, save, sine, square, tone, triangle

STEP = 0.2


def tune(wave, score):
    notes = melody(lambda pitch, seconds: tone(wave, seconds + 0.2, pitch), score, STEP)
    return looped(lowpass(notes, 2500), len(score.split()) * STEP)


def make(folder):
    save(folder / 'bounce.ogg', tone(sine, 0.15, 520, 260), 0.5)
    save(folder / 'chime.ogg', lowpass(arpeggio(square, 'c5 g5', 0.06, 0.4), 3000), 0.3)
    save(folder / 'day.ogg', tune(pulse, 'c4 e4 g4 e4 c5 - g4 - f4 a4 c5 a4 g4 - e4 -'), 0.35)
    save(folder / 'night.ogg', tune(triangle, 'a3 - e4 - c4 - - - f3 - c4 - b3 - - -'), 0.35)
