-- The steering formulas. No step passes, so velocities are as set.
require('anchor')({})
local check = require('check')
local show = check.show
physics_init()
physics_register_tag('boid')

local function boid(x, y, vx, vy)
  local e = make_entity({ x = x, y = y })
  e.collider = collider(e, 'boid', 'dynamic', 'circle', 4)
  e.collider:set_position(x, y)
  e.collider:set_velocity(vx, vy)
  return e
end

check.trace(function()
  local me, prey = boid(100, 80, 30, -10), boid(180, 20, -25, 60)
  local c, speed = me.collider, 120
  local flock = { me, prey, boid(110, 95, 5, 40), boid(78, 70, -50, 8), boid(140, 80, 9, 9) }
  random_seed(3)
  for _, force in ipairs({ false, 40 }) do
    force = force or nil
    show('seek', c:steering_seek(300, 200, speed, force))
    show('flee', c:steering_flee(90, 60, speed, force))
    show('arrive, far', c:steering_arrive(300, 200, 50, speed, force))
    show('arrive, near', c:steering_arrive(115, 100, 50, speed, force))
    show('pursuit', c:steering_pursuit(prey, speed, force))
    show('evade', c:steering_evade(prey, speed, force))
  end
  show('brakes on the spot', c:steering_seek(me.x, me.y, speed))
  show('default limit', c:steering_seek(0, 0, 5000))

  for _, range in ipairs({ 5, 40, 200 }) do
    show('separate', c:steering_separate(range, flock, speed))
    show('align', c:steering_align(range, flock, speed, 90))
    show('cohesion', c:steering_cohesion(range, flock, speed))
  end

  for _ = 1, 4 do
    show('wander', c:steering_wander(40, 20, 60, 1 / 120, speed))
    show('wander angle', c.wander_r)
  end
  show('wander at rest', boid(0, 0, 0, 0).collider:steering_wander(40, 20, 60, 1 / 120, speed))

  local path = { { x = me.x + 3, y = me.y }, { x = 200, y = 10 }, { x = me.x, y = me.y - 2 } }
  for index = 1, 4 do
    show('path', c:steering_follow_path(path, index, 8, speed))
  end
  local field =
    { origin_x = 40, origin_y = 30, cell_w = 25, cell_h = 30, cols = 3, rows = 3, angles = {} }
  for i = 0, 8 do
    field.angles[i] = i * 0.6
  end
  show('flow', c:steering_flow_field(field, speed))
  show('flow, outside', prey.collider:steering_flow_field(field, speed))
  show('nothing was applied', c:get_velocity())
end)
