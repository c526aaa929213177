---@meta anchor.native.crowd

---Also has the call that the framework makes global, which crowds.lua declares.
---@class NativeCrowd
---@field [string] function
local crowd = {}

---Raises if a field is not as `crowd_update` needs it.
---@param candidate table
function crowd.check(candidate) end

return crowd
