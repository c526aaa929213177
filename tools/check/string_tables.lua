-- What the rules about string tables share.
local intercept = require('intercept')

local string_tables = {}

---Calls `found` with the tables that each line of the game first loads, one for each language.
---@param found fun(site: string, books: table[])
function string_tables.watch(found)
  local seen = {}
  intercept.global('strings_load', function(strings_load)
    return function(...)
      local results, site = table.pack(strings_load(...)), intercept.site()
      -- The function may be a game's own.
      local books = type(results[1]) == 'table' and rawget(results[1], '_books')
      if site and books and not seen[site .. books[1].path] then
        seen[site .. books[1].path] = true
        found(site, books)
      end
      return table.unpack(results, 1, results.n)
    end
  end)
end

---A string's one text, or each of its plural forms.
---@param entry string|table
---@return table<any, string>
function string_tables.texts(entry) return type(entry) == 'table' and entry or { entry } end

---@generic K
---@param set table<K, any>
---@return K[]
function string_tables.sorted(set)
  local keys = {}
  for key in pairs(set) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

---A line with such a call that no run came to.
---@param trial Trial
---@param pattern string
---@return Place?
function string_tables.find_unreached(trial, pattern)
  for _, place in ipairs(trial.sources:search(pattern)) do
    if trial.sources.by_path[place.file].ran[place.line] == false then return place end
  end
end

return string_tables
