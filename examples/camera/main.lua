-- A camera with a dead zone, bounds, parallax and pixel snapping, and a hit-stop with a shake.
require('anchor')({ title = 'Camera' })

local WORLD_W, WORLD_H, CELL = 1600, 960, 40
local HELP = 'Arrows: move   Space: stomp   Z: zoom   S: snapping (%s)'

for _, key in ipairs({ 'left', 'right', 'up', 'down', 'space', 'z', 's' }) do
  bind(key, 'key:' .. key)
end

local screen, effects = layer_new('screen'), timer_new()
walker = { x = WORLD_W / 2, y = WORLD_H / 2 }
view, stop = camera_new(), hit_stop_new()
view.x, view.y = walker.x, walker.y
camera_follow(view, walker, 0.9, 0.2)
camera_set_dead_zone(view, 120, 70)
camera_set_bounds(view, 0, WORLD_W, 0, WORLD_H)
camera_set_pixel_snap(view, true)

---@param dt number
function update(dt)
  sync_engine_globals()
  if input_pressed('space') then
    hit_stop_start(stop, 0.15)
    shake_trauma(view.shake, 0.7)
  end
  if input_pressed('z') then
    local zoom = view.zoom < 1.5 and 2 or 1
    timer_tween(effects, 0.3, 'zoom', view, { zoom = zoom }, math.cubic_out)
  end
  if input_pressed('s') then camera_set_pixel_snap(view, not view.pixel_snap) end

  local stride = 140 * dt * hit_stop_update(stop, dt)
  local dx, dy = input_vector('left', 'right', 'up', 'down')
  walker.x = math.clamp(walker.x + dx * stride, 6, WORLD_W - 6)
  walker.y = math.clamp(walker.y + dy * stride, 6, WORLD_H - 6)
  timer_update(effects, dt)
  camera_update(view, dt)
end

---Draws a field of blocks without end, of which only those in view cost anything.
---@param parallax number
---@param size number
---@param tint integer
---@return integer count
local function draw_field(parallax, size, tint)
  local left, top, w, h = camera_get_visible_rect(view, parallax, parallax)
  local count = 0
  camera_attach(view, screen, parallax, parallax)
  for y = top // CELL * CELL, top + h, CELL do
    for x = left // CELL * CELL, left + w, CELL do
      if noise(x / 90, y / 90, parallax + 0.3) > 0.1 then
        layer_rounded_rectangle(screen, x, y, size, size, 3, tint)
        count = count + 1
      end
    end
  end
  camera_detach(view, screen)
  return count
end

function draw()
  layer_rectangle(screen, 0, 0, width, height, 0x14172bff)
  local drawn = draw_field(0.5, 14, 0x222848ff) + draw_field(1, CELL - 2, 0x39456fff)

  camera_attach(view, screen)
  layer_rectangle_line(screen, 0, 0, WORLD_W, WORLD_H, 0xff6188ff, 4)
  layer_circle(screen, walker.x, walker.y, 6, stop.time_left > 0 and 0xffffffff or 0xffd866ff)
  camera_detach(view, screen)

  local zone = assert(view.dead_zone)
  local zone_x, zone_y = (width - zone.w) / 2, (height - zone.h) / 2
  layer_rectangle_line(screen, zone_x, zone_y, zone.w, zone.h, 0x78dce880)
  layer_text(
    screen,
    HELP:format(view.pixel_snap and 'on' or 'off'),
    font_default(),
    6,
    4,
    0xffffffff
  )
  layer_text(screen, drawn .. ' blocks in view', font_default(), 6, height - 16, 0xffffffff)
  layer_render(screen)
end
