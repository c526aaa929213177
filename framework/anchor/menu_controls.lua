-- What menus and the interface share: the `menu_` actions, and showing and changing controls.
local labelled = require('anchor.labelled')
local ipairs, concat, min = ipairs, table.concat, math.min

local REPEAT_DELAY <const> = 0.4
local REPEAT_INTERVAL <const> = 0.1
local FIRM_PUSH <const> = 0.5 -- Less would let a stick's slant move two ways at once.
local GRIP <const> = 0.1 -- Added to the held direction, so that a trembling stick keeps it.

local controls = {
  REBIND_TIMEOUT = 5, -- A player with only a gamepad has no Escape to cancel with.
  DIRECTIONS = { 'menu_up', 'menu_down', 'menu_left', 'menu_right' },
  BINDINGS = {
    { 'menu_up', 'key:up', 'key:w', 'button:dpup', 'axis:lefty-' },
    { 'menu_down', 'key:down', 'key:s', 'button:dpdown', 'axis:lefty+' },
    { 'menu_left', 'key:left', 'key:a', 'button:dpleft', 'axis:leftx-' },
    { 'menu_right', 'key:right', 'key:d', 'button:dpright', 'axis:leftx+' },
    { 'menu_accept', 'key:enter', 'key:kpenter', 'key:space', 'button:a' },
    { 'menu_back', 'key:escape', 'button:b' },
  },
}

---@class (exact) Repeater
---@field held? string The action that is held.
---@field timer number Until it repeats. Its owner counts it down.

---Binds the actions that have no controls yet.
---@param bindings string[][] Each is an action, and then its controls.
function controls.bind_defaults(bindings)
  for _, binding in ipairs(bindings) do
    for i = 2, #input_get_controls(binding[1]) == 0 and #binding or 0 do
      input_bind(binding[1], binding[i])
    end
  end
end

---@param state Repeater|Menu
---@param actions string[]
---@return string?
local function strongest_of(state, actions)
  local best, strongest = nil, FIRM_PUSH
  for _, action in ipairs(actions) do
    local is_tap = is_pressed(action) and not is_down(action)
    local strength = is_tap and 2 or input_strength(action)
    if action == state.held and strength < 1 then strength = min(strength + GRIP, 0.999) end
    if strength > strongest then
      best, strongest = action, strength
    end
  end
  return best
end

---An action that is held already must be let go before it counts.
---@param state Repeater|Menu
---@param actions string[]
function controls.ignore_held(state, actions)
  state.held, state.timer = strongest_of(state, actions), math.huge
end

---@param state Repeater|Menu
---@param actions string[]
---@return string? action The one that has just been pushed, or that repeats.
---@return boolean? is_new
function controls.pushed(state, actions)
  local action = strongest_of(state, actions)
  local is_new = action ~= state.held
  state.held = action
  if not action or not is_new and state.timer > 0 then return nil end
  state.timer = is_new and REPEAT_DELAY or REPEAT_INTERVAL
  return action, is_new
end

---@param control string
---@return boolean
local function is_on_gamepad(control)
  return not control:find('^key:') and not control:find('^mouse:')
end

---@param action string
---@param control string
---@return string[] controls The action's, on the same device as that one.
local function controls_beside(action, control)
  local found = {}
  for _, other in ipairs(input_get_controls(action)) do
    if is_on_gamepad(other) == is_on_gamepad(control) then found[#found + 1] = other end
  end
  return found
end

---The new control replaces those of the same device. A row that had it, and no other there, gets
---one of those instead, so that no action is left without.
---@param rows {action?: string}[]
---@param action string
---@param control string
function controls.rebind(rows, action, control)
  local freed
  for _, old in ipairs(controls_beside(action, control)) do
    input_unbind(action, old)
    freed = freed or old ~= control and old
  end
  for _, other in ipairs(rows) do
    local had_it = other.action and input_unbind(other.action, control)
    if had_it and freed and #controls_beside(other.action, control) == 0 then
      input_bind(other.action, freed)
    end
  end
  input_bind(action, control)
end

---@param action string
---@return string? names Of its controls on the device that the player is using.
function controls.describe(action)
  local names, wants_gamepad = {}, input_get_last_type() == 'gamepad'
  for _, control in ipairs(input_get_controls(action)) do
    local name = labelled(control):gsub('^mouse:', 'mouse '):gsub('^%a+:', '')
    if is_on_gamepad(control) == wants_gamepad then names[#names + 1] = name end
  end
  return names[1] and concat(names, ', ')
end

return controls
