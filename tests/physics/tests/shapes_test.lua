test_options({ headless = true })

test('mass comes from the full size of each shape', function(t)
  local function mass(...) return spawn('ghost', 'dynamic', 0, 0, ...):get_mass() end
  t.near(mass('box', 4, 4), 1 / 256, 1e-9)
  t.near(mass('circle', 64, { sensor = true }), math.pi, 1e-6)
  t.near(mass('capsule', 128, 64), 4 + math.pi, 1e-6)
  t.near(mass('polygon', { 0, 0, 64, 0, 0, 64 }), 0.5)
  t.equal(mass('chain', { 0, 0, 9, 0, 9, 9, 0, 9 }), 0)
end)

test('inertia is right for a capsule and for shapes set apart', function(t)
  local function inertia(c)
    c:apply_angular_impulse(1)
    return 1 / c:get_angular_velocity()
  end
  local summed, step = 0, 0.005
  for x = -1 + step / 2, 1, step do
    for y = -2 + step / 2, 2, step do
      local inside = x ^ 2 + math.max(math.abs(y) - 1, 0) ^ 2 < 1
      if inside then summed = summed + (x ^ 2 + y ^ 2) * step ^ 2 end
    end
  end
  t.near(inertia(spawn('ghost', 'dynamic', 0, 0, 'capsule', 128, 64)), summed, 0.01)

  local pair = spawn('ghost', 'dynamic', 0, 0, 'box', 64, 64)
  pair:add_box('ghost', 64, 64, { offset_x = 128 })
  t.near(inertia(pair), 2 / 6 + 2, 1e-5)
  local far_speck = spawn('ghost', 'dynamic', 0, 0, 'circle', 1, { offset_x = 50000 })
  t.near(inertia(far_speck) * 64 ^ 4, math.pi / 2, 1e-3)
end)

test('materials apply to the first shape, or to the one named', function(t)
  local c = spawn('ball', 'dynamic', 0, 0, 'box', 64, 64)
  local extra = c:add_box('ball', 64, 64)
  t.near({ c:get_friction(), c:get_restitution(), c:get_density() }, { 0.6, 0, 1 })
  c:set_friction(0.25)
  c:set_restitution(0.5, extra)
  c:set_density(3, extra)
  t.near(
    { c:get_friction(), c:get_friction(extra), c:get_restitution(extra), c:get_mass() },
    { 0.25, 0.6, 0.5, 4 }
  )
  physics_shape_set_friction(extra, 1)
  physics_shape_set_restitution(extra, 0.75)
  physics_shape_set_density(extra, 2)
  t.near({
    physics_shape_get_friction(extra),
    physics_shape_get_restitution(extra),
    physics_shape_get_density(extra),
  }, { 1, 0.75, 2 })
end)

test('destroying a shape renews the mass unless told not to', function(t)
  local c = spawn('ball', 'dynamic', 0, 0, 'box', 64, 64)
  local second, third = c:add_box('ball', 64, 64), physics_add_box(c.body, 'ball', 64, 64)
  c:destroy_shape(second, false)
  t.near({ c:get_mass(), physics_shape_is_valid(second) }, { 3, false })
  physics_shape_destroy(third)
  physics_shape_destroy(third)
  physics_shape_destroy(nil)
  t.near(c:get_mass(), 1)
end)

test('a change of friction reaches a contact that exists', function(t)
  physics_set_gravity(0, 500)
  wall(0, 10, 2000, 20)
  local sled = spawn('ball', 'dynamic', 0, -5, 'box', 30, 10)
  t.step(20)
  sled:set_friction(0)
  sled:set_velocity(100, 0)
  t.step(60)
  t.near(sled:get_velocity(), 100, 0.1)
end)

test('geometry lists every kind in the world, newest first, with polygon offsets', function(t)
  local body = physics_create_body('static', 100, 50)
  physics_add_circle(body, 'zone', 3, { offset_x = 10, sensor = true })
  physics_add_capsule(body, 'wall', 8, 2)
  physics_add_polygon(body, 'wall', { 0, 0, 4, 0, 0, 4 }, { offset_x = 20 })
  physics_add_box(body, 'wall', 2, 4, { offset_y = 10 })
  physics_add_chain(body, 'wall', { 0, 0, 1, 0, 2, 1, 3, 0 })
  t.near(physics_get_shapes_geometry(body), {
    {
      type = 'chain',
      tag = 'wall',
      sensor = false,
      radius = 0,
      count = 2,
      loop = false,
      vertices = { 101, 50, 102, 51 },
    },
    {
      type = 'polygon',
      tag = 'wall',
      sensor = false,
      radius = 0,
      count = 4,
      vertices = { 99, 58, 101, 58, 101, 62, 99, 62 },
    },
    {
      type = 'polygon',
      tag = 'wall',
      sensor = false,
      radius = 0,
      count = 3,
      vertices = { 120, 50, 124, 50, 120, 54 },
    },
    {
      type = 'capsule',
      tag = 'wall',
      sensor = false,
      radius = 2,
      x1 = 100,
      y1 = 46,
      x2 = 100,
      y2 = 54,
    },
    { type = 'circle', tag = 'zone', sensor = true, radius = 3, x = 110, y = 50 },
  })
end)

