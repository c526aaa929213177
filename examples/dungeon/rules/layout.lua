-- Plans a floor: rooms on a grid, joined by corridors, and what stands in each. A plan is plain data
-- that depends only on the generator, so a save needs no more of it than the seed.

local PLOT_COLUMNS, PLOT_ROWS, MARGIN = 19, 15, 2

---@class Spot
---@field kind string A prop or a monster.
---@field column integer
---@field row integer

---@class Plan
---@field rows string[] '#' is rock, '.' floor, and '[', '=' and ']' are carpet.
---@field spots Spot[]
---@field start Spot

---@class Room
---@field column integer Of its middle, through which its corridors run.
---@field row integer
---@field half_width integer
---@field half_height integer
---@field notch integer How much of each corner is left as rock.
---@field steps? integer How many rooms lie on the way from the start.

---@class Draft
---@field rng Generator
---@field cells string[][]
---@field spots Spot[]
---@field taken table<integer, boolean>
local Draft = class()

---@param columns integer
---@param rows integer
---@param rng Generator
function Draft:new(columns, rows, rng)
  self.rng, self.columns, self.cells, self.spots, self.taken = rng, columns, {}, {}, {}
  for row = 0, rows - 1 do
    self.cells[row] = {}
  end
  self:fill(0, 0, columns - 1, rows - 1, '#')
end

---@param left integer
---@param top integer
---@param right integer
---@param bottom integer
---@param letter string
function Draft:fill(left, top, right, bottom, letter)
  for row = top, bottom do
    for column = left, right do
      self.cells[row][column] = letter
    end
  end
end

---@param room Room
function Draft:dig_room(room)
  local left, right = room.column - room.half_width, room.column + room.half_width
  local top, bottom = room.row - room.half_height, room.row + room.half_height
  self:fill(left + room.notch, top, right - room.notch, bottom, '.')
  self:fill(left, top + room.notch, right, bottom - room.notch, '.')
end

---@param from Room
---@param to Room In the same row or column.
function Draft:dig_corridor(from, to)
  local left, right = math.min(from.column, to.column), math.max(from.column, to.column)
  local top, bottom = math.min(from.row, to.row), math.max(from.row, to.row)
  self:fill(left - 1, top - 1, right + 1, bottom + 1, '.')
end

---@param column integer
---@param top integer
---@param bottom integer
function Draft:lay_carpet(column, top, bottom)
  self:fill(column - 1, top, column - 1, bottom, '[')
  self:fill(column, top, column, bottom, '=')
  self:fill(column + 1, top, column + 1, bottom, ']')
end

