-- Each option takes effect at once, and all are saved on the way out.

local PANEL = { width = 440 }

local screen = { draw = dim_world }
local tab = 1

-- A player who cannot read the present language must still find their own.
local LANGUAGE_NAMES = { 'English', '日本語', 'العربية' }

local function general()
  local present = array.index(LANGUAGES, strings.language) --[[@as integer]]
  local chosen = ui_choice(ui, tr('options.language'), present, LANGUAGE_NAMES)
  local music, sounds, fullscreen
  options.music, music = ui_slider(ui, tr('options.music'), options.music)
  options.sounds, sounds = ui_slider(ui, tr('options.sounds'), options.sounds)
  options.shake = ui_switch(ui, tr('options.shake'), options.shake)
  options.fullscreen, fullscreen = ui_switch(ui, tr('options.fullscreen'), engine_is_fullscreen())
  ui_label(ui, tr_markup('options.translated'), CAPTION)

  if chosen ~= present then options.language = LANGUAGES[chosen] end
  if chosen ~= present or music or sounds then options_apply() end
  if fullscreen then engine_set_fullscreen(options.fullscreen) end
end

local function controls()
  for _, row in ipairs(CONTROLS) do
    ui_binding(ui, tr('control.' .. row.action), row.action)
  end
  if ui_button(ui, tr('options.reset')) then controls_reset() end
end

function screen.update()
  ui_panel(ui, PANEL)
  tab = ui_tabs(ui, tab, { tr('options.general'), tr('options.controls') })
  if tab == 1 then
    general()
  else
    controls()
  end
  if back_button() then
    options_save()
    go_to(scene_before)
  end
  ui_close(ui)
end

return screen
