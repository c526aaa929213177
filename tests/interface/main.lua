-- A test says what to declare, and this declares it in every update.
require('anchor')({ quit_on_escape = false })

screen = layer_new('screen')
local declare, said = nil, {}

function update(dt)
  if not declare then return end
  ui_begin(ui, dt)
  declare()
  ui_end(ui)
end

function draw()
  if ui then layer_ui(screen, ui) end
  layer_render(screen)
end

-- Nil is a break, in which the interface is not updated.
function show(t, widgets, theme)
  ui, declare = theme and ui_new(theme) or ui or ui_new(), widgets
  t.step()
end

function say(word) said[#said + 1] = word end

-- What has been said since the last call.
function heard()
  local words = table.concat(said, ' ')
  said = {}
  return words
end

-- A button that says its label when it is chosen.
function button(label, options)
  if ui_button(ui, label, options) then say(label) end
end

function buttons(labels)
  for label in labels:gmatch('%S+') do
    button(label)
  end
end

function find(t, label)
  for _, widget in ipairs(t.widgets()) do
    if widget.label == label then return widget end
  end
end

function box(t, label)
  local widget = assert(find(t, label), label .. ' does not show')
  return { widget.x, widget.y, widget.w, widget.h }
end

function middle(t, label)
  local x, y, w, h = table.unpack(box(t, label))
  return x + w / 2, y + h / 2
end

function focused(t)
  for _, widget in ipairs(t.widgets()) do
    if widget.focused then return widget.label end
  end
end

-- Taps keys or controls, and gives the label that has the focus after each.
function taps(t, controls)
  local path = {}
  for control in controls:gmatch('%S+') do
    t.tap(control:find(':') and control or 'key:' .. control)
    path[#path + 1] = focused(t) or '-'
  end
  return table.concat(path, ' ')
end

function drag(t, x1, y1, x2, y2)
  t.mouse(x1, y1)
  t.press('mouse:1')
  t.step()
  t.mouse(x2, y2)
  t.step(2)
  t.release('mouse:1')
  t.step()
end