---@param kind string
---@param column integer
---@param row integer
---@return boolean placed False if the cell is rock, or has something on it.
function Draft:place(kind, column, row)
  local cell = row * self.columns + column
  if self.taken[cell] or self.cells[row][column] == '#' then return false end
  self.taken[cell] = true
  self.spots[#self.spots + 1] = { kind = kind, column = column, row = row }
  return true
end

---Places four of a kind, mirrored about a room's middle.
---@param kind string
---@param room Room
---@param across integer
---@param down integer
function Draft:place_four(kind, room, across, down)
  for side = -1, 1, 2 do
    self:place(kind, room.column + side * across, room.row - down)
    self:place(kind, room.column + side * across, room.row + down)
  end
end

---@param kind string
---@param room Room
function Draft:place_anywhere(kind, room)
  repeat
    local across = random_int(1 - room.half_width, room.half_width - 1, self.rng)
    local down = random_int(1 - room.half_height, room.half_height - 1, self.rng)
  until self:place(kind, room.column + across, room.row + down)
end

---Lines a room's upper and lower walls with clutter, but keeps its doorways clear.
---@param room Room
---@param clutter string[]
function Draft:furnish(room, clutter)
  for _, kind in ipairs(clutter) do
    local across = random_int(2, room.half_width - room.notch, self.rng) * random_sign(50, self.rng)
    local down = room.half_height * random_sign(35, self.rng)
    self:place(kind, room.column + across, room.row + down)
  end
end

---@param column integer Where the hero starts.
---@param row integer
---@return Plan
function Draft:finish(column, row)
  local rows = {}
  for i = 0, #self.cells do
    rows[i + 1] = table.concat(self.cells[i], '', 0, self.columns - 1)
  end
  return { rows = rows, spots = self.spots, start = { kind = 'hero', column = column, row = row } }
end

---@param a Room
---@param b Room
---@return boolean
local function are_neighbours(a, b)
  return math.abs(a.column - b.column) / PLOT_COLUMNS + math.abs(a.row - b.row) / PLOT_ROWS == 1
end

---Grows a tree of corridors from the first room, and adds one more in the hope of a loop.
---@param draft Draft
---@param rooms Room[]
local function join(draft, rooms)
  rooms[1].steps = 0
  for joined = 1, #rooms do
    local from, to
    repeat
      from, to = random_choice(rooms, draft.rng), random_choice(rooms, draft.rng)
    until are_neighbours(from, to) and from.steps and (not to.steps or joined == #rooms)
    to.steps = to.steps or from.steps + 1
    draft:dig_corridor(from, to)
  end
end

---@param draft Draft
---@param room Room
---@param centrepiece 'stairs'|'brazier'|'chest'
---@param pack string[]
local function guard(draft, room, centrepiece, pack)
  draft:place(centrepiece, room.column, room.row)
  if room.notch < 2 then draft:place_four('pillar', room, room.half_width - 3, 2 + room.notch) end
  draft:place_anywhere('barrel', room)
  for _, kind in ipairs(pack) do
    draft:place_anywhere(kind, room)
  end
end

---@param draft Draft
---@param room Room
local function keep_shop(draft, room)
  draft:lay_carpet(room.column + 3, room.row - 2, room.row + 1)
  draft:place('merchant', room.column + 3, room.row - 2)
  draft:place('candles', room.column + 1, room.row - 2)
  draft:place('candles', room.column + 5, room.row - 2)
end

---@param floor Floor
---@param depth integer
---@param rng Generator
---@return Plan
function layout_floor(floor, depth, rng)
  local draft = Draft(floor.columns * PLOT_COLUMNS + 1, 2 * PLOT_ROWS + 2 * MARGIN, rng)
  local rooms = {}
  for i = 0, 2 * floor.columns - 1 do
    rooms[i + 1] = {
      column = (i // 2) * PLOT_COLUMNS + PLOT_COLUMNS // 2,
      row = (i % 2) * PLOT_ROWS + PLOT_ROWS // 2 + MARGIN,
      half_width = random_int(6, 7, rng),
      half_height = random_int(4, 5, rng),
      notch = random_int(0, 2, rng),
    }
    draft:dig_room(rooms[i + 1])
  end
  join(draft, array.shuffle(rooms, rng))

  for _, room in ipairs(rooms) do
    draft:furnish(room, floor.clutter)
  end

  local start = table.remove(rooms, 1)
  if depth == 1 then draft:place('chest', start.column + 3, start.row) end

  -- The stairs lie as far away as can be. Each room that is left over has a brazier.
  local furthest = array.max(rooms, function(room) return room.steps end) --[[@as Room]]
  array.delete(rooms, furthest)
  keep_shop(draft, table.remove(rooms))
  local packs = array.shuffle({ table.unpack(floor.packs) }, rng)
  guard(draft, furthest, 'stairs', packs[#packs])
  for i, room in ipairs(rooms) do
    guard(draft, room, i % 4 == 1 and 'chest' or 'brazier', packs[i])
  end
  return draft:finish(start.column, start.row)
end

---The queen's chamber, which is also the title's backdrop.
---@param inhabited boolean
---@return Plan
function layout_chamber(inhabited)
  local draft = Draft(27, 20, random_create(3))
  local room = { column = 13, row = 10, half_width = 10, half_height = 6, notch = 0 }
  draft:dig_room(room)
  draft:lay_carpet(room.column, room.row - 6, room.row + 6)
  draft:place_four('beacon', room, 7, 3)
  draft:place_four('pillar', room, 4, 5)
  draft:place_four('candles', room, 2, 6)
  draft:place_four('urn', room, 9, 5)
  if inhabited then
    draft:place_four('cocoon', room, 8, 6)
    draft:place('queen', room.column, room.row - 1)
  end
  return draft:finish(room.column, room.row + 5)
end
