-- What running a file changed, found by comparing all that the game can reach before and after.
local heap = require('heap')

local next, rawequal, rawget, type = next, rawequal, rawget, type

---@class Change
---@field object table|function
---@field key any A table's key, or the index of a function's upvalue.
---@field old any
---@field new any

---@class Snapshot
---@field contents table<table|function, table> A shallow copy of each object.
local Snapshot = {}
Snapshot.__index = Snapshot

---@param object table|function
---@param key any
---@return any
function Snapshot.get(object, key)
  if type(object) == 'table' then return rawget(object, key) end
  return (select(2, debug.getupvalue(object, key)))
end

---@param object table|function
---@param key any
---@param value any
function Snapshot.set(object, key, value)
  if type(object) == 'table' then
    rawset(object, key, value)
  else
    debug.setupvalue(object, key, value)
  end
end

---@param object table|function
---@return table
function Snapshot.copy(object)
  local copy = {}
  if type(object) == 'table' then
    for key, value in next, object do
      copy[key] = value
    end
  else
    for index, _, value in heap.upvalues(object) do
      copy[index] = value
    end
  end
  return copy
end

---@return Snapshot
function Snapshot.take()
  local snapshot = setmetatable({ contents = {} }, Snapshot)
  snapshot:add((heap.objects()))
  return snapshot
end

---@param root? any One more place to look from.
---@return (table|function)[] objects Those that are newer than the snapshot.
function Snapshot:newer(root)
  local contents, objects = self.contents, {}
  for _, object in ipairs((heap.objects(root))) do
    if not contents[object] then objects[#objects + 1] = object end
  end
  return objects
end

---Takes in more objects, as they are now.
---@param objects (table|function)[]
function Snapshot:add(objects)
  for _, object in ipairs(objects) do
    self.contents[object] = Snapshot.copy(object)
  end
end

---@return Change[]
function Snapshot:changes()
  local changes = {}

  ---@param object table|function
  ---@param key any
  ---@param old any
  ---@param new any
  local function note(object, key, old, new)
    table.insert(changes, { object = object, key = key, old = old, new = new })
  end

  for object, before in next, self.contents do
    if type(object) == 'function' then
      for index, _, new in heap.upvalues(object) do
        if not rawequal(before[index], new) then note(object, index, before[index], new) end
      end
    else
      for key, new in next, object do
        if not rawequal(before[key], new) then note(object, key, before[key], new) end
      end
      for key, old in next, before do
        if rawget(object, key) == nil then note(object, key, old, nil) end
      end
    end
  end
  return changes
end

---Takes back the changes that nothing has overwritten since.
---@param changes Change[]
function Snapshot.undo(changes)
  for _, change in ipairs(changes) do
    if rawequal(Snapshot.get(change.object, change.key), change.new) then
      Snapshot.set(change.object, change.key, change.old)
    end
  end
end

return Snapshot
