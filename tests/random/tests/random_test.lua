test_options({ headless = true })

local LARGEST_DRAW = 0xffffffff

local function raw(rng) return random_int(0, LARGEST_DRAW, rng) end

-- Two generators in step: one to test with, and one to read the same draws from.
local rng, twin = random_create(7), random_create(7)

local function unit() return raw(twin) / LARGEST_DRAW end
local function assert_in_step() assert(raw(rng) == raw(twin), 'the number of draws differs') end

local function numbers(count)
  local list = {}
  for i = 1, count do
    list[i] = i
  end
  return list
end

test('the shared generator starts the same on every launch', function(t)
  local shell = dofile('../support/shell.lua')
  local game = shell.game({
    ['main.lua'] = [[engine_init()
      print(random_get_seed(), random_int(0, 0xffffffff), random_int(0, 0xffffffff))
      engine_quit()]],
  })
  t.equal(shell.anchor(game, '--headless').out, '0\t355248013\t41705475\n')
end)

test('seeds give their known sequences', function(t)
  random_seed(0)
  t.equal({ raw(), raw() }, { 3837872008, 932996374 })
  random_seed(42, rng)
  t.equal({ raw(rng), raw(rng) }, { 1085446021, 176895750 })
  t.equal({ random_get_seed(), random_get_seed(rng), random_get_seed(twin) }, { 0, 42, 7 })
end)

test('floats, angles and integers take one draw each', function(t)
  t.equal(random_float_01(rng), unit())
  t.equal(random_angle(rng), unit() * 2 * math.pi)
  t.equal(random_float(-3, 5, rng), -3 + unit() * 8)
  t.equal(random_int(10, -5, rng), -5 + raw(twin) % 16)
  t.equal(random_int(4, 4, rng), 4 + raw(twin) % 1)
  assert_in_step()
end)

test('chances are percentages, and the generator may come first', function(t)
  for _ = 1, 50 do
    t.equal(random_bool(20, rng), unit() < 0.2)
    t.equal(random_bool(rng), unit() < 0.5)
    t.equal(random_sign(80, rng), unit() < 0.8 and 1 or -1)
    t.equal(random_sign(rng), unit() < 0.5 and 1 or -1)
  end
end)

test('random_normal takes two draws, and the generator after any number of numbers', function(t)
  local function normal()
    local radius = math.sqrt(-2 * math.log((raw(twin) + 1) / (2 ^ 32 + 1)))
    return radius * math.cos(2 * math.pi * unit())
  end
  t.near(random_normal(rng), normal(), 1e-12)
  t.near(random_normal(5, rng), 5 + normal(), 1e-12)
  t.near(random_normal(5, 3, rng), 5 + 3 * normal(), 1e-12)
end)

test('a nil before the generator does not select the shared one', function(t)
  random_seed(7)
  t.equal(
    { random_bool(nil, rng), random_sign(nil, rng) },
    { random_bool(twin), random_sign(twin) }
  )
  t.equal(random_normal(nil, nil, rng), random_normal(twin))
  assert_in_step()
  t.equal(raw(), raw(random_create(7)))
end)

test('random_choice draws nothing from an empty array', function(t)
  t.equal(random_choice({}, rng), nil)
  t.equal(random_choice(numbers(9), rng), 1 + raw(twin) % 9)
end)

