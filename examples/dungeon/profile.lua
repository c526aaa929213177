-- What outlasts a run: the options, the controls and the achievements.

LANGUAGES = { 'en', 'ja', 'ar' }

---The actions that the player may rebind, with their first controls.
CONTROLS = {
  { action = 'up', 'key:w', 'key:up', 'axis:lefty-' },
  { action = 'left', 'key:a', 'key:left', 'axis:leftx-' },
  { action = 'down', 'key:s', 'key:down', 'axis:lefty+' },
  { action = 'right', 'key:d', 'key:right', 'axis:leftx+' },
  { action = 'attack', 'mouse:1', 'key:j', 'button:x' },
  { action = 'dash', 'key:space', 'button:a' },
  { action = 'inventory', 'key:tab', 'button:y' },
}

---@class Options
---@field language? string Until the player has chosen one, it is the system's.
---@field music number
---@field sounds number
---@field shake boolean
---@field fullscreen boolean
local DEFAULTS = { music = 0.8, sounds = 0.9, shake = true, fullscreen = false }

function controls_reset()
  for _, row in ipairs(CONTROLS) do
    unbind_all(row.action)
    for _, control in ipairs(row) do
      bind(row.action, control)
    end
  end
end

function options_apply()
  strings_set_language(strings, options.language or engine_get_languages())
  ui.theme.rtl = strings.right_to_left
  ui.theme.words.press, ui.theme.words.none = tr('options.press'), tr('options.none')
  music_set_volume(options.music)
  audio_bus_set_volume('effects', options.sounds)
end

function options_save()
  save_write('options', { options = options, controls = input_get_bindings() })
end

function profile_load()
  local saved = save_read('options', { options = {}, controls = {} })
  options = table.copy(DEFAULTS) ---@type Options
  for name, value in pairs(saved.options) do
    options[name] = value
  end
  controls_reset()
  input_set_bindings(saved.controls)
  options_apply()
  if options.fullscreen then engine_set_fullscreen(true) end
  achievements_load()
end
