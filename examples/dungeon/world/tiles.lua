-- Turns a plan's rows of text into a map. Seen from above and in front, rock shows a face two cells
-- high wherever there is floor below it. The rest of it is the black top, with a kerb.

TILE = 16

-- Where the parts of a floor's sheet begin and end.
local FLAGSTONE, LAST_FLAGSTONE, LAST_LITTER, UPPER_FACE, LOWER_FACE, TOP = 1, 6, 13, 17, 25, 33
local LEGEND = { ['#'] = TOP, ['.'] = FLAGSTONE, ['['] = 14, ['='] = 15, [']'] = 16 }
local AROUND =
  { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 } }

---@param tile TilemapTile
---@return boolean
function tile_is_solid(tile) return tile.id >= UPPER_FACE end

---@param tile TilemapTile
---@return number|false
function tile_cost(tile) return not tile_is_solid(tile) and 1 end

---Faces are lit as the floor is, so only tops cast shadows.
---@param tile TilemapTile
---@return boolean
function tile_is_top(tile) return tile.id >= TOP end

---@param map Tilemap
---@param rng Generator
local function vary_floor_and_raise_faces(map, rng)
  for row = 2, map.rows - 1 do
    for column = 0, map.columns - 1 do
      local tile = tilemap_get(map, 'tiles', column, row)
      if tile == FLAGSTONE then
        local last = random_bool(14, rng) and LAST_LITTER or LAST_FLAGSTONE
        tilemap_set(map, 'tiles', column, row, random_int(FLAGSTONE, last, rng))
      end
      if tile < UPPER_FACE and tilemap_get(map, 'tiles', column, row - 1) == TOP then
        local look = random_int(0, 3, rng) + (column % 3 == 1 and 4 or 0)
        tilemap_set(map, 'tiles', column, row - 1, LOWER_FACE + look)
        tilemap_set(map, 'tiles', column, row - 2, UPPER_FACE + look)
      end
    end
  end
end

---The sheet has a top for each set of open neighbours, with a bit for each. Only the rock around
---open cells is touched, which is far less than all of it.
---@param map Tilemap
local function lay_kerbs(map)
  for row = 1, map.rows - 2 do
    for column = 1, map.columns - 2 do
      if tilemap_get(map, 'tiles', column, row) < TOP then
        for bit, side in ipairs(AROUND) do
          local rock_column, rock_row = column - side[1], row - side[2]
          local tile = tilemap_get(map, 'tiles', rock_column, rock_row)
          if tile >= TOP then
            tilemap_set(map, 'tiles', rock_column, rock_row, tile + (1 << bit - 1))
          end
        end
      end
    end
  end
end

---@param rows string[]
---@param sheet Spritesheet
---@return Tilemap
function tiles_new(rows, sheet)
  local map = tilemap_new(rows, LEGEND, sheet)
  vary_floor_and_raise_faces(map, random_create(#rows))
  lay_kerbs(map)
  return map
end
