-- Cameras: which part of the world a layer shows. A new one changes nothing until it moves.
require('anchor.math')
require('anchor.shake')
local expect = require('anchor.expect')
local cameras, get_frame = require('anchor.schema').cameras, engine_get_frame
local native = require('anchor.native.camera')
local get_width, get_height = engine_get_width, engine_get_height
local type, abs, floor, sin, cos = type, math.abs, math.floor, math.sin, math.cos
local clamp, lerp_dt, rotate = math.clamp, math.lerp_dt, math.rotate

---@class Camera
---@field x number The world point at the centre of the view.
---@field y number
---@field w number The size of the view on the screen.
---@field h number
---@field rotation number
---@field zoom number
---@field mouse { x: number, y: number } The mouse in the world, as of the last `camera_update`.
---@field shake Shake
---@field follow_target? table
---@field follow_target_id? integer
---@field follow_lerp number
---@field follow_lerp_time number
---@field follow_lead number
---@field bounds? { min_x: number, max_x: number, min_y: number, max_y: number }
---@field dead_zone? { w: number, h: number }
---@field pixel_snap? boolean
---@field package _pace_x? CameraPace
---@field package _pace_y? CameraPace

---Along one axis, how a camera that snaps has moved with its target.
---@class (exact) CameraPace
---@field seen number Where the target was at the latest update.
---@field keeping boolean Whether the camera kept pace with it in that update.
---@field anchor number Where the target was when it last did.

-- A sprite's edge counts as in the next pixel from this far before it; see render/instance.glsl.
local SPRITE_ROUNDING <const> = 0.5 - 1 / 512

local expect_camera = expect.state('c', 'camera')

---@param c Camera
---@return table?
local function target_of(c)
  if c.follow_target_id then return entities[c.follow_target_id] end
  return c.follow_target
end

---Moves a centre by under a screen pixel, so that the world's origin falls on a whole one. A sprite
---and a view that were each rounded alone would step at different moments, and the sprite would
---shake. So what is rounded is the target's place on the screen.
---@param center number
---@param size number
---@param zoom number
---@param pace? CameraPace
---@param target any The target's coordinate now, which may be later than the camera's update.
---@return number
local function snapped(center, size, zoom, pace, target)
  local origin = size / 2 - center * zoom
  if not pace then return (size / 2 - floor(origin + 0.5)) / zoom end
  local anchor = (pace.keeping and type(target) == 'number' and target or pace.anchor) * zoom
  origin = floor(origin + anchor + SPRITE_ROUNDING) - floor(anchor + SPRITE_ROUNDING)
  return (size / 2 - origin) / zoom
end

---The view as it is drawn, with shake and snapping.
---@param c Camera
---@param parallax_x number
---@param parallax_y number
---@return number x, number y, number rotation, number zoom
local function view(c, parallax_x, parallax_y)
  local ox, oy, turn, swell = shake_get_effects(c.shake)
  local x, y, zoom = c.x * parallax_x + ox, c.y * parallax_y + oy, c.zoom * (1 + swell)
  if c.pixel_snap and zoom ~= 0 then
    local target = target_of(c)
    x = snapped(x, c.w, zoom, parallax_x == 1 and c._pace_x or nil, target and target.x)
    y = snapped(y, c.h, zoom, parallax_y == 1 and c._pace_y or nil, target and target.y)
  end
  return x, y, c.rotation + turn, zoom
end

---@param caller string
---@param c Camera
---@param parallax_x? number
---@param parallax_y? number
---@return number x, number y, number rotation, number zoom
local function checked_view(caller, c, parallax_x, parallax_y)
  expect_camera(caller, c)
  parallax_x = expect.finite(caller, 'parallax_x', parallax_x or 1)
  return view(c, parallax_x, expect.finite(caller, 'parallax_y', parallax_y or 1))
end

---@param c Camera
---@param screen_x number
---@param screen_y number
---@return number x, number y
local function to_world(c, screen_x, screen_y)
  local x, y, rotation, zoom = view(c, 1, 1)
  local dx, dy = rotate((screen_x - c.w / 2) / zoom, (screen_y - c.h / 2) / zoom, -rotation)
  return x + dx, y + dy
end

---A camera of a layer's own size is stretched over the game with that layer.
---@param c Camera
---@return number x, number y
local function mouse_in_view(c)
  local x, y = mouse_position()
  local game_w, game_h = get_width(), get_height()
  if c.w == game_w and c.h == game_h or not native.is_layer_size(c.w, c.h) then return x, y end
  return x * c.w / game_w, y * c.h / game_h
end

