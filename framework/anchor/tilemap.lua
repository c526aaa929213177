-- Tile maps: levels from Tiled or from rows of text, which draw themselves and become colliders.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local model = require('anchor.tiled.model')
local native = require('anchor.native.tilemap')
local read_map = require('anchor.tiled.map')
local read_rows = require('anchor.tiled.rows')
local shapes = require('anchor.tiled.shapes')

local collider, ipairs, pcall, tostring, type = collider, ipairs, pcall, tostring, type
local concat, floor, move, sqrt = table.concat, math.floor, table.move, math.sqrt

tilemap_get, tilemap_set = native.tilemap_get, native.tilemap_set
tilemap_destroy = native.tilemap_destroy
layer_tilemap, layer_tile = native.layer_tilemap, native.layer_tile

local expect_map = expect.state('map', 'named_layers', 'a map from tilemap_load or tilemap_new')

---An error's own words, without the place and the native function that it came from.
---@param problem any
---@return string
local function cause_of(problem)
  return tostring(problem):match('tilemap%.[%w_]+: ([^\n]*)') or tostring(problem)
end

---@param caller string
---@param map Tilemap
---@param layer string|TilemapLayer
---@return TilemapLayer
local function find_layer(caller, map, layer)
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

---Loads an orthogonal map that Tiled saved as `.tmx` or `.tmj`, with its tilesets, templates and
---images. What is damaged or not supported raises an error that says what and where.
---@param path string
---@return Tilemap
function tilemap_load(path)
  path = expect.string('tilemap_load', 'path', path)
  local load =
    { path = path, places = {}, first_tiles = {}, tile_count = 0, images = {}, templates = {} }
  local ok, problem = pcall(read_map, load)
  if not ok then
    if load.map then native.tilemap_destroy(load.map) end
    load.places[#load.places + 1] = cause_of(problem)
    mistakes.raise(("tilemap_load: '%s': %s"):format(path, concat(load.places, ': ')))
  end
  return load.map
end

---Makes a map from rows of text, one character to a cell. It has the layers 'tiles' and 'objects'.
---@param rows string[]
---@param legend table<string, integer|string> For each character, a tile's number, or the class of
---an object to put there. A space and a full stop are empty unless they are listed.
---@param tiles Spritesheet|integer A sheet, whose frames are the tiles; or the size of plain white
---squares, for a level that has no art yet.
---@return Tilemap
function tilemap_new(rows, legend, tiles)
  expect.table('tilemap_new', 'rows', rows)
  expect.table('tilemap_new', 'legend', legend)
  if type(tiles) ~= 'number' and not (type(tiles) == 'table' and tiles.frame_width) then
    expect.fail('tilemap_new', 'tiles', 'a spritesheet, or a size in pixels', tiles)
  end
  local load = {}
  local ok, problem = pcall(read_rows, load, rows, legend, tiles)
  if not ok then
    if load.map then native.tilemap_destroy(load.map) end
    mistakes.raise('tilemap_new: ' .. cause_of(problem))
  end
  return load.map
end

---Advances the map's animated tiles.
---@param map Tilemap
---@param dt number
function tilemap_update(map, dt)
  expect_map('tilemap_update', map)
  map.time = map.time + expect.finite('tilemap_update', 'dt', dt)
end

---The objects of one class, in the file's order, as a new array.
---@param map Tilemap
---@param class string
---@return TilemapObject[]
function tilemap_objects(map, class)
  expect_map('tilemap_objects', map)
  expect.string('tilemap_objects', 'class', class)
  local found = {}
  for _, object in ipairs(map.objects) do
    if object.class == class then found[#found + 1] = object end
  end
  return found
end

---The first object with that name, or the one with that id, which is what a property of the type
---'object' holds. Nil if there is none.
---@param map Tilemap
---@param name_or_id string|integer
---@return TilemapObject?
function tilemap_object(map, name_or_id)
  expect_map('tilemap_object', map)
  local key = type(name_or_id) == 'number' and 'id' or 'name'
  if key == 'name' then expect.string('tilemap_object', 'name_or_id', name_or_id) end
  for _, object in ipairs(map.objects) do
    if object[key] == name_or_id then return object end
  end
end

---The cell of a layer that holds a point. It may lie outside the map. Parallax plays no part.
---@param map Tilemap
---@param layer string|TilemapLayer
---@param x number
---@param y number
---@return integer column From 0, as Tiled counts.
---@return integer row
function tilemap_to_cell(map, layer, x, y)
  local left, top = model.offset(find_layer('tilemap_to_cell', map, layer))
  x, y = expect.finite('tilemap_to_cell', 'x', x), expect.finite('tilemap_to_cell', 'y', y)
  return floor((x - left) / map.tile_width), floor((y - top) / map.tile_height)
end

---The centre of one of a layer's cells.
---@param map Tilemap
---@param layer string|TilemapLayer
---@param column integer
---@param row integer
---@return number x
---@return number y
function tilemap_to_world(map, layer, column, row)
  local left, top = model.offset(find_layer('tilemap_to_world', map, layer))
  column = expect.finite('tilemap_to_world', 'column', column)
  row = expect.finite('tilemap_to_world', 'row', row)
  return left + (column + 0.5) * map.tile_width, top + (row + 0.5) * map.tile_height
end

---Chooses the solid tiles of a tile layer, or the solid objects of an object layer.
---@alias TilemapFilter fun(item: TilemapTile|TilemapObject): any

---@param caller string
---@param filter? TilemapFilter
---@return TilemapFilter
local function expect_filter(caller, filter)
  return filter and expect.callable(caller, 'filter', filter) or function() return true end
end

---@param points number[]
---@param x number
---@param y number
---@return number[] points
local function shifted(points, x, y)
  for i = 1, (x ~= 0 or y ~= 0) and #points or 0, 2 do
    points[i], points[i + 1] = points[i] + x, points[i + 1] + y
  end
  return points
end

---@param caller string
---@param map Tilemap
---@param layer TilemapLayer
---@param filter TilemapFilter
---@return number[][] outlines
---@return number[][] lines Those of polylines.
local function trace(caller, map, layer, filter)
  local x, y = model.offset(layer)
  local solids, lines, ok, outlines = {}, {}, nil, nil
  if layer.kind == 'tiles' then
    for id = 1, map.last_tile do
      local tile = map.tiles[id]
      solids[id] = tile and filter(tile) and (tile.shapes or true) or false
    end
    ok, outlines = pcall(native.outline_grid, map, layer, solids)
  elseif layer.kind == 'objects' then
    x, y = x - (layer.loaded_offset_x or 0), y - (layer.loaded_offset_y or 0)
    for _, object in ipairs(layer.objects) do
      local list = object.shape == 'polyline' and lines or shapes.has_area(object) and solids
      if list and filter(object) then list[#list + 1] = shapes.points(object) end
    end
    ok, outlines = pcall(native.outline_polygons, solids)
  else
    outlines = 'only tile layers and object layers have outlines'
  end
  if not ok then
    mistakes.raise(("%s: layer '%s': %s"):format(caller, layer.name, cause_of(outlines)))
  end
  for _, list in ipairs({ outlines, lines }) do
    for _, points in ipairs(list) do
      shifted(points, x, y)
    end
  end
  return outlines, --[[@as number[][] ]]
    lines
end

---The outlines of what is solid in a layer, with all that touches merged. A tile is solid within
---its collision shapes, or all over its cell if it has none.
---@param map Tilemap
---@param layer string|TilemapLayer A tile layer or an object layer.
---@param filter? TilemapFilter By default everything is solid.
---@return number[][] outlines Closed lists of x and y: clockwise, but anticlockwise around a hole.
function tilemap_outlines(map, layer, filter)
  layer = find_layer('tilemap_outlines', map, layer)
  return (trace('tilemap_outlines', map, layer, expect_filter('tilemap_outlines', filter)))
end

---A chain needs four points, so a triangle gets another halfway along its longest side.
---@param p number[]
---@return number[]
local function with_four_points(p)
  if #p > 6 then return p end
  local longest, corner = 0, 1
  for i = 1, 5, 2 do
    local length = (p[(i + 1) % 6 + 1] - p[i]) ^ 2 + (p[(i + 2) % 6 + 1] - p[i + 1]) ^ 2
    if length > longest then
      longest, corner = length, i
    end
  end
  move(p, 1, 6, 7)
  local x1, y1, x2, y2 = p[corner], p[corner + 1], p[corner + 2], p[corner + 3]
  return { x1, y1, (x1 + x2) / 2, (y1 + y2) / 2, x2, y2, p[corner + 4], p[corner + 5] }
end

---A line as the thinnest of outlines: there and back again, so that it is solid from both sides.
---@param line number[]
---@return number[]?
local function there_and_back(line)
  local points = { line[1], line[2] }
  for i = 3, #line, 2 do
    local dx, dy = line[i] - points[#points - 1], line[i + 1] - points[#points]
    if sqrt(dx * dx + dy * dy) >= 1 then move(line, i, i + 1, #points + 1, points) end
  end
  if #points < 4 then return nil end
  if #points == 4 then
    points = {
      points[1],
      points[2],
      (points[1] + points[3]) / 2,
      (points[2] + points[4]) / 2,
      points[3],
      points[4],
    }
  end
  for i = #points - 3, 3, -2 do
    move(points, i, i + 1, #points + 1)
  end
  return points
end

---@class TilemapColliderOptions
---@field filter? TilemapFilter By default everything is solid.
---@field owner? table The entity that events and queries report for these colliders.

---Makes a static chain collider for each outline of a layer, and for each of its polylines. Nothing
---catches on the joins between tiles. They do not follow later changes: destroy them and call again.
---@param map Tilemap
---@param layer string|TilemapLayer A tile layer or an object layer.
---@param tag string A registered physics tag.
---@param options? TilemapColliderOptions
---@return Collider[]
function tilemap_colliders(map, layer, tag, options)
  local caller = 'tilemap_colliders'
  layer, tag = find_layer(caller, map, layer), expect.string(caller, 'tag', tag)
  options = expect.table(caller, 'options', options or {})
  local outlines, lines = trace(caller, map, layer, expect_filter(caller, options.filter))
  for _, line in ipairs(lines) do
    outlines[#outlines + 1] = there_and_back(line)
  end
  local colliders = {}
  for i, points in ipairs(outlines) do
    colliders[i] = collider(options.owner, tag, 'static', 'chain', with_four_points(points), true)
  end
  return colliders
end
