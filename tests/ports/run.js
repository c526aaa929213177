// Runs the port tests of a folder, one at a time. scripts/test-ports starts it.
const fs = require('node:fs');
const { work, tests } = require('./support');

async function main(folder, filter = '') {
  fs.rmSync(work, { recursive: true, force: true });
  fs.mkdirSync(work, { recursive: true });
  for (const file of fs.readdirSync(folder)) {
    if (file.endsWith('_test.js')) require(`${folder}/${file}`);
  }
  let passed = 0, failed = 0;
  for (const { name, body } of tests.filter((each) => each.name.includes(filter))) {
    const began = Date.now();
    try {
      await body();
      console.log(`ok   ${name} (${Math.round((Date.now() - began) / 1000)} s)`);
      passed++;
    } catch (error) {
      console.log(`FAIL ${name}\n${error.stack.replace(/^/gm, '    ')}`);
      failed++;
    }
  }
  await require('./web').stop();
  await require('./desktop').stop();
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = passed > 0 && failed === 0 ? 0 : 1;
}

main(...process.argv.slice(2));
