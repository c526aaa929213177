---@meta anchor.native.layers

---What the framework asks of the engine's layers.
local layers = {}

---Frees a layer.
---@param layer AnyLayer
---@return string name
function layers.destroy(layer) end

---Tells `anchor explore` where a widget is drawn, in game pixels.
---@param x number
---@param y number
---@param w number
---@param h number
function layers.sight_widget(x, y, w, h) end

return layers
