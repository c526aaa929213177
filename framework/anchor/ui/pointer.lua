-- The mouse, and the first finger. A press becomes a click unless it first becomes a gesture:
-- 'scroll', 'bar' (of a scroller), 'drag', or 'spent' (on a tooltip, or a drag that was called off).
-- 'slide' is any other movement, and may still end in a click.
local focus = require('anchor.ui.focus')
local layout = require('anchor.ui.layout')
local nodes = require('anchor.ui.node')
local abs, max, min = math.abs, math.max, math.min

local SLOP <const> = 4 -- In the theme's units: less movement than this is a click's tremble.
local LINES_A_NOTCH <const> = 3
local FRICTION <const> = 4 -- Of a fling, a second.
local EDGE_SPEED <const> = 12 -- Lines a second, for a drag that is held at a list's end.

local pointer = {}

---@param ui UiState
---@param x number
---@param y number
---@return UiNode|false widget The topmost that answers to the pointer.
---@return UiNode|false ground The topmost that hides the world.
---@return UiNode|false target The topmost that takes a drop.
local function pick(ui, x, y)
  local widget, ground, target = false, false, false ---@type UiNode|false, UiNode|false, UiNode|false
  local first, last = focus.scope(ui)
  for i = last, first, -1 do
    local node = ui._widgets[i]
    local is_covered = ground and ground.at > node.last
    if
      not is_covered
      and y >= node.top
      and y < node.bottom
      and x >= node.x
      and x < node.x + node.w
    then
      local answers = node.kind.acts or node.payload
      local is_better = not widget or answers and not (widget.kind.acts or widget.payload)
      if is_better and (answers or node.has_tip) then widget = node end
      ground = ground or (answers or node.kind.solid or node.range > 0) and node
      target = target or node.takes_drop and node
    end
  end
  return widget, ground, target
end

---@param ui UiState
---@param widget UiNode|false
---@param ground UiNode|false
local function press(ui, widget, ground)
  local x = ui._x
  ui._press, ui._press_x, ui._press_y, ui._press_time = 'world', x, ui._y, ui._time
  if ground or ui._dialog then ui._press = ground and 'widgets' or 'outside' end
  ui._pressed, ui._scrolled = widget, ground and layout.scroller_of(ground)
  ui._gesture = abs(ui._fling) > 100 and ui._scrolled and 'scroll' or false -- It only stops it.
  ui._fling, ui._was_in_front = 0, input_has_focus()
  if ground and ground.range > 0 then
    local reach = ground.gutter + ground.pad_x
    local left = layout.left_of(ground, ground.w - reach, reach)
    if x < left or x >= left + reach then return end
    local top, h = layout.thumb_of(ground)
    ui._gesture, ui._grip = 'bar', ui._y >= top and ui._y < top + h and ui._y - top or h / 2
  end
end

---@param ui UiState
local function choose_gesture(ui)
  local node, dx, dy = ui._pressed, abs(ui._x - ui._press_x), abs(ui._y - ui._press_y)
  if max(dx, dy) < SLOP * ui.theme.unit then return end
  local payload = node and ui.dragged == nil and node.payload
  local is_lifted = payload and ui._time - ui._press_time >= ui.theme.tooltip_delay
  if ui._device == 'touch' and ui._scrolled and dy > dx and not is_lifted then
    ui._gesture = 'scroll'
    layout.scroll(ui._scrolled, ui._press_y - ui._last_y)
  elseif payload then
    ui._gesture, ui.dragged, ui._source = 'drag', payload, node
    ui._grip_x, ui._grip_y = ui._press_x - node.x, ui._press_y - node.y
    nodes.sound(ui, 'grab')
  else
    ui._gesture = 'slide'
  end
end

