test_options({ headless = true })

local function nothing() end

-- Valid arguments for each function. They are made afresh for every call.
local function valid_calls()
  local timer, s, shake, c, stop =
    timer_new(), spring_new(), shake_new(), camera_new(), hit_stop_new()
  local a, layer, red = animation_new('strip'), layer_new('layer'), color(255, 0, 0)
  return {
    make_entity = { {} },
    entity_kill = { {} },
    collection_update = { {} },
    set_time_scale = { 1 },
    timer_update = { timer, DT },
    timer_after = { timer, 1, nothing },
    timer_every = { timer, 1, nothing, 2, nothing },
    timer_during = { timer, 1, nothing, nothing },
    timer_tween = { timer, 1, { x = 0 }, { x = 1 }, math.linear, nothing },
    timer_when = { timer, nothing, nothing, 2, nothing },
    timer_cooldown = { timer, 1, nothing, nothing, 2, nothing },
    timer_every_step = { timer, 1, 2, 3, nothing, math.linear, nothing },
    timer_during_step = { timer, 5, 1, 2, nothing, math.linear, nothing },
    spring_add = { s, 'hit', 1, 5, 0.5 },
    spring_update = { s, DT },
    animation_new = { 'strip', 0.1, 'loop', {}, 1, 2 },
    animation_update = { a, DT },
    animation_set_frame = { a, 1 },
    animation_set_range = { a, 1, 2 },
    shake_trauma = { shake, 1, 1, {} },
    shake_push = { shake, 1, 1, 3, 0.5 },
    shake_shake = { shake, 1, 1, 60 },
    shake_sine = { shake, 1, 1, 1, 1 },
    shake_square = { shake, 1, 1, 1, 1 },
    shake_update = { shake, DT },
    camera_new = { 100, 100 },
    camera_follow = { c, { x = 0, y = 0 }, 0.9, 0.5, 0 },
    camera_set_bounds = { c, 0, 1, 0, 1 },
    camera_set_dead_zone = { c, 1, 1 },
    camera_update = { c, DT },
    camera_attach = { c, layer, 1, 1 },
    camera_to_world = { c, 1, 1 },
    camera_to_screen = { c, 1, 1 },
    hit_stop_start = { stop, 1, 0 },
    hit_stop_update = { stop, DT },
    color = { 1, 2, 3, 4 },
    color_mix = { red, red, 0.5 },
    color_darken = { red, 0.5 },
    color_from_hsl = { 1, 1, 1, 1 },
  }
end

test("a wrong argument names the function and blames the game's line", function(t)
  register_strip(2)
  for name, arguments in pairs(valid_calls()) do
    _G[name](table.unpack(arguments))
    for i = 1, #arguments do
      for _, wrong in ipairs({ true, 0 / 0 }) do
        local spoiled = valid_calls()[name]
        spoiled[i] = wrong
        local message = t.raises(function() _G[name](table.unpack(spoiled)) end, name .. ': ')
        assert(message:find('^tests/mistakes_test.lua:%d+: '), message)
      end
    end
  end
end)

test('messages say what was wanted and what was given', function(t)
  t.raises(
    function() timer_update(DT) end,
    "timer_update: argument 't' must be a timer from timer_new, got 0.0083"
  )
  t.raises(
    function() spring_update(spring_new()) end,
    '(dt) must be a finite number of 0 or more, got nothing'
  )
  t.raises(function() shake_trauma(camera_new(), 1) end, 'a shake, such as camera.shake')
  t.raises(function() color_darken(color()(), 0.5) end, 'not called or packed')
  t.raises(function() math.lerp(0.5, 1) end, 'math.lerp: argument 3 (b) must be a number')
  t.raises(function() math.cubic_out() end, "math.cubic_out: argument 't' must be a number")
  t.raises(function() array.sum({ 1, {} }) end, "array.sum: argument 't[i]' must be a number")
end)

test('a game may take the names of standard globals for itself', function(t)
  local saved = { type = type, pairs = pairs, tostring = tostring, color = color, noise = noise }
  local timer, c, box, red = timer_new(), camera_new(), { x = 0 }, color(255, 0, 0)
  for name in pairs(saved) do
    _G[name] = 'taken'
  end
  timer_tween(timer, 0, box, { x = 1 })
  timer_update(timer, DT)
  shake_trauma(c.shake, 1)
  camera_update(c, DT)
  local cyan = color_invert(red)
  for name, value in next, saved do
    _G[name] = value
  end
  t.equal({ box.x, cyan() }, { 1, 0x00ffffff })
end)
