-- Deep comparison that says where two values first differ.
local compare = {}

---@param value any
---@return string
local function show(value)
  if type(value) == 'string' then return ("'%s'"):format(value) end
  if type(value) == 'table' then return require('json').encode(value):sub(1, 200) end
  if math.type(value) == 'float' and tonumber(tostring(value)) ~= value then
    return ('%.17g'):format(value)
  end
  return tostring(value)
end

---@param actual any
---@param expected any
---@param tolerance number
---@param path string
---@param visited table<table, table>
---@return string?
local function difference(actual, expected, tolerance, path, visited)
  if actual == expected then return nil end
  if type(actual) == 'number' and type(expected) == 'number' and tolerance > 0 then
    if math.abs(actual - expected) <= tolerance then return nil end
  elseif type(actual) == 'table' and type(expected) == 'table' then
    if visited[actual] == expected then return nil end
    visited[actual] = expected
    for _, side in ipairs({ expected, actual }) do
      for key in pairs(side) do
        local step = type(key) == 'string' and '.' .. key or ('[%s]'):format(tostring(key))
        local found = difference(actual[key], expected[key], tolerance, path .. step, visited)
        if found then return found end
      end
    end
    return nil
  end
  local place = path == '' and '' or ('at %s: '):format(path)
  local margin = tolerance > 0 and (' within %g'):format(tolerance) or ''
  return ('%sexpected %s%s, got %s'):format(place, show(expected), margin, show(actual))
end

---@param actual any
---@param expected any
---@param tolerance number For numbers.
---@return string? difference Nil if there is none.
function compare.values(actual, expected, tolerance)
  return difference(actual, expected, tolerance, '', {})
end

return compare
