-- Keys and gamepad: moving the focus, and keeping it somewhere sensible as screens change.
local controls = require('anchor.menu_controls')
local layout = require('anchor.ui.layout')
local nodes = require('anchor.ui.node')
local abs, min, max, huge = math.abs, math.min, math.max, math.huge
local scroller_of = layout.scroller_of

local LONGEST_TRAIL <const> = 16
local LINES_A_PUSH <const> = 2
local ELSEWHERE <const> = 1e6 -- Added to the distance of what is in another scrolling container.

local focus = {
  BINDINGS = {
    { 'menu_page_up', 'key:pageup', 'axis:triggerleft' },
    { 'menu_page_down', 'key:pagedown', 'axis:triggerright' },
    { 'menu_tab_left', 'key:q', 'button:leftshoulder' },
    { 'menu_tab_right', 'key:e', 'button:rightshoulder' },
    { 'menu_grab', 'key:x', 'button:x' },
  },
}

local PAGES = { 'menu_page_up', 'menu_page_down' }
local ACROSS, DOWN = { menu_left = -1, menu_right = 1 }, { menu_up = -1, menu_down = 1 }

---@param ui UiState
---@return integer first The widgets that take input.
---@return integer last
function focus.scope(ui) return ui._dialog and ui._dialog.at or 1, #ui._widgets end

---@param node UiNode
---@return boolean
function focus.adjusts(node) return node.kind.adjusts or node.options.adjusts end

---The best widget in a direction. What lies in line counts as nearer than what lies aside.
---@param ui UiState
---@param from UiNode
---@param dx integer
---@param dy integer
---@param within? UiNode A scrolling container, whose hidden contents count too.
---@param wraps? boolean Looks for the farthest in the other direction.
---@return UiNode? node
---@return number distance
function focus.neighbour(ui, from, dx, dy, within, wraps)
  local first, last = focus.scope(ui)
  local top, bottom = from.top, from.bottom
  if within then
    first, last, top, bottom = within.at + 1, within.last, from.y, from.y + from.h
  end
  local best, least, distance = nil, huge, huge
  for i = first, last do
    local node = ui._widgets[i]
    local is_whole = node.scroller == within
    local its_top = is_whole and node.y or node.top
    local its_bottom = is_whole and node.y + node.h or node.bottom
    if node.takes_focus and node ~= from and its_bottom > its_top then
      local right, left = node.x - from.x - from.w, from.x - node.x - node.w
      local below, above = its_top - bottom, top - its_bottom
      local ahead = dx > 0 and right or dx < 0 and left or dy > 0 and below or above
      local behind = dx > 0 and left or dx < 0 and right or dy > 0 and above or below
      local aside = dx ~= 0 and max(below, above) or max(left, right)
      local off_centre = dx ~= 0 and abs(below - above) or abs(left - right)
      local score = (wraps and -behind or ahead) + 2 * max(aside, 0) + off_centre / 1000
      local counts = wraps and behind >= 0 and (dx == 0 or aside < 0) or not wraps and ahead >= 0
      if counts and score < least then
        best, least, distance = node, score, ahead
      end
    end
  end
  return best, distance
end

---@param ui UiState
---@param node UiNode
function focus.give(ui, node)
  if ui._focus == node then return end
  ui._focus = node
  nodes.pull(ui, node, 0.5)
  nodes.sound(ui, 'move')
end

---Once the next layout is done, the focus goes to what then lies where it is now, or at this height.
---@param ui UiState
---@param scroller UiNode
---@param y? number
local function seek_again(ui, scroller, y)
  ui._adrift, ui._focus_home, ui._focus_y = true, scroller, y or ui._focus_y
  nodes.sound(ui, 'move')
end

