"""A small synthesiser. A sound is a list of mono samples; ffmpeg encodes it as Ogg Vorbis."""
import array
import math
import random
import subprocess

RATE = 32000


# A wave gives the sample for a phase, which is counted in cycles.

def sine(phase):
    return math.sin(phase * math.tau)


def triangle(phase):
    return abs((phase + 0.75) % 1 * 4 - 2) - 1


def saw(phase):
    return (phase + 0.5) % 1 * 2 - 1


def square(phase):
    return 1 if phase % 1 < 0.5 else -1


def pulse(phase):
    return 1 if phase % 1 < 0.25 else -1 / 3


def noise(phase, table=[value / 2048 - 1 for value in random.Random(1).sample(range(4096), 4096)]):
    """Holds a random value for each cycle, so a lower pitch rumbles."""
    return table[int(phase) % len(table)]


def hertz(note):
    """The pitch of a note such as 'a4' or 'f#2'."""
    semitone = 'c d ef g a b'.index(note[0]) + ('#' in note) + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def tone(wave, seconds, pitch, end_pitch=None, attack=0.002, decay=2.0, vibrato=0.0):
    """Glides between two pitches and fades to silence; a higher `decay` fades sooner."""
    count, phase, samples = round(seconds * RATE), 0, []
    for i in range(count):
        time, progress = i / RATE, i / count
        glide = ((end_pitch or pitch) / pitch) ** progress
        phase += pitch * glide * (1 + vibrato * sine(6 * time)) / RATE
        level = min(1, time / attack, (seconds - time) / 0.005) * (1 - progress) ** decay
        samples.append(wave(phase) * level)
    return samples


def lowpass(samples, cutoff, end_cutoff=None):
    """Two poles, with a cutoff that may glide."""
    first, second, result = 0, 0, []
    for i, sample in enumerate(samples):
        now = cutoff * ((end_cutoff or cutoff) / cutoff) ** (i / len(samples))
        share = 1 - math.exp(-math.tau * now / RATE)
        first += (sample - first) * share
        second += (first - second) * share
        result.append(second)
    return result


def highpass(samples, cutoff):
    return [sample - low for sample, low in zip(samples, lowpass(samples, cutoff))]


def drive(samples, amount):
    """Soft clipping, which makes a sound denser."""
    return [math.tanh(sample * amount) for sample in samples]


def mix(*parts):
    """Adds up parts, each (samples, gain) or (samples, gain, seconds before it starts)."""
    result = []
    for samples, gain, *delay in parts:
        start = round(sum(delay) * RATE)
        result += [0] * (start + len(samples) - len(result))
        for i, sample in enumerate(samples, start):
            result[i] += sample * gain
    return result


def echo(samples, delay, gain, repeats=3):
    return mix(*((samples, gain ** i, delay * i) for i in range(repeats + 1)))


def arpeggio(wave, notes, gap, seconds):
    """Plays notes such as 'c5 e5 g5', one every `gap` seconds."""
    return mix(*((tone(wave, seconds, hertz(note)), 1, i * gap)
                 for i, note in enumerate(notes.split())))


def melody(instrument, score, step):
    """Plays a score of one word a step: a note, '-' to hold it, or '.' to rest.

    `instrument(pitch, seconds)` makes the sound of a note.
    """
    words, parts = score.split() + ['.'], []
    for i, word in enumerate(words):
        if word not in '-.':
            steps = next(n for n in range(1, len(words)) if words[i + n] != '-')
            parts.append((instrument(hertz(word), steps * step), 1, i * step))
    return mix(*parts)


def rhythm(samples, pattern, step):
    """Plays a drum at each 'x' of a pattern of one letter a step, and softly at each 'o'."""
    return mix(*((samples, 1 if letter == 'x' else 0.45, i * step)
                 for i, letter in enumerate(pattern) if letter in 'xo'))


def looped(samples, seconds):
    """Wraps whatever rings on past the end round to the start, so that the loop has no seam."""
    count = round(seconds * RATE)
    return mix(([0] * count, 1), (samples[:count], 1), (samples[count:], 1))


def save(path, samples, peak=0.7):
    """Scales the loudest sample to `peak` and writes an Ogg file."""
    gain = peak / max(map(abs, samples))
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(['ffmpeg', '-v', 'error', '-y', '-f', 'f32le', '-ar', str(RATE), '-ac', '1',
                    '-i', '-', '-c:a', 'libvorbis', '-q:a', '1', '-fflags', '+bitexact',
                    '-flags:a', '+bitexact', f'file:{path}'],
                   input=array.array('f', (sample * gain for sample in samples)).tobytes(),
                   check=True)
