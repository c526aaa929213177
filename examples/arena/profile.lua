-- What outlasts a run: the best score, the volumes and the controls.

CONTROLS = {
  { action = 'up', label = 'Up', 'key:w', 'axis:lefty-' },
  { action = 'left', label = 'Left', 'key:a', 'axis:leftx-' },
  { action = 'down', label = 'Down', 'key:s', 'axis:lefty+' },
  { action = 'right', label = 'Right', 'key:d', 'axis:leftx+' },
  { action = 'fire', label = 'Fire', 'mouse:1', 'axis:triggerright+' },
  { action = 'dash', label = 'Dash', 'key:space', 'button:leftshoulder' },
  { action = 'aim_up', label = 'Fire up', 'key:up', 'axis:righty-' },
  { action = 'aim_left', label = 'Fire left', 'key:left', 'axis:rightx-' },
  { action = 'aim_down', label = 'Fire down', 'key:down', 'axis:righty+' },
  { action = 'aim_right', label = 'Fire right', 'key:right', 'axis:rightx+' },
}

function reset_controls()
  for _, row in ipairs(CONTROLS) do
    unbind_all(row.action)
    bind(row.action, row[1])
    bind(row.action, row[2])
  end
end

function apply_volumes()
  music_set_volume(profile.music / 10)
  audio_bus_set_volume('effects', profile.sounds / 10)
end

---The bot needs the usual controls, and its score is not the player's, so it has a save of its own.
function load_profile()
  local saved = engine_args.demo and {} or save_read('profile', {})
  profile = { best = saved.best or 0, music = saved.music or 8, sounds = saved.sounds or 8 }
  reset_controls()
  input_set_bindings(saved.controls or {})
  apply_volumes()
end

function save_profile()
  profile.controls = input_get_bindings()
  save_write(engine_args.demo and 'demo' or 'profile', profile)
end
