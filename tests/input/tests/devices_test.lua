test_options({ headless = true })

local function key(t, name) return state_of(t, name, key_is_down, key_is_pressed, key_is_released) end

local function button(t, number)
  return state_of(t, number, mouse_is_down, mouse_is_pressed, mouse_is_released)
end

test('a key is pressed for one update, down while held, and released for one', function(t)
  t.press('key:a')
  t.equal({ key(t, 'a'), key(t, 'a'), key(t, 'b') }, { 'dp', 'd', '' })
  t.release('key:a')
  t.equal({ key(t, 'a'), key(t, 'a') }, { 'r', '' })
end)

test('a tap between two steps shows both edges', function(t)
  bind('any', 'button:x')
  for _, case in ipairs({
    { 'key:a', key, 'a' },
    { 'mouse:3', button, 3 },
    { 'button:x', state_of, 'any' },
  }) do
    t.press(case[1])
    t.release(case[1])
    t.equal({ case[2](t, case[3]), case[2](t, case[3]) }, { 'pr', '' }, case[1])
  end
end)

test('aliases name the same key, and shift means the left one', function(t)
  local names = [[enter return escape esc lshift shift lctrl ctrl lalt alt q Q minus - equals =
    leftbracket [ rightbracket ] backslash \ semicolon ; apostrophe ' grave ` comma , period . slash /]]
  for name, alias in names:gmatch('(%S+)%s+(%S+)') do
    t.press('key:' .. name)
    t.equal(key(t, alias), 'dp', alias)
    t.release('key:' .. alias)
    t.equal(key(t, name), 'r', name)
  end
  t.press('key:rshift')
  t.equal(key(t, 'shift'), '')
end)

test('unknown keys and axes are at rest, with one warning each', function(t)
  t.equal({ key(t, 'spcae'), key(t, 'spcae'), key(t, '') }, { '', '', '' })
  t.equal(gamepad_get_axis('leftz'), 0)
  t.equal(#t.warnings(), 3)
  t.contains(t.warnings(), "unknown key 'spcae' (did you mean 'space'?)")
end)

test('an axis name of any length is safe', function(t)
  local long = ('x'):rep(5000)
  t.equal(gamepad_get_axis(long), 0)
  t.equal(
    { bind('a', 'axis:' .. long .. '+'), bind('a', 'axis:' .. long .. '@2') },
    { false, false }
  )
end)

test('mouse buttons count from 1 to 5', function(t)
  t.press('mouse:5')
  t.equal({ button(t, 5), button(t, 0), button(t, 6), button(t, 1 << 40) }, { 'dp', '', '', '' })
  t.raises(function() mouse_is_down(1.5) end, 'must be an integer')
end)

test('the mouse keeps its position, and its movement is summed for one update', function(t)
  t.equal({ mouse_position() }, { 0, 0 })
  t.mouse(10, 20)
  t.mouse(-30.5, 400.25)
  t.equal({ during_step(t, mouse_delta) }, { -30.5, 400.25 })
  t.equal({ during_step(t, mouse_delta) }, { 0, 0 })
  t.equal({ mouse_position() }, { -30.5, 400.25 })
end)

test('wheel notches are summed for one update', function(t)
  t.wheel(0, 1)
  t.wheel(-1, 2)
  local x, y = during_step(t, mouse_wheel)
  t.equal({ x, y, math.type(y) }, { -1, 3, 'integer' })
  t.equal({ during_step(t, mouse_wheel) }, { 0, 0 })
end)

test('losing the focus releases everything', function(t)
  local controls = { 'key:w', 'mouse:1', 'button:a', 'axis:leftx+' }
  for _, control in ipairs(controls) do
    bind(control, control)
    t.focus(true)
    t.press(control)
    t.equal({ state_of(t, control), input_has_focus() }, { 'dp', true })
    t.focus(false)
    t.equal({ state_of(t, control), input_has_focus() }, { 'r', false })
    t.release(control)
    t.equal(state_of(t, control), '')
  end
end)

test('typed text is UTF-8, lasts one update, and has no control characters', function(t)
  t.type('aé\n中😀')
  t.equal({ during_step(t, input_text), during_step(t, input_text) }, { 'aé中😀', '' })
end)

test('the last device follows presses, motion and firm pushes', function(t)
  local function after(act, ...)
    act(...)
    return during_step(t, input_last_type)
  end
  t.equal(input_last_type(), 'keyboard')
  t.equal(after(t.mouse, 5, 5), 'mouse')
  t.equal(after(t.axis, 'leftx', 0.4), 'mouse')
  t.equal(after(t.axis, 'leftx', -0.6), 'gamepad')
  t.equal(after(t.press, 'key:a'), 'keyboard')
  t.equal(after(t.axis, 'leftx', -0.7), 'keyboard')
  t.equal(after(t.press, 'button:a'), 'gamepad')
  t.equal(after(t.press, 'mouse:2'), 'mouse')
end)

test('reading an edge in draw finds none, and warns once', { headless = false }, function(t)
  bind('jump', 'key:space')
  local pressed, down
  function draw() down = input_down('jump') end
  t.press('key:space')
  t.step(2)
  t.equal({ down, t.warnings() }, { true, {} })
  function draw() pressed = input_pressed('jump') or key_is_released('a') or mouse_is_pressed(1) end
  t.step()
  t.press('mouse:1')
  t.step(5)
  t.equal({ pressed, #t.warnings() }, { false, 1 })
  t.contains(t.warnings(), 'read them in update')
end)

test('injected input arrives at the next update, through the bindings', function(t)
  bind('fire', 'mouse:1')
  input_inject('mouse:1', true)
  input_inject_mouse(12.5, 34)
  input_inject('axis:rightx', -1)
  input_inject('axis:lt', 1, 3)
  t.equal(input_down('fire'), false)
  t.equal({ during_step(t, mouse_delta) }, { 12.5, 34 })
  t.equal({ input_down('fire'), mouse_position() }, { true, 12.5, 34 })
  t.equal({ gamepad_get_axis('rightx'), gamepad_get_axis('lt', 3) }, { -1, 1 })
  input_inject('mouse:1', 1)
  t.equal(state_of(t, 'fire'), 'd')
  input_inject('mouse:1', 0)
  t.equal(state_of(t, 'fire'), 'r')
  t.raises(function() input_inject('key:spcae', 1) end, "did you mean 'space'")
end)
