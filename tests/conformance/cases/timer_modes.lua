-- The nine timer modes: on which updates they fire, and with what.
require('anchor')({})
local check = require('check')
local t, now

local function say(label)
  return function(...) check.show(label, now, ...) end
end

local function play(updates, schedule, each)
  t, now = timer_new(), 0
  schedule()
  for i = 1, updates do
    now = i
    if each then each(i) end
    timer_update(t, 1 / 120)
  end
  check.show('idle', #t.entries == 0)
end

check.trace(function()
  play(130, function()
    for _, delay in ipairs({ 1, 0.1, 0.2, 0.5, 0 }) do
      timer_after(t, delay, say('after ' .. delay))
    end
  end)

  play(70, function()
    timer_every(t, 0.1, say('every'))
    timer_every(t, 0.07, 'named', say('every, limited'), 3, say('every done'))
  end)

  play(12, function() timer_during(t, 0.05, say('during'), say('during done')) end)

  local box = { x = 10, y = -4 }
  local goal = { x = 50 }
  play(14, function()
    timer_tween(t, 0.06, box, goal)
    timer_tween(
      t,
      0.09,
      'y',
      box,
      { y = 8 },
      math.back_out,
      function() say('tween done')(box.y == 8) end
    )
  end, function(i)
    if i == 4 then goal.x = 90 end
    check.show('tween', box.x, box.y)
  end)

  local hero = { hp = 5 }
  play(20, function()
    timer_watch(t, hero, 'hp', say('watch'))
    timer_watch(t, hero, 'hp', 'named', say('watch, limited'), 2, say('watch done'))
  end, function(i) hero.hp = ({ [3] = 4, [4] = 4, [9] = 7, [15] = 0 })[i] or hero.hp end)

  local function open() return now % 8 < 3 end
  play(30, function()
    timer_when(t, open, say('when'))
    timer_when(t, open, 'named', say('when, limited'), 2, say('when done'))
  end)

  play(110, function()
    timer_cooldown(t, 0.2, function() return true end, say('cooldown'))
    timer_cooldown(
      t,
      0.11,
      function() return now % 40 > 8 end,
      'named',
      say('gated'),
      4,
      say('gated done')
    )
  end)

  play(240, function()
    timer_every_step(t, 0.05, 0.5, 5, say('every_step'), math.cubic_out, say('every_step done'))
    timer_every_step(t, 0.21, 0.04, 3, 'named', say('every_step, linear'))
  end)

  play(240, function()
    timer_during_step(t, 1, 0.1, 0.3, say('during_step'))
    timer_during_step(t, 0.1, 0.21, 0.13, 'named', say('eased'), math.quad_in, say('eased done'))
  end)
end)
