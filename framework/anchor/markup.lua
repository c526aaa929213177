-- Reads the markup of rich text into a plain string, and runs of it that have one style each.
local labelled = require('anchor.labelled')
local mistakes = require('anchor.native.mistakes')
local type, pairs, tonumber, tostring = type, pairs, tonumber, tostring
local concat, max, char = table.concat, math.max, string.char
local get_controls = input_get_controls

local ICON <const> = '\u{FFFC}'
local BLACK <const> = 0x000000FF
local MOST_NESTING <const> = 64

local DEFAULT_COLORS = {
  white = 0xFFFFFFFF,
  black = BLACK,
  gray = 0x909090FF,
  red = 0xFF0000FF,
  orange = 0xFF8000FF,
  yellow = 0xFFFF00FF,
  green = 0x00FF00FF,
  blue = 0x0000FFFF,
}

local DEVICE_OF = { key = 'keyboard', mouse = 'keyboard', button = 'gamepad', axis = 'gamepad' }

---@class (exact) TextRun
---@field start? integer Where it begins in the plain text, in bytes from 0.
---@field first? integer The number of its first character, once it is laid out.
---@field font any A name.
---@field color? any
---@field outline? any
---@field shadow? any
---@field outline_width? number
---@field shadow_x? number
---@field shadow_y? number
---@field wave? number
---@field shake? number
---@field icon? any
---@field isolated? boolean Which way it runs has no bearing on the text around it.
---@field tag? string
---@field pace number The time that a character takes, as a multiple of the usual.
---@field pause? number Seconds to wait before it.
---@field effect? TextEffectUse The innermost.

---@class (exact) TextEffectUse
---@field apply function
---@field argument? string|number
---@field outer? TextEffectUse

---@class (exact) MarkupReader
---@field source string
---@field at integer Where the tag or the value at hand begins.
---@field options table
---@field device string
---@field pieces string[]
---@field length integer
---@field runs TextRun[]
---@field style TextRun
---@field open {name: string, at: integer, outer: TextRun}[]
---@field pause? number
---@field has_controls? boolean

