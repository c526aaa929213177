-- On-screen sticks and buttons, with which fingers work a game's actions. They show only to a player
-- who touches, and work only while the game updates them.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local offer = require('anchor.native.touch').offer
local ipairs, pairs, type, floor = ipairs, pairs, type, math.floor

local IS_DIRECTION = { true, true, true, true }

-- stylua: ignore
local ITEM_KEYS = {
  'x', 'y', 'radius', 'reach', 'stick', 'button', 'label', 'image', 'hidden',
  'held', 'tilt_x', 'tilt_y', '_zone', -- One that has been in use has these too.
}

---A stick or a button. The game may change it at any time.
---@class TouchControl
---@field x number Its centre on the screen, in game pixels.
---@field y number
---@field stick? (string|false)[] The actions for left, right, up and down; false for none.
---@field button? string Instead, the action of a button.
---@field radius? number Default 28 for a stick and 18 for a button.
---@field reach? number How far from the centre a finger may land. Default twice the radius.
---@field label? string
---@field image? Image|Animation|AsepriteSlice Drawn at its centre.
---@field hidden? boolean It is neither drawn nor touched.
---@field held? boolean Whether a finger is on it, as of the last update.
---@field tilt_x? number A stick's tilt, from -1 to 1.
---@field tilt_y? number
---@field _zone? integer

---@class TouchControls
---@field controls TouchControl[]
---@field touch_shown boolean Whether the player's last input was a touch.
---@field color AnyColor Of outlines and labels.
---@field fill_color AnyColor
---@field held_color AnyColor

local expect_controls = expect.state('c', 'touch_controls')

---@param caller string
---@param control TouchControl
local function check(caller, control)
  local stick = expect.table(caller, 'control', control).stick
  if stick and control.button or not (stick or control.button) then
    mistakes.raise(caller .. ": a control needs either stick = { 'left', ... } or button = 'jump'")
  end
  for place, action in pairs(stick and expect.table(caller, 'stick', stick) or {}) do
    if not IS_DIRECTION[place] then
      mistakes.raise(caller .. ": a stick is a list of four, as { 'left', 'right', 'up', 'down' }")
    end
    if action then expect.string(caller, 'stick', action) end
  end
  if not stick then expect.string(caller, 'button', control.button) end
  expect.finite(caller, 'x', control.x)
  expect.finite(caller, 'y', control.y)
  expect.non_negative(caller, 'reach', control.reach or 0)
  local radius = expect.finite(caller, 'radius', control.radius or 1)
  if radius < 1 then expect.fail(caller, 'radius', '1 or more', radius) end
end

---It runs for each control in every step, so it calls `check` only if something looks wrong.
---@param caller string
---@param control TouchControl
---@return number x
---@return number y
---@return number radius
---@return number reach
local function measure(caller, control)
  if type(control) ~= 'table' then check(caller, control) end
  local x, y, radius, reach = control.x, control.y, control.radius, control.reach
  local stick, button = control.stick, control.button
  local looks_right = (stick and not button and type(stick) == 'table' or button and not stick)
    and type(x) == 'number'
    and type(y) == 'number'
    and (not radius or type(radius) == 'number' and radius >= 1)
    and (not reach or type(reach) == 'number')
  if not looks_right then check(caller, control) end
  radius = radius or stick and 28 or 18
  return x, y, radius, reach or (2 * radius)
end

---Makes on-screen sticks and buttons for actions that the game has bound.
---@param controls TouchControl[] The tables themselves are kept.
---@return TouchControls
function touch_controls_new(controls)
  if next(expect.table('touch_controls_new', 'controls', controls)) and not controls[1] then
    mistakes.raise('touch_controls_new: give a list of controls, even of one: { { x = 1, ... } }')
  end
  for _, control in ipairs(controls) do
    check('touch_controls_new', control)
    expect.options('touch_controls_new', control, 'key of a touch control', ITEM_KEYS)
  end
  return {
    controls = controls,
    touch_shown = false,
    color = 0xFFFFFFB0,
    fill_color = 0x00000050,
    held_color = 0xFFFFFF60,
  }
end

---Keeps the controls working. Call it in every update in which they should; otherwise their actions
---are released and fingers go to the mouse, as a menu needs.
---@param c TouchControls
function touch_controls_update(c)
  local caller = 'touch_controls_update'
  expect_controls(caller, c)
  c.touch_shown = input_get_last_type() == 'touch'
  for _, control in ipairs(c.controls) do
    local x, y, radius, reach = measure(caller, control)
    local zone, stick, held, tilt_x, tilt_y = control._zone or 0, control.stick, false, 0, 0
    if stick and not control.hidden then
      local left, right, up, down = stick[1], stick[2], stick[3], stick[4]
      zone, held, tilt_x, tilt_y = offer(zone, x, y, radius, reach, left, right, up, down)
    elseif not control.hidden then
      zone, held, tilt_x, tilt_y = offer(zone, x, y, radius, reach, control.button)
    end
    if not zone then mistakes.raise(caller .. ': over 64 controls are in use at once') end
    control._zone, control.held, control.tilt_x, control.tilt_y = zone, held, tilt_x, tilt_y
  end
end

---Draws the controls, plainly, if the player is using touch. Draw them outside the camera.
---@param layer AnyLayer
---@param c TouchControls
---@param font? Font The default is the built-in font.
function layer_touch_controls(layer, c, font)
  -- A mistake must show at the author's desk too, where nothing is drawn.
  expect.layer('layer_touch_controls', layer)
  expect_controls('layer_touch_controls', c)
  if font and (type(font) ~= 'table' or not font.text_width) then
    expect.fail('layer_touch_controls', 'font', 'a font from font_register', font)
  end
  if not c.touch_shown then return end
  for _, control in ipairs(c.controls) do
    if not control.hidden then
      local x, y, radius = measure('layer_touch_controls', control)
      local fill = control.held and c.held_color or c.fill_color
      if control.stick then
        layer_circle(layer, x, y, radius, c.fill_color)
        layer_circle_line(layer, x, y, radius, c.color, 1)
        radius = radius / 2
        x, y = x + (control.tilt_x or 0) * radius, y + (control.tilt_y or 0) * radius
      end
      layer_circle(layer, x, y, radius, fill)
      layer_circle_line(layer, x, y, radius, c.color, 1)
      if control.image then layer_sprite(layer, control.image, x, y) end
      if control.label then
        font = font or font_default()
        local left, top = x - font:text_width(control.label) / 2, y - font.height / 2
        layer_text(layer, control.label, font, floor(left + 0.5), floor(top + 0.5), c.color)
      end
    end
  end
end
