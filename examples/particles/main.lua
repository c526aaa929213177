-- Particles: a fire, its smoke, a fountain of gems and rain, all in one wind. Click for fireworks.
require('anchor')({ width = 480, height = 270, title = 'Particles' })

local layer = layer_new('main')
local GROUND = 236
bind('launch', 'mouse:1')

local fire = particles_new({
  life = { 0.4, 0.9 },
  speed = { 10, 40 },
  radius = 12,
  gravity_y = -190,
  colors = { 0xFFD86080, 0xF0602070, 0x90205000 },
  sizes = { 12, 9, 2 },
})
local smoke = particles_new({
  life = { 2, 3 },
  speed = { 20, 40 },
  angle = -math.pi / 2,
  spread = 1,
  gravity_y = -30,
  drag = 1,
  colors = { 0x4B588300, 0x4B588360, 0x30395C00 },
  sizes = { 8, 36 },
})
local gems = particles_new({
  sprite = spritesheet_register('gem', 'assets/gem.png', 7, 7),
  life = 1.6,
  speed = { 190, 240 },
  angle = -math.pi / 2,
  spread = 0.35,
  gravity_y = 320,
})
local rain = particles_new({
  shape = 'line',
  width = 700,
  speed = { 260, 380 },
  angle = math.pi / 2,
  spread = 0,
  colors = { 0x86F0FA40 },
  sizes = { 1 },
})
fireworks = particles_new({
  shape = 'square',
  life = { 0.7, 1.5 },
  speed = { 10, 170 },
  spin = { -8, 8 },
  gravity_y = 70,
  drag = 2.5,
  sizes = { 3, 2, 0 },
})
local systems = { rain, smoke, gems, fire, fireworks }

---@param dt number
function update(dt)
  sync_engine_globals()
  particles_emit(fire, 130, GROUND - 4, 220 * dt)
  particles_emit(smoke, 130, GROUND - 36, 14 * dt)
  particles_emit(gems, 350, GROUND, 45 * dt)
  particles_emit(rain, width / 2, -10, 160 * dt)
  if input_pressed('launch') then
    local x, y = mouse_position()
    particles_emit(fireworks, x, y, 500, nil, color_from_hsl(random_float(0, 360), 1, 0.7))
  end
  for _, system in ipairs(systems) do
    system.gravity_x = 50 * math.sin(time / 2)
    particles_update(system, dt)
  end
end

function draw()
  layer_rectangle_gradient_v(layer, 0, 0, width, height, 0x150F24FF, 0x2C2049FF)
  layer_particles(layer, rain)
  layer_particles(layer, smoke)
  layer_particles(layer, gems)
  layer_set_blend_mode(layer, 'additive')
  layer_particles(layer, fire)
  layer_particles(layer, fireworks)
  layer_set_blend_mode(layer, 'alpha')
  layer_rectangle(layer, 0, GROUND, width, height - GROUND, 0x30395CFF)

  local count = array.sum(systems, function(system) return system.count end)
  local caption = count .. ' particles. Click for fireworks.'
  layer_text_box(layer, caption, font_default(), 0, GROUND + 11, width, 0xBCC8E2FF, 'center')
  layer_render(layer)
end