---@param c Camera
---@param target table
---@param x number The target's.
---@param y number
---@param dt number
local function follow(c, target, x, y, dt)
  if c.follow_lead > 0 and target.collider and physics_body_is_valid(target.collider.body) then
    local vx, vy = target.collider:get_velocity()
    x, y = x + vx * c.follow_lead, y + vy * c.follow_lead
  end
  if c.dead_zone then
    local reach_x, reach_y = c.dead_zone.w / (2 * c.zoom), c.dead_zone.h / (2 * c.zoom)
    x, y = clamp(c.x, x - reach_x, x + reach_x), clamp(c.y, y - reach_y, y + reach_y)
  end
  if x ~= c.x then c.x = lerp_dt(c.follow_lerp, c.follow_lerp_time, dt, c.x, x) end
  if y ~= c.y then c.y = lerp_dt(c.follow_lerp, c.follow_lerp_time, dt, c.y, y) end
end

---@param center number
---@param half number Half of what the view spans.
---@param low number
---@param high number
---@return number
local function confined(center, half, low, high)
  if high - low < 2 * half then return (low + high) / 2 end
  return clamp(center, low + half, high - half)
end

---The size of the upright rectangle around a view.
---@param c Camera
---@param rotation number
---@param zoom number
---@return number w, number h
local function extent(c, rotation, zoom)
  local along, across = abs(cos(rotation)), abs(sin(rotation))
  return (c.w * along + c.h * across) / abs(zoom), (c.w * across + c.h * along) / abs(zoom)
end

---@param c Camera
local function confine(c)
  local bounds = c.bounds
  if not bounds then return end
  local w, h = extent(c, c.rotation, c.zoom)
  c.x = confined(c.x, w / 2, bounds.min_x, bounds.max_x)
  c.y = confined(c.y, h / 2, bounds.min_y, bounds.max_y)
end

---A camera that lags far behind, or stands still in its dead zone, must not step with the target.
---@param pace? CameraPace
---@param moved number How far the camera has gone in this update.
---@param target number
---@return CameraPace
local function paced(pace, moved, target)
  if not pace then return { seen = target, keeping = false, anchor = 0 } end
  pace.keeping = target ~= pace.seen and 2 * abs(moved) >= abs(target - pace.seen)
  if pace.keeping then pace.anchor = target end
  pace.seen = target
  return pace
end

---Makes a camera.
---@param w? number The view's width on its layer. Default: the game's.
---@param h? number Its height.
---@return Camera
function camera_new(w, h)
  w = expect.non_negative('camera_new', 'w', w or width or 480)
  h = expect.non_negative('camera_new', 'h', h or height or 270)
  local c = {
    w = w,
    h = h,
    x = w / 2,
    y = h / 2,
    rotation = 0,
    zoom = 1,
    mouse = { x = 0, y = 0 },
    follow_lerp = 0.9,
    follow_lerp_time = 0.5,
    follow_lead = 0,
    shake = shake_new(),
  }
  cameras[c] = -1
  return c
end

---Makes the camera glide after a target. Of an entity only the id is kept, so following ends when
---it does. Settings that are left out keep their values.
---@param c Camera
---@param target? table Anything with `x` and `y`. Nil stops following.
---@param lerp? number The share of the gap that closes every `lerp_time`. At first 0.9.
---@param lerp_time? number At first 0.5 seconds.
---@param lead? number Seconds to look ahead along the velocity of `target.collider`. At first 0.
function camera_follow(c, target, lerp, lerp_time, lead)
  expect_camera('camera_follow', c)
  if target then expect.table('camera_follow', 'target', target) end
  lerp = expect.non_negative('camera_follow', 'lerp', lerp or c.follow_lerp)
  if lerp > 1 then expect.fail('camera_follow', 'lerp', 'from 0 to 1', lerp) end
  lerp_time = expect.non_negative('camera_follow', 'lerp_time', lerp_time or c.follow_lerp_time)
  lead = expect.finite('camera_follow', 'lead', lead or c.follow_lead)
  c.follow_lerp, c.follow_lerp_time, c.follow_lead = lerp, lerp_time, lead
  c.follow_target_id = target and target.id or nil
  c.follow_target = target and not target.id and target or nil
end

---Keeps the view inside a rectangle of the world, however it is zoomed and rotated, from the next
---`camera_update`. Where the rectangle is smaller than the view, the view is centred on it.
---@param c Camera
---@param min_x? number Nil removes the bounds.
---@param max_x? number
---@param min_y? number
---@param max_y? number
function camera_set_bounds(c, min_x, max_x, min_y, max_y)
  expect_camera('camera_set_bounds', c)
  c.bounds = min_x
      and {
        min_x = expect.number('camera_set_bounds', 'min_x', min_x),
        max_x = expect.number('camera_set_bounds', 'max_x', max_x),
        min_y = expect.number('camera_set_bounds', 'min_y', min_y),
        max_y = expect.number('camera_set_bounds', 'max_y', max_y),
      }
    or nil
