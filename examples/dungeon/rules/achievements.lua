-- Achievements are kept in a save of their own, and told to Steam if the game runs under it.

ACHIEVEMENTS = { 'first_light', 'ambush', 'patron', 'full_hand', 'unscathed', 'dawn' }

---@param name string
local function tell_steam(name)
  if engine_steam_set_achievement(name:upper()) then engine_steam_store_stats() end
end

---Steam may have been away when one was earned, so it hears of them all at each launch.
function achievements_load()
  achieved = save_read('achievements', {}) ---@type table<string, boolean>
  for name in pairs(achieved) do
    tell_steam(name)
  end
end

---@param name string One of ACHIEVEMENTS.
function achieve(name)
  if achieved[name] then return end
  achieved = save_read('achievements', achieved) -- The game may be open in another tab too.
  achieved[name] = true
  save_write('achievements', achieved)
  tell_steam(name)
  notify('trophy', 'trophy.' .. name .. '.name')
  sound_play(sounds.award)
end
