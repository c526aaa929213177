-- Anchor's loop in LÖVE: two steps, then a draw through a canvas, which is what a layer is.
local measure = require('measure')

---@return fun(): integer?
function love.run()
  local graphics, flags = love.graphics, {}
  for _, argument in ipairs(arg) do
    local name, value = argument:match('^%-%-(%w+)=(.*)')
    if name then flags[name] = value end
  end
  graphics.setDefaultFilter('nearest', 'nearest')
  local canvas = graphics.newCanvas()
  local step, paint = require('scenes')[flags.scene](tonumber(flags.count))
  local frames = 0

  return function()
    love.event.pump()
    love.event.clear()
    if step then
      step(1 / 120)
      step(1 / 120)
    end
    frames = frames + 1
    graphics.setCanvas(canvas)
    graphics.clear()
    if paint then paint(frames / 60) end
    graphics.setCanvas()
    graphics.clear()
    graphics.setColor(1, 1, 1)
    graphics.setBlendMode('alpha', 'premultiplied')
    graphics.draw(canvas)
    graphics.setBlendMode('alpha')
    graphics.present()
    if flags.frames then return frames >= tonumber(flags.frames) and 0 or nil end
    return measure(tonumber(flags.timed)) and 0 or nil
  end
end
