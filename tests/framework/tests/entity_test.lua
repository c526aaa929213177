test_options({ headless = true })

local function names(list)
  local result = {}
  for i, e in ipairs(list) do
    result[i] = e.name
  end
  return result
end

local function units(log, count)
  local list = {}
  for i = 1, count do
    list[i] = make_entity({ name = i, update = function(self) log[#log + 1] = self.name end })
  end
  return list
end

test('a class constructs instances and lends them its metamethods', function(t)
  local point = class()
  function point:new(x)
    self.x = x
    return 'ignored'
  end
  function point:__add(other) return point(self.x + other.x) end
  t.equal((point(2) + point(3)).x, 5)
  assert(getmetatable(point(1)) == point)
  t.equal(class()(), {})
end)

test('ids rise and are never reused', function(t)
  local a, b = make_entity({}), make_entity({})
  t.equal({ a.id, b.id }, { 1, 2 })
  b:kill()
  process_destroy_queue()
  assert(entities[1] == a and entities[2] == nil)
  t.equal(make_entity({}).id, 3)
end)

test('make_entity twice registers once', function(t)
  local e = make_entity(make_entity({}))
  t.equal({ e.id, #entities }, { 1, 1 })
end)

test('an entity is dead from the kill on, and registered until the drain', function(t)
  local e = make_entity({})
  function e:destroy() self.was_registered = entities[self.id] == self end
  assert(e._dead == nil and e._dying == nil)
  e:kill()
  t.equal({ e._dead, e._dying, entities[e.id] == e }, { true, true, true })
  process_destroy_queue()
  assert(e.was_registered and entities[e.id] == nil)
end)

test('the queue drains in kill order, once each, with kills made meanwhile', function(t)
  local log, say = recorder()
  local late, second = make_entity({ destroy = say('late') }), { destroy = say('no id') }
  local first = make_entity({ destroy = function() late:kill() end })
  first:kill()
  entity_kill(second)
  entity_kill(second)
  process_destroy_queue()
  process_destroy_queue()
  t.equal(log, { 'no id', 'late' })
end)

test('a class keeps its own kill', function(t)
  local armoured = class()
  function armoured:kill() self.dented = true end
  local e = make_entity(armoured())
  e:kill()
  t.equal({ e.dented, e._dead }, { true })
end)

test('an error in one destroy leaves the rest for the next drain', function(t)
  local log, say = recorder()
  make_entity({ destroy = function() error('broken') end }):kill()
  make_entity({ destroy = say('survivor') }):kill()
  t.raises(process_destroy_queue, 'broken')
  process_destroy_queue()
  t.equal(log, { 'survivor' })
  t.equal(entities, {})
end)

test('a game may use `entities` as its own array', function(t)
  local e = make_entity({})
  entities = { 'mine' }
  e:kill()
  process_destroy_queue()
  t.equal(entities, { 'mine' })
end)

test('collection_update goes last to first and removes the dead in order', function(t)
  local log = {}
  local list = units(log, 5)
  list[2]:kill()
  list[5]:kill()
  list[6] = { name = 'inert' }
  collection_update(list, DT)
  t.equal(log, { 4, 3, 1 })
  t.equal(names(list), { 1, 3, 4, 'inert' })
end)

test('collection_update passes dt to the named method, and skips newcomers', function(t)
  local list, seen = {}, {}
  local function think(_, dt)
    seen[#seen + 1] = dt
    list[#list + 1] = { name = 'new', think = think }
  end
  list[1], list[2] = { _dead = true }, { name = 'old', think = think }
  collection_update(list, 0.25, 'think')
  t.equal({ seen, names(list) }, { { 0.25 }, { 'old', 'new' } })
end)

test('what dies after its turn stays listed until the next call', function(t)
  local list = units({}, 3)
  list[1].update = function() list[3]:kill() end
  list[2].update = entity_kill
  collection_update(list, DT)
  t.equal(#list, 3)
  collection_update(list, DT)
  t.equal(names(list), { 1 })
end)

test('collection_update survives an update that empties the list', function(t)
  local log = {}
  local list = units(log, 5)
  list[5]:kill()
  list[4].update = function()
    for i = #list, 1, -1 do
      list[i] = nil
    end
  end
  collection_update(list, DT)
  t.equal({ log, list }, { {}, {} })
end)

test('collection_update may be nested', function(t)
  local outer, inner = units({}, 3), units({}, 3)
  outer[3]:kill()
  outer[1]:kill()
  inner[2]:kill()
  outer[2].update = function() collection_update(inner, DT) end
  collection_update(outer, DT)
  t.equal({ names(outer), names(inner) }, { { 2 }, { 1, 3 } })
end)

test('collection_update and array.delete write each place a bounded number of times', function()
  local function writes_of(action)
    local items, writes = {}, 0
    for i = 1, 1000 do
      items[i] = i % 2 == 0 and { _dead = true } or false
    end
    action(setmetatable({}, {
      __index = items,
      __len = function() return #items end,
      __newindex = function(_, i, value)
        items[i], writes = value, writes + 1
      end,
    }))
    assert(#items == 500)
    return writes
  end
  assert(writes_of(function(list) collection_update(list, DT) end) <= 2000)
  assert(writes_of(function(list) array.delete(list, false) end) <= 2000)
end)

test('collection_update hands any value to the method, and wants a name for that', function(t)
  local layer, given = layer_new('game'), nil
  collection_update({ { draw = function(_, value) given = value end } }, layer, 'draw')
  assert(given == layer)
  t.raises(function() collection_update({}, DT, true) end, "argument 'method' must be a string")
end)
