-- The text field, and the keys that it puts on the screen for a player who has none.
local expect = require('anchor.expect')
local focus = require('anchor.ui.focus')
local layout = require('anchor.ui.layout')
local nodes = require('anchor.ui.node')
local serials = require('anchor.native.serials')
local widgets = require('anchor.ui.widgets')
local abs, min, max = math.abs, math.min, math.max

local MOST_CHARACTERS <const> = 200
local REPEAT_DELAY <const> = 0.4
local REPEAT_INTERVAL <const> = 0.04
local CHARACTER <const> = '[^\128-\191][\128-\191]*'
local REPEATING_KEYS = { 'backspace', 'delete', 'left', 'right' }

local ECHO, KEYS, KEY = { focusable = false }, { rtl = false, gap = 2 }, { padding = 3 }
local SHIFT, WIDE, ERASE = { grow = true }, { grow = true }, { grow = true, shortcut = 'menu_grab' }

local field = {}

---@param node UiNode
---@param glyph PlacedGlyph
---@return boolean
local function runs_left(node, glyph)
  local code = glyph.codepoint
  return code >= 0x590 and code < 0x900
    or code >= 0xFB1D and code < 0xFF00
    or code < 48 and node.runs_left
end

---Sets what a field shows, and `stops`: the x of the caret after each number of bytes where it may be.
---@param node UiNode
---@param shown string
local function set_shown(node, shown)
  if shown == node.note and node.note_font == node.font then return end
  local _ <close> = serials.apart('ui')
  local glyphs, stops, latest = font_layout(node.font, shown), { [0] = 0 }, 0
  node.note, node.note_font, node.note_w = shown, node.font, font_measure(node.font, shown)
  node.runs_left = glyphs[2] and glyphs[1].position > glyphs[#glyphs].position
  for _, glyph in ipairs(glyphs) do
    local before, after = glyph.x, glyph.x + glyph.advance
    if runs_left(node, glyph) then
      before, after = after, before
    end
    if glyph.advance > 0 then stops[glyph.position - 1] = before end
    if glyph.position > latest then
      latest, stops[#shown] = glyph.position, after
    end
  end
  stops[#shown] = stops[#shown] or 0
  node.stops = stops
end

---@param node UiNode
---@param way integer
---@return integer caret
local function next_stop(node, way)
  for at = node.caret + way, way > 0 and #node.note or 0, way do
    if node.stops[at] then return at end
  end
  return node.caret
end

---@param ui UiState
---@param node UiNode
---@return number x Where the field's text begins on the screen.
function field.origin(ui, node)
  local x, w = layout.control_of(node)
  local inset = 3 * ui.theme.unit
  local room = w - 2 * inset
  if node.note_w <= room then return x + inset + (node.rtl and room - node.note_w or 0) end
  return x + inset - max(0, min(node.slid or 0, node.note_w - room))
end

---@param ui UiState
---@param node UiNode
local function point_caret(ui, node)
  local x, nearest = ui._x - field.origin(ui, node), math.huge
  for at = 0, #node.note do
    if node.stops[at] and abs(node.stops[at] - x) < nearest then
      node.caret, nearest = at, abs(node.stops[at] - x)
    end
  end
end

---@param node UiNode
---@param text string
---@param typed string
---@return string
local function insert(node, text, typed)
  local room = (node.options.max or MOST_CHARACTERS) - select(2, text:gsub(CHARACTER, ''))
  local line, length = typed:gsub('%c+', '\n'):gsub('\n$', ''):gsub('\n', ' '), 0
  for character in line:gmatch(CHARACTER) do
    if room < 1 then break end
    length, room = length + #character, room - 1
  end
  local kept = line:sub(1, length)
  node.caret = node.caret + #kept
  return text:sub(1, node.caret - #kept) .. kept .. text:sub(node.caret - #kept + 1)
end

---@param node UiNode
---@param text string
---@param pattern string What to take from the end of the text before the caret.
---@return string
local function erase(node, text, pattern)
  local before, after =
    text:sub(1, node.caret):gsub(pattern .. '$', '', 1), text:sub(node.caret + 1)
  node.caret = #before
  return before .. after
end

---@param ui UiState
---@param node UiNode
---@return string? key An editing key that has just been pressed, or that repeats.
local function pushed_key(ui, node)
  node.patience = node.patience - ui._dt
  for _, key in ipairs(REPEATING_KEYS) do
    local is_new = key_is_pressed(key)
    if is_new or key == node.repeating and node.patience <= 0 and key_is_down(key) then
      node.repeating, node.patience = key, is_new and REPEAT_DELAY or REPEAT_INTERVAL
      return key
    end
  end
  return nil
end

---@param ui UiState
---@param node UiNode
---@param text string
---@return string
local function edit(ui, node, text)
  local key = pushed_key(ui, node)
  -- AltGr, which types, is Ctrl and Alt on Windows.
  local has_ctrl = (key_is_down('lctrl') or key_is_down('rctrl')) and not key_is_down('ralt')
  if key == 'backspace' then return erase(node, text, has_ctrl and '[^ ]* *' or CHARACTER) end
  if key == 'delete' then return text:sub(1, node.caret) .. text:sub(next_stop(node, 1) + 1) end
  if key then node.caret = next_stop(node, (key == 'right') == not node.runs_left and 1 or -1) end
  if key_is_pressed('home') then node.caret = 0 end
  if key_is_pressed('end') then node.caret = #text end
  if has_ctrl and key_is_pressed('c') then clipboard_set(text) end
  return has_ctrl and key_is_pressed('v') and insert(node, text, clipboard_get() or '') or text
end

---@param ui UiState
---@param node UiNode
---@param text string
---@return string text
---@return 'entered'|'left'|nil ending
local function follow_keyboard(ui, node, text)
  if ui._press and ui._press_time + ui._dt >= ui._time and ui._pressed ~= node then
    return text, 'left'
  end
  if ui._chosen and ui._chosen ~= node then return text, 'left' end
  local was_drafting, typed = node.draft ~= '', input_text()
  node.draft, node.draft_caret =
    input_composition(field.origin(ui, node) + (node.caret_x or 0), node.y + node.h)
  if typed ~= '' then text = insert(node, text, typed) end
  if was_drafting or node.draft ~= '' then return text end -- The input method has the keys.
  set_shown(node, text)
  if node.held then point_caret(ui, node) end
  text = edit(ui, node, text)
  if key_is_pressed('escape') then return node.before, 'left' end
  if key_is_pressed('enter') or key_is_pressed('kpenter') then return text, 'entered' end
  local is_back = key_is_pressed('up') or key_is_down('lshift') or key_is_down('rshift')
  if not (key_is_pressed('tab') or key_is_pressed('down') or key_is_pressed('up')) then
    return text
  end
  ui._pointing = false
  focus.move(ui, node, 0, is_back and -1 or 1)
  return text, 'left'
end

---@param ui UiState
---@param node UiNode
---@return string[] keys
---@return integer columns
local function keys_of(ui, node)
  local rows = ui.theme.words.keys
  if node.key_rows ~= rows then
    local _ <close> = serials.apart('ui')
    node.key_rows, node.keys = rows, {}
    for character in rows:gsub(' ', ''):gmatch(CHARACTER) do
      node.keys[#node.keys + 1] = character
    end
    node.key_columns = max(select(2, rows:match('[^ ]*'):gsub(CHARACTER, '')), 1)
  end
  return node.keys, node.key_columns
end

---@param ui UiState
---@param node UiNode
---@param text string
---@param caret integer|false An input method's draft, which is not yet part of the text, shows there.
local function show(ui, node, text, caret)
  local draft = caret and node.draft or ''
  local at = caret or 0
  set_shown(node, draft == '' and text or text:sub(1, at) .. draft .. text:sub(at + 1))
  node.draft_x, node.draft_w = 0, 0
  if draft ~= '' then
    local from, to = node.stops[at] or 0, node.stops[at + #draft] or node.note_w
    node.draft_x, node.draft_w, caret = min(from, to), abs(to - from), at + node.draft_caret
  end
  node.value, node.control_w, node.control_h = text, ui.theme.control_width, node.font.height
  node.caret_x = caret and (node.stops[caret] or node.note_w)
  if caret ~= node.shown_caret then node.blink_start = ui._time end
  local _, w = layout.control_of(node)
  local x = node.caret_x or node.runs_left and node.note_w or 0
  node.shown_caret, node.slid = caret, min(max(node.slid or 0, x - w + 7 * ui.theme.unit), x)
end

---@param ui UiState
---@param node UiNode
---@param text string
---@return string text
---@return 'entered'|'left'|nil ending
local function follow_screen_keys(ui, node, text)
  local words, keys, columns = ui.theme.words, keys_of(ui, node)
  local ending = widgets.dialog(ui, node.text and node.text._plain or node.options.hint) and 'left'
    or nil
  local echo = nodes.declare_labelled(ui, nodes.KINDS.field, nil, ECHO)
  widgets.grid(ui, columns, KEYS)
  for _, key in ipairs(keys) do
    key = node.shifted and key:upper() or key
    if widgets.button(ui, key, KEY) then
      text, node.shifted = insert(node, text, key), false
    end
  end
  widgets.close(ui)
  widgets.container(ui, 'row', KEYS)
  SHIFT.selected = node.shifted
  if widgets.button(ui, words.shift, SHIFT) then node.shifted = not node.shifted end
  if widgets.button(ui, words.space, WIDE) then text = insert(node, text, ' ') end
  if widgets.button(ui, words.erase, ERASE) then text = erase(node, text, CHARACTER) end
  if widgets.button(ui, words.done, WIDE) then ending = 'entered' end
  widgets.close(ui)
  widgets.close(ui)
  echo.is_echo = true
  show(ui, echo, text, node.caret)
  ui._last = node
  return text, ending
end

---@param ui UiState
---@param label? string
---@param text string
---@param options? UiOptions
---@return string, boolean
function field.declare(ui, label, text, options)
  expect.string('ui_field', 'text', text)
  local node, ending = nodes.declare_labelled(ui, nodes.KINDS.field, label, options), nil
  local device = ui._device
  local has_keys = device == 'gamepad' or device == 'touch' or device == 'mouse' and node.has_keys
  local begins = node.chosen and ui._editing ~= node
  if begins then
    ui._editing, ui._typing, node.before = node, true, text
    node.patience, node.repeating, node.shifted, node.draft = 0, false, text == '', ''
    nodes.sound(ui, 'choose')
  end
  if ui._editing == node then
    if begins or text ~= node.value then node.caret = #text end -- The game may have changed it.
    if has_keys then
      node.draft = ''
      text, ending = follow_screen_keys(ui, node, text)
    elseif not begins then -- The key that began it must not be typed.
      text, ending = follow_keyboard(ui, node, text)
    end
    if ending or node.disabled then ui._editing = false end
    if ending == 'entered' and not has_keys then nodes.sound(ui, 'choose') end
  end
  node.has_keys = ui._editing == node and has_keys
  show(ui, node, text, ui._editing == node and node.caret)
  widgets.tipped(ui, node)
  return text, ending == 'entered'
end

return field
