local expect = dofile('checking.lua').expect
test_options({ headless = true })

local SHEET = 'spritesheets.fire = { frames = 4 }\n'

test(
  'never-updated: a timer, a spring and an animation with work to do are found',
  function(t)
    expect(t, SHEET .. [[
timer = timer_new() --! never-updated
spring = spring_new() --! never-updated
flame = animation_new('fire') --! never-updated
timer_after(timer, 1, print)
spring_pull(spring, 'main', 1)
]])
  end
)

test(
  'never-updated: live particles and a camera with a target are found',
  function(t)
    expect(
      t,
      [[
sparks = particles_new({}) --! never-updated
camera = camera_new() --! never-updated
smoke, unused, still = particles_new({}), particles_new({}), camera_new()
particles_emit(sparks, 0, 0)
particles_emit(smoke, 0, 0)
camera_follow(camera, { x = 0, y = 0 })
function update(dt) particles_update(smoke, dt) end
]]
    )
  end
)

test(
  "never-updated: another class's update is no excuse",
  function(t)
    expect(
      t,
      [[
enemy, boss = class(), class()
function enemy:new()
  self.timer = timer_new() --! never-updated
  timer_every(self.timer, 1, print)
end
function boss:update(dt) timer_update(self.timer, dt) end
first = enemy()
]]
    )
  end
)

test(
  'never-updated: idle ones, and those of the camera, are quiet',
  function(t)
    expect(t, SHEET .. [[
timer, spring, flame, camera = timer_new(), spring_new(), animation_new('fire'), camera_new()
animation_stop(flame)
shake_push(camera.shake, 0, 5)
function update(dt) camera_update(camera, dt) end
]])
  end
)

test(
  'never-updated: one updated thing from a line clears the rest',
  function(t)
    expect(
      t,
      [[
local timer_update, timers = timer_update, {}
for index = 1, 2 do
  timers[index] = timer_new()
  timer_every(timers[index], 1, function() end)
end
function update(dt) timer_update(timers[1], dt) end
]]
    )
  end
)

test('never-updated: a game that stays paused gets a note and no finding', function(t)
  local out = expect(
    t,
    [[
paused, clock = true, timer_new()
timer_every(clock, 1, print)
function update(dt)
  if paused then return end
  timer_update(clock, dt)
end
]]
  )
  t.contains(out, 'no run came to main.lua:6')
end)

local TAGS = "physics_init() physics_register_tag('a') physics_register_tag('b')\n"

test('idle-events: each kind of event needs its own rule', function(t)
  local out = expect(t, TAGS .. [[
physics_enable_collision('a', 'a')
function update()
  collision_entities_begin('a', 'b') --! idle-events
  sensor_entities_begin('a', 'a') --! idle-events
  hit_entities('a', 'a') --! idle-events
end
]])
  t.contains(out, "physics_enable_sensor('a', 'a')")
end)

test(
  'idle-events: a pair enabled the other way round, or for a while, is quiet',
  function(t)
    expect(t, TAGS .. [[
physics_enable_sensor('b', 'a')
function update()
  if engine_get_step() == 100 then physics_enable_collision('a', 'b') end
  if engine_get_step() == 200 then physics_disable_collision('a', 'b') end
  collision_entities_begin('a', 'b')
  sensor_entities_begin('a', 'b')
end
]])
  end
)

local ENEMIES = [[
enemy = class()
function enemy:new()
  self.timer = timer_new() %s
  timer_every(self.timer, 1, print)
end
function enemy:update(dt) timer_update(self.timer, dt) end
enemies, effects, paused = { enemy() }, {}, true
function update(dt)
  collection_update(effects, dt)
  if paused then return end
  %s
end
]]

test(
  'never-updated: an update method that nothing calls is no excuse',
  function(t) expect(t, ENEMIES:format('--! never-updated', '')) end
)

test('never-updated: one that only a pause keeps from being called is', function(t)
  expect(t, ENEMIES:format('', 'collection_update(enemies, dt)'))
  expect(t, ENEMIES:format('', 'enemies[1]:update(dt)'))
end)
