-- Mask, test, inverse and off. Masks are opaque textures, whose quad is exactly what one would see.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local layer = layer_new('main')
local solid = texture_create(2, 2, ('\255'):rep(16))

local function mask(x, y, angle, w, h)
  layer_push(layer, x, y, angle, w / 2, h / 2)
  layer_texture(layer, solid, 0, 0)
  layer_pop(layer)
end

function draw()
  layer_rectangle(layer, 0, 0, 240, 135, 0x202838FF)
  layer_stencil_mask(layer)
  if engine_get_frame() == 1 then mask(120, 67, 0, 240, 136) end -- Marks end with their render.
  mask(40, 40, 0, 44, 30)
  mask(80.2, 60.3, 0.6, 60, 24)
  layer_stencil_test(layer)
  layer_circle(layer, 60, 50, 36, 0xE8504AFF)
  layer_rectangle(layer, 10, 44, 110, 20, 0xFFFFFF80)
  layer_stencil_test_inverse(layer)
  layer_circle_line(layer, 64, 56, 34, 0x58C870FF, 8)
  layer_stencil_mask(layer)
  mask(180, 80, 0, 30, 70)
  layer_stencil_test(layer)
  layer_rectangle(layer, 70, 66, 160, 22, 0x4C8CF0FF)
  layer_stencil_off(layer)
  layer_circle(layer, 190, 40, 18, 0xF0C040FF)
  layer_stencil_test(layer) -- No mask since the last off, so no effect.
  layer_rectangle(layer, 130, 102, 90, 20, 0xE8504AFF)
  layer_render(layer)
  layer_draw(layer)
end

check.picture(2)
