-- What is only seen and heard: sounds, particles, explosions, floating words and the scenery.

---@param name string
---@param x? number Where in the world it happens, which places it between the ears.
---@param pitch? number By default it varies a little, so that repeats do not grate.
function play(name, x, pitch)
  local pan = x and math.clamp((x - camera.x) / width, -0.6, 0.6) or 0
  sound_play(sounds[name], 1, pitch or random_float(0.94, 1.06), { pan = pan })
end

---@param name string
function play_music(name) music_crossfade(music_tracks[name], 0.8, true) end

---Time crawls and does not quite stop, so that the hero still hears a key that is pressed meanwhile.
---@param seconds number
function hit_stop(seconds) hit_stop_start(freeze, seconds, 0.05) end

---@class Burst: Entity
---@overload fun(sheet: string, x: number, y: number, size: number): Burst
burst = class()

---Plays a spritesheet once.
---@param sheet string
---@param x number
---@param y number
---@param size number
function burst:new(sheet, x, y, size)
  make_entity(self)
  self.x, self.y, self.size, self.angle = x, y, size, random_angle()
  self.animation = animation_new(sheet, 0.04, 'once', { [0] = function() self:kill() end })
  effects[#effects + 1] = self
end

---@param dt number
function burst:update(dt) animation_update(self.animation, dt) end

function burst:draw()
  layer_sprite(layers.front, self.animation, self.x, self.y, self.angle, self.size, self.size)
end

---@class Popup: Entity
---@overload fun(text: string, x: number, y: number, tint: Color): Popup
popup = class()

---@param text string
---@param x number
---@param y number
---@param tint Color
function popup:new(text, x, y, tint)
  make_entity(self)
  self.text, self.x, self.y, self.tint = text, x, y - 14, tint
  self.timer = timer_new()
  timer_tween(self.timer, 0.8, self, { y = y - 34 }, math.quint_out, function() self:kill() end)
  effects[#effects + 1] = self
end

---@param dt number
function popup:update(dt) timer_update(self.timer, dt) end

function popup:draw() write(self.text, self.x, self.y, self.tint, 'center') end

---@class ShockWave: Entity
---@overload fun(x: number, y: number, reach: number): ShockWave
shock_wave = class()

---A widening ring that is never painted: it is the stencil through which the floor lights up.
---@param x number
---@param y number
---@param reach number
function shock_wave:new(x, y, reach)
  make_entity(self)
  self.x, self.y, self.radius, self.thickness = x, y, 4, 6 + reach / 7
  self.timer = timer_new()
  local ending = { radius = reach, thickness = 0.5 }
  timer_tween(
    self.timer,
    0.3 + reach / 300,
    self,
    ending,
    math.quad_out,
    function() self:kill() end
  )
  shock_waves[#shock_waves + 1] = self
end

---@param dt number
function shock_wave:update(dt) timer_update(self.timer, dt) end

function shock_wave:draw()
  layer_circle_line(layers.ground, self.x, self.y, self.radius, colors.white, self.thickness)
end

---@param x number
---@param y number
---@param size number About 1.
---@param tint Color
function explode(x, y, size, tint)
  burst('explosion', x, y, size)
  shock_wave(x, y, 60 * size)
  particles_emit(debris, x, y, 22 * size, nil, tint)
  particles_emit(stains, x, y, 9 * size, nil, color_mix(tint, colors.stone, 0.6))
end

---@param list {draw: fun(self: table)}[]
function draw_all(list)
  for _, each in ipairs(list) do
    each:draw()
  end
end

---The further away something is, the less it moves with the camera.
function draw_sky()
  local layer = layers.ground
  camera_attach(camera, layer, 0.12, 0.12)
  layer_image(layer, images.sky, 0, 0)
  camera_detach(camera, layer)
  for depth = 2, 3 do
    camera_attach(camera, layer, depth / 5, depth / 5)
    for i = 1, 11 do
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
  camera_detach(camera, layer)
end
