"""The platformer's level, written as Tiled would save it, with the tilesets that it needs."""
import random
from functools import cache
from xml.etree import ElementTree

import platformer_scenery as scenery
from pixels import sheet
from platformer_scenery import SURFACES, TILE

# The left half, then the right. Besides ground: = planks, ^ spikes, ~ water, and the MARKERS.
HALVES = r'''
    ...........................................................................
    ...........................................................................
    ...........................................................................
    ...........................................................................
    ...........................................................................
    ..............................ooo..........................................
    ..............................===.....................o..o..o..............
    ..............................................F...................B........
    ..................................===.....##########...........#####\......
    #.......................................o.##########...........######\.....
    #......................................===##########...........#######\....
    #..............o.o.o......o.........o.....##########...........########\..F
    ##......................o...o......===....##########...........############
    ##...........ab####\......................##########...........############
    ##...P.....ab#######\..........^^.....B...##########...........############
    #########################...########################...........############
    #########################...########################...........############
    #########################~~~########################~~~~~~~~~~~############
    #########################~~~########################~~~~~~~~~~~############
    #########################~~~########################~~~~~~~~~~~############
''', r'''
    ................####################.......................................
    ................####################.......................................
    ................####################.......................................
    ................####################.......................................
    .................###################.......................................
    .................###################..................oo...................
    .................###################..................##..................#
    ..................##################..................##...####cd.....G...#
    ................................####..................##...################
    .....o..o..o....................####..................##.o.################
    ................................####..................##...################
    ................F......o........####..................##...################
    ##.............##############===####..................##.o.################
    ##.............##############...........o...o...o.....##...################
    ##.............##############.o............................################
    ##.............##############......F................F......################
    ##.............#######################.............########################
    ##~~~~~~~~~~~~~#######################~~~~~~~~~~~~~########################
    ##~~~~~~~~~~~~~#######################~~~~~~~~~~~~~########################
    ##~~~~~~~~~~~~~#######################~~~~~~~~~~~~~########################
'''
ROWS = [left + right for left, right in zip(*(half.split() for half in HALVES))]
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)
MARKERS = {'P': 'start', 'o': 'gem', 'B': 'beetle', 'F': 'flag', 'G': 'beacon'}

# Each is a class, a place and a line that starts there, all in cells, and its properties.
LINES = [
    ('bridge', 52, 8.125, 11, 0, {}),
    ('lift', 78.5, 12.25, 10, 0, {'seconds': 5.0}),
    ('press', 96, 7.4, 0, 2.6, {'seconds': 2.0, 'phase': 0.0}),
    ('press', 101, 7.4, 0, 2.6, {'seconds': 2.0, 'phase': 0.6}),
    *(('log', column, 16.9, 0, 1.5, {}) for column in (115.5, 119.5, 123.5)),
]
HINTS = [(28.5, 10.4, 'Hold jump\nto go higher'), (105.5, 10, 'Down\n+ jump'),
         (126, 11.5, 'Jump from\nwall to wall')]
TREES = [(3, 15), (9, 15), (22.5, 15), (44, 8), (49, 8), (65, 8), (136, 7), (141.5, 8)]
BUSHES = [(7, 15), (17, 13), (34.5, 15), (40, 15), (47.5, 8), (73, 12), (128.5, 16), (147.5, 8)]
POSTS = [(51.8, 8), (63.2, 8)]
TORCHES = [(93, 9), (98, 9), (103, 9), (108, 14)]
CAVE = range(93, 111), range(7, 17)

# Each is an image, its parallax, and how far down the first screen it begins.
BACKDROPS = [('sky', 0, 0), ('clouds', 0.05, 30), ('mountains', 0.1, 84),
             ('far_forest', 0.25, 100), ('near_forest', 0.45, 118)]
VIEW_WIDTH, VIEW_HEIGHT = 384, 216


def add(parent, tag, **attributes):
    texts = {key: f'{value:g}' if isinstance(value, float) else str(value)
             for key, value in attributes.items()}
    if parent is None:
        return ElementTree.Element(tag, texts)
    return ElementTree.SubElement(parent, tag, texts)


def save(root, path):
    ElementTree.indent(root, ' ')
    text = ElementTree.tostring(root, encoding='unicode').replace(' />', '/>')
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


