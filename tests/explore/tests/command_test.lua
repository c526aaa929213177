local shell = dofile('../support/shell.lua')
test_options({ headless = true, timeout = 300 })

local START = "require('anchor')({ width = 64, height = 64 }) function draw() end\n"

-- A lock of five keys, which any wrong key resets: one chance in 32,768 for random play.
local LOCK = START
  .. [[
local CODE, KEYS = { 'c', 'a', 'f', 'e', 'd' }, { 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h' }
right = 0
function update()
  for _, key in ipairs(KEYS) do
    if key_is_pressed(key) then right = CODE[right + 1] == key and right + 1 or 0 end
  end
  if right == 2 and key_is_down('space') then error('side door') end
  if right == #CODE then opened = true end
  if opened and not engine_args.mended then error('vault') end
end
]]

local function explore(folder, ...)
  local run = shell.anchor('explore', folder, '--json', ...)
  assert(run.out:find('^{'), run.out .. run.err)
  return json_decode(run.out), run.status, run.err
end

local function lock(files)
  files = files or {}
  files['main.lua'] = files['main.lua'] or LOCK
  return shell.game(files)
end

local function summary(result)
  local found = {}
  for index, finding in ipairs(result.findings) do
    found[index] = ('%d %s'):format(finding.line, finding.rule)
  end
  return found
end

test('it goes past a finding, and each has a short replay that works as a test', function(t)
  local folder = lock()
  local result, status = explore(folder, '--steps=60000', '--jobs=2')
  t.equal({ status, summary(result) }, { 1, { '8 error', '10 error' } })
  t.equal({ result.coverage.lines, result.coverage.lines_ran }, { 9, 9 })
  local vault = result.findings[2]
  assert(vault.step <= 24, 'five taps need few steps, not ' .. vault.step)
  t.contains(shell.anchor(folder, '--headless', '--replay=' .. vault.replay).err, 'vault')

  shell.write(folder .. '/vault.replay', shell.read(vault.replay))
  shell.write(
    folder .. '/tests/a_test.lua',
    "test('opens', function(t) t.replay('vault.replay') assert(opened) end)"
  )
  t.contains(shell.anchor('test', folder).out, 'main.lua:10: vault')
  shell.write(folder .. '/main.lua', (LOCK:gsub("error%('vault'%)", '')))
  t.equal(shell.anchor('test', folder).status, 0)
end)

test('one seed and one job give one result', function(t)
  local folder, replays = lock(), {}
  for index, seed in ipairs({ 3, 3, 4 }) do
    local path = folder .. '/' .. index .. '.replay'
    local result = explore(
      folder,
      '--jobs=1',
      '--steps=200000',
      '--seed=' .. seed,
      '--until=right == 4',
      '--record=' .. path
    )
    replays[index] = shell.read(path) .. result.runs[1].steps
  end
  assert(replays[1] == replays[2] and replays[1] ~= replays[3])
  t.equal(shell.anchor(folder, '--replay=' .. folder .. '/1.replay', '--eval=right').out, '4\n')
end)

test('a goal that is not reached leaves the furthest and its picture, and no proof', function(t)
  local folder = lock()
  local path = folder .. '/win.replay'
  local run = shell.anchor(
    'explore',
    folder,
    '--steps=20000',
    '--jobs=1',
    '--until=nothing.won',
    '--record=' .. path
  )
  t.equal({ run.status, shell.read(path) }, { 1 })
  t.contains(run.out, 'Did not reach nothing.won\n    it was never without an error: ')
  t.contains(shell.read(folder .. '/win.furthest.png'), 'PNG')
  local there =
    shell.anchor(folder, '--replay=' .. folder .. '/win.furthest.replay', '--eval=right')
  assert(tonumber(there.out) >= 2, there.out)
end)

test('runs build on a corpus, with another seed and after the code has changed', function(t)
  local folder = lock()
  local corpus = '--corpus=' .. folder .. '/corpus'
  explore(folder, '--steps=60000', '--jobs=1', corpus)
  shell.write(folder .. '/main.lua', '\n' .. LOCK:gsub('right == #CODE', 'right == #CODE - 1'))
  shell.write(folder .. '/corpus/junk.replay', 'junk')
  t.equal(summary((explore(folder, '--steps=600', '--jobs=1', '--seed=9'))), {})
  local result, _, err = explore(folder, '--steps=600', '--jobs=1', '--seed=9', corpus)
  t.contains(summary(result), '11 error')
  t.contains(err, 'junk.replay')
  t.equal(shell.read(folder .. '/corpus/junk.replay'), 'junk')
end)

test('a corpus reports a fault until it is mended', function(t)
  local folder = lock()
  local corpus = '--corpus=' .. folder .. '/corpus'
  local found = summary((explore(folder, '--steps=20000', '--jobs=1', corpus)))
  t.contains(found, '8 error')
  local again = explore(folder, '--steps=1500', '--jobs=1', '--seed=9', corpus)
  t.equal(summary(again), found)
  shell.write(folder .. '/main.lua', (LOCK:gsub('error%b()', '')))
  t.equal(summary((explore(folder, '--steps=1500', '--jobs=1', corpus))), {})
end)

local QUITS = START
  .. [[
world = { age = 0 }
function update()
  if key_is_pressed('x') then world = nil os.exit(3) end
  if key_is_pressed('q') then world = nil return engine_quit() end
  world.age = world.age + 1
  won = won or world.age > 8 and key_is_pressed('w')
end]]

test('nothing happens after the game has quit', function(t)
  local result, status = explore(lock({ ['main.lua'] = QUITS }), '--steps=8000', '--jobs=1')
  t.equal({ status, summary(result), result.coverage.lines_ran }, { 0, {}, result.coverage.lines })
  local _, _, err = explore(lock({ ['main.lua'] = START .. 'os.exit()' }), '--jobs=1')
  t.contains(err, 'the game ends as it starts')
end)

test('from a recording in which the player quits, it finds ways that can be played', function(t)
  local folder = lock({ ['main.lua'] = QUITS })
  local start, way = folder .. '/start.replay', folder .. '/way.replay'
  for _, key in ipairs({ 'x', 'q', 'escape' }) do
    local line = shell.line(folder, '--console', '--record=' .. start)
    shell.run(('echo "t.step(4) t.tap(\'key:%s\')" | %s'):format(key, line))
    explore(
      folder,
      '--steps=8000',
      '--jobs=1',
      '--replay=' .. start,
      '--until=won',
      '--record=' .. way
    )
    local run = shell.anchor(folder, '--replay=' .. way, '--eval=won')
    t.equal({ key, run.out, run.status }, { key, 'true\n', 0 })
  end
end)

test('a command runs once, and a goal that names a local is told so', function(t)
  local folder = lock({
    ['main.lua'] = START .. [[
local visits = 0
function update()
  if key_is_pressed('v') and os.execute('echo visit >>visits') then visits = visits + 1 end
  assert(visits < 3)
end]],
  })
  local result = explore(folder, '--steps=3000', '--jobs=1', '--until=update and visits == 1')
  t.equal({ summary(result), result.goal.nil_globals }, { { '5 error' }, { 'visits' } })
  t.equal(shell.read(folder .. '/visits'), ('visit\n'):rep(2)) -- The search, and the shortening.
  local run = shell.anchor(folder, '--headless', '--replay=' .. result.findings[1].replay)
  assert(run.err:find('^error: main.lua:5'), run.err)
end)

test('what a job has found outlives it', function(t)
  local result = explore(
    lock({
      ['main.lua'] = START .. [[
function update()
  assert(not key_is_pressed('a'))
  if key_is_pressed('b') then os.execute('ls $TMPDIR/*/work/job1/*.json && kill -9 $PPID') end
end]],
    }),
    '--steps=20000',
    '--jobs=1'
  )
  t.contains(summary(result), '3 error')
  t.contains(json_encode(result.findings), 'signal 9')
end)

test('it starts from the end of a replay', function(t)
  local folder = lock({
    ['main.lua'] = START .. [[
function update()
  if engine_get_step() > 50000 and key_is_pressed('x') then error('late') end
end]],
  })
  shell.anchor(folder, '--headless', '--steps=50001', '--record=' .. folder .. '/long.replay')
  local result =
    explore(folder, '--steps=2000', '--jobs=1', '--replay=' .. folder .. '/long.replay')
  t.equal(summary(result), { '3 error' })
  t.near(result.findings[1].step, 50004, 3)
end)

test("check's rules apply, also to what only one branch does", function(t)
  local result = explore(
    lock({
      ['main.lua'] = START .. [[
local hero, clock = make_entity({ x = 0, y = 0 }), timer_new()
timer_after(clock, 99, print)
function update(dt)
  if key_is_pressed('n') then hero.x = 0 / 0 end
  if key_is_down('t') then timer_update(clock, dt) end
  if key_is_pressed('w') then input_pressed('unbound') end
end]],
    }),
    '--steps=5000',
    '--jobs=1'
  )
  t.equal(summary(result), { '2 nan-position', '7 warning' })
  assert(result.findings[1].step <= 8 and result.findings[1].replay)
end)

test('it finds state in a coroutine, and drags, types, scrolls and uses a gamepad', function(t)
  local result, status = explore(
    lock({
      ['main.lua'] = [[
require('anchor')({ width = 400, height = 300 })
local layer, font = layer_new('game'), font_default()
local function over(x, y) return math.distance(x, y, mouse_position()) < 6 end
local function wait(condition) repeat coroutine.yield() until condition() end
local story = coroutine.wrap(function()
  wait(function() return over(303, 46) and mouse_is_pressed(1) end)
  wait(function() return over(50, 250) and mouse_is_released(1) end)
  wait(function() return input_text() == 'sesame' end)
  wait(function() return select(2, mouse_wheel()) < 0 end)
  wait(function() return gamepad_get_axis('righty') > 0.5 end)
  finished = true
  wait(function() end)
end)
function update() story() end
function draw()
  layer_text(layer, '#', font, 300, 40, 0xFFFFFFFF)
  layer_circle(layer, 50, 250, 4, 0xFFFFFFFF)
  layer_render(layer)
end]],
    }),
    '--steps=100000',
    '--jobs=1',
    '--until=finished'
  )
  t.equal({ status, result.goal.reached }, { 0, true })
end)

test('an error at the start, and a step that does not end, are findings', function(t)
  t.equal(summary((explore(lock({ ['main.lua'] = START .. 'error("at once")' })))), { '2 error' })
  local hangs = START .. "function update()\nwhile key_is_down('h') do end end"
  local result = explore(lock({ ['main.lua'] = hangs }), '--time=1', '--jobs=1')
  t.equal(summary(result), { '3 error' })
  t.contains(result.findings[1].message, 'does this loop end?')
end)

test('Ctrl+C ends it with what it has found, and leaves only the replays', function()
  local script = [[
set -m; %s >out 2>err & engine=$!
until ls $TMPDIR/anchor-*/work/job*/error*.replay >/dev/null 2>&1; do sleep 0.05; done
kill -INT -$engine; wait $engine; echo $?; cat out; ls $TMPDIR/anchor-*]]
  local folder = lock()
  local line = script:format(shell.line('explore', folder, '--time=9999', '--jobs=2'))
  local out = shell.run(('cd %s; bash -c %s'):format(shell.quote(folder), shell.quote(line))).out
  assert(
    out:find('^1\n.*main.lua:8: side door.*see it: .*\nfinding1.replay\n')
      and not out:find('\nwork\n'),
    out
  )
end)

test('wrong flags are refused before it starts', function(t)
  local folder = lock({ ['bad.replay'] = 'bad' })
  for flag, words in pairs({
    ['--time=0'] = '--time',
    ['--time=nan'] = '--time',
    ['--jobs=1000'] = '--jobs',
    ['--seed=x'] = '--seed',
    ['--memory=1'] = '--memory',
    ['--until=a =='] = '--until:1:',
    ['--record=' .. folder .. '/r'] = '--record needs --until',
    ['--replay=' .. folder .. '/bad.replay'] = 'bad.replay',
  }) do
    local run = shell.anchor('explore', folder, flag)
    assert(run.status ~= 0 and run.out == '', flag)
    t.contains(run.err, words)
  end
end)

test('it finds its way through widgets, even tiny ones that draw nothing', function(t)
  local result = explore(
    lock({
      ['main.lua'] = [[
require('anchor')({ width = 1000, height = 1000 })
local ui, screen, CODE, right = ui_new({ font = font_default() }), layer_new('screen'), 'cab', 0
function update(dt)
  ui_begin(ui, dt)
  for _, label in ipairs({ 'a', 'b', 'c' }) do
    if ui_widget(ui, label, 0, type, { focusable = false }).chosen then -- anchor: allow unreachable-widget
      right = CODE:sub(right + 1, right + 1) == label and right + 1 or 0
    end
  end
  ui_end(ui)
  if right == #CODE then error('vault') end
end
function draw() layer_ui(screen, ui) layer_render(screen) end]],
    }),
    '--steps=12000',
    '--jobs=1'
  )
  t.equal(summary(result), { '11 error' })
end)
