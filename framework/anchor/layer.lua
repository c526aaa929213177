-- Layers: pictures that a game draws on, runs shaders over and stacks into a frame. The calls that draw are written
-- in C, and take the layer's table itself.
local expect = require('anchor.expect')
local native = require('anchor.native.layer')

local layer_create, get_filter_mode = layer_create, get_filter_mode

---@class Layer
---@field name string
---@field handle LayerHandle
---@field filter Filter
---@field parallax_x number Plain data for the game, 1 at first. Nothing in the framework reads it.
---@field parallax_y number

---Makes a layer and stores it in `layers`. A name that is in use gives a new table for the same layer.
---@param name string
---@param filter? Filter The edges of this layer's shapes. By default it follows `set_filter_mode`.
---@param w? integer With `h`, a size of its own in place of the game's. It is stretched over the game when shown.
---@param h? integer
---@return Layer
function layer_new(name, filter, w, h)
  expect.key('layer_new', name)
  local handle = layer_create(name, filter, w, h)
  local layer = {
    name = name,
    handle = handle,
    filter = filter or get_filter_mode(),
    parallax_x = 1,
    parallax_y = 1,
  }
  layers[name] = layer
  return layer
end

for name, draw_call in pairs(native) do
  _G[name] = draw_call
end
