-- Paths and sight on a grid, made by hand or from a tile map.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local model = require('anchor.tilemap.model')
local native = require('anchor.native.nav')
local serials = require('anchor.native.serials')

local floor, ipairs, type = math.floor, ipairs, type

nav_new, nav_set_cost, nav_get_cost = native.nav_new, native.nav_set_cost, native.nav_get_cost
nav_path, nav_is_clear, nav_sees = native.nav_path, native.nav_is_clear, native.nav_sees
nav_flow_field, nav_field_of_view = native.nav_flow_field, native.nav_field_of_view

local expect_nav = expect.state('nav', 'nav')

---@param format string
---@param ... any
local function refuse(format, ...) mistakes.raise('nav_from_map: ' .. format:format(...)) end

---@param cost any
---@param subject string
---@return number|false|nil
local function expect_cost(cost, subject)
  if not cost or type(cost) == 'number' and cost >= 0.001 and cost <= 1e6 then return cost end
  local wanted = 'a number from 0.001 to 1,000,000, or false for a wall'
  return expect.fail('nav_from_map', subject, wanted, cost)
end

---@param map Tilemap
---@param layer TilemapLayer
---@return Nav
local function nav_like(map, layer)
  local cells = layer.tile_width and layer or map
  local ok, nav =
    mistakes.try(native.nav_new, cells.columns, cells.rows, cells.tile_width, cells.tile_height)
  if not ok then
    local limits = 'a nav has 1 to 8,192 on each side, and 16,777,216 in all'
    refuse("layer '%s' has %s by %s cells; %s", layer.name, cells.columns, cells.rows, limits)
  end
  local left, top = model.offset(layer)
  nav.first_column, nav.first_row = map.first_column, map.first_row
  nav.x, nav.y = left + map.first_column * cells.tile_width, top + map.first_row * cells.tile_height
  return nav
end

---@param nav Nav
---@param map Tilemap
---@param layer TilemapLayer
---@param cost_of? function
local function lay_over(nav, map, layer, cost_of)
  if not layer.grid then refuse("layer '%s' has no cells; give a tile layer", layer.name) end
  local cells = layer.tile_width and layer or map
  local left, top = model.offset(layer)
  if
    cells.tile_width ~= nav.cell_width
    or cells.tile_height ~= nav.cell_height
    or left + nav.first_column * cells.tile_width ~= nav.x
    or top + nav.first_row * cells.tile_height ~= nav.y
  then
    refuse("the cells of layer '%s' do not lie on those of the first layer", layer.name)
  end
  local costs, opaque = {}, {}
  for id = 1, map.last_tile do
    local tile = (layer.tiles or map.tiles)[id]
    if tile and cost_of then
      costs[id], opaque[id] = cost_of(tile, layer)
      expect_cost(costs[id], 'cost(tile)')
    elseif tile then
      costs[id] = false
    end
  end
  local ok, problem = mistakes.try(native.fill, nav, costs, opaque, map, layer)
  if not ok then refuse("layer '%s': %s", layer.name, problem) end
end

---@class NavMapOptions
---@field cost? fun(tile: TilemapTile, layer: TilemapLayer): (number|false)?, boolean? What
---`nav_set_cost` takes after the cell, or nil for a tile that changes nothing. By default all are walls.
---@field empty? number|false The cost of a cell with no tile. Default 1.

---Makes a nav with the cells of an orthogonal map's tile layer or IntGrid. It does not follow later
---changes of the map.
---@param map Tilemap
---@param layer string|TilemapLayer|(string|TilemapLayer)[] In a list, later ones lie over earlier ones.
---@param options? NavMapOptions
---@return Nav
function nav_from_map(map, layer, options)
  local _ <close> = serials.apart()
  local caller = 'nav_from_map'
  local layers = type(layer) == 'table' and layer[1] and layer or { layer } ---@type any[]
  local lowest = model.find_layer(caller, map, layers[1])
  options = expect.options(caller, options, 'nav_from_map option', { 'cost', 'empty' })
  local cost_of = options.cost ~= nil and expect.callable(caller, 'cost', options.cost) or nil
  if map.orientation ~= 'orthogonal' then
    refuse(
      'a nav has upright cells, and this map is %s; make one with nav_new, in units of cells',
      map.orientation
    )
  end
  local nav = nav_like(map, lowest)
  native.fill(nav, { [0] = expect_cost(options.empty, 'empty') }, {})
  for _, each in ipairs(layers) do
    lay_over(nav, map, model.find_layer(caller, map, each), cost_of)
  end
  return nav
end

---The cell that holds a point. It may lie outside the nav.
---@param nav Nav
---@param x number
---@param y number
---@return integer column
---@return integer row
function nav_to_cell(nav, x, y)
  expect_nav('nav_to_cell', nav)
  x, y = expect.finite('nav_to_cell', 'x', x), expect.finite('nav_to_cell', 'y', y)
  return nav.first_column + floor((x - nav.x) / nav.cell_width),
    nav.first_row + floor((y - nav.y) / nav.cell_height)
end

---The centre of a cell.
---@param nav Nav
---@param column integer
---@param row integer
---@return number x
---@return number y
function nav_to_world(nav, column, row)
  expect_nav('nav_to_world', nav)
  column = expect.finite('nav_to_world', 'column', column) - nav.first_column
  row = expect.finite('nav_to_world', 'row', row) - nav.first_row
  return nav.x + (column + 0.5) * nav.cell_width, nav.y + (row + 0.5) * nav.cell_height
end

---Reads a flow field at a point, for what has no collider to steer.
---@param field FlowField
---@param x number
---@param y number
---@return number? angle Nil in the goal's own cell, and where there is no way.
---@return number? cost Of the way to the goal. Nil where there is none.
function nav_flow_at(field, x, y)
  if type(field) ~= 'table' or type(field.angles) ~= 'table' then
    expect.fail('nav_flow_at', 'field', 'a field from nav_flow_field', field)
  end
  local column = floor((expect.finite('nav_flow_at', 'x', x) - field.origin_x) / field.cell_w)
  local row = floor((expect.finite('nav_flow_at', 'y', y) - field.origin_y) / field.cell_h)
  if column < 0 or column >= field.cols or row < 0 or row >= field.rows then return nil, nil end
  local number = row * field.cols + column
  return field.angles[number], field.costs and field.costs[number]
end
