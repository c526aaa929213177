// The engine on 64-bit ARM Linux, under QEMU.
const path = require('node:path');
const { testSameRun } = require('../sameness');
const { root, work, start } = require('../support');

const QEMU_FLAGS = ['-L', '/usr/aarch64-linux-gnu', path.join(root, 'build/arm/anchor')];
const env = { ...process.env, XDG_DATA_HOME: path.join(work, 'arm') };

testSameRun({
  target: 'arm',
  run: (game, flags) => start('qemu-aarch64', [...QEMU_FLAGS, path.join(root, game), ...flags], { env }).done,
});
