local shell = dofile('../support/shell.lua')

test('engine_get_stats counts entities by class, bodies and draw calls', function(t)
  wolf = class()
  local bat = class()
  function bat:new() self.wings = 2 end
  for _, entity in ipairs({ wolf(), wolf(), bat(), {} }) do
    make_entity(entity)
  end
  physics_init()
  physics_create_body('static', 0, 0)
  t.step(2)
  local stats = engine_get_stats()
  t.equal(stats.classes, { wolf = 2, ['tests/stats_test.lua:6'] = 1, table = 1 })
  t.equal({ stats.entities, stats.bodies, stats.draw_calls }, { 4, 1, 1 })
  t.near(stats.lua_memory, collectgarbage('count'), 50)
  t.equal({ stats.update_time, stats.physics_time, stats.draw_time }, { 0, 0, 0 })
end)

test_options({ headless = true })

test('engine_get_stats takes whatever the game has made of entities', function(t)
  entities = { 1, 'two', setmetatable({}, { new = 3 }) }
  t.equal(engine_get_stats().classes, { table = 1 })
  entities = nil
  t.equal(engine_get_stats().entities, 0)
end)

test('a replay gives the times and the memory that were recorded', function(t)
  local folder = shell.game({
    ['main.lua'] = [[
require('anchor')({})
function update()
  local stats = engine_get_stats()
  if engine_get_step() > 0 then print(stats.update_time, stats.lua_memory) end
  for _ = 1, 100000 do end
  if engine_get_step() == 5 then engine_quit() end
end
]],
  })
  local recorded = shell.anchor(folder, '--headless', '--record=' .. folder .. '/r').out
  assert(tonumber(recorded:match('%S+')) > 0)
  t.equal(shell.anchor(folder, '--headless', '--replay=' .. folder .. '/r').out, recorded)
end)
