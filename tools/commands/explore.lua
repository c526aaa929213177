-- anchor explore
local Sources = require('check.sources')
local command = require('command')
local host = require('host')
local json = require('json')
local proof = require('explore.proof')
local report = require('check.report')
local search = require('explore.search')
local worlds = require('explore.worlds')

local DEFAULT_SECONDS, DEFAULT_MEGABYTES, LEAST_MEGABYTES = 60, 512, 32
local MOST_JOBS, MOST_SECONDS, MOST_STEPS = 256, 30 * 24 * 3600, 1 << 52

---@class Goal What came of `--until`.
---@field reached boolean
---@field replay? string To there, or else to the furthest that the search got.
---@field steps? integer
---@field screenshot? string Of the furthest.
---@field problem? string Why the expression could never be worked out.
---@field nil_globals? string[] Those in it that never had a value.

---@param flags table<string, string|true>
---@return number
local function read_seconds(flags)
  local seconds = tonumber(flags.time or flags.steps and MOST_SECONDS or DEFAULT_SECONDS)
  if not (seconds and seconds > 0 and seconds <= MOST_SECONDS) then
    command.refuse('--time needs a number of seconds above 0, and of 30 days at most')
  end
  return seconds --[[@as number]]
end

---@param invocation Invocation
---@return Expedition
local function read_flags(invocation)
  local flags = invocation.flags
  local expedition = {
    seed = math.tointeger(tonumber(flags.seed or 1)),
    seconds = read_seconds(flags),
    steps = math.min(command.count_flag(invocation, 'steps', MOST_STEPS), MOST_STEPS),
    jobs = command.count_flag(invocation, 'jobs', math.min(host.processor_count(), MOST_JOBS)),
    megabytes = math.min(command.count_flag(invocation, 'memory', DEFAULT_MEGABYTES), 1 << 20),
    goal = flags['until'],
    corpus = flags.corpus and host.absolute(flags.corpus --[[@as string]]),
    trusts_replays = flags['trust-replay'] == true,
    game_flags = invocation.game_flags,
  }
  if not expedition.seed then command.refuse('--seed needs a whole number') end
  if expedition.jobs > MOST_JOBS then
    command.refuse('--jobs can be ' .. MOST_JOBS .. ' at most')
  end
  if expedition.megabytes < LEAST_MEGABYTES then
    command.refuse('--memory needs ' .. LEAST_MEGABYTES .. ' or more')
  end
  if flags.record and not expedition.goal then command.refuse('--record needs --until') end
  local _, problem = load('return ' .. (expedition.goal or ''), '=--until', 't')
  if problem then command.refuse(problem) end
  return expedition
end

---Each catch becomes a run of its own, so that a finding names the replay of that.
---@param parties Party[]
---@param seed integer
---@return Run[] runs
---@return table<string, Claim> claims By the replay that the search saved.
local function list_runs(parties, seed)
  local runs, claims, shortest = {}, {}, {}
  for _, party in ipairs(parties) do
    local outcome, problem = party.result.value, party.result.problem
    if problem and not problem.file then problem.traceback = party.result.output:sub(-2000) end
    local started = party.catches[1] ~= nil -- All that is known of a job that has died.
    if outcome then started = outcome.started end
    table.insert(runs, {
      steps = 0,
      failure = problem,
      started = started,
      evidence = outcome and outcome.evidence or {},
      counts = outcome and outcome.counts,
      modules = outcome and outcome.modules,
    })
    for _, catch in ipairs(party.catches) do
      claims[catch.replay] = { catch = catch, world = party.world, started = started }
      local rival = shortest[catch.key]
      if not rival or catch.steps < rival.steps then shortest[catch.key] = catch end
    end
  end
  local keys = {}
  for key in pairs(shortest) do
    table.insert(keys, key)
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    local catch = shortest[key]
    table.insert(runs, {
      seed = seed,
      steps = catch.steps,
      started = claims[catch.replay].started,
      failure = catch.failure,
      replay_path = catch.replay,
      evidence = catch.rule and { [catch.rule] = { signs = { catch.sign }, facts = {} } } or {},
    })
  end
  claims.goal = shortest.goal and claims[shortest.goal.replay]
  return runs, claims
end

