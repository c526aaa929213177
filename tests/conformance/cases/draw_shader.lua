-- A custom draw shader: each kind's quad, its inputs, and per-object uniforms.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local layer = layer_new('main')
local sprite = image_load('sprite', 'sprite.png')
set_draw_shader('inspect.frag')

function draw()
  local shader = get_draw_shader()
  layer_shader_set_float(layer, shader, 'u_gain', 0.025)
  for row, view in ipairs({ 0, 1, 2, 3 }) do
    layer_shader_set_int(layer, shader, 'u_view', view)
    layer_push(layer, 0, 33 * row - 28)
    layer_rectangle(layer, 6, 2, 24, 18, 0xE8504AFF)
    layer_circle_line(layer, 50, 12, 9, 0x58C870FF, 2)
    layer_capsule(layer, 76, 12, 90, 12, 6, 0x4C8CF0FF)
    layer_triangle(layer, 106, 20, 114, 2, 128, 16, 0xF0C040FF)
    layer_polygon(layer, { 138, 4, 158, 2, 162, 18, 142, 22 }, 0xFFFFFF90)
    layer_rounded_rectangle_line(layer, 174, 3, 22, 18, 5, 0xE8504AFF, 2)
    layer_image(layer, sprite, 220, 12, 0xFFC0FFFF, rgba(0, 30 * view, 0))
    layer_pop(layer)
  end
  layer_render(layer)
  layer_draw(layer)
end

check.picture(3)
