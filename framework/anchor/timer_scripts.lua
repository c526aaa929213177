-- The timer's entries that run a script: a coroutine, which yields what it waits for.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local modes = require('anchor.timer_modes')
local type, tonumber, setmetatable = type, tonumber, setmetatable
local create, resume, yield = coroutine.create, coroutine.resume, coroutine.yield
local close, running, status = coroutine.close, coroutine.running, coroutine.status

---@type table<thread, true>
local threads = setmetatable({}, { __mode = 'k' })

---@type TimerMode, TimerMode, TimerMode
local sleeping, polling, polling_for_a_time

---@param what? number|function
---@param timeout? number
---@return any
local function wait(what, timeout)
  if not threads[running()] then
    mistakes.raise(
      'wait: only the script itself can wait, not a callback or a coroutine of its own'
    )
  end
  if type(what) == 'function' then
    return yield(wait, timeout and expect.number('wait', 'timeout', timeout), what)
  end
  local seconds = what == nil and 0 or tonumber(what)
  if not seconds or seconds ~= seconds then
    expect.fail('wait', 'what', 'seconds, or a function that tells when to go on', what)
  end
  return yield(wait, seconds)
end

---Closes the script's `<close>` variables. One that is running gets here again when it waits.
---@param entry TimerEntry
local function stop(entry)
  if status(entry.thread) ~= 'suspended' then return end
  local closed, problem = close(entry.thread)
  if not closed then mistakes.pass_on(entry.thread, problem) end
end

---Runs the script up to its next wait.
---@param t Timer
---@param entry TimerEntry
---@param overshoot number Seconds that count towards that wait, if it is for a time.
---@param result any What the present wait gives.
local function go_on(t, entry, overshoot, result)
  local thread = entry.thread
  if status(thread) ~= 'suspended' then return end -- It updates or triggers itself.
  if not threads[thread] then
    threads[thread], result = true, wait
  end
  local ok, mark, seconds, condition = resume(thread, result)
  if status(thread) == 'dead' then
    modes.retire(t, entry)
    if ok then return end
    -- Closing empties the script's stack, so it must come after the traceback.
    local _ <close> = setmetatable({}, { __close = function() close(thread) end })
    mistakes.pass_on(thread, mark)
  end
  if entry.done then
    stop(entry)
    return
  end
  if mark ~= wait then -- A bare coroutine.yield lasts one update.
    seconds, condition = 0, nil
  end
  entry.mode = not condition and sleeping or seconds and polling_for_a_time or polling
  entry.condition, entry.elapsed = condition, condition and 0 or overshoot
  modes.set_wait(entry, seconds or 0, entry.multiplier)
end

---@param t Timer
---@param entry TimerEntry
local function cut_short(t, entry) go_on(t, entry, 0, not entry.condition) end

---@param t Timer
---@param entry TimerEntry
local function poll(t, entry)
  local condition = entry.condition
  if status(entry.thread) ~= 'suspended' then return end
  local result = condition()
  if entry.done or entry.condition ~= condition then return end
  if result or entry.mode == polling_for_a_time and entry.elapsed >= entry.limit then
    go_on(t, entry, 0, result or false)
  end
end

sleeping = {
  stop = stop,
  trigger = cut_short,
  turn = function(t, entry, dt)
    -- A wait that was over before this update must not shorten the next.
    local overshoot = entry.elapsed - entry.limit
    go_on(t, entry, overshoot < dt and overshoot or 0, true)
  end,
}
polling = { stop = stop, trigger = cut_short, turn = poll, polls = true, untimed = true }
polling_for_a_time = { stop = stop, trigger = cut_short, turn = poll, polls = true }

---@param name? string
---@param script function
---@return table entry
return function(name, script) return { mode = sleeping, name = name, thread = create(script) } end
