test_options({ headless = true, strict = true })

test('a button is chosen once by a click, a key, a gamepad or its shortcut', function(t)
  bind('map', 'key:m')
  show(t, function()
    button('a')
    button('b', { shortcut = 'map' })
  end)
  t.click('b')
  taps(t, 'up enter space button:a m')
  t.press('key:enter')
  t.step(90)
  t.equal(heard(), 'b a a a b a')
end)

test('a click that falls between two updates counts, and one that slides off does not', function(t)
  show(t, function() buttons('a b') end)
  t.mouse(middle(t, 'a'))
  t.press('mouse:1')
  t.release('mouse:1')
  t.step(3)
  local x, y = middle(t, 'a')
  drag(t, x, y, middle(t, 'b'))
  drag(t, 0, 0, x, y)
  t.equal(heard(), 'a')
end)

test('a click counts once though the mouse is bound to menu_accept', function(t)
  bind('menu_accept', 'mouse:1')
  show(t, function() buttons('a') end)
  t.click('a')
  t.press('mouse:1')
  t.release('mouse:1')
  t.step(2)
  t.click(0, 0)
  t.equal(heard(), 'a a')
end)

test('a disabled widget does nothing, and takes the focus only for its tooltip', function(t)
  local off = { disabled = true }
  show(t, function()
    button('a', off)
    button('b')
    ui_column(ui, off)
    button('c')
    ui_close(ui)
    button('d', { disabled = true, tooltip = 'Why' })
  end)
  t.equal(focused(t), 'b')
  t.click('a')
  t.click('c')
  t.equal({ taps(t, 'down enter down'), heard() }, { 'd d b', '' })
end)

test('a button whose number changes is still the same button', function(t)
  show(t, function()
    button('first')
    if ui_button(ui, 'Skip in ' .. engine_get_step()) then say('skipped') end
  end)
  t.click(middle(t, 'Skip in 0'))
  t.tap('key:enter')
  t.equal(heard(), 'skipped skipped')
end)

test('a press is not passed on to a widget that takes the place of its own', function(t)
  local labels = 'keep'
  show(t, function() buttons(labels) end)
  t.mouse(middle(t, 'keep'))
  t.press('mouse:1')
  t.step()
  labels = 'wipe'
  t.release('mouse:1')
  t.step(2)
  t.equal(heard(), '')
end)

test('twins are told apart, by t.click too', function(t)
  show(t, function()
    ui_label(ui, 'Buy')
    for i = 1, 3 do
      if ui_button(ui, 'Buy') then say(i) end
    end
  end)
  t.click('Buy')
  t.click('Buy', 3)
  taps(t, 'up enter')
  t.equal(heard(), '1 3 2')
  t.raises(function() t.click('Buy', 4) end, "only 3 widgets have the label 'Buy'")
  t.raises(function() t.click('Bye') end, "unknown widget 'Bye'")
end)

test('a click finds a widget of the screen that the last click opened', function(t)
  local opened = false
  show(t, function()
    if opened then return button('Inside') end
    opened = ui_button(ui, 'Open')
  end)
  t.click('Open')
  t.click('Inside')
  t.equal(heard(), 'Inside')
end)

test("a label leaves room for the width within which the game's text is aligned", function(t)
  local text = text_new('Hi', font_default(), { width = 120, align = 'right' })
  show(t, function() ui_label(ui, text, { padding = 0 }) end)
  t.equal(find(t, 'Hi').w, 120)
end)

test('a press that began before any widget showed can move, and chooses nothing', function(t)
  t.press('mouse:1')
  t.step()
  show(t, function() button('a') end)
  t.mouse(middle(t, 'a'))
  t.step(2)
  t.release('mouse:1')
  t.step(2)
  t.equal(heard(), '')
end)