test('a few choices are drawn again on a repeat, until there are enough', function(t)
  for _ = 1, 400 do -- Now and then this takes over ten draws a pick.
    local expected, taken = {}, {}
    while #expected < 32 do
      local position = 1 + raw(twin) % 32
      if not taken[position] then
        expected[#expected + 1], taken[position] = position, true
      end
    end
    t.equal(random_choices(numbers(32), 99, rng), expected)
  end
  t.equal(random_choices(numbers(3), -1, rng), {})
  assert_in_step()
end)

test('many choices are a partial shuffle', function(t)
  local positions = numbers(50)
  for i = 1, 40 do
    local j = i + raw(twin) % (51 - i)
    positions[i], positions[j] = positions[j], positions[i]
  end
  t.equal(random_choices(numbers(50), 40, rng), table.move(positions, 1, 40, 1, {}))
end)

test('random_weighted follows the running sum', function(t)
  t.equal({ random_weighted({ 0, 0 }, rng), random_weighted({}, rng) }, { 1 })
  for _ = 1, 50 do
    t.equal(random_weighted({ 1, 'heavy', 3 }, rng), unit() * 4 < 1 and 1 or 3)
  end
end)

test('random_int reaches all of a wide range', function()
  local high, negative = 0, 0
  for _ = 1, 1000 do
    local value = random_int(0, 3 << 40, rng)
    assert(value >= 0 and value <= 3 << 40)
    if value > 2 << 40 then high = high + 1 end
    if random_int(math.mininteger, math.maxinteger, rng) < 0 then negative = negative + 1 end
  end
  assert(math.abs(high - 333) < 60 and math.abs(negative - 500) < 60)
end)

test('only userdata counts as a generator, and only the right kind', function(t)
  random_seed(7)
  t.equal(raw('not userdata'), raw(twin))
  t.raises(function() raw(io.stdout) end, 'argument 3 (rng) must be a generator from random_create')
  t.raises(function() random_create(1.5) end, 'argument 1 (seed) must be an integer')
  t.raises(function() random_float(1) end, 'argument 2 (max) must be a number')
  t.raises(function() random_float(0, 0 / 0) end, 'got NaN')
end)

test('noise is smooth, bounded, periodic and zero at whole points', function(t)
  t.equal({ noise(3), noise(-2, 7, 1), noise(1e300) }, { 0, 0, 0 })
  t.equal(
    { noise(0.5 + 256, 0.25), noise(0.5 + 2 ^ 40, 0.25) },
    { noise(0.5, 0.25), noise(0.5, 0.25, 0) }
  )
  local largest = 0
  for x = 0, 50, 0.01 do
    largest = math.max(largest, math.abs(noise(x, 0.3, 0.7)))
    t.near(noise(x + 0.001, 0.3, 0.7), noise(x, 0.3, 0.7), 0.005)
  end
  assert(largest > 0.3 and largest <= 1)
  t.raises(function() noise(1 / 0) end, 'a finite number')
end)

test('a state carries on in any generator, seed and all', function(t)
  for _, seed in ipairs({ 0, 7, -1, math.mininteger, math.maxinteger }) do
    local first, second = random_create(seed), random_create(99)
    random_normal(0, 1, first)
    local state = random_get_state(first)
    random_set_state(state, second)
    random_set_state(json_decode(json_encode(state)))
    t.equal({ random_get_state(), random_get_seed(second) }, { state, seed })
    for _ = 1, 20 do
      local expected = raw(first)
      t.equal({ raw(second), raw() }, { expected, expected })
    end
  end
end)

-- Players' saves hold this.
local SAMPLE = 'random1:853c49e6748fea9b:da3e39cb94b95bdb:0000000000000000'

test('a state of version 1 opens', function(t)
  random_set_state(SAMPLE, rng)
  t.equal(random_get_state(rng), SAMPLE)
  t.equal({ raw(rng), raw(rng) }, { 355248013, 41705475 })
end)

test('a damaged state is refused, and the generator goes on as it was', function(t)
  local even = SAMPLE:gsub('bdb', 'bda')
  for _, state in ipairs({ '', 42, SAMPLE:sub(1, -2), SAMPLE .. '0', SAMPLE:gsub('c', 'g'), even }) do
    t.contains(select(2, pcall(random_set_state, state, rng)), 'not a state from random_get_state')
  end
  t.contains(select(2, pcall(random_set_state, 'random2:1', rng)), 'a later version')
  t.contains(select(2, pcall(random_set_state, rng, SAMPLE)), 'argument 1 (state)')
  assert_in_step()
end)
