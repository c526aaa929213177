-- Argument checks for the framework's own functions. Each takes the names of the function and of
-- the argument, and returns the value or raises at the game's line.
local mistakes = require('anchor.native.mistakes')
local schema = require('anchor.schema')
local warn_of_unknown = require('anchor.native.options').warn_of_unknown
local type, tonumber, tostring, getmetatable = type, tonumber, tostring, getmetatable
local tointeger = math.tointeger

-- The engine's bound too: nothing in a game needs more, and products of such numbers stay finite.
local LARGEST = 1e12

local expect = {}

---@param value any
---@return string
local function describe(value)
  local kind = type(value)
  if value ~= value then return 'NaN' end
  if kind == 'string' then return #value > 60 and 'a long string' or "'" .. value .. "'" end
  if kind == 'nil' or kind == 'boolean' or kind == 'number' then return tostring(value) end
  return 'a ' .. kind
end

---Raises "caller: argument 'name' must be <wanted>, got <value>".
---@param caller string
---@param name string
---@param wanted string
---@param value any
function expect.fail(caller, name, wanted, value)
  local message = "%s: argument '%s' must be %s, got %s"
  mistakes.raise(message:format(caller, name, wanted, describe(value)))
end

---Any number but NaN. A numeral in a string converts, as it does in Lua's arithmetic.
---@param caller string
---@param name string
---@param value any
---@return number
function expect.number(caller, name, value)
  local number = value and tonumber(value)
  if not number or number ~= number then expect.fail(caller, name, 'a number', value) end
  return number --[[@as number]]
end

---@param caller string
---@param name string
---@param value any
---@return number
function expect.finite(caller, name, value)
  local number = value and tonumber(value)
  if not (number and number <= LARGEST and number >= -LARGEST) then
    expect.number(caller, name, value)
    expect.fail(caller, name, 'a finite number within 1e12 of zero', value)
  end
  return number --[[@as number]]
end

---@param caller string
---@param name string
---@param value any
---@return number
function expect.non_negative(caller, name, value)
  local number = value and tonumber(value)
  if not (number and number <= LARGEST and number >= 0.0) then
    expect.finite(caller, name, value)
    expect.fail(caller, name, '0 or more', value)
  end
  return number --[[@as number]]
end

---3.0 is an integer; 3.5 is not.
---@param caller string
---@param name string
---@param value any
---@return integer
function expect.integer(caller, name, value)
  local integer = tointeger(expect.number(caller, name, value))
  if not integer then expect.fail(caller, name, 'an integer', value) end
  return integer --[[@as integer]]
end

---@param caller string
---@param name string
---@param value any
---@return string
function expect.string(caller, name, value)
  if type(value) ~= 'string' then expect.fail(caller, name, 'a string', value) end
  return value
end

---@param caller string
---@param name string
---@param value any
---@return any
function expect.table(caller, name, value)
  if type(value) ~= 'table' then expect.fail(caller, name, 'a table', value) end
  return value
end

---A table of options, or nothing. Each key that is not among the names gets one warning.
---@param caller string
---@param value any
---@param kind string What the warning calls a key, such as 'menu option'.
---@param names string[]
---@return table
function expect.options(caller, value, kind, names)
  local options = expect.table(caller, 'options', value or {})
  warn_of_unknown(options, kind, names)
  return options
end

---Whatever can be the name of a resource in its registry.
---@param caller string
---@param value any
function expect.key(caller, value)
  if value == nil or value ~= value then expect.fail(caller, 'name', 'a name', value) end
end

---A function, or a table that can be called, such as a class.
---@param caller string
---@param name string
---@param value any
---@return function
function expect.callable(caller, name, value)
  if type(value) == 'function' then return value end
  local metatable = getmetatable(value)
  if type(metatable) ~= 'table' or not metatable.__call then
    expect.fail(caller, name, 'a function', value)
  end
  return value
end

---Warns of a method that the framework passes over for its capital letter.
---@param wanted string
---@param found string
function expect.miscased(wanted, found)
  mistakes.warn(("the framework calls the method '%s', not '%s'; rename it"):format(wanted, found))
end

---@param caller string
---@param layer Layer|LayerHandle
function expect.layer(caller, layer)
  if type(layer) == 'userdata' or type(layer) == 'table' and layer.handle then return end
  expect.fail(caller, 'layer', 'a layer from layer_new', layer)
end

---Makes the check for one kind of state table.
---@param name string The argument's name.
---@param kind string One of the schema's.
---@return fun(caller: string, value: any)
function expect.state(name, kind)
  local field, wanted = schema.kinds[kind].mark, schema.kinds[kind].source --[[@as string]]
  return function(caller, value)
    if type(value) ~= 'table' or value[field] == nil then
      expect.fail(caller, name, wanted, value)
    end
  end
end

return expect
