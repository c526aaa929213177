"""The hero, the monsters and the things that they carry and drop."""
from pixels import Picture, art

HERO = art('''
    ......a.........
    ......s.........
    .....wwwwww.....
    ...mwwwwwwwww...
    ...mwwkkkkkkw...
    ..smwkkckkckkw..
    ..smwkkckkckkw..
    ...mmwkkkkkkw...
    ....mmmwwwww....
    ..aaoaaaaaaa....
    .ao.BBbbbbb.....
    .....Bbbcbb.....
    .....BBbbbB.....
''')
STANDING = art('.....ms..ms..... .....ww..ww.....')
STRIDES = [art('....ms....ms.... ...ww......ww...'), art('.....wwsms...... ........ww......'),
           art('.....sm..sm..... ....ww....ww....'), art('......msww...... ......ww........')]

GUN = art('''
    .smmmmmww.
    ssbccbssmc
    44ssss44s.
    .44.......
''')

SEEKER = art('''
    ........
    ..y.....
    ..ya....
    ..aa.eee
    ...aeeee
    ..reerrr
    ..rerwww
    .rrrwwwk
    .rrrwwkk
    .rrrwwkk
    .Rrrrwww
    .RRrrrrr
    ..RRkwkk
    ...RRRRR
    ...RR...
    ..RRR...
''').mirrored()

BAT_BODY = art('''
    ......l.
    ......vv
    .....vll
    .....yvv
    .....vvv
    ......wV
    .......V
''').mirrored()
BAT_WINGS = [art(rows).mirrored() for rows in (
    '.ll..... .vvl.... .ivvl... ..ivv... ..i.v... ........ ........ ........',
    '........ ........ ..lll... llvvv... viviv... i.i.i... ........ ........',
    '........ ........ ........ ...ll... ..lvv... .lvvi... .vvi.... .vi.....')]

SPITTER = art('''
    .........
    ...hhh...
    ..hwwwh..
    ..gwkkg..
    ..gwkkghh
    ..ggggggg
    .hggggggg
    .gggggggg
    .ggkggggg
    .Gggkkkkk
    .GGghyyyy
    ..GGhyyyy
    .ggGGhhhh
    gggg.GGGG
''').mirrored()
SPITTER_MOUTH = art('...kkk ..kRRR ..kRii ..kRii ...kkk').mirrored()

BRUTE = art('''
    ...w............
    ..ww............
    ..wm............
    ..wwm...........
    ..mwwm....aaaaaa
    ...mwwwmaaaaaaay
    ....mmwmoaaooooa
    ......Oooooooooo
    ...sm.Ookkoooooo
    ..smmmOookkkoooo
    .smwmmsOokyykkoo
    .smmmssOokywykoo
    .4sssssOookkkooo
    ..4444OOoooooaaa
    ..Oooo.Oowooakoa
    .Ooaoo.OOwwooooo
    .Ooaoo.OOwwkkkkk
    .OoooO.OOOkwkwkw
    .ssmms.OOOOOOOOO
    OoaaaoO.Oooooooo
    OoaoooO.Ooooaaaa
    OoooooO.444444sy
    .OOOOO..4sssssya
    ........OOooO...
    ........OoooO...
    .......smmmms...
''').mirrored()

HEART = art('''
    .eee..rrr.
    ewwerrrrrr
    ewerrrrrrR
    rerrrrrrrR
    rrrrrrrrRR
    .rrrrrrRR.
    ..rrrrRR..
    ...rrRR...
    ....RR....
''')
GEMS = [art(rows) for rows in (
    '..yya.. .ywyaa. yyyyaao aaaaooo .aaooo. ..aoo.. ...o...',
    '...y... ..wya.. .yyyao. .aaaoo. ..aoo.. ..aoo.. ...o...',
    '...w... ...w... ..ywa.. ..ayo.. ...y... ...a... ...o...',
    '...y... ..ayw.. .oayyy. .ooaaa. ..ooa.. ..ooa.. ...o...')]
BADGE = art('..mwww .mBBBB mBBBBB mBBBBB mBBBBB mBBBBB sBBBBB sBBBBB sBBBBB sBBBBB .sBBBB ..ssss')
SIGNS = {
    'spread': art('...ww... w..ww..w ww.cc.ww .c.cc.c. .cc..cc. ..c..c.. ...bb... ...bb...'),
    'rapid': art('....wwy. ...wwy.. ..wyy... .wyyyyy. ...yya.. ..yya... ..ya.... .ya.....'),
    'nova': art('...w .w.w ..ww wwww wwww ..ww .w.w ...w').mirrored(),
}


def hero_clips():
    def pose(legs, rise=0):
        return Picture(16, 16).stamp(HERO, 0, 1 - rise).stamp(legs, 0, 14 - rise)

    still = pose(STANDING)
    blink = Picture(16, 16).stamp(still).stamp(art('k..k'), 7, 6)
    return {
        'idle': ('forward', [(still, 400), (still.squashed(11), 400), (still, 300), (blink, 100),
                             (still.squashed(11), 400)]),
        'run': ('forward', [(pose(legs, i % 2), 85) for i, legs in enumerate(STRIDES)]),
    }


def waddle(picture, feet, belly):
    """Four frames in which the rows from `feet` down lift on each side in turn."""
    def lift(left):
        def paint(x, y):
            return picture[x, y + (y >= feet and (x < picture.width // 2) == left)]
        return Picture(picture.width, picture.height, paint)

    return [lift(True), picture.squashed(belly), lift(False), picture.squashed(belly)]


def monsters():
    """Maps each kind to four frames of movement and, if it attacks, a fifth in which it does."""
    bats = [Picture(16, 8).stamp(BAT_WINGS[i]).stamp(BAT_BODY, 0, i == 0) for i in (0, 1, 2, 1)]
    gaping = Picture(18, 14).stamp(SPITTER).stamp(SPITTER_MOUTH, 3, 7)
    return {
        'seeker': waddle(SEEKER, 14, 5),
        'bat': bats,
        'spitter': waddle(SPITTER, 12, 6) + [gaping],
        'brute': waddle(BRUTE, 23, 19) + [BRUTE.squashed(19).recolored('Ooa', 'Rre')],
    }


def pickups():
    """A heart, an empty heart, the three power-ups, and a gem's four frames."""
    badges = [BADGE.mirrored().recolored('B', ground).stamp(sign, 2, 2)
              for sign, ground in zip(SIGNS.values(), 'BOV')]
    pictures = [HEART, HEART.recolored('ewrR', '4431'), *badges, *GEMS]
    return [picture.centred(12, 12) for picture in pictures]
