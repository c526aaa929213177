-- The tables that a tile map is made of.
local native = require('anchor.native.tilemap')

---A map. Its fields are the game's to read, and its layers and objects to change as well.
---@class Tilemap
---@field handle userdata
---@field tile_width integer The size of a cell, in pixels.
---@field tile_height integer
---@field first_column integer 0, unless the map is infinite.
---@field first_row integer
---@field columns integer For an infinite map, the cells that the file's chunks span.
---@field rows integer
---@field x integer The same area in pixels: its top left, and its size.
---@field y integer
---@field width integer
---@field height integer
---@field infinite boolean
---@field background? Color The colour chosen in Tiled. Nothing draws it for you.
---@field class string
---@field properties table<string, any>
---@field layers TilemapLayer[] Bottom first. Groups hold their own.
---@field named_layers table<string, TilemapLayer> The first of each name, within groups too.
---@field objects TilemapObject[] Those of every layer, in the file's order.
---@field tiles table<integer, TilemapTile> By number.
---@field last_tile integer The highest of those numbers.
---@field tilesets TilemapTileset[]
---@field time number Seconds, which choose the frames of animated tiles.
---@field parallax_origin_x number With the view centred here, parallax shifts nothing.
---@field parallax_origin_y number
---@field leftward boolean Each row is drawn from right to left.
---@field upward boolean Rows are drawn from the bottom up.

---A layer of a map. A group's visibility, opacity, tint, offset and parallax combine with its own.
---@class TilemapLayer
---@field name string
---@field kind 'tiles'|'objects'|'image'|'group'
---@field class string
---@field properties table<string, any>
---@field visible boolean
---@field opacity number From 0 to 1.
---@field tint? Color
---@field offset_x number
---@field offset_y number
---@field parallax_x number 1 scrolls with the map, and 0 stays with the camera.
---@field parallax_y number
---@field parent? TilemapLayer The group that holds it.
---@field layers? TilemapLayer[] In a group.
---@field objects? TilemapObject[] In an object layer, in the order in which they are drawn.
---@field image? TilemapImage In an image layer.
---@field repeat_x? boolean
---@field repeat_y? boolean
---@field grid? integer Which of the engine's grids holds a tile layer's cells.
---@field loaded_offset_x? number The offset that its objects' positions include.
---@field loaded_offset_y? number

---An object placed in Tiled. Those with a tile are drawn with their layer; the rest are only data.
---@class TilemapObject
---@field id integer
---@field name string
---@field class string
---@field properties table<string, any> Its own, over its template's, over its tile's.
---@field shape 'rectangle'|'ellipse'|'capsule'|'point'|'polygon'|'polyline'|'text'|'tile'
---@field x number Its **centre** on the map; for a polygon or polyline, the origin of `points`.
---@field y number
---@field width number
---@field height number
---@field rotation number Radians clockwise, around x and y.
---@field visible boolean
---@field opacity number
---@field points? number[] Pairs of x and y, measured from the object's x and y before it is rotated.
---@field text? string
---@field tile? integer
---@field flip_x? boolean
---@field flip_y? boolean

---@class TilemapTile
---@field id integer The number that cells hold: the tileset's `first_tile` plus Tiled's id.
---@field class string
---@field properties table<string, any>
---@field width integer
---@field height integer
---@field shapes? number[][] Its collision shapes, each as pairs of x and y within its picture.
---@field tileset? TilemapTileset

---@class TilemapTileset
---@field name string
---@field class string
---@field properties table<string, any>
---@field first_tile integer
---@field offset_x number How far its tiles are shifted when drawn.
---@field offset_y number
---@field align_x number The point of a tile object that Tiled places, from 0 to 1.
---@field align_y number
---@field fills_cell boolean Its tiles are drawn at the size of a cell.
---@field keeps_aspect boolean

---A picture that lasts as long as its map. `layer_image` can draw it.
---@class TilemapImage
---@field handle userdata
---@field width integer
---@field height integer

local model = {}

---@param tile_width integer
---@param tile_height integer
---@return Tilemap
function model.map(tile_width, tile_height)
  -- stylua: ignore
  return {
    handle = native.create(tile_width, tile_height),
    tile_width = tile_width, tile_height = tile_height,
    first_column = 0, first_row = 0, columns = 0, rows = 0, x = 0, y = 0, width = 0, height = 0,
    infinite = false, leftward = false, upward = false, class = '', properties = {},
    layers = {}, named_layers = {}, objects = {}, tiles = {}, last_tile = 0, tilesets = {},
    time = 0, parallax_origin_x = 0, parallax_origin_y = 0,
  }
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
---@return TilemapLayer
function model.add_layer(map, kind, name, group)
  -- stylua: ignore
  local layer = {
    name = name, kind = kind, class = '', properties = {}, parent = group,
    visible = true, opacity = 1, offset_x = 0, offset_y = 0, parallax_x = 1, parallax_y = 1,
    layers = kind == 'group' and {} or nil,
    objects = kind == 'objects' and {} or nil,
    grid = kind == 'tiles' and native.add_grid(map) or nil,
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
