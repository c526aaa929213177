local RED, GREEN, BLUE, WHITE = 0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF

-- Draws one particle, born in the middle, after `seconds`.
local function show(t, settings, seconds, tint)
  local p = particles_new(settings)
  particles_emit(p, 32, 32, 1, nil, tint)
  particles_update(p, seconds or 0)
  function draw()
    layer_particles(layers.main, p)
    layer_render(layers.main)
  end
  t.step(2)
  return p
end

local function at(t, x, y) return rgba(t.pixel(x, y)) end

local function painted_size(t)
  local w, h = 0, 0
  for i = 0, 63 do
    w, h = w + (at(t, i, 32) ~= 0xFF and 1 or 0), h + (at(t, 32, i) ~= 0xFF and 1 or 0)
  end
  return { w, h }
end

test('colour and size blend between their stops over a life', function(t)
  local settings = { colors = { RED, color(0, 255, 0), BLUE }, sizes = { 8, 40 } }
  show(t, settings)
  t.equal({ at(t, 32, 32), painted_size(t) }, { RED, { 8, 8 } })
  show(t, settings, 0.5)
  t.equal({ at(t, 32, 32), painted_size(t) }, { GREEN, { 24, 24 } })
  show(t, settings, 0.75)
  t.near({ t.pixel(32, 32) }, { 0, 127, 127, 255 }, 1)
  show(t, { colors = { WHITE, 0xFFFFFF00 }, scale = 3 }, 0.5, 0xFF8000FF)
  t.near({ t.pixel(32, 32) }, { 127, 64, 0, 255 }, 1)
  t.equal(painted_size(t), { 12, 12 })
end)

test('circles are round, squares turn, and lines trail', function(t)
  show(t, { sizes = { 20 } })
  t.equal(at(t, 23, 23), 0xFF)
  show(t, { shape = 'square', sizes = { 20 } })
  t.equal(at(t, 23, 23), WHITE)
  show(t, { shape = 'square', sizes = { 20 }, rotation = math.pi / 8, spin = math.pi / 4 }, 0.5)
  t.near(painted_size(t), { 28, 28 }, 1)
  show(t, { shape = 'line', sizes = { 2 }, speed = 100, spread = 0, trail = 0.2 })
  t.equal({ at(t, 13, 32), at(t, 35, 32), painted_size(t) }, { WHITE, 0xFF, { 22, 2 } })
end)

test('an image is centred and scaled, and can face the way it flies', function(t)
  local arrow = image(texture_create(2, 1, string.pack('>I4I4', RED, GREEN)))
  show(t, { sprite = arrow, sizes = { 8 } })
  t.equal({ at(t, 28, 32), at(t, 36, 32), painted_size(t) }, { RED, GREEN, { 16, 8 } })
  show(t, { sprite = arrow, sizes = { 8 }, aligned = true, speed = 5, angle = PI2, spread = 0 })
  t.equal({ at(t, 32, 28), at(t, 32, 36) }, { RED, GREEN })
  texture_unload(arrow.handle)
  t.raises(draw, 'a loaded image or spritesheet')
end)

test("a sheet's frames play over a life", function(t)
  local sheet = spritesheet_register('colors', '../sprites/assets/colors.png', 1, 2)
  show(t, { sprite = sheet, sizes = { 8 } }, 0.4)
  t.equal(at(t, 32, 28), RED)
  show(t, { sprite = sheet, sizes = { 8 } }, 0.6)
  t.equal(at(t, 32, 28), GREEN)
  show(t, { sprite = sheet, sizes = { 8 }, frames = 2 })
  t.equal(at(t, 32, 28), GREEN)
  t.raises(function() particles_new({ sprite = sheet, frames = { 1, 3 } }) end, 'within 1 to 2')
end)

test("100,000 particles are one draw call, newest on top, under the layer's transform", function(t)
  local p = particles_new({ sizes = { 2 } })
  particles_emit(p, 0, 0, 99999, nil, RED)
  particles_emit(p, 0, 0, 1, nil, BLUE)
  function draw()
    layer_push(layers.main, 10, 20)
    layer_particles(layers.main, p)
    layer_pop(layers.main)
    layer_render(layers.main)
  end
  t.step(2)
  t.equal({ at(t, 10, 20), engine_get_draw_calls() }, { BLUE, 1 })
end)
