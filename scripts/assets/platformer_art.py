"""The platformer's pictures and its level: a fox crosses the hills at dusk to light a beacon."""
import platformer_cast as cast
import platformer_level
import platformer_scenery as scenery
from aseprite import save_clips
from pixels import Picture, art, sheet


def panel():
    top = art('..kkkk .kvvvv kvdnnn kvnnnn kvnnnn kvnnnn').mirrored()
    return Picture(12, 12, lambda x, y: top[x, min(y, 11 - y)])


def make(folder):
    pictures = {
        'sky': scenery.sky(), 'clouds': scenery.clouds(), 'mountains': scenery.mountains(),
        'far_forest': scenery.forest('p', 1, 18), 'near_forest': scenery.forest('d', 4, 33),
        'oak': scenery.tree(1, '1GGgh'), 'maple': scenery.tree(2, 'pRroa'),
        'bush': scenery.bush(), 'post': scenery.post(), 'panel': panel(),
        'beetle': sheet(cast.beetle()), 'gem': sheet([cast.gem(i / 6) for i in range(6)]),
        'flag': sheet([cast.flag(None)] + [cast.flag(i / 4) for i in range(4)]),
        'beacon': cast.beacon(), 'lift': cast.lift(), 'press': cast.press(), 'log': cast.log(),
        'plank': cast.PLANK, 'glow': cast.glow(),
    }
    for name, picture in pictures.items():
        picture.save(folder / f'{name}.png')
    save_clips(folder / 'fox.json', cast.fox_clips())
    platformer_level.make(folder, pictures)
