local expect = dofile('checking.lua').expect
test_options({ headless = true })

test('nan-position: normalising a zero vector is found', function(t)
  local out = expect(
    t,
    [[
ball = class()
function ball:new()
  make_entity(self) --! nan-position
  self.x, self.y = 0, 0
end
local b = ball()
function update()
  if engine_get_step() == 50 then b.y = b.y / math.length(b.x, b.y) end
end
]]
  )
  t.contains(out, 'the y of an entity of class ball became NaN')
end)

test(
  'nan-position: entities with no position, or NaN elsewhere, are quiet',
  function(t) expect(t, 'make_entity({}) make_entity({ x = 1, y = 2, ratio = 0 / 0 })') end
)

local SEEKER = [[
seeker = class()
function seeker:new(target)
  make_entity(self)
  %s
end
local prey = make_entity({})
hunter = seeker(prey)
function update()
  %s
  if engine_get_step() == 30 then prey:kill() end
  process_destroy_queue()
end
]]

test(
  'dead-reference: a field that keeps a destroyed entity is found',
  function(t)
    t.contains(
      expect(t, SEEKER:format('self.target = target --! dead-reference', '')),
      'store its id'
    )
  end
)

test(
  'dead-reference: an id is quiet',
  function(t) expect(t, SEEKER:format('self.target_id = target.id', '')) end
)

test('dead-reference: a field that is cleared on death is quiet', function(t)
  local clear = 'if hunter.target and hunter.target._dead then hunter.target = nil end'
  expect(t, SEEKER:format('self.target = target', clear))
end)

local CRATE = [[
physics_init() physics_register_tag('crate')
crate = class()
function crate:new()
  make_entity(self)
  self.collider = collider(self, 'crate', 'static', 'box', 8, 8) %s
end
function crate:destroy() %s end
wall = collider({}, 'crate', 'static', 'box', 8, 8)
function update()
  if engine_get_step() %% 100 == 0 then crate():kill() end
  process_destroy_queue()
end
]]

test('leaked-collider: a destroy that forgets the collider is found', function(t)
  local out = expect(t, CRATE:format('--! leaked-collider', ''))
  t.contains(out, 'call self.collider:destroy() in crate:destroy')
end)

test('leaked-collider: destroying it, or its body, is quiet', function(t)
  expect(t, CRATE:format('', 'self.collider:destroy()'))
  expect(t, CRATE:format('', 'physics_destroy_body(self.collider.body)'))
end)

test(
  'undrained-kill: a game with no drain is found',
  function(t)
    expect(
      t,
      [[
local e = make_entity({})
function update()
  if engine_get_step() == 5 then e:kill() end --! undrained-kill
end
]]
    )
  end
)

test(
  'undrained-kill: a drain that stops while kills go on is found',
  function(t)
    expect(
      t,
      [[
function update()
  if engine_get_step() < 10 then return process_destroy_queue() end
  entity_kill(make_entity({})) --! undrained-kill
end
]]
    )
  end
)

test(
  'undrained-kill: a kill just before a pause is quiet',
  function(t)
    expect(
      t,
      [[
local e = make_entity({})
function update()
  if engine_get_step() == 20 then e:kill() paused = true end
  if paused then return end
  process_destroy_queue()
end
]]
    )
  end
)

local SPARKS = [[
local sparks = {}
function update(dt)
  local step = engine_get_step()
  if step < %d then
    %s
    if step %% 50 == 0 then
      sparks[#sparks + 1] = make_entity({}) %s
      if #sparks > 3 then sparks[#sparks - 3]:kill() end
    end
  end
  process_destroy_queue()
end
]]

test('dead-in-list: a list that nothing sweeps is found', function(t)
  local out = expect(t, SPARKS:format(1200, '', '--! dead-in-list'))
  t.contains(out, "the list 'sparks'")
end)

test(
  'dead-in-list: a single dead entity that stays is found',
  function(t) expect(t, SPARKS:format(151, '', '--! dead-in-list')) end
)

test(
  'dead-in-list: collection_update is quiet, even if a pause follows a kill',
  function(t) expect(t, SPARKS:format(151, 'collection_update(sparks, dt)', '')) end
)

test("dead-in-list: a game's own sweep is quiet, even if a pause follows a kill", function(t)
  local sweep = 'for i = #sparks, 1, -1 do if sparks[i]._dead then table.remove(sparks, i) end end'
  expect(t, SPARKS:format(501, sweep, ''))
end)
