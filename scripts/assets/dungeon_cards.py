"""The dungeon's cards, and the rest of its interface."""
import math

from dungeon_cast import merchant
from dungeon_paint import doubled, flame, rays
from pixels import Picture, art

# The colours behind each card's picture, and the picture.
CARDS = {
    'whetstone': ('nmRr', '''
        ..........ww .........wwS ...y....wwSs ..ywy..wwSs. ...y..wwSs.. .....wwSs... .a..wwSs.... .aawwSs..y..
        ..aaSs...... ..bBaa...... .bB..aa..... aB..........'''),
    'long_wick': ('nmbB', '''
        ......o..... .....oao.... ....oayao... ....oywyo... .....aka.... .....wwc.... .....wwc.... .....wcc....
        .....wct.... .....wct..aa ..aaayaaaB.a ...BBBBBb.B.'''),
    'quill': ('ndTe', '''
        .........www .......wwwSw ......wwwSwS .....wwwSwS. ....wwwSwSS. ...wwwSwS... ...wwSwSSs.. ..wwSwSs....
        ..wSSSs..... ..Ss........ .S.......... S...........'''),
    'ember': ('nmRr', '''
        .....r...... ....rr...r.. ...ror..rr.. ...roor.ror. r.rooorroor. rrooaaooaor. rooaayaaaorr roaayyyyaoor
        roayywwyyaor roaywwwwyaor .roaywwyaor. ..rroaaorr..'''),
    'comet': ('npVv', '''
        .......r...r .....rr..rr. ....ror.ror. ...roorroo.r ..roaooaor.. .roayaaaorr. roayyyaoor.. oaywwyyaor..
        oaywwwyor... oayywyaor... .oayyaor.... ..oooo......'''),
    'cinder_step': ('nmRr', '''
        .....ttttt.. ..r..cwwwc.. .ro..bBBBb.. ..oa.bBBab.. r.aa.bBBBb.. roay.bBBab.. .oyy.bBBBB.. roaybBBBBBBB
        .oaybBBBBBtB roaabbbbbbbb .rroommm.mmm ...rr.......'''),
    'mirror': ('ndTe', '''
        ...aaaaaa... ..aeeEwEeB.. .aeeEwEeeeB. .aeEwEeeEeB. .aEwEeeEeTB. .aeEeeEeTTB. ..aeeeeTTB.. ...aBBBBB...
        .....aB..... .....aB..... .....aB..... ....aaBB....'''),
    'beeswax': ('nGgh', '''
        ..EE...EE... .EwwE.EwwE.. .EwwwEwwE... ..EEwEwE.... ...ykyykyy.. ..yykyykyyy. .kaykyakyky. kkaakaakayyy
        ..ookaakaaa. ...okookoo.. ....k..k.... ............'''),
    'hoard': ('nmbB', '''
        ....ayya.... ...aywyaa... ...ayyaao... ...ayaaao... ....aooo.... .ayyyya..... .oaaaaoayyya .ayyyyaoaaao
        .oaaaaoayyya .ayyyyaoaaao .oaaaaoayyya ..oooo.oaaao'''),
    'powder': ('nmRr', '''
        .........y.y ........tway .......t.a.. .....aaB.... ...sssss1... ..sSSsss11.. .sSwSssss11. .sSSsssss11.
        .ssssssss11. .sssssss111. ..1sss1111.. ...111111...'''),
    'wisp': ('ndTe', '''
        .......e.... ......ee.... ....eeEe..e. ...eEEEee... ..eEEwwEEe.. .eEwwwwwwEe. .eEwkwwkwEe. .eEwkwwkwEe.
        .eEwwwwwwEe. ..eEEwwEEe.. e..eeEEee... .....ee.....'''),
    'veil': ('npVv', '''
        .....ll..... ....lvvV.... ...lvvvvV... ..lvvvvvvV.. ..lvkkkkvV.. .lvkkkkkkvV. .lvkykkykvV. .lvkkkkkkvV.
        .lvvkkkkvVV. lvvvVkkVvvVV lvvvvaavvVVV vvVvvVVvVVpV'''),
    'glass_heart': ('npVv', '''
        ............ .EEEE..eeee. EwwEEeeEeeeT EwEEeekeeeeT EEEeekeeeeeT EEeeeekeeeTT .eeeeeekeTT. ..eeeekeTT..
        ...eeekTT... ....eeTT.... .....eT..... ............'''),
    'phoenix': ('nmbB', '''
        .....yy..... r...ykya...r or...yy...ro aor..ay..roa yaorraarroay .yaooaaooay. ..yaayyaay.. ...raywar...
        .....aa..... ....oaao.... ...ro.aor... ..r..o...r..'''),
    'wax': ('nGgh', '''
        .....ww..... .....wc..... ....wwcc.... ...wwwccc... ..wwwwcccc.. .wwrrwcrrct. .wrwrrrrrRt. .wrrrrrrrRt.
        .wcrrrrrRct. .cccrrrRctt. ..cccrRctt.. ...tttttt...'''),
}

