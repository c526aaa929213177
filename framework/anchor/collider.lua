-- Colliders: a physics body with its shapes, owned by an entity. The methods are written in C.
require('anchor.class')
local native = require('anchor.native.collider')

---@class Collider
---@field owner? table What `sync` writes to and steering reads from.
---@field tag string
---@field body_type BodyType
---@field shape_type ShapeType
---@field body? Body Nil once destroyed.
---@field shape? Shape The shape that it was made with, unless that is a chain.
---@field chain? Shape
---@field wander_r number The angle that `steering_wander` has drifted to.
---@overload fun(owner: table?, tag: string, body_type: BodyType, shape_type: ShapeType, ...: any): Collider
---@overload fun(tag: string, body_type: BodyType, shape_type: ShapeType, ...: any): any
collider = class()

for name, method in pairs(native) do
  collider[name] = method
end
