-- Text: wrapping, alignment, measuring, an effect on each character, and a fallback font.
-- Left and right change the width of the boxes, and space types the speech again.
require('anchor')({ title = 'Text' })

local PARAGRAPH = 'Lines wrap at spaces and after hyphens, so a well-made box can be any width.'
local SPEECH =
  'Every character has a place of its own, so words never jump to the next line while they are typed. ★★★'
local INK, FAINT, PANEL = color(235, 230, 220), color(130, 140, 165), color(36, 40, 58)
local GOLD, BACKGROUND = color(250, 200, 80), color(20, 22, 34)

local screen = layer_new('screen')
local body, heading = font_default(), font_default(2)
font_set_fallbacks(body, font_register('extra', 'extra.bdf', 12))

local title = font_layout(heading, 'Words that wobble', width, 'center')
local speech = font_layout(body, SPEECH, 420)

box_width = 130
typed = 0

bind('narrower', 'key:left')
bind('wider', 'key:right')
bind('again', 'key:space')

function update(dt)
  sync_engine_globals()
  if input_down('narrower') then box_width = math.max(box_width - 60 * dt, 90) end
  if input_down('wider') then box_width = math.min(box_width + 60 * dt, 140) end
  if input_pressed('again') then typed = 0 end
  typed = math.min(typed + 40 * dt, #speech)
end

local function draw_title()
  for i, glyph in ipairs(title) do
    local phase = 4 * time - i / 2
    local tint = color_from_hsl(20 * i + 60 * time, 0.8, 0.7)
    layer_glyph(
      screen,
      glyph.codepoint,
      heading,
      glyph.x,
      14 + math.floor(4 * math.sin(phase)),
      tint
    )
  end
end

---@param x number
---@param align TextAlign
local function draw_box(x, align)
  local inner = math.floor(box_width)
  local _, text_height = font_measure(body, PARAGRAPH, inner)
  layer_text(screen, align, body, x, 54, FAINT)
  layer_rounded_rectangle(screen, x - 5, 68, inner + 10, text_height + 8, 4, PANEL)
  layer_text_box(screen, PARAGRAPH, body, x, 73, inner, INK, align)
end

local function draw_speech()
  layer_rounded_rectangle(screen, 20, 200, 440, 44, 4, PANEL)
  for i = 1, math.floor(typed) do
    local glyph = speech[i]
    local pop = typed < #speech and 1 + math.max(0, 1 - (typed - i) / 3) or 1
    layer_glyph(screen, glyph.codepoint, body, 30 + glyph.x, 210 + glyph.y, GOLD, 0, pop, pop)
  end
end

function draw()
  layer_rectangle(screen, 0, 0, width, height, BACKGROUND)
  draw_title()
  draw_box(17, 'left')
  draw_box(172, 'center')
  draw_box(327, 'right')
  layer_text_box(
    screen,
    'One string, two fonts: Japan, Япония, 日本',
    body,
    0,
    176,
    width,
    INK,
    'center'
  )
  draw_speech()
  layer_text_box(
    screen,
    'left, right: width    space: type again',
    body,
    240,
    252,
    nil,
    FAINT,
    'center'
  )
  layer_render(screen)
end
