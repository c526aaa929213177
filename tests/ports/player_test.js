// A web export on a phone, and what it learns of the player's system.
const assert = require('node:assert/strict');
const path = require('node:path');
const { linux } = require('./desktop');
const { work, test, until, pixels, keep } = require('./support');
const { web } = require('./web');

const PROBE = 'tests/ports/probe';

test('web: two fingers work a phone that is held either way, clear of its notch, and that replays', () =>
  web.withPage(PROBE, ['--run=touch', '--record=touch.replay'], async ({ page, said, load, hear }) => {
    const phone = await page.context().newCDPSession(page);
    async function hold(width, height, insets) {
      await page.setViewportSize({ width, height });
      await phone.send('Emulation.setSafeAreaInsetsOverride', { insets });
    }
    const touch = (type, ...points) => phone.send('Input.dispatchTouchEvent', {
      type, touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
    await phone.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });

    // The game is 64 by 36. On its side, the phone shows that five times as large, right of the notch.
    await hold(360, 200, { left: 40, bottom: 20 });
    await load();
    await hear('ready');
    await touch('touchStart', [80, 140], [320, 140]);
    await hear('touch 8,28 56,28 jump');
    await touch('touchMove', [110, 140], [320, 140]);
    await hear('touch 14,28 56,28 right jump');
    await touch('touchEnd');
    await hear('touch');
    const seen = pixels(keep('probe-phone.png', await page.screenshot()), 18, 10);
    const red = (x, y) => seen[3 * (18 * y + x)];
    assert.deepEqual([red(1, 0), red(2, 0), red(17, 8), red(17, 9)], [0, 255, 255, 0]);

    // Upright, it is three times as large, from y = 166. The thumb is below the picture.
    await hold(192, 400, { top: 60, bottom: 20 });
    await hear('window 192 320');
    await touch('touchStart', [168, 346], [96, 196]);
    await hear('touch 56,60 32,10 jump mouse 32,10');
    await touch('touchCancel');
    await hear('touch');

    await page.keyboard.press('q');
    await page.locator('#ending').waitFor();
    keep('touch.replay', Buffer.from(await web.fileIn(page, 'touch.replay')));
    const { out, status } = await linux.run(PROBE, ['--headless', '--replay=touch.replay']);
    assert.deepEqual([out, status], [said.out, 0]);
  }));

// In the page: what a browser without a player would never do by itself.
function pretend() {
  Object.defineProperty(navigator, 'languages', { value: ['pt-BR', 'en'] });
  globalThis.hide = () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  };
  globalThis.drop = (item, type) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(...(type ? [item, type] : [new File([item], 'é.txt')]));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  };
  globalThis.plug = (id) => {
    const buttons = Array(17).fill({ pressed: false, value: 0 });
    const gamepad = { id, index: 0, connected: true, mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
  };
}

test('web: the game hears of languages, drops, input methods, gamepads, hiding and closing', async () => {
  await web.clearSaves();
  await web.withPage(PROBE, ['--run=system'], async ({ page, url, hear }) => {
    keep('elsewhere.html', '');
    const elsewhere = web.address(path.join(work, 'elsewhere.html'));
    await page.addInitScript(pretend);
    await page.goto(`${url}&--url=${elsewhere}`);
    await hear('pt-BR en\tnothing');
    await hear('ready');
    assert.equal(await page.evaluate(() => document.querySelector('canvas').style.cursor), 'crosshair');

    await page.evaluate(() => globalThis.drop('in a file'));
    await hear('file\tin a file');
    await page.evaluate(() => globalThis.drop('<b>遊', 'text/plain'));
    await hear('text\t<b>遊');

    const method = await page.context().newCDPSession(page);
    await page.keyboard.press('x');
    await method.send('Input.imeSetComposition', { text: 'にほ', selectionStart: 2, selectionEnd: 2 });
    await hear('text x|にほ');
    await method.send('Input.insertText', { text: '日本' });
    await hear('text x日本|');

    await page.evaluate(() => globalThis.plug('Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)'));
    await hear('gamepad playstation');
    await page.evaluate(() => globalThis.hide());
    await hear('hidden');

    const [tab] = await Promise.all([page.context().waitForEvent('page'), page.keyboard.press('F2')]);
    await hear('opened\ttrue');
    await until('the address', () => tab.url() === elsewhere);
    await tab.close();

    await page.keyboard.down('Shift'); // The game refuses while it is held.
    await page.keyboard.press('a');
    await hear('key a');
    const question = page.waitForEvent('dialog');
    await page.evaluate(() => setTimeout(() => location.reload()));
    await (await question).dismiss();
    await page.keyboard.up('Shift');
    await page.keyboard.press('a');
    await hear('key a');
    await page.reload();
    await hear('pt-BR en\tclosing');
  });
});
