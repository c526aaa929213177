-- Starts the saved code in a child process, so that the game restarts only if it will load.
local drive = require('drive')
local host = require('host')
local jobs = require('jobs')

local trial_run = {}

local TIMEOUT_SECONDS = 20

---The child's side.
---@param task { painted: boolean }
---@return { failure?: Failure }
function trial_run.work(task)
  host.keep_writes_private()
  if not task.painted then host.skip_painting() end
  if drive.start() then drive.step(2) end
  return { failure = host.failure() }
end

---@param painted boolean With OpenGL, which takes longer but compiles the shaders.
---@return string? problem
function trial_run.find_problem(painted)
  local flags = { engine_get_headless() and '--headless' or nil }
  if host.options.seed then table.insert(flags, '--seed=' .. host.options.seed) end
  if host.options.strict then table.insert(flags, '--strict') end
  table.insert(flags, '--')
  for name, value in pairs(engine_get_args()) do
    table.insert(flags, ('--%s=%s'):format(name, value))
  end
  local job = { module = 'watch.trial_run', task = { painted = painted }, flags = flags }
  job.timeout = TIMEOUT_SECONDS
  local result = jobs.run_all({ job })[1]
  local failure = result.value and result.value.failure
  if result.problem and result.problem.file then failure = result.problem end -- A hang.
  return failure and failure.message
end

return trial_run
