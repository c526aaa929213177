-- Alpha and additive drawing within a layer, and how their alpha then covers the layer below.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local back, front = layer_new('back'), layer_new('front')
local sprite = image_load('sprite', 'sprite.png')

local function trio(x, y, alpha)
  layer_circle(front, x - 9, y - 7, 17, rgba(220, 40, 30, alpha))
  layer_circle(front, x + 9, y - 7, 17, rgba(40, 200, 60, alpha))
  layer_circle(front, x, y + 9, 17, rgba(50, 70, 240, alpha))
end

function draw()
  layer_rectangle(back, 0, 28, 240, 16, 0xD0D0D0FF)
  layer_rectangle(back, 0, 94, 240, 16, 0x8060C0FF)
  for row, mode in ipairs({ 'alpha', 'additive' }) do
    layer_set_blend_mode(front, mode)
    for column, alpha in ipairs({ 255, 150, 60 }) do
      trio(62 * column - 28, 66 * row - 32, alpha)
    end
    layer_rectangle(front, 194, 66 * row - 56, 28, 26, 0x606060FF)
    layer_image(front, sprite, 218, 66 * row - 34, 0xFFFFFFC0)
  end
  layer_render(back)
  layer_render(front)
  layer_draw(back)
  layer_draw(front)
end

check.picture(2)
