-- What flies straight. Shots need no bodies: the grid tells where the walls are.

local LIFE, ALTITUDE = 5, 4
local TINTS = { bolt = 0x4FD0E8FF, dust = 0xFF6FB5FF, comet = 0xFFA858FF }

---@class Shot: Entity
---@overload fun(clip: string, from: table, angle: number, speed: number, damage?: integer): Shot
Shot = class()

---@param clip 'bolt'|'dust'|'comet'
---@param from {x: number, y: number}
---@param angle number
---@param speed number
---@param damage? integer To monsters. A shot without is aimed at the hero.
function Shot:new(clip, from, angle, speed, damage)
  make_entity(self)
  self.clip, self.x, self.y, self.angle, self.damage = clip, from.x, from.y, angle, damage
  self.vx, self.vy = math.rotate(speed, 0, angle)
  self.life = LIFE
  self.light = { x = self.x, y = self.y, radius = 34, color = TINTS[clip], shadows = false }
  level.shots[#level.shots + 1] = self
end

---@param clip string
---@param from {x: number, y: number}
---@param count integer
---@param speed number
---@param first_angle? number
function shots_ring(clip, from, count, speed, first_angle)
  for i = 1, count do
    Shot(clip, from, (first_angle or 0) + 2 * math.pi * i / count, speed)
  end
end

---@param dt number
function Shot:update(dt)
  self.x, self.y, self.life = self.x + self.vx * dt, self.y + self.vy * dt, self.life - dt
  self.light.x, self.light.y = self.x, self.y
  local _, is_wall = nav_get_cost(level.nav, nav_to_cell(level.nav, self.x, self.y))
  if is_wall or self.life < 0 or self:hit_something() then self:burst() end
end

---@return boolean
function Shot:hit_something()
  if not self.damage then
    return distance_between(self, level.hero) < level.hero.radius + 2 and level.hero:hurt(self)
  end
  local target = level_targets(self, 5)[1]
  if target then target:strike(self.damage, self.angle, 160) end
  return target ~= nil
end

---The sword breaks a monster's shot, or with a mirror sends it back.
---@param angle number
function Shot:parry(angle)
  if self.damage or self._dead then return end
  if stats.mirror > 0 then Shot('comet', self, angle, 200, stats.mirror) end
  play_at('parry', self)
  self:burst()
end

function Shot:burst()
  particles_emit(particles.chips, self.x, self.y - ALTITUDE, 4, nil, TINTS[self.clip])
  self:kill()
end

---@param layer Layer
function Shot:shine(layer)
  local x, y = self.x, self.y - ALTITUDE
  layer_line(layer, x - self.vx * 0.08, y - self.vy * 0.08, x, y, 3, TINTS[self.clip] - 0x90)
  draw_clip(layer, self.clip, x, y + 5)
end
