-- What monsters drop, and the score. Gems build a streak, which multiplies points until a hit.

-- Frames of the pickups' spritesheet.
ICONS = { heart = 1, no_heart = 2, spread = 3, rapid = 4, nova = 5, gem = 6 }
GEMS_PER_LEVEL, MAX_MULTIPLIER = 12, 9
local MAGNET_RANGE, NOVA_RANGE = 60, 170

---@return integer
function multiplier() return math.min(1 + streak // GEMS_PER_LEVEL, MAX_MULTIPLIER) end

---@param points integer Before the multiplier.
---@param x number
---@param y number
function add_score(points, x, y)
  score = score + points * multiplier()
  spring_pull(hud_spring, 'score', 3)
  if points >= 40 then popup(tostring(points * multiplier()), x, y, colors.white) end
end

---@param x number
---@param y number
---@param gems integer
function drop_loot(x, y, gems)
  for _ = 1, gems do
    pickup('gem', x, y)
  end
  kills = kills + 1
  if kills >= next_gift then
    next_gift = kills + 12 + 3 * wave
    -- Drawing from a bag keeps luck from giving the same gift again and again.
    if #gift_bag == 0 then gift_bag = { 'spread', 'rapid', 'nova', 'heart' } end
    pickup(array.remove_random(gift_bag), x, y)
  end
end

---@param hero Player
local function nova(hero)
  for _, near in ipairs(query_entities_circle(hero.x, hero.y, NOVA_RANGE, { 'enemy' })) do
    near:hit(4, math.angle_to_point(hero.x, hero.y, near.x, near.y))
  end
  for _, each in ipairs(shots) do
    if each.tag == 'spit' then each:kill() end
  end
  shock_wave(hero.x, hero.y, NOVA_RANGE * 1.4)
  shake_trauma(camera.shake, 0.8, 0.6)
  play('boom')
end

---@class Pickup: Entity
---@overload fun(name: string, x: number, y: number): Pickup
pickup = class()

---@param name string A key of ICONS.
---@param x number
---@param y number
function pickup:new(name, x, y)
  make_entity(self)
  self.name, self.x, self.y = name, x, y
  self.life = name == 'gem' and 8 or 14
  self.collider = collider(self, 'pickup', 'dynamic', 'circle', 6)
  self.collider:set_position(x, y)
  self.collider:set_velocity(math.rotate(random_float(30, 110), 0, random_angle()))
  self.collider:set_linear_damping(4)
  pickups[#pickups + 1] = self
end

---@param dt number
function pickup:update(dt)
  self.collider:sync()
  self.life = self.life - dt
  if self.life <= 0 then self:kill() end
  if self.name ~= 'gem' then particles_emit(glints, self.x, self.y, 5 * dt) end

  local hero = entities[hero_id]
  if hero and math.distance(self.x, self.y, hero.x, hero.y) < MAGNET_RANGE then
    local fx, fy = self.collider:steering_seek(hero.x, hero.y, 300)
    self.collider:apply_force(fx * 0.15, fy * 0.15)
  end
end

---@param hero Player
function pickup:collect(hero)
  self:kill()
  particles_emit(glints, self.x, self.y, 2)
  if self.name == 'gem' then
    local before = multiplier()
    streak = streak + 1
    add_score(5, self.x, self.y)
    play('gem', self.x, 2 ^ (streak % GEMS_PER_LEVEL / 12)) -- A semitone higher with each.
    if multiplier() > before then popup('x' .. multiplier(), hero.x, hero.y, colors.yellow) end
    return
  end

  if self.name == 'heart' then
    hero.hearts = math.min(hero.hearts + 1, MAX_HEARTS)
  elseif self.name == 'nova' then
    nova(hero)
  else
    hero:gain_power(self.name)
  end
  popup(self.name:upper(), hero.x, hero.y, colors.cyan)
  spring_pull(hero.spring, 'main', 0.4)
  play('power')
end

function pickup:draw()
  if self.life < 2 and self.life % 0.2 < 0.08 then return end
  local spin = self.name == 'gem' and math.floor(self.life * 9) % 4 or 0
  local x, y = math.snap(self.x, 1), math.snap(self.y + 1.4 * math.sin(self.life * 5), 1)
  layer_spritesheet(layers.actors, spritesheets.pickups, ICONS[self.name] + spin, x, y)
end

function pickup:destroy() self.collider:destroy() end
