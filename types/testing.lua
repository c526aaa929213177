---@meta
-- Testing: what the files `tests/*_test.lua` of a game see under `anchor test`. The console has `t`
-- too. Injected input arrives at the next step.

---@class TestOptions
---@field args? table<string, string|number|boolean> Flags for the game, as `--name=value`.
---@field seed? integer As `--seed`.
---@field headless? boolean As `--headless`: quicker, but `draw` is never called.
---@field strict? boolean As `--strict`.
---@field window? string As `--window`, such as '1280x720'. Pictures and `t.pixel` then have the window's pixels.
---@field languages? string What `engine_get_languages` lists, such as 'pt-BR,en'.
---@field steam? string A player's name, with which the game finds a pretended Steam.
---@field timeout? number Seconds. Default 30.

---@class PictureOptions
---@field tolerance? integer How far a channel may be off, out of 255. Default 3.
---@field pixels? integer How many pixels may be further off. Default 0.

---Declares a test, which runs in a freshly started game and fails if it raises an error.
---@param name string
---@param options TestOptions May be left out.
---@param body fun(t: TestKit)
---@overload fun(name: string, body: fun(t: TestKit))
function test(name, options, body) end

---Sets the options of the tests below it in the file.
---@param options TestOptions
function test_options(options) end

---@class TestKit
local t = {}

---Runs steps. A frame follows every second one.
---@param count? integer Default 1.
function t.step(count) end

---Gives the window a size in real pixels, up to 8192 a side, as the option `window` does at the start.
---@param width integer
---@param height integer
function t.resize(width, height) end

---Steps until the condition holds, and fails if it never does.
---@param condition fun(): any
---@param max_steps? integer Default 1200, which is ten seconds.
---@return integer steps How many it took.
function t.wait(condition, max_steps) end

---Presses a control such as 'key:a', 'mouse:1', 'button:a' or 'axis:leftx+', and holds it.
---@param control string
---@param pad? integer The gamepad's slot. Default 1.
function t.press(control, pad) end

---Releases a control.
---@param control string
---@param pad? integer
function t.release(control, pad) end

---Presses a control, steps, releases it and steps again.
---@param control string
---@param pad? integer
function t.tap(control, pad) end

---Moves a stick or a trigger.
---@param name string Such as 'leftx'.
---@param value number From -1 to 1.
---@param pad? integer
function t.axis(name, value, pad) end

---Moves the mouse to a point in game pixels.
---@param x number
---@param y number
function t.mouse(x, y) end

---Moves the mouse and taps a button, which takes two steps. Given the label or id of a widget, and
---which one if several have it, it clicks on that, after turning the wheel until it shows. If
---there is none, it first takes a step, in which a screen that was just opened appears.
---@param x number|string Or the label.
---@param y? number Or which one.
---@param button? integer Default 1.
function t.click(x, y, button) end

---Turns the mouse wheel.
---@param x integer Notches.
---@param y integer Notches, positive away from the player.
function t.wheel(x, y) end

---Types text, for `input_text`.
---@param text string
function t.type(text) end

---Sets an input method's unfinished text. An empty one ends it.
---@param text string
---@param cursor? integer The characters before the cursor. Default all.
function t.compose(text, cursor) end

---Puts a finger down, or moves it.
---@param id integer
---@param x number In game pixels.
---@param y number
function t.touch(id, x, y) end

---Lifts a finger.
---@param id integer
function t.lift(id) end

---Drops a file or a text on the window.
---@param kind 'file'|'text'
---@param value string
function t.drop(kind, value) end

---Closes the window, and runs the step in which the game hears of it.
---@return boolean closed False if the game has refused.
function t.close() end

---Hides the page or minimises the window, and runs the step in which the game hears of it.
function t.hide() end

---Changes what the keys are labelled with.
---@param labels table<string, string> Such as `{ w = 'z', a = 'q' }`.
function t.layout(labels) end

---Sets the displays, in place of the one of 1920 by 1080.
---@param displays {width: integer, height: integer}[]
function t.displays(displays) end

---Returns the path or the name of the cursor that the game has set, if any.
---@return string?
function t.cursor() end

---Returns the addresses given to `open_url` so far.
---@return string[]
function t.urls() end

---Returns what the Steam of the option `steam` has been sent. Achievements and stats count once stored.
---@return {achievements: string[], stats: table<string, number>, presence: table<string, string>}
function t.steam() end

---Plugs a gamepad in.
---@param pad? integer
---@param kind? 'xbox'|'playstation'|'switch'|'generic' Default 'generic'.
function t.plug(pad, kind) end

---Pulls a gamepad out.
---@param pad? integer
function t.unplug(pad) end

---Gives the window the focus, or takes it away.
---@param focused boolean
function t.focus(focused) end

---Fails unless the values are equal. Tables are compared by their contents.
---@param actual any
---@param expected any
---@param label? string Goes before the message.
function t.equal(actual, expected, label) end

---Fails unless the numbers, or those in two tables, are within a tolerance of each other.
---@param actual any
---@param expected any
---@param tolerance? number Default 0.000001.
---@param label? string
function t.near(actual, expected, tolerance, label) end

---Fails unless a string, or some string of a list, has the part in it as plain text.
---@param whole string|string[]
---@param part string
function t.contains(whole, part) end

---Fails unless the action raises an error whose message has the part in it.
---@param action function
---@param part? string
---@return any error
function t.raises(action, part) end

---Fails unless the last frame matches `tests/pictures/NAME.png`. `--update` stores the picture, and
---a mismatch leaves `NAME.diff.png` and `NAME.actual.png` beside it.
---@param name string
---@param options? PictureOptions
function t.picture(name, options) end

---Returns a pixel of the last frame, each channel from 0 to 255.
---@param x number
---@param y number
---@return integer r
---@return integer g
---@return integer b
---@return integer a
function t.pixel(x, y) end

---Returns the strings drawn in the last frame, in order.
---@return string[]
function t.texts() end

---@class ShownWidget
---@field label? string Without tags.
---@field x number The top left of the part that shows.
---@field y number
---@field w number
---@field h number
---@field kind string 'button' for `ui_button`, and so on.
---@field id? any
---@field value? any
---@field focused boolean
---@field disabled boolean
---@field covered boolean It lies under a dialog.

---Returns the widgets that the last step declared and that show, in the order of drawing. Of the
---containers it has only cards.
---@return ShownWidget[]
function t.widgets() end

---Returns the paths of the sounds played in the frame that the last step belongs to, in order.
---@return string[]
function t.sounds() end

---Returns the warnings given so far.
---@return string[]
function t.warnings() end

---Collects the garbage, and returns the bytes of the game's state: Lua's, and the engine's for bodies,
---particles, maps and the like. Pixels and samples are not counted.
---@return integer
function t.memory() end

---Plays a recording to its end, and must come before any step. It fails if the run differs although
---the code is the same as was recorded; with `exact` it fails on any difference. Otherwise a note says
---where comparing stopped. `anchor test --update` records the hashes again from the same input.
---@param path string From the game's folder.
---@param options? {exact: boolean}
---@return boolean matches
function t.replay(path, options) end
