-- Every primitive with soft edges, over a backdrop.
require('anchor')({ width = 240, height = 135, scale = 1, filter = 'smooth' })
local check, gallery = require('check'), require('gallery')
local layer = layer_new('main')

function draw()
  layer_rectangle(layer, -8, -8, 256, 151, 0x202838FF)
  gallery(layer)
  layer_render(layer)
  layer_draw(layer)
end

check.picture(2)
