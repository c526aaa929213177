-- No argument may crash or hang the engine. game/ does the work, in a scratch folder.
local shell = dofile('../support/shell.lua')
test_options({ timeout = 200 })

local function spoil(t, topics, ...)
  local function asset(path)
    return assert(shell.read(shell.root .. '/examples/arena/assets/' .. path))
  end
  local game = shell.game({
    ['main.lua'] = shell.read('game/main.lua'),
    ['samples.lua'] = shell.read('game/samples.lua'),
    ['hero.png'] = asset('hero.png'),
    ['hero.json'] = asset('hero.json'),
    ['sound.ogg'] = asset('select.ogg'),
    ['font.ttf'] = shell.read('/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf'),
    ['effect.frag'] = 'out vec4 c; void main() { c = vec4(1); }',
    ['en.json'] = '{"main": {"one": "{x}", "other": "{count}"}}',
    ['map.tmj'] = [[{"type": "map", "orientation": "orthogonal", "width": 1, "height": 1,
      "tilewidth": 8, "tileheight": 8, "tilesets": [], "layers": []}]],
  })
  local line =
    shell.line(game, '--steps=99999', '--root=' .. shell.root, '--topics=' .. topics, ...)
  local run = shell.run('timeout 180 ' .. line)
  assert(
    run.status == 0,
    ('status %d after: %s\n%s'):format(run.status, run.out:sub(-100), run.err:sub(-3000))
  )
  local complaints = {}
  for complaint in run.out:gmatch('\ncomplaint: ([^\n]*)') do
    table.insert(complaints, complaint:sub(1, 250))
  end
  t.equal(table.concat(complaints, '\n'), '')
  assert(tonumber(run.out:match('finished (%d+) calls')) > 100)
end

for _, topics in ipairs({
  '^framework.*/[a-l]',
  '^framework.*/[m-z]',
  '^types/[a-h]',
  '^types/[i-o]',
  '^types/[p-r]',
  '^types/[s-z]',
}) do
  test('spoilt arguments to the functions of ' .. topics, function(t) spoil(t, topics) end)
end

test(
  'any call before the engine has started',
  function(t) spoil(t, '.', '--unstarted', '--headless') end
)
