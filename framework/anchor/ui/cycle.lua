-- An interface's update. `ui_begin` applies the input to the widgets as they were last laid out, the
-- game's calls then collect what has happened to each, and `ui_end` lays them out anew.
local controls = require('anchor.menu_controls')
local expect = require('anchor.expect')
local focus = require('anchor.ui.focus')
local layout = require('anchor.ui.layout')
local mistakes = require('anchor.native.mistakes')
local nodes = require('anchor.ui.node')
local pointer = require('anchor.ui.pointer')
local serials = require('anchor.native.serials')
local themes = require('anchor.ui.theme')

local COLUMN, CENTRED = nodes.KINDS.column, { anchor = 'center' }

---For the tools, `latest` has the interfaces that were updated in `step`, in that order.
local cycle = { latest = {}, step = -1 }

local expect_ui = expect.state('ui', 'ui')

-- A game that stops updating an interface as a button closes it must get its clicks and keys back.
local LAPSING = { has_pointer = '_has_pointer', typing = '_typing' }
local METATABLE = {
  __index = function(ui, key)
    return LAPSING[key] and ui[LAPSING[key]] and ui._step >= engine_get_step() - 1
  end,
}

---@param theme? UiTheme
---@return Ui
function cycle.new(theme)
  local _ <close> = serials.apart()
  -- stylua: ignore
  local ui = {
    theme = themes.complete(theme or {}), back = false, _has_pointer = false, _typing = false,
    _screen = nodes.new(COLUMN, false, 0), _dialogs = { count = 0 }, _tips = { count = 0 },
    _drops = {}, _widgets = {}, _trail = {}, _actions = {}, _arrows = { timer = 0 }, _pages = { timer = 0 },
    _step = -2, _turn = 0, _edition = 0, _rewording = 0, _time = 0, _rest = 0, _fling = 0,
    _is_empty = true, _open = false, _focus = false, _dialog = false, _source = false, _target = false,
  }
  ui._screen.floats, ui._screen.listens = { count = 0 }, true
  controls.bind_defaults(controls.BINDINGS)
  controls.bind_defaults(focus.BINDINGS)
  return setmetatable(ui, METATABLE)
end

---Forgets what lasts for one update.
---@param ui UiState
local function clear_edges(ui)
  if ui._dropped then ui.dragged = nil end
  ui.back, ui._chosen, ui._clicked, ui._nudge = false, false, false, 0
  ui._dropped, ui._dismissed, ui._takes_shortcuts = false, false, false
end

---A tooltip waits until the pointer or the focus has rested, unless another has just been showing.
---@param ui UiState
local function choose_tooltip(ui)
  local node = ui._pointing and ui._hovered or not ui._pointing and ui._focus
  node = node and node.has_tip and ui.dragged == nil and not ui._typing and node
  local delay = ui.theme.tooltip_delay
  if ui._device == 'touch' and not node then ui._rest = 0 end
  ui._rest = math.max(0, math.min(ui._rest + (node and ui._dt or -2 * ui._dt), 1.5 * delay))
  ui._tip = ui._rest >= delay and node
end

---@param ui UiState
---@param is_awake boolean False after a break, when the player has not seen the widgets.
local function read_input(ui, is_awake)
  local device = input_get_last_type()
  if ui._stirred or device ~= ui._device or not is_awake then ui._edition = ui._edition + 1 end
  if not is_awake or device == 'gamepad' and ui._device ~= device then
    ui._pointing = device == 'mouse' or device == 'touch'
  end
  ui._device, ui._stirred = device, false
  if not is_awake then
    if ui._binding then input_stop_capture() end
    ui.dragged, ui._editing, ui._binding, ui._rest = nil, false, false, 0
  end

  ui._typing = (ui._editing or ui._binding) and true or false
  local has_keys = is_awake and not ui._binding and not (ui._editing and not ui._editing.has_keys)
  pointer.read(ui, is_awake and not ui._binding)
  focus.read(ui, has_keys)
  ui._has_pointer = ui._has_pointer or ui._binding and true or false
  ui._takes_shortcuts = has_keys and ui.dragged == nil
  choose_tooltip(ui)
end

---@param ui UiState
---@param dt number
function cycle.begin(ui, dt)
  expect_ui('ui_begin', ui)
  ui._dt = expect.non_negative('ui_begin', 'dt', dt)
  local step, latest = engine_get_step(), cycle.latest
  for i = cycle.step ~= step and #latest or 0, 1, -1 do
    latest[i] = nil
  end
  clear_edges(ui)
  if ui._open then
    mistakes.warn('ui_begin: the last one had no ui_end; call that before any return')
  end
  if ui._step == step then
    mistakes.warn(
      'ui_begin: it was called twice in one update; make a second interface with ui_new'
    )
  else
    latest[#latest + 1], cycle.step = ui, step
    if not ui._is_empty then read_input(ui, ui._step == step - 1 and not ui._open) end
  end
  ui._step, ui._turn, ui._time = step, ui._turn + 1, ui._time + ui._dt

  local screen, theme = ui._screen, ui.theme
  screen.w, screen.h = engine_get_width(), engine_get_height()
  screen.pad_x, screen.pad_y, screen.rtl = theme.margin, theme.margin, theme.rtl and true or false
  ui._open, ui._dialogs.count, ui._tips.count = false, 0, 0
  nodes.open(ui, screen)
  ui._main = nodes.open(ui, nodes.declare(ui, COLUMN, nil, CENTRED))
  ui._last = false
end

---@param ui UiState
function cycle.finish(ui)
  local open = nodes.expect_open('ui_end', ui)
  if open ~= ui._main then
    mistakes.raise(('ui_end: a %s has no ui_close'):format(open.kind.caller))
  end
  nodes.close(ui)
  nodes.close(ui)
  nodes.trim(ui._dialogs)
  nodes.trim(ui._tips)
  -- While it is empty it reads no input and lays out nothing, so a game may update it all the time.
  local is_empty = ui._main.count == 0 and #ui._screen.floats == 1 and not ui._dialogs[1]
  if is_empty and ui._is_empty then return end
  if is_empty ~= ui._is_empty then read_input(ui, false) end
  ui._is_empty = is_empty
  layout.all(ui)
  focus.settle(ui)
  if ui._editing and ui._editing.seen ~= ui._turn then ui._editing = false end
  if ui._binding and ui._binding.seen ~= ui._turn then
    ui._binding = false
    input_stop_capture()
  end
end

return cycle
