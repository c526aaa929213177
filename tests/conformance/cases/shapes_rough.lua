-- Every primitive with hard edges, which is the default filter.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check, gallery = require('check'), require('gallery')
local layer = layer_new('main')

function draw()
  gallery(layer)
  layer_render(layer)
  layer_draw(layer)
end

check.picture(2)
