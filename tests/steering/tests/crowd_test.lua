test_options({ headless = true })

local DT = 1 / 120

local function run(crowd, members, steps)
  for _ = 1, steps do
    crowd_update(crowd, members, DT)
  end
end

-- What the collider's own methods make of the crowd's settings.
local function force_by_methods(crowd, e, all)
  local body, speed, most = e.collider, e.max_speed or crowd.max_speed, crowd.max_force
  local goal_x, goal_y = e.goal_x or crowd.goal_x, e.goal_y or crowd.goal_y
  local x, y = 0, 0
  local function add(weight, fx, fy)
    x, y = x + weight * fx, y + weight * fy
  end
  if crowd.seek < 0 then
    add(-crowd.seek, body:steering_flee(goal_x, goal_y, speed, most))
  else
    add(crowd.seek, body:steering_arrive(goal_x, goal_y, crowd.arrive_radius, speed, most))
  end
  if crowd.wander > 0 then add(crowd.wander, body:steering_wander(64, 32, 16, DT, speed, most)) end
  add(crowd.separate, body:steering_separate(crowd.radius, all, speed, most))
  add(crowd.align, body:steering_align(crowd.radius, all, speed, most))
  add(crowd.cohesion, body:steering_cohesion(crowd.radius, all, speed, most))
  return math.limit(x, y, most)
end

local function random_crowd()
  local function weight() return random_bool(70) and random_float(0, 2) or 0 end
  return crowd_new({
    goal_x = random_float(-99, 99),
    goal_y = random_float(-99, 99),
    max_speed = random_float(10, 90),
    max_force = random_choice({ 60, 1000, math.huge }),
    seek = random_float(-1, 2),
    arrive_radius = random_choice({ 0, 80 }),
    separate = weight(),
    align = weight(),
    cohesion = weight(),
    wander = weight(),
    radius = random_choice({ 3, 16, 40, 1e5 }),
    falloff = 0,
    mass = 1,
  })
end

-- In clumps that lie far apart, so that their cells share buckets.
local function random_boids(count)
  local boids = {}
  for i = 1, count do
    local x, y = random_float(-50, 50) + i % 3 * 1024, random_float(-50, 50) - i % 2 * 512
    boids[i] = boid(x, y, random_float(-50, 50), random_float(-50, 50))
    boids[i].collider:sync()
    if i % 5 == 0 then boids[i].max_speed = random_float(0, 200) end
    if i % 7 == 0 then
      boids[i].goal_x, boids[i].goal_y = x + 9, y - 30
    end
  end
  return boids
end

test('each member gets the force of the steering methods, with a body or without', function(t)
  for seed = 1, 40 do
    physics_reset()
    random_seed(seed)
    local crowd, boids = random_crowd(), random_boids(random_choice({ 1, 2, 30, 150 }))
    local ghosts, expected = {}, {}
    random_seed(seed)
    for i, e in ipairs(boids) do
      local vx, vy = e.collider:get_velocity()
      ghosts[i] = { x = e.x, y = e.y, vx = vx, vy = vy, max_speed = e.max_speed }
      ghosts[i].goal_x, ghosts[i].goal_y = e.goal_x, e.goal_y
      expected[i] = { vx, vy, force_by_methods(crowd, e, boids) }
      expected[i].wander_r, e.collider.wander_r = e.collider.wander_r, 0
    end
    for _, members in ipairs({ ghosts, boids }) do
      random_seed(seed)
      crowd_update(crowd, members, DT)
    end
    t.step()
    for i, e in ipairs(boids) do
      local vx, vy, fx, fy = table.unpack(expected[i])
      t.near((ghosts[i].vx - vx) / DT, fx, 1e-6)
      t.near((ghosts[i].vy - vy) / DT, fy, 1e-6)
      local new_vx, new_vy = e.collider:get_velocity()
      t.near((new_vx - vx) / DT * e.collider:get_mass(), fx, 1e-2)
      t.near((new_vy - vy) / DT * e.collider:get_mass(), fy, 1e-2)
      t.equal(e.collider.wander_r, expected[i].wander_r)
      t.equal(ghosts[i].wander_r or 0, expected[i].wander_r)
    end
  end
end)

