-- Writes small Tiled files into the test's scratch folder, and loads them.
local shell = dofile('../support/shell.lua')

local maps = {}

-- A TGA file whose pixels are `paint(x, y)`, as red, green and blue.
function maps.image(width, height, paint)
  local bytes = { ('<BBBHHBHHHHBB'):pack(0, 0, 2, 0, 0, 0, 0, 0, width, height, 24, 32) }
  for i = 0, width * height - 1 do
    local r, g, b = paint(i % width, i // width)
    bytes[#bytes + 1] = string.char(b, g, r)
  end
  return table.concat(bytes)
end

-- Eight tiles of 8x8 in two rows. Red tells the tile, and green and blue the place within it.
local function paint_tiles(x, y) return 30 * (1 + x // 8 + y // 8 * 4), x % 8 * 30, y % 8 * 30 end

-- The tile that is on the screen at a pixel, and which of its own pixels is there.
function maps.shown(t, x, y)
  local r, g, b = t.pixel(x, y)
  return { r / 30, g / 30, b / 30 }
end

function maps.tileset(attributes, contents)
  local text =
    '<tileset name="t" tilewidth="8" tileheight="8" %s><image source="tiles.tga"/>%s</tileset>'
  return text:format(attributes or 'firstgid="1"', contents or '')
end

function maps.layer(csv, attributes)
  local text = '<layer name="ground" width="3" height="2" %s><data encoding="csv">%s</data></layer>'
  return text:format(attributes or '', csv)
end

-- A map of 3x2 cells. It has the usual tileset, unless the contents name another.
function maps.tmx(contents, attributes)
  local text = [[<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" %s>
%s
%s
</map>
]]
  return text:format(attributes or '', contents:find('<tileset') and '' or maps.tileset(), contents)
end

function maps.tmj(layers, more)
  local text = [[{"type": "map", "orientation": "orthogonal", "width": 3, "height": 2,
"tilewidth": 8, "tileheight": 8, "layers": [%s], %s}]]
  local tilesets =
    [["tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "tiles.tga"}] ]]
  return text:format(layers, more or tilesets)
end

function maps.folder(files)
  files['tiles.tga'] = maps.image(32, 16, paint_tiles)
  return shell.game(files)
end

function maps.load(text, files, name)
  name, files = name or text:find('^[^<]*{') and 'level.tmj' or 'level.tmx', files or {}
  files[name] = text
  local folder = maps.folder(files)
  return tilemap_load(folder .. '/' .. name), folder
end

function maps.cells(map, layer)
  local cells = {}
  for i = 0, map.columns * map.rows - 1 do
    cells[i + 1] = tilemap_get(map, layer or 'ground', i % map.columns, i // map.columns)
  end
  return cells
end

-- Shows one frame of the map.
function maps.show(t, map, ...)
  local arguments = table.pack(...)
  function draw()
    layer_tilemap(screen, map, table.unpack(arguments, 1, arguments.n))
    layer_render(screen)
  end
  t.step(2)
end

return maps
