// Web exports in Firefox and WebKit. They need no driver: the server adds a script to the page, which
// reports back when the game has ended.
/* global engine */
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { json } = require('node:stream/consumers');
const { testSameRun, testSamePicture } = require('../sameness');
const { work, PATIENCE, exported } = require('../support');

// Runs in the page.
function reportEnding(picture) {
  const said = { out: '', err: '' };
  console.log = (line) => (said.out += `${line}\n`);
  console.warn = (line) => (said.err += `${line}\n`);
  const looking = setInterval(() => {
    const ending = document.querySelector('#ending:not([hidden])');
    if (!ending) return;
    clearInterval(looking);
    const status = Number(document.body.dataset.status ?? NaN);
    if (Number.isNaN(status)) said.err += ending.textContent;
    const bytes = picture && status === 0 ? [...engine.FS.readFile(picture)] : [];
    fetch('/', { method: 'POST', body: JSON.stringify({ ...said, status, bytes }) });
  }, 100);
}

function serveGame(folder, flags) {
  const valueOf = (name) => flags.find((flag) => flag.startsWith(name))?.slice(name.length);
  const script = `<script>(${reportEnding})(${JSON.stringify(valueOf('--screenshot='))})</script>`;
  const server = http.createServer(async (request, response) => {
    const name = request.url.slice(1).split('?')[0];
    if (request.method === 'POST' && request.url === '/') {
      server.emit('report', await json(request));
      response.end();
    } else if (name === 'index.html') {
      const page = fs.readFileSync(path.join(folder, name), 'utf8').replace('<body>', () => `<body>${script}`);
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
    } else if (name === valueOf('--replay=')) {
      response.end(fs.readFileSync(path.join(work, name)));
    } else if (fs.readdirSync(folder).includes(name)) {
      response.end(fs.readFileSync(path.join(folder, name)));
    } else {
      response.writeHead(404).end();
    }
  });
  return server.listen(0, '127.0.0.1');
}

// The tests' server is also its proxy, so what it asks of its makers goes no further.
function firefox(home, port) {
  const settings = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'browser.preonboarding.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'webgl.force-enabled': true, // It would refuse a renderer in software.
  };
  const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  fs.writeFileSync(path.join(home, 'user.js'), lines.join(''));
  return ['firefox-esr', '--no-remote', '--profile', home];
}

const webkit = () => ['/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser'];

async function run(commandFor, game, flags) {
  const server = serveGame(exported(game, 'web').folder, flags);
  await once(server, 'listening');
  const { port } = server.address(), home = fs.mkdtempSync(path.join(work, 'browser-'));
  const [program, ...words] = commandFor(home, port);
  const { PATH, DISPLAY, XAUTHORITY } = process.env, noBus = 'disabled:';
  const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, DBUS_SESSION_BUS_ADDRESS: noBus, DBUS_SYSTEM_BUS_ADDRESS: noBus };
  const address = `http://127.0.0.1:${port}/index.html?${flags.join('&')}`;
  const browser = spawn(program, [...words, address], { env, stdio: 'ignore', detached: true });
  try {
    const [report] = await once(server, 'report', { signal: AbortSignal.timeout(2 * PATIENCE) });
    return { ...report, file: async () => Buffer.from(report.bytes) };
  } finally {
    server.close().closeAllConnections();
    process.kill(-browser.pid, 'SIGKILL'); // With the processes that it has started.
  }
}

for (const [target, commandFor] of Object.entries({ firefox, webkit })) {
  const platform = { target, run: (game, flags) => run(commandFor, game, flags) };
  testSameRun(platform);
  testSamePicture(platform);
}
