-- The child's side of `anchor check`: plays one run while the rules watch.
local Lookout = require('check.lookout')
local coverage = require('coverage')
local drive = require('drive')
local host = require('host')
local intercept = require('intercept')
local jobs = require('jobs')

-- The rules' own time is no hang of the game's.
local SECONDS_TO_LOOK = 600
-- A look that went through many things is repeated so seldom that it costs this many a step.
local THINGS_A_STEP = 500
local STEPS_AFTER_A_QUIT = 2

---@class PlayTask: Posting
---@field steps integer Of random play, which follows the replay if there is one.
---@field seconds number Of the game's own steps, after which the run is cut short.
---@field timeout number Seconds after which main.lua, or one step, counts as a hang.
---@field replay_path string Where to save this run.
---@field shifted? boolean This is the second of two twins.
---@field ballast? table
---@field painted? boolean With OpenGL.

---Runs are played without OpenGL, which alone can compile a shader. So each says how far a painted
---run has to go to meet all of its shaders.
---@param outcome table
local function note_shaders(outcome)
  local loaded = {}
  for _, name in ipairs({ 'shader_load_file', 'shader_load_string', 'set_draw_shader' }) do
    intercept.global(name, function(load_shader)
      return function(...)
        local source = ... or ''
        if not loaded[source] then outcome.shader_step = engine_get_step() + 2 end
        loaded[source] = true
        return load_shader(...)
      end
    end)
  end
end

---The monkey ignores a quit, and a game that has cleared up for one may well fail in what follows.
---@return fun(): boolean is_excused Whether an error just now is of that kind.
local function note_quits()
  local first, last
  ---@param delay integer The steps for which a real quit would let the game run on.
  ---@return fun(quit: function): function
  local function noting(delay)
    return function(quit)
      return function(...)
        first, last = host.steps_begun() + delay, host.steps_begun() + STEPS_AFTER_A_QUIT
        return quit(...)
      end
    end
  end
  intercept.global('engine_quit', noting(1))
  host.globals.os.exit = noting(0)(host.globals.os.exit)
  return function()
    return first ~= nil and first <= host.steps_begun() and host.steps_begun() <= last
  end
end

---No monkey hides or closes a game, and what it does then is what keeps the player's progress.
---@return fun(seconds: number) leave Does both, in one more step, to a game that has asked for either.
local function note_leaving()
  local minds = false
  for _, name in ipairs({ 'engine_is_closing', 'engine_was_hidden' }) do
    intercept.global(name, function(ask)
      return function(...)
        minds = true
        return ask(...)
      end
    end)
  end
  return function(seconds)
    if not minds or host.failure() then return end
    host.inject_leaving(false)
    host.inject_leaving(true)
    jobs.allow(seconds)
    drive.step()
    jobs.allow(SECONDS_TO_LOOK)
  end
end

---@param task PlayTask
---@param lookout Lookout
---@return boolean cut_short
local function play(task, lookout)
  local replay, spent = host.replay_status(), 0
  for _ = 1, task.steps + (replay and replay.steps or 0) do
    jobs.allow(task.timeout)
    local began = host.now()
    drive.step()
    jobs.allow(SECONDS_TO_LOOK)
    spent = spent + host.now() - began
    if host.failure() then break end
    host.cancel_quit() -- A recording may well end with the player quitting.
    lookout:look()
    if spent > task.seconds then return true end
  end
  return false
end

---@param task PlayTask
---@return table
local function work(task)
  local outcome = {}
  -- Moves the game's objects to other addresses, and the collector's work to other moments.
  if task.shifted then task.ballast = { {}, {}, {}, {}, {}, {}, {} } end
  note_shaders(outcome)
  local is_excused, leave = note_quits(), note_leaving()
  local lookout = Lookout.post(task, THINGS_A_STEP)
  if not task.painted then host.skip_painting() end

  local running = drive.start()
  jobs.allow(SECONDS_TO_LOOK)
  outcome.started = not host.failure()
  outcome.cut_short = running and play(task, lookout)
  if running then leave(task.timeout) end
  outcome.counts, outcome.modules = coverage.counts(), coverage.required_modules()
  outcome.steps, outcome.failure = engine_get_step(), not is_excused() and host.failure() or nil
  lookout:look_last()
  outcome.evidence = lookout:evidence()
  if outcome.started then host.save_replay(task.replay_path) end
  return outcome
end

return { work = work }