LETTERS = {
    'T': 'wwwwwwwww wwwwwwwww w..www..w ' + '...www... ' * 6 + '..wwwww..',
    'A': '...www... ...www... ..wwwww.. ..ww.ww.. .www.www. .ww...ww. .wwwwwww. wwwwwwwww www...www www...www',
    'L': 'www.... ' * 7 + 'www...w wwwwwww wwwwwww',
    'O': '..wwwww.. .wwwwwww. ' + 'www...www ' * 6 + '.wwwwwww. ..wwwww..',
    'W': 'www.....www www.....www www.....www www..w..www www.www.www www.www.www wwwwwwwwwww .wwww.wwww. '
         '.www...www. .ww.....ww.',
}


def frame(width, height, rings, fill):
    """A rectangle with cut corners, whose border has a letter for each pixel of depth."""
    def paint(x, y):
        u, v = min(x, width - 1 - x), min(y, height - 1 - y)
        depth = min(u, v, u + v - 2)
        return None if depth < 0 else rings[depth] if depth < len(rings) else fill

    return Picture(width, height, paint)


def card(ramp, rows):
    picture = frame(46, 58, 'kaB', 'n').stamp(rays(40, 36, ramp), 3, 3).stamp(art('B' * 40), 3, 39)
    for x in 3, 40:
        picture.stamp(art('.a. aya .a.'), x, 38).stamp(art('aaa a.. a..' if x == 3 else 'aaa ..a ..a'), x, 3)
    return picture.stamp(doubled(art(rows)).centred(28, 28).outlined(), 9, 7)


def logo():
    """Letters of wax that has run. The game lights the two Ls."""
    shape, left = Picture(56, 11), 0
    for letter in 'TALLOW':
        shape.stamp(art(LETTERS[letter]), left)
        left += art(LETTERS[letter]).width + 1 - (letter == 'T')
    shape = doubled(doubled(shape)).centred(240, 64)
    for x, y, _ in shape.painted():
        if shape[x, y + 1] == '.' and x % 13 in (3, 4, 5) and all(shape[x + dx, y] != '.' for dx in (-2, 2)):
            shape.stamp(art('w ' * (2 + x // 13 * 7 % 8 + (x % 13 == 4))), x, y + 1)

    def paint(x, y):
        if shape[x, y] == '.':
            return 'b' if shape[x, y - 1] != '.' or shape[x, y - 2] != '.' else None
        if shape[x + 1, y] == '.' or shape[x, y + 1] == '.':
            return 'u' if y > 30 else 't'
        run = 20 + 4 * math.sin(x * 0.55) + 4 * math.sin(x * 0.23)
        return 'w' if y < run or shape[x - 1, y] == '.' else 't' if y < run + 1.5 or y > run + 22 else 'c'

    return Picture(240, 64, paint).outlined()


def pictures():
    """They are saved at twice their size, which is how the world is shown."""
    heart = art('.rrr.rrr. rwwrrrrrR rwrrrrrrR rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rrR... ....R....')
    snail = merchant()[0]
    icons = {
        'heart': heart,
        'heart_lost': heart.recolored('rwR', '22d'),
        'coin': art('..aaa.. .ayyaa. ayyaaao ayaoaao aaaoaao .aaaao. ..ooo..'),
        'flame': flame(7, 9, 0.1),
        'flame_lost': flame(7, 9, 0.1, '3'),
        'cup': art('.ayyaaaB. aayyaaaBB a.yaaaB.B .aayaaBB. ...aaB... ....a.... ...aaB... ..BBBbb..'),
        'bag': art('...aaaaaa ...annnna aaaaaanna annnnanna annonanna anoyoanna annwnaaaa annnna... aaaaaa...'),
        'pause': art('wc..wc ' * 7),
        'touch_attack': doubled(art(CARDS['whetstone'][1])),
        'touch_dash': art(CARDS['cinder_step'][1]),
    }
    result = {name: icon.centred(icon.width + 2, icon.height + 2).outlined() for name, icon in icons.items()}
    result.update({
        **{f'cards/{name}': card(*each) for name, each in CARDS.items()},
        'snail': doubled(Picture(30, 33, lambda x, y: snail[28 - x, y - 1])).outlined(),
        'snail_left': doubled(Picture(30, 33, lambda x, y: snail[x - 1, y - 1])).outlined(),
        'slot': frame(46, 58, 'kdn', 'k'),
        'panel': frame(16, 16, 'kBmk', 'n'),
        'button': frame(12, 12, 'k2', 'd'),
        'button_lit': frame(12, 12, 'ka', 'b'),
        'logo': logo(),
    })
    return {name: picture.scaled(2) for name, picture in result.items()}
