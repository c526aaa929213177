-- Collider outlines over the game's picture. The engine knows no camera, so this looks for a table
-- that has the fields of one.
local heap = require('heap')
local host = require('host')

local outlines = {}

local COLOR = 0x5CFF9DE0
local SECONDS_BETWEEN_SEARCHES = 1
local CAMERA_FIELDS = { 'x', 'y', 'w', 'h', 'zoom', 'rotation' }

---@type table?
local camera
local next_search = 0

---@param value table|function
---@return boolean
local function is_camera(value)
  for _, field in ipairs(CAMERA_FIELDS) do
    if type(value) ~= 'table' or type(rawget(value, field)) ~= 'number' then return false end
  end
  return true
end

---Of several, the first that is not named as the camera of a user interface or a map.
---@return table?
local function find_camera()
  local objects, names = heap.objects()
  for _, object in ipairs(objects) do
    if is_camera(object) then
      local name = '_' .. names[object]:lower()
      if not (name:find('_ui') or name:find('_hud') or name:find('map')) then
        return object --[[@as table]]
      end
    end
  end
end

---From the world to the game's pixels, with the shake if the framework can say what it is.
---@param x number
---@param y number
---@return number x
---@return number y
local function to_screen(x, y)
  if not camera then return x, y end
  local known, screen_x, screen_y = pcall(rawget(host.globals, 'camera_to_screen'), camera, x, y)
  if known and math.type(screen_x) and math.type(screen_y) then return screen_x, screen_y end
  local cos, sin = math.cos(camera.rotation) * camera.zoom, math.sin(camera.rotation) * camera.zoom
  x, y = x - camera.x, y - camera.y
  return camera.w / 2 + x * cos - y * sin, camera.h / 2 + x * sin + y * cos
end

function outlines.draw()
  local points = host.collider_outlines()
  if not points[1] then return end
  if host.now() >= next_search or camera and not is_camera(camera) then
    camera, next_search = find_camera(), host.now() + SECONDS_BETWEEN_SEARCHES
  end
  local view = host.viewport()
  local origin_x, origin_y = to_screen(0, 0)
  local unit_x, unit_y = to_screen(1, 0)
  local cos, sin = (unit_x - origin_x) * view.scale, (unit_y - origin_y) * view.scale
  local left, top = view.x + origin_x * view.scale, view.y + origin_y * view.scale
  for index = 1, #points, 4 do
    local x1, y1, x2, y2 = table.unpack(points, index, index + 3)
    x1, y1 = left + x1 * cos - y1 * sin, top + x1 * sin + y1 * cos
    x2, y2 = left + x2 * cos - y2 * sin, top + x2 * sin + y2 * cos
    host.hud_line(x1, y1, x2, y2, 1.5, COLOR)
  end
end

return outlines
