// Prints the processor milliseconds that Chromium's main thread takes for a frame of one scene.
// The arguments are the folder of the web export, the number of frames and the game's flags.
const path = require('node:path');
const { chromium } = require('playwright-core');

const WARM_UP_FRAMES = 200; // The browser compiles the busiest functions again meanwhile.

// Runs in the page. Frames come when they are asked for, a sixtieth of a second apart by the game's
// clock, and nothing is rasterised, as on the null driver.
function takeOverFrames() {
  let now = 0, waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count) => {
    for (let i = 0; i < count; i++) {
      now += 1000 / 60;
      const due = waiting;
      waiting = [];
      due.forEach((callback) => callback(now));
    }
    return waiting.length > 0;
  };
  for (const name of ['clear', 'drawArrays', 'drawArraysInstanced', 'blitFramebuffer']) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
}

async function measure(page, folder, frames, flags) {
  await page.route('**/*', (route) =>
    route.fulfill({ path: path.join(folder, new URL(route.request().url()).pathname) }));
  await page.addInitScript(takeOverFrames);
  await page.goto(`http://localhost/index.html?${flags.join('&')}`);
  await page.waitForSelector('#loading[hidden]', { state: 'attached' });

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyAfter(count) {
    if (!await page.evaluate((n) => window.runFrames(n), count)) {
      throw new Error(`the game has stopped: ${await page.textContent('#message')}`);
    }
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === 'ThreadTime').value;
  }
  for (let i = 0; i < WARM_UP_FRAMES; i += 20) await busyAfter(20);
  const before = await busyAfter(0);
  return 1000 * (await busyAfter(frames) - before) / frames;
}

async function main([folder, frames, ...flags]) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    console.log(await measure(page, folder, Number(frames), flags));
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2));
