// Exported games on Linux and under Wine, in windows on the tests' own X server.
// web.js has the same functions.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { work, start, tool, until, exported } = require('./support');

const USER = 'Zoë Łąka';
const env = { ...process.env, USER, LOGNAME: USER, XDG_DATA_HOME: path.join(work, USER) };

function desktop(target, dataFolder, launch) {
  const saves = path.join(dataFolder, 'anchor');

  async function findWindow(title) {
    const found = await start('xdotool', ['search', '--onlyvisible', '--name', `^${title}`]).done;
    return found.out.split('\n')[0];
  }

  function grab(window) {
    const source = ['-f', 'x11grab', '-draw_mouse', '0', '-window_id', window, '-i', env.DISPLAY];
    return tool('ffmpeg', [...source, '-frames:v', '1', '-f', 'apng', '-']);
  }

  return {
    target,
    saves,
    launch,
    findWindow,
    grab,

    // Runs a game to its end. `file` reads what it has written.
    async run(game, flags) {
      const result = await launch(exported(game, target), flags).done;
      return { ...result, file: async (name) => fs.readFileSync(path.join(work, name)) };
    },

    // Starts a game, and gives the means to play it to `play`.
    async open(game, title, play) {
      tool('xdotool', ['mousemove', '0', '0']); // Off the window, as a game may follow the mouse.
      const running = launch(exported(game, target), []);
      try {
        const window = await until(`the window of ${title}`, () => findWindow(title));
        tool('xdotool', ['windowfocus', '--sync', window]);
        await play({
          output: () => running.out,
          press: async (key) => tool('xdotool', ['key', key.replace('Arrow', '')]),
          screenshot: async () => grab(window),
        });
      } finally {
        running.kill();
        await running.done;
        await until('the window to close', async () => !(await findWindow(title)));
      }
    },

    async readSave(identity, name) {
      const file = path.join(saves, identity, name);
      return fs.existsSync(file) ? fs.readFileSync(file) : null;
    },

    clearSaves: async () => fs.rmSync(saves, { recursive: true, force: true }),
  };
}

// Both are started by name alone, through the search path, from another folder.
const linux = desktop('linux', env.XDG_DATA_HOME, ({ name, folder }, flags) =>
  start(name, flags, { env: { ...env, PATH: `${folder}:${env.PATH}` } }));

let wineIsUp = false;
const roaming = path.join(env.WINEPREFIX, 'drive_c/users', USER, 'AppData/Roaming');

// Wine's registry would overrule the variables by which a test moves its saves and temporary files.
const OVERRULING = [
  ['HKCU\\Volatile Environment', 'APPDATA'],
  ['HKCU\\Environment', 'TMP'],
  ['HKLM\\System\\CurrentControlSet\\Control\\Session Manager\\Environment', 'TMP'],
];

// Returns the environment for it. Started by a game, Wine's services would hold that game's pipes open.
function startWine() {
  if (wineIsUp) return env;
  fs.mkdirSync(env.WINEPREFIX, { recursive: true });
  tool('wineserver', ['--persistent'], { env, stdio: 'ignore' });
  wineIsUp = true;
  tool('wine', ['wineboot'], { env, stdio: 'ignore' });
  for (const [key, name] of OVERRULING) spawnSync('wine', ['reg', 'delete', key, '/v', name, '/f'], { env });
  env.APPDATA = `C:\\users\\${USER}\\AppData\\Roaming`;
  return env;
}

const windows = desktop('windows', roaming, ({ name, folder }, flags, options) =>
  start('wine', [`${name}.exe`, ...flags], { ...options, env: { ...startWine(), WINEPATH: `Z:${folder}` } }));

// The next run could not start Wine while this one's is still going down.
async function stop() {
  for (const flag of wineIsUp ? ['--kill', '--wait'] : []) await start('wineserver', [flag], { env }).done;
}

module.exports = { linux, windows, startWine, stop };
