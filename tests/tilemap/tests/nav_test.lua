local ldtk = require('ldtk')
local maps = require('maps')
test_options({ headless = true })

local function costs(nav)
  local list = {}
  for i = 0, nav.columns * nav.rows - 1 do
    list[i + 1] = nav_get_cost(nav, i % nav.columns, i // nav.columns)
  end
  return list
end

test("a layer's tiles are walls, flipped or not, and the nav lies where the layer does", function(t)
  local map = maps.load(maps.tmx(maps.layer('0,2147483650,0,0,0,0', 'offsetx="100"')))
  local nav = nav_from_map(map, 'ground')
  t.equal(costs(nav), { 1, false, 1, 1, 1, 1 })
  t.equal(nav_path(nav, 104, 4, 120, 4), { 104, 4, 104, 12, 120, 12, 120, 4 })
end)

test('later layers lie over earlier ones, where their tiles have a cost', function(t)
  local upper = maps.layer('0,3,4,0,0,1'):gsub('ground', 'things')
  local map = maps.load(maps.tmx(maps.layer('1,1,2,2,0,0') .. upper))
  local nav = nav_from_map(map, { 'ground', map.named_layers.things }, {
    empty = false,
    cost = function(tile) return ({ 1, 2.5, false })[tile.id], tile.id == 2 end,
  })
  t.equal(costs(nav), { 1, false, 2.5, 2.5, false, 1 })
  t.equal(
    { select(2, nav_get_cost(nav, 1, 0)), select(2, nav_get_cost(nav, 2, 0)) },
    { false, true }
  )
end)

test("an infinite map's nav counts cells as the map does", function(t)
  local map = maps.load(maps.tmx(
    [[<layer name="ground"><data encoding="csv">
      <chunk x="-4" y="-2" width="3" height="1">0,1,0</chunk></data></layer>]],
    'infinite="1"'
  ))
  local nav = nav_from_map(map, 'ground')
  t.equal({ nav_to_cell(nav, -20, -12) }, { tilemap_to_cell(map, 'ground', -20, -12) })
  t.equal({ nav_get_cost(nav, -3, -2), nav_path(nav, -28, -12, -12, -12) }, { false })
  nav_set_cost(nav, -3, -2, 1)
  t.equal(nav_path(nav, -28, -12, -12, -12), { -28, -12, -12, -12 })
end)

test("an IntGrid's values give the costs, at its own size and its level's place", function(t)
  local fine = ldtk.layer(
    'IntGrid',
    'water',
    { layerDefUid = 2, __gridSize = 4, __cWid = 2, __cHei = 1, intGridCsv = { 0, 1 } }
  )
  local walls = ldtk.layer('IntGrid', 'walls', { intGridCsv = { 1, 0, 2, 1, 1, 2 } })
  local project = ldtk.project({ ldtk.level('one', { walls, fine }, { worldX = 240 }) })
  local path = maps.folder({ ['world.ldtk'] = json_encode(project) }) .. '/world.ldtk'
  local map = tilemap_load(path, 1, { in_world = true })
  local options =
    { cost = function(value) return ({ stone = false, ladder = 3, water = 7 })[value.class] end }
  local nav = nav_from_map(map, 'walls', options)
  t.equal({ costs(nav), nav.x }, { { false, 1, 3, false, false, 3 }, 240 })
  nav = nav_from_map(map, 'water', options)
  t.equal({ costs(nav), nav.cell_width }, { { 1, 7 }, 4 })
  t.raises(
    function() nav_from_map(map, { 'walls', 'water' }) end,
    'do not lie on those of the first'
  )
end)

test('what makes no nav is refused', function(t)
  local text = maps.tmx(maps.layer('1,2,3,4,5,6') .. '<objectgroup name="things"/>')
  local map = maps.load(text)
  t.raises(function() nav_from_map(map, 'things') end, "layer 'things' has no cells")
  t.raises(function() nav_from_map(map, 'gruond') end, "did you mean 'ground'")
  t.raises(function() nav_from_map(map, 'ground', { cost = tostring }) end, 'or false for a wall')
  map = maps.load((text:gsub('orthogonal', 'isometric')))
  t.raises(function() nav_from_map(map, 'ground') end, 'this map is isometric')
end)

test("the manual's recipe finds a way on an isometric map", function(t)
  local map = maps.load((maps.tmx(maps.layer('0,1,0,0,0,0')):gsub('orthogonal', 'isometric')))
  local nav = nav_new(map.columns, map.rows, 1)
  nav.x, nav.y = -0.5, -0.5
  nav_set_cost(nav, 1, 0, false)
  local path = nav_path(nav, 0, 0, 2, 0, 0.3)
  t.equal(
    { tilemap_to_cell(map, 'ground', tilemap_to_world(map, 'ground', path[3], path[4])) },
    { 0, 1 }
  )
end)
