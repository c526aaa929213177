---@meta
-- Input: keys, mouse, gamepads and fingers, and the actions that a game binds them to.

---Tells whether a key is held. Keys are named by their place on a US keyboard: `'a'`, `'space'`, `'lshift'`.
---@param key string An unknown name gives false, and a warning.
---@return boolean
function key_is_down(key) end

---Tells whether a key went down since the previous update.
---@param key string
---@return boolean
function key_is_pressed(key) end

---Tells whether a key came up since the previous update.
---@param key string
---@return boolean
function key_is_released(key) end

---Gives what the player's layout has on a key: `'z'` for `'w'` in France. A key that types nothing gives its name.
---@param key string
---@return string
function key_get_label(key) end

---Tells whether a mouse button is held.
---@param button integer 1 is left, 2 middle, 3 right, and 4 and 5 the extra buttons. Others give false.
---@return boolean
function mouse_is_down(button) end

---Tells whether a mouse button went down since the previous update.
---@param button integer
---@return boolean
function mouse_is_pressed(button) end

---Tells whether a mouse button came up since the previous update.
---@param button integer
---@return boolean
function mouse_is_released(button) end

---Gives the mouse's position in game pixels. Over the black bars it is negative or past the game's size.
---@return number x
---@return number y
function mouse_position() end

---Gives how far the mouse has moved since the previous update, in game pixels.
---@return number dx
---@return number dy
function mouse_delta() end

---Gives how many notches the wheel has turned since the previous update.
---@return integer x
---@return integer y Positive is away from the player.
function mouse_wheel() end

---Shows or hides the cursor.
---@param visible boolean
function mouse_set_visible(visible) end

---Hides the cursor and keeps it in the window, so that `mouse_delta` never meets an edge.
---@param grabbed boolean
function mouse_set_grabbed(grabbed) end

---Sets the cursor to an image, which is enlarged as the game is, or to one of the system's. Nil is the usual arrow.
---@param path? string An image file, or `'hand'`, `'text'`, `'crosshair'`, `'move'`, `'resize_x'`, `'resize_y'`,
---`'forbidden'`, `'wait'` or `'arrow'`.
---@param hot_x? number The image's pixel that points. Default 0.
---@param hot_y? number
function mouse_set_cursor(path, hot_x, hot_y) end

---@class Finger
---@field id integer It stays the same until the finger is lifted.
---@field x number In game pixels.
---@field y number
---@field pressed boolean It has landed since the previous update.
---@field released boolean It has been lifted, and is listed for the last time.
---@field on_control? boolean True if it landed on an on-screen control.

---Lists the fingers on the screen, in the order in which they landed. The first is the mouse too.
---@return Finger[]
function touch_list() end

---Tells whose buttons to show for a gamepad, or nil if it is not plugged in.
---@param pad? integer The default is the main gamepad.
---@return 'xbox'|'playstation'|'switch'|'generic'|nil
function gamepad_get_kind(pad) end

---Tells whether a gamepad is plugged in.
---@param pad? integer A player's number, from 1 to 16. The default is the main gamepad: the first one found.
---@return boolean
function gamepad_is_connected(pad) end

---Lists the numbers of the gamepads that are plugged in, lowest first. A gamepad keeps its number while others come
---and go, and gets it back when it is plugged in again.
---@return integer[]
function gamepad_list() end

---Gives the raw position of an axis, with no dead zone: -1 to 1 for sticks (right and down are positive), 0 to 1 for
---triggers, and 0 with no gamepad.
---@param axis string `'leftx'`, `'lefty'`, `'rightx'`, `'righty'`, `'triggerleft'` or `'triggerright'`.
---@param pad? integer The default is the main gamepad.
---@return number
function gamepad_get_axis(axis, pad) end

---Gives the position of a stick, with a round dead zone. Its length rises smoothly from 0 at the zone's edge to 1.
---@param stick 'left'|'right'
---@param pad? integer The default is the main gamepad.
---@return number x
---@return number y
function gamepad_get_stick(stick, pad) end

---Shakes a gamepad, in place of any rumble under way. A length of 0 stops it.
---@param low number Strength of the heavy motor, from 0 to 1.
---@param high number Strength of the light motor, from 0 to 1.
---@param seconds number More than 60 counts as 60.
---@param pad? integer The default is the main gamepad.
---@return boolean rumbling False if there is no such gamepad or it has no motors.
function gamepad_rumble(low, high, seconds, pad) end

---Sets how far a stick or trigger must move before it counts. It applies to actions and to `gamepad_get_stick`.
---@param deadzone number From 0 to 1; it starts at 0.2.
---@see input_deadzone
function input_set_deadzone(deadzone) end

---Adds a control to an action, and makes the action if it is new.
---@param action string
---@param control string Such as `'key:a'`, `'mouse:1'`, `'button:a'`, `'axis:leftx+'`, or `'button:a@2'` for gamepad 2.
---@return boolean bound False, with a warning, for an unknown control.
---@see bind
function input_bind(action, control) end

---Takes a control from an action.
---@param action string
---@param control string
---@return boolean was_bound
---@see unbind
function input_unbind(action, control) end

---Takes every control from an action.
---@param action string
---@see unbind_all
function input_unbind_all(action) end

---Makes an action for each common key under its own name, and `mouse_1` to `mouse_5`, `button_a` and so on.
function input_bind_all() end

---Lists the controls of an action in the order in which they were bound. An unknown action has none.
---@param action string
---@return string[]
function input_get_controls(action) end

