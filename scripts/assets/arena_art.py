"""The arena's pictures: a stone platform in a night sky, its effects and its lettering."""
import math
import random

import characters
from aseprite import save_clips
from pixels import CLEAR, Picture, art, dither, radial, sheet

WIDTH, HEIGHT, CORNER, TILE, CLIFF = 480, 288, 72, 24, 48
RINGS = (26, 30, 72, 108)

LETTERS = {
    'A': '..wwww.. .wwwwww. www..www www..www wwwwwwww wwwwwwww www..www www..www www..www',
    'R': 'wwwwwww. wwwwwwww www..www www..www wwwwwww. wwwwww.. www.www. www..www www..www',
    'E': 'wwwwwwww wwwwwwww www..... wwwwww.. wwwwww.. www..... www..... wwwwwwww wwwwwwww',
    'N': 'www...ww wwww..ww wwwww.ww wwwwwwww wwwwwwww ww.wwwww ww..wwww ww...www ww...www',
}
PANEL_CORNER = art('.kkkkk kaaass kakkkk kaknnn ksknnn ksknnn')


def depth(x, y):
    """How far a pixel lies inside the platform's eight-sided edge."""
    x, y = min(x, WIDTH - 1 - x), min(y, HEIGHT - 1 - y)
    return min(x, y, (x + y - CORNER) / math.sqrt(2))


def is_engraved(x, y):
    """Whether the pixel is on the rings and the star in the middle of the floor."""
    dx, dy = abs(x - WIDTH / 2 + 0.5), abs(y - HEIGHT / 2 + 0.5)
    radius = math.hypot(dx, dy)
    star = abs(max(dx, dy) + 2.5 * min(dx, dy) - 72) < 1.6 and radius > 30
    ticks = 101 < radius < 108 and math.atan2(dy, dx) * 24 / math.pi % 1 < 0.12
    return star or ticks or any(abs(radius - ring) < 0.7 for ring in RINGS)


