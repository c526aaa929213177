-- What shows during play. None of it takes input, so it is plainly drawn, once a frame.

local MARGIN = 12

---@param x number From the edge at which the player starts to read.
---@return number
local function from_start(x) return strings.right_to_left and width - x or x end

---@param layer Layer
---@param text string
---@param font Font
---@param x number
---@param y number
---@param tint AnyColor
---@param align TextAlign
local function shadowed(layer, text, font, x, y, tint, align)
  layer_text_box(layer, text, font, x + 1, y + 1, nil, colors.ink, align)
  layer_text_box(layer, text, font, x, y, nil, tint, align)
end

---@param layer Layer
local function draw_numbers(layer)
  for _, effect in ipairs(effects) do
    if effect.text then
      local x, y = camera_to_screen(camera, effect.x, effect.y - 12 * math.cubic_out(effect.age))
      local font = effect.critical and fonts.heading or fonts.body
      local tint = effect.critical and colors.gold or colors.white
      shadowed(layer, effect.text, font, x * ZOOM, y * ZOOM - font.height, tint, 'center')
    end
  end
end

---@param layer Layer
local function draw_belongings(layer)
  local beat = run.hearts == 1 and 1 + 0.15 * math.sin(9 * time) or 1
  for i = 1, MAX_HEARTS do
    local heart = i <= run.hearts and images.heart or images.heart_lost
    local size = i == 1 and beat or 1
    layer_sprite(layer, heart, from_start(MARGIN + 22 * i - 11), MARGIN + 10, 0, size, size)
  end
  layer_image(layer, images.coin, from_start(MARGIN + 11), MARGIN + 34)
  local align = strings.right_to_left and 'right' or 'left'
  local gold_x = from_start(MARGIN + 25)
  shadowed(layer, tostring(run.gold), fonts.body, gold_x, MARGIN + 23, colors.gold, align)
  for slot = 1, HAND_SIZE do
    local card, x = run.slots[slot], from_start(MARGIN + 140 + 38 * slot - 16)
    if card then
      layer_sprite_part(layer, images[card], 10, 8, 72, 68, x, MARGIN + 14, 0, 0.5, 0.5)
    end
  end
end

---@param layer Layer
local function draw_bearings(layer)
  local map = level.minimap.map
  local middle = from_start(width - MARGIN - map.width / 2)
  minimap_draw(layer, level.minimap, middle - map.width / 2, MARGIN)
  local count, lit = #level.braziers, #level.braziers - level_dark_braziers()
  for i = 1, count do
    local x = middle + 20 * (i - (count + 1) / 2)
    layer_image(layer, i <= lit and images.flame or images.flame_lost, x, MARGIN + map.height + 14)
  end
end

---@param layer Layer
---@param boss Monster
local function draw_boss_bar(layer, boss)
  local length, y = 320, height - 28
  local left, full = (width - length) / 2, length * boss.health / boss.kind.health
  shadowed(layer, tr('queen.name'), fonts.body, width / 2, y - 27, colors.white, 'center')
  layer_nine_slice(layer, images.button, left - 6, y - 4, length + 12, 20, 8)
  left = math.min(from_start(left), from_start(left + full))
  layer_rectangle(layer, left, y + 2, full, 8, colors.pink)
end

function hud_draw()
  local layer = layers.screen
  draw_numbers(layer)
  layer_rectangle_gradient_v(layer, 0, 0, width, 76, 0x0D0B14B0, 0x0D0B1400)
  draw_belongings(layer)
  if level.floor.columns then draw_bearings(layer) end
  if level.boss and level.boss.health > 0 then draw_boss_bar(layer, level.boss) end
end

---Darkens the world.
---@param amount number From 0 to 1.
function draw_curtain(amount)
  local alpha = math.floor(255 * math.clamp(amount, 0, 1))
  if alpha > 0 then layer_rectangle(layers.screen, 0, 0, width, height, 0x0D0B1400 | alpha) end
end
