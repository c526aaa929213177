-- Input: a ship for keys or a stick, a dot for every gamepad, typed text, and a menu that rebinds.
require('anchor')({ width = 480, height = 270, title = 'Input', quit_on_escape = false })

local PAPER, PANEL, INK, DIM, GOLD = 0x150F24FF, 0x241B3DFF, 0xE8EEFAFF, 0x7C88A8FF, 0xFFD860FF
local FIELD_WIDTH, FIELD_HEIGHT = 260, 210
local layer, small = layer_new('main'), font_default()

input_set_bindings({
  left = { 'key:left', 'axis:leftx-' },
  right = { 'key:right', 'axis:leftx+' },
  up = { 'key:up', 'axis:lefty-' },
  down = { 'key:down', 'axis:lefty+' },
  fire = { 'key:lctrl', 'button:x' },
  erase = { 'key:backspace' },
  pause = { 'key:escape', 'button:start' },
})
input_set_bindings(save_read('controls', {}))
bind_hold('charged', 0.6, 'fire')
bind_sequence('dash', { 'right', 0.25, 'right' })

local deadzone = { label = 'Dead zone', value = 0.2, max = 0.8, step = 0.05 }
local rumble = { label = 'Rumble', value = true }
local options = menu_new({
  'Resume',
  { label = 'Left', action = 'left' },
  { label = 'Right', action = 'right' },
  { label = 'Up', action = 'up' },
  { label = 'Down', action = 'down' },
  { label = 'Fire', action = 'fire' },
  deadzone,
  rumble,
  'Quit',
}, { x = 370, y = 34, width = 190 })

ship = { x = FIELD_WIDTH / 2, y = FIELD_HEIGHT / 2, name = 'Ace', blast = 0 }
paused = false

---@param dt number
local function fly(dt)
  local x, y = input_analog_vector('left', 'right', 'up', 'down')
  ship.x =
    math.clamp(ship.x + x * 120 * dt + (input_pressed('dash') and 50 or 0), 18, FIELD_WIDTH - 8)
  ship.y = math.clamp(ship.y + y * 120 * dt, 32, FIELD_HEIGHT - 8)
  ship.blast = math.max(0, ship.blast - 80 * dt)
  if input_released('charged') then
    ship.blast = 50
    if rumble.value then gamepad_rumble(0.8, 0.4, 0.3) end
  end

  if utf8.len(ship.name) < 12 then ship.name = ship.name .. input_text() end
  if input_pressed('erase') or input_repeated('erase') then
    ship.name = ship.name:sub(1, (utf8.offset(ship.name, -1) or 1) - 1)
  end
end

---@param dt number
local function run_menu(dt)
  local event, item = menu_update(options, dt)
  if event == 'back' or event == 'chosen' and item.id == 'Resume' then paused = false end
  if event == 'chosen' and item.id == 'Quit' then engine_quit() end
  if event == 'changed' and item == deadzone then input_deadzone(item.value) end
  if event == 'changed' and item.action then save_write('controls', input_get_bindings()) end
end

---@param dt number
function update(dt)
  if paused then
    run_menu(dt)
  else
    paused = input_pressed('pause') or not input_has_focus()
    fly(dt)
  end
end

local function draw_gamepads()
  for _, pad in ipairs(gamepad_list()) do
    local x, y = gamepad_get_stick('left', pad)
    local middle = 264 + pad * 40
    layer_circle_line(layer, middle, 226, 16, DIM)
    layer_circle(layer, middle + x * 16, 226 + y * 16, 3, GOLD)
    layer_text(layer, pad, small, middle - 3, 246, DIM)
  end
end

function draw()
  layer_rectangle(layer, 0, 0, width, height, PAPER)
  layer_rectangle(layer, 10, 10, FIELD_WIDTH - 10, FIELD_HEIGHT - 10, PANEL)
  local charge = math.min(input_hold_duration('charged') / 0.6, 1)
  layer_circle(layer, ship.x, ship.y, 6, input_down('charged') and GOLD or INK)
  if charge > 0 then layer_circle_line(layer, ship.x, ship.y, 24 - 15 * charge, GOLD) end
  if ship.blast > 0 then layer_circle_line(layer, ship.x, ship.y, 56 - ship.blast, GOLD, 2) end
  layer_text(layer, ship.name, small, ship.x - small:text_width(ship.name) // 2, ship.y - 22, INK)

  local help = 'Arrows or stick: fly. Right, right: dash.\nHold fire, then let go. Type to rename.'
  layer_text(layer, help .. '\nLast used: ' .. input_last_type(), small, 10, 220, DIM)
  layer_text(layer, paused and 'Paused' or 'Escape or Start: options', small, 279, 12, GOLD)
  if paused then layer_menu(layer, options) end
  draw_gamepads()
  layer_render(layer)
end
