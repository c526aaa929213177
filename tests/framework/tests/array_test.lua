test_options({ headless = true })

local function odd(value) return value % 2 == 1 end
local function digits() return { 4, 7, 2, 7, 9 } end

test('searching', function(t)
  t.equal({ array.all(digits(), odd), array.all({}, odd), array.all(nil, odd) }, { false, true })
  t.equal({ array.any(digits(), odd), array.any({}, odd), array.any(nil, odd) }, { true, false })
  t.equal(
    { array.has(digits(), 2), array.has(digits(), 3), array.has({ 1 }) },
    { true, false, false }
  )
  t.equal({ array.index(digits(), odd), array.index(digits(), 9), array.index({}, 1) }, { 2, 5 })
  t.equal(
    { array.count(digits()), array.count(digits(), 7), array.count(digits(), odd) },
    { 5, 2, 3 }
  )
  t.equal(array.count(digits(), function(_, i) return i > 3 end), 2)
end)

test('false can be searched for', function(t)
  local flags = { true, false, false }
  t.equal({ array.has(flags, false), array.index(flags, false) }, { true, 2 })
  t.equal(array.count(flags, false), 2)
end)

test('totals', function(t)
  t.equal(
    { array.sum(digits()), array.sum({ 'ab', 'c' }, string.len), array.sum({}) },
    { 29, 3, 0 }
  )
  t.equal({ array.average(digits()), array.average({}) }, { 5.8 })
  t.equal({ array.max(digits()), array.max({ 'a', 'bb', 'cc' }, string.len) }, { 9, 'bb' })
  t.equal(array.max({}), nil)
end)

test('indices and ranges', function(t)
  t.equal({ array.get(digits(), -1), array.get(digits(), 3, 3), array.get(digits()) }, { 9, 2 })
  t.equal({ array.get(digits(), 2, -2), array.get(digits(), 3, 1) }, { { 7, 2, 7 }, { 2, 7, 4 } })
  t.equal(array.get(digits(), 4, math.maxinteger), { 7, 9 })
  t.equal(array.get_circular_buffer_index(digits(), 0), 5)
  t.equal(array.get_circular_buffer_index(digits(), 11), 1)
  t.equal(array.get_circular_buffer_index({}, 1), nil)
end)

test('removing', function(t)
  local list = digits()
  t.equal({ array.delete(list, 7), list }, { 2, { 4, 2, 9 } })
  t.equal({ array.remove(list, 1), array.remove(list), list }, { 4, 9, { 2 } })
  t.equal(array.remove({}), nil)
  t.raises(function() array.remove(list, 5) end, 'an index from 1 to 1')
end)

test('reordering', function(t)
  t.equal(array.reverse(digits()), { 9, 7, 2, 7, 4 })
  t.equal(array.reverse(digits(), -3, math.maxinteger), { 4, 7, 9, 7, 2 })
  t.equal(array.rotate(digits(), 6), { 9, 4, 7, 2, 7 })
  t.equal(array.rotate(digits(), -1), { 7, 2, 7, 9, 4 })
end)

test('an empty array can be rotated', function(t) t.equal(array.rotate({}, 3), {}) end)

test('random picks take the documented draws', function(t)
  local rng, twin = random_create(9), random_create(9)
  local expected = digits()
  for i = 5, 2, -1 do
    local j = random_int(1, i, twin)
    expected[i], expected[j] = expected[j], expected[i]
  end
  t.equal(array.shuffle(digits(), rng), expected)
  t.equal(array.random(digits(), 1, rng), digits()[random_int(1, 5, twin)])
  local list = digits()
  expected = digits()
  t.equal(array.remove_random(list, nil, rng), table.remove(expected, random_int(1, 5, twin)))
  t.equal(list, expected)
  t.equal({ array.random({}), array.remove_random({}, 2) }, {})
end)

test('several picks come from different places', function(t)
  local list = digits()
  for _, picks in ipairs({ array.random(list, 1 / 0), array.remove_random(list, 99) }) do
    table.sort(picks)
    t.equal(picks, { 2, 4, 7, 7, 9 })
  end
  t.equal(list, {})
end)

test('join and random take work in proportion to the array', function()
  local function costs(count)
    local list = {}
    for i = 1, count do
      list[i] = 'word'
    end
    collectgarbage('stop')
    local before = collectgarbage('count')
    array.join(list)
    return collectgarbage('count') - before, work_of(function() array.random(list, count // 2) end)
  end
  local small_memory, small_work = costs(1000)
  local memory, work = costs(8000)
  assert(memory < 12 * small_memory and work < 12 * small_work)
end)

test('flatten opens plain tables to a depth', function(t)
  local whole = color()
  t.equal(array.flatten({ 1, { 2, { 3, {} } }, whole }), { 1, 2, 3, whole })
  t.equal(array.flatten({ 1, { 2, { 3 } } }, 1), { 1, 2, { 3 } })
  local knot = {}
  knot[1], knot[2] = knot, knot
  t.raises(function() array.flatten(knot) end, 'contains itself')
end)

test('join, print and tostring', function(t)
  t.equal({ array.join({ 1, true, 'x' }, '-'), array.join({ 1, 2 }) }, { '1-true-x', '12' })
  local printed
  _G.print = function(text) printed = text end
  t.equal(array.print({ 5, { name = 'ada' } }), '{[1] = 5, [2] = {["name"] = ada}}')
  t.equal({ printed, table.tostring(nil) }, { '{[1] = 5, [2] = {["name"] = ada}}', '{}' })
end)

test('tostring shows false, odd keys and cycles', function(t)
  t.equal(table.tostring({ [true] = false }), '{[true] = false}')
  t.equal(table.tostring({ [{ 1 }] = 2 }), '{[{[1] = 1}] = 2}')
  local loop = {}
  loop[1] = loop
  t.equal(table.tostring(loop), '{[1] = <cycle>}')
end)

test('copy is deep, drops metatables and separates repeated tables', function(t)
  local row = setmetatable({ 0 }, {})
  local grid = table.copy({ row, row })
  grid[1][1] = 1
  t.equal({ grid, row, table.copy(4), getmetatable(grid[1]) }, { { { 1 }, { 0 } }, { 0 }, 4 })
end)

test('copy keeps cycles, however tangled', function()
  local nodes = {}
  for i = 1, 40 do
    nodes[i] = {}
  end
  for _, node in ipairs(nodes) do
    table.move(nodes, 1, #nodes, 1, node)
  end
  local copy = table.copy(nodes)
  assert(copy[1] ~= nodes[1] and copy[7][3] == copy[3] and copy[3][3] == copy[3])
  assert(table.tostring(nodes):find('<cycle>'))
end)
