-- A chest holds three cards, of which the hero takes one.

local CONSOLATION = 8
local GRACE = 0.35 -- A player who is still swinging at the chest has chosen nothing.
local PANEL = { align = 'center', gap = 12 }
local OFFERS, OFFER = { gap = 20 }, { width = 190, align = 'center' }
local TEXT = { width = 190, align = 'center' }

local treasure = { draw = dim_world, muffled = true }

local function leave()
  run.offer = nil
  carry_on()
end

function treasure.update()
  local slot, ready = cards_free_slot(), scene_time > GRACE
  ui_panel(ui, PANEL)
  ui_label(ui, tr_markup(slot and 'treasure.title' or 'bag.full'), TITLE)
  ui_row(ui, OFFERS)
  for i, card in ipairs(run.offer) do
    ui_column(ui, OFFER)
    if card_button(card, i) and ready and slot then
      cards_put(slot, card)
      if slot > HAND_SIZE then notify('hint', 'hint.bag') end
      leave()
    end
    ui_label(ui, card_text(card), TEXT)
    ui_close(ui)
  end
  ui_close(ui)
  if ui_button(ui, tr('treasure.gold', { count = CONSOLATION })) and ready then
    run.gold = run.gold + CONSOLATION
    sound_play(sounds.coin)
    leave()
  end
  ui_close(ui)
end

return treasure
