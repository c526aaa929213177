// The engine away from its checkout.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { root, work, test, tool, unpacked } = require('./support');

// With an empty search path, so that nothing else can lend a hand.
function makeAndShip(anchor, game) {
  const env = { PATH: '', XDG_DATA_HOME: path.join(work, 'data') };
  const run = (program, ...words) => tool(program, words, { env }).toString();
  run(anchor, 'new', game);
  run(anchor, game, '--steps=10');
  assert.match(run(anchor, 'test', game), /[1-9]\d* passed, 0 failed/);
  for (const target of ['linux', 'windows', 'web']) {
    assert.doesNotMatch(run(anchor, 'export', game, `--target=${target}`), /system libraries/);
  }
  run(path.join(work, game, 'dist/linux', game), '--steps=10');
}

test('the archive of `make dist` makes, runs, tests and exports a game', () => {
  const home = unpacked('linux');
  assert.ok(fs.existsSync(path.join(home, 'types/saves.lua')));
  makeAndShip(path.join(home, 'anchor'), 'unpacked');
  tool(path.join(home, 'anchor'), [path.join(home, 'examples/dungeon'), '--headless', '--steps=10']);
});

test('an installed engine has its runtimes', () => {
  tool('cmake', ['--install', path.join(root, 'build'), '--prefix', path.join(work, 'prefix')]);
  makeAndShip(path.join(work, 'prefix/bin/anchor'), 'installed');
});
