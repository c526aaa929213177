test_options({ headless = true })

local s = spring_new()

local function advance(updates)
  for _ = 1, updates do
    spring_update(s, DT)
  end
end

test('a pull displaces, and the spring swings back', function(t)
  spring_pull(s, 'main', 0.2)
  t.equal({ s.main.x, s.main.v, s.main.target_x }, { 1.2, 0, 1 })
  advance(1)
  t.near({ s.main.x, s.main.v }, { 1.186292216, -1.644934067 }, 1e-9)
  advance(11)
  t.near(s.main.x, 0.973092330, 1e-9)
end)

test('adding a name again resets it', function(t)
  spring_add(s, 'hit', 3)
  spring_add(s, 'hit', nil, 2, 0.25)
  t.near(s.hit, { x = 0, target_x = 0, v = 0, k = 16 * PI ^ 2, d = 6 * PI })
  t.equal(s._names, { 'main', 'hit' })
end)

test('a spring comes to rest at a new target', function(t)
  assert(spring_at_rest(s, 'main'))
  spring_set_target(s, 'main', 4)
  assert(not spring_at_rest(s, 'main') and spring_at_rest(s, 'main', 3.5))
  advance(240)
  assert(spring_at_rest(s, 'main'))
  t.near(s.main.x, 4)
end)

test('a spent spring reaches exact rest', function(t)
  spring_add(s, 'offset', 0)
  spring_pull(s, 'offset', 10)
  advance(3000)
  t.equal({ s.offset.x, s.offset.v }, { 0, 0 })
end)

test('stable springs follow the plain integration exactly', function(t)
  for _, case in ipairs({ { 15, 0 }, { 23, 0.5 }, { 38, 1 } }) do
    spring_add(s, 'main', 0, case[1], case[2])
    spring_pull(s, 'main', 1)
    local x, v = 1, 0
    for _ = 1, 50 do
      v = v + (-s.main.k * x - s.main.d * v) * DT
      x = x + v * DT
    end
    advance(50)
    t.equal(s.main.x, x)
  end
end)

test('stiff springs stay bounded and settle', function(t)
  for _, case in ipairs({ { 16, 0 }, { 24, 0.5 }, { 39, 1 }, { 1e12, 0.5 } }) do
    spring_add(s, 'main', 0, case[1], case[2])
    spring_pull(s, 'main', 1)
    for _ = 1, 200 do
      advance(1)
      assert(math.abs(s.main.x) <= 1)
    end
    t.near(s.main.x, 0)
  end
end)

test('a pull may change frequency and bounce, or bounce alone', function(t)
  spring_pull(s, 'main', 0, 2)
  t.near({ s.main.k, s.main.d }, { 16 * PI ^ 2, 4 * PI })
  spring_pull(s, 'main', 0, nil, 0)
  t.near({ s.main.k, s.main.d }, { 16 * PI ^ 2, 8 * PI })
end)

test('a mistyped name warns once', function(t)
  spring_pull(s, 'mian', 1)
  spring_set_target(s, 'mian', 2)
  assert(spring_at_rest(s, 'mian'))
  t.equal({ #t.warnings(), s.main.x }, { 1, 1 })
  t.contains(t.warnings(), "unknown spring 'mian' (did you mean 'main'?)")
end)

test('springs with any kind of name are stepped alike', function(t)
  local springs, long = spring_new(), ('name'):rep(20)
  for _, name in ipairs({ 'main', 7, long }) do
    spring_add(springs, name, 1)
    spring_pull(springs, name, 0.5)
  end
  spring_update(springs, DT)
  assert(springs.main.x < 1.5)
  t.equal({ springs[7], springs[long] }, { springs.main, springs.main })
end)

test('a spring that the game has spoilt is named', function(t)
  local springs = spring_new()
  springs.main.v = nil
  t.raises(function() spring_update(springs, DT) end, "a spring's v must be a number, got nil")
  springs.main = 2
  t.raises(function() spring_update(springs, DT) end, "the spring 'main' has been overwritten")
  t.raises(function() spring_update(timer_new(), DT) end, 'must be springs from spring_new')
end)

test('springs and their container may have metatables', function(t)
  local function pulled()
    local springs = spring_new()
    spring_pull(springs, 'main', 0.5)
    return springs
  end
  local function through(inner)
    return setmetatable(
      {},
      { __index = function(_, key) return inner[key] end, __newindex = inner }
    )
  end
  local plain, heir, guarded, hidden = pulled(), pulled(), pulled(), pulled()
  heir.main = setmetatable({}, { __index = heir.main })
  guarded.main = through(guarded.main)
  local all = { plain, heir, guarded, through(hidden), setmetatable({}, { __index = pulled() }) }
  for _, springs in ipairs(all) do
    spring_update(springs, DT)
    spring_update(springs, DT)
    t.equal({ springs.main.x, springs.main.v }, { plain.main.x, plain.main.v })
  end
  assert(plain.main.x < 1.5 and rawget(guarded.main, 'x') == nil)
end)
