"""Makes the examples' art and sound: `python3 scripts/assets [RECIPE...]`, by default all."""
import argparse
import importlib
import pathlib
import sys

sys.dont_write_bytecode = True
HERE = pathlib.Path(__file__).resolve().parent

# A recipe is named EXAMPLE_art or EXAMPLE_sound. Its `make` fills that example's assets folder.
recipes = sorted(path.stem for kind in ('art', 'sound') for path in HERE.glob(f'*_{kind}.py'))
parser = argparse.ArgumentParser(prog='python3 scripts/assets', description=__doc__)
parser.add_argument('recipe', nargs='*', help=', '.join(recipes))
for recipe in parser.parse_args().recipe or recipes:
    if recipe not in recipes:
        parser.error(f'there is no recipe named {recipe}')
    example = recipe.rpartition('_')[0]
    importlib.import_module(recipe).make(HERE.parents[1] / 'examples' / example / 'assets')
