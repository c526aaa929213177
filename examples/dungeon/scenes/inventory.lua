-- The hand and the bag. A card can be dragged between them, or into the fire for wax.

local BURN_HEARTS = 2
local SIDE = { width = 200 }
local FIRE = { style = 'target', align = 'center', grow = true }
local FLAME = { scale = 3 }
local ABOUT_FIRE = { style = 'caption', align = 'center', width = 150 }

local inventory = { draw = dim_world, muffled = true }
local hearth ---@type Animation

function inventory.enter() hearth = aseprite_animation('props', 'fire') end

---Moves a chosen card to the first empty slot of the other row.
---@param from? integer
---@param first integer
---@param last integer
local function send(from, first, last)
  if not from then return end
  local to = cards_free_slot(first, last)
  if to then cards_swap(from, to) end
  sound_play(to and sounds.card or sounds.deny)
end

local function fire()
  ui_card(ui, tr('bag.fire'), FIRE)
  ui_image(ui, hearth, FLAME)
  ui_label(ui, tr_markup('bag.burn', { count = BURN_HEARTS }), ABOUT_FIRE)
  ui_space(ui)
  ui_close(ui)
  local slot = run.hearts < MAX_HEARTS and ui_drop(ui)
  if slot then
    cards_put(slot, false)
    run_heal(BURN_HEARTS)
    sound_play(sounds.kindle)
  end
end

---@param dt number
function inventory.update(dt)
  animation_update(hearth, dt)
  ui_panel(ui)
  ui_row(ui)
  ui_column(ui)
  ui_label(ui, tr_markup('bag.hand'))
  send(slot_row(1, HAND_SIZE), HAND_SIZE + 1, SLOT_COUNT)
  ui_label(ui, tr_markup('bag.spare'))
  send(slot_row(HAND_SIZE + 1, SLOT_COUNT), 1, HAND_SIZE)
  ui_close(ui)

  ui_space(ui, 8)
  ui_column(ui, SIDE)
  purse_label()
  ui_label(ui, tr_markup('bag.stats', stats), CENTRED)
  fire()
  if back_button() or input_pressed('inventory') then carry_on() end
  ui_close(ui)
  ui_close(ui)
  card_advice()
  ui_close(ui)
end

return inventory
