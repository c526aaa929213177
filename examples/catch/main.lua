-- Catch the falling stars. examples/catch_v1 is the same game on the Anchor 1 tree.
require('anchor')({ title = 'Catch' })

physics_init()
physics_set_gravity(0, 60)
physics_register_tag('basket')
physics_register_tag('star')
physics_enable_sensor('star', 'basket')
bind('left', 'key:left')
bind('right', 'key:right')

local screen = layer_new('screen')
local stars, score = {}, 0

local Basket = class()

function Basket:new()
  make_entity(self)
  self.x, self.y = 240, 250
  self.spring = spring_new()
  self.collider = collider(self, 'basket', 'kinematic', 'box', 80, 10)
  self.collider:set_position(self.x, self.y)
end

---@param dt number
function Basket:update(dt)
  self.collider:sync()
  spring_update(self.spring, dt)
  local speed = 240 * input_axis('left', 'right')
  self.collider:set_velocity(math.clamp(speed, 10 * (40 - self.x), 10 * (440 - self.x)), 0)
end

local Star = class()

---@param x number
function Star:new(x)
  make_entity(self)
  self.x, self.y, self.radius = x, 20, 0
  self.collider = collider(self, 'star', 'dynamic', 'circle', 5)
  self.collider:set_position(self.x, self.y)
  self.timer = timer_new()
  timer_tween(self.timer, 0.5, self, { radius = 5 }, math.back_out)
end

---@param dt number
function Star:update(dt)
  self.collider:sync()
  timer_update(self.timer, dt)
  if self.y > height + 5 then self:kill() end
end

function Star:destroy() self.collider:destroy() end

local basket = Basket()
local sky = timer_new()
timer_every(sky, 0.5, function() stars[#stars + 1] = Star(random_float(40, 440)) end)

---@param dt number
function update(dt)
  sync_engine_globals()
  basket:update(dt)
  collection_update(stars, dt)
  timer_update(sky, dt)
  for _, event in ipairs(sensor_entities_begin('star', 'basket')) do
    event.a:kill()
    spring_pull(basket.spring, 'main', 0.3)
    score = score + 1
  end
  process_destroy_queue()
end

function draw()
  layer_rectangle(screen, 0, 0, width, height, 0x1b1f3bff)
  for _, star in ipairs(stars) do
    if not star._dead then layer_circle(screen, star.x, star.y, star.radius, 0xffd866ff) end
  end
  layer_push(screen, basket.x, basket.y, 0, basket.spring.main.x, basket.spring.main.x)
  layer_rounded_rectangle(screen, -40, -5, 80, 10, 4, 0x78dce8ff)
  layer_pop(screen)
  layer_text(screen, 'Caught: ' .. score, font_default(), 6, 4, 0xffffffff)
  layer_render(screen)
end
