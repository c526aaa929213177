-- Runs the jobs that search, and shows how they are doing.
local host = require('host')
local jobs = require('jobs')
local json = require('json')

local search = {}

local LONGEST_WORD, MOST_WORDS = 24, 2000
local SECONDS_BETWEEN_LINES = 10

---@class Expedition What the command line asks for.
---@field rules table<string, true>
---@field seed integer
---@field seconds number
---@field steps integer For each job.
---@field jobs integer
---@field megabytes integer
---@field goal? string
---@field corpus? string
---@field trusts_replays boolean
---@field game_flags string[]
---@field folder string

---@class Party One job.
---@field world World
---@field folder string
---@field result JobResult
---@field catches Catch[]
---@field steps? integer
---@field sights? integer

---The game's short strings and the names of its fields: what a parser of commands would know.
---@param sources Sources
---@return string[]
local function find_words(sources)
  local words, seen = {}, {}
  for _, pattern in ipairs({
    "'([%w ]+)'",
    '"([%w ]+)"',
    '(%a+)%s*=%s*[{f\'"]',
    'function%s+[%w_]+[.:](%a+)',
  }) do
    for _, place in ipairs(sources:search(pattern)) do
      for word in sources:code(place):gmatch(pattern) do
        if not seen[word] and #word <= LONGEST_WORD and #words < MOST_WORDS then
          table.insert(words, word)
        end
        seen[word] = true
      end
    end
  end
  return words
end

---@param expedition Expedition
---@param replay? string
---@return string[]
function search.flags_for(expedition, replay)
  local flags = { '--seed=' .. expedition.seed, replay and '--replay=' .. replay }
  if expedition.trusts_replays then table.insert(flags, '--trust-replay') end
  table.insert(flags, '--')
  return table.move(expedition.game_flags, 1, #expedition.game_flags, #flags + 1, flags)
end

---@param parties Party[]
---@return integer steps
---@return integer sights
function search.effort(parties)
  local steps, sights = 0, 0
  for _, party in ipairs(parties) do
    local own_steps, own_sights = (host.read_file(party.folder .. '/progress') or ''):match(
      '(%d+) (%d+)\n'
    )
    party.steps, party.sights =
      tonumber(own_steps) or party.steps, tonumber(own_sights) or party.sights
    steps, sights = steps + (party.steps or 0), sights + (party.sights or 0)
  end
  return steps, sights
end

---@param parties Party[]
---@return integer errors
---@return boolean has_arrived
local function count_catches(parties)
  local seen, errors, has_arrived = {}, 0, false
  for _, party in ipairs(parties) do
    for _, file in ipairs(host.list_folder(party.folder)) do
      if file:find('^error.*%.json$') and not seen[file] then errors = errors + 1 end
      seen[file], has_arrived = true, has_arrived or file:find('^goal.*%.json$') ~= nil
    end
  end
  return errors, has_arrived
end

---@param folder string
---@return Catch[]
local function read_catches(folder)
  local catches = {}
  for _, file in ipairs(host.list_folder(folder)) do
    if file:find('%.json$') then
      catches[#catches + 1] = json.decode(host.read_file(folder .. '/' .. file) or '')
    end
  end
  return catches
end

---A terminal gets one line that changes, and a log a line now and then.
---@param parties Party[]
---@return fun() tick
local function progress_of(parties)
  local began, is_terminal = host.now(), host.stderr_is_terminal()
  local pause = is_terminal and 0.5 or SECONDS_BETWEEN_LINES
  local next_line = began + math.min(pause, 2)
  return function()
    local errors, has_arrived = count_catches(parties)
    for _, party in ipairs((host.interrupted() or has_arrived) and parties or {}) do
      host.write_file(party.folder .. '/stop', '')
    end
    if host.now() < next_line then return end
    next_line = next_line + pause
    local steps, sights = search.effort(parties)
    local line = ('%d s: %d steps, %d situations, %d errors'):format(
      (host.now() - began) // 1,
      steps,
      sights,
      errors
    )
    io.stderr:write(is_terminal and '\r\27[K' .. line or 'explore: ' .. line .. '\n')
  end
end

---Each world gets a job at least. If they are more than can run at once, they share the time.
---@param expedition Expedition
---@param worlds World[]
---@param sources Sources
---@return Party[]
function search.run(expedition, worlds, sources)
  local count, words = math.max(expedition.jobs, #worlds), find_words(sources)
  local parties, list = {}, {}
  for index = 1, count do
    local number = (index - 1) % #worlds + 1
    local world, folder = worlds[number], ('%s/job%d'):format(expedition.folder, index)
    local exchange = number + #worlds <= count
      and ('%s/exchange%d'):format(expedition.folder, number)
    host.make_folder(folder)
    host.make_folder(exchange or folder)
    ---@type SearchPlan
    local plan = {
      folder = folder,
      seed = (expedition.seed % (1 << 30) * 1021 + #world.corpus) * 1024 + index,
      seconds = expedition.seconds / math.ceil(count / expedition.jobs),
      steps = expedition.steps,
      megabytes = expedition.megabytes,
      exchange = exchange or nil,
      corpus = expedition.corpus and world.corpus,
      words = words,
    }
    parties[index] = { world = world, folder = folder }
    list[index] = {
      module = 'explore.inside',
      task = { rules = expedition.rules, start = world.start, goal = expedition.goal, plan = plan },
      flags = search.flags_for(expedition, world.replay),
      timeout = 60,
    }
  end
  for index, result in ipairs(jobs.run_all(list, nil, expedition.jobs, progress_of(parties))) do
    parties[index].result, parties[index].catches = result, read_catches(parties[index].folder)
  end
  if host.stderr_is_terminal() then io.stderr:write('\r\27[K') end
  for _, party in ipairs(host.interrupted() and parties or {}) do
    -- Ctrl+C reaches the jobs too, and ends one that is still starting. That is no fault of the game.
    local problem, has_begun = party.result.problem, host.read_file(party.folder .. '/progress')
    if problem and not problem.file and not has_begun then party.result.problem = nil end
  end
  return parties
end

return search
