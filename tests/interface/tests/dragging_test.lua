test_options({ headless = true, strict = true })

-- Four slots, of which the last takes nothing, over a bin that is no button.
local function open_bag(t)
  local bag = { 'axe', 'bow', false, false }
  show(t, function()
    ui_row(ui)
    for slot = 1, 4 do
      if ui_card(ui, bag[slot] or 'slot' .. slot, { width = 30, height = 30 }) then say('used') end
      ui_close(ui)
      if bag[slot] then ui_drag(ui, slot) end
      local from = slot < 4 and ui_drop(ui)
      if from then
        bag[from], bag[slot] = bag[slot], bag[from]
      end
    end
    ui_close(ui)
    ui_label(ui, 'bin')
    local from = ui_drop(ui)
    if from then say('binned ' .. bag[from]) end
    if ui.back then say('back') end
  end)
  return bag
end

local function drag_to(t, from, to)
  local x, y = middle(t, from)
  drag(t, x, y, middle(t, to))
end

test('the mouse drags to a target, and a drop anywhere else does nothing', function(t)
  local bag = open_bag(t)
  drag_to(t, 'axe', 'slot3')
  drag_to(t, 'bow', 'slot4')
  local x, y = middle(t, 'bow')
  drag(t, x, y, x + 9, y)
  drag(t, x, y, 0, 0)
  drag_to(t, 'bow', 'bin')
  t.step()
  t.equal({ bag, heard(), ui.dragged }, { { false, 'bow', 'axe', false }, 'binned bow' })
  drag(t, x, y, x + 2, y)
  t.equal(heard(), 'used')
end)

test('a gamepad picks up, moves and drops, or calls it off', function(t)
  local bag = open_bag(t)
  t.equal(taps(t, 'button:x button:dpright button:a'), 'axe bow axe')
  t.equal(bag, { 'bow', 'axe', false, false })
  taps(t, 'button:x button:dpright button:dpright button:a')
  t.equal(ui.dragged, 2)
  taps(t, 'button:b')
  t.equal({ heard(), ui.dragged }, { '' })
  t.equal(taps(t, 'left left x down x'), 'slot3 axe axe bin axe')
  t.equal(heard(), 'binned axe')
end)

test('Escape calls off a drag by mouse, and a new screen or a break ends one', function(t)
  local bag = open_bag(t)
  t.mouse(middle(t, 'axe'))
  t.press('mouse:1')
  t.step()
  t.mouse(middle(t, 'bow'))
  t.step(2)
  t.equal(ui.dragged, 1)
  t.tap('key:escape')
  t.release('mouse:1')
  t.step(2)
  t.equal({ bag[1], heard(), ui.dragged }, { 'axe', '' })
  taps(t, 'x')
  assert(ui.dragged)
  show(t, function() button('other') end)
  t.equal(ui.dragged, nil)
end)

test('a window that loses the focus neither clicks nor drops', function(t)
  local bag = open_bag(t)
  for _, to in ipairs({ 'axe', 'slot3' }) do
    t.mouse(middle(t, 'axe'))
    t.press('mouse:1')
    t.step()
    t.mouse(middle(t, to))
    t.step(2)
    t.focus(false)
    t.step(2)
    t.equal({ bag[1], heard(), ui.dragged }, { 'axe', '' })
    t.focus(true)
  end
end)

test('a drag that rests at the end of a list scrolls it, and outlives its row', function(t)
  show(t, function()
    local first, last = ui_list(ui, 100, { height = 100 })
    for i = first, last do
      button(tostring(i))
      ui_drag(ui, i)
      local from = ui_drop(ui)
      if from then say(from .. '>' .. i) end
    end
    ui_close(ui)
  end)
  t.mouse(middle(t, '1'))
  t.press('mouse:1')
  t.step()
  t.mouse(240, 182)
  t.wait(function() return find(t, '20') and find(t, '20').h == 19 end)
  t.mouse(middle(t, '18'))
  t.step()
  t.release('mouse:1')
  t.step()
  t.equal(heard(), '1>18')
end)

test(
  'what a key has picked up stays over the focus while the mouse slides',
  { headless = false },
  function(t)
    show(t, function()
      ui_button(ui, 'a')
      ui_drag(ui, 1)
    end)
    taps(t, 'x')
    t.press('mouse:1')
    t.step()
    t.mouse(50, 50)
    t.step(4)
    t.equal({ ui.dragged, t.texts() }, { 1, { 'a' } })
  end
)
