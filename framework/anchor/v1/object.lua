-- Anchor 1's objects: classes with inheritance, children, tags, links and actions.
local expect = require('anchor.expect')
local links = require('anchor.v1.links')
local mistakes = require('anchor.native.mistakes')
local new_id = require('anchor.object').new_id
local type, pairs, ipairs, select = type, pairs, ipairs, select
local setmetatable, getmetatable = setmetatable, getmetatable

---@class TreeObject
---@field id integer
---@field name? string
---@field parent? TreeObject
---@field children TreeObject[]
---@field tags table<any, true?>
---@field dead boolean
---@field [any] any
---@overload fun(...: any): any
local Object = {}
Object.__index = Object

---@param class TreeObject
---@param ... any
---@return TreeObject
local function construct(class, ...)
  local instance = setmetatable({ id = new_id() }, class)
  instance:new(...)
  return instance
end

setmetatable(Object --[[@as table]], { __call = construct })

---@param value any
---@return boolean
local function is_object(value)
  return type(value) == 'table' and value.children ~= nil and value.flow_to ~= nil
end

---@param caller string
---@param name string
---@param value any
local function expect_object(caller, name, value)
  if is_object(value) then return end
  local cure = name == 'self' and 'call methods with a colon, and ' or ''
  expect.fail(caller, name, 'an object (' .. cure .. 'begin `new` with object.new(self))', value)
end

