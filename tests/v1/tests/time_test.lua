test_options({ headless = true })

-- An object that notes each dt it gets, in steps.
local function clock(parent)
  local seen = {}
  return seen, object():action(function(_, dt) seen[#seen + 1] = dt / DT end):flow_to(parent or an)
end

test('the time scale applies from the next update, to physics too', function(t)
  an:action(function() an.time_scale = 0.5 end)
  local seen = clock()
  t.step(2)
  t.equal({ seen, time_scale, engine_get_time_scale() }, { { 1, 0.5 }, 0.5, 0.5 })
end)

test('slow eases back to 1 in scaled time', function(t)
  an:slow(0.5, 1, math.linear)
  t.step()
  t.near(an.time_scale, 0.5 + 0.5 * DT / 2)
  local steps = t.wait(function() return an.time_scale == 1 end)
  t.near(steps, 2 * math.log(2) * 120, 2)
end)

test('slow without a duration stays until cancelled', function(t)
  an:slow(0.1, 1):slow(0.25)
  t.step(5)
  t.equal(an.time_scale, 0.25)
  an:slow(0.5, 1, nil, 'mine'):cancel_slow('mine')
  t.step(5)
  t.equal(an.time_scale, 1)
end)

test('a hit stop exempts own tags only, and nobody in its last update', function(t)
  local plain = clock()
  local exempt, menu = clock()
  local child = clock(menu:tag('ui'))
  an.time_scale = 0.5
  an:hit_stop(2.5 * DT, { except = 'ui' })
  assert(an.hit_stop_active and an.time_scale == 0)
  t.step(4)
  t.equal({ plain, exempt, child }, { { 0, 0, 0, 0.5 }, { 1, 1, 0, 0.5 }, { 0, 0, 0, 0.5 } })
  assert(not an.hit_stop_active)
end)

test('a second hit stop replaces the first', function(t)
  local seen, thing = clock()
  thing:tag('b')
  an:hit_stop(10):hit_stop(1.5 * DT, { except = { 'a', 'b' } })
  t.step(3)
  t.equal(seen, { 1, 0, 1 })
end)
