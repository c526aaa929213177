local shell = dofile('../support/shell.lua')
test_options({ headless = true })

local START = "require('anchor')({})\n"

local function complaint(source)
  local run = shell.play(source, '--headless', '--steps=1')
  assert(run.status == 1, run.err)
  return run.err
end

local function hint(source) return complaint(source):match("^[^\n]-'%)?; ([^\n]*)") end

test('a misspelt or shortened global gets the name that was meant', function(t)
  t.equal(hint(START .. 'layer_cirlce()'), "did you mean 'layer_circle'?")
  t.equal(hint(START .. 'layer_rect()'), "did you mean 'layer_rectangle'?")
  t.equal(hint(START .. 'player = {} print(palyer.x)'), "did you mean 'player'?")
  t.equal(hint(START .. 'nothing_like_it()'), nil)
end)

test(
  'a framework call before the require says so',
  function(t) t.contains(hint("layer_new('game')"), "require('anchor')({})") end
)

test('a missing method gets the method or the function that was meant', function(t)
  local ship = START .. 'ship = class() function ship:set_speed() end local unset\n'
  t.equal(hint(ship .. 'ship():setSpeed(nil, {})'), "did you mean 'set_speed'?")
  t.equal(hint(ship .. 'ship():after()'), nil)
  t.contains(hint(ship .. 'ship():kill()'), 'make_entity(self)')
  t.contains(hint(START .. 'timer_new():after(1, print)'), 'timer_after(timer, ...)')
  t.contains(hint(START .. "layer_new('a'):circle()"), 'layer_circle(layer, ...)')
end)

test('a dot for a colon is named, in the call and in the definition', function(t)
  t.equal(hint('a = {} function a:f() return self.x end a.f()'), 'call the method with a colon')
  t.equal(hint('a = {} function a.f() return self.x end a:f()'), 'define the method with a colon')
end)

test("other languages' operators are translated", function(t)
  t.contains(hint('if 1 != 2 then end'), '~=')
  t.contains(hint('x += 1'), 'x = x + 1')
end)

test(
  'a traceback begins where the error is',
  function(t) t.contains(complaint(START .. 'missing()'), 'stack traceback:\n\tmain.lua:2:') end
)

test('a timer call without its timer blames that argument', function(t)
  for _, call in ipairs({ 'after(1, print)', 'every(1, print)', 'tween(1, {}, {})' }) do
    t.contains(complaint(START .. 'timer_' .. call), 'must be a timer from timer_new, got 1')
  end
end)

test('a word that is no command, or a file for a folder, points to the usage', function(t)
  for _, word in ipairs({ 'run', 'tset', 'main.lua' }) do
    t.contains(shell.anchor(word).err, 'give a command or the folder of a game; see anchor --help')
  end
  t.contains(shell.anchor('main.lua').err, 'Not a directory')
end)

test('check completes a shortened name in code that never runs', function(t)
  local folder =
    shell.game({ ['main.lua'] = START .. 'function draw() end function f() layer_rect() end' })
  local run = shell.anchor('check', folder, '--seeds=1', '--steps=2')
  t.contains(run.out, "did you mean 'layer_rectangle'?")
end)

test('a misspelt update or draw gets one warning, at its own line', function(t)
  for name, callback in pairs({ Update = 'update', udpate = 'update', _draw = 'draw' }) do
    local run = shell.play(START .. ('\nfunction %s() end'):format(name), '--headless', '--steps=4')
    local warning = "warning: main.lua:3: the engine calls '%s', not '%s'; rename this function\n"
    t.equal({ run.status, run.err }, { 0, warning:format(callback, name) })
  end
  local both = START .. 'function Update() end function update() end function date() end'
  t.equal(shell.play(both, '--headless', '--steps=4').err, '')
end)

test('so does a method that the framework would call but for its capital', function(t)
  local source = [[
thing = class()
function thing:New() end
function thing:Update() end
function thing:Destroy() end
function update(dt)
  local things = { thing(), thing() }
  collection_update(things, dt)
  entity_kill(things[1])
  process_destroy_queue()
end
]]
  local said = shell.play(START .. source, '--headless', '--steps=4').err
  t.equal(
    (said:gsub("warning: main.lua:%d+: the framework calls the method '(%a+)'.-\n", '%1 ')),
    'new update destroy '
  )
end)
