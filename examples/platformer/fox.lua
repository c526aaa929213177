-- The hero. A mover does the colliding; what is here is the feel. Speeds are pixels a second.

local RUN_SPEED, GROUND_GRIP, AIR_GRIP = 125, 1300, 850
local JUMP_SPEED, MAX_FALL_SPEED, WALL_SLIDE_SPEED = 305, 340, 55
local RISE_GRAVITY, FALL_GRAVITY, LET_GO_GRAVITY = 900, 1300, 2600
local COYOTE_TIME = 0.1 -- A jump still works for this long after the ground or a wall is left.
local JUMP_BUFFER = 0.12 -- And one that is pressed this long too early waits for the ground.
local WALL_JUMP_LOCK = 0.14 -- Steering is off for this long, so that the fox gets clear.
local WEIGHT, WATER_LEVEL = 260, 280

---@class Fox: Entity
---@overload fun(x: number, y: number): Fox
fox = class()

---@param x number
---@param y number
function fox:new(x, y)
  make_entity(self)
  self.x, self.y, self.home_x, self.home_y = x, y, x, y
  self.facing, self.hidden, self.gaze = 1, false, { x = x, y = y }
  self.coyote, self.buffer, self.lock, self.last_wall = 0, 0, 0, 0
  self.collider = collider(self, 'fox', 'kinematic', 'box', 10, 14)
  self.mover = mover_new(x, y, 10, 14, {
    solid = { 'ground' },
    one_way = { 'ledge' },
    step_height = 4,
    collider = self.collider,
  })
  self.timer, self.spring = timer_new(), spring_new()
  self:play('idle')
end

function fox:destroy() self.collider:destroy() end

---@param clip string
function fox:play(clip)
  if clip == self.clip then return end
  self.clip, self.animation = clip, aseprite_animation('fox', clip)
end

---@param speed number
function fox:launch(speed)
  self.mover.vy, self.coyote, self.buffer = -speed, 0, 0
  spring_pull(self.spring, 'main', 0.3)
end

function fox:jump()
  local body = self.mover
  if input_down('down') and mover_drop(body) then
    self.coyote, self.buffer = 0, 0
    return
  end
  if self.last_wall ~= 0 then
    body.vx, self.lock, self.facing = -self.last_wall * RUN_SPEED, WALL_JUMP_LOCK, -self.last_wall
  end
  body.vx = body.vx + body.ground_vx
  self:launch(JUMP_SPEED)
  particles_emit(dust, self.x + self.last_wall * 5, self.y + 6, 4, -math.pi / 2)
  sound_play(sounds.jump, 1, random_float(0.94, 1.06))
end

---@param dt number
function fox:steer(dt)
  local body = self.mover
  local direction = run.finished and 0 or input_axis('left', 'right')
  self.coyote, self.buffer, self.lock = self.coyote - dt, self.buffer - dt, self.lock - dt
  run.started = run.started or direction ~= 0

  if self.lock <= 0 then
    local change = (body.grounded and GROUND_GRIP or AIR_GRIP) * dt
    body.vx = body.vx + math.clamp(direction * RUN_SPEED - body.vx, -change, change)
    if direction ~= 0 then self.facing = math.sign(direction) end
  end

  local gravity = body.vy > 0 and FALL_GRAVITY
    or input_down('jump') and RISE_GRAVITY
    or LET_GO_GRAVITY
  self.sliding = not body.grounded and body.vy > 0 and body.wall * direction > 0
  body.vy = math.min(body.vy + gravity * dt, self.sliding and WALL_SLIDE_SPEED or MAX_FALL_SPEED)

  if body.grounded or body.wall ~= 0 and self.lock <= 0 and body.vy > -JUMP_SPEED / 2 then
    self.coyote, self.last_wall = COYOTE_TIME, body.grounded and 0 or body.wall
  end
  if input_pressed('jump') and not run.finished then self.buffer = JUMP_BUFFER end
  if self.buffer > 0 and self.coyote > 0 then self:jump() end
end

function fox:touch_things()
  local body = self.mover
  if body.grounded then
    physics_apply_force_at(body.ground_body, 0, WEIGHT, body.ground_x, body.ground_y)
  end
  for _, pickup in ipairs(self.collider:get_touching({ 'pickup' })) do
    if not pickup._dead then pickup:reach(self) end
  end

  local hurt = body.squeezed or self.y > WATER_LEVEL
  for _, other in ipairs(query_entities_aabb(self.x, self.y, 8, 14, { 'beetle', 'hazard' })) do
    if other ~= land and body.vy > 0 and self.y < other.y - 4 then
      other:stomp()
      self:launch(JUMP_SPEED)
    else
      hurt = true
    end
  end
  if hurt then self:fall() end
end

---Vanishes, and comes back at the last flag.
function fox:fall()
  run.falls, self.hidden = run.falls + 1, true
  particles_emit(
    sparks,
    self.x,
    self.y,
    24,
    nil,
    self.y > WATER_LEVEL and colors.cyan or colors.orange
  )
  shake_trauma(camera.shake, 0.8, 0.35)
  sound_play(sounds.hurt)
  timer_after(self.timer, 0.55, function()
    local body = self.mover
    body.x, body.y, body.vx, body.vy, body.grounded = self.home_x, self.home_y, 0, 0, false
    self.hidden, self.coyote, self.buffer = false, 0, 0
    spring_pull(self.spring, 'main', 0.6)
    particles_emit(dust, body.x, body.y, 10, -math.pi / 2)
  end)
end

---@param dt number
function fox:animate(dt)
  local body = self.mover
  if body.landed and body.landing_speed > 120 then
    spring_pull(self.spring, 'main', -body.landing_speed / 1000)
    particles_emit(dust, self.x - 3, self.y + 6, 3, math.pi + 0.3)
    particles_emit(dust, self.x + 3, self.y + 6, 3, -0.3)
    sound_play(sounds.land, body.landing_speed / MAX_FALL_SPEED)
  end
  local running = body.grounded and math.abs(body.vx) > 15
  if running or self.sliding then
    particles_emit(
      dust,
      self.x + (self.sliding and 5 or -4) * self.facing,
      self.y + 6,
      12 * dt,
      -math.pi / 2
    )
  end
  self:play(
    running and 'run'
      or body.grounded and 'idle'
      or self.sliding and 'slide'
      or body.vy < 0 and 'jump'
      or 'fall'
  )
  animation_update(self.animation, dt)
end

---@param dt number
function fox:update(dt)
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  if self.hidden then return end

  local body = self.mover
  self:steer(dt)
  mover_update(body, dt)
  body.x = math.clamp(body.x, 5, map.width - 5)
  self.x, self.y = body.x, body.y
  self.gaze.x, self.gaze.y = self.x + body.vx * 0.35 + self.facing * 12, self.y - 8
  self:animate(dt)
  self:touch_things()
end

---@param layer Layer
function fox:draw(layer)
  if self.hidden then return end
  -- A box stands on a slope by one corner, so the picture goes down to where its middle would.
  local below = raycast_entity(self.x, self.y, self.x, self.y + 12.5, { 'ground' })
  local feet = self.mover.grounded and below and (below.point_y + self.y + 7) / 2 or self.y + 7
  local stretch, facing = self.spring.main.x, self.sliding and -self.facing or self.facing
  local x, y = math.snap(self.x, 1), math.snap(feet, 1)
  layer_sprite(layer, self.animation, x, y, 0, facing * (2 - stretch), stretch, 13, 20)
end
