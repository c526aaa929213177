"""The platformer's fox, and all else in it that moves."""
import math

from pixels import Picture, art, dither, radial

HEAD = art('''
    ..O.....O....
    ..oO...oo....
    ..oeo..oeo...
    .ooooooooo...
    .oaaooooooo..
    .oooookooko..
    ooooookookoo.
    .wwwoooowwwwk
    ..mwwwwwwww..
''')
BLINK = HEAD.crop(0, 0, 13, 9).stamp(art('oooo'), 6, 5)
BODY = art('bbccbbb .Oowww. .Ooowm. .OOooo.')
TAILS = [art(rows) for rows in (
    'ww..... wwwo... .wooo.. .ooooo. ..OoooO ....OOO',
    '....... .ww.... wwwoo.. .woooo. ..OoooO ....OOO',
    '....... ....... ..ooo.. wwooooO wwwoooO .mOOO..',
    '....... ....... ....... ...oooO .woooOO wwwOO..',
)]
SCARVES = [art(rows) for rows in (
    '..... ...Bb ...B. .....', 'bb... .bbBb ..... .....', '..... ..bBb bb... .....')]
LEGS = {name: art(rows) for name, rows in {
    'stand': '...O..o... ...pp.pp..', 'reach': '.pO....op. .p......p.',
    'land': '.pOO..o... ......pp..', 'cross': '...pOo.... .....pp...',
    'push': '...o.OOp.. ..pp......', 'tuck': '...Op.op.. ..p.......',
    'dangle': '..O....o.. ..p....p..',
}.items()}


def fox(legs, tail, scarf=0, bob=0, lean=0, head=HEAD):
    """Its feet are on the bottom edge of the frame, in the middle."""
    picture = Picture(26, 20).stamp(TAILS[tail], 3, 11 + min(bob, 0))
    picture.stamp(LEGS[legs], 8, 17 + min(bob, 0)).stamp(BODY, 9, 13 + min(bob, 0))
    picture.stamp(SCARVES[scarf], 5, 12 + bob).stamp(head, 7 + lean, 4 + bob)
    return picture.outlined().crop(0, -1, 26, 20)


def fox_clips():
    breath = [(fox('stand', 0), 380), (fox('stand', 1, bob=1), 380)]
    strides = [('reach', 2, -1), ('land', 1, 0), ('cross', 1, 1), ('push', 2, 0)]
    return {
        'idle': ('forward', breath * 2 + [(fox('stand', 0, head=BLINK), 120), breath[1]]),
        'run': ('forward', [(fox(legs, tail, 1 + i // 2, bob, 1), 75)
                            for i, (legs, tail, bob) in enumerate(strides)]),
        'jump': ('forward', [(fox('tuck', 3, 2, lean=1), 100)]),
        'fall': ('forward', [(fox('dangle', tail, 1), 90) for tail in (0, 1)]),
        'slide': ('forward', [(fox('push', 0, 1, lean=-1), 100)]),
    }


def beetle():
    shell = art('''
        ....iiii......
        ..iillliiV....
        .iiliiiiiVV...
        .iiiVVii1sss..
        iiiiVVii1sswk.
        ViiiiiiV1sswk.
        VVVVVVVV1444..
    ''')
    legs = art('.s...s...s.... s...s...s.....'), art('..s...s...s... ...s...s...s..')
    return [Picture(16, 11).stamp(art('pppppppppp'), 2, 8).stamp(shell, 1, 2 - i)
            .stamp(legs[i], 1, 9).outlined() for i in range(2)]


def gem(turn):
    half = 1.2 + 3.6 * abs(math.cos(turn * math.pi))

    def paint(x, y):
        across, down = (x - 5.5) / half, (y - 6.5) / 5.8
        if abs(across) + abs(down) > 1.05:
            return None
        lit = across < math.cos(turn * math.tau) * 0.2
        return ('w' if lit else 'y') if down < 0 else ('a' if lit else 'o')

    return Picture(12, 14, paint).outlined('O')


def flag(wave):
    """It hangs grey until it is reached, which a `wave` of None stands for."""
    picture = Picture(26, 30)
    if wave is None:
        picture.stamp(art('ss.. sss. 4ss. 4sss 4sss .4ss .4s. ..4.'), 14, 4)
    for x in range(11 if wave is not None else 0):
        swell = math.sin(x * 0.7 - wave * math.tau)
        for y in range(x // 3, 8 - x // 3):
            picture[14 + x, 4 + y + round(swell * x / 7)] = 'c' if swell > 0.5 else 'b'
    picture.stamp(Picture(2, 26, lambda x, y: 'ms'[x]), 12, 3)
    return picture.stamp(art('ya ao'), 12, 1).stamp(art('.ss44. s44442'), 10, 28).outlined()


def beacon():
    def paint(x, y):
        across = x - 17.5
        half = 14 - y * 0.9 if y < 9 else 8 if y < 38 else 11 if y < 43 else 14
        if y < 1 or abs(across) > half:
            return None
        if y < 9:
            return 'y' if y == 1 else dither('Ooa', 0.6 - across / half * 0.5, x, y)
        if y % 5 == 3 or (x + y // 5 * 4) % 8 == 0:
            return '2'
        return dither('34sm', 0.55 - across / half * 0.4, x, y)

    return Picture(36, 48, paint).outlined()


def lift():
    def paint(x, y):
        if not (1 <= x < 47 and 1 <= y < 9 - max(0, 4 - min(x, 47 - x))):
            return None
        return 'c' if y in (4, 5) and x % 12 in (5, 6) else '.wmsss442'[y]

    return Picture(48, 10, paint).outlined()


def press():
    face = art('''
        kk............kk
        .kkkk......kkkk.
        .krrkkk..kkkrrk.
        .kryrrk..krryrk.
        ..kkkk....kkkk..
        ................
        ...kkkkkkkkkk...
        ..kmkmmkkmmkmk..
        ..kkkkkkkkkkkk..
    ''')

    def paint(x, y):
        edge = min(x, 31 - x, y, 63 - y)
        if edge < 2:
            return 'k' if edge == 0 else 'm' if x == 1 else '2'
        return '3' if y % 12 == 0 and y < 40 or y == 59 else dither('4s', 1.1 - x / 24, x, y)

    return Picture(32, 64, paint).stamp(face, 8, 44)


def log():
    def paint(x, y):
        if not (1 <= x < 31 and 1 <= y < 11) or x in (1, 30) and y in (1, 10):
            return None
        if x > 25:
            return 'aoyo'[int(math.hypot((x - 28) * 1.6, y - 5.5)) % 4]
        return 'R' if (x * 3 + y * 7) % 23 < 3 and y > 2 else '.aooOOOOORR'[y]

    return Picture(32, 12, paint).outlined()


PLANK = art('.kkkkkkkkkk. kaaaaaaaaaok koooooooooOk kOOOOOOOOORk .kkkkkkkkkk.')


def glow():
    return radial(64, lambda r, _: 'o' if r < 12 else 'O' if r < 21 else 'p' if r < 31 else None)
