local SPEED = 130
local SIZE = 12
local COLOR = color(96, 200, 255)

---@class Player: Entity
---@overload fun(x: number, y: number): Player
player = class()

---@param x number
---@param y number
function player:new(x, y)
  make_entity(self)
  self.x, self.y = x, y
  self.spring = spring_new()
  self.collider = collider(self, 'player', 'dynamic', 'box', SIZE, SIZE)
  self.collider:set_fixed_rotation(true)
  self.collider:set_position(x, y)
  players[#players + 1] = self
end

---@param dt number
function player:update(dt)
  spring_update(self.spring, dt)
  self.collider:sync()
  self.collider:set_position(math.clamp(self.x, 0, width), math.clamp(self.y, 0, height))
  local dx, dy = input_vector('left', 'right', 'up', 'down')
  self.collider:set_velocity(dx * SPEED, dy * SPEED)
end

function player:collect()
  score = score + 1
  spring_pull(self.spring, 'main', 0.6)
end

function player:draw()
  local scale = self.spring.main.x
  layer_push(game_layer, self.x, self.y, 0, scale, scale)
  layer_rounded_rectangle(game_layer, -SIZE / 2, -SIZE / 2, SIZE, SIZE, 3, COLOR)
  layer_pop(game_layer)
end

function player:destroy() self.collider:destroy() end
