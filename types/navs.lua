---@meta
-- Paths and sight on a grid. All that lies outside a nav is wall.

---A grid of walls and costs. Set `x` and `y` to move it, and only read the rest.
---@class Nav
---@field x number Its top left.
---@field y number
---@field columns integer
---@field rows integer
---@field first_column integer 0, unless it is from an infinite map.
---@field first_row integer
---@field cell_width number
---@field cell_height number

---Makes a nav at (0, 0) whose cells count from 0 and cost 1.
---@param columns integer
---@param rows integer
---@param cell_size number In pixels.
---@param cell_height? number If it differs from the width.
---@return Nav
function nav_new(columns, rows, cell_size, cell_height) end

---Sets what each pixel of a way through a cell costs.
---@param nav Nav
---@param column integer
---@param row integer
---@param cost number|false From 0.001 to 1,000,000, or false for a wall.
---@param opaque? boolean Whether it blocks sight. By default only a wall does.
function nav_set_cost(nav, column, row, cost, opaque) end

---What `nav_set_cost` has set.
---@param nav Nav
---@param column integer
---@param row integer
---@return number|false cost
---@return boolean opaque
function nav_get_cost(nav, column, row) end

---A cheap, smoothed way for a disc, from exactly the start to exactly the goal. Nil if there is none,
---or if either is in a wall.
---@param nav Nav
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param radius? number Default 0.
---@return number[]? points A flat list of x and y.
---@return number? cost Its length, weighted by the cells' costs.
function nav_path(nav, x1, y1, x2, y2, radius) end

---Whether a disc can go straight from one point to the other.
---@param nav Nav
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param radius? number Default 0.
---@return boolean
function nav_is_clear(nav, x1, y1, x2, y2, radius) end

---Whether no opaque cell lies between two points. It is the same both ways.
---@param nav Nav
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return boolean
function nav_sees(nav, x1, y1, x2, y2) end

---The way to one goal from everywhere, for `steering_flow_field` and `nav_flow_at`.
---@param nav Nav
---@param x number
---@param y number
---@param radius? number Of those who follow it. Default 0.
---@param range? number It leaves out the cells from which the way costs more.
---@return FlowField
function nav_flow_field(nav, x, y, radius, range) end

---The cells that can be seen from the centre of the one at a point, with the walls around them.
---@param nav Nav
---@param x number
---@param y number
---@param range? number In pixels. By default there is no bound.
---@return table<integer, true> cells By `row * nav.columns + column`, counted from its top left.
function nav_field_of_view(nav, x, y, range) end
