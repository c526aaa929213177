require('anchor')({ scale = 1, vsync = false })
local measure = require('measure')

if engine_args.collector then
  collectgarbage(engine_args.collector --[[@as 'incremental']])
end

local timed = math.tointeger(engine_args.timed) or 0
local layer = layer_new('main')
local step, paint =
  require('scenes')[engine_args.scene](layer, math.tointeger(engine_args.count) or 0)

---@param dt number
function update(dt)
  sync_engine_globals()
  if step then step(dt) end
  if engine_args.frames and frame_num >= tonumber(engine_args.frames) then engine_quit() end
end

function draw()
  if paint then paint() end
  layer_render(layer)
  layer_draw(layer)
  if engine_args.frames or not measure(timed) then return end
  print('draw_calls', engine_get_draw_calls())
  engine_quit()
end
