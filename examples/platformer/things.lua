-- What the fox meets. Each is made from one of the map's objects.

---@param thing table
---@param object TilemapObject
---@param w number
---@param h number
local function make_pickup(thing, object, w, h)
  make_entity(thing)
  thing.x, thing.y = object.x, object.y
  thing.collider = collider(thing, 'pickup', 'static', 'box', w, h)
  thing.collider:set_position(object.x, object.y)
end

---@param layer Layer
---@param x number
---@param y number
---@param size number
local function draw_glow(layer, x, y, size)
  size = size * (1 + 0.04 * math.sin(run.clock * 9 + x))
  layer_set_blend_mode(layer, 'additive')
  layer_sprite(layer, images.glow, x, y, 0, size, size, nil, nil, 0xFFFFFF48)
  layer_set_blend_mode(layer, 'alpha')
end

---@class Gem: Entity
---@overload fun(object: TilemapObject): Gem
gem = class()

---@param object TilemapObject
function gem:new(object) make_pickup(self, object, 14, 16) end

function gem:destroy() self.collider:destroy() end

function gem:reach()
  run.gems = run.gems + 1
  particles_emit(sparks, self.x, self.y, 9, nil, colors.yellow)
  sound_play(sounds.gem, 1, 1 + run.gems % 3 * 0.125)
  spring_pull(hud_spring, 'main', 0.5)
  self:kill()
end

---@param layer Layer
function gem:draw(layer)
  local phase = run.clock + self.x / 100
  local y = self.y + math.snap(1.5 * math.sin(phase * 3), 1)
  layer_spritesheet(layer, spritesheets.gem, math.floor(phase * 9) % 6 + 1, self.x, y)
end

---@class Flag: Entity
---@overload fun(object: TilemapObject): Flag
flag = class()

---@param object TilemapObject
function flag:new(object) make_pickup(self, object, 12, 100) end

function flag:destroy() self.collider:destroy() end

---@param hero Fox
function flag:reach(hero)
  if self.raised then return end
  self.raised, hero.home_x, hero.home_y = true, self.x, self.y
  particles_emit(sparks, self.x + 5, self.y - 14, 14, nil, colors.cyan)
  sound_play(sounds.flag)
end

---@param layer Layer
function flag:draw(layer)
  local frame = self.raised and math.floor(run.clock * 8) % 4 + 2 or 1
  layer_spritesheet(layer, spritesheets.flag, frame, self.x, self.y - 7)
end

---@class Beacon: Entity
---@overload fun(object: TilemapObject): Beacon
beacon = class()

---@param object TilemapObject
function beacon:new(object)
  make_pickup(self, object, 24, 100)
  self.timer = timer_new()
end

function beacon:destroy() self.collider:destroy() end

function beacon:reach()
  if run.finished then return end
  finish_run()
  particles_emit(sparks, self.x, self.y - 40, 60, nil, colors.amber)
  shake_trauma(camera.shake, 0.6, 0.6)
  sound_play(sounds.win)
  timer_after(self.timer, 1.5, function() show_menu('result') end)
end

---@param dt number
function beacon:update(dt)
  timer_update(self.timer, dt)
  if run.finished then particles_emit(flames, self.x, self.y - 43, 70 * dt) end
end

---@param layer Layer
function beacon:draw(layer)
  layer_image(layer, images.beacon, self.x, self.y - 16)
  if run.finished then draw_glow(layer, self.x, self.y - 48, 2) end
end

---@class Light: Entity
---@overload fun(object: TilemapObject): Light
light = class()

---@param object TilemapObject
function light:new(object)
  make_entity(self)
  self.x, self.y = object.x, object.y
end

---@param layer Layer
function light:draw(layer) draw_glow(layer, self.x, self.y, 1) end

---@class Beetle: Entity
---@overload fun(object: TilemapObject): Beetle
beetle = class()

---@param object TilemapObject
function beetle:new(object)
  make_entity(self)
  self.x, self.y, self.facing = object.x, object.y, -1
  self.collider = collider(self, 'beetle', 'kinematic', 'box', 12, 8)
  self.mover =
    mover_new(self.x, self.y, 12, 8, { solid = { 'ground', 'hazard' }, collider = self.collider })
  self.animation = animation_new('beetle', 0.14)
end

function beetle:destroy() self.collider:destroy() end

function beetle:stomp()
  particles_emit(sparks, self.x, self.y, 14, nil, colors.pink)
  shake_push(camera.shake, math.pi / 2, 3)
  sound_play(sounds.stomp)
  self:kill()
end

---It turns at walls, and where a small cast ahead of its feet finds no level ground.
---@param dt number
function beetle:update(dt)
  local body, ahead = self.mover, self.x + 8 * self.facing
  local footing = circlecast_entity(ahead, self.y, ahead, self.y + 4, 1, { 'ground' })
  if body.wall == self.facing or body.grounded and not footing then self.facing = -self.facing end
  body.vx, body.vy = 24 * self.facing, body.vy + 900 * dt
  mover_update(body, dt)
  self.x, self.y = body.x, body.y
  animation_update(self.animation, dt)
end

---@param layer Layer
function beetle:draw(layer)
  layer_sprite(
    layer,
    self.animation,
    math.snap(self.x, 1),
    math.snap(self.y + 4, 1),
    0,
    self.facing,
    1,
    8,
    11
  )
end
