---@meta
-- Movers: boxes that walk, slide and ride through the physics world the way that characters do.

---Moves by `vx` and `vy`, and sets the one that is blocked to 0. Before that it goes wherever its
---ground has gone, and steps out of anything solid that has moved into it.
---@param mover Mover
---@param dt number At most 1.
function mover_update(mover, dt) end

---Makes the mover fall through the one-way ground that it stands on.
---@param mover Mover
---@return boolean dropped False in the air, and on anything solid.
function mover_drop(mover) end
