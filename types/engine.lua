---@meta
-- Engine and window: start-up, the loop's counters, time scale and the window. Most of the setters
-- are also keys of the config table, which is how a game usually reaches them.

---Starts the engine and opens the window. `require('anchor')(config)` calls it for you; a second
---call is an error.
function engine_init() end

---Ends the run once the current `update` or `draw` has returned.
---Beware: it returns, and the rest of the step runs.
---@param status? integer The exit status. Default 0.
function engine_quit(status) end

---Tells whether the player has just closed the window or the page, or quit with Escape. This update
---is then the last, and the time to save.
---@return boolean
function engine_is_closing() end

---Keeps the game running, in an update in which `engine_is_closing()`. A browser asks the player.
function engine_refuse_closing() end

---Tells whether the page has just been hidden, or the window minimised. Save then: a phone may end a
---hidden page without a word.
---@return boolean
function engine_was_hidden() end

---Sets the size of the picture in game pixels, before the engine starts. Default 480 by 270.
---@param width integer From 1 to 8192.
---@param height integer From 1 to 8192.
function engine_set_game_size(width, height) end

---Sets how many times larger than the game the window opens, before the engine starts.
---@param scale number Above 0 and at most 64. Default 3.
function engine_set_scale(scale) end

---Sets whether the player may resize the window, before the engine starts.
---@param resizable boolean Default true.
function engine_set_resizable(resizable) end

---Turns on headless mode, as `--headless` does, before the engine starts. False changes nothing.
---@param headless boolean
function engine_set_headless(headless) end

---Switches between a window and borderless full screen.
---@param fullscreen boolean
function engine_set_fullscreen(fullscreen) end

---Resizes and centres the window, no larger than the desktop, and leaves full screen.
---@param scale number How many times the game's size.
---@return number applied The scale that it got. A page keeps the one that it has.
function engine_set_window_scale(scale) end

---@class Display
---@field name string
---@field width integer
---@field height integer

---Lists the player's displays, and tells which has the window.
---@return Display[] displays
---@return integer current
function engine_get_displays() end

---Moves the window to the middle of a display, also in full screen.
---@param display integer Its place in the list.
---@return boolean moved False if there is no such display, or the system does not allow it.
function engine_set_display(display) end

---Sets whether frames wait for the display.
---@param vsync boolean Default true.
function engine_set_vsync(vsync) end

---Scales the picture by whole numbers only, so that all game pixels are the same size.
---@param integer_scale boolean Default false.
function engine_set_integer_scale(integer_scale) end

---Sets whether Escape quits. Turn it off to use Escape for a pause menu.
---@param quit boolean Default true.
function engine_set_quit_on_escape(quit) end

---Draws a frame for every refresh of the display, not at most 60 a second. Steps stay at 120 Hz.
---@param uncapped boolean Default false.
function engine_set_render_uncapped(uncapped) end

---Sets the window's title.
---@param title string Default 'Anchor'.
function engine_set_title(title) end

---Sets the window's icon from an image file.
---@param path string
function engine_set_icon(path) end

---Scales the physics step and `engine_get_dt`. The `dt` given to `update` is never scaled.
---@param scale number From 0 to 1,000,000. Default 1.
---@see set_time_scale
function engine_set_time_scale(scale) end

---Returns the time scale.
---@return number
function engine_get_time_scale() end

---Returns the game's width in game pixels.
---@return integer
function engine_get_width() end

---Returns the game's height in game pixels.
---@return integer
function engine_get_height() end

---Returns the window's size in real pixels.
---@return integer width
---@return integer height
function engine_get_window_size() end

---Returns how many real pixels a game pixel covers. It may be fractional, and is at least 1.
---@return number
function engine_get_scale() end

---Returns whether the window fills the screen.
---@return boolean
function engine_is_fullscreen() end

---Returns whether the run is headless: no window, input or sound, and no calls to `draw`.
---@return boolean
function engine_get_headless() end

---Returns whether the run is in render mode (`--render`).
---@return boolean
function engine_get_render_mode() end

---Returns the platform.
---@return 'linux'|'windows'|'web'
function engine_get_platform() end

---Lists the player's languages, best first, as in `{'pt-BR', 'en'}`. It may be empty.
---@return string[]
function engine_get_languages() end

---Returns the command line's flags as a new table. `--level=3` gives `level = '3'`, and a bare
---`--demo` gives `demo = 'true'`.
---@return table<string, string>
function engine_get_args() end

---Returns the number of steps completed, which is 0 in the first `update`.
---Beware: it is 0 in the first `update`.
---@return integer
function engine_get_step() end

---Returns the number of frames begun, which is 1 in the first `draw`.
---@return integer
function engine_get_frame() end

---Returns the seconds of all completed steps. The time scale does not affect it.
---@return number
function engine_get_time() end

---Returns the length of a step, 1/120 s, times the time scale.
---@return number
function engine_get_dt() end

---Returns the length of a step, 1/120 s.
---@return number
function engine_get_unscaled_dt() end

---Returns the frames shown per second, over the last four. It is 0 at first and without a window.
---@return number
function engine_get_fps() end

---Returns the batches of primitives submitted since the latest frame began.
---@return integer
function engine_get_draw_calls() end

---Forgets the real time that has passed, so that the loop does not catch up after a slow load.
function timing_resync() end
