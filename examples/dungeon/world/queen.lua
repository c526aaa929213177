-- The Moth Queen, as one script. She puts out every light, but cannot keep away from one that is lit
-- again: after each of her attacks she flies into a burning brazier, if there is one, and is dazed.

local SCORCH_DAMAGE, DAZE_TIME = 6, 2.4
local GLOOM, ECLIPSE, DAWN = color(44, 38, 84), color(20, 10, 38), color(255, 232, 205)

queen = {}

---@param shade Color
---@param seconds number
local function fade_ambient(shade, seconds)
  local channels = { r = shade.r, g = shade.g, b = shade.b }
  timer_tween(level.timer, seconds, 'ambient', level.ambient, channels)
end

---@param self Monster
---@param wait Wait
---@param goal {x: number, y: number}
---@param speed number
local function fly_to(self, wait, goal, speed)
  wait(function()
    self:go(angle_between(self, goal), speed)
    return distance_between(self, goal) < 12
  end, 3)
  self.speed = 0
end

---@param self Monster
---@param wait Wait
---@param shade Color
local function put_out_the_lights(self, wait, shade)
  self.stance = 'warn'
  effect_ring(self, 200, colors.violet)
  effect_jolt(1, 0)
  play_at('shriek', self)
  fade_ambient(shade, 1.5)
  for _, brazier in ipairs(level.braziers) do
    wait(0.3)
    brazier:snuff()
  end
  self.stance = nil
end

---Arms of dust that wind out from the middle of the chamber.
---@type Script
local function spiral(self, wait)
  fly_to(self, wait, self.throne, self.kind.speed * 1.5)
  attacks.warn(self, wait, 0.7, { x = self.x, y = self.y, size = 36 })
  self.stance = 'warn'
  local turn = 0.21 * random_sign()
  for i = 1, 14 do
    shots_ring('dust', self, self.enraged and 5 or 4, 62, i * turn)
    play_at('cast', self)
    wait(0.2)
  end
  attacks.rest(self, wait, 0.8)
end

---@type Script
local function swoop(self, wait)
  for _ = 1, self.enraged and 3 or 2 do
    attacks.warn(self, wait, 0.7, { x = self.x, y = self.y, size = 170, lane = 2 * self.radius })
    play_at('cleave', self)
    attacks.rush(self, wait, 270, 140)
    if self.enraged then shots_ring('dust', self, 7, 55) end
    attacks.rest(self, wait, 0.5)
  end
end

---@type Script
local function hatch(self, wait)
  attacks.rest(self, wait, 0.6, 'warn')
  for _ = #level.monsters, 4 do
    push(Monster('moth', self.x, self.y), random_angle(), 400)
    play_at('splat', self)
    wait(0.2)
  end
  attacks.rest(self, wait, 1)
end

---She rises out of the light, and comes down where the hero stands.
---@type Script
local function plummet(self, wait)
  for _ = 1, 2 do
    timer_tween(self.timer, 0.5, 'altitude', self, { z = 60 }, math.cubic_out)
    fly_to(self, wait, level.hero, 170)
    local threat = { x = self.x, y = self.y, size = 40 }
    attacks.warn(self, wait, 0.65, threat)
    timer_tween(self.timer, 0.08, 'altitude', self, { z = self.kind.altitude })
    wait(0.08)
    if distance_between(threat, level.hero) < threat.size then level.hero:hurt(self) end
    effect_ring(threat, threat.size + 10, colors.pink)
    effect_jolt(0.7, 0)
    play_at('blast', self)
    attacks.rest(self, wait, 0.8)
  end
end

---@type Script
local function seek_the_flame(self, wait)
  local lit = array.index(level.braziers, function(brazier) return brazier.used end)
  if not lit then return end
  local brazier = level.braziers[lit]
  self:feel('alarm')
  fly_to(self, wait, brazier, self.kind.speed * 1.6)
  brazier:snuff()
  effect_blast(brazier, 40)
  self:ignite(SCORCH_DAMAGE)
  attacks.rest(self, wait, DAZE_TIME, 'dazed')
end

---@type Script
local function wake(self, wait)
  -- Until she has come down she is out of reach, as one who has no health is.
  self.throne, self.health, self.z, self.aware = { x = self.x, y = self.y }, 0, 190, true
  for _, brazier in ipairs(level.braziers) do
    brazier:kindle()
  end
  wait(function() return level.hero.y < self.y + 70 end, 6)
  level.boss = self
  notify('speech', 'queen.greeting')
  timer_tween(self.timer, 2.5, self, { z = self.kind.altitude }, math.sine_out)
  wait(3.2)
  put_out_the_lights(self, wait, GLOOM)
  play_music('frenzy')
  notify('hint', 'hint.lure')
  self.health = self.kind.health
end

---@type Script
function queen.reign(self, wait)
  wake(self, wait)
  local repertoire = { swoop, spiral, hatch }
  for turn = 0, math.maxinteger do
    repertoire[turn % #repertoire + 1](self, wait)
    seek_the_flame(self, wait)
    if not self.enraged and self.health < self.kind.health / 2 then
      self.enraged, repertoire = true, { plummet, spiral, swoop, plummet, hatch }
      notify('speech', 'queen.rage')
      put_out_the_lights(self, wait, ECLIPSE)
    end
  end
end

---@type Script
function queen.fall(self, wait)
  run_finish('won')
  play_music(nil)
  play_at('shriek', self)
  notify('speech', 'queen.farewell')
  self.stance = 'warn'
  for _, monster in ipairs(level.monsters) do
    monster:strike(monster.health, 0, 0)
  end
  for _ = 1, 10 do
    effect_blast({ x = self.x + random_float(-30, 30), y = self.y - random_float(0, 40) }, 20)
    wait(0.22)
  end

  effect_blast(self, 120)
  particles_emit(particles.chips, self.x, self.y - 20, 160, nil, colors.violet)
  effect_sunrise(self)
  fade_ambient(DAWN, 2.5)
  for _, brazier in ipairs(level.braziers) do
    brazier:kindle()
  end
  level.boss = nil
  timer_after(level.timer, 3.5, function() go_to('ending') end)
  self:kill()
end