---Raises, and shows the line with a mark under the place.
---@param reader MarkupReader
---@param problem string
local function fail(reader, problem)
  local source, at = reader.source, reader.at
  local _, line = source:sub(1, at - 1):gsub('\n', '')
  local before = source:sub(source:sub(1, at - 1):match('^.*\n()') or 1, at - 1)
  local function cut(text, from, to)
    if not utf8.len(text) then return (text:gsub('[\128-\255]', '?'):sub(from, to)) end
    return text:sub(utf8.offset(text, from) or 1, to and (utf8.offset(text, to + 1) or 0) - 1)
  end
  local column = (utf8.len(before) or #before) + 1
  local lead = cut(before, max(column - 40, 1))
  local excerpt = (lead .. cut(source:match('[^\r\n]*', at), 1, 40)):gsub('%c', ' ')
  local message = 'text_new: %s, at line %d, character %d of the markup:\n  %s\n  %s^'
  mistakes.raise(message:format(problem, line + 1, column, excerpt, (' '):rep(utf8.len(lead) or 0)))
end

---@param reader MarkupReader
---@param kind string
---@param name? string
---@param known table
---@return any
local function look_up(reader, kind, name, known)
  if not name then fail(reader, ('this tag needs a name, as in [%s=NAME]'):format(kind)) end
  local found = known[name]
  if found == nil and tonumber(name) then found = known[tonumber(name)] end
  if found == nil then fail(reader, mistakes.unknown(kind, name, known)) end
  return found
end

---@param reader MarkupReader
---@param name? string
---@return any
local function color_of(reader, name)
  local digits = name and name:match('^#(.*)')
  if not digits then
    local found = look_up(reader, 'color', name, reader.options.colors or DEFAULT_COLORS)
    if math.type(found) == 'integer' or type(found) == 'table' and found.r then return found end
    fail(reader, ("colors['%s'] is no colour"):format(name))
  end
  if not digits:find('^%x+$') or #digits ~= 6 and #digits ~= 8 then
    fail(reader, 'a colour is written as #RRGGBB or #RRGGBBAA')
  end
  return tonumber(#digits == 6 and digits .. 'FF' or digits, 16)
end

---@param reader MarkupReader
---@param text? string
---@param default? number
---@param least? number
---@return number
local function amount_of(reader, text, default, least)
  local number = text == nil and default or tonumber(text or '')
  if not (number and number >= (least or 0) and number <= 1000) then
    fail(reader, ('this tag takes a number from %g to 1000 after ='):format(least or 0))
  end
  return number --[[@as number]]
end

---@param font any
---@return any
local function name_of(font) return type(font) == 'table' and font.name or font end

---@param style TextRun
---@return TextRun
local function copy(style)
  local copied = {}
  for key, value in pairs(style) do
    copied[key] = value
  end
  return copied
end

---@param reader MarkupReader
---@param text string
---@param icon? any
local function emit(reader, text, icon)
  local run = copy(reader.style)
  run.start, run.icon, run.pause, reader.pause = reader.length, icon, reader.pause, nil
  reader.runs[#reader.runs + 1], reader.pieces[#reader.pieces + 1] = run, text
  reader.length = reader.length + #text
end

---What each tag that must be closed does to the style.
---@type table<string, fun(reader: MarkupReader, style: TextRun, argument?: string)>
local SPANS = {
  color = function(reader, style, name) style.color = color_of(reader, name) end,
  outline = function(reader, style, name) style.outline = name and color_of(reader, name) or BLACK end,
  shadow = function(reader, style, name) style.shadow = name and color_of(reader, name) or BLACK end,
  wave = function(reader, style, amount) style.wave = amount_of(reader, amount, 2) end,
  shake = function(reader, style, amount) style.shake = amount_of(reader, amount, 1) end,
  speed = function(reader, style, factor)
    style.pace = style.pace / amount_of(reader, factor, nil, 0.001)
  end,
  font = function(reader, style, name)
    style.font = name_of(look_up(reader, 'font', name, reader.options.fonts or fonts))
  end,
  tag = function(reader, style, name)
    style.tag = name or fail(reader, 'this tag needs a name, as in [tag=NAME]')
  end,
}

---The action's first control on the device in use, or else its very first.
---@param reader MarkupReader
---@param action? string
---@return string
local function control_of(reader, action)
  local controls = get_controls(action or '')
  if not controls[1] then
    fail(reader, ("the action '%s' has no control bound"):format(action or ''))
  end
  for i = 1, #controls do
    if DEVICE_OF[controls[i]:match('^%a*')] == reader.device then return controls[i] end
  end
  return controls[1]
end

---What each tag that stands alone adds.
---@type table<string, fun(reader: MarkupReader, argument?: string)>
local SINGLES = {
  icon = function(reader, name)
    emit(reader, ICON, look_up(reader, 'icon', name, reader.options.icons or images))
  end,
  pause = function(reader, seconds)
    reader.pause = (reader.pause or 0) + amount_of(reader, seconds, 0.5)
  end,
  control = function(reader, action)
    local control = labelled(control_of(reader, action))
    local icon = (reader.options.icons or images)[control]
    reader.has_controls = true
    emit(
      reader,
      icon and ICON or (control:gsub('^key:', ''):gsub('^button:', ''):gsub(':', ' '):upper()),
      icon
    )
  end,
}

---@param reader MarkupReader
---@param name string
local function fail_unknown_tag(reader, name)
  local known = {}
  for _, tags in pairs({ SPANS, SINGLES, reader.options.effects }) do
    for tag in pairs(tags) do
      known[tag] = true
    end
  end
  fail(reader, mistakes.unknown('tag', name, known) .. '; write [[ for a plain [')
end

---@param reader MarkupReader
---@param name string
---@param argument? string
local function open_tag(reader, name, argument)
  local effect = reader.options.effects and reader.options.effects[name]
  if not effect and SINGLES[name] then
    SINGLES[name](reader, argument)
    return
  end
  if not effect and not SPANS[name] then fail_unknown_tag(reader, name) end
  if #reader.open == MOST_NESTING then fail(reader, 'tags are nested more than 64 deep') end
  local style = copy(reader.style)
  if effect then
    if type(effect) ~= 'function' then
      fail(reader, ("effects['%s'] is no function"):format(name))
    end
    style.effect = {
      apply = effect,
      argument = argument and tonumber(argument) or argument,
      outer = style.effect,
    }
  else
    SPANS[name](reader, style, argument)
  end
  reader.open[#reader.open + 1] = { name = name, at = reader.at, outer = reader.style }
  reader.style = style
end

---@param reader MarkupReader
---@param name string
local function close_tag(reader, name)
  local last = reader.open[#reader.open]
  if not last then fail(reader, ('[/%s] closes nothing'):format(name)) end
  if last.name ~= name then
    fail(reader, ('[/%s] comes where [/%s] is due'):format(name, last.name))
  end
  reader.style, reader.open[#reader.open] = last.outer, nil
end

---@param digits string
---@return string
local function unescaped(digits) return char(tonumber(digits, 16)) end

---`{=text}` is a value that is written out, as `strings_markup` does, with %XX for any byte.
---@param reader MarkupReader
---@param name string
local function put_value(reader, name)
  local value = name:find('^=') and name:sub(2):gsub('%%(%x%x)', unescaped)
    or look_up(reader, 'value', name, reader.options.values or {})
  if type(value) == 'function' or type(value) == 'table' and not getmetatable(value) then
    fail(reader, ("values['%s'] is a %s, not a string or a number"):format(name, type(value)))
  end
  local text = tostring(value)
  emit(reader, text)
  -- A number goes with the signs beside it, as in {hp}/{most}.
  reader.runs[#reader.runs].isolated = text:find('[^%d%p ]') ~= nil
end

---Reads what begins with a bracket or a brace, and gives the place after it.
---@param reader MarkupReader
---@return integer
local function read_mark(reader)
  local source, at = reader.source, reader.at
  local mark = source:sub(at, at)
  local doubled = source:sub(at + 1, at + 1) == mark
  if doubled or mark == ']' or mark == '}' then
    emit(reader, mark)
    return at + (doubled and 2 or 1)
  end
  local inside, after = source:match(mark == '[' and '^%[([^][\n]*)%]()' or '^{([^{}\n]*)}()', at)
  if not inside then
    fail(reader, ('this %s is not closed; write %s for a plain one'):format(mark, mark:rep(2)))
  end
  if mark == '{' then
    put_value(reader, inside)
  elseif inside:find('^/') then
    close_tag(reader, inside:sub(2))
  else
    local name, argument = inside:match('^([^=]*)=(.*)')
    open_tag(reader, name or inside, argument)
  end
  return after
end

---@param source string
---@param font any
---@param options table
---@param device string 'keyboard' or 'gamepad', whose controls are shown.
---@return string plain
---@return TextRun[] runs The last is empty, and holds any pause at the end.
---@return boolean? has_controls
return function(source, font, options, device)
  ---@type MarkupReader
  local reader = {
    source = source,
    at = 1,
    options = options,
    device = device,
    pieces = {},
    length = 0,
    runs = {},
    open = {},
    style = {
      font = name_of(font),
      pace = 1,
      outline_width = options.outline_width,
      shadow_x = options.shadow_x,
      shadow_y = options.shadow_y,
    },
  }
  local from = 1
  while from <= #source do
    reader.at = source:find('[][{}]', from) or #source + 1
    if reader.at > from then emit(reader, source:sub(from, reader.at - 1)) end
    from = reader.at <= #source and read_mark(reader) or reader.at
  end
  local unclosed = reader.open[#reader.open]
  if unclosed then
    reader.at = unclosed.at
    fail(reader, ('this tag is never closed; add [/%s]'):format(unclosed.name))
  end
  emit(reader, '')
  return concat(reader.pieces), reader.runs, reader.has_controls
end