---What does not happen again in a fresh process is only a note.
---@param expedition Expedition
---@param result Report
---@param claims table<string, Claim>
---@param folder string Where the replays stay.
local function prove(expedition, result, claims, folder)
  local list, findings = { claims.goal }, {}
  if claims.goal then claims.goal.path = folder .. '/goal.replay' end
  for index, finding in ipairs(result.findings) do
    local claim = claims[finding.replay]
    if claim and not claim.path then
      claim.path = ('%s/finding%d.replay'):format(folder, index)
      table.insert(list, claim)
    end
  end
  proof.settle(expedition, list)
  for _, finding in ipairs(result.findings) do
    local claim = claims[finding.replay]
    if claim and claim.steps then
      finding.replay, finding.step = claim.path, claim.steps
    end
    if claim and claim.failure and finding.rule == 'error' then
      finding.message, finding.traceback = claim.failure.cause, claim.failure.traceback
    end
    if not claim or claim.steps then
      table.insert(findings, finding)
    else
      local message = 'this was seen, but did not happen again in its replay: ' .. finding.message
      table.insert(result.notes, { file = finding.file, line = finding.line, message = message })
    end
  end
  result.findings = findings
end

---@param parties Party[]
---@return string? path
local function find_furthest(parties)
  local best, most = nil, -1
  for _, party in ipairs(parties) do
    for _, file in ipairs(host.list_folder(party.folder)) do
      local distance = tonumber(file:match('^furthest%-(%d+)')) or -1
      if distance > most then
        best, most = party.folder .. '/' .. file, distance
      end
    end
  end
  return best
end

---@param parties Party[]
---@return string[]
local function find_nil_globals(parties)
  local is_nil, names = {}, {}
  for _, party in ipairs(parties) do
    local outcome = party.result.value or {}
    for name in pairs(outcome.nil_globals or {}) do
      is_nil[name] = is_nil[name] ~= false
    end
    for name in pairs(outcome.globals_with_a_value or {}) do
      is_nil[name] = false
    end
  end
  for name in pairs(is_nil) do
    if is_nil[name] then table.insert(names, name) end
  end
  table.sort(names)
  return names
end

---@param expedition Expedition
---@param parties Party[]
---@param claim? Claim
---@param record string
---@return Goal
local function settle_goal(expedition, parties, claim, record)
  if claim and claim.steps then
    host.write_file(record, assert(host.read_file(claim.path)))
    if claim.path ~= record then host.remove(claim.path) end
    return { reached = true, replay = record, steps = claim.steps }
  end
  local goal = { reached = false, problem = (parties[1].result.value or {}).goal_problem }
  goal.nil_globals = find_nil_globals(parties)
  local furthest = find_furthest(parties)
  if not furthest then return goal end
  local stem = record:gsub('%.replay$', '') .. '.furthest'
  goal.replay, goal.steps = stem .. '.replay', host.replay_steps(furthest)
  host.write_file(goal.replay, assert(host.read_file(furthest)))
  local flags = search.flags_for(expedition, goal.replay)
  table.insert(flags, 1, '--screenshot=' .. stem .. '.png')
  host.remove(stem .. '.png')
  host.wait({ host.spawn({ '.', table.unpack(flags) }, expedition.folder .. '/screenshot.log') })
  goal.screenshot = host.look(stem .. '.png') and stem .. '.png'
  return goal
end

---@param goal Goal
---@param expression string
local function print_goal(goal, expression)
  if goal.reached then
    print(
      ('Reached %s in %s: %s'):format(
        expression,
        report.counted(goal.steps, 'step'),
        host.shell_word(goal.replay)
      )
    )
    return
  end
  print('Did not reach ' .. expression)
  if goal.problem then print('    it was never without an error: ' .. goal.problem) end
  for _, name in ipairs(goal.nil_globals) do
    print(("    the global '%s' was always nil; --until sees no locals"):format(name))
  end
  if goal.replay then print('    the furthest that it got: ' .. host.shell_word(goal.replay)) end
  if goal.screenshot then print('    as a picture: ' .. host.shell_word(goal.screenshot)) end
end

---@param expedition Expedition
---@param list World[]
---@param parties Party[]
---@param claims table<string, Claim>
local function update_corpus(expedition, list, parties, claims)
  for _, world in ipairs(list) do
    local folders, findings = {}, {}
    for _, claim in pairs(claims) do
      if claim.world == world and claim ~= claims.goal and (claim.steps or 0) > world.start then
        findings[claim.catch.key] = claim.path
      end
    end
    for _, party in ipairs(parties) do
      if party.world == world then table.insert(folders, party.folder) end
    end
    worlds.update_corpus(world, expedition.corpus, folders, findings)
  end
end

---@param parties Party[]
local function warn_of_dead_ends(parties)
  local warned = {}
  for _, party in ipairs(parties) do
    local world = party.world
    if (party.result.value or {}).was_over and not warned[world] then
      warned[world] = true
      local place = world.start > 0 and 'in ' .. world.replay or 'as it starts'
      io.stderr:write('warning: the game ends ', place, ', so nothing was searched from there\n')
    end
  end
