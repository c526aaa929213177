-- Draws a frame in a test, and compares parts of it with pictures that are written as text.
local canvas = {}

RED, GREEN, BLUE, WHITE = 0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF

local LETTERS =
  { [0x000000] = '.', [0xFFFFFF] = '#', [0xFF0000] = 'r', [0x00FF00] = 'g', [0x0000FF] = 'b' }

-- Runs one frame, with `paint` as the game's draw.
function canvas.frame(t, paint)
  draw = paint
  t.step(2)
end

-- Runs one frame in which `paint` draws on the layer `main`, which is then rendered.
function canvas.paint(t, paint)
  canvas.frame(t, function()
    paint()
    layer_render(main)
  end)
end

function canvas.rgb(t, x, y)
  local r, g, b = t.pixel(x, y)
  return { r, g, b }
end

-- The frame's top left as rows of letters, with spaces between. '?' is any other colour.
function canvas.read(t, width, height)
  local rows = {}
  for y = 0, height - 1 do
    local row = {}
    for x = 0, width - 1 do
      local r, g, b = t.pixel(x, y)
      row[x + 1] = LETTERS[r << 16 | g << 8 | b] or '?'
    end
    rows[y + 1] = table.concat(row)
  end
  return table.concat(rows, ' ')
end

local function rows_of(picture)
  local rows = {}
  for row in picture:gmatch('%S+') do
    rows[#rows + 1] = row
  end
  return rows
end

function canvas.expect(t, picture)
  local rows = rows_of(picture)
  t.equal(canvas.read(t, #rows[1], #rows), table.concat(rows, ' '))
end

-- Paints a frame, and compares its top left with the picture.
function canvas.shows(t, picture, paint)
  canvas.paint(t, paint)
  canvas.expect(t, picture)
end

-- A picture's width, height and RGBA bytes. '.' is transparent.
function canvas.pixels(picture)
  local rows, bytes = rows_of(picture), { ['.'] = '\0\0\0\0' }
  for rgb, letter in pairs(LETTERS) do
    bytes[letter] = bytes[letter] or string.pack('>I4', rgb << 8 | 255)
  end
  return #rows[1], #rows, (table.concat(rows):gsub('.', bytes))
end

function canvas.texture(picture) return texture_create(canvas.pixels(picture)) end

-- The path of a new file with these contents.
function canvas.file(name, contents)
  return dofile('../support/shell.lua').game({ [name] = contents }) .. '/' .. name
end

-- The contents of a TGA file of a picture.
function canvas.tga(picture)
  local width, height, bytes = canvas.pixels(picture)
  local header = string.pack('<BBBc9I2I2BB', 0, 0, 2, '', width, height, 32, 0x28)
  return header .. bytes:gsub('(.)(.)(.)(.)', '%3%2%1%4')
end

-- Kilobytes of Lua garbage that a thousand calls make, once a first has warmed them up.
function canvas.garbage(action)
  collectgarbage('stop')
  action(0)
  local before = collectgarbage('count')
  for i = 1, 1000 do
    action(i)
  end
  local made = collectgarbage('count') - before
  collectgarbage('restart')
  return made
end

return canvas
