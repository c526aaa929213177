-- Without layer_draw every layer shows, oldest lowest. A frame holds the last step's commands, then draw's.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local low, high = layer_new('z'), layer_new('a')
local low_again = layer_new('z')
layer_circle(high, 120, 67, 60, 0xFF00FFFF) -- Issued while loading, so lost.

function update()
  local step = engine_get_step()
  layer_rectangle(low, 10 + 12 * step, 20, 50, 60, 0x4C8CF0FF)
  layer_circle(high, 30 * step, 90, 24, 0xF0C040B0)
end

function draw()
  layer_rectangle(low_again, 100, 50, 70, 40, 0xE8504AD0)
  layer_circle(high, 180, 100, 20, 0xFFFFFFFF)
  layer_render(high)
  layer_render(low)
end

check.picture(3)
