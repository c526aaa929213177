---@meta anchor.native.nav

---Also has the calls that the framework makes global, which navs.lua declares.
---@class NativeNav
---@field [string] function
local nav = {}

---Sets each cell by the tile that a layer has there. With no layer, every cell has tile 0.
---@param target Nav
---@param costs table<integer, number|false|nil> By tile. One that has none leaves its cells as they are.
---@param opaque table<integer, boolean>
---@param map? Tilemap
---@param layer? TilemapLayer
function nav.fill(target, costs, opaque, map, layer) end

return nav
