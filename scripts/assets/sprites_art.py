"""The sprites example borrows the arena's hero, gun and panel."""
import characters
from arena_art import panel
from aseprite import save_clips


def make(folder):
    save_clips(folder / 'hero.json', characters.hero_clips())
    characters.GUN.save(folder / 'gun.png')
    panel().save(folder / 'panel.png')
