---@meta anchor.native.keys

---The engine's own `key_get_label`, which input.lua declares.
---@type table<string, function>
local natives = {}

return natives
