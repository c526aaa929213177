-- Plays a game's first second in child processes: from its folder, and packed as a player has it.
local drive = require('drive')
local host = require('host')
local jobs = require('jobs')
local json = require('json')

local trial = {}

local STEPS, TIMEOUT_SECONDS = 120, 10

---@class TrialTask
---@field log string The file for what the child has learnt so far, as it may hang or exit.
---@field packed? string The file with the packed game.
---@field away? string An empty folder to play it in.
---@field config_only? boolean

---@class TrialFindings
---@field title? string
---@field version? string
---@field icon? string A path in the game.
---@field sought? string[] The paths that the game asked for.
---@field failure? string How it went wrong from its folder.
---@field packed_failure? string How it went wrong only when it was packed.
---@field step? integer How far it got; -1 within main.lua.
---@field unfinished? boolean Its time ran out.

---The child's side.
---@param task TrialTask
---@return { failure?: Failure }
function trial.work(task)
  local learnt = { step = -1 } ---@type table<string, any>
  local game = host.globals
  local function log()
    learnt.sought = host.sought_files()
    host.write_file(task.log, json.encode(learnt))
  end
  for key, name in pairs({ title = 'engine_set_title', icon = 'engine_set_icon' }) do
    local set = game[name]
    game[name] = function(value)
      if learnt.step < 0 then
        learnt[key] = tostring(value)
        log()
      end
      return set(value)
    end
  end
  local init = game.engine_init
  game.engine_init = function(...)
    local config = game.package.loaded['anchor.config']
    local version = type(config) == 'table' and config.version
    learnt.version = (type(version) == 'string' or type(version) == 'number') and version .. ''
      or nil
    log()
    if task.config_only then error('the config is complete') end
    return init(...)
  end
  if task.packed then
    host.play_as_export(task.packed)
    host.enter_folder(task.away)
  end
  host.keep_writes_private()
  host.skip_painting()
  if drive.start() then
    learnt.step = 0
    log()
    drive.step(STEPS)
    learnt.step = engine_get_step()
  end
  log()
  local quit = host.status() ~= 0 and { message = 'it quit with status ' .. host.status() }
  return { failure = host.failure() or quit or nil }
end

---@param tasks table[] Each becomes a TrialTask.
---@return TrialFindings[]
local function run_tasks(tasks)
  local scratch, list, outcomes = host.temporary_folder(), {}, {}
  host.make_folder(scratch .. '/player/game')
  for i, task in ipairs(tasks) do
    task.log, task.away = ('%s/%d.json'):format(scratch, i), scratch .. '/player/game'
    list[i] =
      { module = 'export.trial', task = task, flags = { '--seed=1' }, timeout = TIMEOUT_SECONDS }
  end
  for i, result in ipairs(jobs.run_all(list)) do
    local outcome = json.decode(host.read_file(tasks[i].log) or '') or {}
    local failure = result.problem or result.value.failure
    outcome.unfinished = result.status == jobs.TIMED_OUT
    local has_left = result.problem and result.status == 0
    outcome.failure = failure and not has_left and not outcome.unfinished and failure.message or nil
    outcomes[i] = outcome
  end
  host.remove(scratch)
  return outcomes
end

---@param packed string The file that holds the packed game.
---@return TrialFindings
function trial.play(packed)
  local findings, abroad = table.unpack(run_tasks({ {}, { packed = packed } }))
  findings.unfinished = findings.unfinished or abroad.unfinished
  if not findings.failure or (abroad.step or -1) < (findings.step or -1) then
    findings.packed_failure = abroad.failure
  end
  return findings
end

---Runs main.lua only as far as the config.
---@return TrialFindings
function trial.read_config()
  local findings = run_tasks({ { config_only = true } })[1]
  return { title = findings.title, version = findings.version, icon = findings.icon }
end

return trial
