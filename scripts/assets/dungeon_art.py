"""The dungeon's pictures."""
import math

import dungeon_cards
import dungeon_cast
import dungeon_scenery
from aseprite import save_clips
from dungeon_paint import PALETTE, flame, stacked
from pixels import Picture, art, dither

SWORD = art('....a............. BbbBaSSSSSSSSSSSw. aBBBywwwwwwwwwwwww ....assssssssssS.. ....B.............')
GREYS = {str(i): f'{round(255 * i / 9):02x}' * 3 for i in range(10)}


def halo():
    """The glow in the air around a flame, for the additive mode."""
    def paint(x, y):
        return dither('.123456789', max(0, 1 - math.hypot(x - 63.5, y - 63.5) / 64) ** 2, x, y)

    return Picture(128, 128, paint)


def icon():
    return stacked(flame(7, 9, 0.1), dungeon_cast.HERO).centred(24, 24).outlined().scaled(4)


def make(folder):
    folder = folder / 'art'
    for name, picture in {**dungeon_cast.sheets(), **dungeon_cards.pictures()}.items():
        picture.save(folder / f'{name}.png', PALETTE)
    SWORD.centred(20, 7).outlined().save(folder / 'sword.png', PALETTE)
    halo().save(folder / 'halo.png', GREYS)
    icon().save(folder / 'icon.png', PALETTE)
    save_clips(folder / 'props.json', dungeon_scenery.clips(), PALETTE)
    for name, stone in dungeon_scenery.STONES.items():
        dungeon_scenery.tiles(name).save(folder / f'{name}.png', {**PALETTE, **dict(zip('123456', stone.split()))})
