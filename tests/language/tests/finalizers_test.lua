local shell = dofile('../support/shell.lua')

local GAME = [[
engine_init()
local leaky = { __gc = function(self) error('cannot close ' .. self.id) end }
local odd = { __gc = function() error({}) end }
function update()
  for id = 1, 20 do setmetatable({ id = id }, leaky) end
  pcall(collectgarbage)
  if engine_get_step() == 2 then
    last = setmetatable({}, odd)
    print('went on')
  end
end
]]

test(
  'each __gc function that fails gets one warning, even as the game closes',
  function(t)
    t.equal(shell.play(GAME, '--headless', '--steps=5'), {
      status = 0,
      out = 'went on\n',
      err = 'warning: main.lua:2: a __gc function failed: main.lua:2: cannot close 20\n'
        .. 'warning: main.lua:3: a __gc function failed: a table\n',
    })
  end
)

test('under --strict it ends the game', function(t)
  local run = shell.play(GAME, '--headless', '--steps=5', '--strict')
  t.equal({ run.status, run.out }, { 1, '' })
  t.contains(run.err:match('error: [^\n]*'), 'a __gc function failed: main.lua:2: cannot close 20')
  local closing = 'engine_init() last = setmetatable({}, { __gc = error })'
  t.contains(shell.play(closing, '--headless', '--steps=1', '--strict').err, 'failed: a table')
end)

-- Its heap is past the size at which the collector turns gradual.
local LARGE_GAME = [[
require('anchor')({})
hoard = {}
for i = 1, 100000 do
  hoard[i] = {}
end
]]

test('a game finds the collector as it started, however large the game has grown', function(t)
  local game = LARGE_GAME
    .. [[
function update()
  if engine_get_step() >= 2 then print(collectgarbage('incremental'), collectgarbage('setstepmul', 100)) end
end
function draw() end]]
  local run = shell.play(game, '--headless', '--steps=4')
  t.equal(run.out:match('.-\n.-\n'), 'generational\t100\nincremental\t100\n', run.err)
end)

test("a game's own step takes all its young garbage, however large the game has grown", function(t)
  local game = LARGE_GAME
    .. [[
collectgarbage('stop')
function update()
  local young = setmetatable({ {} }, { __mode = 'v' })
  collectgarbage('step')
  print(#young, #hoard)
end]]
  local run = shell.play(game, '--headless', '--steps=3')
  t.equal(run.out, ('0\t100000\n'):rep(3), run.err)
end)

test('a stopped collector takes nothing, however much the game grows', function(t)
  local game = [[
require('anchor')({})
collectgarbage('stop')
local hoard, weak = {}, setmetatable({ {} }, { __mode = 'v' })
function update()
  table.insert(hoard, ('x'):rep(1 << 20))
  if #hoard == 30 then print(#weak) end
end]]
  t.equal(shell.play(game, '--headless', '--steps=30').out, '1\n')
end)

test('a large game that builds long strings is still collected a little at a time', function(t)
  local game = LARGE_GAME
    .. [[
local last, most = 0, 0
function update()
  local scraps = { ('x'):rep(2000) }
  for i = 1, 1000 do
    scraps[1] = { i }
  end
  local now = collectgarbage('count')
  last, most = now, math.max(most, last - now)
  if engine_get_step() == 500 then print(most, #hoard) end
end]]
  local run = shell.play(game, '--headless', '--steps=502')
  t.equal(run.status, 0, run.err)
  local kilobytes = tonumber(run.out:match('^%S+'))
  assert(kilobytes > 0 and kilobytes < 600, kilobytes)
end)

test('a large game does not outrun its finalizers', function(t)
  local game = LARGE_GAME
    .. [[
local mortal, most = { __gc = function() end }, 0
local start = collectgarbage('count')
function update()
  for _ = 1, 2000 do
    setmetatable({}, mortal)
  end
  most = math.max(most, collectgarbage('count'))
  if engine_get_step() == 500 then print(most / start, #hoard) end
end]]
  local run = shell.play(game, '--headless', '--steps=502')
  t.equal(run.status, 0, run.err)
  local growth = tonumber(run.out:match('^%S+'))
  assert(growth < 4, growth)
end)

test('a large game does not outrun the marking of what an upvalue has held', function(t)
  local game = [[
require('anchor')({})
local world, seen, most = {}, {}, 0
for i = 1, 100000 do
  world[i] = { i }
end
local function visit()
  seen = {}
  for i = 1, 4000 do
    seen[-i] = true
  end
end
local start = collectgarbage('count')
function update()
  visit()
  most = math.max(most, collectgarbage('count'))
  if engine_get_step() == 1500 then print(most / start, #world) end
end]]
  for _, order in ipairs({ 'world, seen', 'seen, world' }) do
    local run = shell.play(game:gsub('world, seen', order), '--headless', '--steps=1502')
    t.equal(run.status, 0, run.err)
    local growth = tonumber(run.out:match('^%S+'))
    assert(growth < 8, growth)
  end
end)
