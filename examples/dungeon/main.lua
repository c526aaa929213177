-- Tallow: a candle goes down into the dark. All that happens in a step is in `update`, and in a
-- frame, in `draw`. The files below only define things; boot.lua then starts the game.

require('anchor')({
  width = 768,
  height = 432,
  scale = 2,
  title = 'Tallow',
  identity = 'anchor-tallow',
  icon = 'assets/art/icon.png',
  quit_on_escape = false,
  boot = { 'boot.lua' },
})

require('profile')
require('audio')

require('rules.achievements')
require('rules.cards')
require('rules.floors')
require('rules.layout')
require('rules.run')

require('world.attacks')
require('world.queen')
require('world.bestiary')
require('world.effects')
require('world.hero')
require('world.level')
require('world.monster')
require('world.pickups')
require('world.props')
require('world.shots')
require('world.sword')
require('world.tiles')
require('world.view')

require('interface.hud')
require('interface.minimap')
require('interface.notices')
require('interface.theme')
require('interface.widgets')

---@class Scene
---@field enter? fun() Called as the game comes to it.
---@field update fun(dt: number)
---@field draw? fun() Draws over the world, and under the widgets.
---@field muffled? boolean Whether the music sounds as if from the next room.

---@type table<string, Scene>
scenes = {
  title = require('scenes.title'),
  play = require('scenes.play'),
  descent = require('scenes.descent'),
  treasure = require('scenes.treasure'),
  shop = require('scenes.shop'),
  inventory = require('scenes.inventory'),
  pause = require('scenes.pause'),
  options = require('scenes.options'),
  trophies = require('scenes.trophies'),
  ending = require('scenes.ending'),
}

---@param name string A key of `scenes`.
function go_to(name)
  scene, scene_before, scene_time = name, scene, 0
  audio_bus_set_lowpass('music', scenes[name].muffled and 700 or nil, 0.3)
  mouse_set_cursor(name == 'play' and 'crosshair' or nil)
  if scenes[name].enter then scenes[name].enter() end
end

---@param dt number
function update(dt)
  sync_engine_globals()
  scene_time = scene_time + dt

  ui_begin(ui, dt)
  scenes[scene].update(dt)
  notices_update(dt)
  ui_end(ui)

  -- Physics takes its next step before the next update, and stands still unless the game is on.
  set_time_scale(scene == 'play' and hit_stop_update(freeze, dt) or 0)
  effects_update(dt)
  camera_update(camera, dt)
  audio_set_listener(camera.x, camera.y, camera.w / 2, camera.w)
  if engine_is_closing() or engine_was_hidden() then
    run_save()
    options_save()
  end
  process_destroy_queue()
end

function draw()
  view_draw()
  if scenes[scene].draw then scenes[scene].draw() end
  layer_ui(layers.screen, ui)
  notices_draw()
  layer_render(layers.screen)
end

require('boot')
