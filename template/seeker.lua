local SPEED = 70
local FORCE = 6
local RADIUS = 6
local COLOR = color(255, 96, 112)

---@class Seeker: Entity
---@overload fun(target_id: integer): Seeker
seeker = class()

---Comes in from beyond the left or the right edge.
---@param target_id integer
function seeker:new(target_id)
  make_entity(self)
  self.x, self.y = random_choice({ -RADIUS, width + RADIUS }), random_float(0, height)
  self.target_id = target_id -- The id, never the entity: it may be destroyed at any time.
  self.collider = collider(self, 'seeker', 'dynamic', 'circle', RADIUS)
  self.collider:set_position(self.x, self.y)
  seekers[#seekers + 1] = self
end

function seeker:update()
  self.collider:sync()
  local target = entities[self.target_id]
  if not target then return end
  self.collider:apply_force(self.collider:steering_seek(target.x, target.y, SPEED, FORCE))
end

function seeker:draw() layer_circle(game_layer, self.x, self.y, RADIUS, COLOR) end

function seeker:destroy() self.collider:destroy() end
