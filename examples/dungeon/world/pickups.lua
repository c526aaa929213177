-- Coins and hearts, which bounce where they fall and then fly to the hero.

local GRAVITY, PULL_RANGE, PULL_SPEED = 520, 46, 190

---@class Pickup: Entity
---@overload fun(clip: string, from: table): Pickup
Pickup = class()

---@param clip 'coin'|'heart'
---@param from {x: number, y: number}
function Pickup:new(clip, from)
  make_entity(self)
  self.clip, self.x, self.y, self.z = clip, from.x, from.y, 4
  self.vx, self.vy = math.rotate(random_float(10, 34), 0, random_angle())
  self.vz, self.bounces = random_float(90, 130), 2
  level.pickups[#level.pickups + 1] = self
end

---@param from {x: number, y: number}
---@param coins integer
function pickups_scatter(from, coins)
  for _ = 1, coins * stats.greed do
    Pickup('coin', from)
  end
end

---@param dt number
function Pickup:update(dt)
  if self.bounces > 0 then self:bounce(dt) end
  local distance = distance_between(self, level.hero)
  local unwanted = run.hearts == 0 or self.clip == 'heart' and run.hearts == MAX_HEARTS
  if self.bounces > 0 or distance > PULL_RANGE or unwanted then return end
  local dx, dy = math.rotate(PULL_SPEED * dt, 0, angle_between(self, level.hero))
  self.x, self.y = self.x + dx, self.y + dy
  if distance < 5 then self:collect() end
end

---@param dt number
function Pickup:bounce(dt)
  self.vz = self.vz - GRAVITY * dt
  self.x, self.y, self.z = self.x + self.vx * dt, self.y + self.vy * dt, self.z + self.vz * dt
  if self.z < 0 then
    self.z, self.vz, self.bounces = 0, -self.vz / 2, self.bounces - 1
  end
end

function Pickup:collect()
  if self.clip == 'heart' then
    run_heal(1)
  else
    run.gold = run.gold + 1
    play_at('coin', self)
  end
  particles_emit(particles.embers, self.x, self.y - 4, 2)
  self:kill()
end

---@param layer Layer
function Pickup:shine(layer) draw_clip(layer, self.clip, self.x, self.y - self.z + 2) end
