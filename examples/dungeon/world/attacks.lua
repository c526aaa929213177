-- The monsters' attacks, as scripts. Each one marks the floor that it will strike, gives the player
-- time to leave it, and ends with a rest in which to strike back.

---@class Threat
---@field x number
---@field y number
---@field size number A radius, or the length of a lane.
---@field lane? number The width of a lane. Without it the threat is round.
---@field spread? number Half the angle of a fan.
---@field angle? number
---@field filled? number From 0 to 1, when the blow falls.

attacks = {}

---Stands still while a threat fills.
---@param self Monster
---@param wait Wait
---@param seconds number
---@param threat Threat
function attacks.warn(self, wait, seconds, threat)
  self:go(angle_between(self, level.hero), 0)
  threat.angle, threat.filled = threat.angle or self.heading, 0
  self.threat, self.stance = threat, 'warn'
  timer_tween(self.timer, seconds, 'threat', threat, { filled = 1 })
  play_at('warn', self)
  wait(seconds)
  self.threat, self.stance = nil, 'blow'
end

---@param self Monster
---@param wait Wait
---@param seconds number
---@param stance? string
function attacks.rest(self, wait, seconds, stance)
  self.speed, self.stance = 0, stance
  wait(seconds)
  self.stance = nil
end

---Runs straight ahead, and hurts the hero at a touch.
---@param self Monster
---@param wait Wait
---@param speed number
---@param distance number
---@return boolean crashed Whether something stopped it short.
function attacks.rush(self, wait, speed, distance)
  self.speed = speed
  self.collider:set_velocity(math.rotate(speed, 0, self.heading))
  return wait(function()
    if distance_between(self, level.hero) < self.radius + level.hero.radius then
      level.hero:hurt(self)
    end
    return math.length(self.collider:get_velocity()) < speed / 4
  end, distance / speed)
end

---@type Script
function attacks.lunge(self, wait)
  attacks.warn(self, wait, 0.5, { x = self.x, y = self.y, size = 56, lane = 2 * self.radius })
  attacks.rush(self, wait, 200, 44)
  attacks.rest(self, wait, random_float(0.6, 1))
end

---@type Script
function attacks.chop(self, wait)
  local threat = { x = self.x, y = self.y, size = 38, spread = 1 }
  attacks.warn(self, wait, 0.55, threat)
  local hero = level.hero
  if distance_between(threat, hero) < threat.size and is_in_fan(threat, hero, self.heading, 1) then
    hero:hurt(self)
  end
  push(self, self.heading, 130)
  effect_slash(threat)
  attacks.rest(self, wait, 0.25, 'blow')
  attacks.rest(self, wait, 0.6)
end

---@type Script
function attacks.volley(self, wait)
  attacks.warn(self, wait, 0.7, { x = self.x, y = self.y, size = 30, spread = 0.4 })
  for i = -1, 1 do
    Shot('bolt', self, self.heading + 0.3 * i, 85)
  end
  play_at('cast', self)
  attacks.rest(self, wait, 0.5, 'blow')
  self:go(angle_between(level.hero, self) + random_float(-1, 1), self.kind.speed)
  wait(1.1)
end

---@type Script
function attacks.leap(self, wait)
  local hero, seconds = level.hero, 0.45
  local threat = { x = hero.x, y = hero.y, size = 2.6 * self.radius }
  attacks.warn(self, wait, 0.45, threat)
  self.threat = threat
  self:go(angle_between(self, threat), distance_between(self, threat) / seconds)
  self.collider:set_velocity(math.rotate(self.speed, 0, self.heading))
  timer_during(self.timer, seconds, function(_, done) self.z = 80 * done * (1 - done) end)
  wait(seconds)

  self.threat = nil
  self.collider:set_velocity(0, 0)
  if
    distance_between(self, threat) < threat.size and distance_between(threat, hero) < threat.size
  then
    hero:hurt(self)
  end
  spring_pull(self.spring, 'main', 0.5)
  effect_ring(self, threat.size, colors.green)
  play_at('splat', self)
  attacks.rest(self, wait, random_float(0.8, 1.2))
end

---A knight who runs into something rings like the bell that he is.
---@type Script
function attacks.charge(self, wait)
  attacks.warn(self, wait, 0.8, { x = self.x, y = self.y, size = 170, lane = 2 * self.radius })
  if not attacks.rush(self, wait, 210, 170) then return attacks.rest(self, wait, 0.8) end
  shots_ring('bolt', self, 8, 60)
  effect_ring(self, 40, colors.gold)
  effect_jolt(0.5, 0)
  play_at('toll', self)
  attacks.rest(self, wait, 1.8, 'dazed')
end
