-- Restitution, friction and exchange of momentum.
require('anchor')({})
local check = require('check')
local show = check.show
physics_init()
physics_set_gravity(0, 500)
for _, tag in ipairs({ 'ground', 'thing' }) do
  physics_register_tag(tag)
end
physics_enable_collision('thing', 'ground')
physics_enable_collision('thing', 'thing')
local floor = 200

-- Every body gets a lane of its own; `above` is its height over the floor.
local lane = 0
local function drop(tag, above, ...)
  lane = lane + 300
  local c = collider(nil, tag, 'dynamic', ...)
  c:set_position(lane, floor - above)
  return c
end

check.trace(function()
  collider(nil, 'ground', 'static', 'box', 8000, 40):set_position(3000, floor + 20)
  for _, bounce in ipairs({ 0.5, 0.9 }) do
    local rubber = drop('thing', 60, 'circle', 8)
    rubber:set_gravity_scale(0)
    rubber:set_restitution(bounce)
    rubber:set_velocity(0, 240)
    check.steps(40)
    show('rebound', rubber:get_velocity())
  end
  local slow = drop('thing', 12, 'circle', 8)
  slow:set_gravity_scale(0)
  slow:set_restitution(0.8)
  slow:set_velocity(0, 30)
  check.steps(50)
  show('slow rebound', slow:get_velocity())

  for _, friction in ipairs({ 0.6, 0.15, 0 }) do
    local sled = drop('thing', 6, 'box', 30, 10)
    sled:set_friction(friction)
    check.steps(30)
    sled:set_velocity(180, 0)
    check.steps(36)
    show('sliding', (sled:get_velocity()))
    sled:destroy()
  end

  for _, bounce in ipairs({ 0, 1 }) do
    local cue, target = drop('thing', 300, 'circle', 10), drop('thing', 300, 'circle', 10)
    target:set_position(lane - 250, floor - 300)
    target:set_density(3)
    cue:set_restitution(bounce)
    cue:set_gravity_scale(0)
    target:set_gravity_scale(0)
    cue:set_velocity(200, 0)
    check.steps(50)
    show('head on', cue:get_velocity(), (target:get_velocity()))
    cue:destroy()
    target:destroy()
  end
end)
