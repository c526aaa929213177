"""The dungeon's tiles, in four kinds of stone, and the things that stand on them."""
import math
import random

from dungeon_cast import merchant
from dungeon_paint import ball, flame, placed, stacked
from pixels import Picture, art, dither, radial, sheet

TILE = 16

# Each floor's stone, from dark to light, as it looks by a fire. The game's ambient light cools it.
STONES = {
    'cellar': '362b3b 57464f 7d6867 947e76 b39c89 dcc6a4',
    'ossuary': '3d2029 643838 8f5847 a96f52 c99468 ecc892',
    'chapel': '1f3034 35504b 557561 6b8b6d 93ab7f c9d6a0',
    'nest': '2d1a38 4c2c52 70446e 86567d aa7796 d6a9b8',
}

SKULL = art('.cww. cwwww ckwkw tcwcc .tct.')
CRACK, PEBBLES, GRASS, BONE, REMAINS, MUSHROOMS, PUDDLE, POOL, EGGS, WEB = [art(rows) for rows in (
    '1...... .1..... .11..1. ...11.. ....1.. ....11.',
    '.54.... 5443..5 .221.43 ......1 ..54... ..21...',
    '..g..h.. g.g.g..g .GgGg.g. ..GGGGG.',
    'cc..... tcc.... .1tc... ..1tcc. ...1tc. ....11.',
    '.cww.... cwwww... ckwkw... tcwcc.tc 1tct1.11 .111....',
    '..rrr.... .rwrrr... .RRRR.rr. ..ct.rwrR ..ct..c.. .1111.t1.',
    '...1111... .11TTTT11. 1TTTeeTTTT .TTTTTTT.. ...TTT....',
    '...111111... .11TTTTTT11. 1TTeeTTTggT1 TTTTTTTgihgT TTTTTeTTggT. .TTTTTTTTT.. ...TTTTT....',
    '..lw.... .lllv.l. .vlvVlwv lwVV.vvV vvV..11. .11.....',
    '....6..... .6..6..6.. ..55655... ..56.65... 666.6.6666 ..56.65... ..55655... .6..6..6..',
)]
LITTER = {
    'cellar': [CRACK, CRACK, PEBBLES, PEBBLES, GRASS, MUSHROOMS, BONE],
    'ossuary': [CRACK, PEBBLES, BONE, BONE, REMAINS, REMAINS, CRACK],
    'chapel': [PUDDLE, PUDDLE, POOL, POOL, POOL, GRASS, GRASS],
    'nest': [CRACK, EGGS, EGGS, WEB, WEB, WEB, REMAINS],
}
BANNER = art('''
    bBBBBa  .RRrrr  .RRrrr  .Rarrr  .Rarrr  .Rarry  .Rarra  .Rarao  .Rarra  .Rarrw  .Rarrw
    .Rarrc  .Raraa  .Rarrr  .Rarrr  .RaRrr  .RaRRr  .RaR.R  .RR...  .R....
''').mirrored()
ARCH = art('''
    ....55  ..5544  .54kkk  .4kkkk  54kkkk  4kkkkk  4kkkkk  3kkkkk  4kkkkk  4kkkkk  3kkkkk
    4kkkkk  4knnnn  566666  222222
''').mirrored()


def flagstone(variant):
    chance = random.Random(variant)
    slabs = [[(0, 0, 16, 16)], [(0, 0, 16, 8), (0, 8, 16, 8)], [(0, 0, 8, 16), (8, 0, 8, 8), (8, 8, 8, 8)],
             [(0, 0, 16, 16)], [(0, 0, 10, 9), (10, 0, 6, 9), (0, 9, 16, 7)]][variant % 5]
    picture = Picture(TILE, TILE)
    for left, top, width, height in slabs:
        body = chance.choice('443')

        def paint(x, y):
            if x == width - 1 or y == height - 1 or x in (0, width - 2) and y in (0, height - 2):
                return '2'
            if y == 0 and chance.random() < 0.8:
                return chr(ord(body) + 1)
            return '3' if y == height - 2 or chance.random() < 0.04 else body

        picture.stamp(Picture(width, height, paint), left, top)
    return picture


