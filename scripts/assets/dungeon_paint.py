"""The dungeon's palette, and the brushes that its recipes share."""
import math

from pixels import CLEAR, Picture, dither

PALETTE = {
    'k': '0d0b14', 'n': '1a1726', 'd': '2a2540',                                # Ink to dusk.
    '1': '2b2c44', '2': '42455f', '3': '5b607c', '4': '747a94', '5': '959bb0', '6': 'c0c3d0',
    'u': '8a6f5e', 't': 'c9ad8a', 'c': 'f2dfb8', 'w': 'fffbef',                 # Wax and bone.
    'R': '8f1f3a', 'r': 'd93b3b', 'o': 'f57d2a', 'a': 'ffb53d', 'y': 'ffee8c',  # Fire.
    'm': '3f2628', 'b': '6b3f2e', 'B': 'a86c3c',                                # Wood and brass.
    's': '5d6b8c', 'S': 'a9bad6',                                               # Steel.
    'p': '3b2159', 'V': '62338f', 'v': '9a5ad0', 'l': 'd7a8f5', 'i': 'ff6fb5',  # The moths' colours.
    'G': '1d5148', 'g': '35906a', 'h': '8fd67a',                                # Moss.
    'T': '1f6f9c', 'e': '4fd0e8', 'E': 'c2fbff',                                # Cold light.
    'x': 'ff4a5e',                                                              # Eyes in the dark.
}


def placed(picture, width, height, dx=0, dy=0):
    """The picture on a larger canvas, centred, and standing a pixel above its lower edge."""
    return Picture(width, height).stamp(picture, (width - picture.width) // 2 + dx,
                                        height - picture.height - 1 + dy)


def stacked(*parts):
    """Pictures one above another, centred."""
    result, top = Picture(max(part.width for part in parts), sum(part.height for part in parts)), 0
    for part in parts:
        result.stamp(part, (result.width - part.width) // 2, top)
        top += part.height
    return result


def leaning(picture, slant):
    """Shifts each row in proportion to its height above the ground."""
    return Picture(picture.width, picture.height,
                   lambda x, y: picture[x - round(slant * (picture.height - 1 - y)), y])


def only(picture, letters):
    return Picture(picture.width, picture.height,
                   lambda x, y: picture[x, y] if picture[x, y] in letters else CLEAR)


def doubled(picture):
    """Twice the size, with the steps of its diagonals filled in."""
    def paint(x, y):
        u, v, dx, dy = x // 2, y // 2, x % 2 * 2 - 1, y % 2 * 2 - 1
        beside, over = picture[u + dx, v], picture[u, v + dy]
        is_step = beside == over and beside != picture[u, v - dy] and over != picture[u - dx, v]
        return beside if is_step else picture[u, v]

    return Picture(2 * picture.width, 2 * picture.height, paint)


def ball(width, height, ramp):
    """An ellipse that is lit from the upper left."""
    def paint(x, y):
        u, v = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if math.hypot(u, v) > 1:
            return None
        light = 1 - math.hypot(u + 0.3, v + 0.45) / 1.5
        return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]

    return Picture(width, height, paint)


def flame(width, height, phase, ramp='roayw'):
    """A tongue of fire at a phase from 0 to 1 of its flicker."""
    def paint(x, y):
        up = 1 - (y + 0.5) / height
        tip = 0.9 + 0.1 * math.sin(2 * math.tau * phase)
        if up > tip:
            return None
        sway = 0.45 * up * math.sin(5 * up - math.tau * phase)
        girth = math.sin(math.pi * (up / tip) ** 0.55) ** 0.9
        heat = 1 - abs((2 * x + 1) / width - 1 - sway) / max(girth, 0.01)
        return ramp[min(len(ramp) - 1, int(heat * (1.25 - up) * len(ramp)))] if heat > 0 else None

    return Picture(width, height, paint)


def rays(width, height, ramp):
    """A sunburst that fades from its middle."""
    def paint(x, y):
        dx, dy = x + 0.5 - width / 2, y + 0.5 - height / 2
        beam = 0.16 * (math.sin(10 * math.atan2(dy, dx)) > 0)
        return dither(ramp, 0.95 + beam - 1.5 * math.hypot(dx / width, dy / height), x, y)

    return Picture(width, height, paint)
