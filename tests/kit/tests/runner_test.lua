-- anchor test itself.
local shell = dofile('../support/shell.lua')

local GAME = [[engine_set_game_size(16, 8) engine_init()
  local layer = layer_create('a')
  steps, paint = 0, 0xFF0000FF
  function update() steps = steps + 1 end
  function draw() layer_rectangle(layer, 0, 0, 4, 4, paint) layer_render(layer) end]]

local function game_with(tests)
  return shell.game({ ['main.lua'] = GAME, ['tests/a_test.lua'] = tests })
end

test('each test gets a fresh game, and a failure of any kind fails that test alone', function(t)
  local run = shell.anchor(
    'test',
    game_with([[
    test('first', function(t) t.step(5) t.equal(steps, 5) end)
    test('wrong', function(t) t.equal({a = {1, 2}}, {a = {1, 3}}) end)
    test('errs', function(t) function update() assert(false) end t.step() end)
    test('quits', function(t) engine_quit() t.step() end)
    test('exits', function() os.exit(0) end)
    test('dies', function() os.execute('kill -9 $PPID') os.exit(0xC0000005) end)
    test('hangs', {timeout = 1, headless = true}, function()
      coroutine.wrap(function() while true do pcall(error) end end)() end)
    test('waits', function(t) t.wait(function() return steps < 0 end, 4) end)
    test('near', function(t) t.near(0/0, 0, 1) end)
    test('raises', function(t) t.raises(print) end)
    test('contains', function(t) t.contains({'abc'}, 'b.') end)
    test('hidden', function(t) function update() error('swallowed') end pcall(t.step) end)
    test('last', function(t) t.equal(t.wait(function() return steps == 3 end), 3) end)]])
  )
  t.equal(run.status, 1)
  for _, line in ipairs({
    'tests/a_test.lua:2: at .a[2]: expected 3, got 2',
    'tests/a_test.lua:3: assertion failed!',
    'tests/a_test.lua:4: the game quit',
    'FAIL exits (tests/a_test.lua:5)',
    shell.system == 'windows' and 'crashed with code 0xC0000005' or 'signal 9',
    'tests/a_test.lua:8: still running when its time ran out',
    'tests/a_test.lua:9: t.wait',
  }) do
    t.contains(run.out, line)
  end
  t.equal(run.out:match('[^\n]*\n$'), '2 passed, 11 failed\n')
end)

test('a picture is stored by --update, and a mismatch leaves a diff', function(t)
  local game = game_with([[test('p', function(t)
    paint = tonumber(engine_get_args().paint) or paint
    t.equal({t.pixel(5, 5)}, {0, 0, 0, 255}) t.picture('square') end)]])
  t.contains(shell.anchor('test', game).out, 'store it with --update')
  t.equal(shell.anchor('test', game, '--update').status, 0)
  t.equal(shell.anchor('test', game, '--', '--paint=0xFD0000FF').status, 0)
  t.contains(shell.anchor('test', game, '--', '--paint=0x00FF00FF').out, '16 pixels differ')
  assert(shell.read(game .. '/tests/pictures/square.diff.png'))
  t.equal(shell.anchor('test', game).status, 0)
  t.equal(shell.read(game .. '/tests/pictures/square.diff.png'), nil)
end)

test('an option of the wrong kind fails its file, with the line and the right form', function(t)
  local run = shell.anchor('test', game_with("\ntest('a', {steam = true}, function() end)"))
  t.contains(run.out, "a_test.lua:2: a test option is written as steam = 'a player name'")
  run = shell.anchor('test', game_with("test_options({languages = {'de', 'en'}})"))
  t.contains(run.out, "a_test.lua:1: a test option is written as languages = 'pt-BR,en'")
end)

test('options reach the game, and --filter and --json choose and report', function(t)
  local game = game_with([[test_options({args = {level = 3}, headless = true})
    test('chosen', {seed = 42}, function(t)
      t.equal({engine_get_args().level, engine_get_headless(), random_get_seed()}, {'3', true, 42})
    end)
    test('other', function() error('ran') end)]])
  local run = shell.anchor('test', game, '--filter=chosen', '--json')
  t.equal(run.status, 0)
  t.contains(run.out, '},"failed":0,"passed":1,"tests":[{"file":"tests/a_test.lua","line":2,')
end)

test('having nothing to run is a failure, and a wrong flag is wrong usage', function(t)
  t.equal(shell.anchor('test', shell.game({ ['main.lua'] = GAME })).status, 1)
  t.equal(shell.anchor('test', game_with('')).status, 1)
  t.contains(shell.anchor('test', game_with('test(')).out, 'tests/a_test.lua:1:')
  local run = shell.anchor('test', '--updat')
  t.equal(run.status, 2)
  t.contains(run.err, "did you mean '--update'")
  t.contains(shell.anchor('test', '--help').out, '--filter=TEXT')
end)
