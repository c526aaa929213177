// What the port tests share: the list of tests, running programs, and looking at pictures.
const assert = require('node:assert/strict');
const { spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

const root = path.resolve(__dirname, '../..');
const work = path.join(root, 'build/ports');
const PATIENCE = 180_000; // Milliseconds. Only a test that fails waits this long.

const tests = [];
const test = (name, body) => tests.push({ name, body });

// Starts a program. `out` and `err` grow as it writes, and `done` gives them with its status.
function start(program, words, options = {}) {
  const child = spawn(program, words, { cwd: work, timeout: PATIENCE, ...options });
  const running = { out: '', err: '', input: child.stdin, kill: () => child.kill('SIGKILL') };
  for (const [name, stream] of [['out', child.stdout], ['err', child.stderr]]) {
    stream.setEncoding('utf8').on('data', (text) => (running[name] += text.replaceAll('\r', '')));
  }
  running.done = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ ...running, status }));
  });
  return running;
}

// Runs a program that must succeed, and returns its output.
function tool(program, words, options = {}) {
  const result = spawnSync(program, words, { cwd: work, maxBuffer: Infinity, ...options });
  assert.equal(result.status, 0, `${program} ${words.join(' ')}: ${result.error ?? result.stderr}`);
  return result.stdout;
}

const anchor = (...words) => tool(path.join(root, 'build/anchor'), words).toString();

// Gives the first truthy result of `look`.
async function until(what, look) {
  for (const end = Date.now() + PATIENCE / 3; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

// Exports a game, once, into a folder that an English code page cannot spell. In place of its
// path, `game` may be that and a folder of other runtimes in build/.
function exported(game, target) {
  const [source, runtimes = 'runtimes'] = [game].flat();
  const name = path.basename(source);
  const folder = path.join(work, 'Zoë 遊ぶ', runtimes, `${name}-${target}`);
  if (!fs.existsSync(folder)) {
    const words = ['export', path.resolve(root, source), `--target=${target}`, `--out=${folder}`];
    const env = { ...process.env, ANCHOR_RUNTIMES: path.join(root, 'build', runtimes) };
    tool(path.join(root, 'build/anchor'), words, { env });
  }
  return { name, folder };
}

// Unpacks the archive of `make dist` for a system, once, and gives the folder that was in it.
function unpacked(system) {
  const folder = path.join(work, 'Zoë 遊ぶ', 'dist');
  if (!fs.existsSync(folder)) tool(path.join(root, 'scripts/dist'), [folder]);
  const archive = fs.readdirSync(folder).find((name) => name.includes(system) && /\.(gz|zip)$/.test(name));
  const home = path.join(folder, archive.replace(/\.(tar\.gz|zip)$/, ''));
  const [program, flag] = system === 'windows' ? ['unzip', '-q'] : ['tar', '-xf'];
  if (!fs.existsSync(home)) tool(program, [flag, archive], { cwd: folder });
  return home;
}

// A PNG's colours, three bytes a pixel, after averaging it down to a size that divides its own.
function pixels(png, width, height) {
  const decode = ['-i', '-', '-pix_fmt', 'rgb24', '-f', 'rawvideo', '-'];
  const full = tool('ffmpeg', decode, { input: png });
  const across = png.readUInt32BE(16) / width, down = png.readUInt32BE(20) / height;
  const sums = new Array(width * height * 3).fill(0);
  full.forEach((value, i) => {
    const pixel = Math.floor(i / 3), row = Math.floor(pixel / (across * width) / down);
    sums[(row * width + (Math.floor(pixel / across) % width)) * 3 + (i % 3)] += value;
  });
  return sums.map((sum) => Math.round(sum / (across * down)));
}

// The share of colour values that are more than `tolerance` apart.
function difference(a, b, tolerance) {
  return a.filter((value, i) => Math.abs(value - b[i]) > tolerance).length / a.length;
}

function keep(name, contents) {
  fs.writeFileSync(path.join(work, name), contents);
  return contents;
}

// One of a game's saves, as the everyday build reads it.
async function savedTable(platform, identity, file) {
  const save = await platform.readSave(identity, file);
  if (!save) return null;
  fs.mkdirSync(path.join(work, 'reader'), { recursive: true });
  keep('reader/copy.save', save);
  keep('reader/main.lua', 'engine_init()');
  const flags = ['--save-dir=reader', '--headless', '--steps=0', '--eval=save_read("copy")'];
  return JSON.parse(anchor('reader', ...flags));
}

module.exports = {
  root, work, PATIENCE, tests, test, start, tool, anchor, until, exported, unpacked, pixels, difference,
  keep, savedTable,
};
