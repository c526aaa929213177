---@meta anchor.native.joint

---The calls that the framework makes global. joints.lua declares them.
---@type table<string, function>
local joint = {}

return joint
