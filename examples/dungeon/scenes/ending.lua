-- How the run went, won or lost.

local GRACE = 0.6 -- For a player who is still fighting.
local PANEL = { width = 520, align = 'center' }

local ending = { draw = dim_world }

function ending.enter()
  play_music('lullaby')
  sound_play(run.outcome == 'won' and sounds.win or sounds.lose)
end

function ending.update()
  local outcome = 'ending.' .. run.outcome
  local clock = ('%d:%02d'):format(run.seconds // 60, math.floor(run.seconds) % 60)
  ui_panel(ui, PANEL)
  ui_label(ui, tr_markup(outcome .. '.title'), TITLE)
  ui_label(ui, tr_markup(outcome .. '.text'), CENTRED)
  ui_row(ui)
  for slot = 1, HAND_SIZE do
    card_button(run.slots[slot], slot)
    card_tooltip(run.slots[slot])
  end
  ui_close(ui)
  local tally = { count = run.kills, depth = run.depth, clock = clock }
  ui_label(ui, tr_markup('ending.tally', tally), CENTRED)
  ui_row(ui)
  if ui_button(ui, tr('ending.again'), FIRST) and scene_time > GRACE then begin_run() end
  if ui_button(ui, tr('ending.leave')) and scene_time > GRACE then go_to('title') end
  ui_close(ui)
  ui_close(ui)
end

return ending