test('members with no body reach the goal, and keep apart there', function()
  local crowd, members = crowd_new({ goal_x = 300, goal_y = -100 }), {}
  for i = 1, 100 do
    members[i] = { x = 0, y = 0 }
  end
  run(crowd, members, 1200)
  for i, a in ipairs(members) do
    assert(math.distance(a.x, a.y, 300, -100) < 100)
    for j = 1, i - 1 do
      assert(math.distance(a.x, a.y, members[j].x, members[j].y) > 12)
    end
  end
end)

test('a light member and a long step do not overshoot, and a knock wears off', function(t)
  local crowd, e = crowd_new({ goal_x = 1e6, goal_y = 0, mass = 1e-6, seek = 3 }), { x = 0, y = 0 }
  crowd_update(crowd, { e }, 1)
  t.equal(e, { x = 100, y = 0, vx = 100, vy = 0 })
  crowd.mass, e.vx = 0.1, -500
  run(crowd, { e }, 1)
  assert(e.vx < -400)
  run(crowd, { e }, 120)
  t.near(e.vx, 100, 0.01)
end)

test('with nothing to steer by a member coasts, or is damped', function(t)
  local e = { x = 0, y = 0, vx = 120 }
  run(crowd_new(), { e }, 60)
  t.near(e.x, 60, 1e-9)
  run(crowd_new({ damping = 2 }), { e }, 120)
  t.near(e.vx, 120 * math.exp(-2), 0.5)
end)

test('a member is synced, and is driven as its type of body can be', function(t)
  local members = {}
  for i, kind in ipairs({ 'dynamic', 'kinematic', 'static' }) do
    members[i] = make_entity({})
    members[i].collider = collider(members[i], 'boid', kind, 'circle', 8)
    members[i].collider:set_position(0, 100 * i)
    members[i].goal_x, members[i].goal_y = 1e5, 100 * i
  end
  local crowd, neighbor = crowd_new(), { x = 0, y = 305 }
  table.insert(members, neighbor)
  update = function(dt) crowd_update(crowd, members, dt) end
  t.step(120)
  t.near(members[1].x, 95, 2)
  t.near(members[2].x, 90, 2)
  t.equal({ members[3].x, members[3].y, members[1].vx }, { 0, 300 })
  assert(neighbor.y > 316)
end)

test('with a dt of 0 it syncs, and no force adds up', function(t)
  local e, ghost = boid(5, 6), { x = 1, y = 2 }
  e.x = 0
  local crowd, state = crowd_new({ goal_x = 99, goal_y = 0, wander = 1 }), random_get_state()
  crowd_update(crowd, { e, ghost }, 0)
  t.step()
  t.equal({ e.x, e.y, e.collider:get_velocity() }, { 5, 6, 0, 0 })
  t.equal({ ghost, random_get_state() }, { { x = 1, y = 2 }, state })
end)

test('the dead, gaps and destroyed colliders are neither moved nor heeded', function(t)
  local dead, wreck, e = make_entity({ x = 1, y = 0 }), boid(0, 1), { x = 0, y = 0 }
  dead:kill()
  wreck.collider:destroy()
  run(crowd_new(), { dead, false, wreck, e }, 10)
  t.equal({ dead.x, dead.vx, wreck.y, wreck.vy, e.x, e.y }, { 1, nil, 1, nil, 0, 0 })
end)

test("a member's class may give its speed and its goal, and is not written to", function(t)
  local slow, stunned = class(), class()
  slow.x, slow.max_speed, slow.goal_x, slow.goal_y, stunned.max_speed = 0, 10, -1e6, 0, 0
  local members = { slow(), setmetatable({ x = 0, y = 50, vx = 70 }, stunned), { x = 0, y = 99 } }
  members[1].y = 0
  run(crowd_new({ goal_x = 1e9, goal_y = 0 }), members, 240)
  for i, speed in ipairs({ -10, 0, 100 }) do
    t.near(members[i].vx, speed, 1e-3)
  end
  t.equal({ slow.x, slow.vx }, { 0 })
end)

