---@param config table
function love.conf(config)
  config.window.width, config.window.height = 480, 270
  config.window.vsync = 0
end
