-- The words and meters in front of the fight.

local MARGIN, BOX = 8, 300

---Writes with an outline, wrapping what is wider than BOX.
---@param text string
---@param x number Where the text begins, has its middle or ends, according to `align`.
---@param y number
---@param tint Color
---@param align? 'left'|'center'|'right'
---@param face? Font
function write(text, x, y, tint, align, face)
  local left = math.snap(x, 1) - (align == 'center' and BOX / 2 or align == 'right' and BOX or 0)
  y, face = math.snap(y, 1), face or fonts.small
  for side = -1, 1, 2 do
    layer_text_box(layers.front, text, face, left + side, y, BOX, colors.ink, align)
    layer_text_box(layers.front, text, face, left, y + side, BOX, colors.ink, align)
  end
  layer_text_box(layers.front, text, face, left, y, BOX, tint, align)
end

---Drops a line in from the top for a moment.
---@param text string
function announce(text)
  banner = { text = text, y = -30 }
  timer_tween(
    game_timer,
    0.5,
    'banner',
    banner,
    { y = 48 },
    math.back_out,
    function() timer_tween(game_timer, 1.6, 'banner', banner, { y = -30 }, math.expo_in) end
  )
end

---@param x number
---@param y number
---@param length number
---@param share number
---@param tint Color
local function draw_meter(x, y, length, share, tint)
  layer_rectangle(layers.front, x - 1, y - 1, length + 2, 5, colors.ink)
  layer_rectangle(layers.front, x, y, length, 3, colors.stone)
  layer_rectangle(layers.front, x, y, math.ceil(length * share), 3, tint)
end

---Names the controls of some actions as the player has bound them, on the device now in use.
---@param ... string
---@return string
local function keys_of(...)
  local names, on_pad = {}, input_last_type() == 'gamepad'
  for _, action in ipairs({ ... }) do
    for _, control in ipairs(input_get_controls(action)) do
      local device, name = control:match('(%a+):(.*)')
      if (device == 'button' or device == 'axis') == on_pad then
        names[#names + 1] = device == 'mouse' and 'mouse ' .. name
          or device == 'key' and key_get_label(name)
          or name
      end
    end
  end
  return array.join(names, ' '):upper()
end

local function draw_title()
  local middle = width / 2
  layer_image(layers.front, images.logo, middle, math.snap(52 + 2 * math.sin(2 * time), 1))
  if profile.best > 0 then write('BEST ' .. profile.best, middle, 84, colors.amber, 'center') end
  write('Shoot the monster to begin', middle, 160, colors.yellow, 'center')

  local keys = {
    keys_of('up', 'left', 'down', 'right'),
    keys_of('fire') .. ', or ' .. keys_of('aim_up', 'aim_left', 'aim_down', 'aim_right'),
    keys_of('dash'),
    keys_of('pause'),
  }
  if input_last_type() == 'gamepad' then
    keys[1], keys[2] = 'LEFT STICK', 'RIGHT STICK'
  elseif input_last_type() == 'touch' then
    keys = { 'LEFT THUMB', 'RIGHT THUMB', 'DASH', 'II' }
  end
  layer_nine_slice(layers.front, images.panel, middle - 126, 192, 252, 64, 5)
  write('Move\nFire\nDash\nPause', middle - 116, 200, colors.steel)
  write(array.join(keys, '\n'), middle + 116, 200, colors.white, 'right')
end

---@param hero Player?
local function draw_status(hero)
  local layer, icons = layers.front, spritesheets.pickups
  for i = 1, MAX_HEARTS do
    local x, icon = MARGIN + 13 * i - 8, hero and hero.hearts >= i and ICONS.heart or ICONS.no_heart
    layer_spritesheet(layer, icons, icon, x + 1, MARGIN + 7, colors.ink)
    layer_spritesheet(layer, icons, icon, x, MARGIN + 6)
  end
  local y = MARGIN + 22
  for _, power in ipairs({ 'spread', 'rapid' }) do
    if hero and hero:power_left(power) > 0 then
      layer_spritesheet(layer, icons, ICONS[power], MARGIN + 6, y)
      draw_meter(MARGIN + 16, y - 2, 44, hero:power_left(power), colors.cyan)
      y = y + 14
    end
  end

  local right, is_full = width - MARGIN, multiplier() == MAX_MULTIPLIER
  local hop = math.clamp(hud_spring.score.x, -1, 4)
  write('WAVE ' .. wave, width / 2, MARGIN, colors.white, 'center')
  write(tostring(score), right, MARGIN - 4 - hop, colors.white, 'right', fonts.large)
  write('x' .. multiplier(), right - 48, MARGIN + 20, colors.amber, 'right')
  draw_meter(
    right - 44,
    MARGIN + 24,
    44,
    is_full and 1 or streak % GEMS_PER_LEVEL / GEMS_PER_LEVEL,
    colors.amber
  )
  write(banner.text, width / 2, banner.y, colors.yellow, 'center', fonts.large)
end

function draw_cursor()
  local x, y = mouse_position()
  layer_image(layers.front, images.cursor, math.floor(x) + 0.5, math.floor(y) + 0.5)
end

function draw_hud()
  local hero = entities[hero_id]
  if wave == 0 then
    draw_title()
  else
    draw_status(hero)
  end
  if hero and hero.aims_with_mouse and input_last_type() ~= 'touch' then draw_cursor() end
end
