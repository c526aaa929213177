-- Drawing an interface. It changes nothing, so a game plays the same however often it is drawn.
local engine = require('anchor.ui')
local expect = require('anchor.expect')
local field = require('anchor.ui.field')
local layout = require('anchor.ui.layout')
local mistakes = require('anchor.native.mistakes')
local nodes = require('anchor.ui.node')
local pack_color = require('anchor.native.color').pack
local sight_widget = require('anchor.native.layers').sight_widget
local type, floor, min, max = type, math.floor, math.min, math.max
local control_of, left_of = layout.control_of, layout.left_of
local clip_push, clip_pop = engine.layer_clip_push, engine.layer_clip_pop
local look, ALIGNS = require('anchor.ui.theme').look, require('anchor.ui.options').ALIGNS

local paint = {}

---@param ui UiState
---@param color any A colour, or its name in the theme.
---@param opacity? number
---@return AnyColor
local function ink(ui, color, opacity)
  if type(color) == 'string' then
    color = ui.theme.colors[color]
      or mistakes.raise('layer_ui: ' .. mistakes.unknown('color', color, ui.theme.colors))
  end
  if not opacity then return color end
  if type(color) == 'table' then color = pack_color(color) end
  return color & ~0xFF | floor((color & 0xFF) * opacity)
end

---@param ui UiState
---@param x number
---@param y number
---@param w number
---@param h number
---@param radius number
---@param fill any
---@param border? any
local function box(ui, x, y, w, h, radius, fill, border)
  local unit = ui.theme.unit
  if w <= 0 or h <= 0 then return end
  if fill then layer_rounded_rectangle(ui._layer, x, y, w, h, radius, ink(ui, fill)) end
  if not border then return end
  x, y, radius = x + unit / 2, y + unit / 2, max(radius - unit / 2, 0)
  layer_rounded_rectangle_line(ui._layer, x, y, w - unit, h - unit, radius, ink(ui, border), unit)
end

---@param ui UiState
---@param node UiNode
---@param usual any
---@return AnyColor
local function accent_of(ui, node, usual)
  return ink(ui, node.disabled and 'muted' or usual or 'accent')
end

---@param node UiNode
---@param h number
---@return number y At which something that high lies in the node's middle.
local function middle(node, h) return node.y + (node.h - h) // 2 end

---@param ui UiState
---@param node UiNode
---@param x number
---@param color any
local function draw_note(ui, node, x, color)
  local y = middle(node, node.font.height) + node.drop
  color = ink(ui, node.disabled and 'muted' or color)
  layer_text(ui._layer, node.note, node.font, floor(x), y, color)
end

