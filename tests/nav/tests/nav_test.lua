local plain = require('plain')
test_options({ headless = true })

test('an open way is one segment, also along the edge and within a cell', function(t)
  local nav = nav_new(10, 10, 16)
  t.equal({ nav_path(nav, 8, 8, 38, 48, 8) }, { { 8, 8, 38, 48 }, 50 })
  t.equal(nav_is_clear(nav, 32, 32, 128, 128, 32), true)
  t.equal(nav_path(nav, 0, 0, 100, 0), { 0, 0, 100, 0 })
  t.equal({ nav_path(nav, 5, 5, 5, 5) }, { { 5, 5, 5, 5 }, 0 })
end)

test('there is no way from or to a wall or the outside', function(t)
  local nav = plain.drawn({ '..#' })
  for _, x in ipairs({ 40, -1, 48, 1e300 }) do
    t.equal({ nav_path(nav, 8, 8, x, 8), (nav_path(nav, x, 8, 8, 8)) }, {})
    t.equal(nav_is_clear(nav, 8, 8, x, 8), false)
    t.equal(nav_flow_field(nav, x, 8).costs, {})
  end
  t.equal(nav_path(nav, 8, 8, 24, 8, 1e12), nil)
end)

test('no corner is cut, and nothing slips between walls that touch at one', function(t)
  t.equal(nav_path(plain.drawn({ '.#', '..' }), 8, 8, 24, 24), { 8, 8, 8, 24, 24, 24 })
  local nav = plain.drawn({ '.#', '#.' })
  t.equal({ nav_path(nav, 8, 8, 24, 24), nav_sees(nav, 8, 8, 24, 24) }, { nil, false })
end)

test('a door opens and shuts, and lets through just the discs that fit', function(t)
  local nav = nav_new(13, 11, 16)
  for row = 0, 10 do
    nav_set_cost(nav, 6, row, false)
  end
  local function passes(radius) return nav_path(nav, 48, 48, 160, 48, radius) ~= nil end
  for width = 1, 4 do
    nav_set_cost(nav, 6, 4 + width, 1)
    t.equal({ passes(8 * width), passes(8 * width + 0.01) }, { true, false })
  end
  nav_set_cost(nav, 6, 6, false)
  t.equal({ passes(16), passes(17) }, { true, false })
end)

test('a large disc takes a slanting gap', function(t)
  local nav = plain.drawn({
    '....####',
    '....####',
    '....####',
    '........',
    '###.....',
    '###.....',
    '###.....',
  })
  local path = nav_path(nav, 16, 48, 64, 96, 11.3)
  for i = 1, #path - 2, 2 do
    assert(plain.fits(nav, path[i], path[i + 1], path[i + 2], path[i + 3], 11.3))
  end
  t.equal(nav_path(nav, 16, 48, 64, 96, 11.4), nil)
end)

