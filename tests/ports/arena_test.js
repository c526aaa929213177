// The exported arena, as players get it.
const assert = require('node:assert/strict');
const { linux, windows } = require('./desktop');
const { ARENA, STEPS, play, reference, recording, testSameRun, testSamePicture } = require('./sameness');
const { test, until, pixels, difference, keep, savedTable } = require('./support');
const { web } = require('./web');

const savedVolume = async (platform, file) => (await savedTable(platform, 'anchor-arena', file))?.music;

async function untilTitleShows(platform, screenshot) {
  const title = reference('title.png', '--seed=1', '--steps=120', '--screenshot=title.png');
  await until('the title screen', async () => {
    const shown = keep(`arena-title-${platform.target}.png`, await screenshot());
    return difference(pixels(shown, 48, 27), pixels(title, 48, 27), 16) < 0.05;
  });
}

test('the recording lasts a minute, with contacts, deaths, music and a save', () => {
  recording();
  const facts = '{ kills = kills, music = music_is_playing(), saves = save_list() }';
  const flags = ['--headless', '--replay=fight.replay', '--json', `--eval=${facts}`];
  const report = JSON.parse(play(...flags));
  assert.deepEqual([report.steps, report.replay.matches, report.eval.music], [STEPS, true, true]);
  assert.ok(report.eval.kills > 20, `${report.eval.kills} kills`);
  assert.deepEqual([report.frames, report.eval.saves], [STEPS / 2, ['demo']]);
});

for (const platform of [linux, windows, web]) {
  const { target } = platform;
  testSameRun(platform);
  testSamePicture(platform);

  test(`${target}: keys turn the arena's music down, and it stays so after a restart`, async () => {
    const volume = () => savedVolume(platform, 'profile.save');
    const previousVolume = () => savedVolume(platform, 'profile.save.old');
    await platform.clearSaves();
    await platform.open(ARENA, 'Arena', async ({ press, screenshot }) => {
      await untilTitleShows(platform, screenshot);
      await press('Escape'); // Pausing saves the profile.
      const usual = await until('a save', volume);
      await press('ArrowDown');
      await until('a lower volume', async () => {
        await press('ArrowLeft');
        return (await volume()) < usual;
      });
      keep(`arena-menu-${target}.png`, await screenshot());
    });

    // The next pause makes this save the previous copy, and writes out what the game has loaded.
    const lowered = await volume();
    await platform.open(ARENA, 'Arena', async ({ press, screenshot }) => {
      await untilTitleShows(platform, screenshot);
      assert.notEqual(await previousVolume(), lowered);
      await press('Escape');
      await until('a save', async () => (await previousVolume()) === lowered);
    });
    assert.equal(await volume(), lowered);
  });
}
