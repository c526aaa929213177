-- The enemies scene, with the timer, spring and steering inlined and a grid for the neighbours.
local scatter = require('scatter')
local sqrt, floor, cos, sin, atan2 = math.sqrt, math.floor, math.cos, math.sin, math.atan2

local SPEED, MAX_FORCE, RANGE = 50, 200, 16
local STIFFNESS, DAMPING = (2 * math.pi * 5) ^ 2, 2 * math.pi * 5

---@param x number
---@param y number
---@return number, number
local function limit(x, y)
  local length = sqrt(x * x + y * y)
  if length <= MAX_FORCE then return x, y end
  return x / length * MAX_FORCE, y / length * MAX_FORCE
end

---@param x number
---@param y number
---@param vx number
---@param vy number
---@return number, number
local function steer(x, y, vx, vy)
  local length = sqrt(x * x + y * y)
  if length == 0 then return 0, 0 end
  return limit(x / length * SPEED - vx, y / length * SPEED - vy)
end

---@param grid table<integer, table>
---@param enemies table[]
local function fill(grid, enemies)
  for _, cell in pairs(grid) do
    cell.count = 0
  end
  for _, e in ipairs(enemies) do
    local key = floor(e.x / RANGE) * 4096 + floor(e.y / RANGE)
    local cell = grid[key] or { count = 0 }
    grid[key], cell.count = cell, cell.count + 1
    cell[cell.count] = e
  end
end

---@param grid table<integer, table>
---@param e table
---@return number, number
local function away_from_neighbours(grid, e)
  local x, y, column, row = 0, 0, floor(e.x / RANGE), floor(e.y / RANGE)
  for cx = column - 1, column + 1 do
    for cy = row - 1, row + 1 do
      local cell = grid[cx * 4096 + cy]
      for i = 1, cell and cell.count or 0 do
        local dx, dy = e.x - cell[i].x, e.y - cell[i].y
        local squared = dx * dx + dy * dy
        if squared > 0 and squared < RANGE * RANGE then
          local distance = sqrt(squared)
          x, y = x + dx / distance, y + dy / distance
        end
      end
    end
  end
  return x, y
end

---@param e table
---@param grid table<integer, table>
---@param dt number
local function update_enemy(e, grid, dt)
  e.elapsed = e.elapsed + dt
  if e.elapsed >= e.delay then
    e.elapsed, e.size = e.elapsed - e.delay, e.size + 0.3
  end
  e.growth = e.growth + (-STIFFNESS * (e.size - 1) - DAMPING * e.growth) * dt
  e.size = e.size + e.growth * dt

  local vx, vy = e.body:getLinearVelocity()
  local seek_x, seek_y = steer(e.left + 240 - e.x, 135 - e.y, vx, vy)
  e.wander = e.wander + (2 * math.random() - 1) * 16 * dt
  local heading = atan2(vy, vx)
  local ahead_x = 64 * cos(heading) + 32 * cos(heading + e.wander)
  local ahead_y = 64 * sin(heading) + 32 * sin(heading + e.wander)
  local wander_x, wander_y = steer(ahead_x, ahead_y, vx, vy)
  local away_x, away_y = away_from_neighbours(grid, e)
  local apart_x, apart_y = steer(away_x, away_y, vx, vy)
  e.body:applyForce(limit(seek_x + wander_x + apart_x, seek_y + wander_y + apart_y))
  e.x, e.y = e.body:getPosition()
end

---@param count integer
---@return fun(dt: number), fun()
return function(count)
  love.physics.setMeter(64)
  local world, enemies, grid = love.physics.newWorld(0, 0), {}, {}
  local spots = scatter(1000)
  for i = 1, count do
    local spot, left = spots[(i - 1) % 1000 + 1], floor((i - 1) / 1000) * 1000
    local body = love.physics.newBody(world, spot.x + left, spot.y, 'dynamic')
    love.physics.newFixture(body, love.physics.newCircleShape(4)):setFriction(0.6)
    enemies[i] = {
      left = left,
      x = spot.x + left,
      y = spot.y,
      body = body,
      wander = 0,
      elapsed = 0,
      delay = 0.5 + i % 50 / 100,
      size = 1,
      growth = 0,
    }
  end
  return function(dt)
    world:update(dt)
    fill(grid, enemies)
    for _, e in ipairs(enemies) do
      update_enemy(e, grid, dt)
    end
  end, function()
    love.graphics.setColor(0.91, 0.31, 0.29)
    for _, e in ipairs(enemies) do
      love.graphics.circle('fill', e.x, e.y, 4 * e.size)
    end
  end
end
