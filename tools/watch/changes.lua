-- Which of the game's files have been saved.
local host = require('host')

local changes = {}

local SECONDS_BETWEEN_LOOKS = 0.15

---@type table<string, string>, table<string, string>
local accepted, last_seen = {}, {}
local next_look = 0

---@return table<string, string> stamps For each file, a text that every save changes.
local function look()
  local stamps = {}
  for _, path in ipairs(host.game_files()) do
    local _, size, modified = host.look(path)
    stamps[path] = size .. ' ' .. modified
  end
  return stamps
end

function changes.begin() accepted = look() end

---A file counts once it has stayed the same for two looks, since an editor may write it in pieces.
---@return string[]? paths In order; nothing if there are none.
function changes.take()
  if host.now() < next_look then return nil end
  local stamps, paths = look(), {}
  for path, stamp in pairs(stamps) do
    if stamp ~= accepted[path] and stamp == last_seen[path] then
      accepted[path] = stamp
      table.insert(paths, path)
    end
  end
  last_seen, next_look = stamps, host.now() + SECONDS_BETWEEN_LOOKS
  table.sort(paths)
  return paths[1] and paths
end

return changes
