test_options({ headless = true })

local function round_trip(data)
  assert(save_write('slot', data))
  return save_read('slot')
end

local function refusal(data)
  local ok, message = save_write('slot', data)
  assert(ok == false)
  return message
end

local function nested(depth)
  local data = {}
  for _ = 2, depth do
    data = { data }
  end
  return data
end

test('a test starts with no saves, and a missing save gives the default itself', function(t)
  local default = {}
  t.equal(save_list(), {})
  assert(save_read('slot', default) == default)
  t.equal(save_read('slot'), nil)
  t.equal(t.warnings(), {})
end)

test('numbers keep their type and every bit', function(t)
  local numbers = { 0, 1, 1.0, -0.0, 0.1, 5e-324, 2 ^ 53, 1 / 0, -1 / 0, 0 / 0 }
  table.move({ math.maxinteger, math.mininteger, (1 << 53) + 1 }, 1, 3, #numbers + 1, numbers)
  local read = round_trip(numbers)
  t.equal(#read, #numbers)
  for i, number in ipairs(numbers) do
    local format = math.type(number) == 'integer' and 'j' or 'n'
    t.equal(math.type(read[i]), math.type(number))
    t.equal(format:pack(read[i]), format:pack(number))
  end
end)

test('strings keep every byte, and keys keep their type', function(t)
  local bytes = {}
  for byte = 0, 255 do
    bytes[#bytes + 1] = string.char(byte)
  end
  local data = { 'a', 'b', [4] = 'gap', ['1'] = 'text', [1.5] = {}, [false] = false, [0] = '' }
  data[table.concat(bytes)] = table.concat(bytes)
  t.equal(round_trip(data), data)
end)

test('random data comes back equal', function(t)
  local function make(depth)
    local kind = math.random(depth < 4 and 6 or 4)
    local plain = { math.random(0), math.random() * 1e9, math.random(2) == 1, ('x'):rep(kind * 50) }
    if kind <= 4 then return plain[kind] end
    local data = {}
    for i = 1, math.random(0, 6) do
      data[math.random(2) == 1 and i or make(4)] = make(depth + 1)
    end
    return data
  end
  local data = {}
  for i = 1, 300 do
    data[i] = make(0)
  end
  t.equal(round_trip(data), data)
end)

test('a table that appears twice is copied, and metatables are ignored', function(t)
  local shared = setmetatable({ 1 }, { __index = error, __pairs = error, __len = error })
  local read = round_trip({ a = shared, b = shared })
  t.equal(read, { a = { 1 }, b = { 1 } })
  assert(read.a ~= read.b and getmetatable(read.a) == nil)
end)

test('what is not plain data is refused by its path, and the old save stays', function(t)
  save_write('slot', { 'old' })
  local cycle = { world = { rooms = {} } }
  cycle.world.rooms[1] = cycle.world
  t.contains(refusal({ bag = { 1, { use = print } } }), 'a function, at data.bag[2].use')
  t.contains(refusal(cycle), 'a cycle of tables, at data.world.rooms[1]')
  t.contains(refusal({ ['a b'] = { [true] = io.stdout } }), "userdata, at data['a b'][true]")
  t.contains(refusal({ [0.5] = coroutine.create(print) }), 'a coroutine, at data[0.5]')
  t.contains(refusal({ seen = { [{}] = true } }), 'a number or a boolean, at data.seen')
  t.equal(#t.warnings(), 5)
  t.equal(save_read('slot'), { 'old' })
  t.raises(function() save_write('slot', 3) end, 'must be a table')
end)

test('depth and size are bounded', function(t)
  assert(round_trip(nested(200)))
  t.contains(refusal(nested(201)), 'more than 200 deep')
  local doubling = { ('x'):rep(100) }
  for _ = 1, 60 do
    doubling = { doubling, doubling }
  end
  t.contains(refusal(doubling), 'more than 16 MB')
end)

test('saves are listed in order, and deleted with their previous copy', function(t)
  for _, name in ipairs({ 'slot 2', 'été.1', 'best', 'best' }) do
    save_write(name, {})
  end
  t.equal(save_list(), { 'best', 'slot 2', 'été.1' })
  t.equal({ save_delete('best'), (save_delete('best')) }, { true, false })
  t.equal(save_list(), { 'slot 2', 'été.1' })
  t.equal(io.open(save_dir() .. '/best.save.old'), nil)
end)

test('a name cannot leave the folder, or be one that Windows cannot store', function(t)
  local names = { '', '..', '../x', '/x', 'a\\b', 'c:x', 'a\0b', 'a\n', 'x.', 'NUL', 'com1.a' }
  table.move({ '\xff', ('x'):rep(101) }, 1, 2, #names + 1, names)
  for _, name in ipairs(names) do
    local ok, message = save_write(name, {})
    t.equal(ok, false)
    t.contains(message, 'name')
    t.equal(save_read(name, 'default'), 'default')
    t.equal(save_delete(name), false)
    t.raises(function() engine_set_identity(name) end, 'name')
  end
  t.equal(save_list(), {})
  assert(save_write('console', {}) and save_write(('x'):rep(100), {}))
end)
