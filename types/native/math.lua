---@meta anchor.native.math

---What the framework adds to `math`, by name. Each is declared in types/math.lua.
---@type table<string, function>
local natives = {}

return natives
