-- The widgets and containers, but for the text field. ui.lua describes each.
local controls = require('anchor.menu_controls')
local expect = require('anchor.expect')
local layout = require('anchor.ui.layout')
local mistakes = require('anchor.native.mistakes')
local nodes = require('anchor.ui.node')
local serials = require('anchor.native.serials')
local type, floor, ceil, min, max = type, math.floor, math.ceil, math.min, math.max
local KINDS, declare, declare_labelled = nodes.KINDS, nodes.declare, nodes.declare_labelled

local MOST_ROWS <const> = 1e9
local TRAIL_SPEED <const> = 0.8 -- Of what a bar has lost, in lengths of the bar a second.
local SWITCH_SPEED <const> = 10

local widgets = {}

-- Options for the widgets that others are made of.
local TIP, TAB, SPACE = {}, { grow = true }, {}
local TITLE = { style = 'title', align = 'center', markup = false }

---@param caller string
---@param ui UiState
---@return UiNode
local function latest(caller, ui)
  nodes.expect_open(caller, ui)
  return ui._last or mistakes.raise(caller .. ': call it after the widget that it is for') --[[@as UiNode]]
end

---@param ui UiState
---@return UiNode
function widgets.last(ui) return latest('ui_last', ui) end

---@param ui UiState
---@param options? UiOptions
---@return boolean
function widgets.tooltip(ui, options)
  local owner = latest('ui_tooltip', ui)
  owner.has_tip = true
  if ui._tip ~= owner then return false end
  nodes.open(ui, declare(ui, KINDS.tooltip, nil, options, ui._tips)).owner = owner
  return true
end

---Declares the tooltip that a finished widget has in its options.
---@param ui UiState
---@param node UiNode
---@return UiNode node
local function tipped(ui, node)
  if node.options.tooltip and widgets.tooltip(ui) then
    TIP.values = node.options.values
    declare_labelled(ui, KINDS.label, node.options.tooltip, TIP)
    nodes.close(ui)
    ui._last = node
  end
  return node
end
widgets.tipped = tipped

---@param ui UiState
function widgets.close(ui)
  if nodes.expect_open('ui_close', ui) == ui._main then
    mistakes.raise('ui_close: no container is open')
  end
  local node = nodes.close(ui)
  ui._last = node.owner or tipped(ui, node)
end

---@param ui UiState
---@param node UiNode
---@return boolean
local function is_chosen(ui, node)
  if node.chosen then nodes.sound(ui, 'choose') end
  return node.chosen
end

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

---@param from number
---@param to number
---@param most number
---@return number
local function approach(from, to, most) return max(from - most, min(to, from + most)) end

---@param ui UiState
---@param markup string|RichText
---@param options? UiOptions
function widgets.label(ui, markup, options)
  if not markup then expect.string('ui_label', 'markup', markup) end
  tipped(ui, declare_labelled(ui, KINDS.label, markup, options))
end

---@param ui UiState
---@param sprite any
---@param options? UiOptions
function widgets.image(ui, sprite, options)
  local sheet = expect.table('ui_image', 'sprite', sprite).spritesheet
  local w, h = sprite.width, sprite.height
  if type(sheet) == 'table' then
    w, h = sheet.frame_width, sheet.frame_height
  end
  if type(w) ~= 'number' or type(h) ~= 'number' then
    expect.fail('ui_image', 'sprite', 'an image, an animation or a slice', sprite)
  end
  local node = declare(ui, KINDS.image, nil, options)
  node.sprite, node.scale = sprite, node.options.scale or 1
  node.control_w, node.control_h = ceil(w * node.scale), ceil(h * node.scale)
  tipped(ui, node)
end

---@param ui UiState
---@param label? string
---@param value number
---@param options? UiOptions
function widgets.bar(ui, label, value, options)
  value = expect.finite('ui_bar', 'value', value)
  local node = declare_labelled(ui, KINDS.bar, label, options)
  local most = node.options.max or 1
  node.value, node.share = value, most > 0 and max(0, min(value / most, 1)) or 0
  node.trail = max(node.share, (node.trail or 0) - TRAIL_SPEED * ui._dt)
  node.control_w, node.control_h = label and 0 or ui.theme.control_width // 2, 5 * ui.theme.unit
  tipped(ui, node)
end

---@param ui UiState
---@param label string
---@param options? UiOptions
---@return boolean
function widgets.button(ui, label, options)
  nodes.expect_open('ui_button', ui)
  if not label then expect.string('ui_button', 'label', label) end
  return is_chosen(ui, tipped(ui, declare_labelled(ui, KINDS.button, label, options)))