def wall_face(floor, variant):
    """Two tiles high."""
    chance = random.Random(variant)
    shades = {(column, row): chance.choice('3344') for column in range(3) for row in range(7)}

    def paint(x, y):
        if y < 2 or y > 25:
            return '12'[y] if y < 2 else '543321'[y - 26]
        row, shifted = (y - 2) // 6, x + (y - 2) // 6 % 2 * 4
        if (y - 2) % 6 == 5 or shifted % 8 == 7:
            return '1'
        body = shades[shifted // 8 % 2, row]
        return chr(ord(body) + ((y - 2) % 6 == 0) - ((y - 2) % 6 == 4 or chance.random() < 0.05))

    face = Picture(TILE, 2 * TILE, paint)
    if variant >= 4:
        face.stamp(hanging(floor, variant - 4), 2, 3)
    return face


def hanging(floor, number):
    """One of the four things that a floor has on its walls."""
    def niche(inside, left, top):
        return Picture(12, 19).stamp(ARCH, 0, 4).stamp(inside, left, top)

    def strands(ramp):
        chance = random.Random(7)
        lengths = [chance.randrange(5, 20) if x % 2 else 3 for x in range(12)]
        return Picture(12, 20, lambda x, y: chance.choice(ramp) if y < lengths[x] else None)

    def window(panes):
        glass = Picture(12, 15, lambda x, y: ARCH[x, y] if ARCH[x, y] not in 'kn' else
                        'k' if (x + y) % 4 == 0 or x == 5 else panes[((x + y) // 4 + x // 6) % len(panes)])
        return Picture(12, 19).stamp(glass, 0, 4)

    bars = niche(art('.s.s.s ' * 4 + 'ssssss ' + '.s.s.s ' * 5), 3, 7)
    skulls = niche(SKULL, 1, 12).stamp(SKULL, 6, 12).stamp(SKULL, 3, 7)
    return {
        'cellar': [BANNER, niche(art('.b..b. .g..r. ggGrrR hgGorR ggGrrR'), 3, 12), bars, strands('GGgg')],
        'ossuary': [skulls, niche(SKULL, 3, 12), skulls, BANNER.recolored('Rr', 'nd')],
        'chapel': [window('eTa'), window('reT'), strands('GGgh'), BANNER.recolored('Rr', 'GT')],
        'nest': [BANNER.recolored('Rr', 'pV'), strands('56ll'), window('Vil'), strands('566')],
    }[floor][number]


def wall_top(mask):
    """Black, with a kerb towards each open neighbour. Bit 0 is the upper left one, and they go by rows."""
    around = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    open_sides = [side for bit, side in enumerate(around) if mask >> bit & 1]

    def paint(x, y):
        def gap(offset, position):
            return 0 if offset == 0 else position if offset < 0 else TILE - 1 - position

        depth, along = min(((max(gap(dx, x), gap(dy, y)), x if dy else y) for dx, dy in open_sides), default=(9, 0))
        if 0 < depth < 5 and along % 8 == 3:
            return '2'
        return '165543nn'[depth] if depth < 8 else 'k'

    return Picture(TILE, TILE, paint)


def carpet(edge):
    def paint(x, y):
        across = min(x if edge < 0 else 15 - x if edge else 9, 9)
        if across < 5:
            return 'mRaBR'[across]
        return 'r' if abs(x - 7.5) + abs(y - 7.5) in (4, 1) and not edge else 'R'

    return Picture(TILE, TILE, paint)


def tiles(floor):
    """In rows of 16: floors; upper and lower faces of walls; and then 256 tops."""
    floors = [flagstone(i) for i in range(6)]
    floors += [flagstone(0).stamp(each, 2, 4) for each in LITTER[floor]]
    floors += [carpet(edge) for edge in (-1, 0, 1)]
    faces = [wall_face(floor, i) for i in range(8)]
    halves = [face.crop(0, top, TILE, TILE) for top in (0, TILE) for face in faces]
    return sheet(floors + halves + [wall_top(mask) for mask in range(256)], 16)


def pillar():
    cap = art('.56666666666665. 5666666666666654 4555555555555543 .23333333333322. ..122222222211..')
    shaft = art('345465545432 ' * 22)
    shaft.stamp(art('2.. .2. .22 ..2'), 6, 8)
    return stacked(cap, shaft, art('.45666655554432. 4566665555544432 3455554444433321 .22333333222211.'))


def stairs(bars):
    def paint(x, y):
        edge = min(x, y, 29 - x, 25 - y)
        if edge < 3:
            return '264'[edge] if (x + y) % 8 else '2'
        if x % 4 == 0 and y < 3 + bars or y == bars - 2 and bars > 6:
            return 'S' if y % 5 else 's'
        return dither('kn1234', (y - 3) / 22 + 0.2 * (y % 4 == 3) - 0.2 * (y % 4 == 2), 0, 0)

    return Picture(30, 26, paint)


def sigil():
    def paint(distance, angle):
        is_mark = 22 < distance < 26 and angle * 12 / math.pi % 2 < 0.7
        return 'a' if is_mark or abs(distance - 28) < 0.6 or abs(distance - 20) < 0.6 else None

    ring = radial(60, paint)
    return Picture(60, 44, lambda x, y: ring[x, round(y * 60 / 44)])


def puff(age):
    """Smoke, at an age from 0 to 1."""
    picture = Picture(40, 40)
    for i in range(7):
        size = round((11 - i % 3 * 2) * (1 - age) ** 0.7) + 1
        x, y = math.cos(i * 0.9) * (3 + 11 * age ** 0.5), math.sin(i * 0.9) * (2 + 8 * age ** 0.5) - 5 * age
        picture.stamp(ball(size, size, 'wwww' if age == 0 else '456w'), round(20 + x - size / 2),
                      round(27 + y - size / 2))
    return picture


def ornaments():
    """What each floor has standing along its walls."""
    crate = art('''
        tBBBBBBB BBtBBBtB BBBBBBBB mmmmmmmm BBBBBBBB BbBmbbbm BbbBmbbm BbbbBmbm BbbmbBmm BbbmbbBm BBBBBBBB
        bbbbbbbb
    ''').mirrored()
    tomb = art('''
        ...6666 .665555 6555555 6555533 6555533 6553333 6555533 6555533 6555533 6555555 5555554 4444444
        1111111 3433433 3333333 2222222
    ''').mirrored()
    saint = art('''
        .....aaa ....a... 6.....66 66...655 566..611 5566.511 4556.651 45556656 .4556566 .4455656 ..445565
        ..4.5455 ....5454 ....5454 ...55454 ...54544 ..666666 ..455555 ...33333 ..455555
    ''').mirrored()
    cocoon = ball(13, 22, 'Vvllw')
    for x, y, letter in cocoon.painted():
        if (y + x // 2) % 5 == 0:
            cocoon[x, y] = 'V'
    return {'crate': crate, 'tomb': tomb, 'saint': saint,
            'cocoon': cocoon}


def stars(turn):
    picture = Picture(19, 9)
    for i in range(3):
        angle = (i + turn) * math.tau / 3
        picture.stamp(art('.y. ywy .y.'), round(8 + 8 * math.cos(angle)), round(3 + 3 * math.sin(angle)))
    return picture


def clips():
    """Every clip stands on the middle of the lower edge of a canvas of 64 by 48."""
    def still(*pictures, outline=True, delay=90):
        frames = [placed(picture, 64, 48) for picture in pictures]
        return 'forward', [(frame.outlined() if outline else frame, delay) for frame in frames]

    brazier = art('''
        ..sSSSSS  .Snnmnnm  sSnmmnmn  ssSSSSSS  .sBaBsBa  ..ssssss  ....1sss  ......sS  ......Ba
        ......sS  ....ssSS  ..ssS1sS  ..s1..1s
    ''').mirrored()
    box = art('aBbbbbbaa aBBBBBBak aBbbbbbba aBbbbbbbb BBmmmmmmm').mirrored()
    lid = art('..aBBBBBB .aaBBBBBB aaBbbbbbb aBBBBBBBB aBbbbbbay BBmmmmmaa').mirrored()
    raised = art('.aaBBBBBB aBmmmmmmm aBmmmmmmm aBmmmmmmm .Bmmmmmmm aBkkkkkkk aBkkkkkkk aaaaaaaaa').mirrored()
    urn = Picture(12, 14).stamp(ball(12, 11, 'mbBBt'), 0, 3).stamp(art('tBBBBBBb BmmmmmmB .tBBBBb. ..bbbm..'), 2)
    urn.stamp(art('.c.c.c.t.u c.c.c.t.u.'), 1, 8)
    barrel = art('''
        ...mbbbbm... .mbBBBBBBbm. mbBBBBBBBBbm .mbbBBBBbbm. RrrmmmmmmRRR RrrorrrrrRRR sSSSSSSSssss
        RrrorwwwrRRR RrrowkwkwRRR RrrorwcwrRRR RrrorwrwrRRR sSSSSSSSssss RrrorrrrrRRR .RRrrrrRRRm.
    ''')
    coins = [art(rows) for rows in ('.aya. ayyaa ayaao aaaao .aoo.', '.y. ayo ayo aao .o.', 'y y a a o',
                                    '.y. oya oya oaa .o.')]
    heart = art('.rr.rr. rwrrrrr rrrrrrR .rrrrR. ..rrR.. ...R...')
    candles = art('....wc.... ....wc.... wc..wc.... wc..wc..wc wct.wct.wc cctcccttct')
    return {
        'pillar': still(pillar()),
        **{name: still(picture) for name, picture in ornaments().items()},
        'brazier': still(brazier),
        'chest': still(stacked(lid, box)),
        'chest_open': still(stacked(raised, box)),
        'urn': still(urn),
        'barrel': still(barrel),
        'merchant': still(*merchant(), delay=220),
        'stairs': still(stairs(0)),
        'gate': still(stairs(20)),
        'coin': still(*coins),
        'heart': still(heart),
        'sigil': still(sigil().recolored('a', '2'), outline=False),
        'sigil_lit': still(sigil(), outline=False),
        'coals': still(*(art(rows + ' ' + '.' * 10) for rows in ('.R..r..R.. ..r..R..r.', '.r..R..r.. ..R..o..R.')),
                       outline=False, delay=400),
        'wisp': still(*(flame(9, 12, i / 6, 'TeEww') for i in range(6)), outline=False),
        'comet': still(*(ball(size, size, 'roayw') for size in (9, 10))),
        'burst': still(*(puff(i / 6).recolored('456w', 'roay') for i in range(6)), outline=False),
        'stars': still(*(stars(i / 6) for i in range(6))),
        'candles': still(*(Picture(12, 11).stamp(candles, 1, 5).stamp(flame(4, 5, i / 4), 4)
                           .stamp(flame(4, 5, i / 4 + .3), 0, 2).stamp(flame(4, 5, i / 4 + .6), 8, 3)
                           for i in range(4)), outline=False),
        'flame': still(*(flame(7, 10, i / 6) for i in range(6)), outline=False),
        'fire': still(*(flame(16, 22, i / 8) for i in range(8)), outline=False),
        'bolt': still(*(ball(size, size, 'TeEw') for size in (7, 8))),
        'dust': still(*(ball(size, size, 'Viilw') for size in (7, 8))),
        'puff': still(*(puff(i / 6) for i in range(6)), outline=False),
        'alarm': still(art('yy yy yy aa aa .. aa')),
        'doubt': still(art('.SSS. SS.SS ...SS ..SS. ..... ..SS.')),
    }
