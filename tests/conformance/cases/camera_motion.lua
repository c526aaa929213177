-- Following, lead, bounds and coordinate conversion.
require('anchor')({ width = 320, height = 180 })
local check = require('check')

local function advance(label, c, updates)
  for _ = 1, updates do
    camera_update(c, 1 / 120)
  end
  check.show(label, c.x, c.y, c.follow_target_id ~= nil, c.follow_target ~= nil)
end

check.trace(function()
  local c = camera_new()
  check.show(
    'new',
    c.w,
    c.h,
    c.x,
    c.y,
    c.zoom,
    c.rotation,
    c.follow_lerp,
    c.follow_lerp_time,
    c.follow_lead
  )
  c = camera_new(200, 100)
  c.x, c.y, c.zoom, c.rotation = 40, -30, 2.5, 0.6
  for _, label in ipairs({ 'still', 'shaken' }) do
    check.show(label .. ' to screen', camera_to_screen(c, 55, 12))
    check.show(label .. ' to world', camera_to_world(c, 10, 90))
    check.show(label .. ' effects', camera_get_effects(c))
    shake_trauma(c.shake, 0.9)
    advance(label, c, 5)
  end

  c = camera_new()
  local spot = { x = 500, y = -100 }
  camera_follow(c, spot)
  advance('no snap', c, 0)
  advance('one update', c, 1)
  advance('half a second', c, 59)
  local hero = make_entity({ x = 20, y = 300 })
  camera_follow(c, hero, 0.5, 0.1)
  advance('entity', c, 12)
  hero:kill()
  process_destroy_queue()
  advance('entity gone', c, 10)
  camera_follow(c, spot)
  advance('settings kept', c, 12)
  camera_follow(c, nil)
  advance('released', c, 10)

  c = camera_new()
  camera_set_bounds(c, 300, 1000, -500, 100)
  advance('bounds wait for an update', c, 0)
  advance('bounds', c, 1)
  c.zoom = 2
  camera_follow(c, { x = 5000, y = -5000 })
  advance('far corner, zoomed', c, 120)
  camera_set_bounds(c)
  advance('unbounded', c, 3)

  physics_init()
  physics_register_tag('runner')
  local runner = make_entity({ x = 100, y = 50 })
  runner.collider = collider(runner, 'runner', 'dynamic', 'circle', 5)
  runner.collider:set_velocity(80, -40)
  c = camera_new()
  camera_follow(c, runner, nil, nil, 0.5)
  advance('lead', c, 90)
end)
