// What every exported game can count on, shown with the small game in probe/.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const zlib = require('node:zlib');
const { linux, windows } = require('./desktop');
const { root, work, test, tool, anchor, until, exported, pixels, keep } = require('./support');
const { web } = require('./web');

const PROBE = 'tests/ports/probe';
const QUARTERS = [255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255];
const once = (name, ...flags) => ['--headless', '--steps=1', `--run=${name}`, ...flags];

for (const platform of [linux, windows, web]) {
  const { target } = platform;

  test(`${target}: flags come in and output goes out, as UTF-8`, async () => {
    const { status, out } = await platform.run(PROBE, once('echo', '--word=é遊'));
    assert.deepEqual([status, out], [0, `${target}\té遊\n`]);
  });

  test(`${target}: endless recursion is a Lua error`, async () => {
    assert.equal((await platform.run(PROBE, once('recursion'))).out, 'stack overflow\n');
  });

  test(`${target}: saves keep their bytes, under the game's identity`, async () => {
    await platform.clearSaves();
    for (const runs of [1, 2]) {
      assert.equal((await platform.run(PROBE, once('saves'))).out, `${runs}\ttrue\tété\n`);
    }
    assert.ok(await platform.readSave('probe', 'été.save'));
  });

  test(`${target}: the picture fills the window, and keys arrive`, () =>
    platform.open(PROBE, 'Probe', async ({ output, press, screenshot }) => {
      await until('the game to start', () => output().includes('ready'));
      for (const [key, name] of [['a', 'a'], ['ArrowLeft', 'left']]) {
        await press(key);
        await until(`the key ${name}`, () => output().endsWith(`key ${name}\n`));
      }
      const seen = pixels(keep(`probe-${target}.png`, await screenshot()), 2, 2);
      assert.deepEqual(seen, QUARTERS);
    }));
}

for (const [target, file] of [['linux', 'probe'], ['windows', 'probe.exe']]) {
  test(`${target}: the executable is under 6 MB, and needs only the system's libraries`, () => {
    const { folder } = exported(PROBE, target);
    assert.ok(fs.statSync(path.join(folder, file)).size < 6e6);
    const headers = tool('objdump', ['-p', path.join(folder, file)]).toString();
    const needed = [...headers.matchAll(/(?:NEEDED|DLL Name:) +(\S+)/g)].map((match) => match[1]);
    const system = /^(lib[cm]\.so|ld-linux|(msvcrt|setupapi|version|winmm|\w+32)\.dll)/i;
    assert.ok(needed.length > 0);
    assert.deepEqual(needed.filter((name) => !system.test(name)), []);
    if (target === 'windows') assert.match(headers, /Subsystem.*Windows GUI/);
    assert.match(fs.readFileSync(path.join(folder, `licenses-${target}.txt`), 'utf8'), /FreeType/);
  });
}

for (const [platform, compiler, library] of [
  [linux, 'cc', 'libsteam_api.so'],
  [windows, 'x86_64-w64-mingw32-gcc', 'steam_api64.dll'],
]) {
  const { target } = platform;
  test(`${target}: an export reaches the stand-in for Steam that it was given`, async () => {
    const sources = path.join(root, 'tests/platform'), folder = path.join(work, `Steam 遊ぶ ${target}`);
    fs.mkdirSync(path.join(work, 'sdk'), { recursive: true });
    tool(compiler, ['-shared', '-fPIC', '-o', `sdk/${library}`, path.join(sources, 'steam_stand_in.c')]);
    anchor('export', path.join(sources, 'steam_game'), `--target=${target}`, `--out=${folder}`, '--steam=sdk');
    const { out } = await platform.launch({ name: 'steam_game', folder }, ['--headless']).done;
    assert.match(out, /^steam: started\ntrue\tZoë\t[^]*steam: stored 1 7 2.5\n[^]*steam: shut down\n$/);
  });
}

test('web: the site is under 1.35 MB gzipped, and its code under 1.25 MB', () => {
  const { folder } = exported(PROBE, 'web');
  const names = tool('unzip', ['-Z1', path.join(folder, 'probe-web.zip')]).toString().split(/\s+/);
  assert.ok(names.includes('index.html'));
  const size = (name) => zlib.gzipSync(fs.readFileSync(path.join(folder, name))).length;
  const total = names.filter(Boolean).reduce((sum, name) => sum + size(name), 0);
  assert.ok(total < 1.35e6 && size('anchor.wasm') < 1.25e6, `${total} bytes`);
});

test('web: os.exit ends the game', async () => {
  assert.equal((await web.run(PROBE, ['--exit'])).status, 7);
});

test('web: when storage is full, a write fails and the old save stays', async () => {
  await web.clearSaves();
  await web.run(PROBE, once('saves'));
  assert.match((await web.run(PROBE, once('huge'))).out, /^false\tthe browser would not store/);
  assert.match((await web.run(PROBE, once('saves'))).out, /^2\ttrue/);
});

test('web: saves come back after localStorage has been lost, and deleted ones do not', async () => {
  // Opening the copies waits for every write to them that the game has begun.
  const runAndLose = (name) => web.withPage(PROBE, once(name), async ({ page, said, load }) => {
    await load();
    await page.locator('#ending').waitFor();
    await page.evaluate(() => new Promise((resolve) => {
      localStorage.clear();
      indexedDB.open('anchor').onsuccess = ({ target }) => {
        target.result.transaction('saves', 'readwrite').oncomplete = resolve;
      };
    }));
    return said.out;
  });
  await web.clearSaves();
  assert.equal(await runAndLose('saves'), '1\ttrue\tété\n');
  assert.equal(await runAndLose('saves'), '2\ttrue\tété\n');
  assert.equal(await runAndLose('forget'), 'true\n');
  assert.equal(await runAndLose('saves'), '1\ttrue\tété\n');
});
