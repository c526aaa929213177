-- The hero, and the shots that both sides fire.

MAX_HEARTS = 5
local SPEED, DASH_SPEED = 108, 340
local DASH_TIME, DASH_REST = 0.16, 0.7
local FIRE_DELAY, POWER_TIME = 0.14, 10

---@class Player: Entity
---@overload fun(x: number, y: number): Player
player = class()

---@param x number
---@param y number
function player:new(x, y)
  make_entity(self)
  self.x, self.y = x, y
  self.hearts, self.barrels = MAX_HEARTS, 1
  self.aim, self.aims_with_mouse = 0, false
  self.firing, self.loaded, self.can_dash = false, true, true
  self.dashing, self.shielded, self.flashing = false, false, false
  self.timer = timer_new()
  self.spring = spring_new()
  spring_add(self.spring, 'recoil', 0, 7)
  self.idle = aseprite_animation('hero', 'idle')
  self.run = aseprite_animation('hero', 'run')
  self.running = false
  self.collider = collider(self, 'player', 'dynamic', 'circle', 5)
  self.collider:set_position(x, y)
  self.collider:set_friction(0)
end

---@param dt number
function player:update(dt)
  self.collider:sync()
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  self:take_aim()
  if self.firing and self.loaded then self:shoot() end
  self:move(dt)
  animation_update(self.running and self.run or self.idle, dt)
end

---The mouse aims and its button fires. The arrow keys and the right stick do both at once.
function player:take_aim()
  local dx, dy = mouse_delta()
  if dx ~= 0 or dy ~= 0 then self.aims_with_mouse = true end
  local x, y = input_analog_vector('aim_left', 'aim_right', 'aim_up', 'aim_down')
  local pointing = x ~= 0 or y ~= 0
  if pointing then
    self.aim, self.aims_with_mouse = math.angle(x, y), false
  elseif self.aims_with_mouse then
    self.aim = math.angle_to_point(self.x, self.y, camera.mouse.x, camera.mouse.y)
  end
  self.firing = pointing or input_down('fire')
end

---@param dt number
function player:move(dt)
  local x, y = input_analog_vector('left', 'right', 'up', 'down')
  self.running = x ~= 0 or y ~= 0
  if input_pressed('dash') and self.can_dash then
    self:dash(self.running and math.angle(x, y) or self.aim)
  end
  if self.dashing then
    particles_emit(dust, self.x, self.y, 160 * dt, nil, colors.cyan)
    return
  end
  local vx, vy = self.collider:get_velocity()
  self.collider:set_velocity(
    math.lerp_dt(0.9, 0.1, dt, vx, x * SPEED),
    math.lerp_dt(0.9, 0.1, dt, vy, y * SPEED)
  )
  if self.running then particles_emit(dust, self.x, self.y + 7, 12 * dt, nil, colors.steel) end
end

---Nothing hurts the hero during a dash, and whatever is in the way takes a blow.
---@param angle number
function player:dash(angle)
  self.dashing, self.can_dash = true, false
  self.collider:set_velocity(math.rotate(DASH_SPEED, 0, angle))
  timer_after(self.timer, DASH_TIME, function() self.dashing = false end)
  timer_after(self.timer, DASH_REST, function() self.can_dash = true end)
  spring_pull(self.spring, 'main', -0.3)
  play('dash', self.x)
end

function player:shoot()
  local rapid = self:power_left('rapid') > 0
  self.loaded = false
  timer_after(self.timer, FIRE_DELAY * (rapid and 0.6 or 1), function() self.loaded = true end)

  local dx, dy = math.rotate(11, 0, self.aim)
  local spread = self:power_left('spread') > 0
  local count = self.barrels + (spread and 2 or 0)
  for i = 1, count do
    local angle = self.aim + (i - (count + 1) / 2) * (spread and 0.2 or 0.09)
    local speed = random_float(340, 390)
    shot('bullet', self.x + dx, self.y + dy, angle, speed, rapid and colors.yellow or colors.cyan)
  end
  particles_emit(sparks, self.x + dx, self.y + dy, 2, self.aim)
  spring_pull(self.spring, 'recoil', 4)
  shake_push(camera.shake, self.aim + math.pi, 1)
  play('shoot', self.x)
