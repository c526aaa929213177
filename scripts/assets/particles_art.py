"""The particles example borrows the arena's gem."""
import characters
from pixels import sheet


def make(folder):
    sheet(characters.GEMS * 4).save(folder / 'gem.png')
