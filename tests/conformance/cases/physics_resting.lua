-- Resting heights and sleep. Shapes touch as drawn: a collision skin must not lift them.
require('anchor')({})
local check = require('check')
local show = check.show
physics_init()
physics_set_gravity(0, 500)
for _, tag in ipairs({ 'ground', 'thing', 'ghost' }) do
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
local function height_of(c) return floor - select(2, c:get_position()) end

check.trace(function()
  collider(nil, 'ground', 'static', 'box', 8000, 40):set_position(3000, floor + 20)
  local ball, crate = drop('thing', 40, 'circle', 10), drop('thing', 40, 'box', 24, 16)
  local pill = drop('thing', 40, 'capsule', 20, 6)
  local wedge = drop('thing', 30, 'polygon', { -15, 5, 15, 5, 0, -12 }, {})
  local hanger = drop('thing', 50, 'circle', 8, { offset_y = 12 })
  local ghost = drop('ghost', 40, 'circle', 8)
  pill:set_fixed_rotation(true)
  hanger:set_fixed_rotation(true)
  check.steps(300)
  show('circle rests', height_of(ball))
  show('box rests', height_of(crate))
  show('capsule rests', height_of(pill))
  show('polygon rests', height_of(wedge))
  show('offset circle rests', height_of(hanger))
  show('asleep', ball:is_awake(), crate:is_awake())
  show('no rule, falls through', height_of(ghost) < -100)
  crate:apply_impulse(0, -1)
  show('woken', crate:is_awake())

  local ledge = collider(nil, 'ground', 'static', 'circle', 1)
  ledge:set_position(-2000, floor)
  ledge:add_chain('ground', { 100, 0, 200, 0, 300, 0, 400, 0 }, false)
  local from_above, from_below = drop('thing', 0, 'circle', 7), drop('thing', 0, 'circle', 6)
  from_above:set_position(-1780, floor - 30)
  from_below:set_position(-1720, floor + 30)
  from_below:set_velocity(0, -260)
  check.steps(240)
  show('chain is a one-way floor', height_of(from_above), height_of(from_below))
end)
