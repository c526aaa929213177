-- Pieces that several scenes declare.

TITLE = { style = 'title', align = 'center' }
CAPTION = { style = 'caption', align = 'center' }
CENTRED = { align = 'center' }
FIRST = { default = true }

local BACK = { width = 200 }
local DIALOG = { width = 440 }
local FACE = { gap = 2 }
local SMALL = { scale = 0.5 }
local NAME = { anchor = 'bottom', y = -11, width = 84, align = 'center', style = 'card_name' }
local ADVICE = { mouse = 'drag', touch = 'hold' }
local TIP_NAME = { color = 'accent' }

---@param card string
---@return string
function card_name(card) return tr('card.' .. card .. '.name') end

---The numbers come from the card itself, so no translation can fall behind them.
---@param card string
---@return string markup
function card_text(card)
  return tr_markup('card.' .. card .. '.text', CARDS[card] and CARDS[card].adds)
end

---@param card string|false False for an empty slot.
---@param id string|integer
---@param small? boolean
---@param price_tag? string Markup, under a card that is for sale.
---@return boolean chosen
function card_button(card, id, small, price_tag)
  FACE.id, FACE.style = id, price_tag and 'target' or 'playing_card'
  local chosen = ui_card(ui, card and card_name(card) or tr('bag.empty'), FACE)
  ui_column(ui)
  ui_image(ui, images[card or 'slot'], small and SMALL or nil)
  if card and not small then ui_label(ui, card_name(card), NAME) end
  ui_close(ui)
  if price_tag then ui_label(ui, price_tag, CENTRED) end
  ui_close(ui)
  return chosen
end

---Explains the latest widget.
---@param card string|false
function card_tooltip(card)
  if not card or not ui_tooltip(ui) then return end
  ui_label(ui, card_name(card), TIP_NAME)
  ui_label(ui, card_text(card))
  ui_close(ui)
end

---Some of the hero's slots, between which cards can be dragged.
---@param first integer
---@param last integer
---@param small? boolean
---@return integer? chosen
function slot_row(first, last, small)
  local chosen
  ui_row(ui)
  for slot = first, last do
    local card = run.slots[slot]
    if card_button(card, slot, small) and card then chosen = slot end
    if card then ui_drag(ui, slot) end
    local from = ui_drop(ui)
    if from then cards_swap(from, slot) end
    card_tooltip(card)
  end
  ui_close(ui)
  return chosen
end

---Tells how cards are handled with the device in use.
function card_advice()
  ui_label(ui, tr_markup('advice.' .. (ADVICE[input_last_type()] or 'grab')), CAPTION)
end

---@param count integer
---@param tint string
---@return string markup
function coin_markup(count, tint) return ('[icon=coin] [color=%s]%d[/color]'):format(tint, count) end

function purse_label()
  local lost = MAX_HEARTS - run.hearts
  local hearts = ('[icon=heart]'):rep(run.hearts) .. ('[icon=heart_lost]'):rep(lost)
  local mark = strings.right_to_left and '\u{200F}' or '' -- Icons have no direction of their own.
  ui_label(ui, mark .. hearts .. '   ' .. coin_markup(run.gold, 'accent'), CENTRED)
end

---@return boolean leaving Whether the button was chosen, or the player went back another way.
function back_button()
  ui_column(ui, CENTRED)
  local chosen = ui_button(ui, tr('menu.back'), BACK)
  ui_close(ui)
  return chosen or ui.back
end

---@param question string The key of its string.
---@param answer string The same, for the button that says yes.
---@return boolean? confirmed Nil until the player has answered.
function confirm(question, answer)
  local confirmed
  if ui_dialog(ui, tr(question), DIALOG) then confirmed = false end
  if ui_button(ui, tr(answer)) then confirmed = true end
  if ui_button(ui, tr('menu.cancel'), FIRST) then confirmed = false end
  ui_close(ui)
  return confirmed
end

function dim_world() draw_curtain(math.min(0.6, scene_time * 6)) end
