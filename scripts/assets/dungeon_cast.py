"""The dungeon's hero and monsters. Each has eight frames: two at rest, four of a walk, the warning
before a blow, and the blow. A second row repeats them with only what shines in the dark."""
import math

from dungeon_paint import ball, flame, leaning, only, placed, stacked
from pixels import Picture, art, dither, sheet

SIZE = 32

HERO = art('''
    .......n......
    ...cwwwnwww...
    ..cwcttnttww..
    ..cwwccccwww..
    ..tcwwwwwwww..
    ..tcwcwkwwkw..
    ..tcwcwkwwkw..
    ..ttcwwwwwww..
    ...tccwwcccc..
    ..RRrrrrrrrr..
    ...RRRrrrrR...
    ....tccccc....
    ...bBaaaaaB...
''')
SCARVES = [art(rows) for rows in ('...R ..rR .rR. .R..', '..rR rrR. R... ....', 'r.rR .RR. .... ....')]

RAT = art('''
    ..........ut......
    .....bBBB.tit.....
    ...bBBttBBbtBB....
    i.bBBBBBBBBBBxB...
    i.bbBBBBBBBBBBBBi.
    .imbbbBBBbbbbtw...
    ..immbbbbbmm..w...
''')

SKELETON = art('''
    ....sSSSSs....
    ...sSSwSSSs...
    ..sssssssssS..
    ...tckkwkkw...
    ...tckxwkxw...
    ...tcwwkwww...
    ....twcwcw....
    ..sS..tt..S...
    .sSStcwwwcs...
    ..c.ktktkt.c..
    ..t.cwwwwc.t..
    .....ktkt.....
    ....RrRrrR....
    ....R.Rr.R....
''')
CLEAVER = art('.Sw sSw sSw sSw sSw sSw sS. aaa .b. .b.')

MONK = art('''
    .....Te.......
    ....TTTs......
    ....GTTTT.....
    ...GTTTTTs....
    ...GTTkkkT....
    ..GGTkkkkks...
    ..GGTkEkkEk...
    ..GGTkkkkkT...
    ...GGTkkkT....
    ..GGGGTTTTT...
    .GGTTGGtGTTs..
    .GGTTTTtTTTc..
    .GGGTTtttTG...
    ..GGTTTtTTG...
    ..GGTTTtTTT...
''')
HEMS = [art(rows) for rows in ('.GGGTTGTTTTT.. .GG.GG.GTT.T..', '.GGGTGTTTTTT.. GG.GG.GTT.TT..')]

KNIGHT = art('''
    .........aa
    ........a..
    ........Baa
    ......bBaay
    .....bBaaay
    ....bBBaaaa
    ....bBaaaaa
    ....bBkkkkk
    ....bBkxxkk
    ...bbBBkkkk
    .sSSbBBaakk
    sSwSbBaaakk
    sSSsbBaaaaa
    .ssbbBBaaaa
    .sbbBBBBBBB
    sSbBaaayaay
    sSmbbBBBBBB
    .s.mmmmmmmm
''').mirrored()

MOTH_BODY = art('...c. ....c ....x ....w ....c ....t').mirrored()
MOTH_WINGS = [art(rows).mirrored() for rows in (
    '.ll..... lvvl.... lvivl... .lvvvl.. ..Vvvvl. ...VvvV. ....VV.. ........',
    '........ ........ .llll... lvvvvll. lvivvvv. .VVvvvV. ...VvV.. ....V...',
    '........ ........ ........ ....lll. ..llvvv. .lvivvV. .lvvVV.. ..VV....')]


