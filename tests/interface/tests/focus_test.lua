test_options({ headless = true, strict = true })

local function numbered(count, options)
  local first, last = ui_list(ui, count, options)
  for i = first, last do
    button(tostring(i))
  end
  ui_close(ui)
  return last - first + 1
end

test('the focus moves by direction, and goes round at the ends', function(t)
  show(t, function()
    button('top')
    ui_grid(ui, 3)
    buttons('a b c d e f g')
    ui_close(ui)
  end)
  t.equal(taps(t, 'down left down right right right'), 'b a d e f d')
  t.equal(taps(t, 'button:dpdown axis:lefty+ left up'), 'g top top g')
end)

test('a held direction repeats, and stops at the end', function(t)
  show(t, function() buttons('a b c d') end)
  t.axis('lefty', 1)
  t.step(47)
  t.equal(focused(t), 'b')
  t.step(4)
  t.equal(focused(t), 'c')
  t.step(100)
  t.equal(focused(t), 'd')
end)

test('a screen ignores the press that opened it, and what is held then', function(t)
  local function screen() buttons('a b') end
  show(t, screen)
  show(t, nil)
  t.equal(t.widgets(), {})
  t.press('key:enter')
  t.press('key:down')
  show(t, screen)
  t.step(90)
  t.equal({ heard(), focused(t) }, { '', 'a' })
end)

test('what shows during play leaves the keys alone', function(t)
  show(t, function()
    ui_row(ui, { focusable = false, anchor = 'top_right' })
    buttons('pause map')
    ui_close(ui)
    if ui.back then say('back') end
  end)
  t.equal({ taps(t, 'right space escape'), heard() }, { '- - -', '' })
  t.click('map')
  t.equal(heard(), 'map')
end)

test('a new screen starts at its top, and an old one where it was left', function(t)
  local page = 'title'
  show(t, function()
    ui_panel(ui)
    for _, label in
      ipairs(page == 'title' and { 'play', 'options', 'quit' } or { 'x', 'y', 'title' })
    do
      if ui_button(ui, label) then page = label end
    end
    ui_close(ui)
  end)
  t.equal(taps(t, 'down enter up enter enter'), 'options x title options x')
end)

test('when its widget goes, the focus goes to the nearest', function(t)
  local labels = 'a b c d'
  show(t, function()
    ui_column(ui, { anchor = 'top' })
    buttons(labels)
    ui_close(ui)
  end)
  taps(t, 'down down')
  labels = 'a b d'
  t.step()
  t.equal(focused(t), 'd')
  labels = 'new a b d'
  t.step()
  t.equal(focused(t), 'd')
end)

test('a column that is too high scrolls, and the focus stays in view', function(t)
  show(t, function()
    for i = 1, 40 do
      button('b' .. i)
    end
  end)
  t.equal(find(t, 'b40'), nil)
  for i = 2, 40 do
    t.equal(taps(t, 'down'), 'b' .. i)
    local _, y, _, h = table.unpack(box(t, 'b' .. i))
    assert(y >= 8 and y + h <= 262 and h == 19)
  end
  t.equal(taps(t, 'down up'), 'b1 b40')
  t.click('b3')
  t.equal(heard(), 'b3')
end)

test('a list of 10,000 declares what shows, by keys, pages, wheel and bar', function(t)
  local most = 0
  show(t, function() end)
  show(t, function()
    local declared = numbered(10000, { height = 100 })
    most = engine_get_step() > 1 and math.max(most, declared) or 0
  end)
  t.press('key:down')
  t.step(49 + 13 * 28)
  t.release('key:down')
  t.equal(focused(t), '31')
  t.equal(taps(t, 'pagedown pagedown axis:triggerleft'), '34 37 34')

  local x, y, w = table.unpack(box(t, '34'))
  t.mouse(x, y)
  t.wheel(0, 100)
  t.step()
  t.equal({ t.widgets()[1].label, taps(t, 'pageup') ~= '-' }, { '1', true })
  drag(t, x + w + 4, 90, x + w + 4, 269)
  t.click('10000')
  t.equal({ heard(), taps(t, 'down up') }, { '10000', '1 10000' })
  assert(most <= 8, most)
end)

