-- Timers: things to do later, repeatedly or gradually. Each scheduling call takes an optional name,
-- by which the entry can be cancelled, triggered or replaced. Leave it out rather than passing nil.
require('anchor.math')
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local modes = require('anchor.timer_modes')
local script_entry = require('anchor.timer_scripts')
local type, pairs, tostring = type, pairs, tostring
local ceil, max, lerp, linear = math.ceil, math.max, math.lerp, math.linear

local STEP <const> = 1 / 120
local MOST_STEPS <const> = 1000000

---@class Timer
---@field entries TimerEntry[] In the order of their turns. Empty when the timer is idle.
---@field next_id integer One more than the number of entries ever scheduled.
---@field places table<string, integer?> Where each name is in `entries`.
---@field needs_sweep boolean

local expect_timer = expect.state('t', 'timer')

---Shifts the arguments along if the optional name was left out.
---@param first any
---@param ... any
---@return any name, any, any ...
local function with_name(first, ...)
  if type(first) == 'string' then return first, ... end
  return nil, first, ...
end

---@param caller string
---@param fn any
---@return function
local function callback(caller, fn)
  if fn == nil then expect.fail(caller, 'fn', 'a function (to give no name, leave it out)', fn) end
  return expect.callable(caller, 'fn', fn)
end

---Checks what all modes share, and puts the entry last, or in the place of its namesake.
---@param caller string
---@param t Timer
---@param delay number
---@param entry table
local function schedule(caller, t, delay, entry)
  if entry.after then expect.callable(caller, 'after', entry.after) end
  if entry.times then
    entry.times = expect.number(caller, 'times', entry.times)
    if entry.times <= 0 then entry.mode = modes.spent end
  end
  entry.elapsed, entry.done = 0.0, false
  modes.set_wait(entry, delay, 1)

  local entries = t.entries
  local place = t.places[entry.name] or 0
  local namesake = entries[place]
  local replaces = namesake and namesake.name == entry.name
  if replaces then
    namesake.done = true
  else
    place = #entries + 1
    if entry.name then t.places[entry.name] = place end
  end
  entries[place] = entry
  t.next_id = t.next_id + 1
  if replaces and namesake.mode.stop then namesake.mode.stop(namesake) end
end

---@param caller string
---@param t Timer
---@param d0 number
---@param d1 number
---@param entry table With `times` and `easing`.
local function schedule_steps(caller, t, d0, d1, entry)
  local count, waits = entry.times, {}
  if count > MOST_STEPS then
    mistakes.raise(caller .. ': that is over 1,000,000 steps; use timer_every for an endless run')
  end
  local easing = expect.callable(caller, 'easing', entry.easing or linear)
  for i = 1, count do
    local share = easing(count > 1 and (i - 1) / (count - 1) or 0)
    waits[i] = lerp(expect.finite(caller, 'easing(t)', share), d0, d1)
  end
  entry.mode, entry.waits, entry.step, entry.times = modes.steps, waits, 1, #waits
  schedule(caller, t, waits[1] or 0, entry)
end

---@param caller string
---@param t Timer
---@param name any
---@return TimerEntry?
local function find(caller, t, name)
  expect_timer(caller, t)
  local entry = t.entries[t.places[name]]
  return entry and entry.name == name and not entry.done and entry or nil
end

---Drops the entries that are done.
---@param t Timer
local function sweep(t)
  local entries, places, kept = t.entries, t.places, 0
  for i = 1, #entries do
    local entry = entries[i]
    entries[i] = nil
    if not entry.done then
      kept = kept + 1
      entries[kept] = entry
    end
    if entry.name then places[entry.name] = not entry.done and kept or nil end
  end
  t.needs_sweep = false
end

---Makes a timer. Nothing happens on it unless you call `timer_update`.
---@return Timer
function timer_new() return { entries = {}, next_id = 1, places = {}, needs_sweep = false } end

---Advances a timer. Entries take turns in the order they were scheduled, and each fires at most
---once per call.
---@param t Timer
---@param dt number
function timer_update(t, dt)
  local entries = type(t) == 'table' and t.entries
  if not entries then expect_timer('timer_update', t) end
  ---@cast entries TimerEntry[]
  if dt ~= STEP then dt = expect.finite('timer_update', 'dt', dt) end
  for i = 1, #entries do
    local entry = entries[i]
    if not entry then break end -- A callback has updated or emptied this timer.
    local elapsed = entry.elapsed + dt
    entry.elapsed = elapsed
    if elapsed >= entry.wake and not entry.done then entry.mode.turn(t, entry, dt) end
  end
  if t.needs_sweep then sweep(t) end
end