test('only a label reads markup unless asked, and values are always plain', function(t)
  local values = { name = '[wave]' }
  show(t, function()
    ui_label(ui, '[color=red]Hi[/color] {name}', { values = values })
    ui_label(ui, '[a]', { markup = false })
    button('Save {1} [old')
    button('[color=accent]Go[/color]', { markup = true })
  end)
  values.name = 'Ann'
  local before = t.widgets()[1].label
  t.step()
  t.equal({ before, t.widgets()[1].label, t.widgets()[2].label }, { 'Hi [wave]', 'Hi Ann', '[a]' })
  t.click('Save {1} [old')
  t.click('Go')
  t.equal(heard(), 'Save {1} [old [color=accent]Go[/color]')
end)

test('switches, sliders and choices change by keys, and say when', function(t)
  local on, volume, count, level = false, 0.2, 3, 1
  local function noting(value, changed)
    if changed then say(tostring(value)) end
    return value
  end
  show(t, function()
    on = noting(ui_switch(ui, 'on', on))
    volume = noting(ui_slider(ui, 'volume', volume, { step = 0.1 }))
    count = noting(ui_slider(ui, 'count', count, { min = -5, max = 4 }))
    level = noting(ui_choice(ui, 'level', level, { 'a', 'b', 'c' }))
  end)
  taps(t, 'enter enter down right enter down right right left down left right enter')
  t.equal(heard(), 'true false 0.3 4 3 3 1 2')
end)

test('a slider follows the mouse beyond its ends, but not from its label', function(t)
  local value = 0.2
  show(t, function() value = ui_slider(ui, 'A long label', value) end)
  local x, y = box(t, 'A long label')[1] + 8, select(2, middle(t, 'A long label'))
  drag(t, x, y, 479, y)
  t.equal(value, 0.2)
  t.click('A long label')
  t.equal(value, 0.5)
  x = mouse_position()
  drag(t, x, y, 479, 0)
  t.equal(value, 1)
  drag(t, x, y, 0, 0)
  t.equal(value, 0)
end)

test("a choice's arrows go both ways", function(t)
  local index = 1
  show(t, function() index = ui_choice(ui, nil, index, { 'a', 'b', 'c' }) end)
  local w = t.widgets()[1]
  t.click(w.x + 10, w.y + 5)
  t.equal(index, 3)
  t.click(w.x + w.w - 10, w.y + 5)
  t.equal(index, 1)
end)

test('tabs turn by click, shoulders and arrows, and the focus comes up to the open one', function(t)
  local page = 1
  show(t, function()
    page = ui_tabs(ui, page, { 'one', 'two', 'three' })
    button(({ 'a', 'b', 'c' })[page])
  end)
  t.equal(taps(t, 'right right down up right'), 'two three c three one')
  t.equal(taps(t, 'down button:leftshoulder q e'), 'a c b c')
  t.click('two')
  t.equal({ page, focused(t) }, { 2, 'two' })
end)

test('a binding takes the next control, swaps with another, and gives up', function(t)
  bind('jump', 'key:z')
  bind('jump', 'button:a')
  bind('fire', 'key:down')
  show(t, function()
    if ui_binding(ui, 'Jump', 'jump') then say('jump') end
    ui_binding(ui, 'Fire', 'fire')
    if ui.back then say('back') end
  end)
  t.equal(taps(t, 'enter down'), 'Jump Jump')
  t.equal(input_get_controls('jump'), { 'button:a', 'key:down' })
  t.equal(input_get_controls('fire'), { 'key:z' })
  taps(t, 'enter escape enter')
  t.equal(ui.typing, true)
  t.step(610)
  t.equal({ ui.typing, heard() }, { false, 'jump' })
  t.click('Jump')
  t.click('Fire')
  t.equal({ input_get_controls('jump'), ui.typing }, { { 'button:a', 'mouse:1' }, false })
end)

test("a widget of the game's own gets clicks, nudges and its place", function(t)
  show(t, function()
    local w = ui_widget(ui, 'own', 7, print, { width = 30, height = 20, adjusts = true })
    if w.chosen or w.nudge ~= 0 then say(('%d:%d,%d'):format(w.nudge, w.x, w.y)) end
  end)
  t.click('own')
  taps(t, 'left right')
  t.equal({ heard(), t.widgets()[1].value }, { '0:225,125 -1:225,125 1:225,125', 7 })
end)

