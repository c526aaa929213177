---@meta
-- Tile maps: levels from Tiled or from rows of text, which draw themselves and become colliders.

---The tile in a cell: its number in `map.tiles`, or 0 if the cell is empty or outside the map.
---@param map Tilemap
---@param layer string|TilemapLayer A tile layer, or its name.
---@param column integer From 0, as Tiled counts.
---@param row integer
---@return integer tile
---@return boolean flip_x
---@return boolean flip_y
---@return boolean flip_diagonal Swaps x and y before the others. With `flip_x` it is a right turn.
function tilemap_get(map, layer, column, row) end

---Puts a tile in a cell. An infinite map grows as needed; outside any other, it raises.
---@param map Tilemap
---@param layer string|TilemapLayer A tile layer, or its name.
---@param column integer From 0, as Tiled counts.
---@param row integer
---@param tile integer 0 empties the cell.
---@param flip_x? boolean
---@param flip_y? boolean
---@param flip_diagonal? boolean
function tilemap_set(map, layer, column, row, tile, flip_x, flip_y, flip_diagonal) end

---Frees the map's cells and images, but not its colliders. Repeating this is harmless.
---@param map Tilemap
function tilemap_destroy(map) end

---Draws the part of a map that the layer shows under its transform: tiles, images and tile objects.
---@param layer AnyLayer
---@param map Tilemap
---@param only? string|TilemapLayer One of the map's layers or groups, or its name. Default all.
---@param color? AnyColor Multiplies everything. Default white.
function layer_tilemap(layer, map, only, color) end

---Draws one of a map's tiles by itself, centred and animated.
---@param layer AnyLayer
---@param map Tilemap
---@param tile integer
---@param x number
---@param y number
---@param color? AnyColor Multiplies it. Default white.
function layer_tile(layer, map, tile, x, y, color) end
