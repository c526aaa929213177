test_options({ headless = true })

-- Rows are 20 high from y = 0, and run from x = 0 to 200. Returns a reader of the events so far.
local function open(t, items)
  local m, events = menu_new(items, { x = 100, y = 0, row_height = 20 }), {}
  function update(dt)
    local event, item = menu_update(m, dt)
    if event then events[#events + 1] = event .. ' ' .. item.id end
  end
  t.step()
  return m,
    function()
      local taken = table.concat(events, ', ')
      events = {}
      return taken
    end
end

local function taps(t, controls)
  for control in controls:gmatch('%S+') do
    t.tap(control)
  end
end

test('keys and gamepad move round, skip disabled rows, choose and go back', function(t)
  local _, events =
    open(t, { { label = 'off', disabled = true }, 'play', { label = 'Quit', id = 'quit' } })
  taps(
    t,
    'key:down button:dpdown axis:lefty- key:enter key:w button:a key:left button:b key:escape'
  )
  t.equal(
    events(),
    'moved quit, moved play, moved quit, chosen quit, moved play, chosen play, back play, back play'
  )
end)

test('a held direction repeats after a delay, and a slanted stick goes one way', function(t)
  local m, events = open(t, { 'a', { label = 'b', value = 0.5 }, 'c', 'd' })
  t.axis('leftx', 0.65)
  t.axis('lefty', 0.75)
  t.step(47)
  t.equal(events(), 'moved b')
  t.step(18)
  t.equal({ events(), m.items[2].value }, { 'moved c, moved d', 0.5 })
end)

test('a stick that trembles where it begins to count moves one row', function(t)
  local _, events = open(t, { 'a', 'b', 'c' })
  for i = 1, 20 do
    t.axis('lefty', 0.6 + (-1) ^ i * 0.03)
    t.step()
  end
  t.equal(events(), 'moved b')
end)

test('switches, sliders and choices change', function(t)
  local switch, slider = { label = 'switch', value = false }, { label = 'slider', value = 0.8 }
  local choice = { label = 'choice', choices = { 'easy', 'fair', 'hard' } }
  local m, events = open(t, { switch, slider, choice })
  taps(t, 'key:enter key:down key:right key:right key:right key:down key:left')
  t.equal(
    events(),
    'changed switch, moved slider, changed slider, changed slider, moved choice, changed choice'
  )
  t.equal({ switch.value, slider.value, choice.value }, { true, 1, 'hard' })
  t.equal(
    { menu_value_text(m, switch), menu_value_text(m, slider), menu_value_text(m, choice) },
    { 'on', '1', 'hard' }
  )
end)

test('the mouse selects when it moves, clicks, and drags sliders', function(t)
  local m, events = open(t, { 'a', 'b', { label = 'slider', value = 0, max = 10, step = 1 } })
  t.mouse(50, 30)
  t.step()
  t.tap('key:up')
  t.step(5)
  t.click(250, 30)
  t.click(50, 30)
  t.equal(events(), 'moved b, moved a, chosen b')
  t.mouse(150, 50)
  t.press('mouse:1')
  t.step()
  t.equal(m.items[3].value, 5)
  t.mouse(400, 10)
  t.step()
  t.equal({ m.items[3].value, m.selected }, { 10, 3 })
end)

test('the press that opens a menu does not act on it', function(t)
  local m, events, is_open = menu_new({ 'a', 'b' }), {}, false
  function update(dt)
    is_open = is_open or input_pressed('menu_back')
    if is_open then events[#events + 1] = menu_update(m, dt) end
  end
  t.press('key:down')
  t.step(3)
  t.tap('key:escape')
  t.step(120)
  t.equal(events, {})
  t.tap('key:escape')
  t.equal(events, { 'back' })
end)

test('rebinding replaces the controls of one device, and swaps with another row', function(t)
  input_set_bindings({ jump = { 'key:z', 'button:x' }, duck = { 'key:down' } })
  local jump = { label = 'jump', action = 'jump' }
  local m, events = open(t, { jump, { label = 'duck', action = 'duck' } })
  t.tap('key:enter')
  t.equal(menu_value_text(m, jump), 'press...')
  t.press('key:down')
  t.step(100)
  t.release('key:down')
  t.equal({ events(), menu_value_text(m, jump) }, { 'chosen jump, changed jump', 'down' })
  taps(t, 'button:a button:b')
  t.equal({ events(), menu_value_text(m, jump) }, { 'chosen jump, changed jump', 'b' })
  t.equal(
    { input_get_controls('jump'), input_get_controls('duck') },
    { { 'key:down', 'button:b' }, { 'key:z' } }
  )
end)

test('Escape or waiting cancels rebinding, and Escape does not quit then', function(t)
  engine_set_quit_on_escape(true)
  bind('jump', 'key:z')
  local m, events = open(t, { { label = 'jump', action = 'jump' } })
  taps(t, 'key:enter key:escape key:enter')
  t.near(t.wait(function() return not m.rebinding end), 600, 2)
  t.tap('key:x')
  t.equal({ events(), input_get_controls('jump') }, { 'chosen jump, chosen jump', { 'key:z' } })
end)

test("a game's own menu bindings are kept", function(t)
  bind('menu_accept', 'key:z')
  local _, events = open(t, { 'a' })
  taps(t, 'key:enter key:z')
  t.equal(events(), 'chosen a')
end)

test('mistakes in a menu are named', function(t)
  t.raises(function() menu_new({}) end, 'one or more rows')
  t.raises(function() menu_new({ { value = 1 } }) end, "argument 'label'")
  t.raises(function() menu_new({ { label = 'a', value = 1, max = 0 } }) end, 'above min')
  t.raises(function() menu_update({}, 0) end, 'a menu from menu_new')
  menu_new({ 'a' }, { widht = 3 })
  t.contains(t.warnings(), "did you mean 'width'")
end)

test('a menu draws its labels, values, highlight and sliders', { headless = false }, function(t)
  local layer = layer_new('ui')
  local items = { 'Play', { label = 'Music', value = true }, { label = 'Volume', value = 0.5 } }
  local m = open(t, items)
  m.highlight_color, m.color, m.disabled_color = 0xFF0000FF, 0x00FF00FF, 0x0000FFFF
  function draw()
    layer_menu(layer, m)
    layer_render(layer)
    layer_draw(layer)
  end
  t.step(3)
  t.equal(t.texts(), { 'Play', 'Music', 'on', 'Volume' })
  t.equal(
    { { t.pixel(2, 2) }, { t.pixel(148, 50) }, { t.pixel(152, 50) } },
    { { 255, 0, 0, 255 }, { 0, 255, 0, 255 }, { 0, 0, 255, 255 } }
  )
end)

test(
  'rows that do not fit scroll by keys, wheel and bar, and only those that show are drawn',
  { headless = false },
  function(t)
    local items, screen = {}, layer_new('scrolling')
    for i = 1, 100 do
      items[i] = tostring(i)
    end
    local m, events = open(t, items)
    function draw()
      layer_menu(screen, m)
      layer_render(screen)
    end
    taps(t, 'key:up')
    t.equal({ m.first, #t.texts(), t.texts()[13] }, { 88, 13, '100' })
    taps(t, 'key:down')
    t.wheel(0, -3)
    t.step()
    t.equal({ m.first, events() }, { 4, 'moved 100, moved 1, moved 4' })
    t.click(100, 30)
    t.equal(events(), 'chosen 5')
    t.click(203, 130)
    t.equal(m.first, 45)
    t.click(100, 265) -- Under the last whole row.
    t.equal(m.selected, 45)
  end
)
