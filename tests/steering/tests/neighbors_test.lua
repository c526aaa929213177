-- Long arrays are searched through a grid. Whatever happens in mid-step, the force must be the very
-- one that a walk over the array gives.
test_options({ headless = true })

local SPEED = 90

local function steer(e, x, y)
  local length = math.sqrt(x * x + y * y)
  if length > 0 then
    x, y = x / length, y / length
  end
  local vx, vy = e.collider:get_velocity()
  return { x * SPEED - vx, y * SPEED - vy }
end

local function brute_force(e, radius, flock)
  local count, away_x, away_y, sum_x, sum_y, sum_vx, sum_vy = 0, 0, 0, 0, 0, 0, 0
  for _, other in ipairs(flock) do
    local dx, dy = e.x - other.x, e.y - other.y
    local distance = math.sqrt(dx * dx + dy * dy)
    if distance < radius and other ~= e and not other._dead then
      local vx, vy = other.collider:get_velocity()
      count, away_x, away_y = count + 1, away_x + dx / distance, away_y + dy / distance
      sum_x, sum_y, sum_vx, sum_vy = sum_x + other.x, sum_y + other.y, sum_vx + vx, sum_vy + vy
    end
  end
  if count == 0 then return { { 0, 0 }, { 0, 0 }, { 0, 0 } } end
  return {
    steer(e, away_x, away_y),
    steer(e, sum_vx / count, sum_vy / count),
    steer(e, sum_x / count - e.x, sum_y / count - e.y),
  }
end

local function check(t, e, radius, flock)
  local c = e.collider
  t.equal({
    { c:steering_separate(radius, flock, SPEED, math.huge) },
    { c:steering_align(radius, flock, SPEED, math.huge) },
    { c:steering_cohesion(radius, flock, SPEED, math.huge) },
  }, brute_force(e, radius, flock))
end

local function anywhere() return random_float(-150, 150), random_float(-150, 150) end

local function spawn(speed)
  local x, y = anywhere()
  return boid(x, y, random_float(-speed, speed), random_float(-speed, speed))
end

local function make_flock(count, speed)
  local flock = {}
  for i = 1, count do
    flock[i] = spawn(speed)
  end
  return flock
end

local MISHAPS = {
  function(flock, speed) flock[#flock + 1] = spawn(speed) end,
  function(flock, speed) table.insert(flock, random_int(1, #flock), spawn(speed)) end,
  function(flock) random_choice(flock):kill() end,
  function(flock) table.remove(flock, random_int(1, #flock)) end,
  function(flock, speed)
    table.remove(flock, random_int(1, #flock))
    flock[#flock + 1] = spawn(speed)
  end,
  function(flock)
    local place = random_int(1, #flock - 1)
    flock[place] = table.remove(flock)
  end,
  function(flock)
    local a, b = random_int(1, #flock), random_int(1, #flock)
    flock[a], flock[b] = flock[b], flock[a]
  end,
  function(flock)
    local c = random_choice(flock).collider
    c:set_position(anywhere())
    c:sync()
  end,
  function(flock)
    local e = random_choice(flock)
    e.x, e.y = anywhere()
    e.collider:set_position(e.x, e.y)
  end,
  function(flock, speed)
    flock[#flock] = spawn(speed)
    collectgarbage('step')
  end,
}

for seed, speed in ipairs({ 100, 900, 6000 }) do
  test(
    ('flocking equals brute force under sync, spawn and removal at %d px/s'):format(speed),
    { seed = seed },
    function(t)
      local flock = make_flock(250, speed)
      local function act(e)
        check(t, e, random_choice({ 6, 16, 16, 40 }), flock)
        e.collider:sync()
        if math.abs(e.x) + math.abs(e.y) > 400 then e.collider:set_position(anywhere()) end
        if random_bool(6) then random_choice(MISHAPS)(flock, speed) end
      end
      for _ = 1, 12 do
        t.step()
        for i = #flock, 1, -1 do
          local e = flock[i]
          if e and e._dead then
            table.remove(flock, i)
          elseif e then
            act(e)
          end
        end
      end
    end
  )
end

test('entities that move themselves by up to 8 pixels a step are found', function(t)
  local flock = make_flock(200, 50)
  for _ = 1, 5 do
    t.step()
    for _, e in ipairs(flock) do
      check(t, e, 16, flock)
      local dx, dy = math.direction(random_angle())
      e.x, e.y = e.x + 7.99 * dx, e.y + 7.99 * dy
    end
  end
end)

test('a jump that no collider call reports is seen from the next step', function(t)
  local flock = make_flock(200, 50)
  local me, jumper = boid(1000, 0), flock[100]
  check(t, me, 16, flock)
  jumper.x, jumper.y = 1005, 0
  t.step()
  t.near({ me.collider:steering_separate(16, flock, 1) }, { -1, 0 })
end)

test('many arrays, and arrays made for one call, do not get mixed up', function(t)
  local flocks = {}
  for i = 1, 20 do
    flocks[i] = make_flock(60, 50)
  end
  for _ = 1, 300 do
    local flock = random_choice(flocks)
    if random_bool() then
      flock = table.move(flock, 1, 60, 1, {})
      flock[30] = spawn(50)
    end
    check(t, random_choice(flock), 50, flock)
  end
end)

test('steering and sync make no garbage', function(t)
  local flock = make_flock(300, 50)
  local path = { { x = 500, y = 0 } }
  local field = {
    origin_x = -200,
    origin_y = -200,
    cell_w = 400,
    cell_h = 400,
    cols = 1,
    rows = 1,
    angles = { [0] = 1 },
  }
  local function garbage_of_a_step()
    t.step()
    collectgarbage('stop')
    local before = collectgarbage('count')
    for i = 1, #flock do
      local c = flock[i].collider
      c:steering_seek(0, 0, SPEED)
      c:steering_flee(0, 0, SPEED)
      c:steering_arrive(0, 0, 20, SPEED)
      c:steering_pursuit(flock[1], SPEED)
      c:steering_evade(flock[1], SPEED)
      c:steering_wander(64, 32, 16, 1 / 120, SPEED)
      c:steering_align(30, flock, SPEED)
      c:steering_cohesion(30, flock, SPEED)
      c:steering_follow_path(path, 1, 5, SPEED)
      c:steering_flow_field(field, SPEED)
      c:apply_force(c:steering_separate(16, flock, SPEED, 1))
      c:sync()
    end
    return collectgarbage('count') - before
  end
  garbage_of_a_step()
  for _ = 1, 5 do
    t.equal(garbage_of_a_step(), 0)
  end
end)
