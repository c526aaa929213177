-- The widgets that change a value: switches, sliders, choices, tabs and bindings.
local controls = require('anchor.menu_controls')
local expect = require('anchor.expect')
local layout = require('anchor.ui.layout')
local mirror = require('anchor.ui.options').mirror
local nodes = require('anchor.ui.node')
local serials = require('anchor.native.serials')
local tipped = require('anchor.ui.widgets').tipped
local type, floor, ceil, min, max = type, math.floor, math.ceil, math.min, math.max
local KINDS, declare, declare_labelled = nodes.KINDS, nodes.declare, nodes.declare_labelled

local SWITCH_SPEED <const> = 10
local TAB = { grow = true }

local settings = {}

---@generic T
---@param ui UiState
---@param node UiNode
---@param old T
---@param new T
---@return T new
---@return boolean changed
local function outcome(ui, node, old, new)
  node.value = new
  if new ~= old then nodes.sound(ui, 'change') end
  tipped(ui, node)
  return new, new ~= old
end

---@param ui UiState
---@param label? string
---@param on? boolean
---@param options? UiOptions
---@return boolean, boolean
function settings.switch(ui, label, on, options)
  if on ~= nil and type(on) ~= 'boolean' then
    expect.fail('ui_switch', 'on', 'true or false', on)
  end
  local node = declare_labelled(ui, KINDS.switch, label, options)
  local was_on = on or false
  on = was_on ~= node.chosen
  local share = (node.share or on and 1 or 0) + (on and 1 or -1) * SWITCH_SPEED * ui._dt
  node.share = max(0, min(share, 1))
  node.control_w, node.control_h = 20 * ui.theme.unit, node.font.height
  return outcome(ui, node, was_on, on)
end

---Sets the text that a widget shows beside its label.
---@param node UiNode
---@param note string
local function set_note(node, note)
  if note == node.note and node.note_font == node.font then return end
  node.note, node.note_font, node.note_w = note, node.font, ceil((font_measure(node.font, note)))
end

---@param node UiNode
---@param value number
---@return string
local function format_value(node, value)
  local format = node.options.format
  if not format then
    local is_share = not node.options.min and not node.options.max
    return is_share and floor(value * 100 + 0.5) .. '%' or ('%g'):format(value)
  end
  local ok, text = pcall(string.format, format, value)
  return ok and text or expect.fail('ui_slider', 'format', 'a format for ' .. value, format) --[[@as string]]
end

---@param ui UiState
---@param node UiNode
---@return number? share How far along its track the pointer has taken a slider.
local function pointed_share(ui, node)
  -- A finger may be on its way to scrolling.
  local is_sliding = node.held and (ui._device ~= 'touch' or ui._gesture == 'slide')
  if not is_sliding and not (node.chosen and ui._clicked) then return nil end
  local x, w = layout.track_of(node)
  if ui._press_x < x - node.control_h or ui._press_x > x + w + node.control_h then return nil end
  return node.rtl and 1 - (ui._x - x) / w or (ui._x - x) / w
end

