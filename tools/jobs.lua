-- Runs games in child processes, so that a quit, a crash or a hang ends only one job. Parent and
-- child talk through a folder, which also holds the child's saves and output.
local host = require('host')
local json = require('json')

---@class Job
---@field module string The tool whose `work(task)` runs in the child, before main.lua.
---@field task table Plain data for it.
---@field flags? string[] For the child's command line.
---@field timeout number Seconds.
---@field folder? string To use in place of a temporary one. It is removed afterwards.

---@class JobResult
---@field value? any What `work` returned.
---@field problem? Failure Why it returned nothing: a hang, a crash or an exit.
---@field refused? boolean The engine would not start it; the output says why.
---@field status integer The child's.
---@field output string All that the child printed.

local jobs = { TIMED_OUT = 124 }

local SECONDS_BETWEEN_TICKS = 0.05

---@param folder string
---@param job Job
---@return integer id
local function start(folder, job)
  host.make_folder(folder)
  host.write_file(folder .. '/job.json', json.encode(job))
  return host.spawn(
    { '.', '--anchor-job=' .. folder, table.unpack(job.flags or {}) },
    folder .. '/output'
  )
end

---@param status integer
---@return string
local function explain_exit(status)
  if status == jobs.TIMED_OUT then return 'still running outside Lua when its time ran out' end
  if status < 0 then return ('the engine crashed with code 0x%X'):format(status & 0xFFFFFFFF) end
  if status > 128 then return ('the engine was ended by signal %d'):format(status - 128) end
  return ('the process exited with status %d'):format(status)
end

---@param folder string
---@param status integer
---@return JobResult
local function collect(folder, status)
  local answer = host.read_file(folder .. '/result.json')
  local result = json.decode(answer or '') or {}
  if not result.problem and (status ~= 0 or not result.finished) then
    result = { problem = { message = explain_exit(status), traceback = '' } }
  end
  result.status, result.refused = status, not answer and status == 1
  result.output = (host.read_file(folder .. '/output') or ''):gsub('\r\n', '\n')
  host.remove(folder)
  return result
end

---@param running integer[] The one that ends is taken out.
---@param tick? fun()
---@return integer id
---@return integer status
local function wait_for_one(running, tick)
  local id, status = host.wait(running, tick and SECONDS_BETWEEN_TICKS)
  while tick and not id do
    tick()
    id, status = host.wait(running, SECONDS_BETWEEN_TICKS)
  end
  for place = #running, 1, -1 do
    if running[place] == id then table.remove(running, place) end
  end
  return id, status
end

---Runs the jobs on the game in the working directory, several at a time.
---@param list Job[]
---@param on_result? fun(result: JobResult, index: integer) Called in the order of the list.
---@param parallel? integer Default: one for each processor.
---@param tick? fun() Called many times a second meanwhile.
---@return JobResult[]
function jobs.run_all(list, on_result, parallel, tick)
  local root = host.temporary_folder()
  local results, running, index_of = {}, {}, {}
  ---@param index integer
  ---@return string
  local function folder_of(index) return list[index].folder or root .. '/' .. index end
  local started, reported = 0, 0
  parallel = parallel or host.processor_count()
  for _ = 1, #list do
    while started < #list and #running < parallel do
      started = started + 1
      table.insert(running, start(folder_of(started), list[started]))
      index_of[running[#running]] = started
    end
    local id, status = wait_for_one(running, tick)
    results[index_of[id]] = collect(folder_of(index_of[id]), status)
    while on_result and results[reported + 1] do
      reported = reported + 1
      on_result(results[reported], reported)
    end
  end
  host.remove(root)
  return results
end

---@param result table
local function answer(result)
  host.write_file(host.options['anchor-job'] .. '/result.json', json.encode(result))
end

---@param problem Failure
local function answer_with_problem(problem) answer({ problem = problem }) end

---For the child: replaces what is left of its time.
---@param seconds number
function jobs.allow(seconds) host.watchdog(seconds, answer_with_problem) end

---The child's side.
function jobs.run()
  local job = json.decode(assert(host.read_file(host.options['anchor-job'] .. '/job.json')))
  answer({})
  io.stdout:setvbuf('line')
  jobs.allow(job.timeout)
  answer({ finished = true, value = require(job.module).work(job.task) })
  host.cancel_quit()
end

return jobs
