-- Frame timing, the three loop modes, actions and controls.
require('anchor')({})
local check = require('check')
local sheet = spritesheet_register('sheet', 'sheet.png', 14, 28)
local log, now

local function make(delay, mode)
  local actions = {}
  log, now = {}, 0
  for n = 0, sheet.frames do
    actions[n] = function(a) log[#log + 1] = ('%d@%d/%d'):format(n, now, a.frame) end
  end
  return animation_new('sheet', delay, mode, actions)
end

local function advance(a, updates, dt)
  for _ = 1, updates do
    now = now + 1
    animation_update(a, dt or 1 / 120)
  end
end

-- The log reads action@update/frame.
local function report(label, a)
  check.show(label, log, a.frame, a.timer, a.direction, a.playing, a.dead)
  log = {}
end

check.trace(function()
  local plain = animation_new('sheet')
  check.show(
    'defaults',
    plain.delay,
    plain.loop_mode,
    plain.spritesheet_name,
    plain.spritesheet == sheet
  )
  for _, mode in ipairs({ 'once', 'loop', 'bounce' }) do
    local a = make(0.031, mode)
    advance(a, 40)
    report(mode, a)
    a = make(0.02, mode)
    advance(a, 1, 0.19)
    report(mode .. ', one long update', a)
  end

  local uneven = make({ 0.02, 0.11, [4] = 0.051 }, 'loop')
  advance(uneven, 70)
  report('delay per frame', uneven)

  local a = make(0.043, 'once')
  advance(a, 7)
  animation_stop(a)
  advance(a, 20)
  report('stopped', a)
  animation_play(a)
  advance(a, 40)
  animation_play(a)
  advance(a, 10)
  report('play does not revive', a)
  animation_reset(a)
  report('reset', a)
  for _, frame in ipairs({ 3, 99, -2 }) do
    advance(a, 1)
    animation_set_frame(a, frame)
    report('set frame', a)
  end
end)