---Calls `fn` once, after `delay` seconds.
---@param t Timer
---@param delay number
---@param name string
---@param fn function
---@overload fun(t: Timer, delay: number, fn: function)
function timer_after(t, delay, name, fn)
  expect_timer('timer_after', t)
  name, fn = with_name(name, fn)
  delay, fn = expect.number('timer_after', 'delay', delay), callback('timer_after', fn)
  schedule('timer_after', t, delay, { mode = modes.after, name = name, fn = fn })
end

---Calls `fn` every `delay` seconds.
---@param t Timer
---@param delay number
---@param name string
---@param fn function
---@param times? integer Default: for ever.
---@param after? function Called straight after the last time.
---@overload fun(t: Timer, delay: number, fn: function, times?: integer, after?: function)
function timer_every(t, delay, name, fn, times, after)
  expect_timer('timer_every', t)
  name, fn, times, after = with_name(name, fn, times, after)
  delay, fn = expect.number('timer_every', 'delay', delay), callback('timer_every', fn)
  local entry = { mode = modes.every, name = name, fn = fn, times = times, after = after }
  schedule('timer_every', t, delay, entry)
end

---Calls `fn(dt, progress)` in every update for `duration` seconds. The last progress is exactly 1.
---@param t Timer
---@param duration number
---@param name string
---@param fn fun(dt: number, progress: number)
---@param after? function Called straight after the last time.
---@overload fun(t: Timer, duration: number, fn: fun(dt: number, progress: number), after?: function)
function timer_during(t, duration, name, fn, after)
  expect_timer('timer_during', t)
  name, fn, after = with_name(name, fn, after)
  duration, fn = expect.number('timer_during', 'duration', duration), callback('timer_during', fn)
  schedule(
    'timer_during',
    t,
    duration,
    { mode = modes.during, name = name, fn = fn, after = after }
  )
end

---Moves fields of `target` from their present values to those in `values`, over `duration` seconds.
---@param t Timer
---@param duration number
---@param name string
---@param target table
---@param values table<any, number>
---@param easing? Easing Default `math.linear`.
---@param after? function Called once the fields have arrived.
---@overload fun(t: Timer, duration: number, target: table, values: table, easing?: Easing, after?: function)
function timer_tween(t, duration, name, target, values, easing, after)
  expect_timer('timer_tween', t)
  name, target, values, easing, after = with_name(name, target, values, easing, after)
  expect.table('timer_tween', 'target', target)
  local starts = {}
  for key, goal in pairs(expect.table('timer_tween', 'values', values)) do
    starts[key] = expect.number('timer_tween', 'target.' .. tostring(key), target[key])
    expect.number('timer_tween', 'values.' .. tostring(key), goal)
  end
  schedule('timer_tween', t, expect.number('timer_tween', 'duration', duration), {
    mode = modes.tween,
    name = name,
    target = target,
    starts = starts,
    values = values,
    easing = expect.callable('timer_tween', 'easing', easing or linear),
    after = after,
  })
end

---Calls `fn(current, previous)` when `target[field]` differs from what it was an update ago.
---@param t Timer
---@param target table
---@param field any
---@param name string
---@param fn fun(current: any, previous: any)
---@param times? integer Default: for ever.
---@param after? function Called straight after the last time.
---@overload fun(t: Timer, target: table, field: any, fn: function, times?: integer, after?: function)
function timer_watch(t, target, field, name, fn, times, after)
  expect_timer('timer_watch', t)
  name, fn, times, after = with_name(name, fn, times, after)
  expect.table('timer_watch', 'target', target)
  if field == nil then expect.fail('timer_watch', 'field', 'the name of a field', field) end
  schedule('timer_watch', t, 0, {
    mode = modes.watch,
    name = name,
    target = target,
    field = field,
    current = target[field],
    previous = target[field],
    fn = callback('timer_watch', fn),
    times = times,
    after = after,
  })
end

---Calls `fn` each time `condition()` turns true. One that is true already fires in the next update.
---@param t Timer
---@param condition fun(): any
---@param name string
---@param fn function
---@param times? integer Default: for ever.
---@param after? function Called straight after the last time.
---@overload fun(t: Timer, condition: function, fn: function, times?: integer, after?: function)
function timer_when(t, condition, name, fn, times, after)
  expect_timer('timer_when', t)
  name, fn, times, after = with_name(name, fn, times, after)
  schedule('timer_when', t, 0, {
    mode = modes.when,
    name = name,
    condition = expect.callable('timer_when', 'condition', condition),
    fn = callback('timer_when', fn),
    times = times,
    after = after,
  })
end

