-- A run is one table of plain data, so saving it is one call. The level is made again from its seed,
-- less whatever is `spent`.

MAX_HEARTS = 6
local VERSION = 1

---@class Run
---@field version integer
---@field seed integer
---@field dice? string The state of the generator that deals cards, as it was when last saved.
---@field depth integer
---@field hearts integer
---@field gold integer
---@field slots (string|false)[] The hand, and then the bag.
---@field stock (string|false)[] What this floor's shop has left.
---@field spent table<integer, boolean> The spots of this floor's plan that are slain, lit or opened.
---@field seen table<integer, boolean> The cells that are on the map.
---@field camp? {x: number, y: number} Where the hero last lit a brazier, and will wake.
---@field unscathed boolean Whether nothing on this floor has hurt the hero.
---@field kills integer
---@field seconds number
---@field offer? string[] The cards of a chest that stands open.
---@field outcome? 'won'|'lost'

---Makes a run that stands above the first floor.
function run_new()
  ---@type Run
  run = {
    version = VERSION,
    seed = random_int(1, 1 << 30),
    depth = 0,
    hearts = MAX_HEARTS,
    gold = 0,
    slots = {},
    stock = {},
    spent = {},
    seen = {},
    unscathed = false,
    kills = 0,
    seconds = 0,
  }
  for slot = 1, SLOT_COUNT do
    run.slots[slot] = false
  end
  random_seed(run.seed, dice)
  cards_count_up()
end

function run_descend()
  if run.unscathed then achieve('unscathed') end
  run.depth, run.unscathed = run.depth + 1, true
  run.spent, run.seen, run.stock, run.camp = {}, {}, {}, nil
  run.stock = cards_deal()
  run_save()
end

---@return Floor
---@return Plan
function run_floor()
  local floor = FLOORS[run.depth]
  if not floor.columns then return floor, layout_chamber(true) end
  return floor, layout_floor(floor, run.depth, random_create(run.seed + run.depth))
end

---@param hearts integer
function run_heal(hearts)
  run.hearts = math.min(run.hearts + hearts, MAX_HEARTS)
  sound_play(sounds.heal)
end

---A run that is over is not saved, nor is the one that only stands behind the title.
function run_save()
  if run.outcome or run.depth == 0 then return end
  run.dice = random_get_state(dice)
  save_write('run', run)
end

---@return Run? saved Nil if there is none that this version of the game can go on with.
function run_read()
  local saved = save_read('run')
  return saved and saved.version == VERSION and saved or nil
end

---@param saved Run
function run_resume(saved)
  run = saved
  random_set_state(run.dice, dice)
  cards_count_up()
end

---@param outcome 'won'|'lost'
function run_finish(outcome)
  run.outcome = outcome
  save_delete('run')
  if outcome == 'won' then achieve('dawn') end
end
