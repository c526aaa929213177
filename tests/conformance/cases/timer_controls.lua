-- Cancel, trigger, multiplier, time left, replacement and re-entry.
require('anchor')({})
local check = require('check')
local t, now

local function say(label)
  return function(...) check.show(label, now, ...) end
end
local function fresh()
  t, now = timer_new(), 0
end

local function advance(updates, dt)
  for _ = 1, updates do
    now = now + 1
    timer_update(t, dt or 1 / 120)
  end
end

check.trace(function()
  fresh()
  timer_every(t, 0.03, 'tick', say('tick'), 9, say('must not run'))
  advance(9)
  timer_cancel(t, 'tick')
  timer_cancel(t, 'unknown')
  advance(20)
  check.show('cancelled', timer_get_time_left(t, 'tick'), #t.entries)

  fresh()
  local box = { x = 3 }
  timer_after(t, 0.2, 'after', say('after'))
  timer_every(t, 0.11, 'every', say('every'), 2, say('every done'))
  timer_cooldown(t, 0.04, function() return false end, 'cooldown', say('cooldown'))
  timer_when(t, function() return false end, 'when', say('when'))
  timer_watch(t, box, 'x', 'watch', say('watch'))
  timer_tween(t, 0.5, 'tween', { y = 0 }, { y = 1 }, nil, say('must not run'))
  timer_during(t, 0.6, 'during', function() end, say('must not run'))
  timer_every_step(t, 0.08, 0.02, 3, 'steps', say('steps'))
  advance(7)
  local names = { 'after', 'every', 'cooldown', 'when', 'watch', 'tween', 'during', 'steps' }
  for _, name in ipairs(names) do
    check.show('left of ' .. name, (timer_get_time_left(t, name)))
    timer_trigger(t, name)
  end
  advance(40)

  fresh()
  timer_every(t, 0.05, 'beat', say('beat'))
  timer_during(t, 0.04, 'fade', say('fade'))
  advance(3)
  timer_set_multiplier(t, 'beat', 2)
  timer_set_multiplier(t, 'fade', 1.7)
  check.show('scaled time left', timer_get_time_left(t, 'beat'), timer_get_time_left(t, 'fade'))
  advance(30)
  timer_set_multiplier(t, 'beat')
  advance(20)

  fresh()
  timer_every(t, 0.5, 'slot', say('must not run'), 1, say('must not run'))
  timer_after(t, 0.07, say('second in order'))
  timer_set_multiplier(t, 'slot', 3)
  timer_after(t, 0.07, 'slot', say('first in order'))
  advance(70)

  fresh()
  timer_after(t, 0.9, say('due last, scheduled first'))
  timer_every(t, 0.3, say('backlog'))
  advance(1, 1)
  advance(8)

  fresh()
  local function again()
    say('rescheduled')()
    if now < 12 then timer_after(t, 0.03, 'again', again) end
  end
  timer_after(t, 0, 'again', again)
  timer_after(t, 0.02, function()
    timer_after(t, 0, say('added, next update'))
    timer_after(t, 0, 'later', say('replaced, same update'))
    timer_cancel(t, 'victim')
  end)
  timer_after(t, 0.02, 'victim', say('must not run'))
  timer_after(t, 5, 'later', say('must not run'))
  timer_every(t, 0.06, 'self', function() timer_cancel(t, 'self') end, 1, say('after survives'))
  advance(40)

  fresh()
  timer_cooldown(t, 0.2, function() return now >= 10 end, 'fire', say('shot'))
  advance(10)
  timer_trigger(t, 'fire')
  advance(60)
end)
