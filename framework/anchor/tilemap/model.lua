-- Makes the tables that a tile map is made of. types/tilemaps.lua describes them.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local native = require('anchor.native.tilemap')

local ipairs, pairs, max, min, tointeger = ipairs, pairs, math.max, math.min, math.tointeger

local type, expect_map = type, expect.state('map', 'tilemap')

local model = {}

---@param caller string
---@param map Tilemap
---@param layer string|TilemapLayer
---@return TilemapLayer
function model.find_layer(caller, map, layer)
  expect_map(caller, map)
  if type(layer) == 'table' and layer.kind then return layer end
  if type(layer) ~= 'string' then
    expect.fail(caller, 'layer', "a map's layer, or its name", layer)
  end
  local found = map.named_layers[layer]
  if not found then
    mistakes.raise(caller .. ': ' .. mistakes.unknown('map layer', layer, map.named_layers))
  end
  return found
end

---@param load Load If it fails, the map is destroyed.
---@param layout table Its `tile_width` and `tile_height`, and for other cells than squares what else
---`Tilemap` says of them.
---@return Tilemap
function model.map(load, layout)
  -- stylua: ignore
  local map = {
    orientation = 'orthogonal',
    first_column = 0, first_row = 0, columns = 0, rows = 0, x = 0, y = 0, width = 0, height = 0,
    infinite = false, leftward = false, upward = false, class = '', properties = {},
    layers = {}, named_layers = {}, objects = {}, tiles = {}, last_tile = 0, tilesets = {},
    time = 0, parallax_origin_x = 0, parallax_origin_y = 0,
  }
  for key, value in pairs(layout) do
    map[key] = value
  end
  map.handle = native.create(map)
  load.discard = function() native.tilemap_destroy(map) end
  return map
end

---Of diamonds and hexagons, those that stick out furthest are within two cells of a corner.
---@param map Tilemap
local function measure_interlocking(map)
  local left, top, right, bottom = 1 / 0, 1 / 0, -1 / 0, -1 / 0
  for _, column in ipairs({ 0, min(1, map.columns - 1), max(map.columns - 2, 0), map.columns - 1 }) do
    for _, row in ipairs({ 0, min(1, map.rows - 1), max(map.rows - 2, 0), map.rows - 1 }) do
      local x, y = native.center_of(map, map.first_column + column, map.first_row + row)
      left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
    end
  end
  local width, height = native.cell_size(map)
  local area = {
    x = left - width / 2,
    y = top - height / 2,
    width = right - left + width,
    height = bottom - top + height,
  }
  for key, value in pairs(area) do
    map[key] = tointeger(value) or value
  end
end

---@param map Tilemap
---@param column integer
---@param row integer
---@param columns integer
---@param rows integer
function model.set_area(map, column, row, columns, rows)
  map.first_column, map.first_row, map.columns, map.rows = column, row, columns, rows
  map.x, map.y = column * map.tile_width, row * map.tile_height
  map.width, map.height = columns * map.tile_width, rows * map.tile_height
  if map.orientation ~= 'orthogonal' and columns * rows > 0 then measure_interlocking(map) end
end

---@param map Tilemap
---@param id integer
---@param width integer
---@param height integer
---@param tileset? TilemapTileset
function model.add_tile(map, id, width, height, tileset)
  map.tiles[id] =
    { id = id, class = '', properties = {}, width = width, height = height, tileset = tileset }
  if id > map.last_tile then map.last_tile = id end
end

---@param map Tilemap
---@param kind 'tiles'|'objects'|'image'|'group'
---@param name string
---@param group? TilemapLayer
---@param cell? integer The side of its cells, if they are not the map's.
---@param scale? number
---@return TilemapLayer
function model.add_layer(map, kind, name, group, cell, scale)
  -- stylua: ignore
  local layer = {
    name = name, kind = kind, class = '', properties = {}, parent = group,
    visible = true, opacity = 1, offset_x = 0, offset_y = 0, parallax_x = 1, parallax_y = 1,
    layers = kind == 'group' and {} or nil,
    objects = kind == 'objects' and {} or nil,
    grid = kind == 'tiles' and native.add_grid(map, cell, scale) or nil,
  }
  local siblings = (group or map).layers
  siblings[#siblings + 1] = layer
  map.named_layers[name] = map.named_layers[name] or layer
  return layer
end

---@param map Tilemap
---@param layer TilemapLayer
---@param object TilemapObject
function model.add_object(map, layer, object)
  map.objects[#map.objects + 1] = object
  layer.objects[#layer.objects + 1] = object
end

---A layer's offset, together with those of the groups around it.
---@param layer? TilemapLayer
---@return number x
---@return number y
function model.offset(layer)
  if not layer then return 0, 0 end
  local x, y = model.offset(layer.parent)
  return x + layer.offset_x, y + layer.offset_y
end

return model
