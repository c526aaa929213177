-- Starting a game. `require('anchor')` defines the framework's globals and returns the function
-- that applies a config and starts the engine: `require('anchor')({ title = 'My game' })`.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local serials = require('anchor.native.serials')
local ipairs, pairs, loaded = ipairs, pairs, package.loaded

---Layers by name, filled by `layer_new`.
layers = layers or {}
---Images by name, filled by `image_load`.
images = images or {}
---Fonts by name, filled by `font_register`.
fonts = fonts or {}
---Spritesheets by name, filled by `spritesheet_register`.
spritesheets = spritesheets or {}
---A place for the game to keep its shaders.
shaders = shaders or {}
---A place for the game to keep its sounds.
sounds = sounds or {}
---A place for the game to keep the paths of its sounds.
sound_paths = sound_paths or {}
---A place for the game to keep its music.
music_tracks = music_tracks or {}

local MODULES = [[
  class math array color object helpers input touch timer spring animation
  font image spritesheet layer shake camera collider joint physics
  hit_stop menu sprite aseprite particles tilemap nav mover crowd text strings ui
]]

-- Names, and first words of names, that games have been free to take. One that a game defines before
-- it requires the framework stays the game's, as it does when it is defined afterwards.
-- stylua: ignore
local IS_NEWER = {
  aseprite_slice = true, font_register_image = true, layer_destroy = true, layer_ui = true,
  layer_rich_text = true, layer_touch_controls = true, tilemap_on_reload = true, timer_script = true,
  crowd = true, nav = true, strings = true, text = true, touch = true, ui = true,
}
local games_own = {}
for name, value in next, _G do
  if IS_NEWER[name] or type(name) == 'string' and IS_NEWER[name:match('^%a*')] then
    games_own[name] = value
  end
end
for name in MODULES:gmatch('%S+') do
  require('anchor.' .. name)
end
for name, value in pairs(games_own) do
  _G[name] = value
end

---Refreshes the globals that mirror the engine. Call it first in `update`. They are `time`,
---`frame_num`, `step_num`, `unscaled_dt`, `width`, `height`, `window_width`, `window_height`,
---`scale`, `fullscreen`, `fps` and `draw_calls`.
---Beware: `time`, `width` and the like change only here.
function sync_engine_globals()
  time = engine_get_time()
  frame_num = engine_get_frame()
  step_num = engine_get_step()
  unscaled_dt = engine_get_unscaled_dt()
  width = engine_get_width()
  height = engine_get_height()
  window_width, window_height = engine_get_window_size()
  scale = engine_get_scale()
  fullscreen = engine_is_fullscreen()
  fps = engine_get_fps()
  draw_calls = engine_get_draw_calls()
end

---Sets the speed of physics and of `engine_get_dt()`, and stores it in the global `time_scale`.
---Beware: the `dt` that `update` receives is never scaled.
---@param s number 1 is normal speed and 0 is frozen.
function set_time_scale(s)
  s = expect.non_negative('set_time_scale', 's', s)
  engine_set_time_scale(s)
  time_scale = s
end

---What `require('anchor')(config)` takes. Every key is optional.
---@class Config
---@field width? integer The game's width in pixels (480). Give it together with `height`.
---@field height? integer The game's height in pixels (270).
---@field title? string
---@field scale? number The window's first size, as a multiple of the game's (3).
---@field vsync? boolean Default true.
---@field fullscreen? boolean Default false.
---@field resizable? boolean Default true.
---@field filter? 'rough'|'smooth' How the edges of shapes and text are drawn ('rough').
---@field quit_on_escape? boolean Default true.
---@field integer_scale? boolean Enlarge the picture by whole numbers only (false).
---@field render_uncapped? boolean Draw a frame per display refresh, not 60 a second (false).
---@field icon? string The path of the icon of the window, and of a Windows or web export.
---@field version? string Such as '1.2.0', for the properties of a Windows export.
---@field identity? string The name of the game's save folder.
---@field boot? string[] Files of one-time work, which reloading leaves alone. They are not run.

-- Each key with the engine function that takes its value, in the order of applying.
local SETTERS = {
  { 'identity', 'engine_set_identity' },
  { 'title', 'engine_set_title' },
  { 'icon', 'engine_set_icon' },
  { 'scale', 'engine_set_scale' },
  { 'vsync', 'engine_set_vsync' },
  { 'fullscreen', 'engine_set_fullscreen' },
  { 'resizable', 'engine_set_resizable' },
  { 'filter', 'set_filter_mode' },
  { 'quit_on_escape', 'engine_set_quit_on_escape' },
  { 'integer_scale', 'engine_set_integer_scale' },
  { 'render_uncapped', 'engine_set_render_uncapped' },
}

---A game may keep keys of its own in the config, so only a near miss of ours is worth a warning.
---@param config Config
local function warn_of_misspelt_keys(config)
  local known = { width = true, height = true, boot = true, version = true }
  for _, setter in ipairs(SETTERS) do
    known[setter[1]] = true
  end
  for key in pairs(config) do
    if not known[key] and mistakes.suggest(key, known) then
      mistakes.warn(mistakes.unknown('config key', key, known))
    end
  end
end

---@param config Config
local function apply(config)
  if config.width and config.height then
    engine_set_game_size(config.width, config.height)
  elseif config.width or config.height then
    mistakes.warn("the config's width and height apply only as a pair; give both")
  end
  for _, setter in ipairs(SETTERS) do
    local value = config[setter[1]]
    if value ~= nil then _G[setter[2]](value) end
  end
end

local started = false

---Applies the config and starts the engine. Later calls do nothing.
---@param config? Config
return function(config)
  if started then return end
  local _ <close> = serials.apart('config')
  config = expect.table("require('anchor')", 'config', config or {})
  warn_of_misspelt_keys(config)
  apply(config)
  loaded['anchor.config'] = config
  engine_init()
  started = true

  width, height = engine_get_width(), engine_get_height()
  platform = engine_get_platform()
  headless, render_mode = engine_get_headless(), engine_get_render_mode()
  engine_args = engine_get_args()
  time, frame_num, step_num = 0, 0, 0
  time_scale, unscaled_dt = 1.0, engine_get_unscaled_dt()
end
