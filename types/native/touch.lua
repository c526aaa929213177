---@meta anchor.native.touch

---The zones of the screen in which fingers work actions.
local touch = {}

---Keeps a zone for the next step, and tells how it is now. Gives nothing if there are too many.
---@param zone? integer An earlier result, or 0 for a new one.
---@param x number
---@param y number
---@param radius number
---@param reach number
---@param ... string|false|nil The action of a button, or the four of a stick.
---@return integer zone
---@return boolean held
---@return number tilt_x
---@return number tilt_y
function touch.offer(zone, x, y, radius, reach, ...) end

return touch
