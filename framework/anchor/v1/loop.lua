-- One update of the tree: three passes over a roster that is fixed beforehand, then the sweep.
local doom_descendants = require('anchor.v1.object').doom_descendants
local links = require('anchor.v1.links')
local root = require('anchor.v1.root').an
local pairs, ipairs, move = pairs, ipairs, table.move

-- Each phase goes by the name of its method.
local PHASES = { 'early_update', 'update', 'late_update' }

-- Both are kept from one update to the next, to spare the collector.
local roster = {} ---@type TreeObject[]
local finishers = {} ---@type TreeObject[] Those with an action that has returned true.

---Writes a node and then each child's subtree into `list`, after its first `count` places.
---@param node TreeObject
---@param list TreeObject[]
---@param count integer
---@return integer count
local function list_subtree(node, list, count)
  count = count + 1
  list[count] = node
  local children = node.children
  for i = 1, #children do
    count = list_subtree(children[i], list, count)
  end
  return count
end

---@param list any[]
---@param count integer
local function truncate(list, count)
  for i = #list, count + 1, -1 do
    list[i] = nil
  end
end

---@param node TreeObject
---@param phase string
---@param dt number
local function take_turn(node, phase, dt)
  local method = node[phase]
  if method then method(node, dt) end
  local actions = node._actions and node._actions[phase]
  local i = 1
  while actions and actions[i] do -- The list may grow meanwhile.
    local action = actions[i]
    if action.fn(node, dt) == true then
      action.finished, finishers[#finishers + 1] = true, node
    end
    i = i + 1
  end
end

---@param node TreeObject
local function drop_finished_actions(node)
  for _, actions in pairs(node._actions) do
    local kept = 0
    for i = 1, #actions do
      local action = actions[i]
      if not action.finished then
        kept = kept + 1
        actions[kept] = action
      elseif action.name and node[action.name] == action.fn then
        node[action.name] = nil
      end
    end
    truncate(actions, kept)
  end
end

---@param parent TreeObject
---@param child TreeObject
local function detach(parent, child)
  if parent[child.name] == child then parent[child.name] = nil end
  if child[parent.name] == parent then child[parent.name] = nil end
  if entities[child.id] == child then entities[child.id] = nil end
  child.parent = nil
  links.sever(child)
end

---@type fun(node: TreeObject, list: TreeObject[])
local sweep

---Sweeps what a dead object still holds: children that came, or died, too late for their turn.
---@param node TreeObject
local function sweep_stragglers(node)
  while node.children[1] do
    doom_descendants(node)
    sweep(node, {})
  end
end

---@param children TreeObject[]
---@param kept integer How many places before the gap are in use.
---@param unread integer The first place after the gap.
local function close_gap(children, kept, unread)
  local count = #children
  move(children, unread, count, kept + 1)
  truncate(children, kept + count - unread + 1)
end

---Removals leave a gap, which is closed only when the game's code could see it.
---@param parent TreeObject
local function remove_dead_children(parent)
  local children, kept, i = parent.children, 0, 1
  while children[i] do
    local child = children[i]
    if not child.dead then
      kept = kept + 1
      children[kept] = child
    else
      if child.destroy or child.children[1] then
        if i > kept + 1 then close_gap(children, kept, i) end
        i = kept + 1
        sweep_stragglers(child)
        if child.destroy then child:destroy() end
        sweep_stragglers(child)
      end
      detach(parent, child)
    end
    i = i + 1
  end
  if i > kept + 1 then close_gap(children, kept, i) end
end

function sweep(node, list)
  truncate(list, list_subtree(node, list, 0))
  for i = #list, 1, -1 do
    if list[i].children[1] then remove_dead_children(list[i]) end
  end
end

---Drops the finished actions, then removes the dead.
---@param list TreeObject[] Room to list the tree in.
local function clean_up(list)
  for i = 1, #finishers do
    drop_finished_actions(finishers[i])
  end
  truncate(finishers, 0)
  sweep(root, list)
end

-- The parts of the loop, under the names that a game which writes out the loop itself calls.
for _, phase in ipairs(PHASES) do
  object['_' .. phase] = function(node, dt)
    if not node.dead then take_turn(node, phase, dt) end
  end
end

function root.cleanup() clean_up({}) end

return function()
  truncate(roster, list_subtree(root, roster, 0))
  for _, phase in ipairs(PHASES) do
    for i = 1, #roster do
      local node = roster[i]
      if (node[phase] or node._actions) and not node.dead then
        take_turn(node, phase, root:get_dt_for(node))
      end
    end
  end
  clean_up(roster)
end
