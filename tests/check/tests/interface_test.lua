local checking = require('checking')
test_options({ headless = true })

local function screen(widgets)
  return 'local ui = ui_new({ margin = 0 })\nfunction update(dt)\nui_begin(ui, dt)\n'
    .. widgets
    .. '\nui_end(ui)\nend\n'
end

test('text that is cut off or sticks out is reported where it is declared', function(t)
  local out = checking.expect(
    t,
    screen([[
ui_button(ui, 'Continue', { width = 30, anchor = 'top' }) --! text-overflow
ui_label(ui, 'Far', { anchor = 'left', x = -9 }) --! text-overflow
ui_button(ui, 'Snug', { width = 26, anchor = 'bottom' })
ui_label(ui, 'It all wraps', { width = 40, anchor = 'right' })
ui_label(ui, 'Sliding', { anchor = 'left', x = engine_get_step() - 100 })]])
  )
  t.contains(out, "the text of the button 'Continue' overflows it by 18 pixels")
  t.contains(out, "the label 'Far' sticks out of the screen by 9 pixels")
end)

test('a widget that a gamepad cannot reach is reported, with the cause', function(t)
  local out = checking.expect(t, "bind('map', 'button:y') bind('bag', 'key:i')\n" .. screen([[
ui_row(ui, { anchor = 'top', focusable = false, gap = 0 })
ui_button(ui, 'a', { padding = 0 }) --! unreachable-widget
ui_button(ui, 'b', { padding = 0, shortcut = 'bag' }) --! unreachable-widget
ui_button(ui, 'c', { padding = 0, shortcut = 'map' })
ui_button(ui, 'd', { padding = 0, disabled = true })
ui_close(ui)
ui_card(ui, 'card', { default = true })
ui_button(ui, 'e', { focusable = false, disabled = true })
ui_close(ui)]]))
  t.contains(out, "a gamepad cannot reach the button 'a', as it is not focusable")
  t.contains(out, "the button 'b', as the action 'bag' has no control there")
end)

test('a button inside a card is out of reach, and so is all when no control accepts', function(t)
  t.contains(
    checking.expect(
      t,
      screen([[
ui_button(ui, 'a', { padding = 0 })
ui_card(ui, 'card')
ui_button(ui, 'in', { padding = 0 }) --! unreachable-widget
ui_close(ui)
ui_button(ui, 'b', { padding = 0 })]])
    ),
    'no direction leads to it'
  )
  t.contains(
    checking.expect(
      t,
      "bind('menu_accept', 'key:z')\n" .. screen("ui_button(ui, 'a') --! unreachable-widget")
    ),
    "the action 'menu_accept' has no control"
  )
end)

test("a game's own ui_new and strings_load are left alone", function(t)
  local folder = checking.shell.game({
    ['main.lua'] = [[
function ui_new() end
function strings_load() return 1, 2 end
require('anchor')({})
assert(not ui_new() and select(2, strings_load()) == 2)
function update() end
function draw() end]],
  })
  local run = checking.shell.anchor('check', folder, '--steps=10', '--seeds=1')
  t.equal(run.status, 0, run.out)
end)
