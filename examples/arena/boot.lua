-- What is done once. The config names this file, so `--watch` reloads the others around it.

layer_new('ground')
layer_new('actors')
layer_new('front')
shaders.outline = shader_load_file('shaders/outline.frag')
shaders.shadow = shader_load_file('shaders/shadow.frag')
fonts.small, fonts.large = font_default(1), font_default(2)

colors = {
  ink = color(21, 15, 36),
  stone = color(38, 44, 74),
  steel = color(127, 143, 181),
  white = color(255, 250, 240),
  red = color(232, 67, 79),
  pink = color(240, 111, 198),
  orange = color(240, 129, 51),
  amber = color(255, 185, 61),
  yellow = color(255, 238, 143),
  green = color(69, 189, 94),
  blue = color(48, 159, 227),
  cyan = color(134, 240, 250),
  violet = color(148, 104, 220),
}

for _, name in ipairs({ 'sky', 'floor', 'floor_lights', 'gun', 'logo', 'panel', 'cursor' }) do
  image_load(name, 'assets/' .. name .. '.png')
end
aseprite_load('hero', 'assets/hero.json')
spritesheet_register('seeker', 'assets/seeker.png', 16, 16)
spritesheet_register('bat', 'assets/bat.png', 16, 8)
spritesheet_register('spitter', 'assets/spitter.png', 18, 14)
spritesheet_register('brute', 'assets/brute.png', 32, 26)
spritesheet_register('pickups', 'assets/pickups.png', 12, 12)
spritesheet_register('explosion', 'assets/explosion.png', 48, 48)
spritesheet_register('spark', 'assets/spark.png', 21, 21)
spritesheet_register('portal', 'assets/portal.png', 25, 25)
spritesheet_register('clouds', 'assets/clouds.png', 128, 40)

sparks = particles_new({
  shape = 'line',
  life = { 0.1, 0.25 },
  speed = { 120, 300 },
  spread = 1.3,
  drag = 8,
  colors = { colors.white, colors.cyan, colors.blue },
  sizes = { 2, 1 },
})
debris = particles_new({
  shape = 'square',
  life = { 0.3, 0.8 },
  speed = { 50, 230 },
  spin = { -9, 9 },
  drag = 5,
  scale = { 0.6, 1.2 },
  sizes = { 4, 3, 0 },
})
dust = particles_new({ life = { 0.25, 0.5 }, speed = { 4, 20 }, radius = 3, sizes = { 5, 0 } })
stains = particles_new({
  life = { 6, 12 },
  speed = { 20, 200 },
  drag = 14,
  scale = { 0.4, 1.2 },
  sizes = { 7, 7, 6, 0 },
})
glints = particles_new({
  sprite = spritesheets.spark,
  life = 0.35,
  radius = 8,
  gravity_y = -80,
  sizes = { 0.5 },
})
particle_systems = { sparks, debris, dust, stains, glints }

-- A few voices of each sound are enough, however many monsters fall at once.
audio_bus_create('effects')
for name in
  ('shoot hit pop boom hurt dash spit spawn growl gem power wave over select'):gmatch('%a+')
do
  sounds[name] = sound_load('assets/' .. name .. '.ogg')
  sound_set_bus(sounds[name], 'effects')
  sound_set_voice_limit(sounds[name], 3)
end
music_tracks.calm = music_load('assets/calm.ogg')
music_tracks.fight = music_load('assets/fight.ogg')

bind('pause', 'key:escape')
bind('pause', 'button:start')
load_profile()
mouse_set_visible(false)
touch_pad = touch_controls_new({
  { x = 56, y = 214, radius = 32, reach = 110, stick = { 'left', 'right', 'up', 'down' } },
  {
    x = 424,
    y = 214,
    radius = 32,
    reach = 110,
    stick = { 'aim_left', 'aim_right', 'aim_up', 'aim_down' },
  },
  { x = 446, y = 144, radius = 22, button = 'dash', label = 'DASH' },
  { x = 330, y = 17, radius = 12, button = 'pause', label = 'II' },
})

physics_init()
physics_set_gravity(0, 0)
for _, tag in ipairs({ 'player', 'enemy', 'bullet', 'spit', 'pickup', 'edge' }) do
  physics_register_tag(tag)
end
physics_enable_collision('player', 'enemy')
physics_enable_collision('enemy', 'enemy')
physics_enable_collision('player', 'edge')
physics_enable_collision('enemy', 'edge')
physics_enable_collision('pickup', 'edge')
physics_enable_sensor('bullet', 'enemy')
physics_enable_sensor('spit', 'player')
physics_enable_sensor('pickup', 'player')

-- The platform is centred on the origin. Its edge runs anticlockwise, to be solid from within.
edge = make_entity({})
-- stylua: ignore
edge.collider = collider(edge, 'edge', 'static', 'chain', {
  -166, -144,  -236, -74,  -236, 66,  -166, 136,  166, 136,  236, 66,  236, -74,  166, -144,
})

camera = camera_new()
camera.x, camera.y = 0, 0
camera_set_bounds(camera, -285, 285, -180, 190)
camera_set_dead_zone(camera, 24, 16)
camera_set_pixel_snap(camera, true)
shake_set_trauma_parameters(camera.shake, { x = 16, y = 16, rotation = 0.05, zoom = 0.05 })
shake_handcam(camera.shake, false, { x = 7, y = 7, rotation = 0, zoom = 0 }, 1.4)
camera.shake.push_cap = 3

freeze = hit_stop_new()
hud_spring = spring_new()
spring_add(hud_spring, 'score')

-- The title screen is the game itself, with one monster that stands still until it is shot.
enemies, shots, pickups, portals, effects, shock_waves = {}, {}, {}, {}, {}, {}
new_game()
enemy('seeker', 50, 0)
play_music('calm')
