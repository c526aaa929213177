-- Input: short names for the engine's actions. Each looks the engine's function up when it is called, so a game may
-- wrap that. Presses and releases are seen by one `update`, and never by `draw`.

---Adds a control to an action, and makes the action if it is new.
---@param action string
---@param control string Such as `'key:a'`, `'mouse:1'`, `'button:a'`, `'axis:leftx+'`, or `'button:a@2'` for gamepad 2.
---@return boolean bound False, with a warning, for an unknown control.
function bind(action, control) return input_bind(action, control) end

---Takes a control from an action.
---@param action string
---@param control string
---@return boolean was_bound
function unbind(action, control) return input_unbind(action, control) end

---Takes every control from an action.
---@param action string
function unbind_all(action) input_unbind_all(action) end

---Defines a chord, which is down while all of its actions are.
---@param name string
---@param actions string[]
---@return boolean defined False, with a warning, for a malformed list.
function bind_chord(name, actions) return input_bind_chord(name, actions) end

---Defines a sequence, which is pressed for one update when its actions have been pressed in turn.
---@param name string
---@param steps (string|number)[] Actions, with the seconds allowed between them: `{'down', 0.3, 'punch'}`.
---@return boolean defined False, with a warning, for a malformed list.
function bind_sequence(name, steps) return input_bind_sequence(name, steps) end

---Defines a hold, which goes down once an action has been held for a time.
---@param name string
---@param seconds number
---@param action string
---@return boolean defined False, with a warning, unless `seconds` is above 0.
function bind_hold(name, seconds, action) return input_bind_hold(name, seconds, action) end

---Tells whether an action, chord, sequence or hold is down.
---@param action string
---@return boolean
function input_down(action) return is_down(action) end

---Tells whether an action, chord, sequence or hold was pressed since the previous update.
---@param action string
---@return boolean
function input_pressed(action) return is_pressed(action) end

---Tells whether an action, chord, sequence or hold was released since the previous update.
---@param action string
---@return boolean
function input_released(action) return is_released(action) end

---Gives -1, 0 or 1 from two opposite actions.
---@param negative string
---@param positive string
---@return number
function input_axis(negative, positive) return input_get_axis(negative, positive) end

---Gives one of eight directions, of length 1, from four actions; or 0, 0. `input_analog_vector` keeps a stick's tilt.
---@param left string
---@param right string
---@param up string
---@param down string
---@return number x
---@return number y Up is negative.
function input_vector(left, right, up, down) return input_get_vector(left, right, up, down) end

---Gives the seconds for which a hold's action has been down, or 0.
---@param name string The hold's name.
---@return number
function input_hold_duration(name) return input_get_hold_duration(name) end

---Gives the kind of device that the player used last, for showing the right prompts.
---@return 'keyboard'|'mouse'|'gamepad'|'touch'
function input_last_type() return input_get_last_type() end

---Gives the action that was pressed since the previous update; of several, the one that was made first.
---@return string?
function input_pressed_action() return input_get_pressed_action() end

---Starts waiting for the player to press a control, for rebinding. Meanwhile Escape does not quit.
function input_capture_start() input_start_capture() end

---Gives the first control pressed since capture began, as a string for `bind`.
---@return string?
function input_capture_get() return input_get_captured() end

---Ends capture and forgets what it caught.
function input_capture_stop() input_stop_capture() end

---Sets how far a stick or trigger must move before it counts.
---@param deadzone number From 0 to 1; it starts at 0.2.
function input_deadzone(deadzone) input_set_deadzone(deadzone) end
