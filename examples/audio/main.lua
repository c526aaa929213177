-- Audio: balls that are heard where they land, two tunes that crossfade, and a mixing desk.
require('anchor')({ width = 480, height = 270, title = 'Audio' })

local FLOOR, GRAVITY, CROSSFADE = 246, 500, 1.5
local SKIES = { day = color(44, 72, 124), night = color(21, 15, 36) }
local layer, timer = layer_new('main'), timer_new()

audio_bus_create('world')
audio_bus_create('menu')
sounds.bounce = sound_load('assets/bounce.ogg')
sounds.chime = sound_load('assets/chime.ogg')
sound_set_bus(sounds.bounce, 'world')
sound_set_bus(sounds.chime, 'menu')
sound_set_voice_limit(sounds.chime, 1) -- Dragging a slider rings one chime at a time.
music_tracks.day = music_load('assets/day.ogg')
music_tracks.night = music_load('assets/night.ogg')
music_crossfade(music_tracks.day, CROSSFADE, true)

local sky, speed = color(44, 72, 124), 1
local balls = {}
for i = 1, 5 do
  balls[i] = { x = width * (i - 0.5) / 5, y = 210 - i * 14, vy = 0, radius = 14 - i * 1.5 }
end

local desk = menu_new({
  { label = 'Tune', choices = { 'day', 'night' } },
  { label = 'Music', value = 1 },
  { label = 'World bus', id = 'world', value = 1 },
  { label = 'Menu bus', id = 'menu', value = 1 },
  { label = 'Slow motion', value = false },
}, { y = 20 })

---@param item MenuItem
local function apply(item)
  if item.id == 'Tune' then
    music_crossfade(music_tracks[item.value], CROSSFADE, true)
    local to = SKIES[item.value]
    timer_tween(timer, CROSSFADE, 'sky', sky, { r = to.r, g = to.g, b = to.b })
  elseif item.id == 'Music' then
    music_set_volume(item.value)
  elseif item.id == 'Slow motion' then
    speed = item.value and 0.5 or 1
    audio_set_master_pitch(speed)
  else
    audio_bus_set_volume(item.id, item.value, 0.1)
  end
end

---@param dt number
function update(dt)
  timer_update(timer, dt)
  local event, item = menu_update(desk, dt)
  if event == 'changed' then
    apply(item)
    sound_play(sounds.chime)
  end

  for _, ball in ipairs(balls) do
    ball.y = ball.y + (ball.vy + GRAVITY * dt * speed / 2) * dt * speed
    ball.vy = ball.vy + GRAVITY * dt * speed
    if ball.vy > 0 and ball.y > FLOOR - ball.radius then
      ball.vy = -ball.vy
      sound_play(sounds.bounce, 0.7, 10 / ball.radius, { pan = 2 * ball.x / width - 1 })
    end
  end
end

function draw()
  layer_rectangle(layer, 0, 0, width, height, sky)
  for _, ball in ipairs(balls) do
    layer_circle(layer, ball.x, ball.y, ball.radius, 0xFFD860FF)
  end
  layer_rectangle(layer, 0, FLOOR, width, height - FLOOR, 0x30395CFF)
  local played = music_is_playing() and music_get_position() / music_get_duration() or 0
  layer_rectangle(layer, 0, height - 3, width * played, 3, 0x86F0FAFF)
  layer_menu(layer, desk)
  layer_render(layer)
end
