"""Pixel art in a palette of letters: pictures drawn as text or by rule, saved as PNG."""
import math
import struct
import zlib

# A picture holds a letter in each pixel, or CLEAR. These are their colours, unless `save` is given others.
PALETTE = {
    'k': '150f24', 'n': '1e1636', 'd': '2c2049', 'p': '402c63',  # Ink to plum.
    'V': '5f3f9e', 'v': '9468dc', 'l': 'd0adff', 'i': 'f06fc6',  # Violets and pink.
    '1': '262c4a', '2': '30395c', '3': '38436a', '4': '4b5883',  # Stone, dark to light.
    's': '7f8fb5', 'm': 'bcc8e2', 'w': 'fffaf0',                 # Steel, mist, white.
    'R': '992650', 'r': 'e8434f', 'e': 'ff9180',                 # Reds.
    'O': 'a84a2f', 'o': 'f08133', 'a': 'ffb93d', 'y': 'ffee8f',  # Rust to yellow.
    'G': '1f7a5c', 'g': '45bd5e', 'h': 'b5ef6d',                 # Greens.
    'B': '245ca6', 'b': '309fe3', 'c': '86f0fa',                 # Blues.
}
CLEAR = '.'
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


class Picture:
    """A grid of palette letters. Only item assignment and `stamp` change it in place."""

    def __init__(self, width, height, paint=lambda x, y: CLEAR):
        self.width, self.height = width, height
        self.rows = [[paint(x, y) or CLEAR for x in range(width)] for y in range(height)]

    def __getitem__(self, point):
        x, y = point
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def __setitem__(self, point, letter):
        x, y = point
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = letter

    def painted(self):
        """Lists x, y and the letter of each pixel that is not clear."""
        return [(x, y, letter) for y, row in enumerate(self.rows)
                for x, letter in enumerate(row) if letter != CLEAR]

    def stamp(self, other, left=0, top=0):
        for x, y, letter in other.painted():
            self[left + x, top + y] = letter
        return self

    def crop(self, left, top, width, height):
        return Picture(width, height, lambda x, y: self[left + x, top + y])

    def bounds(self):
        """The smallest left, top, width and height that hold all that is painted."""
        xs, ys, _ = zip(*self.painted())
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

    def centred(self, width, height):
        return self.crop((self.width - width) // 2, (self.height - height) // 2, width, height)

    def mirrored(self):
        """The picture as the left half of a symmetrical one."""
        width = 2 * self.width
        return Picture(width, self.height, lambda x, y: self[min(x, width - 1 - x), y])

    def squashed(self, row):
        """Drops a row and lets all above it sink, which is how a sprite breathes."""
        return Picture(self.width, self.height, lambda x, y: self[x, y - (y <= row)])

    def recolored(self, old, new):
        swaps = dict(zip(old, new))
        return Picture(self.width, self.height, lambda x, y: swaps.get(self[x, y], self[x, y]))

    def scaled(self, factor):
        return Picture(self.width * factor, self.height * factor,
                       lambda x, y: self[x // factor, y // factor])

    def outlined(self, letter='k'):
        """Paints the clear pixels that touch the picture, so it needs a margin."""
        outline = Picture(self.width, self.height)
        for x, y, _ in self.painted():
            for point in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                outline[point] = letter
        return outline.stamp(self)

    def save(self, path, palette=PALETTE):
        """Writes an indexed PNG."""
        def chunk(body):
            return struct.pack('>I', len(body) - 4) + body + struct.pack('>I', zlib.crc32(body))

        index = {letter: i for i, letter in enumerate([CLEAR, *palette])}
        lines = b''.join(bytes([0, *(index[letter] for letter in row)]) for row in self.rows)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b'\x89PNG\r\n\x1a\n' + b''.join(map(chunk, [
            b'IHDR' + struct.pack('>IIBBBBB', self.width, self.height, 8, 3, 0, 0, 0),
            b'PLTE' + bytes.fromhex('000000' + ''.join(palette.values())),
            b'tRNS\0',
            b'IDAT' + zlib.compress(lines, 9),
            b'IEND',
        ])))


def art(text):
    """A picture from rows of letters, with white space between the rows."""
    rows = text.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f'these rows differ in length: {text}')
    return Picture(len(rows[0]), len(rows), lambda x, y: rows[y][x])


def sheet(frames, columns=None):
    """Lays frames of one size out in rows."""
    columns = columns or len(frames)
    width, height = frames[0].width, frames[0].height
    result = Picture(width * columns, height * math.ceil(len(frames) / columns))
    for i, frame in enumerate(frames):
        result.stamp(frame, i % columns * width, i // columns * height)
    return result


def radial(size, paint):
    """A square picture painted by distance and angle from its centre."""
    middle = (size - 1) / 2
    return Picture(size, size, lambda x, y: paint(math.hypot(x - middle, y - middle),
                                                  math.atan2(y - middle, x - middle)))


def dither(ramp, value, x, y):
    """The letter of `ramp` for a value from 0 to 1, with an ordered dither between its steps."""
    place = value * (len(ramp) - 1) + (BAYER[y % 4][x % 4] + 0.5) / 16
    return ramp[max(0, min(len(ramp) - 1, math.floor(place)))]
