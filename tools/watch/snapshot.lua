-- What running a file changed, found by comparing all that the game can reach before and after.
local heap = require('heap')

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
  local contents = {}
  for _, object in ipairs((heap.objects())) do
    contents[object] = Snapshot.copy(object)
  end
  return setmetatable({ contents = contents }, Snapshot)
end

---Has other snapshots take in, as they are now, the objects that are newer than this one.
---@param others Snapshot[]
function Snapshot:pass_on_new(others)
  for _, object in ipairs(others[1] and heap.objects() or {}) do
    local copy = not self.contents[object] and Snapshot.copy(object)
    for _, other in ipairs(copy and others or {}) do
      other.contents[object] = copy
    end
  end
end

---@return Change[]
function Snapshot:changes()
  local changes = {}
  for object, before in next, self.contents do
    local now = type(object) == 'table' and object or Snapshot.copy(object)
    for key, old in next, before do
      local new = rawget(now, key)
      if not rawequal(old, new) then
        table.insert(changes, { object = object, key = key, old = old, new = new })
      end
    end
    for key, new in next, now do
      if before[key] == nil then
        table.insert(changes, { object = object, key = key, new = new })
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
