---@meta
-- The step of springs.

---Advances every spring in the container.
---@param s Springs
---@param dt number
function spring_update(s, dt) end
