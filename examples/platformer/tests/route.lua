-- Plays the level to its end by watching the fox and working the keys. `scripts/record-platformer`
-- records this as goal.replay.
return function(t)
  local body = entities[hero_id].mover

  local function lean(direction)
    t[direction > 0 and 'press' or 'release']('key:right')
    t[direction < 0 and 'press' or 'release']('key:left')
  end

  -- Lets go early enough to stop over the column.
  local function steer(column)
    local gap = column * 16 - body.x - body.vx * math.abs(body.vx) / 1700
    lean(math.abs(gap) < 2 and 0 or gap)
  end

  local function run_to(column)
    local direction = column * 16 > body.x and 1 or -1
    lean(direction)
    t.wait(function() return (body.x - column * 16) * direction >= 0 end)
  end

  local function jump_to(column)
    t.press('key:space')
    t.step(3)
    t.wait(function()
      steer(column)
      return body.grounded
    end)
    t.release('key:space')
    t.step()
  end

  local function wait_for(condition)
    lean(0)
    t.wait(condition)
  end

  local function find(class, number)
    local found = {}
    for _, thing in ipairs(things) do
      if getmetatable(thing) == class then found[#found + 1] = thing end
    end
    return found[number or 1]
  end

  local function arrive(place) assert(run.falls == 0, 'the fox fell before the ' .. place) end

  t.step(20)
  run_to(14)
  jump_to(18.5)
  run_to(24.5)
  jump_to(29)
  run_to(29.8)
  arrive('spikes')
  wait_for(function() return find(beetle).x > 37 * 16 end)
  run_to(30.2)
  jump_to(34.2)
  jump_to(36.5)
  run_to(37.2)
  jump_to(40)
  jump_to(43)
  run_to(57)
  arrive('bridge')
  run_to(60.5)
  wait_for(function() return find(beetle, 2).facing == 1 and find(beetle, 2).x > 66 * 16 end)
  run_to(63.5)
  jump_to(69.5)
  run_to(75.5)
  wait_for(function() return find(lift).collider:get_position() < 79 * 16 end)
  jump_to(79)
  wait_for(function() return body.x > 83 * 16 end)
  arrive('lift')
  wait_for(function() return body.x > 87 * 16 end)
  jump_to(91)
  for number, column in ipairs({ 94, 98.6 }) do
    run_to(column)
    local machine = find(press, number)
    wait_for(
      function() return select(2, machine.collider:get_velocity()) < 0 and machine.share < 0.5 end
    )
  end
  arrive('cave')
  run_to(105)
  lean(0)
  t.press('key:down')
  t.tap('key:space')
  t.release('key:down')
  run_to(112.3)
  for _, column in ipairs({ 115.8, 119.6, 123.5, 127 }) do
    jump_to(column)
  end
  run_to(132.5)

  local direction = 1
  repeat
    t.press('key:space')
    lean(direction)
    t.step(20)
    t.wait(function() return body.wall == direction and body.vy > -60 or body.grounded end)
    t.release('key:space')
    t.step()
    direction = body.y < 108 and 1 or -direction
  until body.grounded
  arrive('summit')
  lean(1)
  t.wait(function() return run.finished end)
  wait_for(function() return menu end)
  arrive('beacon')
end
