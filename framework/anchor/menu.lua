-- Menus: a column of rows that works with keys, gamepad and mouse. A row is a button, a switch, a
-- slider, a choice, or the controls of an action, which the player can then rebind.
--
--     local event, item = menu_update(pause, dt)
--     if event == 'chosen' and item.id == 'quit' then engine_quit() end
local controls = require('anchor.menu_controls')
local expect = require('anchor.expect')
local type, ipairs, tostring = type, ipairs, tostring
local floor, min, max = math.floor, math.min, math.max

local PADDING <const> = 4

---A row. With only a label it is a button.
---@class MenuItem
---@field label string
---@field id? any For the game to tell rows apart; the default is the label.
---@field value? any A boolean makes a switch and a number a slider. With `choices`, the one chosen.
---@field min? number Of a slider (0).
---@field max? number Of a slider (1).
---@field step? number Of a slider (a tenth of its range).
---@field choices? any[]
---@field action? string The row shows this action's controls; choosing it waits for a new one.
---@field disabled? boolean It is dimmed, and cannot be selected.

---Positions are in game pixels, as the mouse's are.
---@class MenuOptions
---@field x? number The middle of the rows (the middle of the screen).
---@field y? number The top of the first row (so that the menu is centred).
---@field height? number More rows than fit in this scroll (down to the bottom of the screen).
---@field width? number Of a row (200).
---@field row_height? number The default is 16.
---@field color? AnyColor
---@field selected_color? AnyColor
---@field disabled_color? AnyColor
---@field highlight_color? AnyColor Behind the selected row.

---A menu. The game may change its look and place at any time.
---@class Menu
---@field x number
---@field y number
---@field width number
---@field height? number
---@field row_height number
---@field color AnyColor
---@field selected_color AnyColor
---@field disabled_color AnyColor
---@field highlight_color AnyColor
---@field items MenuItem[]
---@field selected integer The index of the selected row.
---@field first integer The index of the top row that shows.
---@field rebinding? MenuItem The row that is waiting for a control.
---@field timer number Until a held direction repeats, or rebinding gives up.
---@field held? string The direction that is held.
---@field dragging? boolean The mouse holds the selected slider.
---@field scrolling? boolean The mouse holds the scroll bar.
---@field last_step? integer

---@alias MenuEvent
---| 'moved' # Another row is selected.
---| 'chosen' # A button was pressed, or a row began to wait for a control.
---| 'changed' # A row has a new value, or its action a new control.
---| 'back' # The player wants to leave.

-- stylua: ignore
local OPTIONS = {
  'x', 'y', 'width', 'height', 'row_height', 'color', 'selected_color', 'disabled_color',
  'highlight_color',
}

local expect_menu = expect.state('m', 'menu')

---@param item MenuItem
---@return boolean
local function is_slider(item) return not item.choices and type(item.value) == 'number' end

---@param source MenuItem|string
---@return MenuItem
local function make_item(source)
  if type(source) == 'string' then source = { label = source } end
  local item = expect.table('menu_new', 'items[i]', source)
  item.label = expect.string('menu_new', 'label', item.label)
  if item.id == nil then item.id = item.label end
  if item.action then expect.string('menu_new', 'action', item.action) end
  if item.choices then
    local first = expect.table('menu_new', 'choices', item.choices)[1]
    if first == nil then
      expect.fail('menu_new', 'choices', 'a list of one or more', item.choices)
    end
    if item.value == nil then item.value = first end
  elseif is_slider(item) then
    item.min = expect.finite('menu_new', 'min', item.min or 0)
    item.max = expect.finite('menu_new', 'max', item.max or 1)
    item.step = expect.finite('menu_new', 'step', item.step or (item.max - item.min) / 10)
    item.value = expect.finite('menu_new', 'value', item.value)
    if item.max <= item.min then expect.fail('menu_new', 'max', 'above min', item.max) end
    if item.step <= 0 then expect.fail('menu_new', 'step', 'above 0', item.step) end
  end
  return item
end

---Selects the next row that is not disabled, going round at the ends.
---@param m Menu
---@param offset integer
---@return boolean moved
local function move(m, offset)
  for distance = 1, #m.items - 1 do
    local index = (m.selected - 1 + distance * offset) % #m.items + 1
    if not m.items[index].disabled then
      m.selected = index
      return true
    end
  end
  return false
end

