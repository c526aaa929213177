-- On seeded maps, against the plain answers.
local plain = require('plain')
test_options({ headless = true })

local SEEDS = tonumber(os.getenv('NAV_SEEDS')) or 24

local function anywhere(nav, rng)
  local x, y = nav_to_world(nav, plain.open_cell(nav, rng))
  return x + random_float(-0.5, 0.49, rng) * nav.cell_width,
    y + random_float(-0.5, 0.49, rng) * nav.cell_height
end

test('a path exists when the plain search finds one, and costs no more', function(t)
  local found, failed = 0, 0
  for seed = 1, SEEDS do
    local nav, rng = plain.scatter(seed, seed % 8 == 0 and 70 or 24, seed % 8 == 0 and 900 or 70)
    local column, row = plain.open_cell(nav, rng)
    local best, x, y = plain.costs_from(nav, column, row), nav_to_world(nav, column, row)
    for _ = 1, 40 do
      local goal_column, goal_row = plain.open_cell(nav, rng)
      local least = best[goal_row * nav.columns + goal_column]
      local path, cost = nav_path(nav, x, y, nav_to_world(nav, goal_column, goal_row))
      t.equal(path ~= nil, least ~= nil, 'seed ' .. seed)
      assert(not path or cost <= least + 1e-6, 'seed ' .. seed)
      found, failed = found + (path and 1 or 0), failed + (path and 0 or 1)
    end
  end
  assert(found > 500 and failed > 10)
end)