---@param node TreeObject
---@param found TreeObject[]
---@param tag? any
---@return TreeObject[] found
local function collect(node, found, tag)
  for _, child in ipairs(node.children) do
    if tag == nil or child.tags[tag] then found[#found + 1] = child end
    collect(child, found, tag)
  end
  return found
end

---@param node TreeObject
---@param wanted TreeObject
---@return boolean
local function holds(node, wanted)
  if node == wanted then return true end
  for _, child in ipairs(node.children) do
    if holds(child, wanted) then return true end
  end
  return false
end

---Marks all that is below a node. `_dead` is for the code outside the tree, which asks that.
---@param node TreeObject
local function doom_descendants(node)
  for _, child in ipairs(node.children) do
    child.dead, child._dead = true, true
    doom_descendants(child)
  end
end

---@param caller string
---@param self TreeObject
---@param phase string The name of the phase's method.
---@param name any
---@param fn any
---@return TreeObject self
local function add_action(caller, self, phase, name, fn)
  expect_object(caller, 'self', self)
  if type(name) ~= 'string' then
    name, fn = nil, name
  end
  local action = { name = name, fn = expect.callable(caller, 'fn', fn) }
  self._actions = self._actions or {}
  local actions = self._actions[phase] or {}
  local place = #actions + 1
  if name then
    for i, other in ipairs(actions) do
      if other.name == name then place = i end
    end
    self[name] = fn
  end
  self._actions[phase], actions[place] = actions, action
  return self
end

---Makes a subclass, which inherits methods and metamethods. Its `super` is this class.
---@return any
function Object:extend()
  local class = { super = expect.table('object:extend', 'self', self) }
  for key, value in pairs(self) do
    if type(key) == 'string' and key:find('^__') then class[key] = value end
  end
  class.__index = class
  return setmetatable(class, { __index = self, __call = construct })
end

---Sets up an object. A subclass calls `object.new(self, name)` first in its own `new`.
---@param name? string
---@return self
function Object:new(name)
  expect.table('object.new', 'self', self)
  self.name, self.children, self.tags, self.dead = name, {}, {}, false
  return self
end

---Adds a child, which is then updated with the tree and dies with this object. A named child is
---also `self[name]`, and kills the object that was there; a named parent is `child[name]`.
---@param child TreeObject
---@return self
function Object:add(child)
  expect_object('object:add', 'self', self)
  expect_object('object:add', 'child', child)
  if holds(child, self) then
    mistakes.raise('object:add: the child is this object or its ancestor; use link, or keep an id')
  end
  self.children[#self.children + 1] = child
  child.parent = self
  if child.name then
    if is_object(self[child.name]) then self[child.name]:kill() end
    self[child.name] = child
  end
  if self.name then child[self.name] = self end
  if child._adopted then child:_adopted(self) end
  return self
end

---Adds this object to a parent. It does not leave an earlier one.
---@param parent TreeObject
---@return self
function Object:flow_to(parent)
  expect_object('object:flow_to', 'parent', parent)
  parent:add(self)
  return self
end

---A new array of all descendants, dead ones included: each is followed by its own.
---@param tag? any Only those with this tag.
---@return TreeObject[]
function Object:all(tag)
  expect_object('object:all', 'self', self)
  return collect(self, {}, tag)
end

---Gives the object tags.
---@param ... any
---@return self
function Object:tag(...)
  expect_object('object:tag', 'self', self)
  for i = 1, select('#', ...) do
    local tag = select(i, ...)
    if tag == nil then expect.fail('object:tag', 'tag', 'a name', tag) end
    self.tags[tag] = true
  end
  return self
end

---Whether this is the object's name or one of its tags.
---@param name any
---@return boolean
function Object:is(name)
  expect_object('object:is', 'self', self)
  return name ~= nil and self.name == name or self.tags[name] == true
end

---Whether the object is an instance of a class or of one of its subclasses.
---@param class table
---@return boolean
function Object:is_a(class)
  expect_object('object:is_a', 'self', self)
  local own = getmetatable(self)
  while own and own ~= class do
    own = own.super
  end
  return own ~= nil
end

---Copies fields into the object.
---@param fields table
---@return self
function Object:set(fields)
  expect_object('object:set', 'self', self)
  for key, value in pairs(expect.table('object:set', 'fields', fields)) do
    self[key] = value
  end
  return self
end

---Calls `fn(self)`, for set-up in the middle of a chain of calls.
---@param fn fun(self: TreeObject)
---@return self
function Object:build(fn)
  expect_object('object:build', 'self', self)
  expect.callable('object:build', 'fn', fn)(self)
  return self
end

---Marks the object dead, fires the links to it, and marks its descendants. They leave the tree at
---the end of the update.
---@param tag? any If the object lacks this tag, its descendants that have it are killed instead.
---@return self
function Object:kill(tag)
  expect_object('object:kill', 'self', self)
  if tag ~= nil and not self.tags[tag] then
    for _, tagged in ipairs(collect(self, {}, tag)) do
      tagged:kill()
    end
    return self
  end
  self.dead, self._dead = true, true
  links.fire(self)
  doom_descendants(self)
  return self
end

---Calls `fn(self)` when `target:kill()` is called, but not when the target dies with an ancestor.
---`link(field, target)` instead stores the target in that field, and clears it then.
---@param target TreeObject
---@param fn? fun(self: TreeObject) Default: kill this object too.
---@return self
---@overload fun(self: TreeObject, field: string, target: TreeObject): TreeObject
function Object:link(target, fn)
  expect_object('object:link', 'self', self)
  if type(target) == 'string' then
    local field, linked = target, fn --[[@as TreeObject]]
    expect_object('object:link', 'target', linked)
    self[field] = linked
    links.add(self, linked, function() self[field] = nil end)
  else
    expect_object('object:link', 'target', target)
    links.add(self, target, fn and expect.callable('object:link', 'fn', fn))
  end
  return self
end

---Like `action`, in the phase before.
---@param name string
---@param fn fun(self: TreeObject, dt: number): any
---@return self
---@overload fun(self: TreeObject, fn: fun(self: TreeObject, dt: number): any): TreeObject
function Object:early_action(name, fn)
  return add_action('object:early_action', self, 'early_update', name, fn)
end

---Calls `fn(self, dt)` in every update, after `self:update(dt)`, until it returns true. A named
---action is also `self[name]`, and replaces its namesake.
---@param name string
---@param fn fun(self: TreeObject, dt: number): any
---@return self
---@overload fun(self: TreeObject, fn: fun(self: TreeObject, dt: number): any): TreeObject
function Object:action(name, fn) return add_action('object:action', self, 'update', name, fn) end

---Like `action`, in the phase after.
---@param name string
---@param fn fun(self: TreeObject, dt: number): any
---@return self
---@overload fun(self: TreeObject, fn: fun(self: TreeObject, dt: number): any): TreeObject
function Object:late_action(name, fn)
  return add_action('object:late_action', self, 'late_update', name, fn)
end

---Anchor 1 only: the base class of the tree. `object(name)` makes a plain object, and
---`object:extend()` a class.
object = Object

return { doom_descendants = doom_descendants }
