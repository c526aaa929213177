-- Ground that moves. Each is made from a line drawn in the map. None of them knows of the fox: its
-- mover rides whatever it stands on, and it presses on that with its weight.

---@param owner table
---@param tag string
---@param body_type BodyType
---@param x number
---@param y number
---@param w number
---@param h number
---@return Collider
local function box(owner, tag, body_type, x, y, w, h)
  local body = collider(owner, tag, body_type, 'box', w, h)
  body:set_position(x, y)
  return body
end

---Gives a platform the velocity that takes it to a share of its line in the next step.
---@param platform Lift|Press
---@param share number
---@param dt number
local function head_for(platform, share, dt)
  local line, x, y = platform.line, platform.collider:get_position()
  local goal_x, goal_y = line.x + line.points[3] * share, line.y + line.points[4] * share
  platform.collider:set_velocity((goal_x - x) / dt, (goal_y - y) / dt)
end

---@param layer Layer
---@param image Image
---@param body Collider
local function draw_body(layer, image, body)
  local x, y = body:get_position()
  layer_sprite(
    layer,
    image,
    math.snap(x, 1),
    math.snap(y, 1),
    body:get_angle(),
    1,
    1,
    nil,
    image.height // 2
  )
end

---Glides to and fro.
---@class Lift: Entity
---@overload fun(line: TilemapObject): Lift
lift = class()

---@param line TilemapObject
function lift:new(line)
  make_entity(self)
  self.line, self.collider = line, box(self, 'ledge', 'kinematic', line.x, line.y, 46, 8)
end

function lift:destroy() self.collider:destroy() end

---@param dt number
function lift:update(dt)
  head_for(self, (1 - math.cos(2 * math.pi * run.clock / self.line.properties.seconds)) / 2, dt)
end

---@param layer Layer
function lift:draw(layer) draw_body(layer, images.lift, self.collider) end

---Waits, slams down and climbs back.
---@class Press: Entity
---@overload fun(line: TilemapObject): Press
press = class()

---@param line TilemapObject
function press:new(line)
  make_entity(self)
  self.line, self.collider = line, box(self, 'ground', 'kinematic', line.x, line.y, 32, 64)
  self.share = 0
end

function press:destroy() self.collider:destroy() end

---@param dt number
function press:update(dt)
  local line = self.line
  local turn = (run.clock / line.properties.seconds + line.properties.phase) % 1
  local falling, rising = math.clamp((turn - 0.4) / 0.12, 0, 1), math.max(turn - 0.65, 0) / 0.35
  local share = math.cubic_in(falling) - math.sine_in_out(rising)
  local nearness = 1 - math.abs(camera.x - line.x) / 260
  if share == 1 and self.share < 1 and nearness > 0 then
    local floor = line.y + line.points[4] + 30
    particles_emit(dust, line.x - 16, floor, 6, math.pi + 0.3)
    particles_emit(dust, line.x + 16, floor, 6, -0.3)
    shake_push(camera.shake, math.pi / 2, 3 * nearness)
    sound_play(sounds.slam, nearness)
  end
  self.share = share
  head_for(self, share, dt)
end

---@param layer Layer
function press:draw(layer) draw_body(layer, images.press, self.collider) end

---Slides on an upright joint, whose motor can float it but cannot bear the fox.
---@class Log: Entity
---@overload fun(line: TilemapObject): Log
log = class()

---@param line TilemapObject
function log:new(line)
  make_entity(self)
  self.mooring = box(self, 'ledge', 'static', line.x, map.height + 50, 4, 4)
  self.collider = box(self, 'ledge', 'dynamic', line.x, line.y, 30, 10)
  self.collider:set_density(5)
  self.collider:set_gravity_scale(0)
  self.collider:set_linear_damping(16)
  joint_prismatic(self.mooring, self.collider, line.x, line.y, 0, 1, {
    lower_translation = 0,
    upper_translation = line.points[4],
    motor_speed = -30,
    max_motor_force = 130,
  })
end

function log:destroy()
  self.collider:destroy()
  self.mooring:destroy()
end

---@param layer Layer
function log:draw(layer) draw_body(layer, images.log, self.collider) end

local PLANKS, SAG = 16, 9

---Planks on hinges, hung between two pegs.
---@class Bridge: Entity
---@overload fun(line: TilemapObject): Bridge
bridge = class()

---@param line TilemapObject
function bridge:new(line)
  make_entity(self)
  local function hinge(i)
    local share = i / PLANKS
    return line.x + line.points[3] * share, line.y + SAG * 4 * share * (1 - share)
  end

  self.parts = { box(self, 'ledge', 'static', line.x - 4, line.y, 4, 4) }
  for i = 1, PLANKS do
    local x1, y1 = hinge(i - 1)
    local x2, y2 = hinge(i)
    local plank = box(self, 'ledge', 'dynamic', (x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, 4)
    plank:set_angle(math.angle_to_point(x1, y1, x2, y2))
    plank:set_density(3)
    plank:set_linear_damping(1.5)
    joint_revolute(self.parts[i], plank, x1, y1)
    self.parts[i + 1] = plank
  end
  local x, y = hinge(PLANKS)
  self.parts[PLANKS + 2] = box(self, 'ledge', 'static', x + 4, y, 4, 4)
  joint_revolute(self.parts[PLANKS + 1], self.parts[PLANKS + 2], x, y)
end

function bridge:destroy()
  for _, part in ipairs(self.parts) do
    part:destroy()
  end
end

---@param layer Layer
function bridge:draw(layer)
  local last_x, last_y = self.parts[1]:get_position()
  for i = 2, #self.parts do
    local x, y = self.parts[i]:get_position()
    layer_line(layer, last_x, last_y - 16, x, y - 16, 1, colors.amber)
    last_x, last_y = x, y
    if i < #self.parts then
      layer_rectangle(layer, math.snap(x, 1), y - 16, 1, 15, colors.rust)
      draw_body(layer, images.plank, self.parts[i])
    end
  end
end
