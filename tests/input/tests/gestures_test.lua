test_options({ headless = true })

test('a chord is down while all its actions are, in any order', function(t)
  t.equal(bind_chord('save', { 'lctrl', 's' }), true)
  input_bind_all()
  t.press('key:s')
  t.equal(state_of(t, 'save'), '')
  t.press('key:lctrl')
  t.equal({ state_of(t, 'save'), state_of(t, 'save') }, { 'dp', 'd' })
  t.release('key:s')
  t.equal({ state_of(t, 'save'), state_of(t, 'save') }, { 'r', '' })
  t.press('key:s')
  t.release('key:s')
  t.equal(state_of(t, 'save'), 'pr', 'tapped between two steps')
end)

test('a sequence is down for one step, and only a timeout breaks it', function(t)
  input_bind_all()
  t.equal(bind_sequence('combo', { 'a', 0.1, 'b', 0.5, 'c' }), true)
  local function perform(steps_from_a_to_b)
    t.tap('key:a')
    t.tap('key:x')
    t.tap('key:a')
    t.step(steps_from_a_to_b - 6)
    t.tap('key:b')
    t.press('key:c')
    local states = { state_of(t, 'combo'), state_of(t, 'combo'), state_of(t, 'combo') }
    t.release('key:c')
    return states
  end
  t.equal(perform(12), { 'dp', 'r', '' })
  t.equal(perform(13), { '', '', '' })
  t.equal(perform(6), { 'dp', 'r', '' })
end)

test('a double tap takes two presses', function(t)
  bind('right', 'key:d')
  bind_sequence('dash', { 'right', 0.3, 'right' })
  for _, wanted in ipairs({ '', 'dp', '', 'dp' }) do
    t.press('key:d')
    t.equal(state_of(t, 'dash'), wanted)
    t.release('key:d')
    t.step()
  end
end)

test('a hold fires once on reaching its time, and counts on', function(t)
  bind('fire', 'key:x')
  t.equal(bind_hold('charge', 0.5, 'fire'), true)
  t.press('key:x')
  t.step(58)
  t.equal(
    { state_of(t, 'charge'), state_of(t, 'charge'), state_of(t, 'charge') },
    { '', 'dp', 'd' }
  )
  t.near(input_hold_duration('charge'), 61 / 120)
  t.release('key:x')
  t.equal({ state_of(t, 'charge'), input_hold_duration('charge') }, { 'r', 0 })
end)

test('an action answers first, then a chord, a sequence or a hold of its name', function(t)
  input_bind_all()
  bind_hold('a', 0.001, 'h')
  t.press('key:h')
  t.equal(state_of(t, 'a'), 'dp')
  bind_chord('a', { 'b', 'c' })
  t.equal(state_of(t, 'a'), '')
  t.press('key:a')
  t.equal(state_of(t, 'a'), 'dp')
end)

test('gestures can be redefined', function(t)
  input_bind_all()
  for _, key in ipairs({ 'a', 'b' }) do
    assert(bind_chord('chord', { key }) and bind_hold('hold', 0.001, key))
    assert(bind_sequence('sequence', { key, 1, 'c' }))
  end
  for _, key in ipairs({ 'a', 'b' }) do
    t.press('key:' .. key)
    t.step()
    t.press('key:c')
    t.step()
    local wanted = key == 'b'
    t.equal(
      { input_down('chord'), input_down('hold'), input_down('sequence') },
      { wanted, wanted, wanted }
    )
    t.release('key:c')
  end
end)

test('there is no cap on the number or the length of gestures', function(t)
  input_bind_all()
  local keys, steps = {}, {}
  for key in ('abcdefghijkl'):gmatch('.') do
    keys[#keys + 1] = key
    steps[2 * #keys - 1], steps[2 * #keys] = key, #keys < 12 and 1 or nil
  end
  for i = 1, 100 do
    assert(bind_chord('chord' .. i, keys) and bind_sequence('sequence' .. i, steps))
    assert(bind_hold('hold' .. i, 0.001, 'l'))
  end
  for _, key in ipairs(keys) do
    t.press('key:' .. key)
    t.step()
    local last = key == 'l'
    t.equal(
      { input_down('chord100'), input_down('sequence100'), input_down('hold100') },
      { last, last, last }
    )
  end
end)

test('a malformed gesture is refused with a warning', function(t)
  local results = {
    bind_chord('empty', {}),
    bind_chord('mixed', { 'a', true }),
    bind_sequence('short', { 'a' }),
    bind_sequence('dangling', { 'a', 1, 'b', 1 }),
    bind_sequence('gapless', { 'a', 'b', 'c' }),
    bind_hold('instant', 0, 'a'),
  }
  t.equal(results, { false, false, false, false, false, false })
  t.equal(#t.warnings(), 6)
  t.contains(t.warnings(), "the sequence 'gapless' is malformed")
end)

test('a member that is no action gets a warning', function(t)
  bind('jump', 'key:space')
  bind_chord('both', { 'jump', 'jmup' })
  t.equal(state_of(t, 'both'), '')
  t.contains(t.warnings(), "unknown action 'jmup' (did you mean 'jump'?)")
end)