---Looks within each container that scrolls it, from the innermost out, and then all over.
---@param ui UiState
---@param from UiNode
---@param dx integer
---@param dy integer
---@param wraps? boolean
function focus.move(ui, from, dx, dy, wraps)
  local scroller, found, distance = scroller_of(from), nil, nil
  while scroller and not found do
    if scroller ~= from then
      found, distance = focus.neighbour(ui, from, dx, dy, scroller)
    end
    -- Text between widgets must not be jumped over.
    local is_near = found and distance < scroller.h / 2
    if not is_near and layout.scroll(scroller, dy * LINES_A_PUSH * from.font.height) then return end
    scroller = scroller.scroller
  end
  found = found or focus.neighbour(ui, from, dx, dy)
  if not found and wraps then
    found = focus.neighbour(ui, from, dx, dy, nil, true)
    scroller = dy ~= 0 and scroller_of(found or from)
    if scroller and layout.scroll(scroller, -dy * scroller.range) then
      ui._focus_x = (found or from).x + (found or from).w / 2
      seek_again(ui, scroller, dy > 0 and scroller.top or scroller.bottom)
      return
    end
  end
  if not found then return end
  focus.give(ui, found)
  ui._reveal = true
end

---@param ui UiState
---@param node UiNode
local function grab_or_drop(ui, node)
  if ui.dragged == nil then
    if not node.payload or not is_pressed('menu_grab') then return end
    ui.dragged, ui._source = node.payload, node
    nodes.sound(ui, 'grab')
    return
  end
  if ui._gesture or not is_pressed('menu_grab') and not is_pressed('menu_accept') then return end
  local target = node ---@type UiNode|false
  while target and not target.takes_drop do
    target = target.parent
  end
  ui._dropped = target or node == ui._source and node
  if not ui._dropped then nodes.sound(ui, 'refuse') end
end

---@param ui UiState
local function go_back(ui)
  nodes.sound(ui, 'back')
  if ui.dragged ~= nil then
    ui.dragged, ui._gesture = nil, ui._gesture and 'spent'
  elseif ui._dialog then
    ui._dismissed = ui._dialog
  else
    ui.back = true
  end
end

