-- Which collision, hit and sensor events fire, and when.
require('anchor')({})
local check = require('check')
local show = check.show
physics_init()
physics_set_gravity(0, 0)
for _, tag in ipairs({ 'ball', 'wall', 'zone', 'ghost' }) do
  physics_register_tag(tag)
end
physics_enable_collision('ball', 'wall')
physics_enable_hit('ball', 'wall')
physics_enable_sensor('ball', 'zone')
local cast = {}

local function spawn(name, tag, kind, x, y, ...)
  local e = make_entity({ name = name })
  e.collider = collider(e, tag, kind, ...)
  e.collider:set_position(x, y)
  cast[#cast + 1] = e
  return e.collider
end

local function launch(tag, x, y, speed)
  local c = spawn(tag, tag, 'dynamic', x, y, 'circle', 6)
  c:set_restitution(1)
  c:set_velocity(speed, 0)
  return c
end

-- Reports each kind of event apart. Then clears the stage.
local function watch(label, steps, tag_a, tag_b, each)
  local kinds = {
    'collision_entities_begin',
    'collision_entities_end',
    'hit_entities',
    'sensor_entities_begin',
    'sensor_entities_end',
  }
  local seen = { {}, {}, {}, {}, {} }
  check.steps(steps, function(step)
    for k, kind in ipairs(kinds) do
      for _, event in ipairs(_G[kind](tag_a, tag_b)) do
        table.insert(seen[k], { step, event })
      end
    end
    if each then each(step) end
  end)
  show(label, #seen[1], #seen[2], #seen[3], #seen[4], #seen[5])
  for k, kind in ipairs(kinds) do
    for _, entry in ipairs(seen[k]) do
      local event = entry[2]
      show(kind, entry[1], event.a.name, event.b.name)
      if event.x then show('point', event.x, event.y) end
      if event.nx then show('normal, unsigned', math.abs(event.nx), math.abs(event.ny)) end
      if event.approach_speed then show('approach speed', event.approach_speed) end
    end
  end
  for _, e in ipairs(cast) do
    e.collider:destroy()
  end
  cast = {}
  check.steps(2)
end

check.trace(function()
  local x, y, speed = 100, 30, 180
  for _, order in ipairs({ { 'ball', 'wall' }, { 'wall', 'ball' } }) do
    spawn('wall', 'wall', 'static', x, 0, 'box', 21, 200)
    launch('ball', 0, y, speed)
    watch('bounce', 90, order[1], order[2], function()
      for _, event in ipairs(physics_get_collision_begin(order[1], order[2])) do
        local sign = event.tag_a == 'ball' and 1 or -1
        local owner = entities[physics_get_user_data(event.body_a)]
        show(
          'normal from ball to wall',
          sign * event.normal_x,
          sign * event.normal_y,
          owner.name == event.tag_a
        )
      end
    end)
  end

  spawn('wall', 'wall', 'static', x / 4, 0, 'box', 10, 200)
  launch('ball', 0, y, 50):set_restitution(0)
  local begins, hits = 0, 0
  check.steps(60, function()
    begins = begins + #collision_entities_begin('ball', 'wall')
    hits = hits + #hit_entities('ball', 'wall')
  end)
  show('too slow for a hit', begins, hits)
  cast[2].collider:destroy()
  watch('destroying gives no end', 5, 'ball', 'wall')

  for _, order in ipairs({ { 'ball', 'zone' }, { 'zone', 'ball' } }) do
    spawn('zone', 'zone', 'static', x, y, 'box', 41, 40, { sensor = true })
    local ball = launch('ball', 0, y, speed)
    watch('through a sensor', 110, order[1], order[2], function(step)
      for _, event in ipairs(physics_get_sensor_begin(order[1], order[2])) do
        show(
          'roles',
          event.sensor_tag,
          event.visitor_tag,
          #physics_get_sensor_begin(order[1], order[2])
        )
      end
      if step == 110 then show('not slowed', ball:get_velocity()) end
    end)
  end

  spawn('shot', 'zone', 'dynamic', 0, y, 'circle', 4, { sensor = true }):set_velocity(speed, 0)
  local pair = spawn('pair', 'ball', 'dynamic', x / 2, y, 'circle', 8)
  pair:add_circle('ball', 8, { offset_x = x / 2 })
  watch('moving sensor, one event per shape', 100, 'zone', 'ball')

  spawn('zone', 'zone', 'static', x, y, 'circle', 30, { sensor = true })
  local doomed = launch('ball', 0, y, speed)
  watch('destroyed inside a sensor', 80, 'ball', 'zone', function(step)
    if step == 65 then doomed:destroy() end
  end)

  spawn('wall', 'wall', 'static', x, 0, 'box', 20, 200)
  launch('ghost', 0, y, speed)
  watch('no rule', 90, 'ghost', 'wall')
  spawn('wall', 'wall', 'static', x, 0, 'box', 20, 200):set_filter_group(3)
  launch('ball', 0, y, speed):set_filter_group(3)
  watch('same filter group', 90, 'ball', 'wall')
  show(
    'rules',
    physics_tags_collide('wall', 'ball'),
    physics_tags_collide('ball', 'zone'),
    physics_tags_collide('ball', 'ball'),
    (pcall(collision_entities_begin, 'ball', 'unknown'))
  )
end)
