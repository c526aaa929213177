"""Runs the same scenes on Anchor and LÖVE in turn, and prints the tables of docs/performance.md.

Arguments name the scenes or parts to run; without any, all run. --web puts Chromium in LÖVE's place.
"""
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import loading

BENCH = Path(__file__).resolve().parent
ANCHOR = str(BENCH.parent / 'build' / 'anchor')
FONT = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'
ROUNDS = int(os.environ.get('BENCH_ROUNDS', 7))
DRIVERS = {'null driver': {'GALLIUM_NOOP': '1', 'GALLIUM_THREAD': '0'}, 'llvmpipe': {}}
NULL = DRIVERS['null driver']
SCENES = {'shapes': 5000, 'sprites': 10000, 'mixed': 10000, 'text': 1000, 'enemies': 1000,
          'crowd': 1000, 'horde': 5000, 'list': 10000,
          'bullets': 5000, 'particles': 100000, 'tilemap': 1000, 'mesh': 10000}


def prepare(folder):
    sys.path.append(str(BENCH.parent / 'scripts' / 'assets'))
    from pixels import CLEAR, Picture, radial
    for engine in ('anchor', 'love'):
        game = folder / engine
        shutil.copytree(BENCH / engine, game)
        for shared in BENCH.glob('*.lua'):
            shutil.copy(shared, game)
        shutil.copy(FONT, game / 'font.ttf')
        for number, letter in enumerate('rgbo', 1):
            radial(16, lambda r, _: letter if r < 8 else CLEAR).save(game / f'{number}.png')
        Picture(2, 2, lambda x, y: 'w').save(game / 'spark.png')
        Picture(32, 8, lambda x, y: 'rgbo'[x // 8] if (x + y) % 8 else 'k').save(game / 'tiles.png')


def launch(command, driver):
    """Returns the output, the seconds on the wall and on the processor, and the peak megabytes."""
    quiet = {'ALSOFT_DRIVERS': 'null', 'LIBGL_ALWAYS_SOFTWARE': '1'}
    with tempfile.TemporaryDirectory() as data:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                                 env={**os.environ, **quiet, **driver, 'XDG_DATA_HOME': data})
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
    if status:
        sys.exit(f'{" ".join(command)} failed:\n{output}')
    return output, wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def command_for(engine, scene, count, *flags):
    start = [ANCHOR, 'anchor', '--render', '--'] if engine == 'anchor' else ['love', 'love']
    return [*start, f'--scene={scene}', f'--count={count}', *flags]


def time_scene(engine, scene, count, driver, *flags, frames=None):
    frames = frames or (400 if driver is NULL and scene != 'horde' else 40)
    command = command_for(engine, scene, count, f'--timed={frames}', *flags)
    output, _, _, megabytes = launch(command, driver)
    lines = {words[0]: words[1:] for words in map(str.split, output.splitlines()) if words}
    mean, p99, worst = (1000 * float(seconds) for seconds in lines['result'])
    return {'mean': mean, 'p99': p99, 'worst': worst, 'megabytes': megabytes,
            'draw_calls': int(lines.get('draw_calls', [0])[0])}


def in_turn(*measurements, rounds=ROUNDS):
    """Alternates the measurements, and returns the least of each figure of each: noise only adds."""
    taken = [[measure() for measure in measurements] for _ in range(rounds)]
    return [{key: min(result[key] for result in results) for key in results[0]}
            for results in zip(*taken)]


def row(*cells):
    print('|', ' | '.join(f'{c:.2f}' if isinstance(c, float) else str(c) for c in cells), '|',
          flush=True)


def table(title, *headings):
    print(f'\n{title}\n')
    row(*headings)
    row(*['---'] * len(headings))


def compare_scenes(names, label='null driver'):
    driver = DRIVERS[label]
    table(f'CPU ms per frame, {label}:', 'Scene', 'Anchor', '99th', 'Draw calls', 'LÖVE', '99th', 'Speed, LÖVE = 1')
    for scene in names:
        ours, theirs = in_turn(lambda: time_scene('anchor', scene, SCENES[scene], driver),
                               lambda: time_scene('love', scene, SCENES[scene], driver))
        row(scene, ours['mean'], ours['p99'], int(ours['draw_calls']), theirs['mean'],
            theirs['p99'], theirs['mean'] / ours['mean'])


def llvmpipe():
    compare_scenes(['shapes', 'sprites', 'mixed', 'text', 'particles', 'tilemap', 'mesh'], 'llvmpipe')


def scaling():
    table('Ten times as much, null driver:', 'Scene', 'Count', 'ms', 'MB', 'Count', 'ms', 'MB',
          'Time ratio')
    for scene, count in (('shapes', 5000), ('sprites', 10000), ('enemies', 1000), ('tilemap', 100)):
        few, many = in_turn(lambda: time_scene('anchor', scene, count, NULL),
                            lambda: time_scene('anchor', scene, 10 * count, NULL))
        row(scene, count, few['mean'], round(few['megabytes']), 10 * count, many['mean'],
            round(many['megabytes']), many['mean'] / few['mean'])


def unmatched():
    table('Scenes that LÖVE has no match for, CPU ms per frame:', 'Scene', 'Count', *DRIVERS)
    for scene, count in (('lights', 100), ('paragraphs', 200), ('swarm', 5000)):
        results = in_turn(*(lambda driver=driver: time_scene('anchor', scene, count, driver)
                            for driver in DRIVERS.values()))
        row(scene, count, *(result['mean'] for result in results))


def collector():
    table('10,000 frames of the garbage scene, ms, null driver:', 'Collector', 'Mean', '99th', 'Worst', 'MB')
    for mode in (None, 'incremental', 'generational'):
        flags = [f'--collector={mode}'] if mode else []
        result, = in_turn(lambda: time_scene('anchor', 'garbage', 20000, NULL, *flags, frames=10000),
                          rounds=min(ROUNDS, 3))
        row(mode or "Anchor's", result['mean'], result['p99'], result['worst'], round(result['megabytes']))


def compare_with_web(names):
    def in_chromium(scene):
        command = ['node', str(BENCH / 'web.js'), 'web', '200', f'--scene={scene}', f'--count={SCENES[scene]}',
                   '--frames=1000000']
        return {'mean': float(launch(command, {})[0])}
    launch([ANCHOR, 'export', 'anchor', '--target=web', '--out=web', '--no-trial'], {})
    table('CPU ms per frame, with nothing rasterised:', 'Scene', 'Chromium', 'Native', 'Times as long')
    for scene in names:
        page, native = in_turn(lambda: in_chromium(scene), lambda: time_scene('anchor', scene, SCENES[scene], NULL))
        row(scene, page['mean'], native['mean'], page['mean'] / native['mean'])


def startup():
    def first_frame(engine):
        _, wall, _, megabytes = launch(command_for(engine, 'empty', 0, '--frames=1'), {})
        return {'ms': 1000 * wall, 'megabytes': megabytes}
    ours, theirs = in_turn(lambda: first_frame('anchor'), lambda: first_frame('love'))
    table('An empty game, llvmpipe:', '', 'Anchor', 'LÖVE')
    row('Start, one frame and exit, ms', round(ours['ms']), round(theirs['ms']))
    row('Peak memory, MB', round(ours['megabytes']), round(theirs['megabytes']))
    _, wall, busy, _ = launch([ANCHOR, 'anchor', '--', '--scene=empty', '--frames=300'], NULL)
    print(f'\nIn real time on the null driver it keeps {100 * busy / wall:.1f}% of a core busy.')


def arena():
    steps = 14400
    command = [ANCHOR, str(BENCH.parent / 'examples' / 'arena'), '--headless', '--demo',
               f'--steps={steps}']
    result, = in_turn(lambda: {'wall': launch(command, {})[1]})
    print(f"\nThe arena's bot runs headless at {steps / 120 / result['wall']:.0f} times real time.")
    minute = [*command[:2], '--demo', '--seed=1', '--steps=7200']
    blind, seen = in_turn(lambda: {'busy': launch([*minute, '--headless'], {})[2]},
                          lambda: {'busy': launch([*minute, '--screenshot=arena.png'], {})[2]})
    print(f"A screenshot after a minute takes {seen['busy']:.2f} CPU seconds on llvmpipe, "
          f"{seen['busy'] / blind['busy']:.1f} times the same run headless.")


def snapshots():
    table("Ten minutes of the arena's bot, null driver:", '', 'Median', '99th', 'Worst')
    command = [str(BENCH.parent / 'build' / 'snapshot_bench'), str(BENCH.parent / 'examples' / 'arena'),
               '--steps=72000', '--seed=1', '--', '--demo']
    runs = [launch(command, NULL)[0] for _ in range(min(ROUNDS, 3))]
    print(min(runs, key=lambda rows: float(rows.split('|')[2])), end='')


def importers():
    def load(name):
        return {'busy': launch([ANCHOR, 'loading', '--headless', '--steps=0', '--', f'--path={name}'], {})[2]}
    table('CPU seconds to start, load and exit, headless:', 'Case', 'Count', 's', 'Count', 's', 'Time ratio')
    for label, ((count, small), (larger, large)) in loading.write(Path('loading')):
        few, many = in_turn(lambda: load(small), lambda: load(large))
        row(label, count, few['busy'], larger, many['busy'], many['busy'] / few['busy'])


def paths():
    table('Paths between the corners of 256 by 256 cells of 16 pixels, CPU ms:', 'Grid', 'Radius', 'Points',
          'Path', 'After a change', 'No way', 'Flow field')
    print(launch([ANCHOR, str(BENCH / 'paths'), '--headless'], {})[0], end='')


def main():
    parts = {part.__name__: part for part in (llvmpipe, scaling, unmatched, collector, startup, arena, snapshots,
                                              importers, paths)}
    on_web = '--web' in sys.argv
    names = [name for name in sys.argv[1:] if name != '--web'] or [*SCENES, *(() if on_web else parts)]
    if set(names) - {*SCENES, *parts}:
        sys.exit(f'The scenes and parts are: {" ".join([*SCENES, *parts])}')
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder))
        os.chdir(folder)
        if set(names) & set(SCENES):
            (compare_with_web if on_web else compare_scenes)([name for name in names if name in SCENES])
        for name in names:
            parts.get(name, lambda: None)()


if __name__ == '__main__':
    main()
