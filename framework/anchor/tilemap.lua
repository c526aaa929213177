-- Tile maps: levels from Tiled, LDtk or rows of text, which draw themselves and become colliders.
local expect = require('anchor.expect')
local loading = require('anchor.import.loading')
local mistakes = require('anchor.native.mistakes')
local model = require('anchor.tilemap.model')
local native = require('anchor.native.tilemap')
local read_level = require('anchor.import.ldtk.level')
local read_map = require('anchor.import.tiled.map')
local read_rows = require('anchor.tilemap.rows')
local serials = require('anchor.native.serials')
local solids = require('anchor.tilemap.solids')

local collider, floor, ipairs, pairs, type = collider, math.floor, ipairs, pairs, type

tilemap_get, tilemap_set = native.tilemap_get, native.tilemap_set
tilemap_destroy = native.tilemap_destroy
layer_tilemap, layer_tile = native.layer_tilemap, native.layer_tile

local expect_map, find_layer = expect.state('map', 'tilemap'), model.find_layer

---@class TilemapLoadOptions
---@field in_world? boolean Puts an LDtk level at its place in the world, and not at (0, 0).
---@field project? string A Tiled map's project file. By default the nearest in a folder around it.

---What each map's game does once `--watch` has reloaded it.
---@type table<Tilemap, fun(map: Tilemap)>
local after_reload = setmetatable({}, { __mode = 'k' })

---@param caller string
---@param request table The path, the level and the options.
---@return Tilemap map
---@return Load sources Just the files that it is made from.
local function import(caller, request)
  local load = {
    path = request.path,
    level = request.level,
    in_world = request.in_world,
    project = request.project,
  }
  local map = loading.run(caller, load, request.is_ldtk and read_level or read_map)
  return map, { files = load.files, places = {} }
end

---Moves a newly loaded map into the table that the game holds. The game's own fields stay.
---@param map Tilemap
---@param fresh Tilemap
local function replace(map, fresh)
  native.tilemap_destroy(map)
  fresh.time, map.background = map.time, nil
  map.stagger_axis, map.stagger_index, map.side_length = nil, nil, nil
  for key, value in pairs(fresh) do
    map[key] = value
  end
end

---What is made on the way must not shift the numbers of the game's objects. A game may well keep the
---map's objects in sets, so those are numbered as its own.
---@param make fun(...): Tilemap
---@param ... any
---@return Tilemap
local function make_apart(make, ...)
  local map
  do
    local _ <close> = serials.apart()
    map = make(...)
  end
  for _, object in ipairs(map.objects) do
    serials.renew(object)
  end
  return map
end

---@param path string
---@param level? string|integer
---@param options? TilemapLoadOptions
---@return Tilemap
local function load_and_watch(path, level, options)
  local caller = 'tilemap_load'
  local request =
    { path = expect.string(caller, 'path', path), is_ldtk = path:lower():find('%.ldtk$') }
  options = expect.options(caller, options, 'tilemap_load option', { 'in_world', 'project' })
  if level ~= nil and request.is_ldtk then
    request.level = type(level) == 'string' and level or expect.integer(caller, 'level', level)
  elseif level ~= nil then
    mistakes.warn(("tilemap_load: only an LDtk project has levels, and '%s' is none"):format(path))
  end
  request.in_world = options.in_world
  request.project = options.project and expect.string(caller, 'project', options.project)

  local map, sources = import(caller, request)
  if map.level and map.level.id ~= '' then request.level = map.level.id end -- It may be renamed.
  loading.watch(sources, function()
    if not native.is_loaded(map) then return nil end
    if not after_reload[map] then return false end
    local fresh, fresh_sources = import('cannot reload', request)
    replace(map, fresh)
    after_reload[map](map)
    return fresh_sources
  end)
  return map
end

---Loads a map that Tiled saved as `.tmx` or `.tmj`, or a level of an `.ldtk` project, with the files
---that it names. What is damaged or not supported raises an error that says what and where.
---@param path string
---@param level? string|integer Of an LDtk project: its name, its iid, or its number from 1 (default).
---@param options? TilemapLoadOptions
---@return Tilemap
function tilemap_load(path, level, options) return make_apart(load_and_watch, path, level, options) end

---Says how to go on when one of a map's files is saved under `--watch`, which otherwise restarts the
---game. The map's table then gets the new layers and objects, and `rebuild` is called.
---@param map Tilemap
---@param rebuild fun(map: Tilemap) Makes anew what the game had made of the map, such as colliders.
function tilemap_on_reload(map, rebuild)
  expect_map('tilemap_on_reload', map)
  after_reload[map] = expect.callable('tilemap_on_reload', 'rebuild', rebuild)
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
  return make_apart(loading.run, 'tilemap_new', {}, read_rows, rows, legend, tiles)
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
---'object' holds, and in LDtk its iid. Nil if there is none.
---@param map Tilemap
---@param name_or_id string|integer
---@return TilemapObject?
function tilemap_object(map, name_or_id)
  expect_map('tilemap_object', map)
  if type(name_or_id) ~= 'number' then expect.string('tilemap_object', 'name_or_id', name_or_id) end
  for _, object in ipairs(map.objects) do
    if object.name == name_or_id or object.id == name_or_id then return object end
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
  layer = find_layer('tilemap_to_cell', map, layer)
  local left, top = model.offset(layer)
  x, y = expect.finite('tilemap_to_cell', 'x', x), expect.finite('tilemap_to_cell', 'y', y)
  if map.orientation ~= 'orthogonal' then return native.cell_at(map, x - left, y - top) end
  local cell = layer.tile_width and layer or map
  return floor((x - left) / cell.tile_width), floor((y - top) / cell.tile_height)
end

---The centre of one of a layer's cells.
---@param map Tilemap
---@param layer string|TilemapLayer
---@param column integer
---@param row integer
---@return number x
---@return number y
function tilemap_to_world(map, layer, column, row)
  layer = find_layer('tilemap_to_world', map, layer)
  local left, top = model.offset(layer)
  column = expect.finite('tilemap_to_world', 'column', column)
  row = expect.finite('tilemap_to_world', 'row', row)
  if map.orientation ~= 'orthogonal' then
    local x, y = native.center_of(map, column, row)
    return left + x, top + y
  end
  local cell = layer.tile_width and layer or map
  return left + (column + 0.5) * cell.tile_width, top + (row + 0.5) * cell.tile_height
end

---Chooses the solid tiles of a tile layer, or the solid objects of an object layer.
---@alias TilemapFilter fun(item: TilemapTile|TilemapObject): any

---@param caller string
---@param filter? TilemapFilter
---@return TilemapFilter
local function expect_filter(caller, filter)
  return filter and expect.callable(caller, 'filter', filter) or function() return true end
end

---The outlines of what is solid in a layer, with all that touches merged. A tile is solid within
---its collision shapes, or all over its cell if it has none.
---@param map Tilemap
---@param layer string|TilemapLayer A tile layer or an object layer.
---@param filter? TilemapFilter By default everything is solid.
---@return number[][] outlines Closed lists of x and y: clockwise, but anticlockwise around a hole.
function tilemap_outlines(map, layer, filter)
  layer = find_layer('tilemap_outlines', map, layer)
  return solids.outlines('tilemap_outlines', map, layer, expect_filter('tilemap_outlines', filter))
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
  options = expect.options(caller, options, 'tilemap_colliders option', { 'filter', 'owner' })
  local colliders = {}
  for i, points in ipairs(solids.chains(caller, map, layer, expect_filter(caller, options.filter))) do
    colliders[i] = collider(options.owner, tag, 'static', 'chain', points, true)
  end
  return colliders
end
