test_options({ headless = true, strict = true })

local function tap(t, x, y)
  t.touch(1, x, y)
  t.step()
  t.lift(1)
  t.step()
end

-- Moves a finger in so many steps, and leaves it down.
local function swipe(t, x, y, dx, dy, steps)
  for i = 0, steps do
    t.touch(1, x + dx * i / steps, y + dy * i / steps)
    t.step()
  end
end

local function lift(t, steps)
  t.lift(1)
  t.step(steps or 1)
end

local function top_row(t) return tonumber(t.widgets()[1].label) end

local function long_list(row)
  return function()
    local first, last = ui_list(ui, 10000, { width = 200 })
    for i = first, last do
      row(tostring(i))
    end
    ui_close(ui)
  end
end

test('a tap chooses, and leaves nothing under a pointer', function(t)
  show(t, function()
    buttons('a b')
    if mouse_is_pressed(1) and not ui.has_pointer then say('world') end
  end)
  tap(t, middle(t, 'b'))
  t.step()
  t.equal({ heard(), ui.has_pointer }, { 'b', false })
  tap(t, 5, 5)
  t.equal(heard(), 'world')
  t.touch(1, middle(t, 'a'))
  lift(t, 2) -- Between two updates.
  t.equal(heard(), 'a')
end)

test('a finger scrolls without choosing, a fling runs on, and a touch stops it', function(t)
  show(t, long_list(button))
  swipe(t, 240, 200, 0, -115, 20)
  t.step(60)
  lift(t, 60)
  t.equal(top_row(t), 6)
  swipe(t, 240, 200, 0, -115, 10)
  lift(t, 10)
  local flung = top_row(t)
  assert(flung > 12, flung)
  tap(t, 240, 100)
  t.step(60)
  t.equal({ top_row(t), heard() }, { flung, '' })
  tap(t, middle(t, tostring(flung + 2)))
  t.equal(heard(), tostring(flung + 2))
end)

test('in a list, a slider follows a finger only sideways', function(t)
  local value = 0.5
  show(t, long_list(function(label) value = ui_slider(ui, label, value) end))
  local _, y = middle(t, '5')
  swipe(t, 250, y, 2, -40, 10)
  t.step(60)
  lift(t)
  t.equal({ value, top_row(t) }, { 0.5, 2 })
  swipe(t, 250, select(2, middle(t, '5')), 150, 9, 10)
  lift(t)
  t.equal({ value, top_row(t) }, { 1, 2 })
end)

test('in a list, a finger picks up sideways or after a hold', function(t)
  show(
    t,
    long_list(function(label)
      ui_button(ui, label)
      ui_drag(ui, label)
      local dropped = ui_drop(ui)
      if dropped then say(dropped .. '>' .. label) end
    end)
  )
  local x, y = middle(t, '3')
  swipe(t, x, y, 20, 0, 4)
  swipe(t, x + 20, y, 0, 44, 4)
  lift(t, 2)
  t.touch(1, x, y)
  t.step(60)
  swipe(t, x, y, 0, 66, 6)
  lift(t)
  t.equal({ heard(), top_row(t) }, { '3>5 3>6', 1 })
end)

test('a hold shows a tooltip, and is no tap', function(t)
  show(t, function() button('a', { tooltip = 'tip' }) end)
  t.touch(1, middle(t, 'a'))
  t.step(60)
  assert(find(t, 'tip'))
  lift(t, 2)
  t.equal({ heard(), find(t, 'tip') }, { '' })
end)

test('a finger types on keys on the screen, and a tap outside puts them away', function(t)
  local name = ''
  show(t, function() name = ui_field(ui, 'Name', name) end)
  for label in ('Name H i'):gmatch('%S+') do
    tap(t, middle(t, label))
    t.step()
  end
  t.equal({ name, ui.typing }, { 'Hi', true })
  tap(t, 2, 2)
  t.step()
  t.equal({ name, ui.typing, find(t, 'Done') }, { 'Hi', false })
end)

test('a tap calls off a rebinding', function(t)
  bind('jump', 'key:z')
  show(t, function() ui_binding(ui, 'Jump', 'jump') end)
  tap(t, middle(t, 'Jump'))
  t.step()
  assert(ui.typing)
  tap(t, middle(t, 'Jump'))
  t.step()
  t.equal({ ui.typing, input_get_controls('jump') }, { false, { 'key:z' } })
end)

test('a second finger works a button while the first holds a stick', function(t)
  bind('left', 'key:j')
  local pad = touch_controls_new({ { x = 50, y = 220, stick = { 'left', false, false, false } } })
  show(t, function()
    touch_controls_update(pad)
    button('bag', { anchor = 'top_right', focusable = false })
  end)
  t.touch(7, 25, 220)
  t.step(2)
  tap(t, middle(t, 'bag'))
  t.equal({ heard(), input_down('left') }, { 'bag', true })
end)