def legs(width, spread, letters):
    """Standing, and then the four steps of a walk."""
    dark, light = letters

    def pair(back, front, lifted):
        picture = Picture(width, 3)
        for x, letter, raised in (-spread + back, dark, lifted < 0), (spread - 2 + front, light, lifted > 0):
            picture.stamp(art(f'{letter}{letter}. ' * (2 - raised) + letter * 3), width // 2 + x)
        return picture

    return [pair(0, 0, 0), pair(-2, 1, 0), pair(1, 0, -1), pair(2, -2, 0), pair(0, -1, 1)]


def walker(body, feet, waist):
    """The eight frames of a body on legs."""
    stand, *steps = [placed(stacked(body, each), SIZE, SIZE) for each in feet]
    row = SIZE - waist
    walk = [leaning(step if i % 2 else step.squashed(row), 0.06) for i, step in enumerate(steps)]
    return [stand, stand.squashed(row), *walk,
            leaning(stand.squashed(row).squashed(row), -0.25), leaning(steps[0], 0.3)]


def hero():
    frames = walker(HERO, legs(14, 3, 'bB'), 6)
    for i, frame in enumerate(frames):
        x, y = next((x, y) for x, y, letter in frame.painted() if letter == 'n')
        frame.stamp(SCARVES[0 if i < 2 else 1 + i % 2], x - 9 + (i == 6) * 2 - (i == 7) * 2, y + 8)
    return [frame.outlined() for frame in frames], ''


def rat():
    return [frame.outlined() for frame in walker(RAT, [each.crop(0, 1, 16, 2) for each in legs(16, 4, 'ut')], 5)], 'x'


def skeleton():
    frames = walker(SKELETON, legs(14, 3, 'tc'), 7)
    level = Picture(CLEAVER.height, CLEAVER.width, lambda x, y: CLEAVER[y, CLEAVER.height - 1 - x])
    for i, frame in enumerate(frames[:6]):
        frame.stamp(CLEAVER, 20, 15 + i % 2)
    frames[6].stamp(CLEAVER, 5, 10)
    frames[7].stamp(level, 21, 23)
    return [frame.outlined() for frame in frames], 'x'


def monk():
    frames = walker(MONK, [HEMS[0], *HEMS, *HEMS], 6)
    for i, frame in enumerate(frames):
        x, y = (20, 9) if i == 6 else (25, 14) if i == 7 else (22, 13 + i % 2)
        frame.stamp(art('B ' + 'b ' * 13), x, y + 4)
        frame.stamp(ball(7, 7, 'eeE') if i == 6 else art('..... ..e.. .eEe. .eEe. B.e.B .BBB.'), x - 2 - (i == 6),
                    y - 2)
    return [frame.outlined() for frame in frames], 'eE'


def knight():
    return [frame.outlined() for frame in walker(KNIGHT, legs(22, 5, 'sS'), 8)], 'x'


def moth():
    frames = [Picture(16, 8).stamp(MOTH_WINGS[int(i)]).stamp(MOTH_BODY, 3, 1) for i in '01012102']
    return [placed(frame, SIZE, SIZE).outlined() for frame in frames], 'xi'


def ooze(size):
    def frame(wide, tall):
        width, height = round(size * wide / 2) * 2, round(size * tall)
        body = ball(width, height + 3, 'GGgggh').crop(0, 0, width, height)
        body.stamp(art('.ww w..'), width // 4, 2)
        eye = art('yy yk' if size > 12 else 'y y')
        for x in width // 2 - 1, width * 3 // 4:
            body.stamp(eye, x, height // 2)
        if size > 12:
            body.stamp(art('tc. .tc'), 3, height - 4)
        return placed(body, SIZE, SIZE).outlined()

    shapes = (1, .75), (1.1, .68), (1.1, .68), (1, .8), (.9, .9), (1, .8), (1.3, .5), (.8, 1.05)
    return [frame(*shape) for shape in shapes], 'y'


def wing(x, y, angle, length, girth, spot):
    """The letter of a wing that grows from the origin, or None."""
    reach, turn = math.hypot(x, y), (math.atan2(y, x) - angle) / girth
    if abs(turn) >= 1:
        return None
    rim = length * (1 - abs(turn) ** 3.5) ** 0.45 * (1 - 0.17 * turn) - 1.3 * abs(math.sin(turn * 9))
    eye = math.hypot(x - spot * math.cos(angle), y - spot * math.sin(angle)) / length * 40
    if reach > rim:
        return None
    if eye < 6.6:
        return 'kkyaikl'[int(eye)]
    if rim - reach < 6:
        return 'cltpVp'[int(rim - reach)]
    if abs(math.sin(turn * 7)) < 0.2:
        return 'p'
    return dither('pVvl', reach / length * 0.95, round(x), round(y))


def queen():
    width, height = 112, 88
    head = art('''
        .c.c.........  cccc.........  .cccc.c......  ccccccc.....a  ..tcccc.a...a  ...t.cc.aa.ay
        .......cBaaai  ........BBBBa  .......pVVVvv  ......pxxpVVv  ......pxxxxpV  ......ppxxxkp
        .......ppppkp  ........pwpkk  .........w...  ..........w..
    ''').mirrored()
    belly = ball(14, 30, 'utcc')
    for x, y, letter in belly.painted():
        if (y + abs(x - 6.5) // 3) % 5 < 2:
            belly[x, y] = 'p' if letter in 'ut' else 'V'
    ruff = ball(22, 16, 'utccw')
    for x, y, letter in ruff.painted():
        if y > 8 and (x * 2 + y // 3) % 5 == 0:
            ruff[x, y] = 'u' if y < 13 else '.'

    def frame(spread, lift):
        def paint(x, y):
            u = (width / 2 - x - 3) / spread
            v = y - 46 + lift * u
            fore = wing(u, v, -0.35, 46, 0.62, 27)
            hind = wing(u, v - 2, 0.75, 34, 0.62, 20)
            return fore or hind and ('k' if wing(u, v - 1.5, -0.35, 46, 0.62, 27) else hind)

        picture = Picture(width // 2, height, paint).mirrored()
        for part, top in (belly, 49), (ruff, 35), (head, 26):
            part = part.centred(part.width + 2, part.height + 2).outlined('k')
            picture.stamp(part, (width - part.width) // 2, top)
        return picture.outlined()

    poses = (.62, -.25), (.66, -.2), (1, 0), (.85, .14), (.55, .2), (.85, -.12), (1.04, .08), (.42, .1)
    return [frame(*pose) for pose in poses], 'xiay'


def sheets():
    cast = {'hero': hero(), 'rat': rat(), 'skeleton': skeleton(), 'monk': monk(), 'knight': knight(),
            'moth': moth(), 'ooze': ooze(18), 'oozeling': ooze(11), 'queen': queen()}
    return {name: sheet(frames + [only(frame, shining) for frame in frames], 8)
            for name, (frames, shining) in cast.items()}


def merchant():
    """A snail, who carries the shop on her back."""
    def paint(x, y):
        dx, dy = x - 9.5, y - 9.5
        coil = (math.hypot(dx, dy) - math.atan2(dy, dx) / math.tau * 4) % 4
        return shell[x, y] if shell[x, y] == '.' or coil > 1 else 'm'

    shell = ball(20, 20, 'RRrroa')
    body = art('''
        ww...ww...................  kw...kw...................  .g...g....................
        .g..g.....................  .hhhg.....................  hhhhhg....................
        hhhhhg....................  hkkhhg....................  .hhhgg....................
        .aayaB....................  .hhhggg...................  .hhhgggg..................
        .hhhhggggggggggggggggg....  hhhhgggggggggggggggggggg..  .ggGGGGGGGGGGGGGGGGGGGGGGG
    ''')
    whole = Picture(28, 31).stamp(body, 0, 16).stamp(Picture(20, 20, paint).outlined('m'), 7, 9)
    whole.stamp(art('wc wc wc ct'), 14, 6).stamp(art('wc ct'), 19, 8)
    return [(whole.squashed(24) if i > 1 else whole.crop(0, 0, 28, 31))
            .stamp(flame(4, 6, i / 4), 13, i > 1).stamp(flame(4, 6, (i + 2) / 4), 18, 2 + (i > 1)) for i in range(4)]
