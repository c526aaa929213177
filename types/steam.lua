---@meta
-- Steam: achievements, stats and presence. Without Steam each call gives false or nil, and does nothing.

---Tells whether the game is connected to Steam.
---@return boolean
function engine_steam_running() end

---Gives the player's name on Steam.
---@return string?
function engine_steam_name() end

---Unlocks an achievement. It is sent when the stats are stored.
---@param id string Its API name in Steamworks.
---@return boolean done False too if Steam knows no such achievement.
function engine_steam_set_achievement(id) end

---Locks an achievement again, for trying it out.
---@param id string
---@return boolean done
function engine_steam_clear_achievement(id) end

---Tells whether an achievement is unlocked, or nil if Steam does not know it.
---@param id string
---@return boolean?
function engine_steam_get_achievement(id) end

---Sets a stat. It is sent when the stats are stored.
---@param id string
---@param value number
---@return boolean done False too for an unknown stat, or a value that its type cannot hold.
function engine_steam_set_stat(id, value) end

---Gives a stat, or nil if Steam does not know it.
---@param id string
---@return number?
function engine_steam_get_stat(id) end

---Sends the stats and achievements to Steam, which then shows what was unlocked.
---@return boolean done
function engine_steam_store_stats() end

---Tells the player's friends what the player is doing.
---@param key string Such as `'steam_display'`.
---@param value? string Nil removes the key.
---@return boolean done
function engine_steam_set_rich_presence(key, value) end
