-- Strings with `{name}` in them. `{{` and `}}` are plain braces, as in rich text.
local mistakes = require('anchor.native.mistakes')
local type, tostring, getmetatable, tointeger = type, tostring, getmetatable, math.tointeger

local template = {}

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

---@param caller string
---@param key string
---@param name string
---@param values? table
---@return string
local function text_of(caller, key, name, values)
  local value = values and values[name]
  if value == nil and values and name:find('^%d+$') then value = values[tointeger(name + 0)] end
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

---@param caller string
---@param key string
---@param text string
---@param values? table
---@param as_markup? boolean
---@return string
function template.fill(caller, key, text, values, as_markup)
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
  return result
end

return template