def floor():
    chance = random.Random(4)
    tones = {(x, y): chance.choice('2223') for x in range(WIDTH // TILE)
             for y in range(HEIGHT // TILE)}

    def paint(x, y):
        inside, u, v = depth(x, y), x % TILE, y % TILE
        if inside < 0:
            return None
        if inside < 10:
            return '2' if 1 <= inside < 7 and (x if y < 8 or y > HEIGHT - 9 else y) % TILE == 0 \
                else 'ms44443n11'[int(inside)]
        if is_engraved(x, y):
            return '4'
        if u == 0 or v == 0:
            return '1'
        return '3' if v == 1 or u == 1 else tones[x // TILE, y // TILE]

    picture = Picture(WIDTH, HEIGHT + CLIFF, paint)
    marks = [art('1.... .1... .11.. ...11 ...1.'), art('...1 .11. 1...'), art('43 11'),
             art('4. 1.'), art('.G.G. G.G.G .GGG.'), art('G.G .G.')]
    for _ in range(130):
        x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT)
        mark = chance.choice(marks if depth(x, y) < 60 else marks[:4])
        if depth(x, y) > 16:
            picture.stamp(mark, x, y)
    for x in range(WIDTH):
        if x % 8 == 0:
            length, shade = chance.randint(CLIFF // 2, CLIFF), chance.uniform(0, 0.25)
        top = HEIGHT - max(0, CORNER - min(x, WIDTH - 1 - x))
        for y in range(length - abs(x % 8 - 4)):
            is_joint = y in (0, 9) or x % (8 if y > 9 else TILE) == 0
            light = 1 - y / length - shade * (y > 9)
            picture[x, top + y] = 'k' if is_joint else dither('k1234', light, x, y)
    return picture


def floor_lights():
    """What a shock wave lights up as it passes over the floor."""
    def paint(x, y):
        if depth(x, y) < 10:
            return 'c' if 7 <= depth(x, y) < 8 else None
        if is_engraved(x, y) or (x + 1) % TILE < 3 and (y + 1) % TILE < 3:
            return 'c'
        return 'b' if x % TILE == 0 or y % TILE == 0 else 'B' if (x + y) % 2 else '3'

    return Picture(WIDTH, HEIGHT + CLIFF, paint)


def sky():
    def paint(x, y):
        band = y - 250 + 0.3 * (x - 320) + 26 * math.sin(x / 47) + 12 * math.sin(x / 19 + y / 31)
        return dither('kndp', 0.2 + 0.6 * math.exp(-(band / 110) ** 2), x, y)

    picture, chance = Picture(640, 400, paint), random.Random(2)
    stars = [art('V')] * 6 + [art('v')] * 4 + [art('l'), art('w'), art('.V. VwV .V.')]
    for _ in range(520):
        picture.stamp(chance.choice(stars), chance.randrange(640), chance.randrange(400))
    return picture


def cloud(seed):
    chance, picture = random.Random(seed), Picture(128, 40)
    for x in chance.sample(range(14, 115, 10), 11):
        size = round(chance.uniform(0.7, 1) * (40 - abs(x - 64) * 0.5))
        puff = radial(size, lambda r, angle: r < size / 2 and (
            'V' if r > size / 2 - 2 and -2.9 < angle < -0.9 else 'p'))
        picture.stamp(puff, x - size // 2, 38 - size * 4 // 5)
    return Picture(128, 40, lambda x, y: picture[x, y] != CLEAR and y < 37 and (
        dither('pd', (y - 26) / 10, x, y) if y > 26 else picture[x, y]))


def explosion(progress):
    """Balls of fire that fly apart, cool to smoke and are eaten away from the middle."""
    chance, picture = random.Random(3), Picture(48, 48)
    if progress == 0:
        return radial(48, lambda r, _: r < 12 and 'w')
    for i in range(10):
        angle, reach = i * 2.4, chance.uniform(7, 14) * (0.35 + progress ** 0.6) * (i < 9)
        radius = chance.uniform(7, 10) * (1.05 - progress)
        heat = progress * 5.5 + chance.uniform(-0.6, 0.6)
        ball = radial(22, lambda r, a: r < radius and 'wyaorRpp'[
            max(0, min(7, int(heat + r / radius * (1 + 0.7 * math.sin(a)))))])
        picture.stamp(ball, round(13 + reach * math.cos(angle)),
                      round(13 + reach * math.sin(angle)))
    return picture.stamp(radial(48, lambda r, _: abs(r - 13 - progress * 24) < 0.7 and r < 23.5
                                and 'y'))


def spark(progress):
    def paint(r, angle):
        ray = abs(math.cos(2 * angle)) ** 8
        return progress * 11 - 2 < r < 3.5 + ray * (5 + 4 * progress) and 'wwcb'[int(progress * 4)]

    return radial(21, paint)


def portal(progress):
    def paint(r, angle):
        arm = (angle * 3 / math.tau + r / 9 + progress) % 1
        return r < 12 and ('i' if r > 10.8 else 'k' if r < 3 else 'vVpnk'[int(arm * 5)])

    return radial(25, paint)


def logo():
    word = sheet([art(LETTERS[letter]).crop(0, 0, 9, 9) for letter in 'ARENA']).scaled(4)
    face = Picture(word.width, word.height, lambda x, y: word[x, y] != CLEAR and (
        'w' if word[x, y - 1] == CLEAR else dither('yyaaor', y / 36, x, y)))
    picture = Picture(word.width + 2, word.height + 10)
    for drop in range(4, 0, -1):
        picture.stamp(word.recolored('w', 'R'), 3, 3 + drop)
    return picture.stamp(face, 3, 3).outlined().outlined()


def panel():
    top = PANEL_CORNER.mirrored()
    return Picture(12, 12, lambda x, y: top[x, min(y, 11 - y)])


def cursor():
    def paint(x, y):
        near, far = sorted((abs(x - 6), abs(y - 6)))
        return near == 0 and 3 <= far <= 5 and 'w'

    return Picture(13, 13, paint).outlined()


def make(folder):
    pictures = {
        'floor': floor(), 'floor_lights': floor_lights(), 'sky': sky(), 'logo': logo(),
        'panel': panel(), 'gun': characters.GUN, 'cursor': cursor(),
        'clouds': sheet([cloud(seed) for seed in range(3)], 1),
        'explosion': sheet([explosion(i / 8) for i in range(8)]),
        'spark': sheet([spark(i / 4) for i in range(4)]),
        'portal': sheet([portal(i / 6) for i in range(6)]),
        'pickups': sheet(characters.pickups()),
        **{name: sheet(frames) for name, frames in characters.monsters().items()},
    }
    for name, picture in pictures.items():
        picture.save(folder / f'{name}.png')
    save_clips(folder / 'hero.json', characters.hero_clips())
