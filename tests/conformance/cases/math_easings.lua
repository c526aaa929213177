-- Every easing and every addition to math.
require('anchor')({})
local check = require('check')

local function call(name, ...) check.show(name, math[name](...)) end

local function curve(name)
  local values = {}
  for i, t in ipairs({ 0, 0.1, 0.3, 0.45, 0.5, 0.62, 0.8, 0.97, 1 }) do
    values[i] = math[name](t)
  end
  check.show(name, values, math[name](0) == 0, math[name](1) == 1)
end

check.trace(function()
  curve('linear')
  for family in ('quad cubic quart quint sine circ expo back elastic bounce'):gmatch('%a+') do
    for _, form in ipairs({ '_in', '_out', '_in_out', '_out_in' }) do
      curve(family .. form)
    end
  end

  for _, t in ipairs({ 0.25, -0.5, 1.5 }) do
    call('lerp', t, 10, 30)
    call('lerp_angle', t, 3, -3)
    call('lerp_angle', t, 7, 0.2)
    call('remap', t, 0, 2, 100, 50)
    call('clamp', t, 0, 1)
    call('sign', t)
    call('loop', t * 9, 4)
    call('snap', t * 10, 5)
  end
  call('lerp_angle', 0.5, 0, math.pi)
  call('sign', 0)
  call('clamp', 1, 5, 2)
  call('lerp_dt', 0.9, 0.5, 0.1, 4, 20)
  call('lerp_angle_dt', 0.8, 0.2, 0.05, 3, -2.5)
  call('damping', 0.9, 1, 0.25, 200)
  call('damping', 0.5, 1, 1)

  for _, v in ipairs({ { 3, 4 }, { -12, 5 }, { 0, -2 }, { 0, 0 } }) do
    local x, y = v[1], v[2]
    call('length', x, y)
    call('angle', x, y)
    call('normalize', x, y)
    call('limit', x, y, 5)
    call('rotate', x, y, 0.7)
    call('distance', 1, 2, x, y)
    call('angle_to_point', 1, 2, x, y)
    call('direction', x)
    call('reflect', x, 0.6, -0.8)
  end
  check.show('constants', PI, PI2, LN2, LN210, overshoot, amplitude, period)
end)
