-- What is done once. The config names this file, so `--watch` reloads the others around it.

layer_new('game')
fonts.small, fonts.large, fonts.huge = font_default(1), font_default(2), font_default(3)

colors = {
  ink = color(21, 15, 36),
  rust = color(168, 74, 47),
  orange = color(240, 129, 51),
  amber = color(255, 185, 61),
  yellow = color(255, 238, 143),
  white = color(255, 250, 240),
  lilac = color(208, 173, 255),
  pink = color(240, 111, 198),
  cyan = color(134, 240, 250),
}

for name in ('beacon glow lift log panel plank press'):gmatch('%a+') do
  image_load(name, 'assets/' .. name .. '.png')
end
aseprite_load('fox', 'assets/fox.json')
spritesheet_register('beetle', 'assets/beetle.png', 16, 11)
spritesheet_register('flag', 'assets/flag.png', 26, 30)
spritesheet_register('gem', 'assets/gem.png', 12, 14)

for name in ('flag gem hurt jump land select slam stomp win'):gmatch('%a+') do
  sounds[name] = sound_load('assets/' .. name .. '.ogg')
end
music_tracks.dusk = music_load('assets/dusk.ogg')
music_play(music_tracks.dusk, true)

dust = particles_new({
  life = { 0.2, 0.45 },
  speed = { 12, 50 },
  spread = 1.2,
  drag = 5,
  gravity_y = -30,
  colors = { colors.white, colors.lilac },
  sizes = { 4, 3, 0 },
})
sparks = particles_new({
  shape = 'square',
  life = { 0.3, 0.6 },
  speed = { 50, 150 },
  drag = 4,
  gravity_y = 260,
  sizes = { 3, 2, 0 },
})
flames = particles_new({
  life = { 0.4, 0.9 },
  speed = { 5, 25 },
  width = 16,
  drag = 2,
  gravity_y = -130,
  scale = { 0.5, 1.2 },
  colors = { colors.white, colors.yellow, colors.amber, colors.orange, colors.rust },
  sizes = { 9, 10, 5, 0 },
})
fireflies = particles_new({
  shape = 'square',
  life = { 2, 4 },
  speed = { 3, 10 },
  width = 2 * width,
  height = height,
  colors = { colors.yellow },
  sizes = { 0, 1.5, 2, 1, 0 },
})

-- Movers need no rules between tags, only the tags. The one rule is for what the fox picks up.
physics_init()
for _, tag in ipairs({ 'ground', 'ledge', 'hazard', 'fox', 'beetle', 'pickup' }) do
  physics_register_tag(tag)
end
physics_enable_sensor('pickup', 'fox')

map = tilemap_load('assets/level.tmx')
land = make_entity({})

camera = camera_new()
camera_set_bounds(camera, 0, map.width, 0, map.height)
camera_set_dead_zone(camera, 8, 24)
camera_set_pixel_snap(camera, true)
shake_set_trauma_parameters(camera.shake, { x = 10, y = 10, rotation = 0, zoom = 0 })

hud_spring = spring_new()
bind('pause', 'key:escape')
bind('pause', 'button:start')
load_profile()
touch_pad = touch_controls_new({
  { x = 28, y = 188, radius = 20, reach = 70, button = 'left', label = '<' },
  { x = 76, y = 188, radius = 20, reach = 70, button = 'right', label = '>' },
  { x = 128, y = 196, radius = 13, button = 'down', label = 'v' },
  { x = 350, y = 182, radius = 26, reach = 90, button = 'jump', label = 'JUMP' },
  { x = 192, y = 14, radius = 10, button = 'pause', label = 'II' },
})

things = {}
new_run()
