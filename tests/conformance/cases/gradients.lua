-- Both gradient directions: their inset ends, alpha ramps and transforms.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local layer = layer_new('main')

function draw()
  layer_rectangle_gradient_h(layer, 6, 6, 150, 24, 0xFF0000FF, 0x0000FFFF)
  layer_rectangle_gradient_h(layer, 164, 6, 8, 24, 0x000000FF, 0xFFFFFFFF)
  layer_rectangle_gradient_v(layer, 182, 6, 50, 80, 0xFFE000FF, 0x008060FF)
  layer_rectangle(layer, 6, 50, 160, 14, 0xFFFFFFFF)
  layer_rectangle_gradient_h(layer, 12, 38, 90, 38, 0x00FF40FF, 0xFF00FF00)
  layer_rectangle_gradient_v(layer, 112, 38, 44, 38, 0x2060FF20, 0xFF8000E0)
  layer_push(layer, 56.2, 106.3, 0.25, 2, 1)
  layer_rectangle_gradient_v(layer, -20, -13, 40, 26, 0xFFFFFFFF, 0x8020C0FF)
  layer_pop(layer)
  layer_rectangle_gradient_v(layer, 120, 104, 110, 6, 0xFF4040FF, 0x40FFFFFF)
  layer_render(layer)
  layer_draw(layer)
end

check.picture(2)
