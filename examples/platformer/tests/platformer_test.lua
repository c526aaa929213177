-- Puts the fox's middle at a place given in cells, and gives its mover.
local function place(column, row)
  local body = entities[hero_id].mover
  body.x, body.y, body.vx, body.vy, body.grounded = column * 16, row * 16, 0, 0, false
  return body
end

local function land_at(t, column, row)
  local body = place(column, row)
  t.wait(function() return body.grounded end)
  return body
end

test('the recorded run reaches the beacon without a fall', { headless = true }, function(t)
  t.replay('tests/goal.replay')
  t.equal({ run.finished, run.falls, profile.best }, { true, 0, run.seconds })
  t.contains(t.texts(), 'a new best')
end)

test('the first screen', function(t)
  t.step(20)
  t.picture('start')
end)

test('a held jump clears three tiles, and a tapped one only one', function(t)
  local body = land_at(t, 5, 14)
  local ground = body.y
  t.tap('key:space')
  t.wait(function() return body.vy >= 0 end)
  t.near(ground - body.y, 19, 3)
  t.wait(function() return body.grounded end)
  t.press('key:space')
  t.step()
  t.wait(function() return body.vy >= 0 end)
  t.near(ground - body.y, 52, 2)
end)

test('a jump still works just after the edge, but not long after', function(t)
  for _, case in ipairs({ { 9, true }, { 16, false } }) do
    local body = land_at(t, 35.5, 11)
    t.press('key:left')
    t.wait(function() return not body.grounded end)
    t.release('key:left')
    t.step(case[1])
    t.tap('key:space')
    t.equal(body.vy < 0, case[2])
  end
end)

test('a jump pressed just before landing waits for the ground', function(t)
  for _, case in ipairs({ { 220, true }, { 150, false } }) do
    local body = place(5, 8)
    t.wait(function() return body.y > case[1] end)
    t.tap('key:space')
    t.wait(function() return body.landed end)
    t.step()
    t.equal(body.vy < 0, case[2])
  end
end)

test('spikes, a press, a beetle and a sunken log each send the fox back to its flag', function(t)
  land_at(t, 46.5, 7)
  for falls, spot in ipairs({ { 32, 13 }, { 96, 11.5 }, { 41.5, 14.5 }, { 115.5, 16 } }) do
    local body = place(spot[1], spot[2])
    t.wait(function() return run.falls == falls end, 1500)
    t.wait(function() return not entities[hero_id].hidden end)
    t.near(body.x, 46.5 * 16, 0.1)
  end
end)

test('landing on a beetle squashes it', function(t)
  local body = place(38.4, 13.4)
  t.wait(function() return body.vy < 0 end, 60)
  t.equal({ run.falls, #query_entities_circle(body.x, body.y, 99, { 'beetle' }) }, { 0, 0 })
end)

test('the bridge sags under the fox, and holds it', function(t)
  t.step(240)
  local resting = raycast_entity(54 * 16, 0, 54 * 16, 300, { 'ledge' }).point_y
  local body = land_at(t, 54, 7)
  for _ = 1, 240 do
    t.step()
    assert(body.grounded)
  end
  assert(body.y + 7 > resting + 1, 'it did not sag')
end)

test('the pause menu stops the clock, and a new jump key works and is saved', function(t)
  t.tap('key:right')
  t.tap('key:escape')
  local seconds = run.seconds
  for _ = 1, 5 do
    t.tap('key:down')
  end
  t.picture('pause')
  t.tap('key:enter')
  t.tap('key:j')
  t.equal(run.seconds, seconds)
  t.equal(save_read('profile').controls.jump, { 'button:a', 'key:j' })
  t.tap('key:escape')
  t.step(30)
  t.contains(t.texts(), 'j: jump')
  t.tap('key:j')
  assert(entities[hero_id].mover.vy < 0)
end)

test('the game pauses when it loses the focus', function(t)
  t.tap('key:right')
  t.focus(false)
  t.step(2)
  local seconds = run.seconds
  t.step(60)
  t.equal({ run.seconds, is_paused() }, { seconds, true })
end)

test('Right loses a key that Left takes, and gets no left arrow for it', function(t)
  for key in ('escape down down enter d'):gmatch('%a+') do
    t.tap('key:' .. key)
    t.step(2)
  end
  t.equal(input_get_controls('right'), { 'key:right', 'axis:leftx+', 'button:dpright' })
  t.equal(input_get_controls('left'), { 'axis:leftx-', 'button:dpleft', 'key:d' })
end)

test('saving keeps what another instance of the game has saved', function(t)
  save_write('profile', { best = 20, volume = 2, controls = { jump = { 'key:x' } } })
  run.seconds = 40
  finish_run()
  load_profile()
  t.equal({ profile.best, profile.volume, input_get_controls('jump') }, { 20, 2, { 'key:x' } })
  profile.volume = 5
  save_profile()
  t.equal(save_read('profile').volume, 5)
end)

test('only a faster run replaces the saved time, and a new run leaves nothing behind', function(t)
  local bodies = physics_get_body_count()
  for _, case in ipairs({ { 40, 40 }, { 50, 40 }, { 30, 30 } }) do
    run.seconds = case[1]
    place(145.5, 7)
    t.wait(function() return menu end)
    t.equal(save_read('profile').best, case[2])
    t.step(2)
    t.tap('key:enter')
    t.equal({ run.finished, physics_get_body_count() }, { false, bodies })
  end
end)

test('fingers alone reach the beacon, and start again', { headless = true }, function(t)
  local buttons = { ['key:left'] = 1, ['key:right'] = 2, ['key:down'] = 3, ['key:space'] = 4 }
  local thumbs = setmetatable({
    press = function(key)
      local button = touch_pad.controls[buttons[key]]
      t.touch(buttons[key], button.x, button.y)
    end,
    release = function(key) t.lift(buttons[key]) end,
  }, { __index = t })
  function thumbs.tap(key)
    thumbs.press(key)
    t.step()
    thumbs.release(key)
    t.step()
  end
  t.step()
  dofile('tests/route.lua')(thumbs)
  t.equal({ run.finished, run.falls, input_last_type() }, { true, 0, 'touch' })
  t.wait(function() return menu end)
  t.step(2)
  t.touch(9, menu.x, menu.y + 5)
  t.step()
  t.equal(run.finished, false)
end)

test(
  'on an upright phone, each button works from the black bar below it',
  { headless = true },
  function(t)
    t.step()
    for i = 1, 4 do
      local button = touch_pad.controls[i]
      t.touch(i, button.x, height + 150)
      t.step()
      assert(input_down(button.button), button.button)
      t.lift(i)
    end
  end
)

test('a player who touches sees buttons', function(t)
  t.step()
  t.touch(1, 76, 188)
  t.step(19)
  t.picture('touch')
end)
