local scene = require('scene')
test_options({ headless = true })

local feet = scene.feet

local function top_of(platform) return select(2, platform:get_position()) - 4 end

test('it rides solid and one-way platforms in every direction without slipping', function(t)
  for _, tag in ipairs({ 'ground', 'ledge' }) do
    local platform = scene.box(tag, -30, 100, 60, 8, 'kinematic')
    local hero = scene.hero(7, 100)
    t.step()
    for _, velocity in ipairs({ { 90, 0 }, { 0, -600 }, { 0, 600 }, { -300, 200 }, { 40, -40 } }) do
      platform:set_velocity(table.unpack(velocity))
      scene.stays_grounded(t, hero, 60)
      t.near({ hero.x - platform:get_position(), feet(hero) }, { 7, top_of(platform) }, 0.03)
      t.near({ hero.ground_vx, hero.ground_vy }, velocity, 0.001)
    end
    platform:destroy()
    t.step()
    t.equal(hero.grounded, false)
  end
end)

test('it rides a platform that is moved by position, and one that tilts', function(t)
  local platform = scene.box('ground', -100, 100, 200, 8, 'kinematic')
  local hero = scene.hero(50, 100)
  t.step()
  for step = 1, 30 do
    platform:set_position(step * 3, 104 + step * 5)
    scene.stays_grounded(t, hero, 1)
  end
  t.near({ hero.x, feet(hero) }, { 140, 250 }, 0.03)
  platform:set_angular_velocity(-0.5)
  scene.stays_grounded(t, hero, 120)
  t.near({ hero.normal_x, hero.normal_y }, { -math.sin(0.5), -math.cos(0.5) }, 0.001)
end)

test('a wall scrapes it off a platform that passes beneath', function(t)
  scene.box('ground', -30, 100, 60, 8, 'kinematic'):set_velocity(60, 0)
  scene.box('ground', 20, 0, 10, 99)
  local hero = scene.hero(0, 100)
  scene.stays_grounded(t, hero, 70)
  t.near(hero.x, 15, 0.02)
  t.wait(function() return not hero.grounded end, 60)
end)

test('a block pushes it along, then squeezes it without forcing it into the wall', function(t)
  scene.terrain({ -200, 100, 60, 100, 60, 0, 200, 0 })
  local block = scene.box('ground', -60, 50, 40, 49, 'kinematic')
  block:set_velocity(120, 0)
  local hero = scene.hero(0, 100)
  scene.stays_grounded(t, hero, 69)
  t.near(hero.x, block:get_position() + 25, 0.07)
  t.wait(function() return hero.squeezed end, 3)
  t.step(8)
  t.near({ hero.x, feet(hero) }, { 55, 100 }, 0.07)
  t.equal(hero.squeezed, true)
  block:set_velocity(-120, 0)
  t.wait(function() return not hero.squeezed end, 12)
end)

test('a press squeezes it against the floor, and a lift against the ceiling', function(t)
  scene.terrain({ -200, 100, 200, 100 })
  scene.box('ground', -50, 0, 100, 50, 'kinematic'):set_velocity(0, 60)
  local hero = scene.hero(0, 100)
  scene.stays_grounded(t, hero, 59)
  t.wait(function() return hero.squeezed end, 4)
  t.step(30)
  t.near({ hero.x, feet(hero) }, { 0, 100 }, 0.07)

  scene.box('ground', 950, 0, 100, 50)
  scene.box('ground', 950, 100, 100, 50, 'kinematic'):set_velocity(0, -60)
  hero = scene.hero(1000, 100)
  t.near(t.wait(function() return hero.squeezed end), 62, 2)
  t.step(10)
  t.near(hero.y, 60, 0.07)
end)

test('a one-way platform is passed from below and from the side, and stood on', function(t)
  scene.terrain({ -200, 100, 200, 100 })
  scene.box('ledge', 20, 85, 20, 4)
  scene.box('ledge', 60, 50, 60, 4)
  local hero = scene.hero(0, 100)
  hero.walk = 120
  scene.stays_grounded(t, hero, 90)
  t.near({ hero.x, feet(hero) }, { 90, 100 }, 0.02)
  for _, jump in ipairs({ { -280, 100 }, { -330, 50 } }) do
    hero.walk, hero.vy = 0, jump[1]
    t.step()
    t.wait(function() return hero.grounded or hero.ceiling end)
    t.near(feet(hero), jump[2], 0.02)
  end
end)

test('it drops through one one-way platform at a time, and never through solid ground', function(t)
  tilemap_colliders(tilemap_new({ '###', '', '###' }, { ['#'] = 1 }, 8), 'tiles', 'ledge')
  scene.box('ground', -50, 60, 100, 10)
  local hero = scene.hero(12, 0)
  t.equal(mover_drop(hero), false)
  t.step()
  for _, below in ipairs({ 16, 60 }) do
    t.equal({ mover_drop(hero), hero.grounded }, { true, false })
    t.wait(function() return hero.grounded end)
    t.near(feet(hero), below, 0.02)
  end
  t.equal({ mover_drop(hero), hero.grounded }, { false, true })
end)

test('it drops through a one-way platform that is rising or sinking', function(t)
  for _, speed in ipairs({ -200, 200 }) do
    local platform = scene.box('ledge', -30, 100, 60, 8, 'kinematic')
    local hero = scene.hero(0, 100)
    t.step()
    platform:set_velocity(0, speed)
    scene.stays_grounded(t, hero, 10)
    assert(mover_drop(hero))
    t.step(40)
    assert(not hero.grounded and feet(hero) > top_of(platform) + 20)
    platform:destroy()
  end
end)

test(
  'a one-way platform catches it at 2,000 pixels a second, even one that rises to meet it',
  function(t)
    for start = 0, 20 do
      local platform = scene.box('ledge', -30, 200, 60, 8, 'kinematic')
      platform:set_velocity(0, -45 * start)
      local hero = scene.hero(0, start)
      hero.vy = 2000
      t.wait(function() return hero.grounded end, 15)
      t.near(feet(hero), top_of(platform), 0.02)
      platform:destroy()
    end
  end
)

test('a rising one-way platform leaves it under a ceiling instead of squeezing it', function(t)
  scene.box('ground', -50, 0, 100, 50)
  scene.box('ledge', -30, 100, 60, 8, 'kinematic'):set_velocity(0, -60)
  local hero = scene.hero(0, 100)
  for _ = 1, 120 do
    t.step()
    assert(not hero.squeezed and hero.y > 59.9)
  end
  t.equal(hero.grounded, false)
end)

test('it walks over one-way planks of uneven height', function(t)
  for i = 0, 20 do
    scene.box('ledge', i * 12, 100 + i % 3 - i % 2, 11, 4):set_angle(i % 2 * 0.1)
  end
  local hero = scene.hero(0, 100, { step_height = 4 })
  hero.walk = 120
  scene.stays_grounded(t, hero, 230)
end)