---@param ui UiState
---@param label? string
---@param value number
---@param options? UiOptions
---@return number, boolean
function settings.slider(ui, label, value, options)
  value = expect.finite('ui_slider', 'value', value)
  local node = declare_labelled(ui, KINDS.slider, label, options)
  local least, most, new = node.options.min or 0, node.options.max or 1, value
  local range = most - least
  if range <= 0 then expect.fail('ui_slider', 'max', 'above min', most) end
  local is_whole = range >= 5 and math.type(range) == 'integer'
  local step = node.options.step or is_whole and max(range // 20, 1) or range / 20
  if step < range * 1e-9 then expect.fail('ui_slider', 'step', 'above 0', step) end

  local share = node.reserved and pointed_share(ui, node)
  if share or node.nudge ~= 0 then
    local steps = floor((share and share * range or value - least) / step + 0.5) + node.nudge
    new = share and share >= 1 and most or max(least, min(least + steps * step, most))
    if math.type(new) == 'float' then new = ('%.12g'):format(new) + 0.0 end -- 0.3, not 0.30000000000000004.
  end
  if new ~= node.value or node.note_font ~= node.font or node.format ~= node.options.format then
    set_note(node, format_value(node, new))
    local widest = max(font_measure(node.font, format_value(node, most)), node.note_w)
    widest = ceil(max(font_measure(node.font, format_value(node, least)), widest))
    node.format, node.reserved = node.options.format, widest > 0 and widest + node.gap or 0
  end
  node.share = max(0, min((new - least) / range, 1))
  node.control_w, node.control_h = ui.theme.control_width, node.font.height
  return outcome(ui, node, value, new)
end

---@param caller string
---@param index any
---@param names any
---@return integer index
local function check_names(caller, index, names)
  index = expect.integer(caller, 'index', index)
  if expect.table(caller, 'names', names)[index] == nil or index < 1 then
    expect.fail(caller, 'index', ('from 1 to the number of names, %d'):format(#names), index)
  end
  return index
end

---@param ui UiState
---@param label? string
---@param index integer
---@param names string[]
---@param options? UiOptions
---@return integer, boolean
function settings.choice(ui, label, index, names, options)
  index = check_names('ui_choice', index, names)
  local node = declare_labelled(ui, KINDS.choice, label, options)
  local offset, arrow = node.chosen and 1 or node.nudge, node.font.height
  if node.chosen and ui._clicked then
    local x, w = layout.control_of(node)
    local along = node.rtl and x + w - ui._x or ui._x - x
    if along >= -arrow and along < w / 3 then offset = -1 end
  end
  if not node.names then
    local _ <close> = serials.apart('ui')
    node.names = {}
  end
  if mirror(node.names, names) or node.note_font ~= node.font then
    node.widest = 0
    for _, name in ipairs(names) do
      node.widest = max(node.widest, ceil((font_measure(node.font, tostring(name)))))
    end
  end
  local new = (index - 1 + offset) % max(#names, 1) + 1
  if new ~= index then ui._rewording = ui._turn + 1 end -- It may be that of the language.
  set_note(node, tostring(names[new]))
  node.control_w, node.control_h = max(ui.theme.control_width, node.widest + 2 * arrow), arrow
  return outcome(ui, node, index, new)
end

---@param ui UiState
---@param index integer
---@param names string[]
---@param options? UiOptions
---@return integer, boolean
function settings.tabs(ui, index, names, options)
  index = check_names('ui_tabs', index, names)
  local row = nodes.open(ui, declare(ui, KINDS.tabs, nil, options))
  local new, offset, has_focus = index, 0, false
  if ui._takes_shortcuts and row.in_scope and row.listens and not row.disabled then
    offset = (is_pressed('menu_tab_right') and 1 or 0) - (is_pressed('menu_tab_left') and 1 or 0)
    offset = row.rtl and -offset or offset
  end
  local own = row.options
  TAB.markup, TAB.values, TAB.font = own.markup, own.values, own.font
  for i = 1, #names do
    TAB.id, TAB.selected = i, i == index
    local tab = declare_labelled(ui, KINDS.tab, names[i], TAB)
    new, offset, has_focus = tab.chosen and i or new, offset + tab.nudge, has_focus or tab.focused
  end
  new = (new - 1 + offset) % max(#names, 1) + 1
  if new ~= index and row[new] then
    row[new].options.selected, row[index].options.selected = true, false
    row[new].takes_focus = true -- As if it had done so before, since the screen is still the same.
    if has_focus or row[new].chosen then ui._focus = row[new] end
    -- If the focus goes with the old page, it is to come back at the top of the new.
    ui._focus_x, ui._focus_y, ui._focus_home = layout.left_of(row, 0, 0), row.y, row.scroller
  end
  return outcome(ui, nodes.close(ui), index, new)
end

---@param ui UiState
---@param action string
---@return string?
local function describe(ui, action)
  local names = controls.describe(action)
  local function name_of(name) return ui.theme.controls[name] or name:gsub('^%l', string.upper) end
  return names and (names:gsub('[^, ][^,]*', name_of))
end

---@param ui UiState
---@param node UiNode
---@param action string
---@return boolean changed
local function await_control(ui, node, action)
  local control = input_get_captured()
  node.patience = node.patience - ui._dt
  local is_tapped = ui._device == 'touch' and mouse_is_pressed(1) -- A phone has no Escape.
  if not control and not is_tapped and node.patience > 0 then return false end
  input_stop_capture()
  ui._binding, ui._stirred = false, true
  if not control or control == 'key:escape' or ui._device == 'touch' then return false end
  controls.rebind(ui._actions, action, control)
  nodes.sound(ui, 'change')
  return true
end

---@param ui UiState
---@param label string
---@param action string
---@param options? UiOptions
---@return boolean
function settings.binding(ui, label, action, options)
  expect.string('ui_binding', 'action', action)
  local node, words = declare_labelled(ui, KINDS.binding, label, options), ui.theme.words
  local is_stale = node.value ~= action or node.described ~= ui._edition
  local _ <close> = (is_stale or ui._binding == node) and serials.apart('ui')
  if not ui._actions[action] then -- It may have scrolled away by the time another takes its control.
    ui._actions[action], ui._actions[#ui._actions + 1] = true, { action = action }
  end
  local changed = ui._binding == node and await_control(ui, node, action)
  if node.chosen then
    nodes.sound(ui, 'choose')
    ui._binding, node.patience = node, controls.REBIND_TIMEOUT
    input_start_capture()
  end
  if is_stale or changed then
    node.value, node.described, node.controls = action, ui._edition, describe(ui, action)
  end
  node.is_waiting = ui._binding == node
  set_note(node, node.is_waiting and words.press or node.controls or words.none)
  node.control_w = max(ui.theme.control_width, node.note_w + 2 * node.gap)
  node.control_h = node.font.height
  tipped(ui, node)
  return changed
end

return settings
