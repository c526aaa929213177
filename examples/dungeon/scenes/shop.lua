-- The snail sells cards and wax, and buys cards at half their price.

local WAX_PRICE = 7
local WARE = { align = 'center', gap = 0 }
local SCALES = { style = 'target', width = 120, align = 'center' }
local SPEECH = { width = 170 }

local shop = { draw = dim_world, muffled = true }
local remark ---@type RichText

---@param key string
local function say(key)
  remark =
    text_new(tr_markup(key), fonts.body, { width = SPEECH.width, speed = 45, align = 'center' })
end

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

---@param price? integer
local function price_tag(price)
  local tint = price and price > run.gold and 'bad' or 'accent'
  ui_label(
    ui,
    price and ('[icon=coin] [color=%s]%d[/color]'):format(tint, price) or tr_markup('shop.sold')
  )
end

local function wares()
  for i, card in ipairs(run.stock) do
    ui_column(ui, WARE)
    local slot = cards_free_slot()
    if
      card_button(card, 'ware' .. i)
      and card
      and pay(CARDS[card].price, not slot and 'bag.full')
    then
      cards_put(slot --[[@as integer]], card)
      run.stock[i] = false
    end
    card_tooltip(card)
    price_tag(card and CARDS[card].price or nil)
    ui_close(ui)
  end

  ui_column(ui, WARE)
  if card_button('wax', 'wax') and pay(WAX_PRICE, run.hearts == MAX_HEARTS and 'shop.whole') then
    run_heal(1)
  end
  card_tooltip('wax')
  price_tag(WAX_PRICE)
  ui_close(ui)
end

local function scales()
  local dragged = CARDS[run.slots[ui.dragged]]
  local offer = dragged and dragged.price // 2
  if ui_card(ui, tr('shop.sell'), SCALES) then say('shop.how') end
  ui_label(ui, offer and '[icon=coin] +' .. offer or tr_markup('shop.sell'))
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
  ui_column(ui, WARE)
  ui_image(ui, images.snail)
  ui_label(ui, remark)
  ui_close(ui)
  wares()
  ui_close(ui)

  purse_label()
  ui_row(ui)
  slot_row(1, SLOT_COUNT, true)
  ui_space(ui)
  scales()
  ui_close(ui)
  if back_button() then
    run_save()
    go_to('play')
  end
  ui_close(ui)
end

return shop
