-- String tables: a game's words in each of its languages, with placeholders and plural forms.
local expect = require('anchor.expect')
local loading = require('anchor.import.loading')
local mistakes = require('anchor.native.mistakes')
local serials = require('anchor.native.serials')
local type, ipairs, require = type, ipairs, require

local languages, read_strings, template -- Loaded by the first strings_load.

---@class Strings
---@field language string The one in use. Change it with `strings_set_language`.
---@field languages string[]
---@field right_to_left boolean
---@field version integer It grows when the language changes or a file is reloaded.
---@field package _books StringBook[] One for each language.
---@field package _book StringBook
---@field package _unknown table<string, true> The keys that have had their warning.

---@class (exact) StringBook
---@field code string
---@field path string
---@field entries table<string, string|table<string|number, string>>
---@field rule? PluralRule
---@field fallback? StringBook

local expect_strings = expect.state('strings', 'strings')

---@param strings Strings
---@param place integer
local function turn_to(strings, place)
  local book = strings._books[place]
  if book ~= strings._book then strings.version = strings.version + 1 end
  strings._book, strings.language = book, book.code
  strings.right_to_left = languages.is_right_to_left(book.code)
end

---@param strings Strings
---@param folder string
---@param code string
local function add_book(strings, folder, code)
  local path = loading.resolve('', (folder == '' and '.' or folder) .. '/' .. code .. '.json')
  local book = { code = code, path = path, rule = languages.plural_rule(code) }
  local is_fallback = not strings._books[1]
  local function read(caller)
    local load = { path = path, code = code, is_fallback = is_fallback }
    book.entries = loading.run(caller, load, read_strings)
    return { files = load.files, places = {} }
  end
  loading.watch(read('strings_load'), function()
    local fresh = read('cannot reload')
    strings.version = strings.version + 1
    return fresh
  end)
  strings._books[#strings._books + 1], strings.languages[#strings.languages + 1] = book, code
end

---Reads `FOLDER/CODE.json` for each language. The first is in use, and is the fallback of the others.
---@param folder string
---@param codes string[] Such as 'en' and 'pt-BR'.
---@return Strings
function strings_load(folder, codes)
  local _ <close> = serials.apart()
  languages, template = require('anchor.strings.languages'), require('anchor.strings.template')
  read_strings = require('anchor.import.strings')
  expect.string('strings_load', 'folder', folder)
  if type(codes) ~= 'table' or not codes[1] then
    expect.fail('strings_load', 'codes', "a list of languages, such as { 'en', 'ja' }", codes)
  end
  local strings = { languages = {}, version = 0, _books = {}, _unknown = {} } ---@type table
  for i, code in ipairs(codes) do
    add_book(strings, folder, expect.string('strings_load', ('codes[%d]'):format(i), code))
  end
  for i = 2, #codes do
    local book = strings._books[i]
    book.fallback = strings._books[1]
    for _, other in ipairs(strings._books) do
      if other.code == book.code:match('^(.+)[-_]') then book.fallback = other end
    end
  end
  turn_to(strings, 1)
  return strings
end

---Changes to the closest language that there is: 'pt-BR' finds 'pt'. With none, it takes the first.
---@param strings Strings
---@param wanted string|string[] A code, or the player's in order of preference.
---@return string language
function strings_set_language(strings, wanted)
  local caller = 'strings_set_language'
  expect_strings(caller, strings)
  local place
  if type(wanted) == 'table' then
    for _, code in ipairs(wanted) do
      place = place or languages.closest(expect.string(caller, 'wanted', code), strings.languages)
    end
  else
    place = languages.closest(expect.string(caller, 'wanted', wanted), strings.languages)
    if not place then mistakes.warn(mistakes.unknown('language', wanted, strings.languages)) end
  end
  turn_to(strings, place or 1)
  return strings.language
end

---@param caller string
---@param strings Strings
---@param key string
---@return StringBook?
local function book_with(caller, strings, key)
  expect_strings(caller, strings)
  expect.string(caller, 'key', key)
  local book = strings._book ---@type StringBook?
  while book and not book.entries[key] do
    book = book.fallback
  end
  return book
end

---@param caller string
---@param strings Strings
---@param key string
---@param values? table
---@param as_markup? boolean
---@return string
local function word(caller, strings, key, values, as_markup)
  local book = book_with(caller, strings, key)
  if values ~= nil then expect.table(caller, 'values', values) end
  if not book then
    -- A key is asked for in every update, and looking for the one that was meant is slow.
    if not strings._unknown[key] then
      strings._unknown[key] = true
      mistakes.warn(mistakes.unknown('string', key, strings._books[1].entries))
    end
    return as_markup and template.quote(key) or key
  end
  local text = book.entries[key]
  if type(text) == 'table' then
    local count = values and values.count
    if count == nil then
      mistakes.warn(("%s: '%s' has plural forms, and the values have no count"):format(caller, key))
    else
      count = expect.number(caller, 'values.count', count)
    end
    text = count and (text[count] or text[languages.plural_form(book.rule, count)]) or text.other
  end
  return template.fill(caller, key, text, values, as_markup)
end

---A string in the language in use, with `{name}` replaced from `values`, and in the plural form for
---`values.count`. An unknown key gets a warning, and shows as itself.
---Beware: for rich text use `strings_markup`.
---@param strings Strings
---@param key string
---@param values? table
---@return string
function strings_get(strings, key, values) return word('strings_get', strings, key, values) end

---The same as markup for `text_new` or a label, in which the values stay plain text.
---@param strings Strings
---@param key string
---@param values? table
---@return string
function strings_markup(strings, key, values)
  return word('strings_markup', strings, key, values, true)
end

---Whether the language in use, or its fallback, has a key.
---@param strings Strings
---@param key string
---@return boolean
function strings_has(strings, key) return book_with('strings_has', strings, key) ~= nil end
