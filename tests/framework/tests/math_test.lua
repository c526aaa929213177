test_options({ headless = true })

test('interpolation', function(t)
  t.equal({ math.lerp(0.25, 10, 30), math.lerp(2, 10, 30) }, { 15, 50 })
  t.near(math.lerp_dt(0.5, 1, 2, 0, 100), 75)
  t.equal(math.lerp_dt(0.9, 0, 0, 0, 100), 100)
  t.near(math.lerp_angle(0.5, 3, -3), PI)
  t.near({ math.lerp_angle(9, 0, 7), math.lerp_angle(0.5, 0, -PI) }, { 7 - 2 * PI, PI2 })
  t.near(math.lerp_angle_dt(0.5, 1, 1, 3, -3), PI)
  t.near({ math.damping(0.9, 1, 2, 500), math.damping(0.9, 1, 2) }, { 5, 0 })
  t.equal(math.remap(15, 0, 10, 100, 0), -50)
end)

test('clamp, sign, loop and snap', function(t)
  t.equal({ math.clamp(-1, 0, 5), math.clamp(9, 0, 5), math.clamp(1, 5, 2) }, { 0, 5, 5 })
  t.equal({ math.sign(-0.1), math.sign(0), math.sign(7) }, { -1, 0, 1 })
  t.equal({ math.loop(-1, 4), math.loop(9.5, 4), math.loop(8, 4) }, { 3, 1.5, 0 })
  t.equal({ math.snap(12.5, 5), math.snap(-12.5, 5), math.snap(0.3, 0.25) }, { 15, -10, 0.25 })
end)

test('integers stay integers, so that they print without a point', function(t)
  local results = { math.clamp(7, 0, 5), math.loop(7, 4), math.snap(7.2, 5), math.lerp(1, 2, 3) }
  t.equal(table.concat(results, ' '), '5 3 5 3')
end)

test('vectors', function(t)
  t.equal({ math.length(3, 4), math.distance(1, 1, 4, 5) }, { 5, 5 })
  t.near({ math.angle(0, 2), math.angle_to_point(5, 5, 4, 4) }, { PI2, -0.75 * PI })
  t.near({ math.direction(PI2) }, { 0, 1 })
  t.equal({ { math.normalize(3, -4) }, { math.normalize(0, 0) } }, { { 0.6, -0.8 }, { 0, 0 } })
  t.near({ math.rotate(2, 1, PI2) }, { -1, 2 })
  t.equal({ { math.limit(6, 8, 5) }, { math.limit(1, 2, 5) } }, { { 3, 4 }, { 1, 2 } })
  t.near(math.reflect(PI / 4, 0, -1), -PI / 4)
end)

test('every easing has its curve, its mirror images and exact ends', function(t)
  local at_half = {
    linear = 0.5,
    quad = 0.25,
    cubic = 0.125,
    quart = 0.0625,
    quint = 0.03125,
    sine = 1 - math.sqrt(0.5),
    circ = 1 - math.sqrt(0.75),
    expo = 1 / 32,
    back = -0.0876975,
    elastic = -1 / 64,
    bounce = 0.234375,
  }
  for family, value in pairs(at_half) do
    t.near(math[family .. '_in'](0.5), value)
    t.near(math[family .. '_out'](0.5), 1 - value)
    t.near(math[family .. '_out_in'](0.25), (1 - value) / 2)
    t.near(math[family .. '_out_in'](0.75), (1 + value) / 2)
    if family == 'back' then value = 0.125 * (1 - 1.70158 * 1.525) end
    t.near(math[family .. '_in_out'](0.25), value / 2)
    t.near(math[family .. '_in_out'](0.75), 1 - value / 2)
    for _, form in ipairs({ '_in', '_out', '_in_out', '_out_in' }) do
      t.equal({ math[family .. form](0), math[family .. form](1) }, { 0, 1 })
    end
  end
  t.equal(math.linear(0.3), 0.3)
end)

test("easings ignore a game's variables with the constants' names", function(t)
  t.near({ PI, PI2, LN2, LN210 }, { math.pi, math.pi / 2, 0.693147, 6.931472 })
  t.equal({ overshoot, amplitude, period }, { 1.70158, 1, 0.0003 })
  local function sample() return { math.back_in(0.3), math.elastic_out(0.3), math.sine_in(0.3) } end
  local before = sample()
  overshoot, amplitude, period, PI, PI2 = 9, 'loud', {}, 3, nil
  t.equal(sample(), before)
end)