end

---@param expedition Expedition
---@param replays string[]
---@param outputs { folder: string, record?: string, lcov?: string }
---@param sources Sources
---@return Report
local function explore(expedition, replays, outputs, sources)
  local list = worlds.list(expedition.seed, expedition.game_flags, replays, expedition.corpus)
  local parties = search.run(expedition, list, sources)
  for _, party in ipairs(parties) do
    if party.result.refused then
      command.refuse('a run could not start:\n' .. party.result.output:sub(1, -2), 1)
    end
  end
  warn_of_dead_ends(parties)
  local runs, claims = list_runs(parties, expedition.seed)
  local result = report.make(expedition.rules, sources, runs, outputs.lcov)
  prove(expedition, result, claims, outputs.folder)
  if expedition.goal then
    result.goal = settle_goal(
      expedition,
      parties,
      claims.goal,
      outputs.record or outputs.folder .. '/goal.replay'
    )
  end
  if expedition.corpus then update_corpus(expedition, list, parties, claims) end
  search.effort(parties)
  result.runs = {}
  for index, party in ipairs(parties) do
    local from = party.world.start > 0 and party.world.replay or nil
    result.runs[index] = {
      seed = expedition.seed,
      from = from,
      steps = party.steps or 0,
      cut_short = host.interrupted(),
    }
  end
  return result
end

---@param invocation Invocation
---@return integer
local function run(invocation)
  local expedition, replays = read_flags(invocation), command.replay_flags(invocation)
  for _, path in ipairs(replays) do
    local steps, problem = host.replay_steps(path)
    if not steps then
      command.refuse(problem --[[@as string]], 1)
    end
  end
  local outputs = {
    record = command.output_flag(invocation, 'record'),
    lcov = command.output_flag(invocation, 'coverage'),
  }
  command.enter_game(invocation.operands[1])
  if expedition.corpus then host.make_folder(expedition.corpus) end
  local sources, rules, skipped = Sources.read(), report.choose_rules(false)
  rules.nondeterminism = nil -- It needs twins, and here each finding is played afresh anyway.
  host.interrupted()
  outputs.folder = host.temporary_folder()
  expedition.rules, expedition.folder = rules, outputs.folder .. '/work'
  local succeeded, result = pcall(explore, expedition, replays, outputs, sources)
  host.remove(expedition.folder)
  if not host.list_folder(outputs.folder)[1] then host.remove(outputs.folder) end
  if not succeeded then error(result, 0) end

  result.skipped = skipped
  if invocation.flags.json then
    print(json.encode(result))
  else
    local steps = 0
    for _, played in ipairs(result.runs) do
      steps = steps + played.steps
    end
    report.print_body(result, sources, invocation.flags.verbose == true)
    report.print_summary(
      result,
      ('Searched %s in %s'):format(
        report.counted(steps, 'step'),
        report.counted(#result.runs, 'job')
      )
    )
    if result.goal then print_goal(result.goal, expedition.goal) end
  end
  if result.goal then return result.goal.reached and 0 or 1 end
  return result.findings[1] and 1 or 0
end

---@type Command
return {
  usage = "anchor explore [GAME] [flags] [-- the game's flags]",
  about = 'Searches the game for its bugs, playing on from whatever is new. Each finding has a short\n'
    .. 'replay. Status 1 if there is one; with --until, if that was not reached. Ctrl+C ends it early.',
  flags = {
    { name = 'time', value = 'SECONDS', help = 'how long to search (default 60)' },
    { name = 'steps', value = 'N', help = 'or for how many steps in each job' },
    { name = 'jobs', value = 'N', help = 'how many search at once (default: one a processor)' },
    { name = 'seed', value = 'N', help = 'of the game and of the search (default 1)' },
    { name = 'memory', value = 'MB', help = 'that each job may use for states (default 512)' },
    { name = 'replay', value = 'FILE', help = 'start from the end of this; may be repeated' },
    { name = 'trust-replay', help = 'let those run Lua text that they have recorded' },
    { name = 'corpus', value = 'DIR', help = 'go on from what is kept there, and add to it' },
    { name = 'until', value = 'EXPR', help = 'stop when this Lua expression is true' },
    { name = 'record', value = 'FILE', help = 'write the replay that leads there' },
    { name = 'coverage', value = 'FILE', help = 'write the lines that ran, for lcov' },
    { name = 'verbose', help = 'list all the code that never ran' },
  },
  run = run,
}
