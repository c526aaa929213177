-- The characters of string tables that none of the fonts had, at any time in any run.
local Sources = require('check.sources')
local host = require('host')
local intercept = require('intercept')
local string_tables = require('check.string_tables')

local MOST_SHOWN = 60

---@type Rule
local rule = { name = 'missing-glyph', needs_framework = true }

---@param book table
---@return table<integer, string> keys For each character, the first string that has it.
local function characters_of(book)
  local keys = {}
  for _, key in ipairs(string_tables.sorted(book.entries)) do
    for _, text in pairs(string_tables.texts(book.entries[key])) do
      local shown = text:gsub('{[%w_]+}', ''):gsub('%[/?%l+%]', ''):gsub('%[%l+=[^]]*%]', '')
      for _, codepoint in utf8.codes(shown) do
        keys[codepoint] = keys[codepoint] or key
      end
    end
  end
  return keys
end

function rule.observe(observer)
  local record, has_looked = {}, false
  local function look()
    for _, book in ipairs(record) do
      for codepoint in pairs(book.lacking) do
        local is_covered = host.fonts_cover(codepoint)
        if is_covered then book.lacking[codepoint] = nil end
        has_looked = has_looked or is_covered ~= nil
      end
    end
    observer.record = has_looked and record or nil
  end
  string_tables.watch(function(site, books)
    for _, book in ipairs(books) do
      table.insert(record, { site = site, path = book.path, lacking = characters_of(book) })
    end
  end)
  intercept.global('font_unload', function(font_unload)
    return function(...)
      look()
      return font_unload(...)
    end
  end)
  observer.at_end(look)
end

---@param book table
---@return string?
local function describe(book)
  local codepoints, names = string_tables.sorted(book.lacking), {}
  for i = 1, math.min(#codepoints, MOST_SHOWN) do
    names[i] = ('%s (U+%04X)'):format(utf8.char(codepoints[i]), codepoints[i])
  end
  local more = #codepoints > MOST_SHOWN and (' and %d more'):format(#codepoints - MOST_SHOWN) or ''
  local text = "no font has %s%s, which %s uses, as in '%s'"
  return names[1]
    and text:format(table.concat(names, ', '), more, book.path, book.lacking[codepoints[1]])
end

function rule.judge(trial)
  local books = {}
  for _, record in ipairs(trial.records) do
    for _, book in ipairs(record) do
      books[book.path] = books[book.path] or book
      for codepoint, key in pairs(books[book.path].lacking) do
        books[book.path].lacking[codepoint] = book.lacking[codepoint] and key
      end
    end
  end
  local unreached = string_tables.find_unreached(trial, '%f[%w_]font_register')
    or string_tables.find_unreached(trial, '%f[%w_]font_load%s*%(')
  for _, book in pairs(books) do
    local place, message = Sources.place(book.site), describe(book)
    if place and message and unreached then
      trial.remark(place, message .. '; but no run came to ' .. Sources.site(unreached))
    elseif place and message then
      trial.report(place, {
        message = message,
        cure = 'register a font that has them, and give it to font_set_fallbacks',
      })
    end
  end
end

return rule
