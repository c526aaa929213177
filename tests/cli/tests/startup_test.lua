-- The command line, main.lua, modules and exit statuses.
local shell = dofile('../support/shell.lua')
local EMPTY = 'engine_init() function draw() end '

test('the status is the one given to engine_quit or os.exit', function(t)
  t.equal(shell.play(EMPTY .. 'function update() engine_quit(7) end', '--headless').status, 7)
  t.equal(shell.play(EMPTY .. 'function update() os.exit(9) end', '--headless').status, 9)
  t.equal(shell.play(EMPTY, '--headless', '--steps=3'), { status = 0, out = '', err = '' })
end)

test('an error in main, update or draw gives status 1 and a traceback in every mode', function(t)
  local sources = {
    'local function f() error("boom") end f()',
    'engine_init() local function f() error("boom") end function update() f() end draw = print',
    'engine_init() local function f() error("boom") end function draw() f() end',
  }
  for _, source in ipairs(sources) do
    for _, mode in ipairs({ '--steps=9', '--render', '--windowed' }) do
      local run = shell.play(source, mode)
      t.equal(run.status, 1)
      t.contains(run.err, 'error: main.lua:1: boom\nstack traceback:')
    end
  end
end)

test('strange errors and endless recursion are reported too', function(t)
  t.contains(shell.play('error({})', '--headless').err, 'main.lua:1: error called with a table')
  t.contains(shell.play('local function f() return 1 + f() end f()', '--headless').err, 'overflow')
  local source = 'error(setmetatable({}, {__tostring = function() error({}) end}))'
  t.equal(shell.play(source, '--headless').status, 1)
  t.contains(
    shell.play('engine_init() update = 3', '--headless').err,
    "'update' must be a function"
  )
end)

test('a wrong folder, no main.lua, no engine_init and no draw are each named', function(t)
  local here = shell.game({ ['main.lua'] = 'print("ran")' })
  local run = shell.run('cd ' .. shell.quote(here) .. ' && ' .. shell.line('nowhere'))
  t.equal({ run.status, run.out }, { 1, '' })
  t.contains(run.err, "'nowhere'")
  t.contains(shell.anchor(shell.game()).err, 'no main.lua')
  t.contains(shell.anchor(here, '--headless').err, 'did not start the engine')
  t.contains(shell.play('engine_init()', '--steps=2').err, 'no draw')
  t.equal(shell.play('engine_init()', '--render', '--steps=2').status, 0)
end)

test('wrong usage gives status 2', function(t)
  local game = shell.game({ ['main.lua'] = EMPTY })
  for _, flags in ipairs({
    { '--steps', '9' },
    { '--steps=-1' },
    { '--seed=x' },
    { '--headless', '--screenshot=a.png' },
    { '--record-state' },
  }) do
    t.equal(shell.anchor(game, table.unpack(flags)).status, 2, flags[1])
  end
  t.contains(shell.anchor('--help').out, '--screenshot=FILE')
end)

test('all flags reach the game, however many and long, and a near miss warns', function(t)
  local flags =
    { '--headless', '--a=1', '--a=2=3', '--bare', '--step=4', '--long=' .. ('x'):rep(999) }
  for i = 1, 40 do
    table.insert(flags, '--many' .. i)
  end
  table.move({ '--', '--strict', '--render' }, 1, 3, #flags + 1, flags)
  local run = shell.play(
    [[local a = engine_get_args()
    print(a.a, a.bare, #a.long, a.many40, a.headless, a.strict, a.render, a == engine_get_args(), arg)
    engine_init() engine_quit()]],
    table.unpack(flags)
  )
  t.equal(run.out, '2=3\ttrue\t999\ttrue\tnil\ttrue\ttrue\tfalse\tnil\n')
  t.contains(run.err, 'did you mean --steps?')
end)

test(
  'scripts load with a byte-order mark, a #! line or CRLF, and keep their line numbers',
  function(t)
    local game = shell.game({
      ['main.lua'] = '\xEF\xBB\xBF#!/usr/bin/env anchor\r\nprint(require("a b.é"))\r\nerror("here")\r\n',
      ['a b/é/init.lua'] = '\xEF\xBB\xBFreturn table.concat({...}, "|")\r\n',
    })
    local run = shell.anchor(game, '--headless')
    t.equal(run.out, 'a b.é|a b/é/init.lua\ta b/é/init.lua\n')
    t.contains(run.err, 'main.lua:3: here')
    t.contains(shell.play('\xFF\xFEp\0r\0', '--headless').err, 'saved as UTF-16')
  end
)

test('a module in the wrong letter case loads with a warning, and fails under --strict', function(t)
  local game = shell.game({
    ['main.lua'] = 'package.preload["Lib.Enemy"] = error\nprint((require("Lib.Enemy")))' .. EMPTY,
    ['lib/enemy.lua'] = 'return 5',
  })
  local run = shell.anchor(game, '--headless', '--steps=1')
  t.equal({ run.status, run.out }, { 0, '5\n' })
  t.contains(run.err, "warning: main.lua:2: 'Lib/Enemy.lua' is really spelt 'lib/enemy.lua'")
  t.equal(shell.anchor(game, '--headless', '--steps=1', '--strict').status, 1)
end)

test('one seed gives one picture, and another seed another', function(t)
  local game = shell.game({
    ['main.lua'] = [[engine_init() local layer = layer_create('a')
    function draw()
      layer_circle(layer, random_float(0, 480), math.random(270), 20 + os.time() % 9, 0xFF0000FF)
      layer_render(layer)
    end]],
  })
  local function shoot(seed)
    local path = game .. '/' .. seed .. '.png'
    t.equal(shell.anchor(game, '--steps=5', '--seed=' .. seed, '--screenshot=' .. path).status, 0)
    return assert(shell.read(path))
  end
  assert(shoot(1) == shoot(1) and shoot(1) ~= shoot(2))
end)
