-- The snail sells cards and wax, and buys cards at half their price.

local WAX_PRICE = 7
local KEEPER = { align = 'center', gap = 0, height = 174 } -- Whatever she says, nothing moves.
local SCALES = { style = 'target', width = 120, align = 'center' }
local SPEECH = { width = 170, line_height = 23, speed = 45, align = 'center' }

local shop = { draw = dim_world, muffled = true }
local remark ---@type RichText

---@param key string
local function say(key) remark = text_new(tr_markup(key), fonts.body, SPEECH) end

function shop.enter() say('shop.greeting') end

---@param price integer
---@param obstacle? string|false The key of a reason not to sell.
---@return boolean paid
local function pay(price, obstacle)
  obstacle = obstacle or run.gold < price and 'shop.poor'
  say(obstacle or 'shop.thanks')
  sound_play(obstacle and sounds.deny or sounds.coin)
  if obstacle then return false end
  run.gold = run.gold - price
  achieve('patron')
  return true
end

---@param card string|false
---@param id string
---@param price integer
---@return boolean chosen
local function ware(card, id, price)
  local tag = coin_markup(price, price > run.gold and 'bad' or 'accent')
  local chosen = card_button(card, id, false, card and tag or tr_markup('shop.sold'))
  card_tooltip(card)
  return chosen and card ~= false
end

local function wares()
  for i, card in ipairs(run.stock) do
    local slot, price = cards_free_slot(), card and CARDS[card].price or 0
    if ware(card, 'ware' .. i, price) and pay(price, not slot and 'bag.full') then
      cards_put(slot --[[@as integer]], card)
      run.stock[i] = false
    end
  end
  local whole = run.hearts == MAX_HEARTS
  if ware('wax', 'wax', WAX_PRICE) and pay(WAX_PRICE, whole and 'shop.whole') then run_heal(1) end
end

local function scales()
  local dragged = CARDS[run.slots[ui.dragged]]
  local offer = dragged and dragged.price // 2
  if ui_card(ui, tr('shop.sell'), SCALES) then say('shop.how') end
  ui_label(ui, offer and coin_markup(offer, 'good') or tr_markup('shop.sell'))
  ui_close(ui)
  local slot = ui_drop(ui)
  if slot then
    run.gold = run.gold + CARDS[run.slots[slot]].price // 2
    cards_put(slot, false)
    sound_play(sounds.coin)
  end
end

---@param dt number
function shop.update(dt)
  text_update(remark, dt)
  ui_panel(ui)
  ui_row(ui)
  ui_column(ui, KEEPER)
  ui_image(ui, strings.right_to_left and images.snail_left or images.snail)
  ui_label(ui, remark)
  ui_close(ui)
  wares()
  ui_close(ui)

  ui_row(ui)
  slot_row(1, HAND_SIZE, true)
  ui_space(ui, 12)
  slot_row(HAND_SIZE + 1, SLOT_COUNT, true)
  ui_space(ui)
  scales()
  ui_close(ui)
  card_advice()
  ui_row(ui)
  purse_label()
  ui_space(ui)
  if back_button() then carry_on() end
  ui_close(ui)
  ui_close(ui)
end

return shop
