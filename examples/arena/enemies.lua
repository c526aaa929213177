-- The monsters. They share one class; a kind is a few numbers, a way to steer and perhaps an attack.

---@class EnemyKind
---@field health integer
---@field radius number
---@field speed number
---@field agility number How quickly it takes up the velocity that it wants, per second.
---@field points integer
---@field gems integer
---@field tint string Names the colour of what it leaves behind.
---@field steer fun(self: Enemy, hero: Player, dt: number): number, number
---@field attack? fun(self: Enemy) Follows a wind-up, in which it stands still and has taken aim.

---@type table<string, EnemyKind>
local kinds = {}

-- Shambles after the hero.
kinds.seeker = {
  health = 2,
  radius = 7,
  speed = 50,
  agility = 3,
  points = 10,
  gems = 1,
  tint = 'red',
  steer = function(self, hero, dt)
    local sx, sy = self.collider:steering_seek(hero.x, hero.y, self.speed)
    local wx, wy = self.collider:steering_wander(40, 30, 24, dt, self.speed)
    local rx, ry = self.collider:steering_separate(20, enemies, self.speed)
    return sx + 0.6 * wx + rx, sy + 0.6 * wy + ry
  end,
}

-- Swoops in a flock at where the hero is going to be.
kinds.bat = {
  health = 1,
  radius = 5,
  speed = 105,
  agility = 1.1,
  points = 15,
  gems = 1,
  tint = 'violet',
  steer = function(self, hero)
    local px, py = self.collider:steering_pursuit(hero, self.speed)
    local ax, ay = self.collider:steering_align(30, enemies, self.speed)
    local cx, cy = self.collider:steering_cohesion(40, enemies, self.speed)
    local rx, ry = self.collider:steering_separate(16, enemies, self.speed)
    return 1.3 * px + 0.5 * ax + 0.3 * cx + rx, 1.3 * py + 0.5 * ay + 0.3 * cy + ry
  end,
}

-- Keeps its distance and spits.
kinds.spitter = {
  health = 4,
  radius = 8,
  speed = 46,
  agility = 5,
  points = 40,
  gems = 2,
  tint = 'green',
  steer = function(self, hero)
    if math.distance(self.x, self.y, hero.x, hero.y) < 70 then
      return self.collider:steering_evade(hero, self.speed)
    end
    local dx, dy = math.rotate(110, 0, math.angle_to_point(hero.x, hero.y, self.x, self.y) + 0.3)
    return self.collider:steering_arrive(hero.x + dx, hero.y + dy, 30, self.speed)
  end,
  attack = function(self)
    local sides = wave >= 8 and 1 or 0
    for i = -sides, sides do
      shot('spit', self.x, self.y, self.aim + i * 0.4, 95, colors.pink)
    end
    play('spit', self.x)
  end,
}

-- Plods, and then charges until it meets the edge.
kinds.brute = {
  health = 28,
  radius = 13,
  speed = 30,
  agility = 4,
  points = 300,
  gems = 10,
  tint = 'orange',
  steer = function(self, hero) return self.collider:steering_seek(hero.x, hero.y, self.speed) end,
  attack = function(self)
    self.charging = true
    timer_after(self.timer, 1.2, function() self.charging = false end)
    play('growl', self.x)
  end,
}

local WIND_UP, CHARGE_SPEED = 0.7, 250

---@class Enemy: Entity
---@overload fun(name: string, x: number, y: number): Enemy
enemy = class()

