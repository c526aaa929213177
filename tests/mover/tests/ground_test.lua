local scene = require('scene')
test_options({ headless = true })

local feet = scene.feet

test('it lands flush, and says so for one update', function(t)
  local floor = scene.box('ground', -50, 100, 100, 20)
  local hero = scene.hero(0, 50)
  t.wait(function() return hero.grounded end)
  t.near(
    { feet(hero), hero.vy, hero.normal_x, hero.normal_y, hero.ground_y },
    { 100, 0, 0, -1, 100 },
    0.02
  )
  t.equal({ hero.landed, hero.ground_tag, hero.ground_id }, { true, 'ground', floor.owner.id })
  t.near(hero.landing_speed, 300, 8)
  t.step()
  t.equal({ hero.landed, hero.grounded, hero.wall }, { false, true, 0 })
  hero.vy = -100
  t.step()
  t.equal({ hero.grounded, hero.normal_y, hero.ground_tag, hero.ground_body }, { false, 0 })
end)

test('it does not jitter at rest: flat, sloped, in a corner, on a ball or far away', function(t)
  scene.terrain({ 0, 100, 100, 100, 200, 13, 300, 13, 300, -100, 400, -100 })
  scene.box('ground', 60000, 30000.3, 100, 20)
  scene.box('ledge', -100, 100.7, 50, 4)
  collider(nil, 'ground', 'static', 'circle', 30):set_position(-200, 100)
  for _, place in ipairs({
    { 50.1, 90, 0 },
    { 150, 40, 0 },
    { 280, 0, 90 },
    { 60050, 29990, 0 },
    { -80, 90, 0 },
    { -185, 60, 0 },
  }) do
    local hero = scene.hero(place[1], place[2])
    hero.walk = place[3]
    t.step(60)
    local x, y = hero.x, hero.y
    for _ = 1, 240 do
      t.step()
      t.equal({ hero.x, hero.y, hero.vy, hero.grounded }, { x, y, 0, true })
    end
  end
end)

test('it stays grounded up and down slopes, at its full speed across', function(t)
  scene.terrain({
    -50,
    200,
    100,
    200,
    200,
    100,
    300,
    200,
    350,
    200,
    450,
    150,
    500,
    150,
    600,
    260,
    900,
    260,
  })
  for _, speed in ipairs({ 30, 200, 2000 }) do
    local hero = scene.hero(0, 200)
    local steps = math.floor(700 / speed * 120)
    for _, direction in ipairs({ 1, -1 }) do
      local start = hero.x
      hero.walk = speed * direction
      scene.stays_grounded(t, hero, steps)
      t.near(hero.x - start, hero.walk * steps / 120, 0.1)
      t.near(feet(hero), direction == 1 and 260 or 200, 0.02)
    end
  end
end)

test('a slope over the limit is a wall going up, and a slide coming down', function(t)
  scene.terrain({ -200, 200, 100, 200, 150, 100, 300, 100 })
  local hero = scene.hero(50, 200)
  hero.walk = 100
  scene.stays_grounded(t, hero, 120)
  t.near({ hero.x, feet(hero), hero.vx, hero.wall }, { 95, 200, 0, 1 }, 0.1)

  hero.x, hero.y, hero.grounded = 135, 90, false
  assert(
    t.wait(function() return hero.grounded end) < 90,
    'pushing into the slope slowed the slide'
  )
  t.near(feet(hero), 200, 0.02)

  hero.max_slope = math.rad(65)
  scene.stays_grounded(t, hero, 120)
  t.near(feet(hero), 100, 0.02)
end)

test('a slope of exactly the limit can be walked', function(t)
  scene.terrain({ -50, 200, 20, 200, 120, 100, 300, 100 })
  local hero = scene.hero(0, 200, { max_slope = math.pi / 4 })
  hero.walk = 100
  scene.stays_grounded(t, hero, 240)
  t.near(feet(hero), 100, 0.02)
end)

test('it can stand between two slopes that are each too steep', function(t)
  scene.terrain({ 0, 0, 50, 200, 100, 0 })
  local hero = scene.hero(40, 100)
  t.wait(function() return hero.grounded end, 120)
  scene.stays_grounded(t, hero, 60)
  t.near({ hero.x, feet(hero) }, { 50, 180 }, 0.5)
end)

test('it slides down a wall at full speed, and stops at a ceiling', function(t)
  for row = -5, 20 do
    scene.box('ground', -20, row * 16, 16, 16)
  end
  scene.box('ground', -4, -60, 100, 10)
  local hero = scene.hero(5, 0)
  hero.walk = -200
  t.step(60)
  t.near({ hero.x, hero.vx, hero.vy, hero.wall }, { 1, 0, 450, -1 }, 0.02)
  hero.walk, hero.vy = 0, -900
  t.wait(function() return hero.ceiling end)
  t.near({ hero.y, hero.vy, hero.wall }, { -40, 0, -1 }, 0.02)
end)

test('it crosses the joins between boxes, and fits a gap of exactly its size', function(t)
  for column = -1, 30 do
    scene.box('ground', column * 16, 100, 16, 16)
    scene.box('ground', column * 16, 64, 16, 16)
  end
  local hero = scene.hero(0, 100, { step_height = 0 })
  hero.walk = 120
  scene.stays_grounded(t, hero, 400)
  t.near(hero.x, 400, 0.01)
end)

