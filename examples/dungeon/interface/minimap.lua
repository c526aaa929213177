-- The map in the corner: a tile map of plain squares, filled in from the hero's field of view.

local CELL, SIGHT = 2, 150
local MARKS = { brazier = 'fire', stairs = 'white', merchant = 'green', chest = 'cold' }

---@class Minimap
---@field map Tilemap
---@field column? integer Where the hero last looked from.
---@field row? integer

---@param minimap Minimap
---@param cell integer
local function reveal(minimap, cell)
  local column, row = cell % level.map.columns, cell // level.map.columns
  local tile = level.map.tiles[tilemap_get(level.map, 'tiles', column, row)]
  if not tile_is_solid(tile) then tilemap_set(minimap.map, 'tiles', column, row, 1) end
  run.seen[cell] = true
end

---@return Minimap
function minimap_new()
  local rows = {}
  for row = 1, level.map.rows do
    rows[row] = (' '):rep(level.map.columns)
  end
  local minimap = { map = tilemap_new(rows, { ['#'] = 1 }, CELL) }
  for cell in pairs(run.seen) do
    reveal(minimap, cell)
  end
  return minimap
end

---@param minimap Minimap
function minimap_update(minimap)
  local hero = level.hero
  local column, row = nav_to_cell(level.nav, hero.x, hero.y)
  if column == minimap.column and row == minimap.row then return end
  minimap.column, minimap.row = column, row
  for cell in pairs(nav_field_of_view(level.nav, hero.x, hero.y, SIGHT)) do
    if not run.seen[cell] then reveal(minimap, cell) end
  end
end

---Dark braziers always show, and after them the stairs, to give the player somewhere to go.
---@param prop Prop
---@return boolean
local function is_marked(prop)
  if not MARKS[prop.name] or prop.used then return false end
  local goal = level_dark_braziers() > 0 and 'brazier' or 'stairs'
  local column, row = nav_to_cell(level.nav, prop.x, prop.y)
  return prop.name == goal or run.seen[row * level.map.columns + column]
end

---@param layer Layer
---@param minimap Minimap
---@param x number
---@param y number
function minimap_draw(layer, minimap, x, y)
  local scale = CELL / TILE
  layer_push(layer, x, y)
  layer_rounded_rectangle(layer, 0, 0, minimap.map.width, minimap.map.height, 4, 0x0D0B14D0)
  layer_rounded_rectangle_line(layer, 0, 0, minimap.map.width, minimap.map.height, 4, 0x42455FFF)
  layer_tilemap(layer, minimap.map, nil, 0x959BB080)
  for _, prop in ipairs(level.props) do
    if is_marked(prop) then
      layer_rectangle(layer, prop.x * scale - 2, prop.y * scale - 2, 4, 4, colors[MARKS[prop.name]])
    end
  end
  local pulse = 2.2 + 0.5 * math.sin(6 * time)
  layer_circle(layer, level.hero.x * scale, level.hero.y * scale, pulse, colors.yellow)
  layer_pop(layer)
end
