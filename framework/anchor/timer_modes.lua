-- What each kind of timer entry does on its turn and when it is triggered.
local pairs = pairs

---One scheduled thing. It has the fields that its mode needs.
---@class TimerEntry
---@field mode TimerMode
---@field name? string
---@field elapsed number
---@field delay number The present wait, before the multiplier.
---@field multiplier number
---@field limit number `delay` times `multiplier`.
---@field wake number The entry gets a turn once `elapsed` reaches this.
---@field done boolean Finished, cancelled or replaced; it only waits to be swept.
---@field [string] any

---@class TimerMode
---@field turn fun(t: Timer, entry: TimerEntry, dt: number)
---@field trigger? fun(t: Timer, entry: TimerEntry)
---@field stop? fun(entry: TimerEntry) Called once it is cancelled or replaced.
---@field polls? boolean It takes a turn in every update, not just when its time is up.
---@field untimed? boolean It has no time left to tell.

local modes = {}

---@param entry TimerEntry
---@param delay number
---@param multiplier number
function modes.set_wait(entry, delay, multiplier)
  entry.delay, entry.multiplier = delay, multiplier
  entry.limit = multiplier == 0 and 0 or delay * multiplier -- An endless delay times 0 is NaN.
  entry.wake = entry.mode.polls and -1 / 0 or entry.limit
end

---@param t Timer
---@param entry TimerEntry
function modes.retire(t, entry)
  entry.done, t.needs_sweep = true, true
end

---@param t Timer
---@param entry TimerEntry
local function finish(t, entry)
  modes.retire(t, entry)
  if entry.after then entry.after() end
end

---@param t Timer
---@param entry TimerEntry
local function count_firing(t, entry)
  if not entry.times then return end
  entry.times = entry.times - 1
  if entry.times <= 0 then finish(t, entry) end
end

---@param entry TimerEntry
---@return number
local function progress(entry)
  return entry.elapsed >= entry.limit and 1 or entry.elapsed / entry.limit
end

---@param t Timer
---@param entry TimerEntry
local function fire_once(t, entry)
  modes.retire(t, entry)
  entry.fn()
end

---@param _ Timer
---@param entry TimerEntry
local function fire_and_restart(_, entry)
  entry.fn()
  entry.elapsed = 0
end

---@param entry TimerEntry
local function fire_and_carry(entry)
  local waited = entry.limit -- The callback may set another multiplier.
  entry.fn()
  entry.elapsed = entry.elapsed - waited
end

---@type TimerMode
modes.after = { turn = fire_once, trigger = fire_once }

---Stands in for a repeating entry that is to fire 0 times.
---@type TimerMode
modes.spent = { polls = true, untimed = true, turn = finish }

---@type TimerMode
modes.every = {
  trigger = fire_and_restart,
  turn = function(t, entry)
    fire_and_carry(entry)
    count_firing(t, entry)
  end,
}

---@type TimerMode
modes.steps = {
  trigger = fire_and_restart,
  turn = function(t, entry)
    fire_and_carry(entry)
    entry.step = entry.step + 1
    modes.set_wait(entry, entry.waits[entry.step] or entry.delay, entry.multiplier)
    count_firing(t, entry)
  end,
}

---@type TimerMode
modes.during = {
  polls = true,
  turn = function(t, entry, dt)
    local p = progress(entry)
    entry.fn(dt, p)
    if p == 1 then finish(t, entry) end
  end,
}

---@type TimerMode
modes.tween = {
  polls = true,
  turn = function(t, entry)
    local p, target, starts = progress(entry), entry.target, entry.starts
    local eased = entry.easing(p)
    for key, goal in pairs(entry.values) do
      if not starts[key] then starts[key] = target[key] end -- The game has added a goal since.
      target[key] = eased == 1 and goal or starts[key] * (1 - eased) + goal * eased
    end
    if p == 1 then finish(t, entry) end
  end,
}

---@type TimerMode
modes.watch = {
  polls = true,
  untimed = true,
  trigger = function(_, entry) entry.fn(entry.current, entry.previous) end,
  turn = function(t, entry)
    entry.previous, entry.current = entry.current, entry.target[entry.field]
    if entry.current == entry.previous then return end
    entry.fn(entry.current, entry.previous)
    count_firing(t, entry)
  end,
}

---@type TimerMode
modes.when = {
  polls = true,
  untimed = true,
  trigger = function(_, entry) entry.fn() end,
  turn = function(t, entry)
    local held = entry.holds
    entry.holds = entry.condition() and true or false
    if held or not entry.holds then return end
    entry.fn()
    count_firing(t, entry)
  end,
}

---@type TimerMode
modes.cooldown = {
  polls = true,
  trigger = fire_and_restart,
  turn = function(t, entry)
    local held = entry.holds
    entry.holds = entry.condition() and true or false
    if not entry.holds then return end
    if not held then entry.elapsed = 0 end
    if entry.elapsed < entry.limit then return end
    fire_and_restart(t, entry)
    count_firing(t, entry)
  end,
}

return modes
