require('anchor')({ width = 64, height = 64 })

game = layer_new('game')

function draw()
  layer_circle(game, 32, 32, 8, 0xFFFFFFFF)
  layer_render(game)
end
