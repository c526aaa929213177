---@meta anchor.native.aseprite

local aseprite = {}

---Loads an export as a sheet. The name is only checked.
---@param name string
---@param path string
---@return table<string, AsepriteTag> tags
---@return number[] durations
---@return SheetHandle handle
function aseprite.aseprite_load(name, path) end

return aseprite
