-- The child's side of `anchor explore`. engine/app/explore plays the game and calls the functions
-- here. Each restore takes this file's variables back, so what has been found lies on shelves and
-- in files.
local Lookout = require('check.lookout')
local coverage = require('coverage')
local drive = require('drive')
local host = require('host')
local jobs = require('jobs')
local json = require('json')

local inside = {}

-- The rules must leave most of the time to the search.
local THINGS_A_STEP = 4
local SECONDS_TO_SPARE = 600

---@class SearchPlan
---@field folder string For its files: `progress`, replays, and a `stop` that the parent may leave.
---@field seed integer Of the search, not of the game.
---@field seconds number
---@field steps integer
---@field megabytes integer
---@field exchange? string A folder that it shares with the other jobs on the same game.
---@field corpus? string[] Replays to follow first. With it, it writes `followed` and `kept-*.replay`.
---@field words? string[] To type.
---@field shrink? string A replay to shorten, in place of searching.

---@class ExploreTask: Posting
---@field start integer The steps of the job's replay that come before all else.
---@field goal? string An expression.
---@field target? string The key of the one thing that it is looking for.
---@field plan? SearchPlan Without one, it only plays up to the target.
---@field replay_path? string Where the way to the target goes.

---@class Catch Something that a search has come upon.
---@field key string
---@field replay string
---@field steps integer
---@field failure? Failure
---@field rule? string
---@field sign? table

---@type ExploreTask, Lookout, function?
local task, lookout, goal
local has_arrived, has_exited, is_searching = false, false, false
---@type boolean? Whether the goal could be worked out at some look.
local was_valid

---@param text string
---@return string
local function file_name_for(text)
  return ('%s-%016x.replay'):format(text:match('^[%w-]*'), host.fingerprint(text))
end

---The first way to a thing stays, so that a longer search gives the same for it. It is written at
---once, in case the job dies.
---@param key string
---@param catch table
local function note_catch(key, catch)
  has_arrived = has_arrived or key == (task.target or 'goal')
  if task.target or host.shelf('catches')[key] then return end
  catch.key, catch.steps = key, engine_get_step()
  catch.replay = task.plan.folder .. '/' .. file_name_for(key)
  host.save_replay(catch.replay)
  host.write_file(catch.replay .. '.json', json.encode(catch))
  host.shelve('catches', key, 'true')
end

---@type { rule: string, sign: table }[] Seen during a step, when no replay can be saved.
local waiting = {}

local function note_waiting()
  for _, entry in ipairs(waiting) do
    note_catch(entry.rule .. ' ' .. entry.sign.key, entry)
  end
  waiting = {}
end

---Called every second step, and after an error.
---@return boolean arrived
function inside.look()
  if has_exited then host.clear_failure() end
  local failure = host.failure()
  if failure then
    note_catch(('error %s:%s'):format(failure.file, failure.line), { failure = failure })
  elseif not host.has_quit() then
    lookout:look()
  end
  if waiting[1] then note_waiting() end
  if goal and not failure then
    local valid, holds = pcall(goal)
    if valid and holds then note_catch('goal', {}) end
    if not was_valid and valid ~= was_valid then
      was_valid = valid
      host.shelve('goal', valid and 'valid' or 'problem', tostring(holds))
    end
  end
  return has_arrived
end

---@return boolean arrived
function inside.look_last()
  lookout:look_last()
  note_waiting()
  return has_arrived
end

function inside.keep_way() host.save_replay(task.replay_path) end

---What was so on any branch counts in the game's favour.
local function shelve_facts()
  for rule, observer in pairs(lookout.observers) do
    setmetatable(observer.facts, {
      __newindex = function(facts, fact)
        rawset(facts, fact, true)
        host.shelve('facts ' .. rule, fact, 'true')
      end,
    })
  end
end

---Notes which globals the goal asks for in vain, since it may mean a local.
---@param expression string
---@return function?
local function load_goal(expression)
  local has_value = {}
  ---@param _ table
  ---@param name string
  ---@return any
  local function read(_, name)
    local value = host.globals[name]
    if not has_value[name] and has_value[name] ~= (value ~= nil) then
      has_value[name] = value ~= nil
      host.shelve(has_value[name] and 'globals with a value' or 'nil globals', name, 'true')
    end
    return value
  end
  return (load('return ' .. expression, '=--until', 't', setmetatable({}, { __index = read })))
end

---To quit ends a branch and not the search, so `os.exit` only unwinds the step.
local function survive_exits()
  local quit = host.globals.engine_quit
  host.globals.os.exit = function(status)
    quit(status == false and 1 or status ~= true and status or 0)
    has_exited = host.has_quit() -- Not in a recording of the monkey.
    if has_exited then error('the game has exited', 0) end
  end
end

---A button that opens a web page would do so thousands of times. In a replay, a command that was
---not recorded succeeds too.
local function run_commands_once()
  local execute = host.globals.os.execute
  host.globals.os.execute = function(command)
    if not is_searching or type(command) ~= 'string' then return execute(command) end
    if host.shelf('commands')[command] then return true, 'exit', 0 end
    local succeeded, how, status = execute(command)
    if succeeded then host.shelve('commands', command, 'true') end
    return succeeded, how, status
  end
end

---@param steps integer
---@return boolean running
local function play(steps)
  for _ = 1, steps do
    local running = drive.step()
    local is_due = not running or engine_get_step() % 2 == 0
    if is_due and inside.look() or not running then return false end
  end
  return true
end

---@return table
local function gather_outcome()
  local outcome = { evidence = {}, modules = coverage.required_modules() }
  for rule in pairs(lookout.observers) do
    outcome.evidence[rule] = { signs = {}, facts = host.shelf('facts ' .. rule) }
  end
  outcome.nil_globals = host.shelf('nil globals')
  outcome.globals_with_a_value = host.shelf('globals with a value')
  local said = host.shelf('goal')
  outcome.goal_problem = not said.valid and said.problem or nil
  outcome.counts = coverage.counts()
  return outcome
end

---@param given ExploreTask
---@return table
function inside.work(given)
  task = given
  host.ignore_interrupts()
  lookout = Lookout.post(task, THINGS_A_STEP)
  lookout.on_sign = function(rule, sign) table.insert(waiting, { rule = rule, sign = sign }) end
  shelve_facts()
  goal = task.goal and load_goal(task.goal)
  survive_exits()
  run_commands_once()
  host.skip_painting()
  host.stop_endless_steps()
  jobs.allow((task.plan and task.plan.seconds or 0) + SECONDS_TO_SPARE)

  local running = drive.start()
  running = not inside.look() and running
  local started = not host.failure()
  running = running and play(task.start)
  local is_over = not running and (host.failure() ~= nil or host.has_quit())
  if running and task.plan then
    is_searching = true
    drive.search(task.plan)
  elseif not is_over then
    inside.look_last()
  end

  if not task.target then
    local outcome = gather_outcome()
    outcome.started, outcome.was_over = started, is_over
    return outcome
  end
  if has_arrived and not task.plan then inside.keep_way() end
  return { arrived = has_arrived, steps = host.steps_begun(), failure = host.failure() }
end

return inside
