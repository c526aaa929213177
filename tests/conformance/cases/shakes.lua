-- Every source of shake, alone and summed.
require('anchor')({})
local check = require('check')

local function follow(label, s, updates)
  check.show(label .. ' 0', shake_get_effects(s))
  for i = 1, updates do
    shake_update(s, 1 / 120)
    if i <= 3 or i % 7 == 0 then check.show(label .. ' ' .. i, shake_get_effects(s)) end
  end
  check.show(
    'instances',
    #s.trauma_instances,
    #s.shake_instances,
    #s.sine_instances,
    #s.square_instances
  )
end

check.trace(function()
  random_seed(11)
  local s
  s = shake_new()
  shake_trauma(s, 0.8)
  follow('trauma', s, 20)
  shake_set_trauma_parameters(s, { x = 5, zoom = 0.5 })
  shake_trauma(s, 0.5, 0.21, { x = 10, y = 40, rotation = 1, zoom = 0.1 })
  follow('two traumas', s, 50)

  s = shake_new()
  shake_push(s, 0.7, 6)
  follow('push', s, 21)
  s.push_cap = 5
  shake_push(s, 2, 4, 8, 0.2)
  shake_push(s, -1, 4)
  check.show('capped', s.push_used)
  follow('capped push', s, 28)

  s = shake_new()
  shake_shake(s, 8, 0.21)
  shake_shake(s, 3, 0.16, 25)
  follow('random', s, 45)
  check.show('generator afterwards', random_float_01())

  s = shake_new()
  shake_sine(s, 0.4, 10, 5, 0.31)
  follow('sine', s, 56)

  s = shake_new()
  shake_square(s, -1.2, 7, 11.3, 0.26)
  follow('square', s, 49)

  s = shake_new()
  shake_handcam(s, true)
  follow('handcam', s, 28)
  shake_sine(s, 1, 2, 3, 1)
  shake_trauma(s, 0.6, 1)
  shake_push(s, 3, 2)
  follow('summed', s, 14)
  shake_handcam(s, false)
  follow('handcam off', s, 2)
end)
