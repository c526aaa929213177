test_options({ strict = true })

local function taps(t, controls)
  for control in controls:gmatch('%S+') do
    t.tap(control)
  end
end

test('the options change by mouse and keys', function(t)
  t.click('Rumble')
  t.click('Name')
  t.type('Zoë')
  taps(t, 'key:enter key:down key:left key:down key:down key:right')
  t.equal(settings, { name = 'Zoë', music = 0.75, rumble = false, level = 3, wind = 0 })
end)

test('a gamepad sells the shield', function(t)
  t.step()
  taps(t, 'button:rightshoulder button:dpdown button:dpleft button:x')
  taps(t, 'button:dpdown button:dpdown button:dpdown button:a')
  t.equal({ gold, bag[2] }, { 145 })
end)

test('erasing asks first', function(t)
  t.click('Erase all progress')
  t.tap('key:enter')
  t.equal({ gold, asking }, { 120, false })
  t.tap('key:enter')
  t.click('Erase')
  t.equal({ gold, bag }, { 0, {} })
end)
