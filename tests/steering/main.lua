-- A weightless world of boids that pass through each other.
require('anchor')({})
physics_init()
physics_set_gravity(0, 0)
physics_register_tag('boid')

function boid(x, y, vx, vy)
  local e = make_entity({ x = x, y = y })
  e.collider = collider(e, 'boid', 'dynamic', 'circle', 2)
  e.collider:set_position(x, y)
  e.collider:set_velocity(vx or 0, vy or 0)
  return e
end