test('the focus leaves a list at its ends and by its side', function(t)
  show(t, function()
    button('above')
    ui_row(ui)
    numbered(9, { height = 60 })
    button('side')
    ui_close(ui)
    button('below')
  end)
  t.equal(taps(t, 'down left down down down right'), 'side 2 3 4 5 side')
  t.equal(taps(t, 'left down down down down down down'), '4 5 6 7 8 9 below')
end)

test('a list shows a row when told to, may shrink under the player, and has columns', function(t)
  local count, options = 5000, { show = 4000, columns = 4, height = 90 }
  show(t, function() numbered(count, options) end)
  t.equal({ box(t, '4000')[2], box(t, '3997')[2], box(t, '3996')[2] }, { 161, 161, 138 })
  options.show = 17
  t.step()
  t.equal(t.widgets()[1].label, '17')
  count = 2
  t.step()
  t.equal({ #t.widgets(), focused(t) ~= nil }, { 2, true })
  count = 0
  t.step()
  t.equal(t.widgets(), {})
end)

test('a gamepad scrolls through text to the button under it', function(t)
  show(t, function()
    ui_panel(ui, { height = 100 })
    button('top')
    for i = 1, 30 do
      ui_label(ui, 'line ' .. i)
    end
    button('end')
    ui_close(ui)
  end)
  local seen = {}
  for _ = 1, 40 do
    if taps(t, 'button:dpdown') == 'end' then break end
    for _, widget in ipairs(t.widgets()) do
      seen[widget.label] = true
    end
  end
  for i = 1, 27 do
    assert(seen['line ' .. i], i)
  end
  t.equal(focused(t), 'end')
end)

test('ui_focus takes the focus and scrolls there', function(t)
  local wanted
  show(t, function()
    for i = 1, 40 do
      button('b' .. i)
      if i == wanted then ui_focus(ui) end
    end
    wanted = nil
  end)
  wanted = 33
  t.step()
  t.equal(focused(t), 'b33')
end)

test('a choice of language keeps the focus and the scroll, though every label changes', function(t)
  local language, chosen = 1, 1
  show(t, function()
    language, ui.theme.rtl = chosen, chosen == 2
    for letter in ('abcdefghijklmnop'):gmatch('.') do
      button(letter:rep(language))
    end
    chosen = ui_choice(ui, ({ 'Language', 'Lugha' })[language], language, { 'en', 'ar' })
  end)
  taps(t, 'up')
  t.step(2)
  t.equal(taps(t, 'right up'), 'Lugha pp')
end)

test('the Escape that opens a screen over others does not close it', function(t)
  local paused = false
  show(t, function()
    ui_bar(ui, 'Health', 1, { anchor = 'top' })
    paused = paused or key_is_pressed('escape')
    if paused and (ui_button(ui, 'Resume') or ui.back) then paused = false end
  end)
  t.equal(taps(t, 'escape escape escape'), 'Resume - Resume')
end)

test('a list declares only what shows, also when what holds it does the scrolling', function(t)
  local most, options = 0, { height = 1e7 }
  show(t, function()
    ui_grid(ui, 1, { height = 200 })
    local first, last = ui_list(ui, 10000, options)
    for i = first, last do
      button(tostring(i))
    end
    most = math.max(most, last - first + 1)
    ui_close(ui)
    ui_close(ui)
  end)
  t.step()
  t.equal(taps(t, ('down '):rep(40)):match('%d+$'), '41')
  options = nil
  t.step(2)
  t.equal(taps(t, 'down'), '42')
  assert(most < 40, most)
end)
