-- layer_draw: order, offsets, repeats and omission; a layer keeps its pixels until rendered or cleared.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local top, kept, hidden, wiped, stamp =
  layer_new('top'), layer_new('kept'), layer_new('hidden'), layer_new('wiped'), layer_new('stamp')

function draw()
  if engine_get_frame() == 1 then
    layer_rectangle(kept, 10, 10, 150, 90, 0x305090FF)
    layer_circle(wiped, 200, 100, 25, 0xFF00FFFF)
    layer_render(kept)
    layer_render(wiped)
  else
    layer_clear(wiped)
  end
  layer_circle(hidden, 120, 67, 60, 0xFF00FFFF)
  layer_render(hidden)
  layer_circle(stamp, 40, 40, 22, 0xF0C040A0)
  layer_rectangle(stamp, 34, 34, 40, 14, 0xE8504AFF)
  layer_rounded_rectangle(top, 60, 50, 120, 30, 9, 0x58C870C0)
  layer_render(stamp)
  layer_render(top)

  layer_draw(kept)
  layer_draw(wiped)
  layer_draw(stamp)
  layer_draw(stamp, 70, 25)
  layer_draw(top, -6, 11)
  layer_draw(stamp, 120, 48)
  layer_draw(stamp, 185, -28)
end

check.picture(3)
