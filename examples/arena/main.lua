-- Arena: a top-down shooter. All that happens in a step is in `update`, and in a frame, in `draw`.
-- Run it with `--demo` to watch a bot play, and with `--watch` to change it while it runs.

require('anchor')({
  width = 480,
  height = 270,
  title = 'Arena',
  identity = 'anchor-arena',
  quit_on_escape = false,
  boot = { 'boot.lua' },
})

require('player')
require('enemies')
require('pickups')
require('waves')
require('effects')
require('scenery')
require('hud')
require('menus')
require('profile')
require('bot')

---Clears the platform and puts a fresh hero on it.
function new_game()
  for _, list in ipairs({ enemies, shots, pickups, portals, effects, shock_waves }) do
    for _, each in ipairs(list) do
      each:kill()
    end
  end
  if entities[hero_id] then entities[hero_id]:kill() end
  process_destroy_queue()
  enemies, shots, pickups, portals, effects, shock_waves = {}, {}, {}, {}, {}, {}
  for _, system in ipairs(particle_systems) do
    particles_clear(system)
  end

  score, streak, kills, wave, next_gift = 0, 0, 0, 0, 8
  best_before = profile.best
  squads, gift_bag, banner = {}, { 'spread' }, { text = '', y = -40 }
  game_timer = timer_new()
  local hero = player(-40, 0)
  hero_id = hero.id
  camera_follow(camera, hero, 0.9, 0.45, 0.15)
  timer_when(game_timer, function() return not entities[hero_id] end, end_game)
  show(nil)
end

---Waits a moment, in which the last shots can still score.
function end_game()
  play_music('calm')
  timer_after(game_timer, 1.2, function()
    play('over', nil, 1)
    show('over')
  end)
end

-- Physics has already taken its step. An earlier event may have killed either party of a later one.
local function resolve_contacts()
  for _, event in ipairs(sensor_entities_begin('bullet', 'enemy')) do
    local bullet, target = event.a, event.b
    if not bullet._dead and not target._dead then
      target:hit(1, bullet.angle)
      burst('spark', bullet.x, bullet.y, 1)
      particles_emit(sparks, bullet.x, bullet.y, 4, bullet.angle + math.pi)
      bullet:kill()
    end
  end
  for _, event in ipairs(sensor_entities_begin('spit', 'player')) do
    local spit, hero = event.a, event.b
    if not spit._dead and not hero.dashing then
      hero:hit(spit.angle)
      spit:kill()
    end
  end
  for _, event in ipairs(sensor_entities_begin('pickup', 'player')) do
    if not event.a._dead and not event.b._dead then event.a:collect(event.b) end
  end
  for _, event in ipairs(collision_entities_begin('player', 'enemy')) do
    if event.a.dashing then event.b:hit(2, math.angle(event.nx, event.ny)) end
  end
  for _, event in ipairs(collision_entities_begin('enemy', 'edge')) do
    if event.a.charging and not event.a._dead then event.a:crash() end
  end

  -- A monster hurts for as long as it touches, not only when it begins to, so this one is a query.
  local hero = entities[hero_id]
  if not hero then return end
  for _, near in ipairs(query_entities_circle(hero.x, hero.y, 5.5, { 'enemy' })) do
    if not near._dead then hero:hit(math.angle_to_point(near.x, near.y, hero.x, hero.y)) end
  end
end

---@param dt number
local function update_fight(dt)
  local hero = entities[hero_id]
  if hero then hero:update(dt) end
  collection_update(enemies, dt)
  collection_update(shots, dt)
  collection_update(pickups, dt)
  resolve_contacts()
  update_waves(dt)

  timer_update(game_timer, dt)
  collection_update(effects, dt)
  collection_update(shock_waves, dt)
  for _, system in ipairs(particle_systems) do
    particles_update(system, dt)
  end
  shake_handcam(camera.shake, hero ~= nil and hero.hearts == 1)
end

---@param dt number
function update(dt)
  sync_engine_globals()
  if engine_args.demo then update_bot() end

  -- The fight keeps pace with physics, which a pause or a hit-stop has slowed for this step.
  if time_scale > 0 then update_fight(dt * time_scale) end
  keep_best()
  update_menus(dt)
  if not menu then touch_controls_update(touch_pad) end
  set_time_scale(is_paused() and 0 or hit_stop_update(freeze, dt))

  spring_update(hud_spring, dt)
  camera_update(camera, dt)
  process_destroy_queue()
end

---@param list {draw: fun(self: table)}[]
function draw_all(list)
  for _, each in ipairs(list) do
    each:draw()
  end
end

function draw()
  draw_sky()
  draw_floor()
  layer_render(layers.ground)

  -- The actors are drawn apart, and then twice onto the ground: as shadows, and with an outline.
  camera_attach(camera, layers.actors)
  draw_all(pickups)
  layer_particles(layers.actors, debris)
  draw_all(enemies)
  if entities[hero_id] then entities[hero_id]:draw() end
  draw_all(shots)
  camera_detach(camera, layers.actors)
  layer_render(layers.actors)
  layer_draw_from(layers.ground, layers.actors, shaders.shadow)
  layer_draw_from(layers.ground, layers.actors, shaders.outline)

  camera_attach(camera, layers.front)
  draw_all(effects)
  layer_particles(layers.front, sparks)
  layer_particles(layers.front, glints)
  camera_detach(camera, layers.front)
  if menu then
    draw_menu(menu)
  else
    draw_hud()
    layer_touch_controls(layers.front, touch_pad)
  end
  layer_render(layers.front)

  layer_draw(layers.ground)
  layer_draw(layers.front)
end

require('boot')
