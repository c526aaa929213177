-- The main loop: order of steps and frames, counters, time scale, sizes of loaded things.
require('anchor')({ width = 160, height = 90, scale = 2, title = 'loop', unknown_key = true })
local check = require('check')
local show = check.show
show(
  'globals',
  width,
  height,
  headless,
  render_mode,
  time,
  frame_num,
  step_num,
  time_scale,
  unscaled_dt
)
show(
  'late settings',
  (pcall(engine_set_game_size, 8, 8)),
  (pcall(engine_set_scale, 1)),
  (pcall(engine_init))
)
show('filter', get_filter_mode(), (pcall(set_filter_mode, 'blurry')))
show('same layer', layer_new('a').handle == layer_new('a').handle, layers.a.parallax_x)
local sprite = image_load('sprite', 'sprite.png')
local sheet = spritesheet_register('sheet', 'sheet.png', 14, 14)
show('sizes', sprite.width, sprite.height, sheet.frame_width, sheet.frame_height, sheet.frames)
show(
  'frames without trailing padding',
  spritesheet_get_total_frames(spritesheet_load('sheet.png', 14, 14, 1))
)
show(
  'missing file',
  (pcall(image_load, 'none', 'none.png')),
  (pcall(font_register, 'none', 'none.ttf', 9))
)
for _, filter in ipairs({ 'smooth', 'rough' }) do
  set_filter_mode(filter)
  for _, size in ipairs({ 9, 16, 27.4 }) do
    local face = font_register(filter .. size, check.FONT, size)
    local glyph = face:glyph_metrics(103)
    show(
      face.name,
      face.height,
      face:text_width('AVATAR, will it fit?'),
      face:char_width(87),
      glyph.width,
      glyph.height,
      glyph.advance,
      glyph.bearingX,
      glyph.bearingY
    )
  end
end

function draw() show('draw', engine_get_frame(), engine_get_step()) end

check.trace(function(dt)
  for i = 1, 7 do
    if i == 4 then set_time_scale(0.25) end
    sync_engine_globals()
    show(
      'update',
      step_num,
      frame_num,
      time,
      dt,
      engine_get_dt(),
      engine_get_unscaled_dt(),
      time_scale
    )
    dt = coroutine.yield()
  end
  show(
    'window',
    window_width,
    window_height,
    scale,
    fullscreen,
    math.type(step_num),
    math.type(time)
  )
  draw = function() end
end)
