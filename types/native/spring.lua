---@meta anchor.native.spring

---The call that the framework makes global, which springs.lua declares.
---@type table<string, function>
local natives = {}

return natives
