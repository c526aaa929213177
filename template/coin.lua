local RADIUS = 5
local MARGIN = 30
local COLOR = color(255, 214, 90)

---@class Coin: Entity
---@overload fun(): Coin
coin = class()

---Grows in at a random place.
function coin:new()
  make_entity(self)
  self.x, self.y = random_float(MARGIN, width - MARGIN), random_float(MARGIN, height - MARGIN)
  self.scale = 0
  self.timer = timer_new()
  timer_tween(self.timer, 0.4, self, { scale = 1 }, math.back_out)
  self.collider = collider(self, 'coin', 'static', 'circle', RADIUS, { sensor = true })
  self.collider:set_position(self.x, self.y)
  coins[#coins + 1] = self
end

---@param dt number
function coin:update(dt) timer_update(self.timer, dt) end

function coin:draw() layer_circle(game_layer, self.x, self.y, RADIUS * self.scale, COLOR) end

function coin:destroy() self.collider:destroy() end
