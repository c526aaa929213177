---@meta anchor.native.physics

---The calls that the framework makes global. collisions.lua declares them.
---@type table<string, function>
local physics = {}

return physics
