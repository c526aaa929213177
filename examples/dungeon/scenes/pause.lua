-- Pausing saves the run, since a window that has lost the focus may never get it back.

local PANEL = { width = 260 }

local pause = { draw = dim_world, muffled = true }
local asking = false

function pause.enter()
  asking = false
  run_save()
end

function pause.update()
  ui_panel(ui, PANEL)
  ui_label(ui, tr_markup('pause.title'), TITLE)
  if
    ui_button(ui, tr('pause.resume'), FIRST)
    or ui.back
    or input_pressed('pause') and not asking
  then
    go_to('play')
  end
  if ui_button(ui, tr('pause.cards')) then go_to('inventory') end
  if ui_button(ui, tr('options.title')) then go_to('options') end
  if ui_button(ui, tr('pause.leave')) then go_to('title') end
  if ui_button(ui, tr('pause.abandon')) then asking = true end
  ui_close(ui)

  if asking then
    local confirmed = confirm('pause.sure', 'pause.abandon_anyway')
    asking = confirmed == nil
    if confirmed then
      run_finish('lost')
      go_to('ending')
    end
  end
end

return pause
