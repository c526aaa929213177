-- The generator draw for draw, and Perlin noise.
require('anchor')({})
local check = require('check')

local function thrice(name, ...)
  local draw = _G['random_' .. name]
  check.show(name, draw(...), draw(...), (draw(...)))
end

local function sequence(rng)
  local items, many = { 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h' }, {}
  for i = 1, 40 do
    many[i] = i
  end
  thrice('int', 0, 0xFFFFFFFF, rng)
  thrice('int', 1, 6, rng)
  thrice('int', 10, -10, rng)
  thrice('int', 4, 4, rng)

  thrice('float_01', rng)
  thrice('float', -5, 12, rng)
  thrice('angle', rng)
  thrice('normal', 10, 3, rng)
  thrice('normal', rng)

  thrice('bool', 30, rng)
  thrice('bool', rng)
  thrice('sign', 80, rng)
  thrice('sign', rng)

  thrice('choice', items, rng)
  thrice('choice', {}, rng)
  thrice('choices', items, 3, rng)
  thrice('choices', items, 0, rng)
  check.show('many choices', random_choices(many, 35, rng))
  thrice('weighted', { 1, 0, 5, 2.5 }, rng)
  thrice('weighted', { 0, 0 }, rng)
  check.show('seed', random_get_seed(rng), random_float_01(rng))
end

check.trace(function()
  sequence()
  sequence(random_create(42))
  random_seed(0)
  local own = random_create(1)
  random_seed(-7, own)
  sequence(own)
  sequence()
  check.show(
    'types',
    math.type(random_int(1, 2)),
    math.type(random_sign()),
    math.type(random_float(1, 1))
  )
  for i = 1, 12 do
    local x, y, z = i * 0.37 - 2, i * 1.13, 5 - i * 0.71
    check.show('noise', noise(x), noise(x, y), noise(x, y, z))
  end
  check.show('lattice and period', noise(3, -4, 5), noise(0.25, 1.5), noise(256.25, 1.5))
end)
