-- --monkey: random play, through the same events as a player's. It has a generator of its own, so
-- one seed gives one run and the game's numbers are left alone.
local Sources = require('check.sources')
local host = require('host')
local widgets = require('shown_widgets')

local monkey = {}

-- Chances are percentages for each step.
local PRESS_CHANCE, CLICK_CHANCE, MOVE_CHANCE, WHEEL_CHANCE = 9, 3, 6, 0.3
local WIDGET_CHANCE = 4
local TOUCH_CHANCE, SLIDE_CHANCE, MOST_FINGERS = 3, 15, 3
local STEPS_BETWEEN_SURVEYS = 30

-- Each spell of play favours a few controls. Pressing all of them evenly would pause or restart
-- most games every second, and get nowhere.
local SPELL_STEPS, FAVOURED_SHARE = 360, 40

local generator = random_create(math.tointeger(tonumber(host.options.seed or 0)) or 0)

---@type table<string, integer> The step at which each held control is let go.
local held = {}
---@type string[], string[], table<string, boolean>
local polled, choices, favoured = {}, {}, {}
local steps, has_pad = 0, false
local aiming_until = 0 -- The step at which it lets go of a widget.

---@param chance number
---@return boolean
local function happens(chance) return random_bool(chance, generator) end

---The keys that the game asks about by name, without an action.
---@return string[]
local function find_polled_keys()
  local sources, controls = Sources.read(), {}
  local pattern = 'key_is_%a+%s*%(?%s*[\'"](%w+)[\'"]'
  for _, place in ipairs(sources:search(pattern)) do
    for key in sources:code(place):gmatch(pattern) do
      -- Letting go of a key that is up does nothing but tell whether there is such a key.
      if pcall(host.inject, 'key:' .. key, 0) then table.insert(controls, 'key:' .. key) end
    end
  end
  return controls
end

---Games bind and unbind as they go.
local function survey()
  local escape_quits, seen = host.ignore_quits(), {}
  seen['key:escape'], seen['key:esc'] = escape_quits, escape_quits
  choices = {}
  for _, controls in ipairs({ host.bound_controls(), polled }) do
    for _, control in ipairs(controls) do
      if favoured[control] == nil then favoured[control] = happens(FAVOURED_SHARE) end
      if not seen[control] and (favoured[control] or happens(10)) then
        table.insert(choices, control)
      end
      seen[control] = true
    end
  end
end

---@param control string
local function press(control)
  if held[control] then return end
  if not has_pad and (control:find('^button:') or control:find('^axis:')) then
    host.inject_event('plug', 1, 0)
    has_pad = true
  end
  local either_way = control:find('^axis:.*[xy]$')
  host.inject(control, either_way and random_sign(50, generator) or 1)
  local longest = happens(50) and 12 or 150
  held[control] = steps + random_int(1, longest, generator)
end

---@param x integer
---@param y integer
local function move_mouse(x, y)
  local from_x, from_y = mouse_position()
  host.inject_event('move', x, y)
  host.inject_event('delta', x - from_x, y - from_y)
end

---Clicks on a widget, if the game has any, or now and then drags from there to another.
local function use_widgets()
  local is_midway = steps == aiming_until - 4
  if not widgets.are_up() or not is_midway and (held['mouse:1'] or not happens(WIDGET_CHANCE)) then
    return
  end
  local targets = widgets.targets()
  if not targets[1] or is_midway and happens(80) then return end
  local node = random_choice(targets, generator)
  local x = node.x + random_float(0, node.w, generator)
  move_mouse(math.floor(x), math.floor((node.top + node.bottom) / 2))
  if is_midway then return end
  host.inject('mouse:1', 1)
  held['mouse:1'], aiming_until = steps + 6, steps + 6
end

---@type table<integer, {x: number, y: number, last_step: integer}>
local fingers = {}

---Fingers land on the on-screen controls, and anywhere in a game that reads them.
---@param reads_fingers boolean
---@param ... number The x and y of each control.
local function use_fingers(reads_fingers, ...)
  for id = 1, MOST_FINGERS do
    local finger = fingers[id]
    if finger and finger.last_step == steps then
      host.inject_finger(id)
      fingers[id] = nil
    elseif finger and happens(SLIDE_CHANCE) then
      finger.x = finger.x + random_int(-20, 20, generator)
      finger.y = finger.y + random_int(-20, 20, generator)
      host.inject_finger(id, finger.x, finger.y)
    end
  end
  local controls = select('#', ...) // 2
  if not reads_fingers and controls == 0 then return end
  if not happens(reads_fingers and TOUCH_CHANCE or TOUCH_CHANCE / 10) then return end
  local id, x, y = random_int(1, MOST_FINGERS, generator), nil, nil
  if controls > 0 and not (reads_fingers and happens(50)) then
    x, y = select(2 * random_int(1, controls, generator) - 1, ...)
  end
  x = x or random_int(0, engine_get_width() - 1, generator)
  y = y or random_int(0, engine_get_height() - 1, generator)
  fingers[id] =
    { x = x, y = y, last_step = steps + random_int(1, happens(50) and 12 or 150, generator) }
  host.inject_finger(id, x, y)
end

---Queues the input for the coming step.
function monkey.step()
  if steps == 0 then polled = find_polled_keys() end
  if steps % SPELL_STEPS == 0 then favoured = {} end
  if steps % STEPS_BETWEEN_SURVEYS == 0 then survey() end
  steps = steps + 1

  if choices[1] and happens(PRESS_CHANCE) then press(random_choice(choices, generator)) end
  use_widgets()
  if happens(MOVE_CHANCE) and steps > aiming_until then
    local x = random_int(0, engine_get_width() - 1, generator)
    move_mouse(x, random_int(0, engine_get_height() - 1, generator))
  end
  if happens(CLICK_CHANCE) then press(happens(80) and 'mouse:1' or 'mouse:3') end
  if happens(WHEEL_CHANCE) then host.inject_event('wheel', 0, random_sign(50, generator)) end
  use_fingers(host.touch_targets())
  for control, last_step in pairs(held) do
    if last_step == steps then
      host.inject(control, 0)
      held[control] = nil
    end
  end
end

return monkey