end

---Lets the target roam a box in the middle of the view without moving the camera.
---@param c Camera
---@param w? number In screen pixels. Nil removes the dead zone.
---@param h? number Default: the same as `w`.
function camera_set_dead_zone(c, w, h)
  expect_camera('camera_set_dead_zone', c)
  c.dead_zone = w
      and {
        w = expect.non_negative('camera_set_dead_zone', 'w', w),
        h = expect.non_negative('camera_set_dead_zone', 'h', h or w),
      }
    or nil
end

---Makes the picture scroll by whole screen pixels, which keeps pixel art from shimmering. The
---camera's `x` and `y` still move smoothly.
---@param c Camera
---@param enabled boolean
function camera_set_pixel_snap(c, enabled)
  expect_camera('camera_set_pixel_snap', c)
  c.pixel_snap = enabled and true or false
end

---Follows the target, applies the bounds, refreshes `c.mouse` and advances the shake.
---@param c Camera
---@param dt number
function camera_update(c, dt)
  expect_camera('camera_update', c)
  dt = expect.non_negative('camera_update', 'dt', dt)
  local target = target_of(c)
  if target then
    local x = expect.finite('camera_update', 'target.x', target.x)
    local y = expect.finite('camera_update', 'target.y', target.y)
    local from_x, from_y = c.x, c.y
    follow(c, target, x, y, dt)
    confine(c)
    if c.pixel_snap then
      c._pace_x, c._pace_y = paced(c._pace_x, c.x - from_x, x), paced(c._pace_y, c.y - from_y, y)
    end
  else
    c.follow_target_id, c._pace_x, c._pace_y = nil, nil, nil
    confine(c)
  end
  c.mouse.x, c.mouse.y = to_world(c, mouse_in_view(c))
  shake_update(c.shake, dt)
end

---What the camera's shake adds to the view now.
---@param c Camera
---@return number ox, number oy, number rotation, number zoom
function camera_get_effects(c)
  expect_camera('camera_get_effects', c)
  return shake_get_effects(c.shake)
end

---The smallest upright rectangle of the world that holds all that the camera shows, with its zoom,
---rotation and shake. Use it to skip what cannot be seen.
---@param c Camera
---@param parallax_x? number As given to `camera_attach`. Default 1.
---@param parallax_y? number Default 1.
---@return number x, number y, number w, number h The top left corner and the size.
function camera_get_visible_rect(c, parallax_x, parallax_y)
  local x, y, rotation, zoom = checked_view('camera_get_visible_rect', c, parallax_x, parallax_y)
  local w, h = extent(c, rotation, zoom)
  return x - w / 2, y - h / 2, w, h
end

---Makes what is drawn on a layer appear as the camera sees it, until `camera_detach`.
---@param c Camera
---@param layer Layer|LayerHandle
---@param parallax_x? number Below 1 scrolls slower, like something far away. Default 1.
---@param parallax_y? number Default 1.
function camera_attach(c, layer, parallax_x, parallax_y)
  local x, y, rotation, zoom = checked_view('camera_attach', c, parallax_x, parallax_y)
  expect.layer('camera_attach', layer)
  cameras[c] = get_frame()
  layer_push(layer, c.w / 2, c.h / 2, rotation, zoom, zoom)
  layer_push(layer, -x, -y)
  native.snap(layer)
end

---Undoes `camera_attach`.
---@param c Camera
---@param layer Layer|LayerHandle
function camera_detach(c, layer)
  expect_camera('camera_detach', c)
  expect.layer('camera_detach', layer)
  layer_pop(layer)
  layer_pop(layer)
end

---Where a point of the world is on the screen.
---@param c Camera
---@param x number
---@param y number
---@return number x, number y
function camera_to_screen(c, x, y)
  local view_x, view_y, rotation, zoom = checked_view('camera_to_screen', c)
  x, y = expect.number('camera_to_screen', 'x', x), expect.number('camera_to_screen', 'y', y)
  local dx, dy = rotate(x - view_x, y - view_y, rotation)
  return c.w / 2 + dx * zoom, c.h / 2 + dy * zoom
end

---Which point of the world is at a place on the screen.
---@param c Camera
---@param x number
---@param y number
---@return number x, number y
function camera_to_world(c, x, y)
  expect_camera('camera_to_world', c)
  x, y = expect.number('camera_to_world', 'x', x), expect.number('camera_to_world', 'y', y)
  return to_world(c, x, y)
end