---@param ui UiState
---@param is_awake boolean
function focus.read(ui, is_awake)
  local node, arrows, pages = ui._focus, ui._arrows, ui._pages
  arrows.timer, pages.timer = arrows.timer - ui._dt, pages.timer - ui._dt
  -- The actions are left alone unless there is a use for them, so that a search does not try them.
  if is_awake and ui._listens and is_pressed('menu_back') then go_back(ui) end
  ui._was_deaf = ui._was_deaf or not is_awake
  if not node or not is_awake then return end
  if ui._was_deaf then
    controls.ignore_held(arrows, controls.DIRECTIONS)
    if arrows.held and is_pressed(arrows.held) then arrows.held = nil end
    ui._was_deaf = false
  end

  local was_dragging = ui.dragged ~= nil
  grab_or_drop(ui, node)
  -- A game may have bound the mouse to the action, and a click must count once.
  if not was_dragging and is_pressed('menu_accept') and not ui._press then
    ui._chosen, ui._pointing, ui._reveal = node.kind.acts and node, false, true
    return
  end

  local scroller = scroller_of(node) or ui._first_scroller
  local page = scroller and controls.pushed(pages, PAGES)
  if page and layout.scroll(scroller, (page == PAGES[1] and -1 or 1) * scroller.h * 0.8 // 1) then
    if scroller == scroller_of(node) then seek_again(ui, scroller) end
    ui._pointing = false
  end

  local direction, is_new = controls.pushed(arrows, controls.DIRECTIONS)
  if not direction then return end
  ui._pointing = false
  if ACROSS[direction] and focus.adjusts(node) and not node.disabled then
    ui._nudge, ui._reveal = ACROSS[direction] * (node.rtl and -1 or 1), true
  else
    focus.move(ui, node, ACROSS[direction] or 0, DOWN[direction] or 0, is_new)
  end
end

---Works out which widgets take the focus. A container does if nothing in it that shows does, and it
---has to be scrolled or dropped on.
---@param ui UiState
---@return boolean same_screen Some of them were there in the last update.
local function mark(ui)
  local first, next_taker, same_screen = focus.scope(ui), huge, false
  ui._listens, ui._first_scroller = false, false
  for i = #ui._widgets, 1, -1 do
    local node = ui._widgets[i]
    local was_there = node.takes_focus
    local is_wanted = node.kind.acts and (not node.disabled or node == ui._focus)
      or node.payload
      or (node.has_tip or node.range > 0 or node.takes_drop) and next_taker > node.last
    local is_passed = node.kind.name == 'tab' and not node.options.selected
    node.in_scope, node.focused = i >= first, false
    node.takes_focus = node.in_scope and node.listens and not is_passed and is_wanted and true
      or false
    if node.takes_focus and node.bottom > node.top then next_taker = i end
    if node.in_scope and node.listens then
      ui._listens = ui._listens or node.kind.name ~= 'column'
      ui._first_scroller = node.range > 0 and node or ui._first_scroller
      same_screen = same_screen or was_there and node.takes_focus
    end
  end
  return same_screen
end

---@param node UiNode
---@param old UiNode
---@return boolean
local function is_heir(node, old)
  return node == old
    or node.kind == old.kind
      and node.label == old.label
      and node.key == old.key
      and node.parent.key == old.parent.key
      and (node.label or node.x == old.x and node.y == old.y) ~= false
end

---@param ui UiState
---@param cost fun(ui: UiState, node: UiNode): number
---@return UiNode|false cheapest Of those that take the focus.
---@return number cost
local function cheapest(ui, cost)
  local best, least = false, huge ---@type UiNode|false, number
  for _, node in ipairs(ui._widgets) do
    local its = node.takes_focus and cost(ui, node) or huge
    if its < least then
      best, least = node, its
    end
  end
  return best, least
end

---@param ui UiState
---@param node UiNode
---@return number
local function distance_from_old(ui, node)
  if node.bottom <= node.top then return huge end
  return abs(node.x + node.w / 2 - ui._focus_x)
    + abs(node.y + node.h / 2 - ui._focus_y)
    + (scroller_of(node) == ui._focus_home and 0 or ELSEWHERE)
    + (node.kind.name == 'tab' and 2 * ELSEWHERE or 0)
end

---Negative for one that had the focus on a screen that the player has come back to.
---@param ui UiState
---@param node UiNode
---@return number
local function rank_on_arrival(ui, node)
  for i = #ui._trail, 1, -1 do
    if is_heir(node, ui._trail[i]) then return -i end
  end
  if node.options.default then return 0 end
  return (node.bottom > node.top and 1 or 4) + ((node.disabled or not node.kind.acts) and 1 or 0)
end

---@param ui UiState
---@param old UiNode|false
---@return UiNode|false
local function arrive(ui, old)
  local trail = ui._trail
  local node, rank = cheapest(ui, rank_on_arrival)
  for i = #trail, rank < 0 and -rank or ui._widgets[2] and #trail + 1 or 1, -1 do
    trail[i] = nil
  end
  if old and node and rank >= 0 then
    if #trail == LONGEST_TRAIL then table.remove(trail, 1) end
    trail[#trail + 1] = old
  end
  ui._reveal, ui._was_deaf = true, true
  if not ui._gesture then ui.dragged = nil end
  return node
end

---Call after the layout. It may scroll, and then lays out again.
---@param ui UiState
function focus.settle(ui)
  local same_screen, node = mark(ui), ui._focus
  local is_there = node and node.seen == ui._turn and node.takes_focus
  local is_scrolled = ui._focus_home
    and ui._focus_home.rows
    and ui._focus_home.seen == ui._turn
    and ui._focus_home.in_scope
  if ui._adrift or not (node and is_there) or node.bottom <= node.top and not ui._reveal then
    if node and (same_screen or is_scrolled) then
      node, ui._reveal = cheapest(ui, distance_from_old) or is_there and node, ui._adrift
    else
      node = arrive(ui, node)
    end
  end
  if node and ui._reveal and layout.reveal(node) then layout.all(ui) end
  ui._focus, ui._adrift, ui._reveal = node, false, false
  if not node then return end
  node.focused = true
  ui._focus_x, ui._focus_home = node.x + node.w / 2, scroller_of(node)
  ui._focus_y = max(node.top, min(node.y + node.h / 2, node.bottom))
end

return focus
