-- The widgets of a game's interface, for tests, the monkey and `check`. framework/anchor/ui/node.lua
-- describes their nodes.
local host = require('host')

local widgets = {}

local loaded = host.globals.package.loaded
local MOST_NOTCHES = 1000

---Whether the latest step has updated an interface.
---@return boolean
function widgets.are_up()
  local cycle = rawget(loaded, 'anchor.ui.cycle')
  return type(cycle) == 'table' and cycle.step == engine_get_step() - 1
end

---@return table[] interfaces Those that the latest step has laid out.
function widgets.interfaces()
  local found = {}
  for _, ui in ipairs(widgets.are_up() and loaded['anchor.ui.cycle'].latest or {}) do
    if not ui._open then table.insert(found, ui) end
  end
  return found
end

---@param node table
---@return string?
function widgets.label_of(node)
  local text = node.text or type(node.label) == 'table' and node.label
  if text then return (text._plain:gsub('\u{FFFC}', '')) end
  return node.label and tostring(node.label) or nil
end

---How a message speaks of a widget.
---@param node table
---@return string
function widgets.name_of(node)
  local label = widgets.label_of(node)
  if not label then return 'this ' .. node.kind.name end
  local cut = utf8.len(label) and utf8.offset(label, 41)
  if cut and cut <= #label then label = label:sub(1, cut - 1) .. '...' end
  return ("the %s '%s'"):format(node.kind.name, label:gsub('%c', ' '))
end

---@param node table
---@return boolean
function widgets.shows(node) return node.bottom > node.top end

---@param accepts fun(node: table): any
---@return table[] nodes
local function select_nodes(accepts)
  local found = {}
  local function add(node)
    if accepts(node) then table.insert(found, node) end
  end
  local function add_all(node)
    add(node)
    for _, child in ipairs(node) do
      add_all(child)
    end
  end
  for _, ui in ipairs(widgets.interfaces()) do
    for _, node in ipairs(ui._widgets) do
      add(node)
    end
    for _, tip in ipairs(ui._tips) do
      add_all(tip)
    end
  end
  return found
end
widgets.select = select_nodes

---@return table[] nodes Those that the player could click or drag now.
function widgets.targets()
  return select_nodes(function(node)
    local answers = node.kind.acts or node.payload or node.takes_drop
    return answers and node.in_scope and not node.disabled and widgets.shows(node)
  end)
end

---@return ShownWidget[]
function widgets.list()
  local list = select_nodes(function(node)
    local is_leaf = not node.kind.flow and node.kind.name ~= 'space'
    return (is_leaf or node.kind.acts) and widgets.shows(node)
  end)
  for i, node in ipairs(list) do
    list[i] = {
      label = widgets.label_of(node),
      x = node.x,
      y = node.top,
      w = node.w,
      h = node.bottom - node.top,
      kind = node.kind.name,
      id = node.options.id,
      value = node.value,
      focused = node.focused,
      disabled = node.disabled,
      covered = node.in_scope == false,
    }
  end
  return list
end

---@param node table
---@param label string
---@return boolean
local function is_named(node, label)
  return widgets.label_of(node) == label or node.options.id == label
end

---Of those with the label, one that can be clicked comes before a heading of the same words.
---@param label string
---@param which integer
---@return table node
local function find(label, which)
  local mistakes, labels = loaded['anchor.native.mistakes'], {}
  local named = select_nodes(function(node)
    table.insert(labels, widgets.label_of(node))
    return is_named(node, label)
  end)
  local acting, others = {}, {}
  for _, node in ipairs(named) do
    if node.in_scope then table.insert(node.kind.acts and acting or others, node) end
  end
  local open = acting[1] and acting or others
  if open[which] then return open[which] end
  local problem = open[1] and ("only %d widgets have the label '%s'"):format(#open, label)
    or named[1] and ("'%s' lies under a dialog"):format(label)
    or labels[1] and mistakes.unknown('widget', label, labels)
    or 'the last step declared no widget with a label'
  return mistakes.raise('t.click: ' .. problem)
end

---Brings a widget into view as a player would.
---@param t TestKit
---@param label string
---@param which? integer
---@return number x Where to click it.
---@return number y
function widgets.approach(t, label, which)
  -- A screen that the latest step has opened declares its widgets only in the next.
  if not select_nodes(function(node) return node.in_scope and is_named(node, label) end)[1] then
    t.step()
  end
  local node = find(label, which or 1)
  for _ = 1, MOST_NOTCHES do
    if widgets.shows(node) then break end
    local scroller = node.scroller
    while scroller and not widgets.shows(scroller) do
      scroller = scroller.scroller
    end
    if not scroller then break end
    t.mouse(
      node.rtl and scroller.x or scroller.x + scroller.w - 1,
      (scroller.top + scroller.bottom) / 2
    )
    t.wheel(0, node.y < (scroller.top + scroller.bottom) / 2 and 1 or -1)
    t.step()
  end
  local left, right = math.max(node.x, 0), math.min(node.x + node.w, engine_get_width())
  local top, bottom = math.max(node.top, 0), math.min(node.bottom, engine_get_height())
  if left >= right or top >= bottom then
    loaded['anchor.native.mistakes'].raise(("t.click: '%s' is not on the screen"):format(label))
  end
  if node.kind.name == 'choice' or node.kind.name == 'slider' then
    local layout = loaded['anchor.ui.layout']
    local x, w = (node.kind.name == 'slider' and layout.track_of or layout.control_of)(node)
    left, right = x, x + w
  end
  return (left + right) / 2, (top + bottom) / 2
end

return widgets
