-- Beacon: a platformer. The level is a Tiled map, and the fox and the beetles are movers.

require('anchor')({
  width = 384,
  height = 216,
  title = 'Beacon',
  identity = 'anchor-beacon',
  quit_on_escape = false,
  boot = { 'boot.lua' },
})

require('fox')
require('things')
require('platforms')
require('menus')

---Builds the level afresh: colliders from its tiles, and a thing for each of its objects.
function new_run()
  for _, thing in ipairs(things) do
    thing:kill()
  end
  if hero_id then entities[hero_id]:kill() end
  process_destroy_queue()
  physics_reset()

  -- A tile's class in Tiled is its tag here.
  for _, tag in ipairs({ 'ground', 'ledge', 'hazard' }) do
    tilemap_colliders(map, 'land', tag, {
      owner = land,
      filter = function(tile) return tile.class == tag end,
    })
  end

  -- An object's class in Tiled is the name of its class here.
  local classes = {
    gem = gem,
    beetle = beetle,
    flag = flag,
    beacon = beacon,
    light = light,
    lift = lift,
    press = press,
    log = log,
    bridge = bridge,
  }
  things = {}
  for _, object in ipairs(map.objects) do
    if classes[object.class] then things[#things + 1] = classes[object.class](object) end
  end

  local start = tilemap_objects(map, 'start')[1]
  local hero = fox(start.x, start.y)
  hero_id = hero.id
  run = { clock = 0, seconds = 0, gems = 0, falls = 0, started = false, finished = false }
  camera.x, camera.y = hero.x, hero.y
  camera_follow(camera, hero.gaze, 0.9, 0.45)
  show_menu(nil)
end

function finish_run()
  run.finished, run.is_best = true, not profile.best or run.seconds < profile.best
  if run.is_best then profile.best = run.seconds end
  save_profile()
end

---@param dt number
local function update_level(dt)
  run.clock = run.clock + dt
  if run.started and not run.finished then run.seconds = run.seconds + dt end
  entities[hero_id]:update(dt)
  collection_update(things, dt)
  tilemap_update(map, dt)
  particles_emit(fireflies, camera.x, camera.y, 7 * dt)
  for _, system in ipairs({ dust, sparks, flames, fireflies }) do
    particles_update(system, dt)
  end
  camera_update(camera, dt)
end

---@param dt number
function update(dt)
  sync_engine_globals()
  if time_scale > 0 then update_level(dt) end
  update_menus(dt)
  if not menu then touch_controls_update(touch_pad) end
  set_time_scale(is_paused() and 0 or 1)
  process_destroy_queue()
end

function draw()
  local layer = layers.game
  camera_attach(camera, layer)
  layer_tilemap(layer, map, 'back')
  for _, thing in ipairs(things) do
    if not thing._dead then thing:draw(layer) end
  end
  layer_particles(layer, flames)
  entities[hero_id]:draw(layer)
  layer_tilemap(layer, map, 'front')
  draw_hints(layer)
  layer_particles(layer, dust)
  layer_particles(layer, sparks)
  layer_particles(layer, fireflies)
  camera_detach(camera, layer)

  draw_hud(layer)
  if menu then
    draw_menu(layer, menu)
  else
    layer_touch_controls(layer, touch_pad)
  end
  layer_render(layer)
end

require('boot')
