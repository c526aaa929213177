-- Fonts: loading them, and measuring and laying out text.
require('anchor.class')
local expect = require('anchor.expect')
local native = require('anchor.native.font')

local font_load, get_filter_mode = font_load, get_filter_mode
local setmetatable, type = setmetatable, type
local get_height, get_ascent = font_get_height, font_get_ascent
local get_text_width, get_char_width, get_metrics =
  font_get_text_width, font_get_char_width, font_get_glyph_metrics

---`font(name, path, size, filter)` loads a font without storing it in `fonts`.
---@class Font
---@field name string
---@field size number
---@field filter Filter
---@field height number From one line to the next.
---@field ascent number From the top of a line to its baseline.
---@overload fun(name: string, path: string, size: number, filter?: Filter): Font
font = class()
local font = font ---@class Font

---@param self Font
---@return string
local function name_of(self)
  if type(self) ~= 'table' or not self.name then
    expect.fail('font method', 'self', 'a font', self)
  end
  return self.name
end

---@param self table
---@param name string
---@param size number
---@param filter Filter
---@return Font
local function describe(self, name, size, filter)
  self.name, self.size, self.filter = name, size, filter
  self.height, self.ascent = get_height(name), get_ascent(name)
  return self
end

---Loads a font without storing it in `fonts`. Call it as `font(name, path, size, filter)`.
---@param name string
---@param path string
---@param size number
---@param filter? Filter
function font:new(name, path, size, filter)
  font_load(name, path, size, filter)
  describe(self, name, size, filter or get_filter_mode())
end

---Gives the width of a text's widest line.
---@param text string|number
---@return number
function font:text_width(text) return get_text_width(name_of(self), text) end

---Gives how far a character moves the pen.
---@param codepoint integer
---@return number
function font:char_width(codepoint) return get_char_width(name_of(self), codepoint) end

---Gives the size and place of a character's bitmap. Raises if the font lacks the character.
---@param codepoint integer
---@return GlyphMetrics
function font:glyph_metrics(codepoint) return get_metrics(name_of(self), codepoint) end

---Loads a TrueType, OpenType or BDF font and stores it in `fonts`. Raises if the file cannot be loaded.
---@param name string
---@param path string
---@param size number The em, in pixels, from 1 to 4096.
---@param filter? Filter 'rough' is one bit a pixel; 'smooth' is grey and scales softly. Default: the filter mode.
---@return Font
function font_register(name, path, size, filter)
  expect.key('font_register', name)
  local loaded = font(name, path, size, filter)
  fonts[name] = loaded
  return loaded
end

---@type table<integer, Font>
local built_in = {}

---Gives the font that is built into the engine, so that a game can show text without a font file.
---Its characters are 6 by 12 pixels and its lines 13 apart, times `scale`.
---Calling it again is cheap, and gives the same table.
---@param scale? integer Default 1.
---@return Font
function font_default(scale)
  local name, size = native.font_default(scale)
  built_in[size] = built_in[size]
    or describe(setmetatable({}, font --[[@as table]]), name, size, 'rough')
  return built_in[size]
end

font_set_fallbacks = native.font_set_fallbacks
font_has_glyph = native.font_has_glyph
font_measure = native.font_measure
font_wrap = native.font_wrap
font_layout = native.font_layout