test('it takes steps up to step_height, both ways, and falls off higher ones', function(t)
  scene.terrain({
    -200,
    140,
    -50,
    140,
    -50,
    100,
    20,
    100,
    20,
    96,
    40,
    96,
    40,
    92,
    60,
    92,
    60,
    87,
    200,
    87,
  })
  local hero = scene.hero(0, 100, { step_height = 4 })
  hero.walk = 60
  scene.stays_grounded(t, hero, 200)
  t.near({ hero.x, feet(hero), hero.wall }, { 55, 92, 1 }, 0.02)
  hero.walk = -60
  scene.stays_grounded(t, hero, 200)
  t.wait(function() return not hero.grounded end, 60)
  t.near({ hero.x, feet(hero) }, { -55, 100 }, 0.6)
end)

test('nothing thin is passed at 2,000 pixels a second, in any direction', function(t)
  collider(nil, 'ground', 'static', 'chain', { -90, -90, -90, 90, 30, 60, 90, 90, 90, -90 }, true)
  for _, top_down in ipairs({ false, true }) do
    local hero = scene.hero(0, 0, { top_down = top_down })
    for turn = 1, 100 do
      for _ = 1, 12 do
        hero.vx, hero.vy = 2000 * math.cos(turn * 2.4), 2000 * math.sin(turn * 2.4)
        t.step()
        assert(math.abs(hero.x) < 85.1 and math.abs(hero.y) < 80.1 and not hero.squeezed, turn)
      end
    end
  end
end)

test('seen from above, it slides along walls and has no ground', function(t)
  scene.terrain({ -100, 100, 100, 100, 300, 0 })
  local hero = scene.hero(0, 100, { top_down = true })
  hero.gravity, hero.vx, hero.vy = 0, 60, 60
  t.step(60)
  t.near({ hero.x, feet(hero), hero.vx, hero.vy }, { 30, 100, 60, 0 }, 0.02)
  t.step(200)
  t.near({ hero.vx, hero.vy }, { 48, -24 }, 0.01)
  t.equal(hero.grounded, false)
end)

test('random play on random tiles never ends up inside one', function(t)
  local generator, rows = random_create(4), { ('#'):rep(30) }
  for i = 2, 19 do
    rows[i] = '#'
      .. ('.'):rep(28):gsub('.', function() return random_bool(12, generator) and '#' end)
      .. '#'
  end
  rows[2], rows[3], rows[20] = '#' .. ('.'):rep(28) .. '#', '#' .. ('.'):rep(28) .. '#', rows[1]
  local map = tilemap_new(rows, { ['#'] = 1 }, 10)
  tilemap_colliders(map, 'tiles', 'ground')
  local hero = scene.hero(150, 30)
  for step = 1, 6000 do
    if step % 20 == 0 then
      hero.walk, hero.vy = random_float(-900, 900, generator), random_float(-600, 300, generator)
    end
    t.step()
    for corner = 0, 5 do
      local x, y = hero.x + (corner % 2 - 0.5) * 9.7, hero.y + (corner // 2 - 1) * 9.85
      assert(tilemap_get(map, 'tiles', tilemap_to_cell(map, 'tiles', x, y)) == 0, step)
    end
  end
end)

test('random play among slopes, balls and overhangs never ends up inside one', function(t)
  local generator = random_create(9)
  collider(nil, 'ground', 'static', 'chain', { 0, 0, 0, 300, 400, 300, 400, 0 }, true)
  for i = 1, 40 do
    local size = random_float(8, 50, generator)
    local rock = i % 4 == 0 and collider(nil, 'ground', 'static', 'circle', size / 2)
      or collider(nil, i % 4 == 1 and 'ledge' or 'ground', 'static', 'box', size, 9)
    rock:set_position(random_float(0, 400, generator), random_float(70, 300, generator))
    rock:set_angle(random_float(0, 7, generator))
  end
  local hero = scene.hero(200, 30, { step_height = 4 })
  for step = 1, 12000 do
    if step % 40 == 0 then
      hero.walk, hero.vy = random_float(-500, 500, generator), random_float(-500, 200, generator)
    end
    t.step()
    assert(#physics_query_box(hero.x, hero.y, 9.8, 19.8, 0, { 'ground' }) == 0, step)
    assert(not hero.squeezed and hero.y < 290.1, step)
  end
end)

test('its collider goes along, and neither that nor a sensor is in the way', function(t)
  local own = collider(nil, 'ground', 'kinematic', 'box', 10, 20)
  collider(nil, 'ground', 'static', 'box', 50, 50, { sensor = true }):set_position(50, 0)
  local hero = scene.hero(0, 10, { collider = own })
  hero.gravity, hero.walk = 0, 120
  t.step(100)
  t.near({ own:get_position() }, { 100, 0 }, 0.001)
end)

test('mistakes name the field', function(t)
  t.raises(
    function() mover_new(0, 0, 0, 10) end,
    "mover_new: the mover's width must be a number from 1"
  )
  t.raises(function() mover_new(0, 0, 8, 8, { solid = { 'gruond' } }) end, "did you mean 'ground'?")
  t.raises(function() mover_new(0, 0, 8, 8, { solid = 'ground' }) end, 'solid must be a list')
  local hero = mover_new(0, 0, 8, 8, { one_wya = {} })
  t.contains(t.warnings(), "did you mean 'one_way'?")
  t.raises(function() mover_update(hero) end, '(dt) must be a number')
  hero.vx = 0 / 0
  t.raises(function() mover_update(hero, 0.01) end, "the mover's vx must be")
end)
