-- Sounds that come from somewhere, and music that changes smoothly.

local playing ---@type string?

---Plays a sound, never twice at quite the same pitch.
---@param name string
---@param source {x: number, y: number} Far from the camera it is quieter, and to one side.
function play_at(name, source)
  sound_play(sounds[name], 1, 0.94 + 0.12 * math.random(), { x = source.x, y = source.y })
end

---@param name? string Nil for silence.
function play_music(name)
  if name == playing then return end
  playing = name
  if name then
    music_crossfade(music_tracks[name], 1.2, true)
  else
    music_stop(0, 1)
  end
end
