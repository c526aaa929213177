local SANS = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'
test_options({ window = '128x96' })

local function native() main = layer_new('main', { native = true }) end

-- Every red of the frame's top left.
local function reds(t, w, h)
  local bytes = {}
  for i = 0, w * h - 1 do
    bytes[i + 1] = string.char((t.pixel(i % w, i // w)))
  end
  return table.concat(bytes)
end

test('a window enlarges plain layers, between bars', { window = '132x96' }, function(t)
  canvas.shows(t, '..rr. ..rr. .....', function() layer_rectangle(main, 0, 0, 1, 1, RED) end)
  t.equal({ engine_get_window_size() }, { 132, 96 })
  t.raises(function() t.pixel(132, 0) end, '132x96')
end)

test('a native layer has half pixels, over and under pixel art', function(t)
  native()
  local art, top = layer_new('art'), layer_new('top', { native = true })
  canvas.shows(t, '.rgb .rgg ....', function()
    layer_rectangle(main, 0.5, 0, 1, 1, RED)
    layer_rectangle(art, 1, 0, 1, 1, GREEN)
    layer_rectangle(top, 1.5, 0, 0.5, 0.5, BLUE)
    layer_render(art)
    layer_render(top)
  end)
  t.equal({ layer_get_size(top) }, { 64, 48 })
end)

test('a native layer is what a game of twice the size would paint', function(t)
  local sizes =
    { font_register('small', SANS, 9, 'smooth'), font_register('large', SANS, 18, 'smooth') }
  local dots = canvas.texture('r#r #r#')
  local function scene(layer, k)
    layer_circle_line(layer, 10 * k, 10 * k, 7.25 * k, WHITE, 1.5 * k)
    layer_polygon(layer, { 20 * k, 2 * k, 40 * k, 6 * k, 25 * k, 18 * k }, RED)
    layer_line(layer, 45 * k, 3 * k, 60 * k, 14 * k, k, WHITE)
    layer_polyline(layer, { 4 * k, 24 * k, 14 * k, 30 * k, 20 * k, 22 * k }, 2 * k, WHITE)
    layer_ellipse(layer, 50 * k, 24 * k, 8 * k, 3 * k, WHITE)
    layer_sprite(layer, dots, 30 * k, 24 * k, 0, k / 2, k / 2)
    layer_text(layer, 'g', sizes[k], 4 * k, 40 * k - sizes[k].ascent, WHITE)
    layer_clip_push(layer, 30 * k, 36.5 * k, 20 * k, 4 * k)
    layer_stencil_mask(layer)
    layer_circle(layer, 40 * k, 40 * k, 6 * k, WHITE)
    layer_stencil_test(layer)
    layer_rectangle(layer, 0, 0, 200, 200, RED)
    layer_stencil_off(layer)
    layer_clip_pop(layer)
  end
  for _, filter in ipairs({ 'rough', 'smooth' }) do
    main = layer_new('main', { filter = filter, width = 128, height = 96 })
    canvas.paint(t, function() scene(main, 2) end)
    local large = reds(t, 128, 96)
    main = layer_new('main', { native = true, width = 64, height = 48 })
    canvas.paint(t, function() scene(main, 1) end)
    assert(reds(t, 128, 96) == large, filter)
  end
end)

test('rectangles that abut leave no gap at any scale', { window = '150x113' }, function(t)
  native()
  canvas.paint(t, function()
    for x = 0, 63, 3 do
      layer_rectangle(main, x, 0, 3, 9, 0xFF000080)
    end
  end)
  t.equal(reds(t, 150, 1), ('\128'):rep(150))
end)

test('native text keeps the width that is measured, in any window', function(t)
  native()
  local font = font_register('sans', SANS, 7, 'smooth')
  local width = font:text_width('million mill')
  for _, scale in ipairs({ 2, 3.5, 8 }) do
    t.resize(64 * scale, 48 * scale)
    canvas.paint(t, function() layer_text(main, 'million mill', font, 0, 0, WHITE) end)
    local last = 64 * scale - 1
    while t.pixel(last, 5 * scale) == 0 do
      last = last - 1
    end
    t.near(last / scale, width - 0.8, 0.6)
    t.equal(font:text_width('million mill'), width)
    t.step(80) -- The glyphs of a size that is not drawn any more are freed meanwhile.
  end
end)

test('a resize keeps what a native layer holds, and shaders see real pixels', function(t)
  native()
  canvas.paint(t, function() layer_rectangle(main, 0, 0, 32, 48, RED) end)
  t.resize(256, 192)
  canvas.frame(t, function()
    layer_rectangle(main, 40, 0, 0.25, 1, GREEN)
    layer_render(main, false)
  end)
  t.equal({ t.pixel(126, 9), t.pixel(130, 9), (select(2, t.pixel(160, 0))) }, { 255, 0, 255 })
  t.equal(canvas.rgb(t, 161, 0), { 0, 0, 0 })
  local size = effect('color = vec4(vec2(textureSize(u_texture, 0)) / 510.0, 0.0, 1.0);')
  canvas.paint(t, function() layer_apply_shader(main, size) end)
  t.equal(canvas.rgb(t, 0, 0), { 128, 96, 0 })
end)

test('the last frame stays sharp while a step paints', function(t)
  native()
  canvas.shows(t, '.r..', function() layer_rectangle(main, 0.5, 0, 0.5, 1, RED) end)
  layer_clear(main)
  t.resize(128, 96)
  canvas.expect(t, '.r..')
end)

test(
  'a subpixel layer scrolls by fractions, with no gap at the edge',
  { window = '256x192' },
  function(t)
    main = layer_new('main', { subpixel = true })
    local camera = camera_new()
    for step, row in ipairs({ 'bbbbrrrrb', 'bbbrrrrbb', 'bbrrrrbbb', 'brrrrbbbb', 'rrrrbbbbb' }) do
      camera.x, camera.y = 32 + (step - 1) / 4, 24 + (step - 1) / 5
      canvas.shows(t, row, function()
        camera_attach(camera, main)
        layer_rectangle(main, -9, -9, 99, 99, BLUE)
        layer_rectangle(main, 1, -9, 1, 99, RED)
        camera_detach(camera, main)
      end)
      t.equal(canvas.rgb(t, 255, 191), { 0, 0, 255 })
    end
  end
)

test('bad options are refused', function(t)
  t.raises(function() layer_new('a', { width = 9 }) end, 'both a width and a height')
  t.raises(function() layer_new('a', { width = 0.5, height = 9 }) end, 'a whole number')
  t.raises(function() layer_new('a', { native = true, subpixel = true }) end, 'both native and')
  t.raises(function() layer_snap(main) end, 'subpixel = true')
  t.equal(layers.a, nil)
  layer_new('a', { nativ = true })
  t.contains(t.warnings()[1], "did you mean 'native'")
  local run = dofile('../support/shell.lua').anchor('.', '--steps=1', '--window=wide')
  t.equal(run.status, 2)
  t.contains(run.err, 'such as 1920x1080')
end)
