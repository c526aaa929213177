-- Makes it harmless for a file to load things again: while it is run in place, a call that it has
-- made before gives what it gave then.
local host = require('host')
local intercept = require('intercept')

local loaders = {}

local REMEMBERED = [[
  texture_load texture_load_fit spritesheet_load font_load shader_load_file shader_load_string
  sound_load music_load random_create input_bind
]]

---@type table<string, table[]> The results of each call, by its file and arguments.
local results = {}
---@type table<string, integer>? How often each has been made while the present file loads.
local counts
local is_repeat = false

---@param name string
---@param load function
---@return function
local function remembering(name, load)
  return function(...)
    if not counts then return load(...) end
    local words = { host.call_site() or '', name }
    for index = 1, select('#', ...) do
      words[index + 2] = tostring((select(index, ...)))
    end
    local call = table.concat(words, '\0')
    local turn = is_repeat and (counts[call] or 0) + 1 or #(results[call] or {}) + 1
    counts[call], results[call] = turn, results[call] or {}
    results[call][turn] = results[call][turn] or table.pack(load(...))
    return table.unpack(results[call][turn], 1, results[call][turn].n)
  end
end

---A font's name can be loaded only once, so an edited size has to put the old font away first.
---@param font_load function
---@return function
local function replacing_fonts(font_load)
  local loaded = {}
  return function(name, ...)
    if is_repeat and loaded[name] then font_unload(name) end
    font_load(name, ...)
    loaded[name] = true
  end
end

function loaders.install()
  intercept.global('font_load', replacing_fonts)
  for name in REMEMBERED:gmatch('%S+') do
    intercept.global(name, function(load) return remembering(name, load) end)
  end
end

---Marks the time in which a file's top level runs.
---@param again boolean Whether it has run before.
---@return fun() done
function loaders.enter(again)
  local outer_counts, was_repeat = counts, is_repeat
  counts, is_repeat = {}, again
  return function()
    counts, is_repeat = outer_counts, was_repeat
  end
end

return loaders
