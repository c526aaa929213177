// The icon, the version and the signature of an export for Windows.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { windows } = require('./desktop');
const { work, test, tool, anchor, exported, keep } = require('./support');

const TITLE = 'Zoë & 遊 🎮';
const [RED, GREEN, BLUE, WHITE, CLEAR] = ['ff0000ff', '00ff00ff', '0000ffff', 'ffffffff', '00000000'];

// Its icon is four pixels wide and two high, in four blocks of colour.
function game(name, config) {
  const blocks = [RED, GREEN, BLUE, WHITE].map((colour) => colour.slice(0, 6).repeat(2)).join('');
  fs.mkdirSync(path.join(work, name), { recursive: true });
  keep(`${name}/icon.ppm`, Buffer.concat([Buffer.from('P6 4 2 255 '), Buffer.from(blocks, 'hex')]));
  keep(`${name}/main.lua`, `require('anchor')({ ${config} }) print(#file_read_string('icon.ppm'))`);
  return path.join(work, name);
}

function dressed() {
  const config = `title = '${TITLE}', version = 'v1.20.300-beta', icon = 'icon.ppm'`;
  return path.join(exported(game('dressed', config), 'windows').folder, 'dressed.exe');
}

// The lines that properties.c prints, or null if Windows finds nothing.
async function properties(file, ...side) {
  if (!fs.existsSync(path.join(work, 'properties.exe'))) {
    const source = path.join(__dirname, 'properties.c');
    tool('x86_64-w64-mingw32-gcc', ['-municode', '-o', 'properties.exe', source, '-lversion', '-lgdi32']);
  }
  const { status, out } = await windows.launch({ name: 'properties', folder: work }, [`Z:${file}`, ...side]).done;
  return status === 0 ? out.split('\n').slice(0, -1) : null;
}

test("windows: an export's properties give its title and version", async () => {
  assert.deepEqual(await properties(dressed()), ['1.20.300.0', 'v1.20.300-beta', TITLE, 'dressed.exe']);
});

test('windows: its icon is sharp, upright and centred, both as a bitmap and as a PNG', async () => {
  for (const side of [16, 256]) {
    const expected = Array.from({ length: side * side }, (_, i) => {
      const band = Math.floor(i / side / (side / 4)), isRight = i % side >= side / 2;
      return [CLEAR, isRight ? GREEN : RED, isRight ? WHITE : BLUE, CLEAR][band];
    });
    assert.ok(String(await properties(dressed(), String(side))) === String(expected), `at ${side} pixels`);
  }
});

test('windows: an export needs no icon, and a version that is no number gets a note', async () => {
  const said = anchor('export', game('plain', "version = 'spring'"), '--target=windows', '--no-trial');
  assert.match(said, /Note: the version 'spring' does not begin with/);
  const file = path.join(work, 'plain/dist/windows/plain.exe');
  assert.deepEqual(await properties(file), ['0.0.0.0', 'spring', 'plain', 'plain.exe']);
  assert.equal(await properties(file, '32'), null);
});

// A reader of zips searches only the last 64 kB for the end of one.
test('windows: a signed export still runs, however long its signature is', async () => {
  tool('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=Test', '-addext',
    'extendedKeyUsage=codeSigning', '-keyout', 'key.pem', '-out', 'certificate.pem']);
  const folder = path.join(work, 'signed');
  fs.mkdirSync(folder);
  for (const [name, description] of [['short', 'A game'], ['long', 'x'.repeat(70_000)]]) {
    const file = path.join(folder, `${name}.exe`);
    tool('osslsigncode', ['sign', '-certs', 'certificate.pem', '-key', 'key.pem', '-n', description,
      '-in', dressed(), '-out', file]);
    tool('osslsigncode', ['verify', '-CAfile', 'certificate.pem', '-in', file]);
    assert.ok(fs.statSync(file).size > fs.statSync(dressed()).size + description.length);
    const { status, out, err } = await windows.launch({ name, folder }, ['--headless', '--steps=0']).done;
    assert.deepEqual([status, out, err], [0, '35\n', '']);
  }
});
