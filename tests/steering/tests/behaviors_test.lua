test_options({ headless = true })

test(
  'seek and flee give the wanted velocity less the present one, within the force limit',
  function(t)
    local c = boid(0, 0, 10, 0).collider
    t.near({ c:steering_seek(30, 40, 100) }, { 50, 80 })
    t.near({ c:steering_flee(30, 40, 100) }, { -70, -80 })
    t.near({ c:steering_seek(30, 0, 100, 25) }, { 25, 0 })
    t.near({ c:steering_seek(30, 0, 5000) }, { 1000, 0 })
    t.near({ c:steering_seek(0, 0, 100) }, { -10, 0 })
    t.equal({ c:get_velocity() }, { 10, 0 })
  end
)

test("steering starts from the owner's position, not the body's", function(t)
  local e = boid(0, 0)
  e.x = 100
  t.near({ e.collider:steering_seek(50, 0, 10) }, { -10, 0 })
  e.x = nil
  t.raises(function() e.collider:steering_seek(50, 0, 10) end, 'needs an owner with finite numbers')
  setmetatable(e, { __index = { x = 0 } })
  t.near({ e.collider:steering_seek(50, 0, 10) }, { 10, 0 })
end)

test('arrive slows inside its radius', function(t)
  local c = boid(0, 0).collider
  t.near({ c:steering_arrive(0, 80, 40, 100) }, { 0, 100 })
  t.near({ c:steering_arrive(0, 10, 40, 100) }, { 0, 25 })
  t.near({ c:steering_arrive(0, 0, 0, 100) }, { 0, 0 })
end)

test('pursuit and evade aim ahead of the target, or at it once its collider is gone', function(t)
  local c, prey = boid(0, 0).collider, boid(100, 0, 0, 75)
  t.near({ c:steering_pursuit(prey, 25) }, { 20, 15 }, 1e-3)
  t.near({ c:steering_evade(prey, 25) }, { -20, -15 }, 1e-3)
  prey.collider:destroy()
  t.near({ c:steering_pursuit(prey, 25) }, { 25, 0 })
end)

test('wander takes one number from the shared generator', function(t)
  local c = boid(0, 0, 0, 10).collider
  random_seed(4)
  local turn, following = random_float(-2, 2), random_float(0, 1)
  random_seed(4)
  local force = { c:steering_wander(40, 20, 8, 0.25, 100) }
  t.equal({ c.wander_r, random_float(0, 1) }, { turn, following })
  local x, y = math.direction(math.pi / 2 + turn)
  t.near(force, { c:steering_seek(20 * x, 40 + 20 * y, 100) })
end)

test('flocking counts those strictly inside the radius', function(t)
  local me = boid(0, 0)
  local flock = { me, boid(3, 0, 0, 30), boid(0, 9, 40, 0), boid(-10, 0, 99, 99) }
  t.near({ me.collider:steering_separate(10, flock, math.sqrt(2)) }, { -1, -1 })
  t.near({ me.collider:steering_align(10, flock, 10) }, { 8, 6 })
  t.near({ me.collider:steering_cohesion(10, flock, math.sqrt(10)) }, { 1, 3 })
  for _, name in ipairs({ 'separate', 'align', 'cohesion' }) do
    t.equal({ collider['steering_' .. name](me.collider, 3, flock, 10) }, { 0, 0 })
  end
end)

test('flocking skips the dead, and align those whose collider is destroyed', function(t)
  local me, dead, bodiless = boid(0, 0), boid(5, 0, 9, 9), boid(0, 5, 9, 9)
  dead:kill()
  bodiless.collider:destroy()
  t.near({ me.collider:steering_separate(10, { dead, bodiless }, 1) }, { 0, -1 })
  t.near({ me.collider:steering_align(10, { dead, bodiless, boid(1, 1, -3, 0) }, 1) }, { -1, 0 })
end)

test('a neighbour on the same spot gives a finite force', function(t)
  local me = boid(5, 5)
  t.equal({ me.collider:steering_separate(10, { me, boid(5, 5) }, 1) }, { 0, 0 })
  t.near({ me.collider:steering_separate(10, { boid(5, 5), boid(6, 5) }, 1) }, { -1, 0 })
end)

test('an owner with no id leaves out only itself', function(t)
  local me = { x = 0, y = 0 }
  local c = collider(me, 'boid', 'dynamic', 'circle', 2)
  t.near({ c:steering_cohesion(10, { me, { x = 0, y = 4 } }, 1) }, { 0, 1 })
  me.id = 7
  t.equal({ c:steering_cohesion(10, { { id = 7, x = 0, y = 4 } }, 1) }, { 0, 0 })
end)

test("separate searches a game's own grid in place of the array", function(t)
  local me = boid(1, 1)
  local grid = {
    cell_size = 16,
    cells = { [0] = { me }, [-73856093] = { boid(-4, 1) }, [3 * 19349663] = { boid(1, 2) } },
  }
  t.near({ me.collider:steering_separate(10, nil, 5, nil, grid) }, { 5, 0 })
  t.raises(
    function() me.collider:steering_separate(math.huge, nil, 5, nil, grid) end,
    'make its cell_size larger'
  )
end)

test('follow_path moves on one point at a time', function(t)
  local c = boid(0, 0).collider
  local path = { { x = 1, y = 0 }, { x = 0, y = 50 }, { x = 0, y = 1 } }
  t.near({ c:steering_follow_path(path, nil, 5, 10) }, { 0, 10, 2, false })
  t.near({ c:steering_follow_path(path, 2, 5, 10) }, { 0, 10, 2, false })
  t.equal({ c:steering_follow_path(path, 3, 5, 10) }, { 0, 0, 4, true })
  t.equal({ c:steering_follow_path(path, 4, 5, 10) }, { 0, 0, 4, true })
end)

test("flow_field follows the owner's cell", function(t)
  local field = {
    origin_x = -10,
    origin_y = 0,
    cell_w = 10,
    cell_h = 10,
    cols = 2,
    rows = 2,
    angles = { [0] = 0, [3] = math.pi },
  }
  local function force(x, y) return { boid(x, y).collider:steering_flow_field(field, 10) } end
  t.near(
    { force(-5, 5), force(5, 15), force(5, 5), force(15, 5) },
    { { 10, 0 }, { -10, 0 }, { 0, 0 }, { 0, 0 } }
  )
end)

test('an element that is no entity is named, in a long array too', function(t)
  local me, flock = boid(0, 0), {}
  for i = 1, 100 do
    flock[i] = { x = i, y = 0 }
  end
  flock[70] = { name = 'nowhere' }
  for _ = 1, 3 do
    t.raises(
      function() me.collider:steering_separate(5, flock, 1) end,
      'argument 2 (others) must hold entities with numbers in x and y, but item 70'
    )
  end
  flock[70] = { x = 0, y = 1 }
  t.near({ me.collider:steering_separate(1.5, flock, math.sqrt(2)) }, { -1, -1 })
end)
