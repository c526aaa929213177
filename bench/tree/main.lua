-- The processor time of one update of 5,000 objects, in a plain array and in the Anchor 1 tree.
-- Run it with: build/anchor bench/tree --headless
require('anchor.v1')({})

local OBJECTS, UPDATES, ROUNDS, DT = 5000, 60, 15, 1 / 120
local update_tree = update

local function move(self, dt) self.x = self.x + 10 * dt end

local function flat_scene(equipped)
  local Thing, things = class(), {}
  Thing.update = move
  if equipped then
    function Thing:update(dt)
      timer_update(self.timer, dt)
      spring_update(self.spring, dt)
      move(self, dt)
    end
  end
  for i = 1, OBJECTS do
    local thing = make_entity(Thing())
    thing.x, things[i] = 0, thing
    if equipped then
      thing.timer, thing.spring = timer_new(), spring_new()
      timer_every(thing.timer, 0.5, function() spring_pull(thing.spring, 'main', 0.2) end)
    end
  end
  return function()
    sync_engine_globals()
    collection_update(things, DT)
    process_destroy_queue()
  end
end

local function tree_scene(equipped)
  local Thing = object:extend()
  Thing.update = move
  an:add(object('things')) -- This kills the last scene's.
  for _ = 1, OBJECTS do
    local thing = Thing():set({ x = 0 }):flow_to(an.things)
    if equipped then
      thing:add(timer()):add(spring())
      thing.timer:every(0.5, function() thing.spring:pull('main', 0.2) end)
    end
  end
  return update_tree
end

-- The best and the median round, in milliseconds per update. The first round only warms up.
local function measure(step)
  local rounds = {}
  collectgarbage()
  for round = 0, ROUNDS do
    local start = os.clock()
    for _ = 1, UPDATES do
      step()
    end
    rounds[round] = (os.clock() - start) / UPDATES * 1000
  end
  table.sort(rounds)
  return ('%.2f (median %.2f)'):format(rounds[1], rounds[(ROUNDS + 1) // 2])
end

for _, equipped in ipairs({ false, true }) do
  print(equipped and 'With a timer and a spring each, ms:' or 'Moving only, ms:')
  print('  array', measure(flat_scene(equipped)))
  print('  tree', measure(tree_scene(equipped)))
end
engine_quit()
