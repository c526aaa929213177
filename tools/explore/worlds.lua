-- The places that a search starts from, and the corpus that keeps what it reached from each.
-- A replay of the corpus is named WORLD-START-WAY.replay: all with the same WORLD have the same
-- seed and flags, and the same first START steps.
local host = require('host')

local worlds = {}

local MOST_OF_A_WORLD = 400

---@class World
---@field name string
---@field replay? string That its jobs are started with. Without one, they start with the seed.
---@field start integer The steps of that which they play.
---@field corpus string[] Newest first.

---@param text string
---@return string
local function digest(text) return ('%08x'):format(host.fingerprint(text) >> 32) end

---@param folder? string
---@return World[] known
---@return string[] strangers Replays that somebody else has put there.
local function read_corpus(folder)
  local known, by_name, strangers, modified = {}, {}, {}, {}
  for _, file in ipairs(folder and host.list_folder(folder) or {}) do
    local name, start = file:match('^(%x+%.?%x*)%-(%d+)%-%x+%.replay$')
    local path = folder .. '/' .. file
    local steps, problem = nil, nil
    if file:find('%.replay$') then
      steps, problem = host.replay_steps(path)
    end
    if problem then
      io.stderr:write('warning: ', problem, '\n')
    elseif steps and not name then
      table.insert(strangers, path)
    elseif steps then
      if not by_name[name] then
        by_name[name] = { name = name, replay = path, start = tonumber(start), corpus = {} }
        table.insert(known, by_name[name])
      end
      table.insert(by_name[name].corpus, path)
      modified[path] = select(3, host.look(path))
    end
  end
  for _, world in ipairs(known) do
    table.sort(world.corpus, function(a, b)
      if modified[a] // 10 ^ 10 ~= modified[b] // 10 ^ 10 then return modified[a] > modified[b] end
      return a < b
    end)
  end
  return known, strangers
end

---A fresh start is among them unless replays are given, or the corpus has one with these flags.
---@param seed integer
---@param game_flags string[]
---@param replays string[]
---@param corpus? string
---@return World[]
function worlds.list(seed, game_flags, replays, corpus)
  local known, strangers = read_corpus(corpus)
  local flags, list, listed, has_fresh = digest(table.concat(game_flags, '\0')), {}, {}, false
  for _, world in ipairs(known) do
    local own_flags = world.name:match('^(%x+)%.')
    if own_flags == flags or not own_flags then
      has_fresh, listed[world.name] = has_fresh or own_flags ~= nil, true
      table.insert(list, world)
    end
  end
  if not has_fresh and not replays[1] then
    table.insert(list, { name = flags .. '.' .. digest(tostring(seed)), start = 0, corpus = {} })
  end
  for _, path in ipairs(table.move(replays, 1, #replays, #strangers + 1, strangers)) do
    local name = digest(host.read_file(path) or '')
    if not listed[name] then
      local steps, _, quits = host.replay_steps(path)
      local start = quits and math.max(steps - 1, 0) or steps
      table.insert(list, { name = name, replay = path, start = start, corpus = {} })
    end
    listed[name] = true
  end
  return list
end

---Adds what the jobs have kept. What they followed to its end has a successor among that, and goes.
---The way to an error is never followed to its end, so each run finds it until it is mended.
---@param world World
---@param corpus string
---@param folders string[] Those of the world's jobs.
---@param findings table<string, string> The replays of those in this world, by key.
function worlds.update_corpus(world, corpus, folders, findings)
  local kept, followed = {}, {}
  ---@param way string
  ---@param replay string
  local function keep(way, replay)
    local path = ('%s/%s-%d-%s.replay'):format(corpus, world.name, world.start, way)
    host.write_file(path, assert(host.read_file(replay)))
    kept[path] = true
  end
  for key, replay in pairs(findings) do
    keep(digest(key), replay)
  end
  for _, folder in ipairs(folders) do
    for _, file in ipairs(host.list_folder(folder)) do
      local way = file:match('^kept%-(%x+)%.replay$')
      if way then keep(way, folder .. '/' .. file) end
    end
    for number in (host.read_file(folder .. '/followed') or ''):gmatch('%d+') do
      followed[tonumber(number)] = true
    end
  end
  for number, path in ipairs(next(kept) and world.corpus or {}) do
    if not kept[path] and (followed[number] or number > MOST_OF_A_WORLD) then host.remove(path) end
  end
end

return worlds
