-- What is only for show. Nothing here changes the game, and replays do not compare it.

---@class Effect
---@field x number
---@field y number
---@field life number Seconds in all.
---@field age? number From 0 to 1.
---@field draw? fun(self: Effect, layer: Layer) In the world.
---@field text? string On the screen.
---@field light? LightSettings
---@field [string] any

---@return table<string, Particles>
function effects_new_particles()
  return {
    sparks = particles_new({
      shape = 'line',
      life = { 0.1, 0.25 },
      speed = { 110, 260 },
      spread = 1.4,
      drag = 9,
      colors = { colors.white, colors.yellow, colors.fire },
      sizes = { 2, 1 },
    }),
    embers = particles_new({
      shape = 'square',
      life = { 0.4, 1.2 },
      speed = { 4, 30 },
      radius = 4,
      gravity_y = -55,
      drag = 1.5,
      colors = { colors.yellow, colors.fire, colors.red },
      sizes = { 2, 1, 1 },
    }),
    chips = particles_new({
      shape = 'square',
      life = { 0.25, 0.6 },
      speed = { 30, 150 },
      gravity_y = 160,
      drag = 5,
      sizes = { 3, 2, 0 },
    }),
    dust = particles_new({
      life = { 0.2, 0.45 },
      speed = { 4, 18 },
      radius = 3,
      colors = { 0xF2DFB8A0, 0x959BB040 },
      sizes = { 5, 0 },
    }),
    stains = particles_new({
      shape = 'square',
      life = { 14, 22 },
      speed = { 10, 220 },
      drag = 14,
      scale = { 0.5, 1.3 },
      colors = { 0xA0A0A0C0 },
      sizes = { 2.5, 2.5, 2.5, 0 },
    }),
  }
end

---@param effect Effect
local function add(effect)
  effect.age = 0
  effects[#effects + 1] = effect
end

---@param dt number
function effects_update(dt)
  for i = #effects, 1, -1 do
    local effect = effects[i]
    effect.age = effect.age + dt / effect.life
    if effect.age >= 1 then table.remove(effects, i) end
  end
  for _, brazier in ipairs(level.braziers) do
    if brazier.used then particles_emit(particles.embers, brazier.x, brazier.y - 16, 9 * dt) end
  end
  for _, system in pairs(particles) do
    particles_update(system, dt)
  end
end

function effects_clear()
  effects = replay_ignore({})
  for _, system in pairs(particles) do
    particles_clear(system)
  end
end

---Shakes the camera, and stops time for a moment.
---@param trauma number
---@param seconds number
function effect_jolt(trauma, seconds)
  if options.shake then shake_trauma(camera.shake, trauma, 0.35) end
  if seconds > 0 then hit_stop_start(freeze, seconds) end
end

---@param self Effect
---@param layer Layer
local function draw_puff(self, layer) draw_clip(layer, 'puff', self.x, self.y + 13, 0, self.age) end

---@param x number
---@param y number
function effect_puff(x, y) add({ x = x, y = y, life = 0.4, draw = draw_puff }) end

---@param self Effect
---@param layer Layer
local function draw_ring(self, layer)
  local radius = self.radius * math.cubic_out(self.age) + 1
  layer_ellipse_line(layer, self.x, self.y, radius, radius * 0.85, self.tint, 4 * (1 - self.age))
end

---@param at {x: number, y: number}
---@param radius number
---@param tint Color
function effect_ring(at, radius, tint)
  add({ x = at.x, y = at.y, life = 0.35, radius = radius, tint = tint, draw = draw_ring })
end

---@param self Effect
---@param layer Layer
local function draw_slash(self, layer)
  local from, to = self.angle - self.spread, self.angle + self.spread
  from = math.lerp(self.age, from, to)
  layer_arc(layer, self.x, self.y, self.radius, from, to, colors.white, 6 * (1 - self.age))
end

---@param fan Threat
function effect_slash(fan)
  local slash = { x = fan.x, y = fan.y, life = 0.16, radius = fan.size - 4, draw = draw_slash }
  slash.angle, slash.spread = fan.angle, fan.spread
  add(slash)
  play_at('swing', fan)
end

---@param self Effect
---@param layer Layer
local function draw_fireball(self, layer)
  draw_clip(layer, 'burst', self.x, self.y + 18, 0, self.age)
end

---@param at {x: number, y: number}
---@param radius number
function effect_blast(at, radius)
  local light = { x = at.x, y = at.y, radius = 3 * radius, color = 0xFFC070FF, shadows = false }
  add({ x = at.x, y = at.y, life = 0.35, light = light, draw = draw_fireball })
  effect_ring(at, radius, colors.yellow)
  particles_emit(particles.embers, at.x, at.y, radius / 2)
  effect_jolt(0.6, 0)
  play_at('blast', at)
end

---@param self Effect
---@param layer Layer
local function draw_sun(self, layer)
  local risen = math.cubic_out(math.min(2 * self.age, 1))
  local x, y = math.lerp(risen, self.x, camera.x), math.lerp(risen, self.y, camera.y - 60)
  y = y - 200 * math.cubic_in(self.age)
  for ray = 1, 12 do
    local angle = ray * math.pi / 6 + 2 * self.age
    layer_pie(layer, x, y, 420 * risen * (1 - self.age), angle, angle + 0.24, 0xFFEE8C50)
  end
  layer_circle(layer, x, y, 30 * risen, colors.gold)
  layer_circle(layer, x, y, 26 * risen, colors.yellow)
  layer_circle(layer, x, y, 20 * risen, colors.white)
end

---@param at {x: number, y: number}
function effect_sunrise(at) add({ x = at.x, y = at.y, life = 8, draw = draw_sun }) end

---@param monster Monster
---@param angle number
---@param damage integer
---@param critical boolean
function effect_hit(monster, angle, damage, critical)
  local x, y = monster.x, monster.y - monster.z - monster.kind.height / 2
  particles_emit(particles.sparks, x, y, 5, angle)
  particles_emit(particles.chips, x, y, 3, nil, colors[monster.kind.blood])
  x = x + math.random(-monster.radius, monster.radius)
  add({ x = x, y = y - 8, life = 0.6, text = tostring(damage), critical = critical })
  play_at('hit', monster)
end

---@param thing {x: number, y: number}
---@param tint Color
function effect_remains(thing, tint)
  effect_puff(thing.x, thing.y - 5)
  particles_emit(particles.chips, thing.x, thing.y - 5, 12, nil, tint)
  particles_emit(particles.stains, thing.x, thing.y, 14, nil, tint)
end
