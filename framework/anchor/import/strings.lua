-- Reads one language's JSON file into a flat table of strings.
local documents = require('anchor.native.documents')
local languages = require('anchor.strings.languages')
local loading = require('anchor.import.loading')
local mistakes = require('anchor.native.mistakes')
local template = require('anchor.strings.template')
local type, pairs, tonumber, utf8_length = type, pairs, tonumber, utf8.len

local FORMS = { zero = true, one = true, two = true, few = true, many = true, other = true }

---@class StringsLoad: Load
---@field code string
---@field is_fallback boolean
---@field members table<table, any[]>
---@field entries table<string, string|table<string|number, string>> A table has plural forms.
---@field seen table<string, true>

---@param value any
---@return string
local function check_text(_, value)
  if type(value) ~= 'string' then
    mistakes.raise(('it is a %s; put it in quotes'):format(type(value)))
  end
  if not utf8_length(value) then mistakes.raise('it is not UTF-8; save the file as that') end
  local from = 1
  while from <= #value do
    from = select(3, template.find(value, from))
  end
  return value
end

---@param name any
---@return string|number|nil form A number for a name such as '=0'.
local function form_of(name)
  return FORMS[name] and name
    or type(name) == 'string' and tonumber(name:match('^=(.+)') or '')
    or nil
end

---@param group table
---@return boolean
local function is_plural(group)
  for name, value in pairs(group) do
    if not form_of(name) or type(value) == 'table' then return false end
  end
  return group.other ~= nil
end

---@param load StringsLoad
---@param group table
---@return table?
local function read_forms(load, group)
  local forms = {}
  for name, text in pairs(group) do
    if check_text(load, text) ~= '' or load.is_fallback then forms[form_of(name)] = text end
    if FORMS[name] and name ~= 'other' and not languages.plural_rule(load.code) then
      local message = "strings_load: the plurals of '%s' are not known; use 'other', '=1' and so on"
      mistakes.warn(message:format(load.code))
    end
  end
  return forms.other and forms
end

---@param load StringsLoad
---@param key? string
---@param value any
local function read_entry(load, key, value)
  if key and (type(value) ~= 'table' or is_plural(value)) then
    local place = ("'%s'"):format(key)
    if load.seen[key] then mistakes.raise(place .. ' is there twice') end
    local entry =
      loading.within(load, place, type(value) == 'table' and read_forms or check_text, value)
    -- Translators' tools write what is still to do as an empty string.
    load.seen[key], load.entries[key] = true, (entry ~= '' or load.is_fallback) and entry or nil
    return
  end
  local prefix, members = key and key .. '.' or '', load.members[value]
  for i = 1, members and #members or 0, 2 do
    if value[members[i]] ~= nil then read_entry(load, prefix .. members[i], members[i + 1]) end
  end
  for number, item in pairs(members and {} or value) do
    read_entry(load, prefix .. number, item)
  end
end

---@param load StringsLoad
---@return table entries
return function(load)
  load.members, load.entries, load.seen = {}, {}, {}
  local root = documents.read_json(load.path, load.members)
  if not load.members[root] then mistakes.raise('it must be an object, as in {"play": "Play"}') end
  read_entry(load, nil, root)
  return load.entries
end
