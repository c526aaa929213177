-- A widget's options. Its node keeps a copy, so only those that have changed need checking.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local serials = require('anchor.native.serials')
local themes = require('anchor.ui.theme')
local type, next = type, next

local options = {}

---Shares of the free room that lie before a widget, across and down.
-- stylua: ignore
options.ANCHORS = {
  top_left = { 0, 0 }, top = { 0.5, 0 }, top_right = { 1, 0 },
  left = { 0, 0.5 }, center = { 0.5, 0.5 }, right = { 1, 0.5 },
  bottom_left = { 0, 1 }, bottom = { 0.5, 1 }, bottom_right = { 1, 1 },
}
options.ALIGNS = { left = 0, center = 0.5, right = 1 }

---@param names table
---@return function
local function one_of(names)
  return function(caller, name, value)
    if not names[value] then
      mistakes.raise(caller .. ': ' .. mistakes.unknown(name, value, names))
    end
  end
end

---@param check function
---@return function
local function numeric(check)
  return function(caller, name, value)
    if type(value) ~= 'number' then expect.fail(caller, name, 'a number', value) end
    check(caller, name, value)
  end
end

local function anything() end
local size, finite = numeric(expect.non_negative), numeric(expect.finite)

-- stylua: ignore
local OPTIONS = {
  width = size, height = size, gap = size, padding = size, scale = size, step = size,
  x = finite, y = finite, min = finite, max = finite,
  columns = numeric(expect.integer), show = numeric(expect.integer),
  tooltip = expect.string, shortcut = expect.string, format = expect.string, hint = expect.string,
  anchor = one_of(options.ANCHORS), align = one_of(options.ALIGNS), font = themes.check_font,
  values = expect.table, id = anything, grow = anything, rtl = anything, markup = anything,
  disabled = anything, selected = anything, default = anything, focusable = anything,
  adjusts = anything,
  color = function(caller, name, color)
    if type(color) ~= 'string' then themes.check_color(caller, name, color) end
  end,
  style = function(caller, name, style)
    local _ <close> = serials.apart('ui')
    if type(style) ~= 'string' then themes.merge_style(caller, name, style, {}) end
  end,
}

---Makes one table equal to another.
---@param copy table
---@param source table
---@param caller? string If they are options, which are checked as they change.
---@return boolean changed
function options.mirror(copy, source, caller)
  local changed = false
  for key in next, copy do
    if source[key] == nil then
      copy[key], changed = nil, true
    end
  end
  for key, value in next, source do
    if copy[key] ~= value then
      if caller and not OPTIONS[key] then
        mistakes.warn(mistakes.unknown('ui option', key, OPTIONS))
      end
      if caller and value and OPTIONS[key] then OPTIONS[key](caller, key, value) end
      copy[key], changed = value, true
    end
  end
  return changed
end

return options
