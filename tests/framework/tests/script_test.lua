local shell = dofile('../support/shell.lua')
test_options({ headless = true })

local timer, now, log = timer_new(), 0, {}

local function note(value) log[#log + 1] = value == nil and now or value end
local function never() return false end

local function advance(updates, dt)
  for _ = 1, updates do
    now = now + 1
    timer_update(timer, dt or 0.25)
  end
end

local function closer(word)
  return setmetatable({}, { __close = function() note(word) end })
end

test('a script starts in the next update, waits, and leaves the timer idle', function(t)
  timer_script(timer, function(wait)
    note()
    wait(1)
    note()
    wait()
    note()
    coroutine.yield('anything', 9, 9)
    note()
  end)
  t.equal(log, {})
  advance(20)
  t.equal({ log, timer.entries }, { { 1, 5, 6, 7 }, {} })
end)

test('a loop of waits keeps time, and short waits run up no debt', function(t)
  timer_script(timer, function(wait)
    for _ = 1, 8 do
      wait(0.375)
    end
    note()
    for _ = 1, 8 do
      wait(0)
    end
    wait(1)
    note()
  end)
  advance(40)
  t.equal(log, { 1 + 12, 13 + 8 + 4 })
end)

test('a condition gives its value, or false after the timeout', function(t)
  timer_script(timer, 'a', function(wait)
    note(wait(function() return now == 4 and 'key' end))
    note(wait(never, 0.5))
    note()
    note(wait(function() return 0 end, 0))
    note()
  end)
  advance(2)
  t.equal(timer_get_time_left(timer, 'a'), nil)
  advance(3)
  t.equal(timer_get_time_left(timer, 'a'), 0.25)
  advance(9)
  t.equal(log, { 'key', false, 6, 0, 7 })
end)

test('cancelling or replacing a script closes its variables at once', function(t)
  local function script(wait)
    local _ <close> = closer('closed')
    wait(1)
    note('too far')
  end
  timer_script(timer, 'a', script)
  timer_script(timer, 'b', script)
  timer_script(timer, 'unstarted', script)
  timer_cancel(timer, 'unstarted')
  advance(1)
  timer_cancel(timer, 'a')
  timer_after(timer, 0, 'b', function() note('after') end)
  t.equal(log, { 'closed', 'closed' })
  advance(9)
  t.equal({ log, timer.entries }, { { 'closed', 'closed', 'after' }, {} })
end)

test('a script that cancels or replaces itself runs up to its next wait', function(t)
  for _, stop in ipairs({
    function() timer_cancel(timer, 'a') end,
    function() timer_script(timer, 'a', never) end,
  }) do
    log = {}
    timer_script(timer, 'a', function(wait)
      local _ <close> = closer('closed')
      stop()
      note('last')
      wait()
      note('too far')
    end)
    advance(5)
    t.equal({ log, timer.entries }, { { 'last', 'closed' }, {} })
  end
end)

test('a condition may cancel its script', function(t)
  timer_script(timer, 'a', function(wait)
    wait(function() return not timer_cancel(timer, 'a') end)
    note('too far')
  end)
  advance(5)
  t.equal({ log, timer.entries }, { {}, {} })
end)

test('a trigger ends a wait, and a multiplier scales them all', function(t)
  timer_script(timer, 'a', function(wait)
    wait(math.huge)
    note(wait(never))
    wait(1)
    note()
    wait(1)
    note()
  end)
  advance(1)
  timer_trigger(timer, 'a')
  timer_trigger(timer, 'a')
  timer_set_multiplier(timer, 'a', 2)
  t.equal({ log, timer_get_time_left(timer, 'a') }, { { false }, 2 })
  advance(20)
  t.equal(log, { false, 9, 17 })
end)

test('a script may update and trigger its own timer, and run scripts on another', function(t)
  local other = timer_new()
  timer_script(timer, 'a', function(wait)
    timer_script(other, function(inner) note(inner(0) and 'inner') end)
    for _ = 1, 2 do
      timer_trigger(timer, 'a')
      timer_update(timer, 9)
      timer_update(other, 1)
      wait(1)
    end
    note()
  end)
  advance(20)
  t.equal(log, { 'inner', 9 })
end)

test('an error ends the script, closes it, and can be caught as it was raised', function(t)
  local problem = {}
  timer_script(timer, function()
    local _ <close> = closer('closed')
    error(problem)
  end)
  timer_after(timer, 0, note)
  assert(select(2, pcall(advance, 1)) == problem)
  advance(2)
  t.equal({ log, timer.entries }, { { 'closed', 2 }, {} })
end)

test('a wrong wait says so', function(t)
  local function problem_of(script)
    timer_script(timer, script)
    return select(2, pcall(advance, 3))
  end
  t.contains(problem_of(function(wait) wait(true) end), 'a function that tells when to go on')
  t.contains(problem_of(function(wait) wait(0 / 0) end), 'got NaN')
  t.contains(problem_of(function(wait) wait(never, {}) end), "'timeout' must be a number")
  t.contains(problem_of(function(wait) timer_after(timer, 0, wait) end), 'only the script itself')
end)

test('an error has one traceback, from the line in the script to the update', function(t)
  local game = [[
require('anchor')({})
local outer, inner = timer_new(), timer_new()
local function attack()
  print()
end
timer_script(inner, function(wait)
  wait(0.01)
  attack()
end)
timer_script(outer, function(wait)
  while wait() do timer_update(inner, 1) end
end)
function update(dt)
  timer_update(outer, dt)
end
]]
  for mistake, message in pairs({
    ['timer_nwe()'] = "attempt to call a nil value (global 'timer_nwe'); did you mean 'timer_new'?",
    ['inner:update()'] = "attempt to call a nil value (method 'update'); it is a plain table",
    ['error({})'] = 'error called with a table value',
    ['random_int()'] = 'random_int: argument 1',
  }) do
    local run = shell.play(game:gsub('print%(%)', mistake), '--headless', '--steps=9')
    t.contains(run.err:match('[^\n]*'), 'main.lua:4: ' .. message)
    local lines = {}
    for line in run.err:gmatch('\n%s+main%.lua:(%d+)') do
      lines[#lines + 1] = tonumber(line)
    end
    t.equal({ run.status, lines }, { 1, { 4, 8, 11, 14 } }, run.err)
    t.equal(select(2, run.err:gsub('traceback', '')), 1)
  end
end)

test('coverage counts the lines of a script', function(t)
  local folder = shell.game({
    ['main.lua'] = [[
require('anchor')({})
local timer = timer_new()
timer_script(timer, function(wait)
  wait()
  wait(99)
  print('late')
end)
function update(dt) timer_update(timer, dt) end
function draw() end
]],
    ['tests/a_test.lua'] = "test('steps', function(t) t.step(10) end)",
  })
  local out = shell.anchor('test', folder).out
  t.contains(out, "never ran: main.lua:6: print('late')\n")
  t.equal(select(2, out:gsub('never ran', '')), 1)
end)
