-- Images, made textures, sheets and animations, with tint, flash and transforms.
require('anchor')({ width = 240, height = 135, scale = 1 })
local check = require('check')
local layer = layer_new('main')
local sprite = image_load('sprite', 'sprite.png')
local sheet = spritesheet_register('sheet', 'sheet.png', 14, 14)
local padded = spritesheet(spritesheet_load('padded.png', 14, 14, 2))
local made = texture_create(2, 2, '\255\0\0\255\0\255\0\255\0\0\255\255\255\255\255\128')
local animations = {}
for i, mode in ipairs({ 'loop', 'once', 'bounce' }) do
  animations[i] = animation_new('sheet', 0.0093, mode)
end

function update(dt)
  for _, animation in ipairs(animations) do
    animation_update(animation, dt)
  end
end

function draw()
  layer_rectangle(layer, -4, -4, 248, 143, 0x283040FF)
  local row = 14
  layer_image(layer, sprite, 16, row)
  layer_image(layer, sprite, 44, row, 0xFF8040FF)
  layer_image(layer, sprite, 72, row, 0xFFFFFF70)
  layer_image(layer, sprite, 100, row, nil, 0xFFFFFFFF)
  layer_image(layer, sprite, 128, row, 0x4080FFFF, 0x80200000)
  layer_texture(layer, sprite.handle, 156.3, row + 0.7, 0x80FF80FF)

  for frame = 0, sheet.frames + 1 do
    layer_spritesheet(layer, sheet, frame, 12 + 18 * frame, 40)
  end
  for i, frame in ipairs({ 2, 5, 8 }) do
    layer_spritesheet(layer, padded, frame, 20 * i - 8, 62, 0xFFFFC0FF, 0x002040FF)
  end
  for i, animation in ipairs(animations) do
    layer_animation(layer, animation, 80 + 20 * i, 62, nil, i == 3 and 0x600000FF or nil)
  end

  layer_push(layer, 36, 104, 0, 3, 3)
  layer_image(layer, sprite, 0, 0)
  layer_pop(layer)
  layer_push(layer, 104.2, 104.3, 0.5, -2, 2)
  layer_image(layer, sprite, 0, 0)
  layer_pop(layer)
  layer_push(layer, 160, 104, math.pi / 2, 2, 3)
  layer_spritesheet(layer, sheet, 7, 0, 0)
  layer_pop(layer)
  layer_push(layer, 212, 104, 0, 16, 12)
  layer_texture(layer, made, 0, 0)
  layer_pop(layer)
  layer_render(layer)
  layer_draw(layer)
end

check.picture(7)