test('a disc that overlaps a wall steps clear first, and can chase what hugs one', function(t)
  local path = nav_path(nav_new(10, 10, 16), 2, 80, 158, 2, 20)
  t.equal(#path, 8)
  for i, expected in ipairs({ 2, 80, 20, 80, 140, 20, 158, 2 }) do
    assert(math.abs(path[i] - expected) < 1e-3)
  end
end)

test('a way goes round dear cells, unless that is dearer, and takes a road', function(t)
  local nav = plain.drawn({ '.9.', '.9.', '...' })
  t.equal(
    { nav_path(nav, 8, 8, 40, 8) },
    { { 8, 8, 8, 24, 24, 40, 40, 24, 40, 8 }, 32 + 32 * 2 ^ 0.5 }
  )
  nav_set_cost(nav, 1, 0, 2)
  t.equal({ nav_path(nav, 8, 8, 40, 8) }, { { 8, 8, 40, 8 }, 48 })
  nav = nav_new(20, 2, 16)
  for column = 0, 19 do
    nav_set_cost(nav, column, 1, 0.1)
  end
  assert(select(2, nav_path(nav, 8, 8, 312, 8)) < 60)
  t.equal({ nav_get_cost(nav, 3, 1) }, { 0.1, false })
  t.equal({ nav_get_cost(nav, 99, math.mininteger) }, { false, true })
end)

test('one sees across a pit and into tall grass, but not through it', function(t)
  local nav = plain.drawn({ '.o.".' })
  t.equal({ nav_sees(nav, 8, 8, 56, 8), nav_sees(nav, 8, 8, 72, 8) }, { true, false })
  t.equal({ nav_is_clear(nav, 8, 8, 40, 8), nav_is_clear(nav, 40, 8, 72, 8) }, { false, true })
  t.equal(nav_field_of_view(nav, 8, 8), { [0] = true, true, true, true })
  t.equal(nav_field_of_view(nav, 56, 8, 16), { [2] = true, [3] = true, [4] = true })
end)

test("a view holds all of a room's walls, and nothing behind them", function(t)
  local nav = plain.drawn({ '#########.', '#.......##', '#.......##', '#########.', '##########' })
  for cell = 0, 13 do
    local view, lines = nav_field_of_view(nav, nav_to_world(nav, 1 + cell % 7, 1 + cell // 7)), {}
    for each = 0, 49 do
      lines[each // 10 + 1] = (lines[each // 10 + 1] or '') .. (view[each] and 'x' or ' ')
    end
    t.equal(table.concat(lines), ('xxxxxxxxx '):rep(4) .. (' '):rep(10))
  end
end)

test('a field stops at its range, and a nav can be moved', function(t)
  local nav = nav_new(50, 1, 16)
  nav.x, nav.y = -100, 1000
  local field = nav_flow_field(nav, -92, 1008, 0, 32)
  t.equal({ field.costs, field.angles }, { { [0] = 0, 16, 32 }, { math.pi, math.pi } })
  t.equal({ nav_flow_at(field, -70, 1001) }, { math.pi, 16 })
  t.equal({ nav_flow_at(field, -101, 1001) }, {})
  t.equal({ nav_to_cell(nav, -101, 1001) }, { -1, 0 })
  t.equal({ nav_to_world(nav, 1, 0) }, { -76, 1008 })
end)

test('bodies that steer by a path or by a field get round the walls', function(t)
  local rows = {
    '.....#......',
    '.....#......',
    '.....#......',
    '............',
    '............',
    '#####...####',
    '............',
    '............',
  }
  local map = tilemap_new(rows, { ['#'] = 1 }, 16)
  local nav = nav_from_map(map, 'tiles')
  physics_init()
  physics_set_gravity(0, 0)
  physics_register_tag('wall')
  physics_register_tag('walker')
  physics_enable_collision('wall', 'walker')
  tilemap_colliders(map, 'tiles', 'wall')
  local walkers = {}
  for i = 1, 8 do
    local walker = make_entity({ x = i % 2 == 0 and 20 or 60, y = i % 2 == 0 and 110 or 14 })
    local radius = i > 4 and 12 or 6
    walker.collider = collider(walker, 'walker', 'dynamic', 'circle', radius)
    walker.collider:set_position(walker.x, walker.y)
    walker.path = i % 4 < 2 and nav_path(nav, walker.x, walker.y, 168, 24, radius)
    walker.field = nav_flow_field(nav, 168, 24, radius)
    walkers[i] = walker
  end
  function update()
    for _, walker in ipairs(walkers) do
      local body = walker.collider
      local fx, fy
      body:sync()
      if walker.path then
        fx, fy, walker.next = body:steering_follow_path(walker.path, walker.next, 3, 90)
      else
        fx, fy = body:steering_flow_field(walker.field, 90)
      end
      local vx, vy = body:get_velocity()
      body:set_velocity(vx + fx / 4, vy + fy / 4)
      walker.arrived = walker.arrived
        or walker.path and walker.next > #walker.path // 2
        or select(2, nav_flow_at(walker.field, walker.x, walker.y)) == 0
    end
  end
  t.step(480)
  for i, walker in ipairs(walkers) do
    assert(walker.arrived, i)
  end
end)

test('mistakes are named', function(t)
  local nav = nav_new(4, 4, 16)
  t.raises(function() nav_set_cost(nav, 4, 0, 1) end, 'argument 2 (column)')
  t.raises(function() nav_new(8192, 8192, 1) end, 'more than 16,777,216 cells')
  t.raises(function() nav_path({}, 0, 0, 1, 1) end, 'a nav from nav_new')
  t.raises(function() nav_path(nav, 0, 0, 1, 1, -1) end, 'argument 6 (radius)')
  for _, cost in ipairs({ 0, -1, true, math.huge, 0 / 0, 'mud' }) do
    t.raises(function() nav_set_cost(nav, 0, 0, cost) end, 'or false for a wall')
  end
  t.raises(function() nav_set_cost(nav, 0, 0) end, 'or false for a wall')
end)
