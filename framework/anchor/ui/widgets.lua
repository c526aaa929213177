-- The widgets that show something or are chosen, the containers, tooltips and dragging.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local nodes = require('anchor.ui.node')
local type, floor, ceil, min, max = type, math.floor, math.ceil, math.min, math.max
local KINDS, declare, declare_labelled = nodes.KINDS, nodes.declare, nodes.declare_labelled

local MOST_ROWS <const> = 1e9
local TRAIL_SPEED <const> = 0.8 -- Of what a bar has lost, in lengths of the bar a second.

local widgets = {}

-- Options for the widgets that others are made of.
local TIP, SPACE = {}, {}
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
  node.wish_w, node.control_h = ui.theme.control_width, 5 * ui.theme.unit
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
  local rows, show, view =
    (count + columns - 1) // columns, node.options.show, min(node.h, ui._screen.h)
  local pitch = max(node.cell_h or 0, 1) + node.gap
  if rows ~= node.rows or node.font ~= node.cell_font then -- Its size is yet to be found.
    if not node.cell_h or node.cell_h == 0 then pitch = max(node.font.height // 2, 1) + node.gap end
    node.rows, node.cell_font, node.widest, node.cell_h = rows, node.font, 0, 0
    view = ui._screen.h
  end
  local above = max(node.top, 0) - node.y -- What holds the list may scroll it too.
  local from = max(min(node.scroll + above, rows * pitch - view), 0)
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
