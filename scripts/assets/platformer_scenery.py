"""The platformer's land, sky and plants."""
import math
import random

from pixels import Picture, art, dither, radial

TILE = 16

# For each letter of solid ground, how far down its left and right edges the surface lies.
SURFACES = {'#': (0, 0), '/': (16, 0), '\\': (0, 16),
            'a': (16, 8), 'b': (8, 0), 'c': (0, 8), 'd': (8, 16)}

ROCK = art('''
    d33333dd4444433d
    d32222d43333322d
    dd222dd33322222d
    3ddddd3d222222dd
    33d4433dddddddd4
    22d33333d4443d43
    22d32222d3332d32
    2dd22222d2222d22
    dd3d222ddd22dddd
    4333dddd43ddd444
    33322d443333d333
    32222d332222d322
    2222dd322222dd22
    ddddddd2222d3ddd
    d4443dddddd4333d
    d33332d4433d222d
''')
GRASS_DEPTHS = '4556543455654334'


def ground(letter_at, grassy):
    """A tile of ground, given the letters around it. It darkens away from the open air."""
    def is_solid(x, y):
        letter = letter_at(x // TILE, y // TILE)
        left, right = SURFACES.get(letter, (99, 99))
        return y % TILE + 0.5 >= left + (right - left) * (x % TILE + 0.5) / TILE

    air = [(x, y) for x in range(-15, 31) for y in range(-15, 31) if not is_solid(x, y)]

    def paint(x, y):
        if not is_solid(x, y):
            return None
        below = next((n for n in range(12) if not is_solid(x, y - n - 1)), 99)
        depth = min((math.hypot(x - u, y - v) for u, v in air), default=99)
        lip = int(GRASS_DEPTHS[x]) if grassy else 1
        if below <= lip + 1:
            shades = 'h' + 'g' * (lip - 2) + 'GGk' if grassy else 's4k'
            return shades[below]
        if depth <= 1:
            return 'k' if is_solid(x - 1, y) else 's'
        stone = ROCK[x, y]
        return stone if depth < 8 else 'n' if depth > 14 or stone == 'd' else '1'

    return Picture(TILE, TILE, paint)


def buried(seed):
    """Deep ground, with a stone or a crystal in it."""
    chance = random.Random(seed)
    marks = art('.111. 12211 11111 .111.'), art('11 11'), art('.dd dd.'), art('.V. VvV .Vp')
    picture = Picture(TILE, TILE, lambda x, y: 'n')
    return picture.stamp(marks[seed], chance.randrange(1, 11), chance.randrange(1, 11))


def planks(left_end, right_end):
    def paint(x, y):
        is_end = left_end and x == 0 or right_end and x == 15
        if y < 6:
            return 'k' if is_end or y == 5 else 'R' if x == 8 and y else 'yaooO'[y]
        leg = x - 3 if left_end else 12 - x if right_end else -9
        return y < 10 and 0 <= leg < 3 - (y == 9) and 'ORk'[leg]

    return Picture(TILE, TILE, paint)


def spikes():
    def paint(x, y):
        across = x % 8 - 3.5
        return abs(across) < (y - 6) * 0.36 and ('w' if across < 0 else 's')

    return Picture(TILE, TILE, paint).outlined()


def water(phase):
    """The surface at one moment, or the depths for a `phase` of None."""
    def paint(x, y):
        if phase is None:
            return dither('Bp', y / 12, x, y)
        depth = y - 3 - round(1.2 * math.sin((x / TILE + phase) * math.tau))
        glint = depth in (4, 8) and (x + depth * 3 - int(phase * TILE)) % TILE < 4
        return depth >= 0 and ('c' if depth == 0 else 'b' if depth < 3 or glint else 'B')

    return Picture(TILE, TILE, paint)


def cave_wall():
    return ROCK.recolored('d234', 'nddp')


def torch(frame):
    flames = ['..a... ..ao.. .oyao. .aywa. .oyyo.', '...a.. ..oa.. .oayo. .awya. .oyyo.',
              '...... ..a.o. .oya.. .aywo. .oyyo.']
    return Picture(TILE, TILE).stamp(art(flames[frame]), 5, 2).stamp(
        art('ksss4k .k44k. ..OR.. ..OR.. ..kk..'), 5, 7)


def plants():
    """Small things that grow on level ground, a tile each."""
    drawings = ['..h....... h.g...h... g.g.h.g..h gGg.gGg.gG', '.h... .g..h gG.hg',
                '.w..... wyw..i. .w..iyi .g...i. .gG..g. Gg..Gg.', '.c. cwc .c. .g. gg. .gG',
                '..rrr.. .rwrer. rrrrrwr RRRRRRR ..mw... ..mw...',
                '...sss... .ssm4444. s44444432 444333322']
    pictures = [art(rows) for rows in drawings]
    return [Picture(TILE, TILE).stamp(plant, 3 + i % 3, TILE - plant.height)
            for i, plant in enumerate(pictures)]


def foliage(picture, clumps, shades, chance):
    """Stamps round clumps of leaves, each lit from the top left."""
    for x, y, radius in clumps:
        turn = chance.uniform(0, 6)

        def paint(r, angle):
            edge = radius * (0.9 + 0.1 * math.sin(angle * 7 + turn))
            light = 0.5 - 0.55 * r / radius * math.sin(angle + 0.5) + chance.uniform(-0.1, 0.1)
            return r < edge and shades[max(0, min(len(shades) - 1, int(light * len(shades))))]

        picture.stamp(radial(2 * radius + 1, paint), x - radius, y - radius)
    return picture


def tree(seed, shades):
    chance, picture = random.Random(seed), Picture(64, 80)
    for y in range(30, 80):
        middle, half = 32 + 2 * math.sin(y / 9 + seed), 2.5 + max(0, y - 70) ** 2 / 22
        for x in range(round(middle - half), round(middle + half)):
            picture[x, y] = 'O' if x < middle - half + 1.5 and y > 54 else 'Rpd'[
                (x > middle - 1) + (x > middle + 1)]
    places = [(32, 14), (20, 21), (44, 20), (32, 26), (13, 34), (51, 33), (25, 39), (40, 39)]
    clumps = [(x + chance.randint(-2, 2), y + chance.randint(-2, 2), chance.randint(9, 11))
              for x, y in places]
    return foliage(picture, clumps, shades, chance)


def bush():
    clumps = [(18, 10, 9), (8, 14, 7), (28, 14, 7)]
    return foliage(Picture(36, 16), clumps, '1GGg', random.Random(1))


def post():
    return Picture(6, 20, lambda x, y: 0 < x < 5 and y > 0 and (
        'y' if y in (4, 6) else 'aoOR'[x - 1])).outlined()


def sky():
    def paint(x, y):
        sun = math.hypot(x - 268, y - 118)
        if sun < 22:
            return dither('wya', (y - 96) / 44, x, y)
        height = y / 170 + 0.16 * math.exp(-(sun / 70) ** 2)
        band = height * 6
        return dither('dpVviea', (int(band) + max(0, band % 1 - 0.6) / 0.4) / 6, x, y)

    picture, chance = Picture(384, 216, paint), random.Random(5)
    for _ in range(46):
        star = chance.choice([art('v'), art('v'), art('l'), art('l'), art('.V. VwV .V.')])
        picture.stamp(star, chance.randrange(384), int(chance.random() ** 1.6 * 62))
    return picture


def clouds():
    chance, picture = random.Random(8), Picture(512, 72)
    for left in range(10, 440, 84):
        top = chance.randrange(4, 52)
        for row in range(3):
            length, shift = chance.randint(26, 44) + row * 12, chance.randint(0, 16) - row * 6
            bar = Picture(length, 4, lambda x, y: min(x, length - 1 - x) >= (2, 0, 0, 2)[y] and (
                'e' if y == 3 and row == 2 else 'l' if y == row == 0 else 'i'))
            picture.stamp(bar, left + 6 + shift, top + row * 3)
    return picture


def ridge(x, waves):
    """A height that repeats every 512 pixels."""
    return sum(size * abs((x * count / 512 + shift) % 1 * 2 - 1) for count, size, shift in waves)


def mountains():
    def paint(x, y):
        top = ridge(x, [(3, 46, 0.1), (5, 22, 0.6), (17, 5, 0.3), (43, 2, 0)])
        if y < top:
            return None
        crease = x + (y - top) * 0.35 + 3 * math.sin(y / 3)
        lit = ridge(crease + 1, [(3, 46, 0.1), (5, 22, 0.6)]) > ridge(
            crease, [(3, 46, 0.1), (5, 22, 0.6)])
        return dither('lvv' if lit and y < 26 else 'vvV' if lit else 'VVV', y / 70, x, y)

    return Picture(512, 200, paint)


def forest(shade, seed, size):
    chance = random.Random(seed)

    def hill(x):
        return 46 + 9 * math.sin(x * math.tau / 256 + seed) + 5 * math.sin(x * math.tau * 5 / 512)

    picture = Picture(512, 200, lambda x, y: y >= hill(x) and shade)
    for x in range(0, 512, size // 3):
        height = chance.randint(size // 2, size) * (chance.random() < 0.8)
        for y in range(height):
            half = y * 0.2 + y % 5 * 0.45
            for across in range(-int(half), int(half) + 1):
                picture[(x + across) % 512, int(hill(x)) + 3 - height + y] = shade
    return picture
