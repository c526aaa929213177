---@meta
-- Steering: collider methods that give a force and apply nothing. They start from the owner's x and y.

---@class Collider
local collider = {}

---Directions on a grid.
---@class FlowField
---@field origin_x number
---@field origin_y number
---@field cell_w number
---@field cell_h number
---@field cols integer
---@field rows integer
---@field angles table<integer, number> By `row * cols + col`, all counted from 0.
---@field costs? table<integer, number> From `nav_flow_field`: what the way to the goal costs.

---A game's own index of entities.
---@class NeighborGrid
---@field cell_size number
---@field cells table<integer, table[]> By `cx * 73856093 + cy * 19349663`, where `cx` is `x //
---cell_size`.

---Steers toward a point at full speed.
---@param x number
---@param y number
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_seek(x, y, max_speed, max_force) end

---Steers away from a point at full speed, however far it is.
---@param x number
---@param y number
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_flee(x, y, max_speed, max_force) end

---Steers toward a point, slowing to a stop there.
---@param x number
---@param y number
---@param radius number Where the slowing begins.
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_arrive(x, y, radius, max_speed, max_force) end

---Steers toward where an entity is heading.
---@param target table It has `x` and `y`, and moves as its `collider` does.
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_pursuit(target, max_speed, max_force) end

---Steers away from where an entity is heading.
---@param target table It has `x` and `y`, and moves as its `collider` does.
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_evade(target, max_speed, max_force) end

---Steers toward a point that drifts around a circle ahead. Each call takes one number from the
---shared generator.
---@param distance number To the centre of the circle.
---@param radius number
---@param jitter number The fastest drift, in radians a second.
---@param dt number
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_wander(distance, radius, jitter, dt, max_speed, max_force) end

---Steers away from the entities that are closer than `radius`. Its cost depends on how many those
---are, not on the length of the array.
---@param radius number
---@param others? table[] Entities. The owner and the dead are left out.
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@param grid? NeighborGrid Searched in place of `others`.
---@return number fx
---@return number fy
function collider:steering_separate(radius, others, max_speed, max_force, grid) end

---Steers to move the same way as the entities that are closer than `radius`.
---@param radius number
---@param others table[] Entities. The owner and the dead are left out.
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_align(radius, others, max_speed, max_force) end

---Steers toward the middle of the entities that are closer than `radius`.
---@param radius number
---@param others table[] Entities. The owner and the dead are left out.
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_cohesion(radius, others, max_speed, max_force) end

---Steers toward one point of a path after another. Pass the index that it returns to the next call.
---@param path {x: number, y: number}[]|number[] Points, or a flat list of x and y.
---@param index? integer The point to make for (1).
---@param reach number How close counts as there.
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
---@return integer index
---@return boolean done
function collider:steering_follow_path(path, index, reach, max_speed, max_force) end

---Steers in the direction of the owner's cell. Outside the grid, or in a cell with no angle, the
---force is zero.
---@param field FlowField
---@param max_speed number In pixels a second.
---@param max_force? number Default 1000.
---@return number fx
---@return number fy
function collider:steering_flow_field(field, max_speed, max_force) end