test('the interface tells when it has taken a click', function(t)
  show(t, function()
    ui_label(ui, 'score', { anchor = 'top' })
    ui_panel(ui)
    button('a')
    ui_close(ui)
    if mouse_is_pressed(1) or mouse_is_released(1) then say(ui.has_pointer and 'ui' or 'world') end
  end)
  local x, y = middle(t, 'a')
  t.click(x, y)
  t.equal(heard(), 'ui a ui')
  t.click(x, y - 14)
  t.click('score')
  t.equal(heard(), 'ui ui world world')
  drag(t, 0, 0, x, y)
  drag(t, x, y, 0, 0)
  t.equal(heard(), 'world world ui ui')
end)

test('a dialog alone takes input, and hands the focus back', function(t)
  local asking = false
  bind('map', 'key:m')
  show(t, function()
    button('stay', { shortcut = 'map' })
    if ui_button(ui, 'quit') then asking = true end
    if ui.back then say('back') end
    if not asking then return end
    if ui_dialog(ui, 'Sure?', { anchor = 'top' }) then asking = false end
    button('quit')
    button('no', { default = true })
    ui_close(ui)
  end)
  t.equal(taps(t, 'down enter m down down escape escape'), 'quit no no quit no quit quit')
  t.equal(heard(), 'back')
  taps(t, 'enter')
  t.raises(function() t.click('stay') end, "'stay' lies under a dialog")
  t.click('quit')
  t.click(middle(t, 'stay'))
  t.equal({ heard(), asking }, { 'quit', false })
end)

test('sounds are played for what the player does', { headless = false }, function(t)
  local played = {}
  function sound_play(sound) played[#played + 1] = sound[1] end
  local on = false
  show(t, function()
    button('a')
    on = ui_switch(ui, 'b', on)
    button('c', { disabled = true, tooltip = 'no' })
  end, {
    sounds = {
      move = { 'm' },
      choose = { 'c' },
      change = { 'v' },
      refuse = { 'r' },
      back = { 'b' },
    },
  })
  taps(t, 'enter down enter down enter escape')
  t.equal(table.concat(played), 'cmvmrb')
end)

test('an interface that is no longer updated has neither the pointer nor the keys', function(t)
  show(t, function() ui_field(ui, 'Name', '') end)
  t.click('Name')
  t.equal({ ui.has_pointer, ui.typing }, { true, true })
  show(t, nil)
  t.equal({ ui.has_pointer, ui.typing }, { false, false })
end)

test(
  'a binding names its controls in words, or as the theme does',
  { headless = false },
  function(t)
    for _, control in ipairs({ 'key:lshift', 'key:z', 'key:space', 'mouse:3' }) do
      bind('jump', control)
    end
    show(t, function() ui_binding(ui, 'Jump', 'jump') end, { controls = { space = 'Leer' } })
    t.contains(t.texts(), 'Left Shift, Z, Leer, Mouse 3')
  end
)

test('a click can be bound, and does not choose the binding again', function(t)
  bind('fire', 'key:z')
  show(t, function() ui_binding(ui, 'Fire', 'fire') end)
  t.click('Fire')
  t.click('Fire')
  t.step(2)
  t.equal({ input_get_controls('fire'), ui.typing }, { { 'mouse:1' }, false })
end)

test('a colour may be a table with fractions, as after mixing', { headless = false }, function(t)
  local mixed = { color = color(200.4, 10.5, 0), height = 20 }
  show(
    t,
    function() ui_bar(ui, nil, 1, mixed) end,
    { colors = { glow = { r = 0.5, g = 0, b = 0 } } }
  )
  t.equal({ t.pixel(240, 135) }, { 200, 11, 0, 255 })
  show(t, function() button('a') end)
  t.step(4)
end)
