-- The expressions that --why takes: a variable with any fields and indices after it, as in
-- `entities[player_id].hp`. `#` may stand before it, and `enemy.lua:` before a local's name.
local path = {}

---@class Path
---@field name string
---@field file? string
---@field keys { literal: any, path: Path? }[]
---@field length boolean

---@param text string
---@return any value
---@return string? rest Nil if the text begins with no literal.
local function take_literal(text)
  local _, quoted, rest = text:match('^([\'"])(.-)%1(%s*%].*)')
  if quoted then return quoted, rest end
  local word, after = text:match('^([%w.+-]+)(.*)')
  if word == 'true' or word == 'false' then return word == 'true', after end
  return tonumber(word or ''), tonumber(word or '') and after
end

---@param text string
---@return Path?
---@return string rest
local function take_path(text)
  local mark, rest = text:match('^%s*(#?)%s*(.*)')
  local file, after = rest:match('^([^%[%]:]+%.lua):(.*)')
  local taken = { file = file, keys = {}, length = mark == '#' }
  taken.name, rest = (after or rest):match('^([%a_][%w_]*)%s*(.*)')
  while rest and rest:find('^[.%[]') do
    local key, inside = {}, rest:match('^%[%s*(.*)')
    if inside then
      key.literal, rest = take_literal(inside)
      if not rest then
        key.path, rest = take_path(inside)
      end
      if not key.path and key.literal == nil then return nil, '' end
      rest = string.match(rest --[[@as string]], '^%s*%]%s*(.*)')
    else
      key.literal, rest = rest:match('^%.%s*([%a_][%w_]*)%s*(.*)')
    end
    table.insert(taken.keys, key)
  end
  return rest and taken or nil, rest or ''
end

---@param text string
---@return Path?
function path.parse(text)
  local parsed, rest = take_path(text)
  return rest == '' and parsed or nil
end

---@alias Read fun(holder: table, key: any): any

---A field as Lua finds it, so long as that runs no code.
---@param holder any
---@param key any
---@param read Read
---@return any
local function index(holder, key, read)
  for _ = 1, 100 do
    if type(holder) ~= 'table' or key == nil or key ~= key then return nil end
    local value, meta = read(holder, key), debug.getmetatable(holder)
    if value ~= nil or not meta then return value end
    holder = rawget(meta, '__index')
  end
end

---@param parsed Path
---@param root fun(parsed: Path): any Gives the variable that a path begins with.
---@param read Read Every field that the result depends on is read through it.
---@return any value Nil if the way to it is broken.
function path.follow(parsed, root, read)
  local value = root(parsed)
  for _, key in ipairs(parsed.keys) do
    local name = key.literal
    if key.path then name = path.follow(key.path, root, read) end
    value = index(value, name, read)
  end
  if not parsed.length then return value end
  if type(value) ~= 'table' then return type(value) == 'string' and #value or nil end
  local length = 0 -- Lua's own # may move the table's border, and so change the game.
  while rawget(value, length + 1) ~= nil do
    length = length + 1
  end
  read(value, length)
  read(value, length + 1)
  return length
end

return path
