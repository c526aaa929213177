test_options({ headless = true, strict = true })

-- The built-in font has characters of 6 by 13. A button adds 20 by 6, and gaps are 4.
test('with no layout call, widgets form a centred column from the first update', function(t)
  show(t, function() buttons('ab abcde') end)
  t.equal({ box(t, 'ab'), box(t, 'abcde') }, { { 215, 114, 50, 19 }, { 215, 137, 50, 19 } })
end)

local function toolbar()
  ui_row(ui, { anchor = 'top_left', width = 200, x = 2, y = 1 })
  button('a')
  ui_space(ui)
  button('b')
  ui_close(ui)
  ui_row(ui, { anchor = 'bottom_right', width = 204 })
  button('yes', { grow = true })
  button('certainly', { grow = true })
  ui_close(ui)
  ui_grid(ui, 2)
  buttons('c long d')
  ui_close(ui)
end

test('rows, spaces, grids and anchors', function(t)
  show(t, toolbar)
  t.equal({ box(t, 'a'), box(t, 'b') }, { { 10, 9, 26, 19 }, { 184, 9, 26, 19 } })
  t.equal({ box(t, 'yes'), box(t, 'certainly') }, { { 268, 243, 100, 19 }, { 372, 243, 100, 19 } })
  t.equal({ box(t, 'long'), box(t, 'd') }, { { 242, 114, 44, 19 }, { 194, 137, 44, 19 } })
end)

test('right to left is the mirror image, and arrows go the way that they point', function(t)
  show(t, toolbar)
  local mirrored = t.widgets()
  for _, widget in ipairs(mirrored) do
    widget.x = 480 - widget.x - widget.w
  end
  ui.theme.rtl = true
  t.step()
  t.equal(t.widgets(), mirrored)
  t.equal(taps(t, 'left'), 'long')

  local value = 0.5
  show(t, function() value = ui_slider(ui, 'v', value) end)
  t.step()
  taps(t, 'left')
  t.equal(value, 0.55)
  t.click('v')
  local x, y = mouse_position()
  drag(t, x, y, 0, y)
  t.equal(value, 1)
end)

test('labels wrap to the room that there is, before buttons give way', function(t)
  local words = ('word '):rep(20) .. 'end'
  show(t, function()
    ui_panel(ui, { width = 180 })
    ui_row(ui)
    ui_label(ui, words)
    button('ok')
    ui_close(ui)
    ui_close(ui)
  end)
  t.equal({ box(t, words), box(t, 'ok')[3] }, { { 158, 96, 128, 78 }, 32 })
end)

test('in a panel that is too high the list gives way, and the rest stays', function(t)
  show(t, function()
    ui_panel(ui)
    ui_label(ui, 'title')
    local first, last = ui_list(ui, 500)
    for i = first, last do
      button('row ' .. i)
    end
    ui_close(ui)
    button('done')
    ui_close(ui)
  end)
  t.equal({ box(t, 'title')[2], box(t, 'done')[2] }, { 16, 235 })
end)

test('what is anchored in a card takes no room there', function(t)
  show(t, function()
    ui_card(ui, 'card', { width = 40, height = 40 })
    ui_label(ui, '3', { anchor = 'bottom_right' })
    ui_close(ui)
  end)
  t.equal({ box(t, 'card'), box(t, '3') }, { { 220, 115, 40, 40 }, { 250, 138, 6, 13 } })
end)

test('the window has no bearing on the layout', { headless = false }, function(t)
  show(t, toolbar)
  local before = t.widgets()
  t.resize(1000, 333)
  t.step(4)
  t.equal(t.widgets(), before)
end)

test('a tooltip waits, and stays on the screen and off its widget', function(t)
  local anchor
  local tip = ('tip '):rep(30) .. 'end'
  show(t, function() button('a', { anchor = anchor, tooltip = tip }) end)
  t.mouse(middle(t, 'a'))
  t.step(30)
  t.equal(find(t, tip), nil)
  for place in ('top_left top top_right left right bottom_left bottom bottom_right'):gmatch('%S+') do
    anchor = place
    t.step()
    t.mouse(middle(t, 'a'))
    t.step(60)
    local a, b = find(t, 'a'), find(t, tip)
    assert(b.x >= 6 and b.y >= 4 and b.x + b.w <= 474 and b.y + b.h <= 266, place)
    assert(b.x >= a.x + a.w or a.x >= b.x + b.w, place)
  end
  t.mouse(0, 0)
  t.step()
  t.equal(find(t, tip), nil)
end)

test('the focus shows a tooltip too, also that of a label', function(t)
  show(t, function()
    button('a')
    ui_label(ui, 'burn')
    if ui_tooltip(ui) then
      ui_label(ui, 'It hurts')
      ui_close(ui)
    end
  end)
  t.equal(taps(t, 'button:dpdown'), 'burn')
  t.step(50)
  assert(find(t, 'It hurts'))
end)

test('sizes follow the font, and a theme changes only what it names', function(t)
  show(t, function()
    button('a')
    button('b', { style = 'slim', width = 90 })
  end, { font = font_default(2), button = { padding_x = 1 }, slim = { padding_y = 0 } })
  t.equal(
    { box(t, 'a')[4], box(t, 'b')[4], ui.theme.gap, ui.theme.button.fill },
    { 38, 26, 8, 'raised' }
  )
end)

test("a dialog's answers lie in its middle, and a bar is as long as a slider", function(t)
  show(t, function()
    ui_bar(ui, 'HP', 1, { anchor = 'top' })
    ui_dialog(ui, 'Is that really what you want?')
    ui_row(ui)
    buttons('yes non')
    ui_close(ui)
    ui_close(ui)
  end)
  t.near((middle(t, 'yes') + middle(t, 'non')) / 2, 240, 1)
  t.equal(box(t, 'HP')[3], ui.theme.control_width)
end)
