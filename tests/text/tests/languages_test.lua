local shell = dofile('../support/shell.lua')
local NOTO = '/usr/share/fonts/truetype/noto/Noto'
local SANS = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'

local function sans(size) return font_register('sans' .. size, SANS, size, 'smooth') end

-- The characters from left to right.
local function visual(font, text, ...)
  local glyphs, characters = font_layout(font, text, ...), {}
  table.sort(glyphs, function(a, b) return a.line < b.line or a.line == b.line and a.x < b.x end)
  for i, glyph in ipairs(glyphs) do
    characters[i] = glyph.codepoint
  end
  return characters
end

local function codes(text) return { utf8.codepoint(text, 1, -1) } end

-- The frame's levels of green, from the top left of its ink on.
local function ink(t)
  local levels, left, top = {}, math.huge, math.huge
  for y = 0, 199 do
    for x = 0, 399 do
      local _, green = t.pixel(x, y)
      if green > 127 then
        levels[y * 1000 + x], left, top = true, math.min(left, x), math.min(top, y)
      end
    end
  end
  local moved = {}
  for place in pairs(levels) do
    moved[place - top * 1000 - left] = true
  end
  return moved
end

-- The share of the first's pixels that have none of the second's within two.
local function astray(first, second)
  local count, missed = 0, 0
  for place in pairs(first) do
    local near = false
    for i = 0, 24 do
      near = near or second[place + (i // 5 - 2) * 1000 + i % 5 - 2]
    end
    count, missed = count + 1, missed + (near and 0 or 1)
  end
  return missed / count
end

for script, text in pairs({
  Arabic = 'السَّلَامُ عليكم',
  Hebrew = 'שָׁלוֹם עולם',
  Devanagari = 'क्षत्रिय हिन्दी',
  Thai = 'น้ำที่ป่า ญู',
}) do
  test(script .. ' looks as hb-view draws it', { window = '400x200' }, function(t)
    local path, picture =
      NOTO .. 'Sans' .. script .. '-Regular.ttf', shell.game() .. '/expected.png'
    local command =
      'hb-view --font-size=48 --background=000000 --foreground=FFFFFF -O png -o %s %s --unicodes=%s'
    local listed = text:gsub(
      utf8.charpattern,
      function(c) return ('%X,'):format(utf8.codepoint(c)) end
    )
    t.equal(shell.run(command:format(shell.quote(picture), path, listed:sub(1, -2))).status, 0)
    local reference, font =
      image_load('expected', picture), font_register('font', path, 48, 'smooth')
    layer_resize(main, 400, 200)
    canvas.paint(
      t,
      function() layer_image(main, reference, reference.width / 2, reference.height / 2) end
    )
    local expected = ink(t)
    local function mismatch(paint)
      canvas.paint(t, paint)
      local drawn = ink(t)
      return math.max(astray(expected, drawn), astray(drawn, expected))
    end
    t.near(mismatch(function() layer_text(main, text, font, 20, 20, WHITE) end), 0, 0.005)
    t.near(mismatch(function() layer_rich_text(main, text_new(text, font), 20, 20) end), 0, 0.005)
    local unshaped = mismatch(function()
      local x = 20
      for _, codepoint in utf8.codes(text) do
        layer_glyph(main, codepoint, font, x, 20, WHITE)
        x = x + font:char_width(codepoint)
      end
    end)
    assert(unshaped > 0.02, unshaped)
  end)
end

test('mixed lines are put in order, with numbers and brackets the right way round', function(t)
  local font = sans(16)
  t.equal(visual(font, 'ab אבג 12 דה cd'), codes('ab הד 12 גבא cd'))
  t.equal(visual(font, 'אב ab cd!'), codes('!ab cd בא'))
  t.equal(visual(font, '\u{200F}ab אב'), codes('בא ab'))
  t.equal(
    visual(font, 'אב גד הו זח', font:text_width('אב גד ') + 2),
    codes('דג באחז וה')
  )
  canvas.paint(t, function() layer_text(main, '(א', font, 0, 0, WHITE) end)
  local mirrored = canvas.read(t, 30, 18)
  canvas.paint(t, function() layer_text(main, '\u{202D}א)', font, 0, 0, WHITE) end)
  t.equal(canvas.read(t, 30, 18), mirrored)
end)

test('other scripts keep their widths, also beside one that is shaped', function(t)
  local font, plain = sans(40), 0
  for _, codepoint in utf8.codes('AVATAR fiЖ ') do
    plain = plain + font:char_width(codepoint)
  end
  t.equal(font:text_width('AVATAR fiЖ '), plain)
  t.equal(font:text_width('AVATAR fiЖ سلام'), plain + font:text_width('سلام'))
  assert(text_new('AVATAR fiЖ ', font).width < plain - 5, 'rich text is kerned')
end)

test('control characters have no width, even in a font that has glyphs for them', function(t)
  local font = font_register('noto', NOTO .. 'Sans-Regular.ttf', 20)
  local width = font:text_width('ab')
  t.equal({ text_new('a\rb', font).width, font:text_width('a\rb') }, { width, width })
end)

test('lines break by the rules of Unicode, and never within a character', function(t)
  local font = font_default()
  t.equal(
    font_wrap(font, 'אב גד\u{A0}הו\r\n\nזח/טי', 30),
    { 'אב', 'גד\u{A0}הו', '', 'זח/טי' }
  )
  t.equal(font_wrap(font, 'אבג/דהו ( ז', 30), { 'אבג/ד', 'הו', '( ז' })
  t.equal(
    font_wrap(font, 'กข\u{200B}คงจฉชซ', 30),
    { 'กข\u{200B}', 'คงจฉช', 'ซ' }
  )
  local thai = font_register('thai', NOTO .. 'SansThai-Regular.ttf', 16)
  t.equal(
    font_wrap(thai, 'ที่ที่ที่', 1),
    { 'ที่', 'ที่', 'ที่' }
  )
  t.equal({ font_measure(font, 'אב גד\nה', 12, 20) }, { 12, 53 })
end)

test('a fallback font is shaped as if it were the font', function(t)
  local body, arabic =
    font_default(2), font_register('arabic', NOTO .. 'SansArabic-Regular.ttf', 20)
  font_set_fallbacks(body, arabic)
  t.equal(body:text_width('a سلام'), 24 + arabic:text_width('سلام'))
  font_unload(arabic)
  t.equal(body:text_width('a سلام'), 72)
end)

test('emoji have their own colours at any size, and a sequence is one', function(t)
  local body = sans(20)
  font_set_fallbacks(body, font_register('emoji', NOTO .. 'ColorEmoji.ttf', 20))
  local one = body:text_width('🟥')
  t.equal(one, 25)
  for _, sequence in ipairs({
    '👨‍👩‍👧',
    '🇧🇷',
    '👍🏽',
    '❤\u{FE0F}',
    '1\u{FE0F}\u{20E3}',
  }) do
    t.equal({ body:text_width(sequence), text_new(sequence, body).count }, { one, 1 })
  end
  canvas.paint(t, function() layer_text(main, '🟥🟦', body, 0, 0, GREEN) end)
  local red, blue = canvas.rgb(t, 12, 12), canvas.rgb(t, 37, 12)
  assert(red[1] > 200 and red[3] < 90 and blue[1] < 60 and blue[3] > 180)
  t.equal(t.warnings(), {})
end)

-- DejaVu Sans, with the two tables that make U+1F600 another of its glyphs, in red.
local function with_layers(layer_codepoint)
  local function index_of(codepoint)
    local said =
      shell.run(('hb-shape --no-glyph-names --unicodes=%X %s'):format(codepoint, SANS)).out
    return tonumber(said:match('%d+'))
  end
  local file = shell.read(SANS)
  local count = ('>I2'):unpack(file, 5)
  local colr = ('>I2I2I4I4I2 I2I2I2 I2I2'):pack(
    0,
    1,
    14,
    20,
    1,
    index_of(0x1F600),
    0,
    1,
    index_of(layer_codepoint),
    0
  )
  local cpal = ('>I2I2I2I2I4I2 BBBB xx'):pack(0, 1, 1, 1, 14, 0, 0, 0, 255, 255)
  local entries = {
    ('>c4I4I4I4'):pack('COLR', 0, #file + 32, #colr),
    ('>c4I4I4I4'):pack('CPAL', 0, #file + 32 + #colr, #cpal),
  }
  for i = 1, count do
    local tag, sum, offset, length = ('>c4I4I4I4'):unpack(file, 16 * i - 3)
    table.insert(entries, ('>c4I4I4I4'):pack(tag, sum, offset + 32, length))
  end
  local head = file:sub(1, 4) .. ('>I2'):pack(count + 2) .. file:sub(7, 12)
  return canvas.file(
    'layers.ttf',
    head .. table.concat(entries) .. file:sub(16 * count + 13) .. colr .. cpal
  )
end

test('emoji may be layers of outlines, and a font whose emoji are blank gets a warning', function(t)
  local font = font_register('layers', with_layers(0x2588), 20)
  canvas.paint(t, function() layer_text(main, '😀', font, 0, 0, GREEN) end)
  t.equal({ canvas.rgb(t, 7, 12), t.warnings() }, { { 255, 0, 0 }, {} })
  font_register('blank', with_layers(32), 20)
  t.contains(t.warnings(), 'will be blank')
end)

test('no line of rich text begins with a small kana or a long vowel', function(t)
  local font = sans(10)
  local function lines(text)
    return text_new(text, font, { width = 2.5 * font:text_width('メ') }).height // font.height
  end
  t.equal({ lines('ダメメジ'), lines('ダメージ'), lines('ダメッジ') }, { 2, 3, 3 })
end)

test('any bytes can be measured, wrapped and drawn', function(t)
  local font, random = sans(9), random_create(1)
  font_set_fallbacks(font, font_register('deva', NOTO .. 'SansDevanagari-Regular.ttf', 9))
  local pieces = {
    'a',
    ' ',
    '\n',
    '\r',
    '\t',
    '\xFF',
    '\xE0',
    'ل',
    'ا',
    'ّ',
    'ב',
    'क',
    '्',
    'ि',
    '1',
    '(',
  }
  for _, codepoint in ipairs({
    0x200D,
    0x200B,
    0x202E,
    0x202C,
    0x2067,
    0x2069,
    0x2029,
    0xAD,
    0xFE0F,
    0x301,
  }) do
    table.insert(pieces, utf8.char(codepoint))
  end
  -- Spaces at which a line wraps belong to no line, nor does what lies unseen between them.
  local function visible(text)
    return (text:gsub('%s', ''):gsub('\xE2[\x80\x81].', ''):gsub('\xC2\xAD', ''))
  end
  for _ = 1, 400 do
    local text = 'ב'
    for _ = 1, random_int(0, 20, random) do
      local piece = pieces[random_int(1, #pieces, random)]
      text = random_int(0, 1, random) == 0 and text .. piece or piece .. text
    end
    local width = random_int(0, 40, random)
    t.equal(visible(table.concat(font_wrap(font, text, width))), visible(text))
    layer_text_box(main, text, font, 0, 0, width, WHITE, 'center')
    layer_rich_text(main, text_new(text, font, { width = width }), 0, 0)
  end
  layer_render(main)
end)