end

---@param ui UiState
---@param label? string
---@param on? boolean
---@param options? UiOptions
---@return boolean, boolean
function widgets.switch(ui, label, on, options)
  if on ~= nil and type(on) ~= 'boolean' then
    expect.fail('ui_switch', 'on', 'true or false', on)
  end
  local node = declare_labelled(ui, KINDS.switch, label, options)
  local was_on = on or false
  on = was_on ~= node.chosen
  node.share = approach(node.share or on and 1 or 0, on and 1 or 0, SWITCH_SPEED * ui._dt)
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

---Where a slider's knob runs: along its control, up to the value that it shows.
---@param node UiNode
---@return number x
---@return number w
function widgets.track_of(node)
  local x, w = layout.control_of(node)
  local inset, note = node.control_h // 3, node.reserved
  return x + inset + (node.rtl and note or 0), max(w - note - 2 * inset, 1)
end

---@param ui UiState
---@param node UiNode
---@return number? share How far along its track the pointer has taken a slider.
local function pointed_share(ui, node)
  -- A finger may be on its way to scrolling.
  local is_sliding = node.held and (ui._device ~= 'touch' or ui._gesture == 'slide')
  if not is_sliding and not (node.chosen and ui._clicked) then return nil end
  local x, w = widgets.track_of(node)
  if ui._press_x < x - node.control_h or ui._press_x > x + w + node.control_h then return nil end
  return node.rtl and 1 - (ui._x - x) / w or (ui._x - x) / w
end

