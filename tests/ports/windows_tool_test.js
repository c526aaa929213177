// anchor.exe as a Windows user gets it: out of the zip, in folders with spaces and accents.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { startWine, windows } = require('./desktop');
const { root, work, test, start, tool, until, unpacked, pixels } = require('./support');
const { testSuite } = require('./wine_suites');

const GAME = 'Łódź à deux';
const desk = path.join(work, 'mes jeux é');
const onDrive = (file) => `Z:${file.replaceAll('/', '\\')}`;

function launch(name, ...words) {
  fs.mkdirSync(desk, { recursive: true });
  return windows.launch({ name, folder: unpacked('windows') }, words, { cwd: desk });
}

async function succeed(...words) {
  const { status, out, err } = await launch('anchor', ...words).done;
  assert.equal(status, 0, out + err);
  return out;
}

function runBatch(lines) {
  fs.mkdirSync(desk, { recursive: true });
  fs.writeFileSync(path.join(desk, 'run.bat'), ['@echo off', ...lines, ''].join('\r\n'));
  return launch('cmd', '/c', 'run.bat').done;
}

function writeGame(name, main) {
  fs.mkdirSync(path.join(desk, name), { recursive: true });
  fs.writeFileSync(path.join(desk, name, 'main.lua'), main);
}

test('anchor.exe: makes a game, tests it, and exports it to all three targets', async () => {
  const folder = path.join(desk, GAME), built = (file) => path.join(folder, 'dist', file);
  await succeed('new', `${GAME}\\`);
  assert.match(fs.readFileSync(path.join(folder, 'main.lua'), 'utf8'), new RegExp(`title = '${GAME}'`));
  assert.match(await succeed('test', onDrive(folder)), /[1-9]\d* passed, 0 failed/);
  for (const target of ['linux', 'windows', 'web']) await succeed('export', GAME, `--target=${target}`);

  await succeed(GAME, '--headless', '--monkey', '--steps=600', '--record=é.replay');
  const replay = ['--headless', '--replay=é.replay'];
  tool('unzip', ['-q', built(`linux/${GAME}-linux.zip`), '-d', 'unzipped'], { cwd: desk });
  const played = [
    await start(path.join(desk, 'unzipped', GAME), replay, { cwd: desk }).done,
    await windows.launch({ name: GAME, folder: built('windows') }, replay, { cwd: desk }).done,
  ];
  for (const { status, err } of played) assert.deepEqual([status, err], [0, 'replay: 600 of 600 steps match\n']);

  // The other tests play what Linux exports, so it is enough that this is the same.
  tool(path.join(root, 'build/anchor'), ['export', GAME, '--target=web', '--no-trial', '--out=site'], { cwd: desk });
  const site = fs.readFileSync(path.join(desk, 'site', `${GAME}-web.zip`));
  assert.ok(site.equals(fs.readFileSync(built(`web/${GAME}-web.zip`))));
});

test('anchor.exe: new does not write over a file whose name has other capitals', async () => {
  fs.mkdirSync(path.join(desk, 'taken'), { recursive: true });
  fs.writeFileSync(path.join(desk, 'taken/Player.lua'), 'mine');
  assert.equal((await launch('anchor', 'new', 'taken').done).status, 1);
  assert.deepEqual(fs.readdirSync(path.join(desk, 'taken')), ['Player.lua']);
});

test('anchor.exe: an export is not replaced while it runs', async () => {
  writeGame('busy', "engine_init() io.stderr:write('running') function update() end");
  const words = ['export', 'busy', '--target=windows', '--no-trial'], folder = path.join(desk, 'busy/dist/windows');
  await succeed(...words);
  const running = windows.launch({ name: 'busy', folder }, ['--headless']);
  await until('the game to run', () => running.err);
  const { status, err } = await launch('anchor', ...words).done.finally(running.kill);
  assert.match(err, /busy.exe': Permission denied; is it running/);
  assert.equal(status, 1);
});

test('anchor.exe: cmd waits for it, gets its status, and can redirect and pipe it', async () => {
  writeGame('talker', "engine_init() print('said é') io.stderr:write('aside\\n') n = 41 " +
    'function update() engine_quit(tonumber(engine_get_args().status)) end');
  const { out } = await runBatch([
    'anchor talker --headless --status=7 >out.txt 2>err.txt', 'echo %errorlevel%',
    'anchor test --no-such-flag 2>nul', 'echo %errorlevel%',
    'set TMP=%windir%\\temp', // Wine's cmd makes a pipe of a file there, and trips over a space.
    'echo n + 1| anchor talker --headless --console 2>nul',
  ]);
  assert.equal(out, '7\n2\nsaid é\n42\n');
  const written = ['out.txt', 'err.txt'].map((name) => fs.readFileSync(path.join(desk, name), 'utf8'));
  assert.deepEqual(written, ['said é\r\n', 'aside\r\n']);
});

test('anchor.exe: a folder that PowerShell has completed keeps the flags after it', async () => {
  writeGame('my game', 'engine_init() print(engine_get_args().word)');
  const { out, err } = await runBatch(['anchor ".\\my game\\" --headless --steps=0 --word=*']);
  assert.deepEqual([out, err], ['*\n', '']);
});

test('anchor.exe: a run without a display paints in a hidden window', async () => {
  const probe = onDrive(path.join(root, 'tests/ports/probe'));
  const running = launch('anchor', probe, '--console', '--steps=12', '--screenshot=hidden é.png');
  await until('the game to run', () => running.out.includes('ready'));
  const visible = await windows.findWindow('Probe');
  running.input.end();
  assert.deepEqual([visible, (await running.done).status], ['', 0]);
  const picture = fs.readFileSync(path.join(desk, 'hidden é.png'));
  assert.deepEqual(pixels(picture, 2, 2), [255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255]);
});

// Wine makes a console of the terminal that `script` provides.
test('anchor.exe: a console shows its accents, and Ctrl+C there keeps the recording', async () => {
  writeGame('endless', "engine_init() print('Zoë') key_is_down('é') function update() end");
  const line = 'exec wine anchor.exe endless --headless --record=stopped.replay';
  const env = { ...startWine(), WINEPATH: onDrive(unpacked('windows')) };
  const terminal = start('script', ['--quiet', '--command', line, '/dev/null'], { cwd: desk, env });
  await until('a warning', () => terminal.out.includes('unknown')).finally(() => terminal.input.write('\x03'));
  assert.match((await terminal.done).out, /Zoë.*'é'/s);
  const { status, err } = await launch('anchor', 'endless', '--headless', '--replay=stopped.replay').done;
  assert.match(err, /^replay: (\d+) of \1 steps match$/m);
  assert.equal(status, 0);
});

// One or two for each way in which a tool leans on the system. slow/ has all the rest.
testSuite('contract', { only: ['every code block of docs/tutorial.md'] });
testSuite('new', { only: ["the folder's name becomes the title", 'it writes nothing'] });
testSuite('kit', { only: ['each test gets a fresh game', 'a picture is stored', 'the console answers'] });
testSuite('check', { only: ["a finding's replay", 'it plays on from the end'] });
testSuite('explore', { only: ['it goes past a finding', 'runs build on a corpus'] });
testSuite('export', { only: ['tests, hidden files and', 'a packed file that a .gitignore', 'two exports'] });
testSuite('watch', { only: ['constants change', 'a saved image', 'a game with no boot files', 'a fix that can be'] });
testSuite('overlay', { only: ['F6 goes back a frame'] });
testSuite('replay', { only: ['a recording survives the end'] });