---Makes a menu. It reads the actions `menu_up`, `menu_down`, `menu_left`, `menu_right`,
---`menu_accept` and `menu_back`, and binds the usual controls to those that have none yet.
---@param items (MenuItem|string)[] A string is a button. Tables are kept, not copied.
---@param options? MenuOptions
---@return Menu
function menu_new(items, options)
  local rows = {}
  for i, item in ipairs(expect.table('menu_new', 'items', items)) do
    rows[i] = make_item(item)
  end
  if #rows == 0 then expect.fail('menu_new', 'items', 'a list of one or more rows', items) end
  options = expect.options('menu_new', options, 'menu option', OPTIONS)
  local row_height = expect.finite('menu_new', 'row_height', options.row_height or 16)
  local height = options.height and expect.non_negative('menu_new', 'height', options.height)
  local shown = min(#rows, (height or engine_get_height()) // max(row_height, 1))
  local top = options.y or floor((engine_get_height() - shown * row_height) / 2)
  local m = {
    x = expect.finite('menu_new', 'x', options.x or engine_get_width() // 2),
    y = expect.finite('menu_new', 'y', top),
    width = expect.finite('menu_new', 'width', options.width or 200),
    height = height,
    row_height = row_height,
    color = options.color or 0xC0C8D8FF,
    selected_color = options.selected_color or 0xFFFFFFFF,
    disabled_color = options.disabled_color or 0x606878FF,
    highlight_color = options.highlight_color or 0xFFFFFF28,
  }
  m.items, m.selected, m.first, m.timer = rows, 1, 1, 0
  if rows[1].disabled then move(m, 1) end

  controls.bind_defaults(controls.BINDINGS)
  return m
end

---@param item MenuItem
---@param value any
---@return MenuEvent?
local function set_value(item, value)
  if value == item.value then return nil end
  item.value = value
  return 'changed'
end

---Counting in whole steps keeps rounding errors from adding up.
---@param item MenuItem
---@param value number
---@return MenuEvent?
local function slide_to(item, value)
  local steps = floor((value - item.min) / item.step + 0.5)
  return set_value(item, max(item.min, min(item.max, item.min + steps * item.step)))
end

---@param item MenuItem
---@param offset integer
---@return MenuEvent?
local function adjust(item, offset)
  if is_slider(item) then return slide_to(item, item.value + offset * item.step) end
  if item.choices then
    local index = 0
    for i, choice in ipairs(item.choices) do
      if choice == item.value then index = i end
    end
    return set_value(item, item.choices[(index - 1 + offset) % #item.choices + 1])
  end
  if type(item.value) == 'boolean' then return set_value(item, not item.value) end
  return nil
end

---@param m Menu
---@param item MenuItem
---@return MenuEvent?
local function accept(m, item)
  if item.disabled or is_slider(item) then return nil end
  if item.action then
    m.rebinding, m.timer = item, controls.REBIND_TIMEOUT
    input_start_capture()
  elseif item.choices or type(item.value) == 'boolean' then
    return adjust(item, 1)
  end
  return 'chosen'
end

---@param m Menu
local function ignore_what_is_held(m)
  controls.ignore_held(m, controls.DIRECTIONS)
  m.dragging, m.scrolling = false, false
end

---@param m Menu
---@param item MenuItem
---@return MenuEvent?
local function await_control(m, item)
  local control = input_get_captured()
  local is_tapped = input_get_last_type() == 'touch' and mouse_is_pressed(1) -- A phone has no Escape.
  if not control and not is_tapped and m.timer > 0 then return nil end
  input_stop_capture()
  m.rebinding = nil
  ignore_what_is_held(m)
  if not control or control == 'key:escape' then return nil end
  controls.rebind(m.items, item.action, control)
  return 'changed'
end

---@param m Menu
---@return number left
---@return number width
local function slider_track(m) return m.x + PADDING, m.width / 2 - 2 * PADDING end

---Scrolls as little as will show the selected row.
---@param m Menu
---@return integer first
---@return integer last
local function rows_in_view(m)
  local fit = (m.height or engine_get_height() - m.y) / m.row_height
  -- One that lies off the screen is on its way in, or on a layer of another size.
  local count = fit < #m.items and fit >= (m.height and 0 or 2) and max(floor(fit), 1) or #m.items
  local first = max(min(m.first, m.selected, #m.items - count + 1), m.selected - count + 1, 1)
  return first, min(first + count - 1, #m.items)
end

---Takes the selection along.
---@param m Menu
---@param first integer
---@param last integer
---@param rows integer
---@return MenuEvent?
local function scroll(m, first, last, rows)
  rows = max(1 - first, min(rows, #m.items - last))
  local selected = max(first + rows, min(m.selected, last + rows))
  m.first = first + rows
  if selected == m.selected then return nil end
  m.selected = selected
  return 'moved'
end

---@param m Menu
---@return MenuEvent?
local function follow_mouse(m)
  local first, last = rows_in_view(m)
  local scrolls = last - first + 1 < #m.items
  local _, wheel = 0, 0
  if scrolls then
    _, wheel = mouse_wheel()
  end
  if wheel ~= 0 then return scroll(m, first, last, -wheel) end

  local x, y = mouse_position()
  local dx, dy = mouse_delta()
  local clicked = mouse_is_pressed(1)
  local index = floor((y - m.y) / m.row_height) + first
  local is_beside = index >= first and index <= last
  local item = is_beside and x >= m.x - m.width / 2 and x < m.x + m.width / 2 and m.items[index]
  local is_on_bar = x >= m.x + m.width / 2 - PADDING and x < m.x + m.width / 2 + 3 * PADDING
  m.scrolling = scrolls
    and (m.scrolling and mouse_is_down(1) or clicked and is_beside and is_on_bar)
  if m.scrolling then
    local middle = (y - m.y) / ((last - first + 1) * m.row_height) * #m.items
    return scroll(m, first, last, floor(middle - (first + last) / 2 + 1))
  end

  local event
  m.dragging = m.dragging and mouse_is_down(1) and is_slider(m.items[m.selected])
  if not m.dragging and item and not item.disabled and (clicked or dx ~= 0 or dy ~= 0) then
    event = index ~= m.selected and 'moved' or nil
    m.selected, m.dragging = index, clicked and is_slider(item) and x >= m.x
    event = clicked and accept(m, item) or event
  end
  if not m.dragging then return event end
  local slider, left, width = m.items[m.selected], slider_track(m)
  return slide_to(slider, slider.min + (x - left) / width * (slider.max - slider.min)) or event
end

---@param m Menu
---@return MenuEvent?
local function follow_actions(m)
  local item = m.items[m.selected]
  if is_pressed('menu_back') then return 'back' end
  if is_pressed('menu_accept') then return accept(m, item) end

  local direction, is_new = controls.pushed(m, controls.DIRECTIONS)
  if not direction then return nil end
  local offset = (direction == 'menu_up' or direction == 'menu_left') and -1 or 1
  if direction == 'menu_up' or direction == 'menu_down' then
    return move(m, offset) and 'moved' or nil
  end
  local applies = not item.disabled and (is_new or type(item.value) ~= 'boolean')
  return applies and adjust(item, offset) or nil
end

---Reads the player's input, and tells what it did. Call it in every update while the menu is open.
---The first update after a break ignores input, so the press that opens a menu does not act on it.
---@param m Menu
---@param dt number
---@return MenuEvent? event
---@return MenuItem item The selected row.
function menu_update(m, dt)
  expect_menu('menu_update', m)
  m.timer = m.timer - expect.non_negative('menu_update', 'dt', dt)
  if #m.items == 0 then expect.fail('menu_update', 'm', 'a menu with one or more rows', m) end
  m.selected = max(1, min(m.selected, #m.items))
  local step, event = engine_get_step(), nil
  if m.rebinding then
    event = await_control(m, m.rebinding)
  elseif step > 0 and m.last_step ~= step - 1 then
    ignore_what_is_held(m)
  else
    event = follow_mouse(m) or follow_actions(m)
  end
  m.last_step, m.first = step, rows_in_view(m)
  return event, m.items[m.selected]
end

---Gives the text for the right side of a row, for games that draw their own menus: "on", a choice,
---a number, or the action's controls on the device that the player is using. A button has none.
---@param m Menu
---@param item MenuItem
---@return string?
function menu_value_text(m, item)
  expect_menu('menu_value_text', m)
  if m.rebinding == expect.table('menu_value_text', 'item', item) then return 'press...' end
  if item.action then return controls.describe(item.action) or 'none' end
  if is_slider(item) then return ('%g'):format(item.value) end
  if type(item.value) == 'boolean' then return item.value and 'on' or 'off' end
  return item.value ~= nil and tostring(item.value) or nil
end

---Draws a menu, plainly. Draw it outside the camera, where the mouse's coordinates hold.
---@param layer AnyLayer
---@param m Menu
---@param font? Font The default is the built-in font.
function layer_menu(layer, m, font)
  expect_menu('layer_menu', m)
  font = font or font_default()
  if type(font) ~= 'table' or not font.text_width then
    expect.fail('layer_menu', 'font', 'a font from font_register', font)
  end
  local left, right = m.x - m.width / 2, m.x + m.width / 2
  local first, last = rows_in_view(m)
  if last - first + 1 < #m.items then
    local height = (last - first + 1) * m.row_height
    local thumb = max(floor(height * (last - first + 1) / #m.items), PADDING)
    local down = floor((height - thumb) * (first - 1) / (#m.items - last + first - 1))
    layer_rectangle(layer, right + 2, m.y, 2, height, m.disabled_color)
    layer_rectangle(layer, right + 2, m.y + down, 2, thumb, m.color)
  end
  for index = first, last do
    local item = m.items[index]
    local top, is_selected = m.y + (index - first) * m.row_height, index == m.selected
    local y = floor(top + (m.row_height - font.height) / 2)
    local ink = item.disabled and m.disabled_color or is_selected and m.selected_color or m.color
    if is_selected then
      layer_rectangle(layer, left, top, m.width, m.row_height, m.highlight_color)
    end

    local value = menu_value_text(m, item)
    local x = value and left + PADDING or m.x - font:text_width(item.label) / 2
    layer_text(layer, item.label, font, floor(x), y, ink)
    if is_slider(item) then
      local track_left, track_width = slider_track(m)
      local share = max(0, min(1, (item.value - item.min) / (item.max - item.min)))
      local track_top = floor(top + m.row_height / 2) - 2
      layer_rectangle(layer, track_left, track_top, track_width, 4, m.disabled_color)
      layer_rectangle(layer, track_left, track_top, floor(track_width * share + 0.5), 4, ink)
    elseif value then
      layer_text(layer, value, font, floor(right - PADDING - font:text_width(value)), y, ink)
    end
  end
end
