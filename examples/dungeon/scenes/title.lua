-- The title stands over a real level, in which nothing moves but the flames.

local MENU = { anchor = 'bottom', y = -18, width = 200 }
local TAGLINE = { anchor = 'top', y = 146, color = 'muted' }
local BACKDROP = { name = 'cellar', ambient = color(34, 42, 96), music = 'lullaby' }
local WICKS = { -60, 4 }

local title = {}
local saved ---@type Run?
local asking = false

function title.enter()
  saved, asking = run_read(), false
  if scene_before == 'options' or scene_before == 'trophies' then return end
  run_new()
  run.camp = { x = 78, y = 130 }
  level_enter(BACKDROP, layout_chamber(false))
  for _, brazier in ipairs(level.braziers) do
    brazier.used = brazier.y < level.map.height / 2
    if brazier.used then brazier:glow(150) end
  end
  camera_follow(camera, nil)
  camera_set_bounds(camera)
  camera.x, camera.y = level.map.width / 2, 44
  notices = {}
end

function title.update()
  ui_label(ui, tr_markup('title.tagline'), TAGLINE)
  ui_column(ui, MENU)
  if saved and ui_button(ui, tr('title.continue', { depth = saved.depth }), FIRST) then
    run_resume(saved)
    arrive()
  end
  if ui_button(ui, tr('title.begin'), not saved and FIRST or nil) then
    asking = saved ~= nil
    if not asking then begin_run() end
  end
  if ui_button(ui, tr('trophy.title')) then go_to('trophies') end
  if ui_button(ui, tr('options.title')) then go_to('options') end
  if platform ~= 'web' and ui_button(ui, tr('title.quit')) then engine_quit() end
  ui_close(ui)

  if asking then
    local confirmed = confirm('title.overwrite', 'title.begin_anyway')
    asking = confirmed == nil
    if confirmed then begin_run() end
  end
end

function title.draw()
  local layer, y = layers.screen, 96
  layer_image(layer, images.logo, width / 2, y)
  for _, wick in ipairs(WICKS) do
    layer_push(layer, width / 2 + wick, y - 42, 0, ZOOM, ZOOM)
    draw_clip(layer, 'fire', 0, 0)
    layer_pop(layer)
  end
end

return title
