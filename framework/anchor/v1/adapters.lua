-- Anchor 1's timers, springs, colliders and layers. Each is the ordinary state table with methods
-- added, so the ordinary functions take it too.
local mistakes = require('anchor.native.mistakes')
local type, pairs, setmetatable = type, pairs, setmetatable
local object, collider = object, collider

---Makes each function `prefix_name(state, ...)` a method that returns its object.
---@param class table
---@param prefix string
---@param names string
local function add_chaining_methods(class, prefix, names)
  for name in names:gmatch('%S+') do
    local fn = _G[prefix .. name]
    class[name] = function(self, ...)
      fn(self, ...)
      return self
    end
  end
end

local Timer = object:extend()
add_chaining_methods(Timer, 'timer_', 'after every during tween when cooldown every_step')
add_chaining_methods(Timer, 'timer_', 'during_step cancel trigger set_multiplier')
Timer.update, Timer.get_time_left = timer_update, timer_get_time_left

function Timer:new() object.new(self, 'timer'):set(timer_new()) end

---@param field any A field of the timer's parent.
---@param ... any
---@return TreeObject self
function Timer:watch(field, ...)
  if not self.parent then mistakes.raise('timer:watch: the timer has no parent; add it first') end
  timer_watch(self, self.parent, field, ...)
  return self
end

---Anchor 1 only: `timer()` makes a child named 'timer' that advances in the main phase. Its
---methods are the `timer_` functions, as in `self.timer:after(1, fn)`; `watch` watches the parent.
timer = Timer

local Spring = object:extend()
add_chaining_methods(Spring, 'spring_', 'add pull set_target')
Spring.early_update, Spring.at_rest = spring_update, spring_at_rest

function Spring:new() object.new(self, 'spring'):set(spring_new()) end

---Anchor 1 only: `spring()` makes a child named 'spring' that advances in the early phase. Its
---methods `add`, `pull`, `set_target` and `at_rest` are the `spring_` functions.
spring = Spring

local Collider = object:extend()
for name, method in
  pairs(collider --[[@as table]])
do
  if name ~= '__index' then Collider[name] = method end
end

---@param ... any The tag, the body type, the shape type and the shape's own arguments.
function Collider:new(...)
  object.new(self, 'collider')
  collider.new(self, nil, ...)
end

---Registers the parent as an entity, so that events and queries can report it.
---@param parent TreeObject
function Collider:_adopted(parent)
  self.owner, entities[parent.id] = parent, parent
  if self.body then physics_set_user_data(self.body, parent.id) end
end

function Collider:early_update()
  if not self.owner and self.parent then self:_adopted(self.parent) end -- A game's own `add`.
  self:sync()
end

-- The class stays the same table for both styles. A tag in the owner's place asks for the child.
local construct_plain = getmetatable(collider).__call
setmetatable(collider --[[@as table]], {
  __call = function(class, first, ...)
    if type(first) == 'string' then return Collider(first, ...) end
    return construct_plain(class, first, ...)
  end,
})

-- A layer's method is looked up on first use, so that the game's own `layer_` functions count too.
local LAYER = {
  __index = setmetatable({}, {
    __index = function(methods, name)
      local fn = type(name) == 'string' and rawget(_G, 'layer_' .. name)
      if type(fn) ~= 'function' then return nil end
      methods[name] = fn
      return fn
    end,
  }),
}

---Anchor 1 only: makes a layer whose methods are the `layer_` functions, as in `game:circle(...)`.
---@param name string
---@param ... any As for `layer_new`.
---@return any
function layer(name, ...) return setmetatable(layer_new(name, ...), LAYER) end