---Calls `fn` every `delay` seconds while `condition()` is true. The wait starts afresh when it
---turns true; for a first shot at once, add `timer_trigger`.
---Beware: the first call comes only after `delay`.
---@param t Timer
---@param delay number
---@param condition fun(): any
---@param name string
---@param fn function
---@param times? integer Default: for ever.
---@param after? function Called straight after the last time.
---@overload fun(t: Timer, delay: number, condition: function, fn: function, times?: integer, after?: function)
function timer_cooldown(t, delay, condition, name, fn, times, after)
  expect_timer('timer_cooldown', t)
  name, fn, times, after = with_name(name, fn, times, after)
  schedule('timer_cooldown', t, expect.number('timer_cooldown', 'delay', delay), {
    mode = modes.cooldown,
    name = name,
    condition = expect.callable('timer_cooldown', 'condition', condition),
    fn = callback('timer_cooldown', fn),
    times = times,
    after = after,
  })
end

---Calls `fn` a number of times, with waits that change from `d0` to `d1` seconds.
---@param t Timer
---@param d0 number
---@param d1 number
---@param times integer At most 1,000,000.
---@param name string
---@param fn function
---@param easing? Easing How the waits change. Default `math.linear`.
---@param after? function Called straight after the last time.
---@overload fun(t: Timer, d0: number, d1: number, times: integer, fn: function, easing?: Easing, after?: function)
function timer_every_step(t, d0, d1, times, name, fn, easing, after)
  local caller = 'timer_every_step'
  expect_timer(caller, t)
  name, fn, easing, after = with_name(name, fn, easing, after)
  schedule_steps(caller, t, expect.finite(caller, 'd0', d0), expect.finite(caller, 'd1', d1), {
    name = name,
    times = expect.number(caller, 'times', times),
    fn = callback(caller, fn),
    easing = easing,
    after = after,
  })
end

---Like `timer_every_step`, with as many calls as fill about `duration` seconds (at least two).
---@param t Timer
---@param duration number
---@param d0 number
---@param d1 number
---@param name string
---@param fn function
---@param easing? Easing How the waits change. Default `math.linear`.
---@param after? function Called straight after the last time.
---@overload fun(t: Timer, duration: number, d0: number, d1: number, fn: function, easing?: Easing, after?: function)
function timer_during_step(t, duration, d0, d1, name, fn, easing, after)
  local caller = 'timer_during_step'
  expect_timer(caller, t)
  name, fn, easing, after = with_name(name, fn, easing, after)
  duration = expect.finite(caller, 'duration', duration)
  d0, d1 = expect.finite(caller, 'd0', d0), expect.finite(caller, 'd1', d1)
  if d0 + d1 <= 0 then expect.fail(caller, 'd0 + d1', 'above 0', d0 + d1) end
  schedule_steps(caller, t, d0, d1, {
    name = name,
    times = max(2, ceil(2 * duration / (d0 + d1))),
    fn = callback(caller, fn),
    easing = easing,
    after = after,
  })
end

---@alias Wait fun(what?: number|function, timeout?: number): any

---Runs a script that can wait, from the next update on. `wait(seconds)` waits so long, and
---`wait(condition, timeout?)` until the function gives something, which it returns, or else false.
---Each wait lasts at least one update, and `wait()` just that.
---@param t Timer
---@param name string
---@param fn fun(wait: Wait)
---@overload fun(t: Timer, fn: fun(wait: Wait))
function timer_script(t, name, fn)
  expect_timer('timer_script', t)
  name, fn = with_name(name, fn)
  if type(callback('timer_script', fn)) ~= 'function' then
    expect.fail('timer_script', 'fn', 'a function', fn)
  end
  schedule('timer_script', t, 0, script_entry(name, fn))
end

---Stops the named entry without calling its `after`. An unknown name is fine.
---@param t Timer
---@param name string
function timer_cancel(t, name)
  local entry = find('timer_cancel', t, name)
  if not entry then return end
  modes.retire(t, entry)
  if entry.mode.stop then entry.mode.stop(entry) end
end

---Calls the named entry's `fn` now. A `timer_after` is then over, and a repeating entry starts its
---wait again. It does not count towards `times`, and does nothing to a tween or a `timer_during`.
---A script goes on from its wait.
---@param t Timer
---@param name string
function timer_trigger(t, name)
  local entry = find('timer_trigger', t, name)
  if entry and entry.mode.trigger then entry.mode.trigger(t, entry) end
end

---Scales the named entry's delay or duration. The time it has already waited stays.
---@param t Timer
---@param name string
---@param multiplier? number 2 is twice as slow. Default 1.
function timer_set_multiplier(t, name, multiplier)
  local entry = find('timer_set_multiplier', t, name)
  multiplier = expect.number('timer_set_multiplier', 'multiplier', multiplier or 1)
  if entry then modes.set_wait(entry, entry.delay, multiplier) end
end

---Seconds until the named entry fires or ends. Negative for an idle cooldown; nil for an unknown
---name, a `timer_watch`, a `timer_when`, or a script that waits only for a condition.
---@param t Timer
---@param name string
---@return number?
function timer_get_time_left(t, name)
  local entry = find('timer_get_time_left', t, name)
  return entry and not entry.mode.untimed and entry.limit - entry.elapsed or nil
end
