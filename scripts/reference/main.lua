-- Writes docs/reference.md and docs/quick-reference.md; with --out=DIR, into that folder.
local pages = require('pages')
local topics = require('annotations').read('../..')
local folder = engine_get_args().out or '../../docs'

for name, word in pairs({ reference = pages.full, ['quick-reference'] = pages.quick }) do
  local file <close> = assert(io.open(('%s/%s.md'):format(folder, name), 'w'))
  assert(file:write(word(topics)))
end

engine_set_headless(true)
engine_init()
engine_quit()
