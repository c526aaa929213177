// The tests that a platform gives the run and the picture of the everyday build.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const zlib = require('node:zlib');
const { root, work, test, start, anchor, pixels, difference, keep } = require('./support');

const ARENA = 'examples/arena', PROBE = 'tests/ports/probe';
const STEPS = 65 * 120;
const ALTERED_STEP = 60 * 120;

const play = (...flags) => anchor(path.join(root, ARENA), '--save-dir=saves', ...flags);

// Plays on the everyday build, once, to write the file `name`.
function reference(name, ...flags) {
  if (!fs.existsSync(path.join(work, name))) play(...flags);
  return fs.readFileSync(path.join(work, name));
}

// Painting a minute in software would take half of one. A headless run that plays on after a replay
// keeps that replay's mode, with `draw` and music, and paints nothing.
function recording() {
  reference('start.replay', '--demo', '--seed=1', '--steps=2', '--record=start.replay');
  const playOn = ['--headless', '--replay=start.replay', `--steps=${STEPS}`];
  return reference('fight.replay', ...playOn, '--record=fight.replay');
}

// Writes a well-formed copy of the recording, after `change` has had its unpacked body.
function alter(name, change) {
  const HEADER_SIZE = 18;
  const body = zlib.inflateSync(recording().subarray(HEADER_SIZE));
  change(body);
  keep(name, Buffer.concat([recording().subarray(0, HEADER_SIZE), zlib.deflateSync(body)]));
}

function flipHashOfBodies(body) {
  let at = 0;
  function skipVarint(bytesAfter) {
    while (body[at++] >= 0x80);
    at += bytesAfter;
  }
  [8, 0, 0, 0, 0, 0, 0, 0].forEach(skipVarint); // Up to the empty message.
  const parts = body[at];
  [8 * parts, 0].forEach(skipVarint); // The hashes, and the length of the trail.
  body[at + parts * (ALTERED_STEP - 1) + 1] ^= 1;
}

function testSameRun(platform) {
  const { target } = platform;
  const replay = (name) => platform.run(ARENA, ['--headless', `--replay=${name}`]);

  test(`${target}: the arena's recording matches, hash for hash`, async () => {
    recording();
    const { status, err } = await replay('fight.replay');
    assert.deepEqual([status, err], [0, `replay: ${STEPS} of ${STEPS} steps match\n`]);
  });

  test(`${target}: a copy of it with one bit of one hash altered fails`, async () => {
    alter('altered.replay', flipHashOfBodies);
    const { status, err } = await replay('altered.replay');
    assert.equal(err, `replay: differs at step ${ALTERED_STEP}, in the bodies\n`);
    assert.equal(status, 1);
  });

  test(`${target}: maths and printed numbers are those of the everyday build`, async () => {
    const flags = ['--headless', '--steps=1', '--run=numbers'];
    assert.equal((await platform.run(PROBE, flags)).out, anchor(path.join(root, PROBE), ...flags));
  });

  test(`${target}: so are paths, flow fields, sight and a generator's state`, async () => {
    const flags = ['--headless', '--steps=1', '--run=paths'];
    const { out } = await platform.run(PROBE, flags);
    assert.match(out, /^1\d\d\t/);
    assert.equal(out, anchor(path.join(root, PROBE), ...flags));
  });

  test(`${target}: a replay from the everyday build matches, with pairs over tables`, async () => {
    const record = ['--headless', '--steps=240', '--run=sets', '--record=sets.replay'];
    const order = anchor(path.join(root, PROBE), ...record);
    const { out, err } = await platform.run(PROBE, ['--headless', '--replay=sets.replay']);
    assert.match(order, /(\d+ ){10}/);
    assert.deepEqual([out, err], [order, 'replay: 240 of 240 steps match\n']);
  });

  test(`${target}: a set with every kind of key has the order of the everyday build`, async () => {
    const orderIn = ({ err }) => err.match(/order-\d+-\w+/)[0];
    const game = 'tests/language/sets', flags = ['--headless', '--seed=1'];
    const everyday = await start(path.join(root, 'build/anchor'), [path.join(root, game), ...flags]).done;
    assert.equal(orderIn(await platform.run(game, flags)), orderIn(everyday));
  });
}

function testSamePicture(platform) {
  const { target } = platform;
  test(`${target}: a drawn recording of the fight matches, and so does its last frame`, async () => {
    const flags = ['--demo', '--seed=1', '--steps=600', '--record=drawn.replay'];
    const expected = reference('fight.png', ...flags, '--screenshot=fight.png');
    const name = `arena-fight-${target}.png`;
    const result = await platform.run(ARENA, ['--replay=drawn.replay', '--steps=600', `--screenshot=${name}`]);
    assert.equal(result.status, 0, result.err);
    assert.match(result.err, /replay: 600 of 600 steps match/);
    const frame = keep(name, await result.file(name));
    const share = difference(pixels(frame, 480, 270), pixels(expected, 480, 270), 8);
    assert.ok(share < 0.002, `${share} of the picture differs`);
  });
}

module.exports = { ARENA, STEPS, play, reference, recording, testSameRun, testSamePicture };
