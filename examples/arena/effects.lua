-- What is only seen and heard: sounds, hit-stop, explosions and floating words.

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
