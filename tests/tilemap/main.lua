require('anchor')({ width = 96, height = 64 })
screen = layer_new('screen')

function draw() layer_render(screen) end
