-- Catch the falling stars, on the Anchor 1 tree. examples/catch is the same game without it.
require('anchor.v1')({ title = 'Catch' })

an:physics_init()
an:physics_set_gravity(0, 60)
an:physics_tag('basket')
an:physics_tag('star')
an:physics_sensor('star', 'basket')
an:bind('left', 'key:left')
an:bind('right', 'key:right')

local screen = an:layer('screen')
local score = 0

local Basket = object:extend()

function Basket:new()
  object.new(self, 'basket')
  self.x, self.y = 240, 250
  self:add(spring())
  self:add(collider('basket', 'kinematic', 'box', 80, 10))
  self.collider:set_position(self.x, self.y)
end

function Basket:update()
  local speed = 240 * an:get_axis('left', 'right')
  self.collider:set_velocity(math.clamp(speed, 10 * (40 - self.x), 10 * (440 - self.x)), 0)
end

local Star = object:extend()

---@param x number
function Star:new(x)
  object.new(self)
  self.x, self.y, self.radius = x, 20, 0
  self:add(collider('star', 'dynamic', 'circle', 5))
  self.collider:set_position(self.x, self.y)
  self:add(timer())
  self.timer:tween(0.5, self, { radius = 5 }, math.back_out)
end

function Star:update()
  if self.y > an.height + 5 then self:kill() end
end

an:add(Basket())
an:add(object('stars'))
an.timer:every(0.5, function() an.stars:add(Star(random_float(40, 440))) end)

an:late_action(function()
  for _, event in ipairs(an:sensor_begin_events('star', 'basket')) do
    event.a:kill()
    an.basket.spring:pull('main', 0.3)
    score = score + 1
  end
end)

function draw()
  local basket = an.basket
  screen:rectangle(0, 0, an.width, an.height, 0x1b1f3bff)
  for _, star in ipairs(an.stars.children) do
    screen:circle(star.x, star.y, star.radius, 0xffd866ff)
  end
  screen:push(basket.x, basket.y, 0, basket.spring.main.x, basket.spring.main.x)
  screen:rounded_rectangle(-40, -5, 80, 10, 4, 0x78dce8ff)
  screen:pop()
  screen:text('Caught: ' .. score, font_default(), 6, 4, 0xffffffff)
  screen:render()
end
