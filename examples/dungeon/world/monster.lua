-- What all monsters share. A monster's mind is a script: it lurks until it sees the hero, hunts for
-- as long as it can find them, and then lurks again. The bestiary says how each kind attacks.

local DRAG, THINK_TIME, PATIENCE = 10, 0.2, 4
local SIGHT, SHOUT_RANGE, ACTIVE_RANGE = 120, 70, 250
local STAGGER_TIME, BURN_PERIOD = 0.3, 0.45

---@alias Script fun(self: Monster, wait: Wait)

---@class Monster: Entity
---@field kind Species
---@field threat? Threat What it is about to strike.
---@field mood? 'alarm'|'doubt' Shown over its head.
---@overload fun(name: string, x: number, y: number, spot?: integer): Monster
Monster = class()

---@param name string A key of BESTIARY.
---@param x number
---@param y number
---@param spot? integer Its number in the plan. One without has come for the hero, and knows the way.
function Monster:new(name, x, y, spot)
  make_entity(self)
  local kind = BESTIARY[name]
  self.name, self.kind, self.spot, self.health = name, kind, spot, kind.health
  self.x, self.y, self.z, self.radius = x, y, kind.altitude or 0, kind.radius
  self.heading, self.speed, self.facing = 0, 0, random_sign()
  self.aware, self.flashing = not spot, false
  self.stance = nil ---@type string?
  self.timer, self.spring = timer_new(), spring_new()
  self.animation = animation_new(name, 0.11)
  self.collider =
    collider(self, kind.altitude and 'flyer' or 'walker', 'dynamic', 'circle', kind.radius)
  self.collider:set_position(x, y)
  self.collider:set_linear_damping(DRAG)
  self.collider:set_friction(0)
  self:act(kind.mind or Monster.live)
  level.monsters[#level.monsters + 1] = self
end

---@param dt number
function Monster:update(dt)
  if not self.aware and distance_between(self, level.hero) > ACTIVE_RANGE then return end
  self.collider:sync()
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  if self.speed > 0 then push(self, self.heading, self.speed * DRAG * dt) end
  pose(self, self.stance or (self.speed > 0 or self.z > 0) and 'walk' or 'rest', dt)
end

---Drops whatever it was doing, and runs a script instead.
---@param script Script
function Monster:act(script)
  self.speed, self.stance, self.threat, self.mood = 0, nil, nil, nil
  timer_script(self.timer, 'mind', function(wait) script(self, wait) end)
end

---@param heading number
---@param speed number
function Monster:go(heading, speed)
  self.heading, self.speed = heading, speed
  self.facing = math.cos(heading) < 0 and -1 or 1
end

---@param mood 'alarm'|'doubt'
function Monster:feel(mood)
  self.mood = mood
  timer_after(self.timer, 0.8, 'mood', function() self.mood = nil end)
end

---@param range number
---@return boolean
function Monster:sees_hero(range)
  local hero = level.hero
  return run.hearts > 0
    and distance_between(self, hero) < range
    and nav_sees(level.nav, self.x, self.y, hero.x, hero.y)
end

---@param wait Wait
function Monster:live(wait)
  while true do
    if not self.aware then self:lurk(wait) end
    self:hunt(wait)
  end
end

---Shuffles about. It sees little behind it, so it can be crept up on.
---@param wait Wait
function Monster:lurk(wait)
  while not self.aware do
    self.speed = 0
    if random_bool(8) then self:go(random_angle(), self.kind.speed / 2) end
    wait(THINK_TIME)
    local range = SIGHT * (1 - stats.stealth)
    if (level.hero.x - self.x) * self.facing < 0 then range = range / 5 end
    if self:sees_hero(range) then self:shout() end
  end
  self:go(angle_between(self, level.hero), 0)
  self:feel('alarm')
  spring_pull(self.spring, 'main', -0.3)
  wait(0.4)
end

function Monster:shout()
  play_at('alarm', self)
  for _, other in ipairs(level.monsters) do
    if distance_between(self, other) < SHOUT_RANGE then other.aware = true end
  end
end

---Makes for where it last saw the hero, and gives up after a while.
---@param wait Wait
function Monster:hunt(wait)
  local hero, kind = level.hero, self.kind
  local goal_x, goal_y, patience = hero.x, hero.y, PATIENCE
  while patience > 0 do
    if self:sees_hero(2 * SIGHT) then
      goal_x, goal_y, patience = hero.x, hero.y, PATIENCE
    end
    if self:sees_hero(kind.range) then
      kind.attack(self, wait)
    else
      self:approach(goal_x, goal_y)
      patience = patience - THINK_TIME
      wait(THINK_TIME)
    end
  end
  self.aware = false
  self:feel('doubt')
end

---Sets off along the first leg of a path.
---@param x number
---@param y number
function Monster:approach(x, y)
  local arrived = math.distance(self.x, self.y, x, y) < TILE / 2
  local path = nav_path(level.nav, self.x, self.y, x, y, self.radius)
  if path then
    x, y = path[3], path[4]
  end
  self:go(math.angle_to_point(self.x, self.y, x, y), arrived and 0 or self.kind.speed)
end

---@param damage integer
---@param angle number The way that the blow travels.
---@param force number
function Monster:strike(damage, angle, force)
  if self.health <= 0 then return end
  local ambushed = not self.aware
  damage = damage * (ambushed and stats.ambush or self.stance == 'dazed' and 2 or 1)
  self.health, self.aware, self.flashing = self.health - damage, true, true
  timer_after(self.timer, 0.08, 'flash', function() self.flashing = false end)
  push(self, angle, force / self.kind.weight)
  spring_pull(self.spring, 'main', 0.3 / self.kind.weight)
  effect_hit(self, angle, damage, ambushed or self.stance == 'dazed')

  if self.health <= 0 then
    if ambushed then achieve('ambush') end
    self:act(self.kind.death or Monster.perish)
  elseif force / self.kind.weight > 100 then
    self:act(Monster.stagger)
  end
end

---@param times integer How often it will burn. One that is alight already does not catch again.
function Monster:ignite(times)
  if times == 0 or self:is_burning() then return end
  timer_every(self.timer, BURN_PERIOD, 'burn', function()
    particles_emit(particles.embers, self.x, self.y - 8, 8)
    self:strike(1, 0, 0)
  end, times)
end

---@return boolean
function Monster:is_burning() return timer_get_time_left(self.timer, 'burn') ~= nil end

---@param wait Wait
function Monster:stagger(wait)
  self.z = self.kind.altitude or 0
  wait(STAGGER_TIME)
  self:live(wait)
end

---@param wait Wait
function Monster:perish(wait)
  wait(0.09)
  run.kills = run.kills + 1
  if self.spot then run.spent[self.spot] = true end
  pickups_scatter(self, self.kind.coins)
  for _, young in ipairs(self.kind.brood or {}) do
    push(Monster(young, self.x, self.y), random_angle(), 220)
  end
  if stats.powder > 0 then level_blast(self, 34, stats.powder) end
  effect_remains(self, colors[self.kind.blood])
  play_at('slay', self)
  self:kill()
end

---One that stands on the hero does not, or it would shut the light in.
---@return boolean
function Monster:casts_shadow()
  return self.z == 0 and distance_between(self, level.hero.light) > self.radius + 6
end

---@param layer Layer
function Monster:draw(layer) draw_actor(layer, self, 0) end

---Eyes show in the dark, and so does all of a monster that has just been struck.
---@param layer Layer
function Monster:shine(layer)
  draw_actor(layer, self, SHINING_FRAMES)
  -- The queen is too large to flash at full strength several times a second.
  local tint = self == level.boss and 0xFFFFFF40 or nil
  if self.flashing then draw_actor(layer, self, 0, colors.white, tint) end
  local top = self.y - self.z - self.kind.height
  if self.mood then draw_clip(layer, self.mood, self.x, top - 2) end
  if self:is_burning() then draw_clip(layer, 'flame', self.x, top + 5) end
  if self.stance == 'dazed' then draw_clip(layer, 'stars', self.x, top) end
  if self.health > 0 and self.health < self.kind.health and self ~= level.boss then
    local x, y = math.snap(self.x, 1) - 7, math.snap(self.y, 1) + 6
    layer_rectangle(layer, x - 1, y - 1, 16, 3, colors.ink)
    layer_rectangle(layer, x, y, math.ceil(14 * self.health / self.kind.health), 1, colors.red)
  end
end

function Monster:destroy() self.collider:destroy() end
