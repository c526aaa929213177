// The page of a web export, and the tests that drive the exports.
const { configs } = require('@eslint/js');
const globals = require('globals');

module.exports = [
  configs.recommended,
  { languageOptions: { sourceType: 'commonjs', globals: { ...globals.browser, ...globals.node } } },
];
