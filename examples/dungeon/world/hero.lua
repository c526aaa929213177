-- The hero: a candle who walks, dashes through harm, and carries the light that the player sees by.

local SPEED, DASH_SPEED = 88, 290
local DASH_TIME, DASH_REST, MERCY_TIME = 0.17, 0.55, 1.1
local WISP_ORBIT, WISP_PERIOD = 30, 0.2

---@class Hero: Entity
---@overload fun(x: number, y: number): Hero
Hero = class()

---@param x number
---@param y number
function Hero:new(x, y)
  make_entity(self)
  self.x, self.y, self.radius = x, y, 4
  self.heading, self.facing = 0, 1
  self.dashing, self.can_dash, self.shielded = false, true, false
  self.timer, self.spring = timer_new(), spring_new()
  self.animation = animation_new('hero', 0.1)
  self.sword = Sword(self)
  self.wisp = { x = x, y = y }
  self.light = { x = x, y = y, radius = stats.light, color = 0xFFD096FF, falloff = 0.9, depth = 7 }
  self.collider = collider(self, 'hero', 'dynamic', 'circle', 5)
  self.collider:set_position(x, y)
  self.collider:set_friction(0)
  timer_every(self.timer, WISP_PERIOD, function() self:sting_with_wisp() end)
end

---@param dt number
function Hero:update(dt)
  self.collider:sync()
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  self:carry_light(dt)
  if run.hearts == 0 then return end

  local x, y = input_analog_vector('left', 'right', 'up', 'down')
  local moving = x ~= 0 or y ~= 0
  if moving then self.heading = math.angle(x, y) end
  if input_pressed('dash') and self.can_dash then self:dash() end
  if not self.dashing then self:walk(x, y, dt) end
  self.sword:update(dt)

  local swinging = self.sword:is_swinging()
  local across = math.cos(swinging and self.sword.angle or self.heading)
  if math.abs(across) > 0.1 then self.facing = math.sign(across) end
  pose(self, (swinging or self.dashing) and 'blow' or moving and 'walk' or 'rest', dt)
end

---@param x number
---@param y number
---@param dt number
function Hero:walk(x, y, dt)
  local speed = self.sword:is_swinging() and SPEED / 2 or SPEED
  local vx, vy = self.collider:get_velocity()
  vx, vy = math.lerp_dt(0.9, 0.11, dt, vx, x * speed), math.lerp_dt(0.9, 0.11, dt, vy, y * speed)
  self.collider:set_velocity(vx, vy)
end

---@param dt number
function Hero:carry_light(dt)
  local light = self.light
  light.x, light.y = self.x, self.y - 3
  light.radius = math.lerp_dt(0.9, 0.8, dt, light.radius, run.hearts > 0 and stats.light or 30)
  if stats.wisp > 0 then
    local dx, dy = math.rotate(WISP_ORBIT, 0, 4 * run.seconds)
    self.wisp.x, self.wisp.y = self.x + dx, self.y + dy
  end
end

function Hero:sting_with_wisp()
  if stats.wisp == 0 or run.hearts == 0 then return end
  for _, target in ipairs(level_targets(self.wisp, 11)) do
    target:strike(stats.wisp, angle_between(self, target), 60)
  end
end

function Hero:dash()
  self.dashing, self.can_dash = true, false
  self.collider:set_velocity(math.rotate(DASH_SPEED, 0, self.heading))
  local trampled, wake = {}, stats.trample > 0 and particles.embers or particles.dust
  timer_during(self.timer, DASH_TIME, function(dt)
    particles_emit(wake, self.x, self.y, 110 * dt)
    if stats.trample > 0 then self:trample(trampled) end
  end, function() self.dashing = false end)
  timer_after(self.timer, DASH_REST, function() self.can_dash = true end)
  spring_pull(self.spring, 'main', 0.35)
  play_at('dash', self)
end

---@param trampled table<integer, boolean> The ids of those that this dash has struck already.
function Hero:trample(trampled)
  for _, target in ipairs(level_targets(self, 10)) do
    if not trampled[target.id] then target:strike(stats.trample, self.heading, 120) end
    trampled[target.id] = true
  end
end

---@param source {x: number, y: number}
---@return boolean landed
function Hero:hurt(source)
  if self.dashing or self.shielded or run.outcome then return false end
  run.hearts, run.unscathed = math.max(run.hearts - stats.frailty, 0), false
  self.shielded = true
  timer_after(self.timer, MERCY_TIME, function() self.shielded = false end)
  self.collider:set_velocity(math.rotate(230, 0, angle_between(source, self)))
  self.light.radius = self.light.radius * 0.55

  spring_pull(self.spring, 'main', -0.4)
  particles_emit(particles.chips, self.x, self.y - 8, 14, nil, colors.wax)
  effect_jolt(0.8, 0.13)
  gamepad_rumble(0.9, 0.6, 0.25)
  play_at('hurt', self)
  if run.hearts == 0 then self:go_out() end
  return true
end

function Hero:go_out()
  if stats.rebirth > 0 then
    run_heal(stats.rebirth)
    cards_put(array.index(run.slots, 'phoenix') --[[@as integer]], false)
    level_blast(self, 70, 8)
    return
  end
  run_finish('lost')
  self.collider:set_linear_damping(20)
  pose(self, 'warn', 0)
  effect_puff(self.x, self.y - 14)
  play_music(nil)
  play_at('snuff', self)
  timer_after(self.timer, 1.6, function() go_to('ending') end)
end

---@param layer Layer
function Hero:draw(layer)
  local blinking = self.shielded and time % 0.14 < 0.07
  draw_actor(layer, self, 0, blinking and colors.red or nil)
  if not self.sword:is_swinging() then self.sword:draw(layer) end
end

---@param layer Layer
function Hero:shine(layer)
  if run.hearts == 0 then return end
  local lean = self.collider:get_velocity() / DASH_SPEED
  local x = math.snap(self.x, 1) + (self.animation.frame == 8 and 4 or 0) * self.facing
  draw_clip(layer, 'flame', x, self.y - 12, -1.2 * lean)
  if self.sword:is_swinging() then self.sword:draw_swing(layer) end
  if stats.wisp > 0 then draw_clip(layer, 'wisp', self.wisp.x, self.wisp.y - 4) end
end

function Hero:destroy() self.collider:destroy() end
