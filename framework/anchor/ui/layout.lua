-- Laying out what an update has declared: the widths that contents need, then their heights at the
-- widths that they get, then their places. All of it is in whole game pixels.
local nodes = require('anchor.ui.node')
local floor, ceil, min, max = math.floor, math.ceil, math.min, math.max
local ALIGNS, ANCHORS = require('anchor.ui.options').ALIGNS, require('anchor.ui.options').ANCHORS

local NARROWEST_TEXT <const> = 4 -- In line heights: a label is wrapped to this before others give way.
local LOWEST_LIST <const> = 3

local layout = {}

---The left edge of a part of a box, given its distance from the side that reading starts at.
---@param node UiNode
---@param offset number
---@param width number
---@return number
local function left_of(node, offset, width)
  return node.rtl and node.x + node.w - offset - width or node.x + offset
end
layout.left_of = left_of

---Where a widget's control lies: at the end of its row, or all along if it has no label.
---@param node UiNode
---@return number x
---@return number w
function layout.control_of(node)
  local room = node.w - 2 * node.pad_x
  local w = (node.text or node.kind.name == 'switch') and min(node.control_w, room) or room
  return left_of(node, node.w - node.pad_x - w, w), w
end

---Where a slider's knob runs: along its control, up to the value that it shows.
---@param node UiNode
---@return number x
---@return number w
function layout.track_of(node)
  local x, w = layout.control_of(node)
  local inset, note = node.control_h // 3, node.reserved
  return x + inset + (node.rtl and note or 0), max(w - note - 2 * inset, 1)
end

---@param node UiNode
---@return number y The top of its scroll bar's thumb.
---@return number h
---@return number travel
function layout.thumb_of(node)
  local view = node.h - 2 * node.pad_y
  local h = min(max(floor(view * view / (view + node.range)), node.font.height), view)
  return node.y + node.pad_y + floor((view - h) * node.scroll / node.range), h, view - h
end

---Sets `need_w`, at which nothing wraps, and `least_w`, below which something overflows.
---@param ui UiState
---@param node UiNode
local function measure(ui, node)
  local flow, need, least = node.kind.flow, 0, 0
  for i = 1, node.count do
    local child = node[i]
    measure(ui, child)
    if flow == 'row' then
      local gap = i > 1 and node.gap or 0
      need, least = need + gap + child.need_w, least + gap + child.least_w
    else
      need, least = max(need, child.need_w), max(least, child.least_w)
    end
  end
  if flow == 'cells' then
    if node.rows then -- A list must not narrow as its longest row scrolls away.
      need = max(need, node.widest)
      node.widest = need
    end
    local gaps = node.gap * (node.columns - 1)
    need, least = need * node.columns + gaps, least * node.columns + gaps
  elseif not flow then
    local text, control = node.text, node.control_w
    need = (text and ceil(text._span) or 0) + control + (text and control > 0 and 2 * node.gap or 0)
    local wraps = node.kind.wraps and text ~= node.label
    least = wraps and min(need, NARROWEST_TEXT * node.font.height) or need
  end
  node.gutter = node.range > 0 and 6 * ui.theme.unit or 0
  local frame, fixed = 2 * node.pad_x + node.gutter, node.options.width
  node.natural_w = need + frame
  node.need_w, node.least_w = fixed or max(need + frame, node.wish_w), fixed or least + frame
end

---Divides a length among a container's contents, as the `length` of each. Those that grow get equal
---lengths if they can. When room is short, each gives up a like share of what it can spare.
---@param node UiNode
---@param room number
---@param need string The names of the fields for this axis.
---@param least string
---@param fixed string
---@return number left Negative if they do not fit.
local function divide(node, room, need, least, fixed)
  local left = room - node.gap * max(node.count - 1, 0)
  local spare, growers, grown, largest, flexible = 0, 0, 0, 0, 0
  for i = 1, node.count do
    local child = node[i]
    left, spare = left - child[need], spare + child[need] - child[least]
    if not child.options[fixed] then flexible = flexible + child[least] end
    if child.options.grow then
      growers, grown, largest = growers + 1, grown + child[need], max(largest, child[need])
    end
  end
  -- A column can scroll, but a row must squeeze.
  local squeeze = fixed == 'width' and max(min(-left - spare, flexible), 0) or 0
  local exact, given = 0, 0
  for i = 1, node.count do
    local child = node[i]
    local length = child[need]
    if left < 0 then
      if spare > 0 then length = length - (length - child[least]) * min(-left / spare, 1) end
      if squeeze > 0 and not child.options[fixed] then
        length = length * (1 - squeeze / flexible)
      end
    elseif child.options.grow then
      local even = (left + grown) / growers
      length = even >= largest and even or length + left / growers
    end
    exact = exact + length
    child.length = floor(exact + 0.5) - given
    given = given + child.length
  end
  return room - given - node.gap * max(node.count - 1, 0)
end

