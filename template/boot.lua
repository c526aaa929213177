-- The work that is done once. Saving this file under --watch restarts the game; saving any other
-- runs that file again while the game goes on.
game_layer = layer_new('game')
fonts.main = font_default()

for action, controls in pairs({
  left = { 'key:left', 'key:a', 'axis:leftx-' },
  right = { 'key:right', 'key:d', 'axis:leftx+' },
  up = { 'key:up', 'key:w', 'axis:lefty-' },
  down = { 'key:down', 'key:s', 'axis:lefty+' },
  restart = { 'key:space', 'button:a' },
}) do
  for _, control in ipairs(controls) do
    bind(action, control)
  end
end

physics_init()
physics_set_gravity(0, 0)
physics_register_tag('player')
physics_register_tag('seeker')
physics_register_tag('coin')
physics_enable_collision('player', 'seeker')
physics_enable_collision('seeker', 'seeker')
physics_enable_sensor('coin', 'player')

main_camera = camera_new()
round_timer = timer_new()
players, seekers, coins = {}, {}, {}
start_round()
