test_options({ headless = true })

local function channels(c) return { c.r, c.g, c.b, c.a } end

test('calling a colour packs its present channels', function(t)
  local c = color(0x12, 0x34)
  t.equal({ c(), color_new()() }, { 0x1234ffff, 0xffffffff })
  c.b, c.a = 0.5, 1.49
  t.equal(c(), 0x12340101)
end)

test('packing clamps', function(t) t.equal(color(300, -5, 1 / 0, 254.5)(), 0xff00ffff) end)

test('operations give new colours', function(t)
  local c = color(200, 100, 0, 50)
  color_clone(c).r = 0
  t.equal(color_clone(c)(), c())
  t.equal(channels(color_mix(c, color(0, 0, 100, 150))), { 100, 50, 50, 100 })
  t.equal(channels(color_mix(c, color(0, 0, 100, 150), 2)), { -200, -100, 200, 250 })
  t.equal(channels(color_darken(c, 0.5)), { 100, 50, 0, 50 })
  t.equal(channels(color_lighten(c, 2)), { 255, 200, 0, 50 })
  t.equal(channels(color_invert(c)), { 55, 155, 255, 50 })
  t.equal(channels(c), { 200, 100, 0, 50 })
end)

test('HSL has its known values', function(t)
  t.near({ color_to_hsl(color(255, 0, 255)) }, { 300, 1, 0.5 })
  t.near({ rgb_to_hsl(51, 51, 51) }, { 0, 0, 0.2 })
  t.equal({ hsl_to_rgb(30, 1, 0.5) }, { 255, 128, 0 })
  t.equal(channels(color_from_hsl(240, 1, 0.75, 9)), { 128, 128, 255, 9 })
  t.equal(channels(hsl_color(120, 1, 0.5)), { 0, 255, 0, 255 })
end)

test('any colour survives the trip through HSL', function(t)
  for _ = 1, 2000 do
    local r, g, b = random_int(0, 255), random_int(0, 255), random_int(0, 255)
    t.equal({ hsl_to_rgb(rgb_to_hsl(r, g, b)) }, { r, g, b })
  end
end)

test('hue wraps around', function(t)
  for _, hue in ipairs({ 200 + 3600, 200 - 720 }) do
    t.equal({ hsl_to_rgb(hue, 0.6, 0.4) }, { hsl_to_rgb(200, 0.6, 0.4) })
  end
end)