end

---A power-up is nothing but a named timer that has not run out.
---@param name string
function player:gain_power(name)
  timer_after(self.timer, POWER_TIME, name, function() play('select') end)
end

---@param name string
---@return number share From 1 when it is picked up to 0.
function player:power_left(name) return (timer_get_time_left(self.timer, name) or 0) / POWER_TIME end

---@param angle number The way that the blow travels.
function player:hit(angle)
  if self.dashing or self.shielded or self._dead then return end
  self.hearts, self.shielded, self.flashing = self.hearts - 1, true, true
  streak = 0
  timer_after(self.timer, 0.1, function() self.flashing = false end)
  timer_after(self.timer, 1.3, function() self.shielded = false end)
  self.collider:set_velocity(math.rotate(240, 0, angle))
  for _, near in ipairs(query_entities_circle(self.x, self.y, 44, { 'enemy' })) do
    near:push(math.angle_to_point(self.x, self.y, near.x, near.y), 260)
  end

  spring_pull(self.spring, 'main', 0.6)
  particles_emit(debris, self.x, self.y, 14, nil, colors.white)
  shake_trauma(camera.shake, 0.9, 0.5)
  hit_stop(0.12)
  gamepad_rumble(0.9, 0.6, 0.25)
  play('hurt', self.x)
  if self.hearts == 0 then
    explode(self.x, self.y, 1.5, colors.cyan)
    self:kill()
  end
end

---A ring at the hero's feet picks it out of a crowd, and is bright while a dash is ready.
function player:draw_ring()
  layer_push(layers.ground, math.snap(self.x, 1), math.snap(self.y, 1) + 5, 0, 1, 0.6)
  layer_circle_line(layers.ground, 0, 0, 11, self.can_dash and colors.cyan or colors.steel, 1.5)
  layer_pop(layers.ground)
end

function player:draw()
  local blinking = self.shielded and time % 0.16 < 0.08
  local layer, size = layers.actors, self.spring.main.x
  local x, y = math.snap(self.x, 1), math.snap(self.y, 1)
  local facing = math.cos(self.aim) < 0 and -1 or 1
  local flash = self.flashing and colors.white or self.dashing and colors.blue or nil
  local tint = blinking and colors.red or nil
  local body = self.running and self.run or self.idle
  layer_sprite(layer, body, x, y, 0, facing * size, size, 8, 10, tint, flash)
  layer_sprite(layer, images.gun, x, y + 1, self.aim, 1, facing, self.spring.recoil.x - 2, 2)
end

function player:destroy() self.collider:destroy() end

---@class Shot: Entity
---@overload fun(tag: string, x: number, y: number, angle: number, speed: number, tint: Color): Shot
shot = class()

---@param tag 'bullet'|'spit' The hero's or a monster's.
---@param x number
---@param y number
---@param angle number
---@param speed number
---@param tint Color
function shot:new(tag, x, y, angle, speed, tint)
  make_entity(self)
  self.tag, self.x, self.y, self.angle, self.tint = tag, x, y, angle, tint
  self.life = 340 / speed
  self.collider = collider(self, tag, 'dynamic', 'circle', 3, { sensor = true })
  self.collider:set_position(x, y)
  self.collider:set_velocity(math.rotate(speed, 0, angle))
  shots[#shots + 1] = self
end

---@param dt number
function shot:update(dt)
  self.collider:sync()
  self.life = self.life - dt
  if self.tag == 'spit' then particles_emit(dust, self.x, self.y, 16 * dt, nil, self.tint) end
  if self.life <= 0 then self:kill() end
end

function shot:draw()
  local layer, x, y = layers.actors, self.x, self.y
  if self.tag == 'spit' then
    layer_circle(layer, x, y, 3.6 + 0.6 * math.sin(self.life * 25), self.tint)
    layer_circle(layer, x, y, 2, colors.white)
  else
    local dx, dy = math.rotate(3, 0, self.angle)
    layer_capsule(layer, x - dx, y - dy, x + dx, y + dy, 2, self.tint)
    layer_capsule(layer, x, y, x + dx, y + dy, 1.2, colors.white)
  end
end

function shot:destroy() self.collider:destroy() end