test('a geometry listing is not cut at 32 shapes', function(t)
  local c = wall(0, 0, 1, 1)
  for i = 1, 99 do
    c:add_circle('wall', i)
  end
  t.equal(#c:get_shapes_geometry(), 100)
end)

test(
  'a capsule of no length is a circle',
  function(t)
    t.equal(spawn('ball', 'dynamic', 0, 0, 'capsule', 0, 5):get_shapes_geometry()[1].type, 'circle')
  end
)

test(
  'a concave polygon gets a warning, and a convex one with a point on an edge does not',
  function(t)
    spawn('wall', 'static', 0, 0, 'polygon', { 0, 0, 5, 0, 10, 0, 10, 10, 0, 10 })
    t.equal(t.warnings(), {})
    local dented = spawn('wall', 'static', 0, 0, 'polygon', { 0, 0, 5, 4, 10, 0, 10, 10, 0, 10 })
    t.contains(t.warnings(), 'convex hull')
    t.equal(dented:get_shapes_geometry()[1].count, 4)
  end
)

test("a collider's chain is closed unless told otherwise, and an added one is open", function(t)
  local square = { 0, 0, 10, 0, 10, 10, 0, 10 }
  local closed, open =
    spawn('wall', 'static', 0, 0, 'chain', square),
    spawn('wall', 'static', 0, 0, 'chain', square, false)
  t.equal(
    { closed.shape, closed:get_shapes_geometry()[1].loop, open:get_shapes_geometry()[1].loop },
    { nil, true, false }
  )
  closed:add_chain('wall', square)
  t.equal(closed:get_shapes_geometry()[1].loop, false)
end)

test('a chain can be tuned and removed, and may repeat points', function(t)
  local floor =
    spawn('wall', 'static', 0, 0, 'chain', { -50, 0, -50, 0, 0, 0, 0, 0, 50, 0, 50, 0 }, false)
  floor:set_restitution(1)
  local c = ball(20, -20, 0, 120)
  t.step(30)
  t.near({ c:get_velocity() }, { 0, -120 }, 0.01)
  floor:destroy_shape(floor.chain)
  c:set_velocity(0, 120)
  t.step(60)
  assert(y_of(c) > 20)
end)

test('a constructor that fails says why and leaks no body', function(t)
  local function fails(message, ...)
    local arguments = { ... }
    t.raises(function() collider(nil, table.unpack(arguments)) end, message)
  end
  fails("got 'disc'", 'ball', 'dynamic', 'disc', 4)
  fails("got 'solid'", 'ball', 'solid', 'circle', 4)
  fails("did you mean 'ball'", 'bal', 'dynamic', 'circle', 4)
  fails('physics_register_tag', 'unheard_of', 'dynamic', 'circle', 4)
  fails('0 or more', 'ball', 'dynamic', 'circle', -1)
  fails('got NaN', 'ball', 'dynamic', 'box', 0 / 0, 1)
  fails('no area', 'ball', 'dynamic', 'box', 10, 1e-6)
  fails('make it smaller', 'ball', 'dynamic', 'circle', 1e11)
  fails('lies on one line', 'ball', 'dynamic', 'polygon', { 0, 0, 1, 1, 2, 2 })
  fails('3 to 8 points', 'ball', 'dynamic', 'polygon', { 0, 0, 1, 1 })
  fails('too few different points', 'ball', 'static', 'chain', { 1, 1, 1, 1, 1, 1, 1, 1 })
  t.equal(physics_get_body_count(), 0)
end)

test('bad handles and numbers raise, naming the call and the argument', function(t)
  local c, gone = ball(0, 0), physics_create_body('dynamic', 0, 0)
  physics_destroy_body(gone)
  t.raises(
    function() physics_add_circle(gone, 'ball', 4) end,
    'physics_add_circle: argument 1 (body) is a body that has been destroyed'
  )
  t.raises(function() physics_get_mass(c.shape) end, 'must be a body, got a shape')
  t.raises(function() physics_destroy_body(nil) end, 'must be a body, got nil')
  t.raises(function() c:set_velocity(0 / 0, 0) end, 'collider:set_velocity: argument 1 (vx)')
  t.raises(function() c:set_density(-1) end, 'argument 1 (density) must be 0 or more')
  t.raises(function() c.set_position(1, 2) end, 'call it with a colon')
  local treacherous = setmetatable({}, { __index = function() c:destroy() end })
  t.raises(function() c:add_circle('ball', 4, treacherous) end, 'destroyed')
end)

test('bodies and queries before physics_init raise', function(t)
  local shell = dofile('../support/shell.lua')
  local game = shell.game({
    ['main.lua'] = [[
      engine_init()
      physics_register_tag('a')
      print(physics_get_body_count())
      print(pcall(physics_query_point, 0, 0, { 'a' }))
      physics_create_body('static', 0, 0)]],
  })
  local run = shell.anchor(game, '--headless')
  t.contains(run.out, '0\nfalse')
  t.contains(run.out, 'physics_query_point: physics is off')
  t.contains(run.err, 'main.lua:5: physics_create_body: physics is off; call physics_init() first')
end)

test('false stands for no options', function(t)
  local c = spawn('ball', 'dynamic', 0, 0, 'box', 8, 8, false)
  c:add_capsule('ball', 10, 2, false)
  c:add_polygon('ball', { 0, 0, 9, 0, 0, 9 }, false)
  t.equal(
    map(c:get_shapes_geometry(), function(shape) return { shape.type, shape.sensor } end),
    { { 'polygon', false }, { 'capsule', false }, { 'polygon', false } }
  )
  t.raises(function() c:add_circle('ball', 4, true) end, 'must be a table')
end)