test('a flow field leads movers round a wall', function()
  local nav = nav_new(9, 9, 16)
  for row = 0, 6 do
    nav_set_cost(nav, 4, row, false)
  end
  physics_register_tag('wall')
  collider(nil, 'wall', 'static', 'box', 16, 112):set_position(72, 56)
  local crowd, movers = crowd_new({ goal_x = 120, goal_y = 24, radius = 6, moves = false }), {}
  crowd.field = nav_flow_field(nav, 120, 24, 4)
  for i = 1, 5 do
    movers[i] = mover_new(24, 16 * i, 4, 4, { solid = { 'wall' }, top_down = true })
  end
  crowd_update(crowd, movers, DT)
  assert(movers[1].y == 16 and movers[1].vy > 0)
  for _ = 1, 600 do
    crowd_update(crowd, movers, DT)
    for _, mover in ipairs(movers) do
      mover_update(mover, DT)
    end
  end
  for _, mover in ipairs(movers) do
    assert(math.distance(mover.x, mover.y, 120, 24) < 16)
  end
end)

test('the steering methods see where a crowd has moved a long list', function(t)
  local e, members = boid(0, 0), {}
  for i = 1, 60 do
    members[i] = { x = 100 * i, y = 0, vx = -96, vy = 0 }
  end
  for _ = 1, 3 do
    t.equal(e.collider:steering_separate(16, members, 50), 0)
  end
  crowd_update(crowd_new(), members, 1)
  t.equal(e.collider:steering_separate(16, members, 50), -50)
end)

test('an update makes no garbage', function(t)
  random_seed(1)
  local crowd, members = random_crowd(), random_boids(9)
  table.insert(members, { x = 0, y = 0 })
  t.equal(dofile('../support/canvas.lua').garbage(function() run(crowd, members, 1) end), 0)
end)

test('mistakes are named, and change no member', function(t)
  local crowd, first = crowd_new({ goal_x = 9, goal_y = 9 }), { x = 0, y = 0 }
  local function refuses(second, message)
    t.raises(function() crowd_update(crowd, { first, second }, DT) end, message)
  end
  refuses('enemy', "must list tables, but item 2 is 'enemy'")
  refuses({ x = 0 / 0, y = 0 }, "a finite number in each item's 'x', but item 2 has")
  refuses({ x = 0, y = 0, goal_x = 3 }, "'goal_y', but item 2 has nil")
  refuses({ x = 0, y = 0, max_speed = -1 }, "0 or more in each item's 'max_speed'")
  refuses({ x = 0, y = 0, collider = 5 }, 'a collider or nil')
  refuses({ x = 0, y = 0, collider = { w = 8, h = 8 } }, 'a collider or nil')
  t.raises(function() crowd_update({ first }, crowd, DT) end, 'a crowd from crowd_new')
  t.raises(function() crowd_update(crowd, DT) end, 'an array of entities')
  t.raises(function() crowd_update(crowd, { first }, 2) end, 'from 0 to 1 second')
  t.raises(function() crowd_new({ radius = -1 }) end, "crowd_new: the crowd's radius must be")
  t.raises(function() crowd_new({ goal_x = 1 }) end, "the crowd's goal_y")
  t.raises(function() crowd_new({ field = nav_new(1, 1, 1) }) end, "the flow field's origin_x")
  crowd_new({ seperate = 1 })
  t.contains(t.warnings()[1], "did you mean 'separate'")
  crowd_update(crowd, { [7] = first }, DT)
  t.contains(t.warnings()[2], 'crowd_update: argument 2 has no item 1')

  local pile = {}
  for i = 1, 10001 do
    pile[i] = first
  end
  t.raises(function() crowd_update(crowd, pile, DT) end, 'too many members are within the radius')
  t.equal(first, { x = 0, y = 0 })
end)
