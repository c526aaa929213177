test_options({ headless = true })

local s = shake_new()

local function effects() return { shake_get_effects(s) } end

test('trauma is squared noise that decays', function(t)
  shake_set_trauma_parameters(s, { y = 10 })
  shake_trauma(s, 1, 1)
  shake_update(s, 0.23)
  local q = 0.77 ^ 2
  t.near(effects(), {
    q * 24 * noise(2.3, 0),
    q * 10 * noise(0, 2.3),
    q * 0.2 * noise(2.3, 2.3),
    q * 0.2 * noise(1.15, 0, 1.15),
  })
  shake_update(s, 0.8)
  t.equal({ effects(), s.trauma_time }, { { 0, 0, 0, 0 }, 0.23 })
end)

test('a partial trauma amplitude takes the rest from the defaults', function(t)
  shake_trauma(s, 1, 1, { x = 0 })
  shake_update(s, 0.23)
  t.near({ effects()[1], effects()[2] }, { 0, 0.77 ^ 2 * 24 * noise(0, 2.3) })
end)

test('a push shows at once, within the cap, and springs back', function(t)
  s.push_cap = 5
  shake_push(s, PI2, 3)
  shake_push(s, 0, 3)
  shake_push(s, 0, 3)
  t.near(effects(), { 2, 3, 0, 0 })
  for _ = 1, 600 do
    shake_update(s, DT)
  end
  t.near({ effects(), s.push_used }, { { 0, 0, 0, 0 }, 0 })
end)

test('jitter resamples at its frequency, newest first', function(t)
  local twin = random_create(4)
  random_seed(4)
  shake_shake(s, 8, 1, 4)
  shake_shake(s, 80, 1, 4)
  shake_update(s, 0.125)
  t.equal(effects(), { 0, 0, 0, 0 })
  shake_update(s, 0.125)
  local function draw() return random_float(-1, 1, twin) end
  local x, y = 60 * draw(), 60 * draw()
  t.near(effects(), { x + 6 * draw(), y + 6 * draw(), 0, 0 })
end)

test('sine and square waves add up and fade', function(t)
  shake_sine(s, 0, 8, 1, 1)
  shake_square(s, PI2, 4, 1, 1)
  t.near(effects(), { 0, -4, 0, 0 })
  shake_update(s, 0.25)
  t.near(effects(), { 6, 3, 0, 0 })
  shake_update(s, 0.75)
  t.equal({ s.sine_instances, s.square_instances }, { {}, {} })
end)

test('the handcam drifts only while on', function(t)
  shake_handcam(s, true, { x = 7 }, 2)
  shake_update(s, 0.3)
  t.near(effects(), {
    7 * noise(0.6, 0),
    5 * noise(0, 0.6),
    0.02 * noise(0.6, 0.6),
    0.02 * noise(0.42, 0, 0.6),
  })
  shake_handcam(s, false)
  shake_update(s, 1)
  t.equal({ effects(), s.handcam_time }, { { 0, 0, 0, 0 }, 0.3 })
end)

test('zero durations contribute nothing', function(t)
  shake_trauma(s, 1, 0)
  shake_shake(s, 5, 0)
  shake_sine(s, 0, 5, 5, 0)
  shake_square(s, 0, 5, 5, 0)
  t.equal(effects(), { 0, 0, 0, 0 })
  shake_update(s, 0)
  t.equal(effects(), { 0, 0, 0, 0 })
end)

test('a hit-stop lasts exactly its updates', function(t)
  local stop, frozen = hit_stop_new(), 0
  t.equal(hit_stop_update(stop, DT), 1)
  hit_stop_start(stop, 0.1)
  while hit_stop_update(stop, DT) == 0 do
    frozen = frozen + 1
  end
  t.equal(frozen, 12)
end)

test('overlapping hit-stops take the later end and the lower speed', function(t)
  local stop = hit_stop_new()
  hit_stop_start(stop, 2, 0.5)
  hit_stop_start(stop, 1, 0.25)
  hit_stop_start(stop, 0)
  local function speed() return hit_stop_update(stop, 1) end
  t.equal({ speed(), speed(), speed() }, { 0.25, 0.25, 1 })
  hit_stop_start(stop, 1, 0.75)
  t.equal(speed(), 0.75)
end)