class Tileset:
    """Gathers the pictures that the level uses, each of them once."""
    COLUMNS = 12

    def __init__(self):
        self.pictures, self.numbers = [], {}
        self.root = add(None, 'tileset', version='1.8', name='land', tilewidth=TILE,
                        tileheight=TILE)

    def number(self, *frames, outline=None, kind=None, milliseconds=0):
        key = str(frames[0].rows)
        if key in self.numbers:
            return self.numbers[key]
        first = len(self.pictures)
        self.pictures += frames
        self.numbers[key] = first + 1
        if outline or kind or milliseconds:
            tile = add(self.root, 'tile', id=first, **({'type': kind} if kind else {}))
        if outline:
            shape = add(add(tile, 'objectgroup', draworder='index'), 'object', id=1, x=0, y=0)
            add(shape, 'polygon', points=' '.join(f'{x},{y}' for x, y in dict.fromkeys(outline)))
        if milliseconds:
            animation = add(tile, 'animation')
            for i in range(len(frames)):
                add(animation, 'frame', tileid=first + i, duration=milliseconds)
        return first + 1

    def save(self, folder):
        """Returns how many tiles the image has room for."""
        image = sheet(self.pictures, self.COLUMNS)
        count = image.height // TILE * self.COLUMNS
        image.save(folder / 'land.png')
        self.root.attrib.update(tilecount=str(count), columns=str(self.COLUMNS))
        self.root.insert(0, add(None, 'image', source='land.png', width=image.width,
                                height=image.height))
        save(self.root, folder / 'land.tsx')
        return count


def letter_at(column, row):
    return ROWS[max(0, min(row, HEIGHT - 1))][max(0, min(column, WIDTH - 1))]


def in_cave(column, row):
    return column in CAVE[0] and row in CAVE[1]


@cache
def ground_picture(around, grassy):
    return scenery.ground(lambda x, y: around[y + 1][x + 1], grassy)


def ground_tile(tiles, column, row, chance):
    letter = letter_at(column, row)
    if letter == '=':
        picture = scenery.planks(*(letter_at(column + side, row) != '=' for side in (-1, 1)))
        return tiles.number(picture, outline=[(0, 0), (16, 0), (16, 5), (0, 5)], kind='ledge')
    if letter == '^':
        return tiles.number(scenery.spikes(), outline=[(1, 16), (4, 11), (12, 11), (15, 16)],
                            kind='hazard')
    if letter not in SURFACES:
        return 0
    around = tuple(''.join(letter_at(column + x, row + y) for x in (-1, 0, 1)) for y in (-1, 0, 1))
    if around == ('###',) * 3 and chance.random() < 0.3:
        return tiles.number(scenery.buried(chance.choice([0, 0, 1, 1, 2, 2, 3])), kind='ground')
    left, right = SURFACES[letter]
    outline = [(0, left), (16, right), (16, 16), (0, 16)] if letter != '#' else None
    return tiles.number(ground_picture(around, not in_cave(column, row)), outline=outline,
                        kind='ground')


def water_tile(tiles, column, row, _):
    if letter_at(column, row) != '~':
        return 0
    if letter_at(column, row - 1) == '~':
        deep = letter_at(column, row - 2) == '~'
        return tiles.number(scenery.water(None).recolored('B', 'p' if deep else 'B'))
    return tiles.number(*(scenery.water(i / 8) for i in range(8)), milliseconds=130)


def wall_tile(tiles, column, row, _):
    return tiles.number(scenery.cave_wall()) if in_cave(column, row) else 0


def detail_tile(tiles, column, row, chance):
    if (column, row) in TORCHES:
        return tiles.number(*map(scenery.torch, range(3)), milliseconds=110)
    is_lawn = letter_at(column, row) in '.oPB' and letter_at(column, row + 1) == '#'
    if not is_lawn or in_cave(column, row) or chance.random() < 0.3:
        return 0
    plant = chance.choices(scenery.plants(), [5, 5, 2, 2, 1, 1])[0]
    return tiles.number(plant) | chance.choice([0, 1 << 31])