---Gives every action's controls as a new plain table, ready for `save_write`.
---@return table<string, string[]>
function input_get_bindings() end

---Replaces the controls of each action in the table. Actions that it leaves out keep theirs.
---@param bindings table<string, string[]> As `input_get_bindings` gives it.
---@return boolean all_known False if an unknown control was skipped, with a warning.
function input_set_bindings(bindings) end

---Defines a chord, which is down while all of its actions are. It replaces a chord of the same name.
---@param name string
---@param actions string[]
---@return boolean defined False, with a warning, for a malformed list.
---@see bind_chord
function input_bind_chord(name, actions) end

---Defines a sequence, which is pressed for one update when its actions have been pressed in turn. Only a timeout
---breaks it. It replaces a sequence of the same name.
---@param name string
---@param steps (string|number)[] Actions, with the seconds allowed between them: `{'down', 0.3, 'punch'}`.
---@return boolean defined False, with a warning, for a malformed list.
---@see bind_sequence
function input_bind_sequence(name, steps) end

---Defines a hold, which goes down once an action has been held for a time. It replaces a hold of the same name.
---@param name string
---@param seconds number
---@param action string
---@return boolean defined False, with a warning, unless `seconds` is above 0.
---@see bind_hold
function input_bind_hold(name, seconds, action) end

---Tells whether an action, chord, sequence or hold is down. An action is down while any of its controls is.
---@param name string An unknown name gives false, and a warning.
---@return boolean
---@see input_down
function is_down(name) end

---Tells whether an action, chord, sequence or hold was pressed since the previous update.
---@param name string
---@return boolean
---@see input_pressed
function is_pressed(name) end

---Tells whether an action, chord, sequence or hold was released since the previous update.
---@param name string
---@return boolean
---@see input_released
function is_released(name) end

---Tells whether the keyboard has auto-repeated a key of an action. It is never true for the first press.
---@param action string
---@return boolean
function input_repeated(action) end

---Tells whether the keyboard has auto-repeated a key of an action.
---@param action string
---@return boolean
---@see input_repeated
function is_repeated(action) end

---Tells whether any action was pressed since the previous update.
---@return boolean
function input_any_pressed() end

---Gives the action that was pressed since the previous update; of several, the one that was made first.
---@return string?
---@see input_pressed_action
function input_get_pressed_action() end

---Gives -1, 0 or 1 from two opposite actions, even when they are bound to a stick.
---@param negative string
---@param positive string
---@return number
---@see input_axis
function input_get_axis(negative, positive) end

---Gives one of eight directions, of length 1, from four actions; or 0, 0.
---@param left string
---@param right string
---@param up string
---@param down string
---@return number x
---@return number y Up is negative.
---@see input_vector
function input_get_vector(left, right, up, down) end

---Gives a direction from four actions, keeping a stick's angle and tilt. The dead zone is round, and the length is at
---most 1. While a key or button is held it gives what `input_get_vector` does.
---@param left string
---@param right string
---@param up string
---@param down string
---@return number x
---@return number y Up is negative.
function input_analog_vector(left, right, up, down) end

---Gives how far an action is pushed, from 0 at the edge of the dead zone to 1. Keys and buttons give 0 or 1.
---@param action string
---@return number
function input_strength(action) end

---Gives the seconds for which a hold's action has been down, or 0.
---@param name string The hold's name.
---@return number
---@see input_hold_duration
function input_get_hold_duration(name) end

---Gives the kind of device that the player used last, for showing the right prompts.
---@return 'keyboard'|'mouse'|'gamepad'|'touch'
---@see input_last_type
function input_get_last_type() end

---Tells whether the window has the focus. Losing it releases every control.
---@return boolean
function input_has_focus() end

---Tells whether the window has the focus.
---@return boolean
---@see input_has_focus
function engine_window_focused() end

---Gives the text typed since the previous update, as UTF-8 in the player's own layout. It is usually empty.
---@return string
function input_text() end

---Gives the text typed since the last call, as UTF-8.
---@return string
function engine_get_typed_text() end

---Gives an input method's unfinished text. Call it in every update while a field is open: in a browser that is what
---brings up the input method, or a phone's keyboard.
---@param x? number Where the list of candidates should appear, in game pixels.
---@param y? number
---@return string text Usually empty.
---@return integer cursor How many of its bytes lie before the cursor.
function input_composition(x, y) end

---@class Drop
---@field kind 'file'|'text'
---@field value string The file's full path, or the text.

---Lists what has been dropped on the window since the last call.
---@return Drop[]
function engine_get_drops() end

---Starts waiting for the player to press a control, for rebinding. Meanwhile Escape does not quit.
---@see input_capture_start
function input_start_capture() end

---Gives the first control pressed since capture began, as a string for `input_bind`.
---@return string?
---@see input_capture_get
function input_get_captured() end

---Ends capture and forgets what it caught.
---@see input_capture_stop
function input_stop_capture() end

---Presses or releases a control as a player would, for bots. It arrives at the next update, through the game's real
---bindings, and stays until it is changed.
---@param control string
---@param value number|boolean 1 or true is pressed, 0 or false released. An axis without a sign takes -1 to 1.
---@param pad? integer The default is the main gamepad, which is plugged in if there is none.
function input_inject(control, value, pad) end

---Moves the mouse as the game sees it, for bots. It arrives at the next update; the real cursor stays where it is.
---@param x number In game pixels.
---@param y number
function input_inject_mouse(x, y) end
