-- The child's side of a web export: runs main.lua up to engine_init, to learn what the page shows.
local drive = require('drive')
local host = require('host')

---@class PageConfig
---@field title? string
---@field icon? string A path in the game.

---@return PageConfig
local function work()
  local config, game = {}, host.globals
  ---@param title string
  function game.engine_set_title(title) config.title = tostring(title) end
  ---@param path string
  function game.engine_set_icon(path) config.icon = path end
  function game.engine_init() error('the config is complete') end
  drive.start()
  return config
end

return { work = work }
