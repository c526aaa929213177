-- Collect the coins and keep away from the seekers. Run `anchor --watch`, then edit and save.
require('anchor')({ title = 'New game', width = 480, height = 270, boot = { 'boot.lua' } })

require('player')
require('seeker')
require('coin')

SECONDS_BETWEEN_SEEKERS = 3

background_color = color(24, 26, 38)
text_color = color(236, 236, 244)

function start_round()
  for _, entity in pairs(entities) do
    entity:kill()
  end
  score = 0
  player_id = player(width / 2, height / 2).id
  coin()
  timer_every(round_timer, SECONDS_BETWEEN_SEEKERS, 'spawn', function() seeker(player_id) end)
end

function end_round()
  entities[player_id]:kill()
  timer_cancel(round_timer, 'spawn')
  shake_trauma(main_camera.shake, 0.8, 0.5)
end

---Everything that happens in a step is written here, in order.
---@param dt number
function update(dt)
  sync_engine_globals()
  if not entities[player_id] and input_pressed('restart') then start_round() end

  timer_update(round_timer, dt)
  collection_update(players, dt)
  collection_update(seekers, dt)
  collection_update(coins, dt)

  for _, event in ipairs(sensor_entities_begin('coin', 'player')) do
    if not event.a._dead and not event.b._dead then
      event.a:kill()
      event.b:collect()
      coin()
    end
  end
  for _, event in ipairs(collision_entities_begin('player', 'seeker')) do
    if not event.a._dead and not event.b._dead then end_round() end
  end

  camera_update(main_camera, dt)
  process_destroy_queue()
end

function draw()
  layer_rectangle(game_layer, 0, 0, width, height, background_color)
  camera_attach(main_camera, game_layer)
  for _, list in ipairs({ coins, seekers, players }) do
    for _, entity in ipairs(list) do
      if not entity._dead then entity:draw() end
    end
  end
  camera_detach(main_camera, game_layer)

  layer_text(game_layer, 'Score: ' .. score, fonts.main, 8, 6, text_color)
  local hint = entities[player_id] and 'Move with the arrows or WASD' or 'Caught! Press space'
  local hint_x = (width - fonts.main:text_width(hint)) // 2
  layer_text(game_layer, hint, fonts.main, hint_x, height - 20, text_color)

  layer_render(game_layer)
  layer_draw(game_layer)
end

require('boot')
