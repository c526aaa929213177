test_options({ headless = true })

local log = {}
local actions = {}
for i = 0, 6 do
  actions[i] = function() log[#log + 1] = i end
end

-- The actions that run in this many updates of one frame's length.
local function trace(updates, mode, first, last)
  log = {}
  local a = animation_new('strip', 1, mode, actions, first, last)
  for _ = 1, updates do
    animation_update(a, 1)
  end
  return table.concat(log, ' '), a
end

test('a new animation has its defaults', function(t)
  local sheet = register_strip(3)
  local a = animation_new('strip')
  assert(a.spritesheet == sheet and animation_new(sheet).spritesheet == sheet)
  t.equal({ a.spritesheet_name, a.delay, a.loop_mode, a.frame }, { 'strip', 0.1, 'loop', 1 })
  t.equal({ a.timer, a.direction, a.playing, a.dead }, { 0, 1, true, false })
end)

test('each mode handles the ends in its own way', function(t)
  register_strip(3)
  t.equal(trace(6, 'loop'), '1 2 3 0 1 2 3 0 1')
  t.equal(trace(6, 'bounce'), '1 2 3 0 2 1 0 2 3')
  local once, a = trace(6, 'once')
  t.equal({ once, a.frame, a.dead, a.playing }, { '1 2 3 0', 3, true, false })
end)

test('a range plays part of the sheet, forwards or backwards', function(t)
  register_strip(6)
  t.equal(trace(4, 'loop', 3, 5), '3 4 5 0 3 4')
  t.equal(trace(4, 'loop', 5, 3), '5 4 3 0 5 4')
  t.equal(trace(5, 'bounce', 5, 3), '5 4 3 0 4 5 0 4')
  t.equal(trace(5, 'once', 5), '5 6 0')
  t.raises(
    function() trace(0, 'loop', 2, 7) end,
    "'last' must be a frame of the sheet, from 1 to 6"
  )
end)

test('switching range restarts, unless it is the same', function(t)
  register_strip(6)
  local _, a = trace(1, 'loop', 1, 2)
  animation_set_range(a, 1, 2)
  t.equal(a.frame, 2)
  animation_set_range(a, 4, 6)
  t.equal({ a.frame, log }, { 4, { 1, 2, 4 } })
end)

test('frames have their own delays, and several may pass in one update', function(t)
  register_strip(4)
  local a = animation_new('strip', { 1, 4 }, 'loop', actions)
  animation_update(a, 4.5)
  t.equal(a.frame, 2)
  animation_update(a, 1.75)
  t.equal({ a.frame, a.timer, log }, { 4, 0.25, { 1, 2, 3, 4 } })
end)

test('stop, play, set_frame and reset', function(t)
  register_strip(3)
  local _, a = trace(0, 'once')
  animation_stop(a)
  animation_update(a, 5)
  t.equal(a.frame, 1)
  animation_play(a)
  animation_set_frame(a, 99)
  animation_update(a, 1)
  animation_play(a)
  animation_update(a, 1)
  assert(a.dead)
  animation_reset(a)
  t.equal({ a.frame, a.dead, a.playing, log }, { 1, false, true, { 1, 3, 0, 1 } })
end)

test('zero delays and huge steps do not hang', function(t)
  register_strip(3)
  for _, mode in ipairs({ 'loop', 'bounce', 'once' }) do
    for _, delay in ipairs({ 0, -1, 1e-300, 0.1 }) do
      local a = animation_new('strip', delay, mode)
      animation_update(a, 1e12)
      assert(a.frame >= 1 and a.frame <= 3)
      t.equal(a.dead, mode == 'once')
    end
  end
end)

test('a bounce of one frame stays on it', function(t)
  register_strip(1)
  t.equal(trace(2, 'bounce'), '1 0 1 0 1')
end)

test('an unknown sheet or mode fails at once', function(t)
  register_strip(1)
  t.raises(
    function() animation_new('strp') end,
    "unknown spritesheet 'strp' (did you mean 'strip'?)"
  )
  t.raises(function() animation_new('strip', 1, 'pingpong') end, "'loop', 'once' or 'bounce'")
end)
