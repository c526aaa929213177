test_options({ headless = true })

local function assert_no_garbage(t, step)
  for _ = 1, 200 do
    step()
  end
  collectgarbage('stop')
  step() -- Stopping may have been preceded by a collection that shrank the stack.
  local before = collectgarbage('count')
  for _ = 1, 500 do
    step()
  end
  t.equal(collectgarbage('count') - before, 0)
end

local function nothing() end

test('timer_update makes no garbage, in any mode', function(t)
  local timer, box = timer_new(), { x = 0 }
  local function flicker() return random_bool(90) end
  timer_after(timer, 2, 'once', nothing)
  timer_every(timer, 0.05, nothing)
  timer_during(timer, 60, nothing)
  timer_tween(timer, 60, box, { x = 1 }, math.bounce_in_out)
  timer_watch(timer, box, 'x', nothing)
  timer_when(timer, flicker, nothing)
  timer_cooldown(timer, 0.02, flicker, nothing)
  timer_every_step(timer, 0.01, 0.1, 1000, nothing)
  timer_during_step(timer, 60, 0.01, 0.1, nothing)
  timer_script(timer, function(wait)
    while wait(0.02) do
      wait(flicker, 1)
    end
  end)
  assert_no_garbage(t, function() timer_update(timer, DT) end)
end)

test('spring_update makes no garbage', function(t)
  local s = spring_new()
  assert_no_garbage(t, function()
    spring_pull(s, 'main', 0.1)
    spring_update(s, DT)
  end)
end)

test('camera_update makes no garbage, with every kind of shake', function(t)
  local c = camera_new()
  camera_follow(c, make_entity({ x = 900, y = 900 }))
  camera_set_bounds(c, 0, 1000, 0, 1000)
  camera_set_dead_zone(c, 20)
  camera_set_pixel_snap(c, true)
  shake_trauma(c.shake, 1, 60)
  shake_push(c.shake, 1, 5)
  shake_shake(c.shake, 5, 60)
  shake_sine(c.shake, 1, 5, 5, 60)
  shake_square(c.shake, 1, 5, 5, 60)
  shake_handcam(c.shake, true)
  assert_no_garbage(t, function() camera_update(c, DT) end)
end)

test('collection_update makes no garbage, even when it removes', function(t)
  local list, corpse = {}, { _dead = true }
  for i = 1, 50 do
    list[i] = { update = nothing }
  end
  assert_no_garbage(t, function()
    table.insert(list, 20, corpse)
    collection_update(list, DT)
  end)
end)
