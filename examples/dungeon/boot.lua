-- What is done once. The config names this file, so `--watch` reloads the others around it.

---@param text string
---@return fun(): string
local function words(text) return text:gmatch('%S+') end

-- The world has half as many pixels each way as the game, and the interface as many as the window.
layer_new('ground', { width = width // ZOOM, height = height // ZOOM, subpixel = true })
layer_new('actors', { width = width // ZOOM, height = height // ZOOM, subpixel = true })
layer_new('screen', { native = true, filter = 'smooth' })

colors = {
  ink = color(13, 11, 20),
  dusk = color(42, 37, 64),
  stone = color(149, 155, 176),
  wax = color(242, 223, 184),
  white = color(255, 251, 239),
  red = color(255, 74, 94),
  fire = color(245, 125, 42),
  gold = color(255, 181, 61),
  yellow = color(255, 238, 140),
  wood = color(168, 108, 60),
  green = color(143, 214, 122),
  cold = color(79, 208, 232),
  violet = color(190, 130, 240),
  pink = color(255, 111, 181),
}

for name in words('logo sword halo snail snail_left panel button button_lit slot cup') do
  image_load(name, 'assets/art/' .. name .. '.png')
end
for name in words('heart heart_lost coin flame flame_lost bag pause touch_attack touch_dash') do
  image_load(name, 'assets/art/' .. name .. '.png')
end
for _, card in ipairs({ 'wax', table.unpack(CARD_NAMES) }) do
  image_load(card, 'assets/art/cards/' .. card .. '.png')
end
for name in words('hero rat skeleton monk knight moth ooze oozeling') do
  spritesheet_register(name, 'assets/art/' .. name .. '.png', 32, 32)
end
spritesheet_register('queen', 'assets/art/queen.png', 112, 88)
for _, floor in ipairs(FLOORS) do
  spritesheet_register(floor.name, 'assets/art/' .. floor.name .. '.png', TILE, TILE)
end
aseprite_load('props', 'assets/art/props.json')

-- Each size is three fonts, so any text may mix the scripts. `make` cuts them from Debian's.
for name, size in pairs({ small = 13, body = 16, heading = 28 }) do
  font_set_fallbacks(
    font_register(name, 'assets/fonts/latin.ttf', size, 'smooth'),
    font_register(name .. '_ja', 'assets/fonts/japanese.ttf', size - 1, 'smooth'),
    font_register(name .. '_ar', 'assets/fonts/arabic.ttf', size + 1, 'smooth')
  )
end
strings = strings_load('assets/lang', LANGUAGES)

audio_bus_create('effects')
audio_bus_create('music')
for name in
  words([[swing cleave hit slay hurt dash coin heal kindle snuff gate stairs chest smash blast
    alarm warn cast parry toll splat shriek select accept card deny award lose win]])
do
  sounds[name] = sound_load('assets/sound/' .. name .. '.ogg')
  sound_set_bus(sounds[name], 'effects')
  sound_set_voice_limit(sounds[name], 3)
end
for name in words('lullaby descent frenzy') do
  music_tracks[name] = music_load('assets/music/' .. name .. '.ogg')
  music_set_bus(music_tracks[name], 'music')
end

-- Monsters do not block the hero: only their attacks do harm. What flies passes over props.
physics_init()
physics_set_gravity(0, 0)
for tag in words('hero walker flyer wall prop trigger') do
  physics_register_tag(tag)
end
for tag in words('hero walker flyer') do
  physics_enable_collision(tag, 'wall')
  physics_enable_collision(tag, tag == 'flyer' and 'flyer' or 'prop')
end
physics_enable_collision('walker', 'walker')
physics_enable_sensor('trigger', 'hero')

camera = camera_new(width // ZOOM, height // ZOOM)
shake_set_trauma_parameters(camera.shake, { x = 10, y = 10, rotation = 0, zoom = 0 })
freeze = hit_stop_new()
particles = effects_new_particles()
effects = replay_ignore({})
notices = {}
replay_ignore('notices')
replay_ignore('remark')

bind('pause', 'key:escape')
bind('pause', 'button:start')
ui = ui_new(theme_new())
touch_pad = touch_controls_new({
  { x = 110, y = 320, radius = 60, stick = { 'left', 'right', 'up', 'down' } },
  { x = 680, y = 330, radius = 42, button = 'attack', image = images.touch_attack },
  { x = 590, y = 375, radius = 30, button = 'dash', image = images.touch_dash },
  { x = 735, y = 150, radius = 22, button = 'inventory', image = images.bag },
  { x = 735, y = 205, radius = 22, button = 'pause', image = images.pause },
})
touch_pad.color, touch_pad.fill_color, touch_pad.held_color = 0xF2DFB8A0, 0x0D0B1480, 0xA86C3CC0

-- Lua's generator differs at each launch, unless `--seed`, a test or a replay fixes it.
random_seed(math.random(1 << 30))
dice = random_create(0)
profile_load()
go_to('title')
