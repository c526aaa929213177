---@meta anchor.native.layer

---The draw calls that the framework makes global. images.lua and text.lua declare them.
---@type table<string, function>
local layer = {}

return layer
