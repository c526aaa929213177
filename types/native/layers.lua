---@meta anchor.native.layers

---What the framework asks of the engine's layers.
local layers = {}

---As `layer_create`.
---@param name string
---@param filter? Filter|LayerOptions
---@param w? integer
---@param h? integer
---@return LayerHandle
function layers.layer_new(name, filter, w, h) end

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
