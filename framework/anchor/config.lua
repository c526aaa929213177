-- `require('anchor.config')` gives the table that started the game, and this empty one until then.

---@type Config
local config = {}
return config
