-- The default theme, a game's own laid over it, and looking up a widget's style.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local serials = require('anchor.native.serials')
local type, pairs, floor, max = type, pairs, math.floor, math.max

local theme = {}

-- stylua: ignore
local STYLE_KEYS = {
  'font', 'color', 'fill', 'border', 'shadow', 'radius', 'padding_x', 'padding_y', 'image',
  'border_size', 'tint', 'hot', 'held', 'selected', 'disabled',
}
local IS_STATE = { hot = true, held = true, selected = true, disabled = true }
local IS_COLOR = { color = true, fill = true, border = true, shadow = true, tint = true }
-- The tables of a theme that are no styles, and whether any key may be in them.
local GROUPS = { colors = true, controls = true, spring = false, sounds = false, words = false }

---@param unit integer Pixels to each of those of the built-in font.
---@return table
local function default(unit)
  ---@type fun(style: table, radius: integer, padding_x: integer, padding_y: integer): table
  local function box(style, radius, padding_x, padding_y)
    style.radius, style.padding_x, style.padding_y =
      radius * unit, padding_x * unit, padding_y * unit
    style.color, style.disabled = style.color or 'text', { color = 'muted' }
    return style
  end
  local function raised(style, radius, padding_x, padding_y)
    style.fill, style.border, style.shadow = 'raised', 'edge', 'shadow'
    style.held, style.selected = { fill = 'sunken' }, { border = 'accent', color = 'accent' }
    box(style, radius, padding_x, padding_y).disabled =
      { color = 'muted', fill = 'panel', border = 'raised', shadow = false, tint = 0x909090FF }
    return style
  end
  -- stylua: ignore
  return {
    rtl = false, icons = false, unit = unit, gap = 4 * unit, margin = 8 * unit,
    control_width = 96 * unit, tooltip_width = 150 * unit, tooltip_delay = 0.35,
    colors = {
      text = 0xEEF1F8FF, muted = 0x858DA8FF, accent = 0xFFC24DFF, panel = 0x1C2033FF,
      raised = 0x323956FF, sunken = 0x10121FFF, edge = 0x4A5379FF, shade = 0x06070EB0,
      shadow = 0x00000060, glow = 0xFFFFFF1C, white = 0xFFFFFFFF, black = 0x000000FF,
      gray = 0x909090FF, red = 0xF0605DFF, orange = 0xFF9A4DFF, yellow = 0xFFE066FF,
      green = 0x6FD68AFF, blue = 0x62A8FFFF,
    },
    label = box({}, 0, 0, 0),
    title = box({ color = 'accent' }, 0, 0, 1),
    button = raised({}, 3, 10, 3),
    card = raised({}, 3, 4, 4),
    tab = box({ color = 'muted', hot = { color = 'text' }, selected = { color = 'text' } }, 3, 8, 3),
    setting = box({}, 3, 5, 3),
    bar = box({ fill = 'sunken', border = 'edge' }, 3, 5, 1),
    panel = box({ fill = 'panel', border = 'edge', shadow = 'shadow' }, 5, 8, 8),
    dialog = box({ fill = 'panel', border = 'muted', shadow = 'shadow' }, 5, 10, 8),
    tooltip = box({ fill = 'sunken', border = 'muted', shadow = 'shadow' }, 3, 6, 4),
    spring = { frequency = 5, bounce = 0.5, swell = 2 * unit },
    sounds = {
      move = false, choose = false, change = false, refuse = false, back = false, grab = false,
      drop = false,
    },
    controls = {
      lshift = 'Left Shift', rshift = 'Right Shift', lctrl = 'Left Ctrl', rctrl = 'Right Ctrl',
      lalt = 'Left Alt', ralt = 'Right Alt', leftshoulder = 'LB', rightshoulder = 'RB',
      triggerleft = 'LT', triggerright = 'RT', ['triggerleft+'] = 'LT', ['triggerright+'] = 'RT',
      leftstick = 'L3', rightstick = 'R3', dpup = 'Pad Up', dpdown = 'Pad Down', dpleft = 'Pad Left',
      dpright = 'Pad Right', ['leftx-'] = 'Stick Left', ['leftx+'] = 'Stick Right',
      ['lefty-'] = 'Stick Up', ['lefty+'] = 'Stick Down',
    },
    words = {
      press = 'Press a control', none = 'None', shift = 'Shift', space = 'Space', erase = 'Erase',
      done = 'Done', keys = "1234567890 qwertyuiop asdfghjkl' zxcvbnm,.-",
    },
  }