class Level:
    def __init__(self):
        self.layer_count = self.object_count = 0
        self.tiles = Tileset()
        self.root = add(None, 'map', version='1.8', orientation='orthogonal',
                        renderorder='right-down', width=WIDTH, height=HEIGHT, tilewidth=TILE,
                        tileheight=TILE, infinite=0, parallaxoriginx=VIEW_WIDTH // 2,
                        parallaxoriginy=HEIGHT * TILE - VIEW_HEIGHT // 2)

    def layer(self, parent, tag, name, **attributes):
        self.layer_count += 1
        return add(parent, tag, id=self.layer_count, name=name, **attributes)

    def object(self, layer, column, row, **attributes):
        self.object_count += 1
        return add(layer, 'object', id=self.object_count, **attributes, x=float(column * TILE),
                   y=float(row * TILE))

    def tile_layer(self, parent, name, choose, **attributes):
        chance = random.Random(name)
        lines = (','.join(str(choose(self.tiles, column, row, chance)) for column in range(WIDTH))
                 for row in range(HEIGHT))
        layer = self.layer(parent, 'layer', name, width=WIDTH, height=HEIGHT, **attributes)
        add(layer, 'data', encoding='csv').text = '\n' + ',\n'.join(lines) + '\n'


def add_things(level):
    layer = level.layer(level.root, 'objectgroup', 'things')
    for column in range(WIDTH):
        for row in range(HEIGHT):
            if ROWS[row][column] in MARKERS:
                level.object(layer, column, row, type=MARKERS[ROWS[row][column]], width=TILE,
                             height=TILE)
    for kind, column, row, across, down, properties in LINES:
        line = level.object(layer, column, row, type=kind)
        listed = add(line, 'properties') if properties else None
        for name, value in properties.items():
            add(listed, 'property', name=name, type='float', value=value)
        add(line, 'polyline', points=f'0,0 {across * TILE:g},{down * TILE:g}')
    for column, row, text in HINTS:
        hint = level.object(layer, column - 5, row - 1, type='hint', width=160, height=32)
        add(hint, 'text', halign='center', color='#ffffff').text = text
    for column, row in TORCHES:
        add(level.object(layer, column + 0.5, row + 0.3, type='light'), 'point')


def add_props(level, layer, pictures, first_tile, folder):
    places = {'oak': TREES[::2], 'maple': TREES[1::2], 'bush': BUSHES, 'post': POSTS}
    root = add(None, 'tileset', version='1.8', name='props', tilewidth=64, tileheight=80,
               tilecount=len(places), columns=0, objectalignment='bottom')
    for index, name in enumerate(places):
        size = {'width': pictures[name].width, 'height': pictures[name].height}
        add(add(root, 'tile', id=index), 'image', **size, source=f'{name}.png')
        for column, row in places[name]:
            level.object(layer, column, row, gid=first_tile + index, **size)
    save(root, folder / 'props.tsx')


def make(folder, pictures):
    level = Level()
    back = level.layer(level.root, 'group', 'back')
    for name, parallax, top in BACKDROPS:
        layer = level.layer(back, 'imagelayer', name, offsetx=0,
                            offsety=HEIGHT * TILE - VIEW_HEIGHT + top,
                            parallaxx=parallax, parallaxy=parallax * 0.6, repeatx=1)
        add(layer, 'image', source=f'{name}.png', width=pictures[name].width,
            height=pictures[name].height)
    level.tile_layer(back, 'cave', wall_tile)
    props = level.layer(back, 'objectgroup', 'props', draworder='index')
    level.tile_layer(back, 'details', detail_tile)
    add_things(level)
    front = level.layer(level.root, 'group', 'front')
    level.tile_layer(front, 'water', water_tile, opacity=0.85)
    level.tile_layer(front, 'land', ground_tile)

    first_prop = level.tiles.save(folder) + 1
    add_props(level, props, pictures, first_prop, folder)
    level.root.insert(0, add(None, 'tileset', firstgid=1, source='land.tsx'))
    level.root.insert(1, add(None, 'tileset', firstgid=first_prop, source='props.tsx'))
    level.root.attrib.update(nextlayerid=str(level.layer_count + 1),
                             nextobjectid=str(level.object_count + 1))
    save(level.root, folder / 'level.tmx')
