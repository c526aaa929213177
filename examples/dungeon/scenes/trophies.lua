-- The list of achievements.

local SPACIOUS = { gap = 14 }
local WORDS = { gap = 3, width = 250 }
local EARNED, UNEARNED = { color = 'accent' }, { color = 'muted' }
local GREYED = { color = 0x42455FFF }
local ABOUT = { style = 'caption' }

local trophies = { draw = dim_world }

function trophies.update()
  ui_panel(ui, SPACIOUS)
  ui_label(ui, tr_markup('trophy.title'), TITLE)
  ui_grid(ui, 2, SPACIOUS)
  for _, name in ipairs(ACHIEVEMENTS) do
    ui_row(ui)
    ui_image(ui, images.cup, not achieved[name] and GREYED or nil)
    ui_column(ui, WORDS)
    ui_label(ui, tr_markup('trophy.' .. name .. '.name'), achieved[name] and EARNED or UNEARNED)
    ui_label(ui, tr_markup('trophy.' .. name .. '.text'), ABOUT)
    ui_close(ui)
    ui_close(ui)
  end
  ui_close(ui)
  if back_button() then go_to('title') end
  ui_close(ui)
end

return trophies
