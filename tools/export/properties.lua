-- What Windows shows of an executable: its icon, and the title and version among its properties.
local host = require('host')
local resources = require('export.resources')

local properties = {}

local ICON, ICON_GROUP, VERSION = 3, 14, 16
local ENGLISH, UNICODE = 0x409, 1200
local ICON_SIDES, LARGEST_BITMAP = { 16, 24, 32, 48, 64, 256 }, 64
local MOST_CHARACTERS = 256

---@class Properties
---@field file string
---@field title string
---@field version? string
---@field icon? Picture

---Rows go upwards, and a mask of one bit a pixel follows, which the alpha leaves unused.
---@param pixels string
---@param side integer
---@return string
local function bitmap(pixels, side)
  local parts = { ('<I4I4I4I2I2c24'):pack(40, side, 2 * side, 1, 32, '') }
  for y = side - 1, 0, -1 do
    local row = pixels:sub(4 * side * y + 1, 4 * side * (y + 1))
    table.insert(parts, (row:gsub('(.)(.)(.)(.)', '%3%2%1%4')))
  end
  return table.concat(parts) .. ('\0'):rep((side + 31) // 32 * 4 * side)
end

---@param picture Picture
---@return ResourceTree images
---@return ResourceTree group
local function describe_icon(picture)
  local images, group = {}, ('<I2I2I2'):pack(0, 1, #ICON_SIDES)
  for id, side in ipairs(ICON_SIDES) do
    local pixels = host.square_picture(picture.pixels, picture.width, side)
    local image = side > LARGEST_BITMAP and host.encode_png(pixels, side) or bitmap(pixels, side)
    images[id] = { [ENGLISH] = image }
    group = group .. ('<BBxxI2I2I4I2'):pack(side % 256, side % 256, 1, 32, #image, id)
  end
  return images, { { [ENGLISH] = group } }
end

---@param text string
---@return string units With a zero at the end.
local function utf16(text)
  local units = {}
  for character in text:gmatch(utf8.charpattern) do
    if #units == MOST_CHARACTERS then break end
    local code = utf8.len(character) and utf8.codepoint(character) or 0xFFFD
    local beyond = code - 0x10000
    units[#units + 1] = beyond < 0 and ('<I2'):pack(code)
      or ('<I2I2'):pack(0xD800 | beyond >> 10, 0xDC00 | beyond & 0x3FF)
  end
  return table.concat(units) .. '\0\0'
end

---A node of the tree that holds the version. A text's length counts its units, not its bytes.
---@param key string
---@param node { text?: string, bytes?: string, [integer]: string }
---@return string
local function block(key, node)
  local value = node.text and utf16(node.text) or node.bytes or ''
  local head = ('<xxI2I2'):pack(node.text and #value // 2 or #value, node.bytes and 0 or 1)
  local whole = resources.pad(head .. utf16(key), 4) .. value
  for _, child in ipairs(node) do
    whole = resources.pad(whole, 4) .. child
  end
  return ('<I2'):pack(#whole) .. whole:sub(3)
end

---@param version string Such as '1.2' or 'v1.2.0-beta'.
---@return integer? packed Four numbers of 16 bits, the first one highest.
local function version_number(version)
  local packed, shift = 0, 48
  for digits in (version:match('^[vV]?(%d[%d.]*)') or ''):gmatch('%d+') do
    if shift < 0 or tonumber(digits) > 0xFFFF then return nil end
    packed, shift = packed | tonumber(digits) << shift, shift - 16
  end
  return shift < 48 and packed or nil
end

---@param about Properties
---@param number integer
---@return ResourceTree
local function describe_version(about, number)
  local SIGNATURE, LAYOUT, ALL_FLAGS, WINDOWS_NT, APPLICATION =
    0xFEEF04BD, 0x10000, 0x3F, 0x40004, 1
  local halves = ('<I4I4'):pack(number >> 32, number & 0xFFFFFFFF)
  local fixed = ('<I4I4'):pack(SIGNATURE, LAYOUT)
    .. halves:rep(2) -- Of the file, and of the product.
    .. ('<I4I4I4I4c12'):pack(ALL_FLAGS, 0, WINDOWS_NT, APPLICATION, '')
  local texts = {
    block('FileDescription', { text = about.title }),
    block('OriginalFilename', { text = about.file }),
    block('ProductName', { text = about.title }),
    about.version and block('FileVersion', { text = about.version }),
    about.version and block('ProductVersion', { text = about.version }),
  }
  local root = block('VS_VERSION_INFO', {
    bytes = fixed,
    block('StringFileInfo', { block(('%04X%04X'):format(ENGLISH, UNICODE), texts) }),
    block('VarFileInfo', { block('Translation', { bytes = ('<I2I2'):pack(ENGLISH, UNICODE) }) }),
  })
  return { { [ENGLISH] = root } }
end

---@param program string
---@param about Properties
---@param notes string[] Gets what the user should know.
---@return string program
function properties.apply(program, about, notes)
  local number = version_number(about.version or '0')
  if not number then
    local note = "the version '%s' does not begin with one to four numbers below 65536, "
      .. 'so Windows takes it for 0.0.0.0'
    table.insert(notes, note:format(about.version))
  end
  local added = { [VERSION] = describe_version(about, number or 0) }
  if about.icon then
    added[ICON], added[ICON_GROUP] = describe_icon(about.icon)
  end
  return resources.add(program, added)
end

return properties
