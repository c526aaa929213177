-- Prints the processor time of searches on grids of 256 by 256 cells, as rows of a table.
require('anchor')({})

local SIDE, CELL = 256, 16

---@param nav Nav
---@param left integer
---@param top integer
---@param right integer
---@param bottom integer
---@param cost number|false
local function fill(nav, left, top, right, bottom, cost)
  for row = math.max(top, 0), math.min(bottom, SIDE - 1) do
    for column = math.max(left, 0), math.min(right, SIDE - 1) do
      nav_set_cost(nav, column, row, cost)
    end
  end
end

---A maze with one way between any two places, and walls that are one cell thick.
---@param width integer Of its corridors, in cells.
---@return Nav
local function maze(width)
  local nav, rng, pitch = nav_new(SIDE, SIDE, CELL), random_create(1), width + 1
  local rooms = (SIDE + 1) // pitch
  fill(nav, 0, 0, SIDE, SIDE, false)
  local seen, trail = { [0] = true }, { 0 }
  while trail[1] do
    local x, y, ways = trail[#trail] % rooms, trail[#trail] // rooms, {}
    for _, way in ipairs({ { x + 1, y }, { x - 1, y }, { x, y + 1 }, { x, y - 1 } }) do
      local inside = math.min(way[1], way[2]) >= 0 and math.max(way[1], way[2]) < rooms
      if inside and not seen[way[2] * rooms + way[1]] then table.insert(ways, way) end
    end
    local way = random_choice(ways, rng)
    if way then
      local right, bottom = math.max(x, way[1]) * pitch, math.max(y, way[2]) * pitch
      fill(
        nav,
        math.min(x, way[1]) * pitch,
        math.min(y, way[2]) * pitch,
        right + width - 1,
        bottom + width - 1,
        1
      )
      trail[#trail + 1] = way[2] * rooms + way[1]
      seen[trail[#trail]] = true
    else
      trail[#trail] = nil
    end
  end
  return nav
end

---@param cost_at fun(column: integer, row: integer, rng: Generator): number|false
---@return Nav
local function field(cost_at)
  local nav, rng = nav_new(SIDE, SIDE, CELL), random_create(1)
  for cell = 0, SIDE * SIDE - 1 do
    local column, row = cell % SIDE, cell // SIDE
    local near_an_end = math.max(column, row) < 4 or math.min(column, row) > SIDE - 5
    nav_set_cost(nav, column, row, near_an_end and 1 or cost_at(column, row, rng))
  end
  return nav
end

---@param action fun(round: integer)
---@return string milliseconds The median.
local function measure(action)
  local times = {}
  for round = 1, 41 do
    local start = os.clock()
    action(round)
    times[round] = os.clock() - start
  end
  table.sort(times)
  return ('%.2f'):format(1000 * times[21])
end

---@param label string
---@param nav Nav
---@param width integer Of the room in the far corner.
---@param radius number
local function report(label, nav, width, radius)
  local near, far = width * CELL / 2, (SIDE - 1 - width / 2) * CELL
  local function there() return nav_path(nav, near, near, far, far, radius) end
  local function back() return nav_path(nav, far, far, near, near, radius) end
  local function worse(a, b)
    return math.max(tonumber(a) --[[@as number]], tonumber(b) --[[@as number]])
  end
  local points = #assert(there()) // 2
  local found = worse(measure(there), measure(back))
  local changed = measure(function(round)
    nav_set_cost(nav, SIDE - 1, round, not nav_get_cost(nav, SIDE - 1, round) and 1)
    there()
  end)
  local flow = measure(function() nav_flow_field(nav, far, far, radius) end)
  -- A door shuts a quarter of the way along. Where that is not enough, a wall cuts off the corner.
  local path = assert(there())
  local column, row = nav_to_cell(nav, table.unpack(path, points // 4 * 2 + 1, points // 4 * 2 + 2))
  fill(nav, column - width, row - width, column + width, row + width, false)
  if there() then
    fill(nav, 64, 0, 64, 64, false)
    fill(nav, 0, 64, 64, 64, false)
  end
  assert(not there())
  local failed = worse(measure(there), measure(back))
  print(
    ('| %s | %d | %d | %.2f | %s | %.2f | %s |'):format(
      label,
      radius,
      points,
      found,
      changed,
      failed,
      flow
    )
  )
end

report('Maze, corridors of 1 cell', maze(1), 1, 0)
report('Maze, corridors of 1 cell', maze(1), 1, 7)
report('Maze, corridors of 3 cells', maze(3), 3, 0)
report('Maze, corridors of 3 cells', maze(3), 3, 12)
report('Maze, corridors of 3 cells', maze(3), 3, 20)
report(
  'One corridor, back and forth',
  field(
    function(column, row)
      return (column % 4 ~= 3 or (column % 8 == 3 and row or SIDE - 1 - row) > SIDE - 4) and 1
    end
  ),
  3,
  0
)
report(
  'A quarter of the cells walls',
  field(function(_, _, rng) return random_bool(75, rng) and 1 end),
  1,
  0
)
report(
  'Hills of cost, 1 to 5',
  field(function(column, row) return math.floor(3.5 + 2.4 * noise(column / 24, row / 24)) end),
  1,
  0
)
engine_quit()