---Chooses the text that a widget draws: its label as it is, or in lines that fit and are aligned.
---@param ui UiState
---@param node UiNode
---@param room number
---@return RichText|false
local function text_to_show(ui, node, room)
  local text = node.text
  if not text or text == node.label then return text end
  local width = node.kind.wraps and room or text.width
  if text.width > width or text.height >= 2 * node.font.height then
    local share = ALIGNS[node.options.align or node.kind.align or 'left']
    local align = share == 0.5 and 'center' or (share == 1) ~= node.rtl and 'right' or 'left'
    if not node.wrapped or node.wrap_width ~= width or node.wrap_align ~= align then
      node.wrapped = nodes.typeset(ui, node, max(width, 1), align)
      node.wrap_width, node.wrap_align = width, align
    end
    text = node.wrapped
  end
  text.time = ui._time
  return text
end

---Gives a node its width, and sets `need_h`, and `least_h`, to which it will shrink by scrolling.
---@param ui UiState
---@param node UiNode
---@param w number
local function fit(ui, node, w)
  local flow, options, need, least = node.kind.flow, node.options, 0, 0
  local room = max(w - 2 * node.pad_x - node.gutter, 0)
  node.w = w
  if flow == 'row' then node.free_w = divide(node, room, 'need_w', 'least_w', 'width') end
  if flow == 'cells' then
    room = max((room - node.gap * (node.columns - 1)) // node.columns, 0)
    node.cell_w = room
  end
  for i = 1, node.count do
    local child = node[i]
    local own = child.options.width or options.align and min(child.need_w, room)
    fit(ui, child, flow == 'row' and child.length or own or room)
    if flow == 'column' then
      local gap = i > 1 and node.gap or 0
      need, least = need + gap + child.need_h, least + gap + child.least_h
    else
      need, least = max(need, child.need_h), max(least, child.least_h)
    end
  end
  if flow == 'cells' then
    node.cell_h = node.rows and max(need, node.cell_h) or need
    need =
      max((node.rows or ceil(node.count / node.columns)) * (node.cell_h + node.gap) - node.gap, 0)
    node.content_h, least = need, need
  elseif not flow then
    node.shown = text_to_show(ui, node, room)
    need = max(node.shown and ceil(node.shown.height) or 0, node.control_h)
    least = need
  end
  if node.rows or options.grow and node.kind.scrolls then
    least = min(least, LOWEST_LIST * node.font.height)
  end
  node.need_h = options.height or need + 2 * node.pad_y
  node.least_h = options.height or least + 2 * node.pad_y
end

local place

---@param ui UiState
---@param node UiNode
---@param box UiNode What it is anchored in.
---@param widest? number Unless its contents cannot be narrower.
---@return number x
---@return number y
---@return number h
local function float(ui, node, box, widest)
  local options = node.options
  local room_w, room_h = box.w - 2 * box.pad_x, box.h - 2 * box.pad_y
  measure(ui, node)
  local w = options.grow and room_w or min(node.need_w, max(widest or room_w, node.least_w))
  fit(ui, node, options.width or min(w, box == ui._screen and room_w or w))
  local h = options.height or options.grow and room_h or node.need_h
  if node.kind.flow and (node.kind.scrolls or node.least_h <= room_h) then
    h = min(h, max(room_h, 0))
  end
  local anchor = ANCHORS[options.anchor or 'center']
  local offset = box.pad_x + floor((room_w - node.w) * anchor[1]) + (options.x or 0)
  local x = node.rtl and box.x + box.w - offset - node.w or box.x + offset
  return x, box.y + box.pad_y + floor((room_h - h) * anchor[2]) + (options.y or 0), h
end

---@param node UiNode
---@param view number
local function settle_scroll(node, view)
  if node.to_show then
    local top = (node.to_show - 1) // node.columns * (node.cell_h + node.gap)
    node.scroll, node.to_show = min(max(node.scroll, top + node.cell_h - view), top), false
  end
  node.scroll = max(min(node.scroll, node.range), 0)
end

---@param ui UiState
---@param node UiNode
---@param scroller UiNode|false
local function place_contents(ui, node, scroller)
  local flow, align = node.kind.flow, ALIGNS[node.options.align]
  if flow == 'row' and node.parent.kind.name == 'dialog' and node.count > 0 then
    align = align or node[1].kind.name == 'button' and 0.5 -- Its answers lie under its title.
  end
  local room_w, room_h = node.w - 2 * node.pad_x - node.gutter, node.h - 2 * node.pad_y
  local free_h = flow == 'column' and divide(node, room_h, 'need_h', 'least_h', 'height')
    or flow == 'cells' and min(room_h - node.content_h, 0)
    or 0
  node.range = node.kind.scrolls and room_h > 0 and max(-free_h, 0) or 0
  if (node.range > 0) ~= (node.gutter > 0) then ui._unsettled = true end
  settle_scroll(node, room_h)
  if node.range > 0 then scroller = node end

  -- A card's contents lie in its middle, as a button's label does.
  local down = node.pad_y - floor(node.scroll) + (node.kind.acts and max(free_h, 0) // 2 or 0)
  local along = node.pad_x + (flow == 'row' and floor(max(node.free_w, 0) * (align or 0)) or 0)
  local survives = node.rows
  for i = 1, node.count do
    local child = node[i]
    local offset, y, h = along, node.y + down, child.length
    if flow == 'column' then
      offset = along + floor((room_w - child.w) * (align or 0.5))
      down = down + h + node.gap
    elseif flow == 'row' then
      h = child.options.height or room_h
      y, along = y + (room_h - h) // 2, along + child.w + node.gap
    else
      local cell = node.first + i - 2
      h = child.options.height or node.cell_h
      offset = along + cell % node.columns * (node.cell_w + node.gap)
      offset = offset + floor((node.cell_w - child.w) * (align or 0.5))
      y = y + cell // node.columns * (node.cell_h + node.gap) + (node.cell_h - h) // 2
    end
    place(ui, child, scroller, left_of(node, offset, child.w), y, h)
    survives = survives or child.born < ui._turn
  end
  if not survives and node.scroll > 0 and node.born < ui._turn then -- It is another page.
    node.scroll, ui._unsettled = 0, true
  end
end

---Places a node and its contents, and lists them. `top` and `bottom` bound the part that shows.
---@param ui UiState
---@param node UiNode
---@param scroller UiNode|false The innermost container that scrolls it.
---@param x number
---@param y number
---@param h number
function place(ui, node, scroller, x, y, h)
  node.x, node.y, node.h, node.scroller, node.top, node.bottom = x, y, h, scroller, y, y + h
  if scroller then
    node.top = max(y, scroller.top, scroller.y + scroller.pad_y)
    node.bottom = min(y + h, scroller.bottom, scroller.y + scroller.h - scroller.pad_y)
  end
  node.at = ui._count + 1
  ui._count, ui._widgets[node.at] = node.at, node
  if node.kind.flow then place_contents(ui, node, scroller) end
  for _, child in ipairs(node.floats or nodes.NONE) do
    place(ui, child, scroller, float(ui, child, node))
  end
  node.last = ui._count
end

---Where it hides least of its widget's neighbours: beside a column and under a row, or over it for a
---finger. It always stays on the screen.
---@param ui UiState
---@param tip UiNode
local function place_tooltip(ui, tip)
  local screen, owner, gap = ui._screen, tip.owner, ui.theme.gap
  local _, _, h = float(ui, tip, screen, ui.theme.tooltip_width)
  local after, before = owner.x + owner.w + gap, owner.x - gap - tip.w
  local above, below = owner.top - gap - h, owner.bottom + gap
  local fits_after, fits_before = after + tip.w <= screen.w - gap, before >= gap
  local fits_above, fits_below = above >= gap, below + h <= screen.h - gap
  local is_in_row = owner.parent.kind.flow == 'row' or (owner.parent.columns or 1) > 1
  local x, y = fits_before and (tip.rtl or not fits_after) and before or after, owner.top
  if is_in_row and (fits_above or fits_below) or not fits_after and not fits_before then
    x = owner.x + (owner.w - tip.w) // 2
    y = fits_above and (ui._device == 'touch' or not fits_below) and above or below
  end
  x, y = max(min(x, screen.w - gap - tip.w), 0), max(min(y, screen.h - gap - h), 0)
  place(ui, tip, false, x, y, h)
end

---@param ui UiState
function layout.all(ui)
  local screen = ui._screen
  for _ = 1, 2 do -- A scroll bar that comes or goes changes the widths.
    ui._count, ui._unsettled = 0, false
    for _, node in ipairs(screen.floats) do
      place(ui, node, false, float(ui, node, screen))
    end
    for _, node in ipairs(ui._dialogs) do
      place(ui, node, false, float(ui, node, screen, 1.6 * ui.theme.tooltip_width // 1))
    end
    if not ui._unsettled then break end
  end
  local count = ui._count
  for _, tip in ipairs(ui._tips) do
    place_tooltip(ui, tip)
  end
  for i = #ui._widgets, count + 1, -1 do
    ui._widgets[i] = nil
  end
  ui._dialog = ui._dialogs[#ui._dialogs] or false
end

---@param node UiNode
---@return UiNode|false scroller The node itself, if it scrolls.
function layout.scroller_of(node) return node.range > 0 and node or node.scroller end

---Scrolls a container, as far as it will go.
---@param node UiNode
---@param distance number
---@return boolean moved
function layout.scroll(node, distance)
  local before = node.scroll
  node.scroll = max(min(before + distance, node.range), 0)
  return node.scroll ~= before
end

---Scrolls a node into view.
---@param node UiNode
---@return boolean moved
function layout.reveal(node)
  local top, bottom, scroller, moved = node.y, node.y + node.h, node.scroller, false
  while scroller do
    local before, view = scroller.scroll, scroller.h - 2 * scroller.pad_y
    local start = scroller.y + scroller.pad_y
    moved = layout.scroll(scroller, min(max(bottom - start - view, 0), top - start)) or moved
    top, bottom = top + before - scroller.scroll, bottom + before - scroller.scroll
    scroller = scroller.scroller
  end
  return moved
end

return layout