---@param ui UiState
---@param node UiNode
---@param color AnyColor
local function draw_label(ui, node, color)
  local unit = ui.theme.unit
  local text = node.shown
  local w = text == node.wrapped and node.wrap_width or text._span
  local free = node.w - 2 * node.pad_x - w - (node.control_w > 0 and node.control_w + node.gap or 0)
  local offset = floor(max(free, 0) * ALIGNS[node.options.align or node.kind.align or 'left'])
  if free < 0 then -- It may use up the padding before it is cut.
    local room = max(w + free + 2 * node.pad_x, 0)
    clip_push(ui._layer, left_of(node, 0, room), node.y, room, node.h)
    offset = max(free // 2, unit - node.pad_x)
  end
  local y = max(middle(node, text.height), node.y - unit)
    + node.drop
    + (node.held and node.kind.align and unit or 0)
  engine.layer_rich_text(ui._layer, text, floor(left_of(node, node.pad_x + offset, w)), y, color)
  if free < 0 then clip_pop(ui._layer) end
end

---A sunken box behind a control.
---@param ui UiState
---@param node UiNode
---@param is_active? any
---@return number x
---@return number w
local function draw_well(ui, node, is_active)
  local unit = ui.theme.unit
  local x, w = control_of(node)
  local h = min(node.control_h + 2 * unit, node.h)
  box(ui, x, middle(node, h), w, h, 3 * unit, 'sunken', is_active and 'accent' or 'edge')
  return x, w
end

---What each kind draws over its background.
---@type table<string, fun(ui: UiState, node: UiNode, unit: integer)>
local CONTROLS = {}

function CONTROLS.widget(ui, node) node.draw(ui._layer, node) end

function CONTROLS.image(ui, node)
  local w, y, scale = node.control_w, middle(node, node.control_h), node.scale
  local x = floor(left_of(node, (node.w - w) * ALIGNS[node.options.align or 'center'], w))
  local tint = ink(ui, node.options.color or 0xFFFFFFFF, node.disabled and 0.4 or nil)
  layer_sprite(ui._layer, node.sprite, x, y, 0, scale, scale, 0, 0, tint)
end

function CONTROLS.bar(ui, node, unit)
  local room, h, radius = node.w - 2 * unit, node.h - 2 * unit, max(look(node, 'radius') - unit, 0)
  local trail, w = math.ceil(room * node.trail), math.ceil(room * node.share)
  local x, y = left_of(node, unit, w), node.y + unit
  local opacity = node.text and 0.55 or 1 -- Its label must be legible on both parts.
  if trail > w then
    box(ui, left_of(node, unit, trail), y, trail, h, radius, ink(ui, 'text', 0.7))
  end
  box(ui, x, y, w, h, radius, 'sunken')
  box(ui, x, y, w, h, radius, ink(ui, accent_of(ui, node, node.options.color), opacity))
end

function CONTROLS.tabs(ui, node, unit)
  box(ui, node.x, node.y + node.h - unit, node.w, unit, 0, 'edge')
end

function CONTROLS.tab(ui, node, unit)
  if not node.options.selected then return end
  box(ui, node.x, node.y + node.h - 2 * unit, node.w, 2 * unit, 0, accent_of(ui, node))
end

function CONTROLS.switch(ui, node, unit)
  local x, w = control_of(node)
  local h, knob, on = 11 * unit, 7 * unit, node.value
  local y, along =
    middle(node, h), floor((w - h) * (node.rtl and 1 - node.share or node.share) + 0.5)
  box(ui, x, y, w, h, h / 2, on and accent_of(ui, node) or 'sunken', not on and 'edge')
  box(ui, x + 2 * unit + along, y + 2 * unit, knob, knob, knob / 2, on and 'sunken' or 'muted')
end

function CONTROLS.slider(ui, node, unit)
  local x, w = layout.track_of(node)
  local filled, y, knob = floor(w * node.share + 0.5), middle(node, 3 * unit), 9 * unit
  box(ui, x, y, w, 3 * unit, unit, 'edge')
  box(ui, node.rtl and x + w - filled or x, y, filled, 3 * unit, unit, accent_of(ui, node))
  local at = x + (node.rtl and w - filled or filled) - knob // 2
  box(ui, at, y - 3 * unit, knob, knob, knob / 2, accent_of(ui, node, 'text'))
  draw_note(ui, node, left_of(node, node.w - node.pad_x - node.note_w, node.note_w), 'muted')
end

function CONTROLS.choice(ui, node, unit)
  local x, w = draw_well(ui, node)
  local y, color = node.y + node.h / 2, accent_of(ui, node, node.hot and 'accent' or 'muted')
  for way = -1, 1, 2 do
    local tip = x + w / 2 + way * (w / 2 - 4 * unit)
    local base = tip - way * 4 * unit
    layer_triangle(ui._layer, tip, y, base, y - 4 * unit, base, y + 4 * unit, color)
  end
  draw_note(ui, node, x + (w - node.note_w) / 2, look(node, 'color'))
end

function CONTROLS.binding(ui, node)
  local x, w = draw_well(ui, node, node.is_waiting)
  local color = node.is_waiting and 'accent' or node.controls and look(node, 'color') or 'muted'
  draw_note(ui, node, x + (w - node.note_w) / 2, color)
end

function CONTROLS.field(ui, node, unit)
  local x, w = draw_well(ui, node, node.caret_x)
  local start, h, hint = field.origin(ui, node), node.font.height, node.options.hint
  local y, side = middle(node, h), node.rtl and 'right' or 'left'
  clip_push(ui._layer, x + 2 * unit, node.y, max(w - 4 * unit, 0), node.h)
  if hint and node.note == '' then
    layer_text_box(ui._layer, hint, node.font, start, y + node.drop, nil, ink(ui, 'muted'), side)
  else
    draw_note(ui, node, start, look(node, 'color'))
  end
  box(ui, floor(start + node.draft_x), y + h - unit, node.draft_w, unit, 0, 'accent')
  if node.caret_x and (ui._time - node.blink_start) % 1 < 0.6 then
    box(ui, floor(start + node.caret_x) - unit, y + unit, unit, h - 2 * unit, 0, 'accent')
  end
  clip_pop(ui._layer)
end

---@param ui UiState
---@param node UiNode
---@return number x The node's box, as its spring has swollen it.
---@return number y
---@return number w
---@return number h
local function swollen(ui, node)
  local swell = floor(node.spring * ui.theme.spring.swell + 0.5)
  local rise = floor(node.spring * ui.theme.spring.swell / 2 + 0.5)
  return node.x - swell, node.y - rise, node.w + 2 * swell, node.h + 2 * rise
end

---@param ui UiState
---@param node UiNode
local function draw_background(ui, node)
  local unit = ui.theme.unit
  local x, y, w, h = swollen(ui, node)
  local image, radius = look(node, 'image'), look(node, 'radius')
  if image and w > 0 and h > 0 then
    local tint = ink(ui, look(node, 'tint') or 0xFFFFFFFF)
    layer_nine_slice(ui._layer, image, x, y, w, h, look(node, 'border_size'), tint)
  elseif not image then
    if not node.held then
      box(ui, x, y + (node.kind.acts and 1 or 2) * unit, w, h, radius, look(node, 'shadow'))
    end
    box(ui, x, y, w, h, radius, look(node, 'fill'), look(node, 'border'))
  end
  if node.glow > 0 and node.kind.acts and not node.disabled then
    box(ui, x, y, w, h, radius, ink(ui, 'glow', node.glow))
  end
end

---The ring of the focus, and of where a drag may end.
---@param ui UiState
---@param node UiNode
local function draw_ring(ui, node)
  local unit = ui.theme.unit
  local is_sharp = node == ui._target or node == ui._focus and not ui._pointing and not node.caret_x
  if not is_sharp and not (node.takes_drop and ui.dragged ~= nil) then return end
  local x, y, w, h = swollen(ui, node)
  local radius = max(look(node, 'radius'), node.style.radius and 0 or unit)
  box(ui, x, y, w, h, radius, false, ink(ui, 'accent', is_sharp and 1 or 0.3))
end

---@param ui UiState
---@param node UiNode
local function draw_scroll_bar(ui, node)
  local unit = ui.theme.unit
  local w = 3 * unit
  local x, y, h = left_of(node, node.w - node.pad_x - w, w), layout.thumb_of(node)
  local is_held = ui._scrolled == node and ui._gesture == 'bar'
  box(ui, x, node.y + node.pad_y, w, node.h - 2 * node.pad_y, unit, 'sunken')
  box(ui, x, y, w, h, unit, is_held and 'accent' or 'muted')
end

---@param ui UiState
---@param node UiNode
---@param is_carried? boolean It is the picture that moves with a drag.
local function draw(ui, node, is_carried)
  local kind, is_plain = node.kind, node.kind.style == 'label' and node.style == nodes.NONE
  if not is_plain or node.usual_style.fill or node.usual_style.image then
    draw_background(ui, node)
  end
  if node == ui._source and ui.dragged ~= nil and not ui._dropped and not is_carried then
    box(ui, node.x, node.y, node.w, node.h, look(node, 'radius'), 'shade')
    draw_ring(ui, node)
    return
  end
  if CONTROLS[kind.name] then CONTROLS[kind.name](ui, node, ui.theme.unit) end
  if node.shown then
    local own = kind.name ~= 'bar' and not node.disabled and node.options.color
    draw_label(ui, node, ink(ui, own or look(node, 'color')))
  end

  if node.range > 0 then
    clip_push(ui._layer, -1e5, node.y + node.pad_y, 2e5, node.h - 2 * node.pad_y)
  end
  for _, child in ipairs(node) do
    if is_carried or child.bottom > child.top then draw(ui, child, is_carried) end
  end
  if node.range > 0 then
    clip_pop(ui._layer)
    draw_scroll_bar(ui, node)
  end
  if not is_carried then draw_ring(ui, node) end
  for _, child in ipairs(node.floats or nodes.NONE) do
    draw(ui, child, is_carried)
  end
  local answers = kind.acts or node.payload or node.takes_drop or node.has_tip
  if answers and node.in_scope and not node.disabled then
    sight_widget(node.x, node.top, node.w, max(node.bottom - node.top, 0))
  end
end

---It follows the pointer, or hovers over the focus.
---@param ui UiState
local function draw_dragged(ui)
  local unit = ui.theme.unit
  local source, over = ui._source, ui._focus or ui._source
  local x, y = over.x + 4 * unit, over.y - 6 * unit
  if ui._gesture == 'drag' then
    x, y = ui._x - ui._grip_x, ui._y - ui._grip_y
  end
  layer_push(ui._layer, floor(x - source.x), floor(y - source.y))
  draw(ui, source, true)
  layer_pop(ui._layer)
end

local expect_ui = expect.state('ui', 'ui')

---@param layer AnyLayer
---@param ui UiState
function paint.all(layer, ui)
  expect_ui('layer_ui', ui)
  local ok, problem = mistakes.try(engine.layer_get_size, layer)
  if not ok then mistakes.raise('layer_ui: ' .. problem) end
  if ui._open then
    mistakes.warn('layer_ui: ui_begin had no ui_end; call that before any return')
  end
  if ui._open or ui._step < engine_get_step() - 1 or ui._turn == 0 then return end
  ui._layer = layer
  for _, node in ipairs(ui._screen.floats) do
    draw(ui, node)
  end
  for _, node in ipairs(ui._dialogs) do
    box(ui, 0, 0, ui._screen.w, ui._screen.h, 0, 'shade')
    draw(ui, node)
  end
  for _, node in ipairs(ui._tips) do
    draw(ui, node)
  end
  if ui.dragged ~= nil and not ui._dropped then draw_dragged(ui) end
end

return paint
