local support = dofile('tests/support.lua')
test_options({ headless = true })

local function open(t, name, ...)
  support.arena(t, ...)
  go_to(name)
  t.step(60)
end

test('the first chest gives one of three cards', function(t)
  begin_run()
  t.step(2)
  t.press('key:d')
  t.wait(function() return scene == 'treasure' end)
  t.release('key:d')
  t.tap('key:enter')
  t.equal(scene, 'treasure', 'a press that comes at once')
  t.step(60)
  local first = run.offer[1]
  t.tap('key:enter')
  t.equal({ scene, run.slots[1] }, { 'play', first })
end)

test('cards are dragged between slots, and into the fire', function(t)
  open(t, 'inventory', 'whetstone', 'quill')
  support.drag(t, 'Whetstone', 'Quill')
  t.equal({ run.slots[1], run.slots[2] }, { 'quill', 'whetstone' })
  support.drag(t, 'Whetstone', 'Fire')
  t.equal(run.slots[2], 'whetstone', 'a hero who is whole burns nothing')
  run.hearts = 1
  support.drag(t, 'Whetstone', 'Fire')
  t.equal({ run.slots[2], run.hearts, stats.damage }, { false, 3, 2 })
  t.click('Quill')
  t.equal({ run.slots[5], stats.haste }, { 'quill', 1 })
end)

test('a gamepad moves a card, and reads its tooltip', function(t)
  support.arena(t, 'whetstone')
  t.plug()
  t.tap('button:y')
  t.step(30)
  t.contains(support.labels(t), 'Your sword does 1 more damage.')
  for _, button in ipairs({ 'x', 'dpdown', 'x', 'b' }) do
    t.tap('button:' .. button)
  end
  t.equal({ run.slots[1], run.slots[5], scene }, { false, 'whetstone', 'play' })
end)

test('the snail sells for coins, and buys at half price', function(t)
  open(t, 'shop', 'whetstone')
  run.stock = { 'mirror', 'veil', 'hoard' }
  t.step(2)
  t.click('Hoard')
  t.equal({ run.slots[2], run.gold }, { false, 0 })
  support.drag(t, 'Whetstone', 'Sell a card')
  t.equal({ run.slots[1], run.gold }, { false, 11 })
  t.click('Fresh Wax')
  t.equal(run.gold, 11, 'a hero who is whole buys no wax')
  t.click('Hoard')
  t.equal({ run.slots[1], run.gold, run.stock[3], achieved.patron }, { 'hoard', 1, false, true })
end)

test('fingers walk and strike at once, and open the cards', function(t)
  local hero = support.arena(t)
  local x = hero.x
  local stick, sword, _, cards = table.unpack(touch_pad.controls)
  t.touch(1, stick.x, stick.y)
  t.step()
  t.touch(1, stick.x + 60, stick.y)
  t.touch(2, sword.x, sword.y)
  t.step(20)
  assert(hero.x > x + 5 and hero.sword:is_swinging())
  t.touch(3, cards.x, cards.y)
  t.step(2)
  t.equal(scene, 'inventory')
end)

test('options and controls are kept', function(t)
  t.click('Options')
  t.click('Screen shake')
  t.click('Controls')
  t.click('Dash')
  t.tap('key:k')
  t.click('Back')
  options.shake = true
  controls_reset()
  profile_load()
  t.equal(
    { scene, options.shake, input_get_controls('dash') },
    { 'title', false, { 'button:a', 'key:k' } }
  )
end)

test("the game starts in the system's language", { languages = 'fr,ja-JP' }, function(t)
  t.step(2)
  t.contains(support.labels(t), 'はじめから')
end)

test('losing the focus pauses, and giving up ends the run', function(t)
  support.arena(t)
  t.focus(false)
  t.step(2)
  t.focus(true)
  t.click('Give up')
  t.click('Blow it out')
  t.equal({ scene, run_read() }, { 'ending' })
end)

for language, name in pairs({ en = 'shop', ja = 'treasure', ar = 'inventory' }) do
  test(
    ('the %s in %s'):format(name, language),
    { headless = false, languages = language },
    function(t)
      support.arena(t, 'whetstone', 'glass_heart', 'wisp')
      run.offer = cards_deal()
      go_to(name)
      t.step(24)
      t.picture(name .. '_' .. language, { pixels = 50 })
    end
  )
end
