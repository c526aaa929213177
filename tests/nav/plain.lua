-- Slow and obvious answers, to hold the engine's against.
local plain = {}

local function to_segment(x, y, ax, ay, bx, by)
  local dx, dy = bx - ax, by - ay
  local square = dx * dx + dy * dy
  local t = square > 0 and math.min(math.max(((x - ax) * dx + (y - ay) * dy) / square, 0), 1) or 0
  return math.sqrt((ax + t * dx - x) ^ 2 + (ay + t * dy - y) ^ 2)
end

-- The shares of a segment at which it enters and leaves a box.
local function clip(ax, ay, bx, by, left, top, right, bottom)
  local enters, leaves = 0, 1
  local function along(a, b, low, high)
    if a == b then
      if a < low or a >= high then leaves = -1 end
      return
    end
    local t1, t2 = (low - a) / (b - a), (high - a) / (b - a)
    enters, leaves = math.max(enters, math.min(t1, t2)), math.min(leaves, math.max(t1, t2))
  end
  along(ax, bx, left, right)
  along(ay, by, top, bottom)
  return enters, leaves
end

local function to_box(ax, ay, bx, by, left, top, right, bottom)
  local enters, leaves = clip(ax, ay, bx, by, left, top, right, bottom)
  if enters <= leaves then return 0 end
  local corners, least =
    { left, top, right, top, right, bottom, left, bottom, left, top }, math.huge
  for i = 1, 7, 2 do
    local x1, y1, x2, y2 = table.unpack(corners, i, i + 3)
    least = math.min(
      least,
      to_segment(x1, y1, ax, ay, bx, by),
      to_segment(ax, ay, x1, y1, x2, y2),
      to_segment(bx, by, x1, y1, x2, y2)
    )
  end
  return least
end

local function each_cell_near(nav, ax, ay, bx, by, reach, visit)
  local w, h = nav.cell_width, nav.cell_height
  local left, top = nav_to_cell(nav, math.min(ax, bx) - reach, math.min(ay, by) - reach)
  local right, bottom = nav_to_cell(nav, math.max(ax, bx) + reach, math.max(ay, by) + reach)
  for row = top, bottom do
    for column = left, right do
      visit(column, row, column * w, row * h, (column + 1) * w, (row + 1) * h)
    end
  end
end

-- From a segment to the nearest cell that `blocks`, by default a wall. At most `reach`.
function plain.clearance(nav, ax, ay, bx, by, reach, blocks)
  local least = reach
  each_cell_near(nav, ax, ay, bx, by, reach, function(column, row, ...)
    if blocks and blocks(column, row) or not blocks and not nav_get_cost(nav, column, row) then
      least = math.min(least, to_box(ax, ay, bx, by, ...))
    end
  end)
  return least
end

function plain.fits(nav, ax, ay, bx, by, radius)
  local clearance = plain.clearance(nav, ax, ay, bx, by, radius + 1)
  return clearance > 1e-9 and clearance >= radius - 1e-4
end

function plain.line_cost(nav, ax, ay, bx, by)
  local sum = 0
  each_cell_near(nav, ax, ay, bx, by, 0, function(column, row, ...)
    local enters, leaves = clip(ax, ay, bx, by, ...)
    if enters < leaves then
      sum = sum + (leaves - enters) * (nav_get_cost(nav, column, row) or 1)
    end
  end)
  return sum * math.sqrt((bx - ax) ^ 2 + (by - ay) ^ 2)
end

-- The cheapest ways from a cell in steps to the eight neighbours, by `row * columns + column`.
-- `is_open(column, row)` says where one can stand, by default anywhere but in a wall.
function plain.costs_from(nav, start_column, start_row, is_open)
  is_open = is_open or function(column, row) return nav_get_cost(nav, column, row) end
  local start = start_row * nav.columns + start_column
  local costs, queue = { [start] = 0 }, { start }
  for _, cell in ipairs(queue) do
    local column, row = cell % nav.columns, cell // nav.columns
    for way = 0, 8 do
      local dx, dy = way % 3 - 1, way // 3 - 1
      if
        is_open(column + dx, row + dy)
        and is_open(column + dx, row)
        and is_open(column, row + dy)
      then
        local rate = (nav_get_cost(nav, column, row) + nav_get_cost(nav, column + dx, row + dy)) / 2
        local cost = costs[cell]
          + rate * math.sqrt((dx * nav.cell_width) ^ 2 + (dy * nav.cell_height) ^ 2)
        local other = cell + dy * nav.columns + dx
        if cost < (costs[other] or math.huge) - 1e-9 then
          costs[other], queue[#queue + 1] = cost, other
        end
      end
    end
  end
  return costs
end

-- Blocks of wall, and for odd seeds of mud and road too. Every third has cells that are not square.
function plain.scatter(seed, side, blocks)
  local rng = random_create(seed)
  local nav = nav_new(side, side - 3, 16, seed % 3 == 0 and 10 or 16)
  for _ = 1, blocks do
    local left, top = random_int(0, nav.columns - 1, rng), random_int(0, nav.rows - 1, rng)
    local cost = seed % 2 == 1 and random_choice({ false, false, 0.5, 3, 9 }, rng)
    local size = cost and 6 or 2
    for row = top, math.min(top + random_int(0, size, rng), nav.rows - 1) do
      for column = left, math.min(left + random_int(0, size - 1, rng), nav.columns - 1) do
        nav_set_cost(nav, column, row, cost)
      end
    end
  end
  return nav, rng
end

function plain.open_cell(nav, rng)
  local column, row = random_int(0, nav.columns - 1, rng), random_int(0, nav.rows - 1, rng)
  if nav_get_cost(nav, column, row) then return column, row end
  return plain.open_cell(nav, rng)
end

-- '#' is a wall, 'o' a pit, '"' tall grass, and a digit a cost.
function plain.drawn(rows)
  local nav = nav_new(#rows[1], #rows, 16)
  for row, line in ipairs(rows) do
    for column, mark in line:gmatch('()([^.])') do
      local cost = tonumber(mark) or mark == '"' and 1
      nav_set_cost(nav, column - 1, row - 1, cost, mark == '#' or mark == '"')
    end
  end
  return nav
end

return plain
