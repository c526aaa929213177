-- Cards are data: each adds to some of the hero's stats, and the rest of the game reads only those.
-- The hand and the bag are one list of slots, and a card counts only while it is in the hand.

HAND_SIZE, SLOT_COUNT = 4, 8

---@class Stats
local BARE = {
  damage = 2,
  reach = 27,
  haste = 1,
  light = 135,
  ambush = 2, -- Multiplies a blow on a monster that has not seen the hero.
  stealth = 0, -- The share of their sight that monsters lose.
  frailty = 1, -- Hearts lost to a blow.
  greed = 1, -- Multiplies the coins that fall.
  burn = 0, -- How many times a struck monster burns.
  comet = 0, -- The damage of the fireball that ends a combo.
  trample = 0, -- The damage of a dash.
  mirror = 0, -- The damage of a shot that is sent back.
  powder = 0, -- The damage with which the slain burst.
  wisp = 0, -- The damage of a spark that circles the hero.
  honey = 0, -- The hearts that a brazier gives.
  rebirth = 0, -- The hearts with which the hero rises again.
}

---@type table<string, {price: integer, adds: table<string, number>}>
CARDS = {
  whetstone = { price = 22, adds = { damage = 1 } },
  long_wick = { price = 14, adds = { reach = 11, light = 45 } },
  quill = { price = 20, adds = { haste = 0.35 } },
  ember = { price = 18, adds = { burn = 4 } },
  comet = { price = 20, adds = { comet = 4 } },
  cinder_step = { price = 16, adds = { trample = 3 } },
  mirror = { price = 12, adds = { mirror = 5 } },
  beeswax = { price = 16, adds = { honey = 1 } },
  hoard = { price = 10, adds = { greed = 1 } },
  powder = { price = 18, adds = { powder = 4 } },
  wisp = { price = 20, adds = { wisp = 2 } },
  veil = { price = 12, adds = { stealth = 0.6, ambush = 2 } },
  glass_heart = { price = 14, adds = { damage = 3, frailty = 1 } },
  phoenix = { price = 26, adds = { rebirth = 3 } },
}

---@type string[]
CARD_NAMES = {}
for name in pairs(CARDS) do
  CARD_NAMES[#CARD_NAMES + 1] = name
end
table.sort(CARD_NAMES)

---Works out `stats` again. Whatever changes the hand calls this.
function cards_count_up()
  stats = table.copy(BARE) ---@type Stats
  local held = 0
  for slot = 1, HAND_SIZE do
    local card = CARDS[run.slots[slot]]
    if card then
      held = held + 1
      for stat, amount in pairs(card.adds) do
        stats[stat] = stats[stat] + amount
      end
    end
  end
  if held == HAND_SIZE then achieve('full_hand') end
end

---@return string[] cards Three that the hero has not, and that are not in the shop.
function cards_deal()
  local deck = {}
  for _, name in ipairs(CARD_NAMES) do
    local dealt = array.has(run.slots, name) or array.has(run.stock, name)
    if not dealt then deck[#deck + 1] = name end
  end
  return array.random(deck, 3, dice)
end

---@param first? integer
---@param last? integer
---@return integer? slot The first empty one.
function cards_free_slot(first, last)
  for slot = first or 1, last or SLOT_COUNT do
    if not run.slots[slot] then return slot end
  end
end

---@param slot integer
---@param card string|false
function cards_put(slot, card)
  run.slots[slot] = card
  cards_count_up()
end

---@param from integer
---@param to integer
function cards_swap(from, to)
  run.slots[from], run.slots[to] = run.slots[to], run.slots[from]
  cards_count_up()
end
