test_options({ headless = true })

local timer, now, fired = timer_new(), 0, {}

local function fire() fired[#fired + 1] = now end
local function always() return true end

local function advance(updates, dt)
  for _ = 1, updates do
    now = now + 1
    timer_update(timer, dt or DT)
  end
end

test('after fires once, when the summed time reaches the delay', function(t)
  for _, delay in ipairs({ 0, 0.1, 0.2, 0.5, 1 }) do
    timer_after(timer, delay, fire)
  end
  advance(300)
  t.equal({ fired, timer.entries }, { { 1, 13, 25, 60, 121 }, {} })
end)

test('every carries its overshoot, and ends with after', function(t)
  timer_every(timer, 0.1, fire, 4, fire)
  advance(100)
  t.equal(fired, { 13, 25, 37, 49, 49 })
end)

test('every works off a backlog one firing per update', function(t)
  timer_every(timer, 1, fire)
  advance(1, 3.5)
  advance(5, 0)
  t.equal(fired, { 1, 2, 3 })
end)

test('during reports dt and progress up to exactly 1', function(t)
  local seen = {}
  timer_during(timer, 1, function(dt, p) seen[#seen + 1] = { dt, p } end, fire)
  advance(5, 0.375)
  t.equal({ seen, fired }, { { { 0.375, 0.375 }, { 0.375, 0.75 }, { 0.375, 1 } }, { 3 } })
end)

test('a tween eases, reads its goals live, and arrives before after', function(t)
  local box, goals, arrived = { x = 10, y = 0 }, { x = 20 }, nil
  timer_tween(timer, 1, 'move', box, goals, math.quad_in, function() arrived = box.x end)
  advance(1, 0.5)
  t.equal(box.x, 12.5)
  goals.x, goals.y = 0.3, 4
  advance(1, 0.7)
  t.equal({ arrived, box.y }, { 0.3, 4 })
end)

test('watch sees changes between updates', function(t)
  local box, seen = { hp = 3 }, {}
  timer_watch(timer, box, 'hp', 'hp', function(...) seen[#seen + 1] = { ... } end, 2, fire)
  advance(1)
  timer_trigger(timer, 'hp')
  for hp = 2, 0, -1 do
    box.hp = hp
    advance(1)
  end
  t.equal({ seen, fired }, { { { 3, 3 }, { 2, 3 }, { 1, 2 } }, { 3 } })
end)

test('when fires on rising edges, the first turn included', function(t)
  timer_when(timer, function() return now % 5 < 3 end, fire, 3)
  advance(30)
  t.equal(fired, { 1, 5, 10 })
end)

test('a cooldown waits a whole delay after the edge and carries nothing', function(t)
  timer_cooldown(timer, 0.2, function() return now < 80 or now >= 90 end, fire)
  advance(120)
  t.equal(fired, { 26, 51, 76, 115 })
end)

test('hold to fire: a trigger on the press, then the cooldown', function(t)
  timer_cooldown(timer, 0.2, always, 'shoot', fire)
  advance(1)
  timer_trigger(timer, 'shoot')
  advance(30)
  t.equal(fired, { 1, 26 })
end)

test('every_step eases its waits', function(t)
  timer_every_step(timer, 0.05, 0.5, 5, fire, math.cubic_out, fire)
  advance(400)
  t.equal(fired, { 7, 44, 97, 156, 216, 216 })
end)

test('during_step fits its count to the duration', function(t)
  timer_during_step(timer, 1, 0.1, 0.3, fire)
  advance(400)
  t.equal(fired, { 13, 31, 55, 85, 120 })
end)

test('cancel skips after, and is quiet about unknown names', function(t)
  timer_every(timer, 0.1, 'tick', fire, 2, fire)
  advance(13)
  timer_cancel(timer, 'tick')
  timer_cancel(timer, 'nothing')
  advance(50)
  t.equal({ fired, timer.entries, t.warnings() }, { { 13 }, {}, {} })
end)

test('a trigger restarts the wait and does not count', function(t)
  timer_every(timer, 1, 'tick', fire, 1)
  timer_during(timer, 9, 'fade', function() end, fire)
  advance(3, 0.25)
  timer_trigger(timer, 'tick')
  timer_trigger(timer, 'fade')
  advance(12, 0.25)
  t.equal(fired, { 3, 7 })
end)

test('the multiplier scales the limit and keeps the time waited', function(t)
  timer_after(timer, 1, 'bomb', fire)
  timer_when(timer, always, 'edge', function() end)
  advance(1, 0.25)
  timer_set_multiplier(timer, 'bomb', 2)
  t.equal(timer_get_time_left(timer, 'bomb'), 1.75)
  timer_set_multiplier(timer, 'bomb')
  t.equal(timer_get_time_left(timer, 'bomb'), 0.75)
  t.equal({ timer_get_time_left(timer, 'edge'), timer_get_time_left(timer, 'none') }, {})
end)

test('a reused name replaces the entry in its place', function(t)
  local log, say = recorder()
  timer_every(timer, 0, 'slot', say('old'), 1, say('old after'))
  timer_after(timer, 0, say('second'))
  timer_after(timer, 0, 'slot', say('new'))
  advance(2)
  t.equal(log, { 'new', 'second' })
end)

test('callbacks may add, replace and cancel entries', function(t)
  local log, say = recorder()
  timer_after(timer, 0, 'self', function()
    timer_after(timer, 0, say('added'))
    timer_after(timer, 0, 'self', say('rescheduled'))
    timer_after(timer, 0, 'later', say('replaced'))
    timer_cancel(timer, 'victim')
  end)
  timer_after(timer, 0, 'victim', say('victim'))
  timer_after(timer, 9, 'later', say('later'))
  timer_every(timer, 0, 'quit', function() timer_cancel(timer, 'quit') end, 1, say('after'))
  advance(1)
  t.equal(log, { 'replaced', 'after' })
  advance(2)
  t.equal(log, { 'replaced', 'after', 'rescheduled', 'added' })
end)

test('a game may clear a timer by replacing its entries', function(t)
  timer_after(timer, 0, 'a', error)
  timer.entries = {}
  timer_after(timer, 0, fire)
  timer_cancel(timer, 'a')
  timer_after(timer, 0, 'a', fire)
  advance(1)
  t.equal(fired, { 1, 1 })
end)

test('scheduling and sweeping take the same work however many entries there are', function()
  local function cycle(count)
    return work_of(function()
      for i = 1, count do
        timer_after(timer, 0, 'name' .. i, always)
        timer_after(timer, 0, always)
      end
      advance(1)
    end)
  end
  assert(cycle(2000) < 11 * cycle(200))
end)

test('anonymous entries have no name to clash with', function(t)
  timer_after(timer, 0, fire)
  for _, name in ipairs({ '1', '_timer_1', '' }) do
    timer_cancel(timer, name)
  end
  timer_cancel(timer, nil)
  advance(1)
  t.equal(fired, { 1 })
end)

test('a finished or cancelled entry is gone at once', function(t)
  timer_after(timer, 1, 'once', fire)
  timer_every(timer, 1, 'cancelled', fire)
  timer_cancel(timer, 'cancelled')
  for _, name in ipairs({ 'once', 'once', 'cancelled' }) do
    timer_trigger(timer, name)
    t.equal(timer_get_time_left(timer, name), nil)
  end
  t.equal(fired, { 0 })
end)

test('step modes obey the multiplier', function(t)
  timer_every_step(timer, 1, 2, 2, 'steps', fire)
  timer_set_multiplier(timer, 'steps', 3)
  advance(20, 1)
  t.equal(fired, { 3, 9 })
end)

test('one step fires after the first wait', function(t)
  timer_every_step(timer, 2, 5, 1, fire)
  advance(20, 1)
  t.equal(fired, { 2 })
end)

test('zero times never fires, and goes straight to after', function(t)
  timer_every_step(timer, 1, 2, 0, error, nil, fire)
  timer_every(timer, 0, error, 0, fire)
  timer_when(timer, always, error, 0)
  timer_cooldown(timer, 0, always, error, 0)
  advance(5, 1)
  t.equal({ fired, timer.entries }, { { 1, 1 }, {} })
end)

test('a missing callback or field fails when scheduling', function(t)
  t.raises(function() timer_after(timer, 1, 'name') end, "timer_after: argument 'fn'")
  t.raises(function() timer_every(timer, 1, nil, fire) end, 'leave it out')
  t.raises(function() timer_tween(timer, 1, {}, { x = 1 }) end, "'target.x' must be a number")
  t.raises(function() timer_every_step(timer, 1, 1, 1 / 0, fire) end, 'over 1,000,000 steps')
  t.equal(timer.entries, {})
end)

test('zero duration with zero dt is complete, not NaN', function(t)
  local box = { x = 0 }
  timer_tween(timer, 0, box, { x = 5 })
  timer_during(timer, 0, function(_, p) box.p = p end)
  advance(1, 0)
  t.equal(box, { x = 5, p = 1 })
end)

test('a multiplier set by the callback scales the next wait, not the one just ended', function(t)
  for _, schedule in ipairs({
    function(own, fn) timer_every(own, 1, 'beat', fn) end,
    function(own, fn) timer_every_step(own, 1, 1, 5, 'beat', fn) end,
  }) do
    local own = timer_new()
    schedule(own, function() timer_set_multiplier(own, 'beat', 3) end)
    timer_update(own, 1.25)
    t.equal(timer_get_time_left(own, 'beat'), 2.75)
  end
end)