---@param ui UiState
---@param label? string
---@param value number
---@param options? UiOptions
---@return number, boolean
function widgets.slider(ui, label, value, options)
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
function widgets.choice(ui, label, index, names, options)
  index = check_names('ui_choice', index, names)
  local node = declare_labelled(ui, KINDS.choice, label, options)
  local offset, arrow = node.chosen and 1 or node.nudge, node.font.height
  if node.chosen and ui._clicked then
    local x, w = layout.control_of(node)
    local along = node.rtl and x + w - ui._x or ui._x - x
    if along >= -arrow and along < w / 3 then offset = -1 end
  end
  local _ <close> = not node.names and serials.apart('ui')
  node.names = node.names or {}
  if nodes.mirror(node.names, names) or node.note_font ~= node.font then
    node.widest = 0
    for _, name in ipairs(names) do
      node.widest = max(node.widest, ceil((font_measure(node.font, tostring(name)))))
    end
  end
  local new = (index - 1 + offset) % max(#names, 1) + 1
  set_note(node, tostring(names[new]))
  node.control_w, node.control_h = max(ui.theme.control_width, node.widest + 2 * arrow), arrow
  return outcome(ui, node, index, new)
end

---@param ui UiState
---@param index integer
---@param names string[]
---@param options? UiOptions
---@return integer, boolean
function widgets.tabs(ui, index, names, options)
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
---@param node UiNode
---@param action string
---@return boolean changed
local function await_control(ui, node, action)
  local control = input_get_captured()
  node.patience = node.patience - ui._dt
  if not control and node.patience > 0 then return false end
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
function widgets.binding(ui, label, action, options)
  expect.string('ui_binding', 'action', action)
  local node, words = declare_labelled(ui, KINDS.binding, label, options), ui.theme.words
  local is_stale = node.value ~= action or node.described ~= ui._edition
  local _ <close> = (is_stale or ui._binding == node) and serials.apart('ui')
  if not ui._actions[action] then -- It may have scrolled away by the time another takes its control.
    ui._actions[action], ui._actions[#ui._actions + 1] = true, { action = action }
  end
  local changed = ui._binding == node and await_control(ui, node, action)
  if is_chosen(ui, node) then
    ui._binding, node.patience = node, controls.REBIND_TIMEOUT
    input_start_capture()
  end
  if is_stale or changed then
    node.value, node.described, node.controls = action, ui._edition, controls.describe(action)
  end
  node.is_waiting = ui._binding == node
  set_note(node, node.is_waiting and words.press or node.controls or words.none)
  node.control_w = max(ui.theme.control_width, node.note_w + 2 * node.gap)
  node.control_h = node.font.height
  tipped(ui, node)
  return changed
end

---@param ui UiState
---@param label? string
---@param value any
---@param draw function
---@param options? UiOptions
---@return UiWidget
function widgets.own(ui, label, value, draw, options)
  expect.callable('ui_widget', 'draw', draw)
  local node = declare(ui, KINDS.widget, label, options)
  node.value, node.draw = value, draw
  node.control_w = node.options.width and 0 or node.font.height
  node.control_h = node.options.height and 0 or node.font.height
  is_chosen(ui, node)
  return tipped(ui, node)
end

---@param ui UiState
---@param size? number
function widgets.space(ui, size)
  local is_row = nodes.expect_open('ui_space', ui).kind.flow == 'row'
  size = size and expect.non_negative('ui_space', 'size', size)
  SPACE.grow, SPACE.width, SPACE.height =
    not size, is_row and size or false, not is_row and size or false
  declare(ui, KINDS.space, nil, SPACE)
end

---@param ui UiState
---@param kind string
---@param options? UiOptions
function widgets.container(ui, kind, options) nodes.open(ui, declare(ui, KINDS[kind], nil, options)) end

---@param caller string
---@param columns any
---@return integer
local function check_columns(caller, columns)
  columns = expect.integer(caller, 'columns', columns)
  if columns < 1 or columns > 1000 then
    expect.fail(caller, 'columns', 'from 1 to 1000', columns)
  end
  return columns
end

---@param ui UiState
---@param columns integer
---@param options? UiOptions
function widgets.grid(ui, columns, options)
  columns = check_columns('ui_grid', columns)
  local node = declare(ui, KINDS.grid, nil, options)
  node.columns = columns
  nodes.open(ui, node)
end

---Besides the rows that show it asks for one at each end, for the focus to move to.
---@param ui UiState
---@param count integer
---@param options? UiOptions
---@return integer, integer
function widgets.list(ui, count, options)
  count = expect.integer('ui_list', 'count', count)
  if count < 0 or count > MOST_ROWS then expect.fail('ui_list', 'count', 'from 0 to 1e9', count) end
  local columns = check_columns('ui_list', type(options) == 'table' and options.columns or 1)
  local node = declare(ui, KINDS.list, nil, options)
  local rows, show, view = (count + columns - 1) // columns, node.options.show, node.h
  local pitch = max(node.cell_h or 0, 1) + node.gap
  if rows ~= node.rows or node.font ~= node.cell_font then -- Its size is yet to be found.
    if not node.cell_h or node.cell_h == 0 then pitch = max(node.font.height // 2, 1) + node.gap end
    node.rows, node.cell_font, node.widest, node.cell_h = rows, node.font, 0, 0
    view = ui._screen.h
  end
  local from = max(min(node.scroll, rows * pitch - view), 0)
  local first, last = from // pitch - 1, (from + view) // pitch + 1
  if show and show ~= node.shown_row then
    node.to_show = max(1, min(show, count))
    local row = (node.to_show - 1) // columns
    first, last = row - view // pitch - 2, row + view // pitch + 2
  end
  node.columns, node.shown_row = columns, show
  nodes.open(ui, node).first = floor(max(first, 0)) * columns + 1
  return node.first, min(floor(last + 1) * columns, count)
end

---@param ui UiState
---@param label? string
---@param options? UiOptions
---@return boolean
function widgets.card(ui, label, options)
  return is_chosen(ui, nodes.open(ui, declare(ui, KINDS.card, label, options)))
end

---@param ui UiState
---@param title? string
---@param options? UiOptions
---@return boolean
function widgets.dialog(ui, title, options)
  nodes.expect_open('ui_dialog', ui)
  local node = nodes.open(ui, declare(ui, KINDS.dialog, title, options, ui._dialogs))
  if node.born == ui._turn then nodes.pull(ui, node, -2) end
  TITLE.markup, TITLE.values = node.options.markup or false, node.options.values
  if title then declare_labelled(ui, KINDS.label, title, TITLE) end
  return ui._dismissed == node
end

---@param ui UiState
---@param payload any
function widgets.drag(ui, payload)
  local node = latest('ui_drag', ui)
  if not payload then expect.fail('ui_drag', 'payload', 'something to drop', payload) end
  node.payload = not node.disabled and payload
end

---@param ui UiState
---@return any
function widgets.drop(ui)
  local node = latest('ui_drop', ui)
  node.takes_drop = ui.dragged ~= nil and not node.disabled and node ~= ui._source
  if not node.takes_drop or ui._dropped ~= node then return nil end
  nodes.pull(ui, node, 1)
  nodes.sound(ui, 'drop')
  return ui.dragged
end

---@param ui UiState
function widgets.focus(ui)
  ui._focus, ui._reveal, ui._adrift = latest('ui_focus', ui), true, false
end

return widgets