end

---@param caller string
---@param name string
---@param value any
---@return Font
function theme.check_font(caller, name, value)
  if type(value) ~= 'table' or type(value.name) ~= 'string' or not tonumber(value.height) then
    expect.fail(caller, name, 'a font from font_register', value)
  end
  return value
end

---@param caller string
---@param name string
---@param value any
function theme.check_color(caller, name, value)
  if math.type(value) ~= 'integer' and not (type(value) == 'table' and value.r) then
    expect.fail(caller, name, 'a colour, such as 0xFFC24DFF or color(255, 194, 77)', value)
  end
end

---@param caller string
---@param name string
---@param given any
---@param into table
---@return UiStyle into
function theme.merge_style(caller, name, given, into)
  expect.options(caller, expect.table(caller, name, given), 'style key', STYLE_KEYS)
  for key, value in pairs(given) do
    local path = ('%s.%s'):format(name, key)
    if IS_STATE[key] then
      if IS_STATE[name:match('%a*$')] then expect.fail(caller, path, 'left out', value) end
      value = theme.merge_style(caller, path, value, into[key] or {})
    elseif key == 'font' then
      theme.check_font(caller, path, value)
    elseif key == 'radius' or key == 'padding_x' or key == 'padding_y' then
      value = expect.non_negative(caller, path, value)
    elseif IS_COLOR[key] and value and type(value) ~= 'string' then
      theme.check_color(caller, path, value)
    end
    into[key] = value
  end
  return into
end

---@param given table
---@param into table
---@param name string
---@param is_open? boolean Whether it may have keys that the default has not.
local function merge(given, into, name, is_open)
  for key, value in pairs(expect.table('ui_new', name, given)) do
    local path, usual = ('%s.%s'):format(name, key), into[key]
    local is_top = name == 'theme' and key ~= 'font' and key ~= 'icons'
    if name == 'theme.colors' then theme.check_color('ui_new', path, value) end
    if name == 'theme.sounds' and type(value) == 'string' then
      expect.fail('ui_new', path, 'a sound from sound_load', value)
    end
    if is_top and GROUPS[key] ~= nil then
      merge(value, usual, path, GROUPS[key])
    elseif type(usual) == 'number' and not is_open then
      into[key] = expect.non_negative('ui_new', path, value)
    elseif is_top and (type(value) == 'table' or type(usual) == 'table') then
      into[key] = theme.merge_style('ui_new', path, value, usual or {})
    elseif usual == nil and not is_open then
      mistakes.warn(mistakes.unknown(name .. ' key', key, into))
    else
      into[key] = (type(usual) == 'string' or name == 'theme.controls')
          and expect.string('ui_new', path, value)
        or value
    end
  end
end

---@param given UiTheme
---@return table
function theme.complete(given)
  local font = expect.table('ui_new', 'theme', given).font
    or font_default(max(engine_get_height() // 270, 1))
  local whole =
    default(max(floor(theme.check_font('ui_new', 'theme.font', font).height / 13 + 0.3), 1))
  whole.font = font
  merge(given, whole, 'theme')
  return whole
end

---How far down a line must move for its capitals to lie in the middle of it.
---@param font Font
---@return integer
function theme.drop_of(font)
  local _ <close> = serials.apart('ui')
  local has_it, capital = pcall(font_get_glyph_metrics, font.name, 72)
  return has_it and floor((font.height + capital.bearingY) / 2 - font.ascent + 0.5) or 0
end

---@param style table
---@param node UiNode
---@param key string
---@return any
local function in_state(style, node, key)
  local value
  if node.disabled and style.disabled then value = style.disabled[key] end
  if value == nil and node.held and style.held then value = style.held[key] end
  if value == nil and node.options.selected and style.selected then value = style.selected[key] end
  if value == nil and node.hot and style.hot then value = style.hot[key] end
  return value
end

---A value of a widget's look, in the state that it is in. Any style looks disabled when it is.
---@param node UiNode
---@param key string
---@return any
function theme.look(node, key)
  local value = in_state(node.style, node, key)
  if value == nil and node.disabled then value = in_state(node.usual_style, node, key) end
  if value == nil then value = node.style[key] end
  if value == nil then value = in_state(node.usual_style, node, key) end
  if value == nil then value = node.usual_style[key] end
  return value
end

return theme
