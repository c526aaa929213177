-- Strings with `{name}` in them. `{{` and `}}` are plain braces, as in rich text.
local mistakes = require('anchor.native.mistakes')
local serials = require('anchor.native.serials')
local type, tostring, getmetatable, next = type, tostring, getmetatable, next
local tointeger = math.tointeger

local LONGEST_SHARED <const> = 40 -- Lua allocates a longer string each time that it is put together.

local template = {}

---What long strings last gave, since a screen asks for them in every update.
---@type table<string, {result: string, as_markup?: boolean, values: table}>
local latest = {}

---The next placeholder from a place on, and the place after it. Raises for a brace left open.
---@param text string
---@param from integer
---@return integer? start
---@return string name
---@return integer after
function template.find(text, from)
  local start = text:find('{', from, true)
  if not start then return nil, '', #text + 1 end
  if text:sub(start + 1, start + 1) == '{' then return template.find(text, start + 2) end
  local name, after = text:match('^{([^{}\n]+)}()', start)
  if not name then mistakes.raise('a { begins no {name}; write {{ for a plain one') end
  return start, name, after
end

---@param character string
---@return string
local function escaped(character) return ('%%%02X'):format(character:byte()) end

---Markup that shows a text as it is; see `put_value` in markup.lua.
---@param text string
---@return string
function template.quote(text) return '{=' .. text:gsub('[][{}%%\n]', escaped) .. '}' end

---@param values? table
---@param name string
---@return any
local function value_of(values, name)
  local value = values and values[name]
  if value == nil and values and name:find('^%d+$') then value = values[tointeger(name + 0)] end
  return value
end

---@param caller string
---@param key string
---@param name string
---@param values? table
---@return string
local function text_of(caller, key, name, values)
  local value = value_of(values, name)
  if value == nil then
    mistakes.warn(("%s: '%s' has {%s}, and the values do not"):format(caller, key, name))
    return '{' .. name .. '}'
  end
  if type(value) == 'function' or type(value) == 'table' and not getmetatable(value) then
    local message = "%s: values['%s'] is a %s, not a string or a number"
    mistakes.raise(message:format(caller, name, type(value)))
  end
  return tostring(type(value) == 'number' and tointeger(value) or value)
end

---@param text string
---@param values table
---@param as_markup? boolean
---@param result string
local function remember(text, values, as_markup, result)
  local _ <close> = serials.apart('strings')
  local last = latest[text] or { values = {} }
  local start, name, after = template.find(text, 1)
  latest[text], last.as_markup, last.result = last, as_markup, result
  while start do
    local value = value_of(values, name)
    -- NaN equals nothing, and an object may show differently next time.
    last.values[name] = (type(value) == 'string' or type(value) == 'number') and value or 0 / 0
    start, name, after = template.find(text, after)
  end
end

---@param text string
---@param values table
---@param as_markup? boolean
---@return string?
local function recall(text, values, as_markup)
  local last = latest[text]
  if not last or last.as_markup ~= as_markup then return nil end
  for name, value in next, last.values do
    if value_of(values, name) ~= value then return nil end
  end
  return last.result
end

---@param caller string
---@param key string
---@param text string
---@param values? table
---@param as_markup? boolean
---@return string
function template.fill(caller, key, text, values, as_markup)
  local known = values and recall(text, values, as_markup)
  if known then return known end
  local result, from = '', 1
  while from <= #text do
    local start, name, after = template.find(text, from)
    local words = from == 1 and not start and text or text:sub(from, start and start - 1)
    result, from = result .. (as_markup and words or words:gsub('([{}])%1', '%1')), after
    if start then
      local value = text_of(caller, key, name, values)
      local is_harmless = not as_markup or values and type(values[name]) == 'number'
      result = result .. (is_harmless and value or template.quote(value))
    end
  end
  if values and #result > LONGEST_SHARED then remember(text, values, as_markup, result) end
  return result
end

return template
