---@meta
-- Crowds: one call steers a whole array of entities.

---What a crowd reads of an entity. A field may come from its class.
---@class CrowdMember
---@field collider? Collider
---@field x? number Needed if it has no collider.
---@field y? number
---@field vx? number Only if it has no collider. Default 0.
---@field vy? number
---@field max_speed? number In place of the crowd's.
---@field goal_x? number In place of the crowd's goal and field.
---@field goal_y? number

---Steers each member. One with a `collider` is synced, and its body gets the force. Any other has
---its `vx` and `vy` changed, and its `x` and `y` moved by them.
---@param crowd Crowd
---@param members CrowdMember[] The dead are left out.
---@param dt number At most 1. With 0 it only syncs.
function crowd_update(crowd, members, dt) end
