-- Tries every way in which a gamepad could move the focus, with the interface's own rules for that.
local host = require('host')
local watch_screens = require('check.screens')
local widgets = require('shown_widgets')

---@type Rule
local rule = { name = 'unreachable-widget', needs_framework = true }

local WAYS =
  { menu_up = { 0, -1 }, menu_down = { 0, 1 }, menu_left = { -1, 0 }, menu_right = { 1, 0 } }

local CAUSES = {
  passed = {
    'it is not focusable',
    'give it a shortcut: an action that has a control on the gamepad',
  },
  unbound = { "the action '%s' has no control there", "bind a 'button:' control to that action" },
  enclosed = {
    'no direction leads to it',
    'move it out from under its neighbours or beside a slider, or give it a shortcut',
  },
}

---@param action string
---@return boolean
local function is_on_gamepad(action)
  for _, control in ipairs(input_get_controls(action)) do
    if control:find('^button:') or control:find('^axis:') then return true end
  end
  return false
end

---@param ui table
---@param ways table<string, integer[]>
---@return table<table, true>
local function reach(ui, ways)
  local focus = host.globals.package.loaded['anchor.ui.focus']
  local queue, reached = { ui._focus or nil }, { [ui._focus] = true }
  for _, from in ipairs(queue) do
    for _, way in pairs(ways) do
      local dx, dy, scroller, node = way[1], way[2], from.scroller, nil
      if dx == 0 or not focus.adjusts(from) then
        while scroller and not node do
          node, scroller = focus.neighbour(ui, from, dx, dy, scroller), scroller.scroller
        end
        node = node
          or focus.neighbour(ui, from, dx, dy)
          or focus.neighbour(ui, from, dx, dy, nil, true)
      end
      if node and not reached[node] then
        reached[node], queue[#queue + 1] = true, node
      end
    end
  end
  return reached
end

---@param ui table
---@return table<table, table>
local function find_faults(ui)
  local faults, ways, unbound = {}, {}, nil
  for action, way in pairs(WAYS) do
    ways[action] = is_on_gamepad(action) and way or nil
    unbound = not ways[action] and action or unbound
  end
  local reached, can_accept = reach(ui, ways), is_on_gamepad('menu_accept')
  for _, node in ipairs(ui._widgets) do
    local shortcut, is_tab = node.options.shortcut, node.kind.name == 'tab'
    local is_wanted = (node.kind.acts or node.payload) and not node.disabled and not node.is_echo
    local has_shortcut = shortcut and is_on_gamepad(shortcut)
      or is_tab
        and node.listens
        and (not node.options.selected or is_on_gamepad('menu_tab_right'))
    if is_wanted and node.in_scope and widgets.shows(node) and not has_shortcut then
      if not node.listens then
        faults[node] = { cause = shortcut and 'unbound' or 'passed', action = shortcut }
      elseif not reached[node] then
        faults[node] = { cause = unbound and 'unbound' or 'enclosed', action = unbound }
      elseif not can_accept then
        faults[node] = { cause = 'unbound', action = 'menu_accept' }
      end
    end
  end
  return faults
end

function rule.observe(observer)
  -- The search is quadratic, so it is repeated only when something has moved.
  local known = {}
  watch_screens(observer, function(ui)
    local hash = ui._edition
    for _, node in ipairs(ui._widgets) do
      hash = (hash * 31 + node.x * 7 + node.top + node.born + (node.takes_focus and 1 or 0)) % 1e12
    end
    local last = known[ui]
    if not last or last.hash ~= hash then known[ui] = { hash = hash, faults = find_faults(ui) } end
    return known[ui].faults
  end)
end

function rule.judge(trial)
  for _, sign in ipairs(trial.signs) do
    local cause, cure = table.unpack(CAUSES[sign.cause])
    local message = ('a gamepad cannot reach %s, as %s'):format(
      sign.name,
      cause:format(sign.action)
    )
    trial.report(sign, { message = message, cure = cure })
  end
end

return rule