---@param ui UiState
---@param ground UiNode|false
local function follow_gesture(ui, ground)
  local scroller, dt = ui._scrolled, ui._dt
  if ui._gesture == 'drag' then
    scroller = ground and layout.scroller_of(ground)
    if not scroller then return end
    local line = scroller.font.height
    local way = ui._y < scroller.top + line and -1 or ui._y > scroller.bottom - line and 1 or 0
    layout.scroll(scroller, way * EDGE_SPEED * line * dt)
  elseif ui._gesture == 'scroll' then
    layout.scroll(scroller, ui._last_y - ui._y)
    -- A finger reports less often than the game steps, so its speed is an average.
    if dt > 0 then
      ui._fling = ui._fling + ((ui._last_y - ui._y) / dt - ui._fling) * min(20 * dt, 1)
    end
  elseif ui._gesture == 'bar' and scroller.range > 0 then
    local _, _, travel = layout.thumb_of(scroller)
    local share = (ui._y - ui._grip - scroller.y - scroller.pad_y) / max(travel, 1)
    layout.scroll(scroller, share * scroller.range - scroller.scroll)
  end
end

---@param ui UiState
---@param widget UiNode|false
---@param ground UiNode|false
---@param target UiNode|false
local function release(ui, widget, ground, target)
  local gesture = ui._gesture
  -- A window that loses the focus lets go of all buttons, which the player did not mean.
  if ui._was_in_front and not input_has_focus() then
    if gesture == 'drag' then ui.dragged = nil end
  elseif ui.dragged ~= nil then
    ui._dropped = target or ui._source
  elseif ui._press == 'outside' and not ground then
    ui._dismissed = ui._dialog
    nodes.sound(ui, 'back')
  elseif widget and widget == ui._pressed and (not gesture or gesture == 'slide') then
    ui._chosen, ui._clicked = widget.kind.acts and widget, true
  end
  ui._press, ui._gesture = false, false
end

---@param ui UiState
---@param ground UiNode|false
---@return boolean turned
local function follow_wheel(ui, ground)
  local scroller = ground and layout.scroller_of(ground)
  if not ground then scroller = ui._first_scroller end
  if not scroller then return false end
  local _, notches = mouse_wheel()
  while notches ~= 0 and scroller do
    local notch = min(LINES_A_NOTCH * scroller.font.height, scroller.h / 2)
    if layout.scroll(scroller, -notches * notch) then return true end
    scroller = scroller.scroller
  end
  return false
end

---@param ui UiState
---@param is_awake boolean
function pointer.read(ui, is_awake)
  local x, y = mouse_position()
  local moved, pressed = x ~= ui._x or y ~= ui._y, mouse_is_pressed(1)
  ui._last_y, ui._x, ui._y = pressed and y or ui._y, x, y
  if not is_awake then
    ui._press, ui._gesture, ui._fling = mouse_is_down(1) and 'world', false, 0
    ui._press_x, ui._press_y, ui._press_time = x, y, ui._time
    ui._pressed, ui._hovered, ui._held, ui._has_pointer = false, false, false, false
    return
  end

  local widget, ground, target = pick(ui, x, y)
  if ui._press and pressed then release(ui, widget, ground, target) end -- Both fell between two updates.
  if pressed then press(ui, widget, ground) end
  local is_finger, held_by = ui._device == 'touch', ui._press
  if follow_wheel(ui, ground) or moved or pressed then ui._pointing = true end
  if held_by and (not ui._gesture or ui._gesture == 'spent' and ui._tip) then choose_gesture(ui) end
  follow_gesture(ui, ground)

  local gesture = ui._gesture
  local is_plain = held_by == 'widgets' and (not gesture or gesture == 'slide')
  local node = is_plain and ui._pressed
  ui._held = node and (node == widget or focus.adjusts(node)) and node
  ui._target = gesture == 'drag' and target
  if held_by then
    ui._has_pointer = held_by ~= 'world'
    ui._hovered = (is_plain or gesture == 'spent') and widget == ui._pressed and widget
  else
    ui._has_pointer = not is_finger and (ground or ui._dialog) and true or false
    ui._hovered = ui._pointing and not is_finger and widget
  end
  local hovered = ui._hovered
  if hovered and hovered.takes_focus and (moved or pressed) then focus.give(ui, hovered) end
  if is_finger and is_plain and ui._tip == widget and widget and not focus.adjusts(widget) then
    ui._gesture = 'spent'
  end
  if held_by and not mouse_is_down(1) then release(ui, widget, ground, target) end

  if not ui._press and ui._fling ~= 0 then
    local is_moving = abs(ui._fling) > 8 and layout.scroll(ui._scrolled, ui._fling * ui._dt)
    ui._fling = is_moving and ui._fling * max(1 - FRICTION * ui._dt, 0) or 0
  end
end

return pointer
