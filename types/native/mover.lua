---@meta anchor.native.mover

---Also has the calls that the framework makes global, which movers.lua declares.
---@class NativeMover
---@field [string] function
local mover = {}

---Raises if a field is not as `mover_update` needs it.
---@param candidate table
function mover.check(candidate) end

return mover
