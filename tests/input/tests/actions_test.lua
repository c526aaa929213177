test_options({ headless = true })

test('binding says whether it worked, and a bad control gets a warning', function(t)
  t.equal({ bind('jump', 'key:space'), bind('jump', 'key:space') }, { true, true })
  t.equal(
    { bind('a', 'space'), bind('a', 'mouse:6'), bind('a', 'button:strat') },
    { false, false, false }
  )
  t.contains(t.warnings(), "unknown gamepad button 'strat' (did you mean 'start'?)")
  t.equal(input_get_bindings(), { jump = { 'key:space' } })
  t.equal(
    { unbind('jump', 'key:space'), unbind('jump', 'key:space'), unbind('b', 'key:a') },
    { true, false, false }
  )
end)

test('unbinding stops an action', function(t)
  bind('jump', 'key:space')
  bind('jump', 'key:w')
  t.press('key:space')
  t.equal(state_of(t, 'jump', input_down, input_pressed, input_released), 'dp')
  unbind_all('jump')
  unbind_all('never bound')
  t.equal({ state_of(t, 'jump'), input_get_controls('jump'), t.warnings() }, { '', {}, {} })
end)

test('each control of an action fires its edges, and one control may serve two actions', function(t)
  bind('fire', 'key:x')
  bind('fire', 'mouse:1')
  bind('select', 'mouse:1')
  t.press('key:x')
  t.step()
  t.press('mouse:1')
  t.equal({ state_of(t, 'fire'), state_of(t, 'select') }, { 'dp', 'd' })
  t.release('key:x')
  t.equal(state_of(t, 'fire', input_down, input_pressed, input_released), 'dr')
end)

