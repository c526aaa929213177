test_options({ headless = true })

local WALL = { 'wall' }

local function summary(hit)
  return hit and { hit.point_x, hit.point_y, hit.normal_x, hit.normal_y, hit.fraction }
end

test('each region finds what it touches, to a hundredth of a pixel', function(t)
  wall(0, 0, 20, 20)
  local regions = {
    point = function(gap) return 11 + gap, 0 end,
    circle = function(gap) return 13, 14, 5 - gap end,
    aabb = function(gap) return 15 + gap, 0, 10, 10 end,
    box = function(gap) return 10 + math.sqrt(50) + gap, 0, 10, 10, math.pi / 4 end,
    capsule = function(gap) return 12 + gap, -50, 12 + gap, 50, 2 end,
    polygon = function(gap) return 10 + gap, 0, { 0, 0, 9, -9, 9, 9 } end,
  }
  for name, region in pairs(regions) do
    for _, query in ipairs({ _G['physics_query_' .. name], _G['query_entities_' .. name] }) do
      for gap, expected in pairs({ [-0.01] = 1, [0.01] = 0 }) do
        local arguments = { region(gap) }
        table.insert(arguments, WALL)
        t.equal(#query(table.unpack(arguments)), expected, name)
      end
    end
  end
end)

test('an aabb query reports no near miss', function(t)
  spawn('wall', 'static', 0, 0, 'circle', 10)
  t.equal(physics_query_aabb(10, 10, 4, 4, WALL), {})
end)

test('a tag with no partner is found, once for each body', function(t)
  local c = spawn('ghost', 'static', 0, 0, 'circle', 10)
  c:add_circle('ghost', 5, { sensor = true })
  t.equal(ids(query_entities_circle(0, 0, 50, { 'ghost', 'wall' })), ids({ c }))
  t.equal(#raycast_entities_all(-50, 0, 50, 0, { 'ghost' }), 2)
  t.equal(query_entities_circle(0, 0, 50, {}), {})
end)

test('a mistyped query tag gets one warning', function(t)
  for _ = 1, 2 do
    t.equal(query_entities_point(0, 0, { 'wal' }), {})
  end
  t.equal(#t.warnings(), 1)
  t.contains(t.warnings(), "unknown tag 'wal' (did you mean 'wall'?)")
  t.raises(function() query_entities_point(0, 0, 'wall') end, 'an array of tag names')
end)

test('a ray gives the nearest hit, and all hits nearest first', function(t)
  local far, near, middle =
    wall(90, 0, 20, 20), wall(30, 0, 20, 20), spawn('wall', 'static', 60, 0, 'capsule', 20, 5)
  t.near(summary(raycast_entity(0, 0, 100, 0, WALL)), { 20, 0, -1, 0, 0.2 })
  assert(physics_raycast(0, 0, 100, 0, WALL).shape == near.shape)
  local hits = raycast_entities_all(0, 0, 100, 0, WALL)
  assert(
    hits[1].entity == near.owner and hits[2].entity == middle.owner and hits[3].entity == far.owner
  )
  t.near(summary(physics_raycast_all(60, -100, 60, 0, WALL)[1]), { 60, -15, 0, -1, 0.85 })
  t.equal(physics_raycast(0, 0, 19.99, 0, WALL), nil)
end)

test('a ray that starts inside hits at 0 with no normal, even one of no length', function(t)
  wall(0, 0, 20, 20)
  spawn('wall', 'static', 100, 0, 'circle', 10)
  t.equal(summary(physics_raycast(1, 2, 500, 2, WALL)), { 1, 2, 0, 0, 0 })
  t.equal(summary(physics_raycast(100, 0, 100, 0, WALL)), { 100, 0, 0, 0, 0 })
  t.equal(physics_raycast(50, 0, 50, 0, WALL), nil)
end)

test('a ray along the seam of two tiles hits, and one that leaves a surface does not', function(t)
  wall(-8, 8, 16, 16)
  wall(8, 8, 16, 16)
  t.near(summary(physics_raycast(0, -10, 0, 90, WALL)), { 0, 0, 0, -1, 0.1 })
  t.equal(physics_raycast(4, 0, 4, -50, WALL), nil)
end)

test('raycast_entity is nil when the nearest body has no entity', function(t)
  collider(nil, 'wall', 'static', 'circle', 5):set_position(20, 0)
  wall(50, 0, 10, 10)
  t.equal(
    { raycast_entity(0, 0, 100, 0, WALL), #raycast_entities_all(0, 0, 100, 0, WALL) },
    { nil, 1 }
  )
end)

test('rays and casts meet a chain from its solid side only', function(t)
  spawn('wall', 'static', 0, 0, 'chain', { -90, 0, -50, 0, 0, 0, 50, 0, 90, 0 }, false)
  t.near(summary(physics_raycast(10, -10, 10, 10, WALL)), { 10, 0, 0, -1, 0.5 })
  t.near(summary(physics_circlecast(0, -20, 0, 20, 10, WALL)), { 0, 0, 0, -1, 0.25 })
  t.equal(physics_raycast(10, 10, 10, -10, WALL), nil)
  t.equal(physics_boxcast(0, 20, 0, -20, 10, 10, 0, WALL), nil)
  t.near(physics_boxcast(4.9, -4, 40, -4, 10, 10, 0, WALL).normal_y, -1)
end)

test('shape casts give the point, normal and fraction of the first touch', function(t)
  local block = wall(100, 0, 20, 20)
  t.near(summary(circlecast_entity(0, 13, 100, 13, 5, WALL)), { 90, 10, -0.8, 0.6, 0.86 }, 1e-5)
  t.near(
    summary(boxcast_entity(0, 0, 100, 0, 10, 10, math.pi / 4, WALL)),
    { 90, 0, -1, 0, 0.9 - math.sqrt(50) / 100 },
    1e-4
  )
  t.near(
    summary(capsulecast_entity(100, -100, 100, 0, 20, 5, WALL)),
    { 100, -10, 0, -1, 0.75 },
    1e-5
  )
  t.near(physics_capsulecast(0, 0, 100, 0, 200, 5, WALL).fraction, 0.85)
  for _, ignored in ipairs({ block, block.owner, block.body }) do
    t.equal(circlecast_entity(0, 0, 100, 0, 5, WALL, ignored), nil)
  end
end)

test('a cast that slides flush misses, and one that starts inside hits at 0', function(t)
  for x = 0, 160, 16 do
    wall(x, 8, 16, 16)
  end
  t.equal(physics_boxcast(0, -5, 150, -5, 10, 10, 0, WALL), nil)
  t.equal(physics_circlecast(0, -5, 150, -5, 5, WALL), nil)
  t.near(physics_boxcast(0, -5, 0, 5, 10, 10, 0, WALL).fraction, 0)
  t.near(summary(physics_circlecast(0, -3, 0, -50, 5, WALL)), { 0, 0, 0, -1, 0 })
end)

test('a cast stops exactly where the overlap query begins to agree', function(t)
  local rng = random_create(5)
  local function between(low, high) return random_float(low, high, rng) end
  local hits = 0
  for _ = 1, 600 do
    local shape = random_choice({
      { 'circle', between(2, 20) },
      { 'box', between(2, 40), between(2, 40) },
      { 'capsule', between(2, 40), between(2, 10) },
      { 'polygon', { -10, between(0, 20), 15, between(0, 20), 0, -20 } },
    }, rng)
    local target = spawn('wall', 'static', 0, 0, table.unpack(shape))
    target:set_angle(between(0, 7))
    local a, b, angle = between(1, 30), between(1, 10), between(0, 7)
    local probe = random_choice({
      {
        function(x, y) return physics_query_circle(x, y, a, WALL) end,
        physics_circlecast,
        a,
        WALL,
      },
      {
        function(x, y) return physics_query_box(x, y, a, b, angle, WALL) end,
        physics_boxcast,
        a,
        b,
        angle,
        WALL,
      },
      {
        function(x, y) return physics_query_capsule(x, y - a / 2, x, y + a / 2, b, WALL) end,
        physics_capsulecast,
        a,
        b,
        WALL,
      },
    }, rng)
    local y1, y2 = between(-60, 60), between(-60, 60)
    local function overlaps(share) return #probe[1](-100 + 200 * share, y1 + (y2 - y1) * share) > 0 end
    local hit = probe[2](-100, y1, 100, y2, table.unpack(probe, 3))
    for share = 0, (hit and hit.fraction or 1) - 1e-4, 0.01 do
      assert(not overlaps(share), 'the cast passed through')
    end
    if hit then
      hits = hits + 1
      assert(overlaps(hit.fraction + 1e-4) and not overlaps(hit.fraction - 1e-4))
      local function inside(depth)
        return #physics_query_circle(
          hit.point_x - hit.normal_x * depth,
          hit.point_y - hit.normal_y * depth,
          0.01,
          WALL
        )
      end
      t.equal({ inside(0), inside(-0.02) }, { 1, 0 })
    end
    target:destroy()
  end
  assert(hits > 200)
end)

test('the nearest entity is measured to its surface, and the dead are passed over', function(t)
  local small, large = spawn('wall', 'static', 500, 0, 'circle', 1), wall(-1000, 0, 1400, 10)
  local entity, distance = query_entity_nearest(0, 0, nil, WALL)
  t.near({ entity.id, distance }, { large.owner.id, 300 })
  t.equal(query_entity_nearest(0, 0, 299, WALL), nil)
  assert(query_entity_nearest(0, 0, math.huge, WALL, large.owner) == small.owner)
  large.owner:kill()
  assert(query_entity_nearest(0, 0, 600, WALL) == small.owner)
  local body, depth = physics_query_nearest(-400, 0, 0, WALL)
  assert(body == large.body and depth == 0)
end)

test(
  'physics_debug_draw outlines shapes in the colour of their state',
  { headless = false },
  function(t)
    local layer = layer_new('debug')
    wall(100.5, 100.5, 40, 40)
    spawn('zone', 'static', 200.5, 100.5, 'capsule', 40, 10, { sensor = true })
    function draw()
      physics_debug_draw(layer)
      layer_render(layer)
      layer_draw(layer)
    end
    t.step(2)
    t.equal(
      { { t.pixel(80, 100) }, { t.pixel(210, 100) } },
      { { 0x60, 0xe0, 0x60, 255 }, { 0xff, 0xe0, 0x40, 255 } }
    )
    t.equal({ t.pixel(100, 100) }, { t.pixel(0, 0) })
  end
)

test('false in a list of tags is passed over', function(t)
  local c = wall(0, 0, 20, 20)
  t.equal(ids(query_entities_point(0, 0, { false, 'wall' })), ids({ c }))
  t.equal(t.warnings(), {})
  t.raises(function() query_entities_point(0, 0, { wall = true }) end, 'must hold tag names')
end)
