-- The interpreter works out common calls by itself. Through pcall they reach Lua's own functions.
test_options({ headless = true })

local NUMBERS = { 0, 0.0, -0.0, 1, -1, 0.5, -0.5, 479.99, 480, 480.0, -480.0, 1e-310, 2 ^ 52 - 0.5 }
for _, number in ipairs({ 2 ^ 53, 2 ^ 63, 1e300, math.huge, math.maxinteger, 0 / 0 }) do
  table.insert(NUMBERS, number)
  table.insert(NUMBERS, -number)
end
math.randomseed(1)
for _ = 1, 40 do
  table.insert(NUMBERS, (math.random() - 0.5) * 10 ^ math.random(-3, 8))
end

local function exactly(number) return ('%q'):format(number) end

test('a function of math gives the same number however it is called', function(t)
  for _, name in ipairs({ 'sin', 'cos', 'sqrt', 'abs', 'floor', 'min', 'max' }) do
    local f = math[name]
    for _, a in ipairs(NUMBERS) do
      t.equal(exactly(f(a)), exactly(select(2, pcall(f, a))), name)
      for _, b in ipairs(NUMBERS) do
        local direct = f(a, b)
        t.equal(exactly(direct), exactly(select(2, pcall(f, a, b))), name)
        local first, second = f(a, b)
        t.equal({ exactly(first), second }, { exactly(direct) }, name)
      end
    end
  end
end)

test('the remainder of floats is that of fmod, with the sign of the divisor', function(t)
  for _, a in ipairs(NUMBERS) do
    for _, b in ipairs(NUMBERS) do
      local expected = math.fmod(a * 1.0, b * 1.0)
      if expected ~= 0 and (expected < 0) ~= (b < 0) then expected = expected + b end
      t.equal(exactly(a * 1.0 % b), exactly(expected))
    end
  end
end)

test('loops see __index, stop at the first nil and clear spare variables', function(t)
  local seen = {}
  local list = setmetatable({ 'a', false }, { __index = { [3] = 'c' } })
  for i, value, spare in ipairs(list) do
    seen[i] = { value, spare }
  end
  for i, value in ipairs(list) do
    seen[i][2] = value
  end
  t.equal(seen, { { 'a', 'a' }, { false, false }, { 'c', 'c' } })
end)

test('a loop from a key that is not there fails as next does', function(t)
  local _, problem = pcall(function()
    for key in next, { a = 1 }, 'b' do
      print(key)
    end
  end)
  t.equal(problem, select(2, pcall(next, { a = 1 }, 'b')))
end)

test('a hook sees every call', function(t)
  local calls = {}
  local watched = coroutine.create(function()
    for _, number in ipairs({ 0.5 }) do
      math.sin(number)
    end
  end)
  debug.sethook(watched, function() table.insert(calls, debug.getinfo(2, 'f').func) end, 'c')
  coroutine.resume(watched)
  local iterator = ipairs({})
  t.equal({ table.unpack(calls, 2) }, { ipairs, iterator, math.sin, iterator })
end)

test('one instruction finds its field in tables of any shape', function(t)
  local function read(from) return from.wanted end
  local function write(to, value) to.wanted = value end
  local parent = { __index = { wanted = 'inherited' } }
  for round = 1, 500 do
    local shape = setmetatable({}, parent)
    for i = 1, math.random(0, 1 << math.random(0, 8)) do
      shape[i % 2 == 0 and 'key' .. i or i + 0.5] = i
    end
    t.equal(read(shape), 'inherited')
    write(shape, round)
    t.equal({ read(shape), rawget(shape, 'wanted') }, { round, round })
    write(shape, nil)
    t.equal(read(shape), 'inherited')
  end
end)

test('a function goes on rightly when its stack moves, or a hook comes, in its midst', function(t)
  local lines = {}
  local function note(_, line) lines[#lines + 1] = line end
  local function deepen(depth) return depth > 0 and 1 + deepen(depth - 1) or 0 end
  local source = [[
    local far, hooking = ...
    local sum = 1 + far[100]
    for _, depth in ipairs({ 1000, 5000 }) do sum = sum + far[depth] end
    local _ = hooking.now
    sum = sum + math.floor(0.5)
    return sum]]
  local far = setmetatable({}, { __index = function(_, depth) return deepen(depth) end })
  local hooking = setmetatable({}, { __index = function() debug.sethook(note, 'l') end })
  t.equal(coroutine.wrap(load(source))(far, hooking), 6101)
  t.equal({ lines[#lines - 1], lines[#lines] }, { 5, 6 })
end)
