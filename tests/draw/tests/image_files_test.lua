local shell = dofile('../support/shell.lua')

local function crc(bytes)
  local value = 0xFFFFFFFF
  for i = 1, #bytes do
    value = value ~ bytes:byte(i)
    for _ = 1, 8 do
      value = value >> 1 ~ (value & 1) * 0xEDB88320
    end
  end
  return value ~ 0xFFFFFFFF
end

local function chunk(name, bytes)
  return string.pack('>I4', #bytes) .. name .. bytes .. string.pack('>I4', crc(name .. bytes))
end

-- One stored block.
local function zlib(bytes)
  local low, high = 1, 0
  for i = 1, #bytes do
    low = (low + bytes:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return string.pack('<c3I2I2', '\120\1\1', #bytes, #bytes ~ 0xFFFF)
    .. bytes
    .. string.pack('>I2I2', high, low)
end

local function png(o)
  local header =
    string.pack('>I4I4BBBBB', o.width or 2, 1, o.depth or 8, o.type, 0, 0, o.interlace or 0)
  return '\137PNG\r\n\26\n'
    .. chunk('IHDR', header)
    .. (o.extra or '')
    .. chunk('IDAT', zlib(o.rows))
    .. chunk('IEND', '')
end

-- A picture with detail all over, or of one colour, as ffmpeg saves it.
local function saved_by_ffmpeg(extension, source, options)
  local path = shell.game() .. '/picture.' .. extension
  local line = 'ffmpeg -v error -f lavfi -i %s -frames:v 1 %s %s'
  assert(shell.run(line:format(source, options or '', shell.quote(path))).status == 0)
  return path
end

test('16-bit, palette, grey and interlaced PNG files load like plain ones', function(t)
  local palette = chunk('PLTE', '\255\0\0\0\255\0') .. chunk('tRNS', '\255\0')
  local files = {
    png({ type = 2, depth = 16, rows = '\0\255\255\0\0\0\0\0\0\255\255\0\0' }),
    png({ type = 3, depth = 1, rows = '\0\64', extra = palette }),
    png({ type = 0, rows = '\0\0\255' }),
    png({ type = 4, rows = '\0\255\255\255\0' }),
    png({ type = 2, interlace = 1, rows = '\0\0\255\0\0\255\0\0' }),
  }
  canvas.shows(t, 'rg rb .# #b gr', function()
    fill(main, BLUE)
    for y, file in ipairs(files) do
      layer_texture(main, texture_load(canvas.file('héro 1.png', file)), 1, y - 0.5)
    end
  end)
end)

test('a JPEG file loads', function(t)
  local texture = texture_load(saved_by_ffmpeg('jpg', 'color=0x4080C0:s=16x16'))
  canvas.paint(t, function() layer_texture(main, texture, 8, 8) end)
  t.near(canvas.rgb(t, 8, 8), { 64, 128, 192 }, 4)
end)

test_options({ headless = true })

for _, format in ipairs({ 'png', 'jpg', 'bmp', 'tga', 'gif' }) do
  test('a truncated ' .. format .. ' file is refused by name', function(t)
    local path = saved_by_ffmpeg(format, 'testsrc=s=61x47')
    t.equal(texture_get_width(texture_load(path)), 61)
    local whole = shell.read(path)
    for _, share in ipairs({ 0.01, 0.3, 0.6, 0.9 }) do
      shell.write(path, whole:sub(1, math.floor(#whole * share)))
      local problem = t.raises(function() image_load('cut', path) end, 'picture.' .. format)
      t.contains(problem, 'cut short')
    end
  end)
end

test('missing, empty, foreign and oversized files are refused with the cause', function(t)
  t.raises(function() texture_load('nowhere.png') end, "cannot read 'nowhere.png': no such file")
  t.raises(function() texture_load(canvas.file('a.png', '')) end, "a.png': it is empty")
  t.raises(
    function() spritesheet_load('main.lua', 1, 1) end,
    "cannot load 'main.lua': it is damaged"
  )
  local huge = canvas.file('a.png', png({ type = 0, width = 20000, rows = '' }))
  t.raises(function() texture_load(huge) end, 'it is 20000x1 pixels, and the limit is 16384 a side')
end)
