-- Compares a frame with a stored picture.
local host = require('host')

local pictures = {}

local FOLDER = 'tests/pictures/'

---@param actual Picture
---@param expected Picture
---@param tolerance number
---@return integer count Of the pixels that differ.
---@return string marked The actual picture, dimmed, with those in magenta.
local function mark_differences(actual, expected, tolerance)
  local count, marked, abs = 0, {}, math.abs
  for at = 1, #actual.pixels, 4 do
    local r, g, b = actual.pixels:byte(at, at + 2)
    local R, G, B = expected.pixels:byte(at, at + 2)
    local differs = abs(r - R) > tolerance or abs(g - G) > tolerance or abs(b - B) > tolerance
    if differs then count = count + 1 end
    marked[#marked + 1] = differs and '\255\0\255\255' or string.char(r // 3, g // 3, b // 3, 255)
  end
  return count, table.concat(marked)
end

---@param stem string
---@param actual Picture
---@param options PictureOptions
---@return string? complaint
local function mismatch(stem, actual, options)
  if not host.look(stem .. '.png') then
    return ('there is no %s.png yet; store it with --update, and look at it'):format(stem)
  end
  local expected = host.read_picture(stem .. '.png')
  if actual.width ~= expected.width or actual.height ~= expected.height then
    local text = 'the frame is %dx%d, but %s.png is %dx%d'
    return text:format(actual.width, actual.height, stem, expected.width, expected.height)
  end
  if actual.pixels == expected.pixels then return nil end
  local count, marked = mark_differences(actual, expected, options.tolerance or 3)
  if count <= (options.pixels or 0) then return nil end
  host.write_picture(stem .. '.diff.png', marked, actual.width)
  host.write_picture(stem .. '.actual.png', actual.pixels, actual.width)
  return ('%d pixels differ from %s.png; see %s.diff.png'):format(count, stem, stem)
end

---@param name string
---@param options PictureOptions
---@param update boolean Store the frame if it does not match.
---@return string? complaint
function pictures.compare(name, options, update)
  if type(name) ~= 'string' or not name:find('^[^./\\][^/\\]*$') then
    return "a picture's name must be a plain file name, such as 'first_kill'"
  end
  local stem, actual = FOLDER .. name, host.read_frame()
  local complaint = mismatch(stem, actual, options)
  if complaint and not update then return complaint end
  if complaint then
    host.make_folder(FOLDER)
    host.write_picture(stem .. '.png', actual.pixels, actual.width)
  end
  host.remove(stem .. '.diff.png')
  host.remove(stem .. '.actual.png')
end

return pictures
