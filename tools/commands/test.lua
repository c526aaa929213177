-- anchor test
local Sources = require('check.sources')
local command = require('command')
local coverage = require('coverage')
local host = require('host')
local jobs = require('jobs')
local json = require('json')

---@class TestCase
---@field file string
---@field name string
---@field line? integer
---@field index? integer
---@field options TestOptions
---@field passed? boolean
---@field failure? Failure
---@field output? string
---@field notes? string[] Worth knowing, though it passed.

---@param case TestCase
---@param invocation Invocation
---@param replay? string
---@return Job
local function job_for(case, invocation, replay)
  local options, flags = case.options, {}
  local seed = options.seed or invocation.flags.seed
  if seed then table.insert(flags, '--seed=' .. seed) end
  if options.window then table.insert(flags, '--window=' .. options.window) end
  if options.headless then table.insert(flags, '--headless') end
  if options.strict or invocation.flags.strict then table.insert(flags, '--strict') end
  if replay then table.insert(flags, '--replay=' .. replay) end
  local folder = replay and invocation.flags.update and host.temporary_folder() or nil
  if folder then table.insert(flags, '--record=' .. folder .. '/renewed.replay') end
  if folder and host.look(replay .. '.state') then table.insert(flags, '--record-state') end
  if invocation.flags['trust-replay'] then table.insert(flags, '--trust-replay') end
  table.insert(flags, '--')
  table.move(invocation.game_flags, 1, #invocation.game_flags, #flags + 1, flags)
  if options.languages then table.insert(flags, '--languages=' .. options.languages) end
  if options.steam then table.insert(flags, '--pretend-steam=' .. options.steam) end
  for name, value in pairs(options.args or {}) do
    table.insert(flags, ('--%s=%s'):format(name, value))
  end
  return {
    module = 'test_job',
    task = {
      file = case.file,
      index = case.index,
      update = invocation.flags.update,
      replaying = replay ~= nil,
    },
    flags = flags,
    folder = folder,
    timeout = math.max(
      options.timeout or 0,
      command.count_flag(invocation, 'timeout', options.timeout and 1 or 30)
    ),
  }
end

---@param case TestCase
---@param result JobResult
local function settle(case, result)
  case.failure = result.problem or result.value.failure
  case.passed = not case.failure
  case.output = result.output
  case.notes = result.value and result.value.notes
end

---A file that cannot be listed counts as one failed test.
---@param invocation Invocation
---@return TestCase[]
local function find_cases(invocation)
  local files, listings, cases = {}, {}, {}
  for _, name in ipairs(host.list_folder('tests')) do
    if name:find('^[^.].*_test%.lua$') then
      table.insert(files, { file = 'tests/' .. name, name = 'loading', options = {} })
      table.insert(listings, job_for(files[#files], invocation))
    end
  end
  if #files == 0 then command.refuse('there are no tests; they go in tests/*_test.lua', 1) end
  local filter = invocation.flags.filter or ''
  for i, result in ipairs(jobs.run_all(listings)) do
    settle(files[i], result)
    if files[i].failure then table.insert(cases, files[i]) end
    for index, test in ipairs(files[i].passed and result.value.tests or {}) do
      local case = {
        file = files[i].file,
        name = test.name,
        line = test.line,
        index = index,
        options = test.options,
      }
      if (case.file .. ': ' .. case.name):find(filter, 1, true) then table.insert(cases, case) end
    end
  end
  if #cases == 0 then command.refuse('no test was found to run', 1) end
  return cases
end

---@param text? string
local function print_indented(text)
  for line in (text or ''):gmatch('[^\n]+') do
    print('    ' .. line)
  end
end

---@param case TestCase
---@param verbose boolean
local function print_case(case, verbose)
  local place = case.line and ('%s:%d'):format(case.file, case.line) or case.file
  print(case.passed and 'ok   ' .. case.name or ('FAIL %s (%s)'):format(case.name, place))
  for _, note in ipairs(case.notes or {}) do
    print_indented('note: ' .. note)
  end
  if case.failure then
    print_indented(case.failure.message)
    print_indented(case.failure.traceback)
  end
  if case.failure or verbose then print_indented(case.output) end
  io.stdout:flush()
end

---@param cases TestCase[]
---@param invocation Invocation
---@return Counted[]
local function run_cases(cases, invocation)
  local parallel = command.count_flag(invocation, 'jobs', host.processor_count())
  local pending, replays, counted = {}, {}, {}
  ---@param case TestCase
  local function report(case)
    if not invocation.flags.json then print_case(case, invocation.flags.verbose == true) end
  end
  for _, case in ipairs(cases) do
    if case.index then
      table.insert(pending, case)
    else
      report(case)
    end
  end
  -- Tests that turn out to begin with a replay take a second round.
  while #pending > 0 do
    local round, list = pending, {}
    pending = {}
    for i, case in ipairs(round) do
      list[i] = job_for(case, invocation, replays[case])
    end
    jobs.run_all(list, function(result, i)
      local case = round[i]
      replays[case] = result.value and result.value.replay
      if replays[case] then return table.insert(pending, case) end
      settle(case, result)
      table.insert(counted, result.value)
      report(case)
    end, parallel)
  end
  return counted
end

---@param invocation Invocation
---@return integer
local function run(invocation)
  local lcov = command.output_flag(invocation, 'coverage')
  command.enter_game(invocation.operands[1])
  local cases = find_cases(invocation)
  local counted, sources = run_cases(cases, invocation), Sources.read()
  local files = coverage.gather(sources, counted)
  local covered = coverage.summarize(files)
  if lcov then coverage.write_lcov(lcov, files, sources) end
  local failed = 0
  for _, case in ipairs(cases) do
    case.options, case.index = nil, nil
    if not case.passed then failed = failed + 1 end
  end
  if invocation.flags.json then
    print(
      json.encode({ passed = #cases - failed, failed = failed, tests = cases, coverage = covered })
    )
  else
    coverage.print_stretches(covered, sources, invocation.flags.verbose == true)
    print(coverage.describe(covered))
    print(('%d passed, %d failed'):format(#cases - failed, failed))
  end
  return failed == 0 and 0 or 1
end

---@type Command
return {
  usage = "anchor test [GAME] [flags] [-- the game's flags]",
  about = 'Runs GAME/tests/*_test.lua, each test in a freshly started game. Status 1 if any fails.',
  flags = {
    { name = 'filter', value = 'TEXT', help = 'only the tests with this in their name or file' },
    { name = 'update', help = "store the pictures and replays' hashes that differ" },
    { name = 'seed', value = 'N', help = 'for the tests that name no seed' },
    { name = 'strict', help = 'make warnings errors' },
    { name = 'trust-replay', help = 'let t.replay run Lua text that was recorded' },
    { name = 'timeout', value = 'N', help = 'seconds for each test (default 30)' },
    { name = 'jobs', value = 'N', help = 'tests at a time (default: one a processor)' },
    { name = 'coverage', value = 'FILE', help = 'write the lines that ran, for lcov' },
    { name = 'verbose', help = 'show what passing tests print, and all that never ran' },
  },
  run = run,
}