test('an unknown action is false, with one warning and a suggestion', function(t)
  bind('jump', 'key:space')
  bind_hold('charge', 1, 'jump')
  t.equal(
    { state_of(t, 'jmup'), state_of(t, 'chrage'), input_hold_duration('jump') },
    { '', '', 0 }
  )
  t.equal(#t.warnings(), 3)
  t.contains(t.warnings(), "unknown action 'jmup' (did you mean 'jump'?)")
  t.contains(t.warnings(), "unknown action 'chrage' (did you mean 'charge'?)")
end)

test('input_bind_all makes 89 actions', function(t)
  input_bind_all()
  local bindings, count = input_get_bindings(), 0
  for _ in pairs(bindings) do
    count = count + 1
  end
  t.equal({ count, bindings.pagedown, bindings.capslock }, { 89, { 'key:pagedown' } })
  t.equal({ bindings.mouse_5, bindings.button_dpright }, { { 'mouse:5' }, { 'button:dpright' } })
end)

test('the pressed action is the one made first', function(t)
  bind('z', 'key:z')
  bind('a', 'key:a')
  local function read() return input_any_pressed(), input_pressed_action() end
  t.press('key:a')
  t.press('key:z')
  t.equal({ during_step(t, read) }, { true, 'z' })
  t.equal({ during_step(t, read) }, { false })
end)

test('axes and vectors are digital, and diagonals have length 1', function(t)
  input_set_bindings({ l = { 'key:a' }, r = { 'axis:leftx+' }, u = { 'key:w' }, d = { 'key:s' } })
  t.axis('leftx', 0.3)
  t.step()
  t.equal({ input_axis('l', 'r'), input_vector('l', 'r', 'u', 'd') }, { 1, 1, 0 })
  t.press('key:w')
  t.step()
  t.near({ input_vector('l', 'r', 'u', 'd') }, { 0.5 ^ 0.5, -0.5 ^ 0.5 })
  t.press('key:a')
  t.step()
  t.equal({ input_vector('l', 'r', 'u', 'd') }, { 0, -1 })
end)

test('there is no cap on actions, their controls or their names', function(t)
  local prefix = ('long name '):rep(30)
  for i = 1, 1000 do
    assert(bind(prefix .. i, 'key:' .. i % 10))
  end
  for letter in ('abcdefghijklmnopqrstuvwxyz'):gmatch('.') do
    assert(bind(prefix .. 1000, 'key:' .. letter))
  end
  t.press('key:7')
  t.press('key:z')
  t.step()
  for i = 1, 1000 do
    t.equal(input_down(prefix .. i), i % 10 == 7 or i == 1000)
  end
end)

test('bindings come out as a table and go back in', function(t)
  bind('jump', 'key:return')
  bind('jump', 'pad:lb@2')
  bind('aim', 'axis:lt+')
  local saved = input_get_bindings()
  t.equal(saved, { jump = { 'key:enter', 'button:leftshoulder@2' }, aim = { 'axis:triggerleft+' } })
  bind('jump', 'key:x')
  bind('added later', 'key:n')
  t.equal(input_set_bindings(saved), true)
  saved['added later'] = { 'key:n' }
  t.equal(input_get_bindings(), saved)
end)

test('restoring skips an unknown control, and refuses a wrong shape whole', function(t)
  t.equal(input_set_bindings({ jump = { 'key:nope', 'key:a' } }), false)
  for _, wrong in ipairs({ { jump = {}, b = 'key:b' }, { jump = { 7 } }, { { 'key:b' } } }) do
    t.raises(function() input_set_bindings(wrong) end, 'a list of controls')
  end
  t.equal(input_get_bindings(), { jump = { 'key:a' } })
end)

test('restored actions are made in the order of their names', function(t)
  local bindings = {}
  for letter in ('qwertyuiopbd'):gmatch('.') do
    bindings[letter] = { 'key:space' }
  end
  input_set_bindings(bindings)
  t.press('key:space')
  t.equal(during_step(t, input_pressed_action), 'b')
end)

test('capture keeps the first press until it is stopped, while input goes on', function(t)
  bind('jump', 'key:space')
  t.press('key:a')
  t.step()
  input_capture_start()
  t.axis('lefty', -0.4)
  t.equal({ during_step(t, input_capture_get) }, {})
  t.axis('lefty', -0.6)
  t.press('key:space')
  t.equal(
    { state_of(t, 'jump'), input_capture_get(), input_capture_get() },
    { 'dp', 'axis:lefty-', 'axis:lefty-' }
  )
  input_capture_stop()
  t.tap('key:b')
  t.equal(input_capture_get(), nil)
end)

test('capture gives exactly what can be bound', function(t)
  t.plug(1)
  local controls =
    'key:slash key:kp7 key:kpenter key:capslock key:escape mouse:5 button:guide axis:triggerleft+ button:a@2'
  for control in controls:gmatch('%S+') do
    input_capture_start()
    t.tap(control)
    t.equal(input_capture_get(), control)
    assert(bind('rebound', input_capture_get()))
  end
end)

test('the aliases find a wrapped engine function', function(t)
  function is_down(action) return 'wrapped ' .. action end
  t.equal(input_down('jump'), 'wrapped jump')
end)

test("the engine's own calls bind, read and unbind actions", function(t)
  t.equal({ input_bind('left', 'key:a'), input_bind('down', 'axis:lefty+') }, { true, true })
  input_bind('right', 'key:d')
  input_bind('up', 'key:w')
  input_start_capture()
  t.press('key:a')
  t.equal(during_step(t, input_get_pressed_action), 'left')
  t.equal({ input_get_captured(), input_get_axis('left', 'right') }, { 'key:a', -1 })
  t.axis('lefty', 0.6)
  t.step()
  t.equal(input_get_last_type(), 'gamepad')
  t.near({ input_get_vector('left', 'right', 'up', 'down') }, { -math.sqrt(0.5), math.sqrt(0.5) })
  input_set_deadzone(0.7)
  t.equal(state_of(t, 'down'):find('d'), nil)
  t.equal({ input_unbind('left', 'key:a'), input_unbind('left', 'key:a') }, { true, false })
  input_unbind_all('right')
  t.equal(input_get_controls('right'), {})
end)

test("the engine's own calls define gestures", function(t)
  input_bind_all()
  input_bind_chord('both', { 'a', 'b' })
  input_bind_sequence('combo', { 'a', 1, 'b' })
  input_bind_hold('charge', 1, 'a')
  t.press('key:a')
  t.step(11)
  t.press('key:b')
  t.equal(
    { during_step(t, function() return is_pressed('both'), is_pressed('combo') end) },
    { true, true }
  )
  t.near(input_get_hold_duration('charge'), 0.1)
end)
