---@meta anchor.native.particles

---The calls that the framework makes global. particles.lua declares them.
---@type table<string, function>
local particles = {}

return particles
