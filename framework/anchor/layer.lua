-- Layers: pictures that a game draws on, runs shaders over and stacks into a frame. The calls that draw are written
-- in C, and take the layer's table itself.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local native = require('anchor.native.layer')
local destroy = require('anchor.native.layers').destroy

local layer_create, get_filter_mode, type = layer_create, get_filter_mode, type

---@class Layer
---@field name string
---@field handle LayerHandle
---@field filter Filter
---@field parallax_x number Plain data for the game, 1 at first. Nothing in the framework reads it.
---@field parallax_y number

---Makes a layer and stores it in `layers`. A name that is in use gives a new table for the same layer.
---@param name string
---@param filter? Filter|LayerOptions The edges of this layer's shapes, or a table of options. By default
---it follows `set_filter_mode`.
---@param w? integer With `h`, a size of its own in place of the game's. It is stretched over the game when shown.
---@param h? integer
---@return Layer
function layer_new(name, filter, w, h)
  expect.key('layer_new', name)
  local handle = layer_create(name, filter, w, h)
  local options = type(filter) == 'table' and filter or { filter = filter }
  local layer = {
    name = name,
    handle = handle,
    filter = options.filter or get_filter_mode(),
    parallax_x = 1,
    parallax_y = 1,
  }
  layers[name] = layer
  return layer
end

---Frees a layer's pixels and its queue, and takes it out of `layers`. Any later use is an error.
---@param layer AnyLayer
function layer_destroy(layer)
  local destroyed, name = mistakes.try(destroy, layer)
  if not destroyed then mistakes.raise('layer_destroy: ' .. name) end
  layers[type(layer) == 'table' and layer.name or name] = nil
end

for name, draw_call in pairs(native) do
  _G[name] = draw_call
end
