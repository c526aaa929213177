---@meta
-- The overlay's figures, for a game to show or test.

---@class EngineStats
---@field update_time number Seconds that the latest `update` took.
---@field physics_time number Seconds that the latest physics step took.
---@field draw_time number Seconds that the latest `draw` took.
---@field draw_calls integer Batches submitted since the latest frame began.
---@field lua_memory integer KiB.
---@field bodies integer
---@field entities integer How many are in `entities`.
---@field classes table<string, integer> The entities by class, named by the global that holds it.

---Returns the times and counts that the F3 overlay shows. A class that no global holds is named by
---the place of its `new`, such as `'bat.lua:3'`, and entities with no class count as `'table'`.
---The times are 0 under `--steps`, `anchor test` and `anchor check`, where clocks follow the steps.
---@return EngineStats
function engine_get_stats() end
