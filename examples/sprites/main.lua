-- Sprites: Aseprite's tags, turning and flipping about an origin, and a panel that stretches.
require('anchor')({ width = 320, height = 180, scale = 4, title = 'Sprites' })

local layer = layer_new('main')
local FLOOR, SIZE, SPEED = 150, 3, 70
image_load('gun', 'assets/gun.png')
image_load('panel', 'assets/panel.png')
aseprite_load('hero', 'assets/hero.json')
bind('left', 'key:left')
bind('right', 'key:right')

local idle, run = aseprite_animation('hero', 'idle'), aseprite_animation('hero', 'run')
hero = { x = 160, aim = 0, animation = idle }

---@param dt number
function update(dt)
  sync_engine_globals()
  local way = input_axis('left', 'right')
  hero.x = math.clamp(hero.x + way * SPEED * dt, 24, width - 24)
  hero.aim = math.angle_to_point(hero.x, FLOOR - 15, mouse_position())
  hero.animation = way == 0 and idle or run
  animation_update(hero.animation, dt)
end

---Shows every frame of the sheet, and lights up the one that is playing.
local function draw_film()
  local sheet = spritesheets.hero
  layer_nine_slice(layer, images.panel, 52, 10, 24 * sheet.frames, 28, 5)
  for frame = 1, sheet.frames do
    local tint = frame == hero.animation.frame and 0xFFFFFFFF or 0xFFFFFF50
    layer_sprite_frame(layer, sheet, frame, 40 + 24 * frame, 24, 0, 1, 1, nil, nil, tint)
  end
end

function draw()
  layer_rectangle(layer, 0, 0, width, height, 0x402C63FF)
  layer_rectangle(layer, 0, FLOOR, width, height - FLOOR, 0x262C4AFF)
  draw_film()

  -- The hero's origin is between its feet, and the gun's is behind its grip.
  local facing = math.cos(hero.aim) < 0 and -1 or 1
  layer_sprite(layer, hero.animation, hero.x, FLOOR, 0, facing * SIZE, SIZE, 8, 16)
  layer_sprite(layer, images.gun, hero.x, FLOOR - 15, hero.aim, SIZE, facing * SIZE, -2, 2)

  local words = hero.animation == run and 'Wheee!' or 'Arrows walk. The mouse aims.'
  local w = font_default():text_width(words) + 16
  local left = math.floor(math.clamp(hero.x - w / 2, 2, width - w - 2))
  layer_nine_slice(layer, images.panel, left, FLOOR - 78, w, 24, 5)
  layer_text(layer, words, font_default(), left + 8, FLOOR - 72, 0xFFFAF0FF)
  layer_render(layer)
end
