---@meta anchor.native.sprite

---The calls that the framework makes global. sprites.lua declares them.
---@type table<string, function>
local sprite = {}

return sprite
