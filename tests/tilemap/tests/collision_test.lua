local maps = require('maps')
test_options({ headless = true })

local function plain(rows) return tilemap_new(rows, { ['#'] = 1, ['='] = 2 }, 10) end

local function area_of(outlines)
  local area = 0
  for _, p in ipairs(outlines) do
    for i = 1, #p, 2 do
      local j = (i + 1) % #p + 1
      area = area + (p[i] * p[j + 1] - p[j] * p[i + 1]) / 2
    end
  end
  return area
end

local function start_physics()
  physics_init()
  physics_register_tag('ground')
  physics_register_tag('box')
  physics_enable_collision('ground', 'box')
end

-- Tile 2 rises to the right, with corners as a hand leaves them. Tile 3 is the lower half.
local SHAPED = maps.tileset(
  nil,
  [[
  <tile id="1"><objectgroup><object x="0.3" y="7.6"><polygon points="0,0 7.9,0.6 7.4,-7.8"/></object>
  </objectgroup></tile>
  <tile id="2"><objectgroup><object y="4" width="8" height="4"/></objectgroup></tile>]]
)

test('tiles merge into outlines with only true corners, and holes run the other way', function(t)
  t.equal(
    tilemap_outlines(plain({ '#..', '#=#' }), 'tiles'),
    { { 0, 0, 10, 0, 10, 10, 30, 10, 30, 20, 0, 20 } }
  )
  t.equal(
    tilemap_outlines(plain({ '###', '#.#', '###' }), 'tiles'),
    { { 0, 0, 30, 0, 30, 30, 0, 30 }, { 10, 10, 10, 20, 20, 20, 20, 10 } }
  )
  t.equal(tilemap_outlines(plain({ '..' }), 'tiles'), {})
end)

test('tiles that only share a corner stay apart, and a filter chooses tiles', function(t)
  local first, second = { 0, 0, 10, 0, 10, 10, 0, 10 }, { 10, 10, 20, 10, 20, 20, 10, 20 }
  local map = plain({ '#.', '.=' })
  t.equal(tilemap_outlines(map, 'tiles'), { first, second })
  t.equal(tilemap_outlines(map, 'tiles', function(tile) return tile.id == 2 end), { second })
end)

test('slopes and half tiles merge with their neighbours, flipped or not', function(t)
  local map = maps.load(maps.tmx(SHAPED .. maps.layer('0,2,0,2,1,3', 'offsetx="100"')))
  t.equal(tilemap_outlines(map, 'ground'), { { 116, 0, 116, 12, 124, 12, 124, 16, 100, 16 } })
  map = maps.load(maps.tmx(SHAPED .. maps.layer('0,0,0,2,2147483650,0')))
  t.equal(tilemap_outlines(map, 'ground'), { { 8, 8, 16, 16, 0, 16 } })
end)

test('the outlines of random maps enclose exactly their tiles', function(t)
  local text =
    maps.tmx(SHAPED .. maps.layer(('0,'):rep(144))):gsub('"3" height="2"', '"12" height="12"')
  local map, generator = maps.load(text), random_create(2)
  for _ = 1, 60 do
    local area = 0
    for cell = 0, 143 do
      local tile, flips = random_int(0, 3, generator), random_int(0, 7, generator)
      tilemap_set(
        map,
        'ground',
        cell % 12,
        cell // 12,
        tile,
        flips & 1 > 0,
        flips & 2 > 0,
        flips > 3
      )
      area = area + ({ [0] = 0, 64, 32, 32 })[tile]
    end
    t.equal(area_of(tilemap_outlines(map, 'ground')), area)
  end
end)

test('a box slides along a floor of tiles without catching', function(t)
  start_physics()
  local level = make_entity({})
  local colliders =
    tilemap_colliders(plain({ '', '', ('#='):rep(60) }), 'tiles', 'ground', { owner = level })
  t.equal(#colliders, 1)
  assert(raycast_entity(55, 0, 55, 100, { 'ground' }).entity == level)

  local box = collider(nil, 'box', 'dynamic', 'box', 8, 8)
  box:set_position(10, 15)
  box:set_friction(0)
  box:set_fixed_rotation(true)
  box:set_gravity_scale(5)
  t.step(30)
  box:set_velocity(300, 0)
  for _ = 1, 400 do
    t.step()
    t.near({ box:get_velocity() }, { 300, 0 }, 0.5)
  end
end)

test('objects become colliders: shapes merge, and a polyline blocks from both sides', function(t)
  start_physics()
  local map = maps.load(maps.tmx([[<objectgroup name="walls">
    <object width="20" height="10"/><object x="30" width="10" height="10" rotation="90"/>
    <object x="100"><polygon points="0,0 0,20 20,20"/></object>
    <object x="200" width="40" height="20"><ellipse/></object>
    <object x="300" y="10"><polyline points="40,0 0,0"/></object>
    <object x="400"><point/></object><object type="zone" x="500" width="9" height="9"/>
  </objectgroup>]]))
  local function is_wall(object) return object.class ~= 'zone' end
  t.equal(tilemap_outlines(map, 'walls', is_wall)[1], { 0, 0, 30, 0, 30, 10, 0, 10 })
  t.equal(#tilemap_colliders(map, 'walls', 'ground', { filter = is_wall }), 4)
  for x, span in pairs({
    [25] = { 0, 10 },
    [105] = { 5, 20 },
    [220] = { 0, 20 },
    [330] = { 10, 10 },
  }) do
    local down, up =
      physics_raycast(x, -50, x, 50, { 'ground' }), physics_raycast(x, 50, x, -50, { 'ground' })
    t.near({ down.point_y, up.point_y }, span, 0.01)
  end
end)

test('only tile and object layers have outlines', function(t)
  local map = maps.load(maps.tmx('<group name="all"/>'))
  t.raises(function() tilemap_colliders(map, 'all', 'ground') end, "layer 'all': only tile layers")
  t.raises(function() tilemap_outlines(map, 'al') end, "unknown map layer 'al'")
end)
