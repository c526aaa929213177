-- Free bodies: mass, gravity, impulses, forces, damping, time scale.
require('anchor')({})
local check = require('check')
local show = check.show
physics_init()
physics_register_tag('free')

local function body(kind, ...)
  local c = collider(nil, 'free', kind, ...)
  c:set_gravity_scale(0)
  return c
end

check.trace(function()
  local stone = body('dynamic', 'circle', 8)
  stone:set_gravity_scale(1)
  check.steps(60)
  show('default gravity', stone:get_velocity())
  show('fallen', stone:get_position())
  physics_set_gravity(100, -200)
  local thrown = body('dynamic', 'box', 10, 10)
  thrown:set_gravity_scale(0.5)
  thrown:set_position(30, 40)
  thrown:set_velocity(60, -20)
  check.steps(90)
  show('thrown', thrown:get_velocity())
  show('thrown to', thrown:get_position())

  local box = body('dynamic', 'box', 64, 32)
  show(
    'masses',
    box:get_mass(),
    body('dynamic', 'circle', 20):get_mass(),
    body('dynamic', 'polygon', { 0, 0, 60, 0, 0, 40 }, {}):get_mass(),
    body('dynamic', 'circle', 16, { sensor = true }):get_mass(),
    body('static', 'box', 9, 9):get_mass()
  )
  show('capsule mass', body('dynamic', 'capsule', 40, 12):get_mass())
  show('materials', box:get_density(), box:get_friction(), box:get_restitution())
  box:set_density(3)
  show('denser', box:get_mass())
  local extra = box:add_circle('free', 10, { offset_x = 50 })
  show('two shapes', box:get_mass())
  box:destroy_shape(extra)
  show('one again', box:get_mass(), physics_shape_is_valid(extra))

  local puck = body('dynamic', 'box', 32, 32)
  puck:apply_impulse(10, -5)
  show('impulse', puck:get_velocity())
  puck:apply_force(300, 0)
  puck:apply_force(300, 150)
  show('force waits for the step', puck:get_velocity())
  check.steps(3)
  show('force is spent once', puck:get_velocity())
  for _ = 1, 30 do
    puck:apply_force(-40, 25)
    check.steps(1)
  end
  show('steady force', puck:get_velocity())

  local wheel = body('dynamic', 'circle', 32)
  wheel:apply_angular_impulse(0.1)
  show('angular impulse', wheel:get_angular_velocity())
  wheel:apply_torque(6)
  check.steps(30)
  show('torque', wheel:get_angular_velocity(), wheel:get_angle())
  wheel:apply_impulse_at(0, 20, 16, 0)
  show('off centre', wheel:get_angular_velocity(), wheel:get_velocity())
  wheel:set_fixed_rotation(true)
  wheel:apply_torque(5)
  check.steps(1)
  show('fixed rotation', wheel:get_angular_velocity())
  local top = body('dynamic', 'box', 20, 20)
  top:set_angular_velocity(8)
  check.steps(60)
  show('angle wraps', top:get_angle())

  local slowed = body('dynamic', 'circle', 8)
  slowed:set_velocity(200, 0)
  slowed:set_angular_velocity(10)
  slowed:set_linear_damping(2)
  slowed:set_angular_damping(1)
  check.steps(60)
  show('damped', slowed:get_velocity())
  show('damped spin', slowed:get_angular_velocity())

  local lift, wall = body('kinematic', 'box', 20, 4), body('static', 'box', 4, 20)
  lift:set_gravity_scale(1)
  lift:set_velocity(0, -48)
  wall:set_velocity(50, 50)
  for _, speed in ipairs({ 0.5, 0, 1 }) do
    set_time_scale(speed)
    check.steps(20)
    show('kinematic', lift:get_position())
  end
  physics_set_enabled(false)
  check.steps(10)
  physics_set_enabled(true)
  show('suspended', lift:get_position())
  show('static', wall:get_body_type(), wall:get_position())
  local count, handle = physics_get_body_count(), stone.body
  stone:destroy()
  stone:destroy()
  show('destroyed', count, physics_get_body_count(), stone.body, physics_body_is_valid(handle))
end)
