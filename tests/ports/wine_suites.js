// Runs the tools' own suites on anchor.exe; tests/support/wine.lua is their side of it.
const assert = require('node:assert/strict');
const path = require('node:path');
const { startWine } = require('./desktop');
const { root, test, start, unpacked } = require('./support');

// `only` and `except` are the beginnings of tests' names. Without `only`, all run. Tests that press
// keys must run `inTurn`, since Wine has one focus for all displays.
function testSuite(suite, { only = [], except = [], inTurn = false } = {}) {
  test(`anchor.exe: tests/${suite}${only.length ? ', in part' : ''}`, async () => {
    const env = {
      ...startWine(),
      ANCHOR_WINE_EXE: path.join(unpacked('windows'), 'anchor.exe'),
      ANCHOR_WINE_ONLY: only.join('\n'),
      ANCHOR_WINE_EXCEPT: except.join('\n'),
      ANCHOR_WINE_SERVER: process.env.TMPDIR ?? '',
    };
    const words = ['test', path.join(root, 'tests', suite), '--json', '--timeout=240'];
    if (inTurn) words.push('--jobs=1');
    const { out, err } = await start(path.join(root, 'build/anchor'), words, { env, timeout: 0 }).done;
    assert.equal(err, '');
    const { tests } = JSON.parse(out);
    const failures = tests.filter((each) => !each.passed).map((each) => `${each.name}\n${each.failure.message}`);
    assert.ok(failures.length === 0, failures.join('\n\n'));
    assert.deepEqual(only.filter((name) => !tests.some((each) => each.name.startsWith(name))), []);
  });
}

module.exports = { testSuite };