---@param name string Its kind, which is also the name of its spritesheet.
---@param x number
---@param y number
function enemy:new(name, x, y)
  local kind = kinds[name]
  make_entity(self)
  self.name, self.x, self.y = name, x, y
  self.full_health = kind.health * math.max(9, wave) // 9
  self.health = self.full_health
  self.speed = kind.speed * random_float(0.9, 1.1) * math.min(1 + 0.025 * wave, 1.6)
  self.aim, self.winding_up, self.charging, self.flashing = 0, false, false, false
  self.timer = timer_new()
  self.spring = spring_new()
  spring_pull(self.spring, 'main', -0.9)
  self.walk = animation_new(name, random_float(0.09, 0.13), 'loop', nil, 1, 4)
  self.collider = collider(self, 'enemy', 'dynamic', 'circle', kind.radius)
  self.collider:set_position(x, y)
  self.collider:set_friction(0)
  if kind.attack then
    timer_every(self.timer, random_float(2.8, 3.6), function() self:wind_up() end)
  end
  enemies[#enemies + 1] = self
end

---@param dt number
function enemy:update(dt)
  self.collider:sync()
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  animation_update(self.walk, dt)
  if self.charging then
    self.collider:set_velocity(math.rotate(CHARGE_SPEED, 0, self.aim))
    particles_emit(dust, self.x, self.y + 10, 90 * dt, nil, colors.steel)
    return
  end

  local kind, hero = kinds[self.name], entities[hero_id]
  local fx, fy
  if self.winding_up or wave == 0 then
    fx, fy = self.collider:steering_seek(self.x, self.y, 0)
  elseif hero then
    fx, fy = kind.steer(self, hero, dt)
  else
    fx, fy = self.collider:steering_wander(40, 30, 24, dt, self.speed / 2)
  end
  local strength = self.collider:get_mass() * kind.agility
  self.collider:apply_force(fx * strength, fy * strength)
end

function enemy:wind_up()
  local hero = entities[hero_id]
  if not hero then return end
  self.winding_up, self.aim = true, math.angle_to_point(self.x, self.y, hero.x, hero.y)
  spring_pull(self.spring, 'main', 0.25)
  timer_after(self.timer, WIND_UP, function()
    self.winding_up = false
    spring_pull(self.spring, 'main', -0.25)
    kinds[self.name].attack(self)
  end)
end

---Ends a charge at the platform's edge, with a ring of sparks to dodge.
function enemy:crash()
  self.charging = false
  for i = 1, 14 do
    shot('spit', self.x, self.y, i / 14 * 2 * math.pi, 85, colors.pink)
  end
  shock_wave(self.x, self.y, 90)
  shake_square(camera.shake, self.aim, 4, 14, 0.3)
  play('boom', self.x)
end

---The same push moves a heavy monster less.
---@param angle number
---@param speed number What it adds to a seeker's.
function enemy:push(angle, speed) self.collider:apply_impulse(math.rotate(speed * 0.035, 0, angle)) end

---@param damage integer
---@param angle number The way that the blow travels.
function enemy:hit(damage, angle)
  if self._dead then return end
  self.health, self.flashing = self.health - damage, true
  timer_after(self.timer, 0.04, 'flash', function() self.flashing = false end)
  spring_pull(self.spring, 'main', 1.2 / kinds[self.name].radius)
  self:push(angle, 50 * damage)
  play('hit', self.x)
  if self.health <= 0 then self:die() end
end

function enemy:die()
  local kind = kinds[self.name]
  local is_big = self.name == 'brute'
  explode(self.x, self.y, kind.radius / 9, colors[kind.tint])
  add_score(kind.points, self.x, self.y)
  drop_loot(self.x, self.y, kind.gems)
  if is_big then
    shake_trauma(camera.shake, 0.8, 0.6)
    hit_stop(0.14)
    gamepad_rumble(0.7, 0.7, 0.3)
  else
    shake_shake(camera.shake, 2, 0.12)
  end
  play(is_big and 'boom' or 'pop', self.x)
  self:kill()
end

---Marks the path of a charge on the ground.
function enemy:draw_warning()
  if self.name ~= 'brute' or not self.winding_up then return end
  layer_push(layers.ground, self.x, self.y, self.aim)
  layer_rectangle_gradient_h(layers.ground, 0, -13, 230, 26, 0xE8434F90, 0xE8434F00)
  layer_pop(layers.ground)
end

function enemy:draw()
  local frame = (self.winding_up or self.charging) and 5 or self.walk.frame
  local size, flash = self.spring.main.x, self.flashing and colors.white or nil
  local x, y, sheet = math.snap(self.x, 1), math.snap(self.y, 1), spritesheets[self.name]
  layer_sprite_frame(layers.actors, sheet, frame, x, y, 0, size, size, nil, nil, nil, flash)
  if self.name == 'brute' and self.health > 0 then
    layer_rectangle(layers.actors, x - 14, y - 19, 28, 2, colors.ink)
    layer_rectangle(
      layers.actors,
      x - 14,
      y - 19,
      28 * self.health // self.full_health,
      2,
      colors.red
    )
  end
end

function enemy:destroy() self.collider:destroy() end
