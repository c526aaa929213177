---@meta anchor.native.collider

---The methods of a collider. collider.lua and steering.lua declare them.
---@type table<string, function>
local collider = {}

return collider