test('a disc clears every wall on every segment, and the cost is that of the line', function(t)
  local checked = 0
  for seed = 1, SEEDS do
    local nav, rng = plain.scatter(seed, 24, 22)
    for _, radius in ipairs({ 0, 3, 5, 8, 9, 11.3, 16, 17, 24, random_float(0, 30, rng) }) do
      local x1, y1 = anywhere(nav, rng)
      local x2, y2 = anywhere(nav, rng)
      local path, cost = nav_path(nav, x1, y1, x2, y2, radius)
      local sum, label = 0, ('seed %d, radius %s'):format(seed, radius)
      for i = 1, path and #path - 2 or 0, 2 do
        local ax, ay, bx, by = table.unpack(path, i, i + 3)
        local is_cramped = i == 1 and not plain.fits(nav, ax, ay, ax, ay, radius)
          or i == #path - 3 and not plain.fits(nav, bx, by, bx, by, radius)
        assert(plain.fits(nav, ax, ay, bx, by, is_cramped and 0 or radius), label)
        sum, checked = sum + plain.line_cost(nav, ax, ay, bx, by), checked + 1
      end
      if path then
        t.equal({ path[1], path[2], path[#path - 1], path[#path] }, { x1, y1, x2, y2 })
        assert(math.abs(cost - sum) < 1e-2, label)
      end
    end
  end
  assert(checked > 500)
end)

test('a large disc gets wherever the plain search gets it, and a field agrees', function(t)
  local found = 0
  for seed = 1, SEEDS do
    local nav, rng = plain.scatter(seed, 20, 14)
    local radius = random_choice({ 8, 9, 11, 16, 17, 24 }, rng)
    local function inset(size) return math.ceil(2 * radius / size) % 2 / 2 end
    local function place(column, row)
      return (column + inset(16)) * 16, (row + inset(nav.cell_height)) * nav.cell_height
    end
    local open, spots = {}, {}
    for cell = 0, nav.columns * nav.rows - 1 do
      local x, y = place(cell % nav.columns, cell // nav.columns)
      if plain.fits(nav, x, y, x, y, radius) then
        open[cell], spots[#spots + 1] = true, cell
      end
    end
    local start = random_choice(spots, rng)
    local x, y = place(start % nav.columns, start // nav.columns)
    local best = plain.costs_from(
      nav,
      start % nav.columns,
      start // nav.columns,
      function(column, row)
        return column >= 0 and column < nav.columns and open[row * nav.columns + column]
      end
    )
    local field = nav_flow_field(nav, x, y, radius)
    for _, cell in ipairs(spots) do
      local from_x, from_y = place(cell % nav.columns, cell // nav.columns)
      local _, cost = nav_flow_at(field, from_x, from_y)
      t.equal(nav_path(nav, from_x, from_y, x, y, radius) ~= nil, cost ~= nil, 'seed ' .. seed)
      assert(not best[cell] or cost <= best[cell] + 1e-6, 'seed ' .. seed)
      found = found + (best[cell] and 1 or 0)
    end
  end
  assert(found > 1000)
end)

test('a flow field has the plain costs, and each arrow leads down them', function(t)
  for seed = 1, SEEDS do
    local nav, rng = plain.scatter(seed, 16, 30)
    local column, row = plain.open_cell(nav, rng)
    local best = plain.costs_from(nav, column, row)
    local field = nav_flow_field(nav, nav_to_world(nav, column, row))
    for cell = 0, nav.columns * nav.rows - 1 do
      local x, y = nav_to_world(nav, cell % nav.columns, cell // nav.columns)
      local angle, cost = nav_flow_at(field, x, y)
      t.equal({ cost ~= nil, angle ~= nil }, { best[cell] ~= nil, (best[cell] or 0) > 0 })
      if angle then
        local function sign(v) return math.abs(v) < 1e-6 and 0 or v > 0 and 1 or -1 end
        local to_x, to_y =
          x + sign(math.cos(angle)) * 16, y + sign(math.sin(angle)) * nav.cell_height
        local _, rest = nav_flow_at(field, to_x, to_y)
        assert(
          math.abs(cost - best[cell])
              + math.abs(rest + plain.line_cost(nav, x, y, to_x, to_y) - cost)
            < 1e-6
        )
        assert(
          math.abs(math.atan(to_y - y, to_x - x) - angle) < 1e-9
            and plain.fits(nav, x, y, to_x, to_y, 5)
        )
      end
    end
  end
end)

test('a straight way is clear just when the plain distance says so', function(t)
  local clear = 0
  for seed = 1, SEEDS do
    local nav, rng = plain.scatter(seed, 12, 6)
    for i = 1, 50 do
      local x1, y1 = anywhere(nav, rng)
      local x2, y2 = anywhere(nav, rng)
      x2, y2 = i % 5 == 0 and x1 or x2, i % 7 == 0 and y1 or y2
      local radius = i % 2 * random_float(0, 20, rng)
      local fits = plain.fits(nav, x1, y1, x2, y2, radius)
      t.equal(nav_is_clear(nav, x1, y1, x2, y2, radius), fits, 'seed ' .. seed)
      t.equal(nav_sees(nav, x1, y1, x2, y2), nav_sees(nav, x2, y2, x1, y1))
      clear = clear + (fits and 1 or 0)
    end
  end
  assert(clear > 200)
end)

test('sight is the same both ways, and a view holds just the floor that is in sight', function(t)
  for seed = 1, SEEDS // 2 do
    local nav, rng = plain.scatter(seed, 14, 14)
    local views, cells = {}, nav.columns * nav.rows
    local function centre(cell) return nav_to_world(nav, cell % nav.columns, cell // nav.columns) end
    for cell = 0, cells - 1 do
      if nav_get_cost(nav, cell % nav.columns, cell // nav.columns) then
        views[cell] = nav_field_of_view(nav, centre(cell))
      end
    end
    for a, view in pairs(views) do
      local x1, y1 = centre(a)
      for b, other in pairs(views) do
        local x2, y2 = centre(b)
        local sees = nav_sees(nav, x1, y1, x2, y2)
        assert(view[b] == other[a] and sees == (view[b] == true), 'seed ' .. seed)
        if random_bool(1, rng) then t.equal(sees, plain.fits(nav, x1, y1, x2, y2, 0)) end
      end
    end
  end
end)

test('a nav that has been changed gives what a fresh one gives', function(t)
  for seed = 1, SEEDS // 2 do
    local nav, rng = plain.scatter(seed, 16, 8)
    for _ = 1, 10 do
      local column, row = random_int(0, 15, rng), random_int(0, 12, rng)
      nav_set_cost(nav, column, row, random_choice({ false, 1, 4 }, rng))
      local fresh = nav_new(nav.columns + 1, nav.rows, 16, nav.cell_height)
      for cell = 0, fresh.columns * fresh.rows - 1 do
        column, row = cell % fresh.columns, cell // fresh.columns
        nav_set_cost(fresh, column, row, nav_get_cost(nav, column, row))
      end
      local x, y = anywhere(nav, rng)
      local ours, theirs = nav_flow_field(nav, x, y, 12), nav_flow_field(fresh, x, y, 12)
      for _ = 1, 20 do
        x, y = anywhere(nav, rng)
        if x < 240 then t.equal({ nav_flow_at(ours, x, y) }, { nav_flow_at(theirs, x, y) }) end
      end
    end
  end
end)
