---@meta
-- Tile maps: levels from Tiled or from rows of text, which draw themselves and become colliders.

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
