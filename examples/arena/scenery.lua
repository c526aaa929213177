-- The sky, the platform, and the shock waves that light up its floor.

---@class ShockWave: Entity
---@overload fun(x: number, y: number, reach: number): ShockWave
shock_wave = class()

---A widening ring that is never painted: it is the stencil through which the floor lights up.
---@param x number
---@param y number
---@param reach number
function shock_wave:new(x, y, reach)
  make_entity(self)
  self.x, self.y, self.radius, self.thickness = x, y, 4, 10 + reach / 4
  self.timer = timer_new()
  local ending = { radius = reach, thickness = 1 }
  timer_tween(
    self.timer,
    0.2 + reach / 300,
    self,
    ending,
    math.sine_out,
    function() self:kill() end
  )
  shock_waves[#shock_waves + 1] = self
end

---@param dt number
function shock_wave:update(dt) timer_update(self.timer, dt) end

function shock_wave:draw()
  layer_circle_line(layers.ground, self.x, self.y, self.radius, colors.white, self.thickness)
end

---The further away something is, the less it moves with the camera.
function draw_sky()
  local layer = layers.ground
  camera_attach(camera, layer, 0.12, 0.12)
  layer_image(layer, images.sky, 0, 0)
  camera_detach(camera, layer)
  for depth = 2, 3 do
    camera_attach(camera, layer, depth / 5, depth / 5)
    for i = 1, 8 do
      local x = math.loop(i * 331 + depth * (120 + 2.5 * time), 800) - 400
      local y = math.loop(i * 173 + depth * 60, 440) - 210
      layer_spritesheet(
        layer,
        spritesheets.clouds,
        i % 3 + 1,
        x,
        y,
        depth == 2 and 0x9C9CC0FF or nil
      )
    end
    camera_detach(camera, layer)
  end
end

function draw_floor()
  local layer, y = layers.ground, 24 -- The cliff below it moves the picture's middle down.
  camera_attach(camera, layer)
  layer_image(layer, images.floor, 0, y)
  layer_particles(layer, stains)
  if #shock_waves > 0 then
    layer_stencil_mask(layer)
    draw_all(shock_waves)
    layer_stencil_test(layer)
    layer_image(layer, images.floor_lights, 0, y)
    layer_stencil_off(layer)
  end
  for _, each in ipairs(enemies) do
    each:draw_warning()
  end
  draw_all(portals)
  layer_particles(layer, dust)
  if entities[hero_id] then entities[hero_id]:draw_ring() end
  camera_detach(camera, layer)
end
