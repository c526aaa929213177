-- Damped springs, kept by name in a container. Read a spring's value as `s.name.x`.
local expect = require('anchor.expect')
local mistakes = require('anchor.native.mistakes')
local native = require('anchor.native.spring')
local type, abs, min, sqrt, pi = type, math.abs, math.min, math.sqrt, math.pi

spring_update = native.spring_update

---@class Spring
---@field x number The value.
---@field target_x number Where it comes to rest.
---@field v number Its velocity.
---@field k number Stiffness.
---@field d number Damping.

---@class Springs
---@field _names string[]
---@field [string] Spring

local expect_springs = expect.state('s', 'spring')

---@param caller string
---@param frequency number
---@param bounce? number
---@return number k, number d
local function coefficients(caller, frequency, bounce)
  frequency = expect.non_negative(caller, 'frequency', frequency)
  bounce = min(expect.finite(caller, 'bounce', bounce or 0.5), 1) -- More would gain energy.
  return (2 * pi * frequency) ^ 2, 4 * pi * frequency * (1 - bounce)
end

---@param value any
---@return boolean
local function is_spring(value) return type(value) == 'table' and value.target_x ~= nil end

---@param caller string
---@param s Springs
---@param name string
---@return Spring?
local function find(caller, s, name)
  expect_springs(caller, s)
  if is_spring(s[name]) then return s[name] end
  mistakes.warn(mistakes.unknown('spring', name, s._names))
  return nil
end

---Adds a spring at rest, or resets the one of that name.
---@param s Springs
---@param name string
---@param x? number Its value and target. Default 0.
---@param frequency? number Swings per second. Default 5.
---@param bounce? number From 0 (no overshoot) to 1 (swings for ever). Default 0.5.
function spring_add(s, name, x, frequency, bounce)
  expect_springs('spring_add', s)
  if type(name) ~= 'string' then expect.integer('spring_add', 'name', name) end
  if name == '_names' then
    expect.fail('spring_add', 'name', 'a name that is not reserved', name)
  end
  x = expect.finite('spring_add', 'x', x or 0)
  local k, d = coefficients('spring_add', frequency or 5, bounce)
  if not is_spring(s[name]) then s._names[#s._names + 1] = name end
  s[name] = { x = x, target_x = x, v = 0, k = k, d = d }
end

local add = spring_add

---Makes a container with one spring, `main`, at rest at 1.
---@return Springs
function spring_new()
  local s = { _names = {} }
  add(s, 'main', 1)
  return s
end

---Displaces a spring, which then swings back. A frequency or bounce given here stays in force.
---@param s Springs
---@param name string
---@param force number Added to the spring's value.
---@param frequency? number
---@param bounce? number Default 0.5 if a frequency is given.
function spring_pull(s, name, force, frequency, bounce)
  local spring = find('spring_pull', s, name)
  force = expect.finite('spring_pull', 'force', force)
  if not spring then return end
  if frequency then
    spring.k, spring.d = coefficients('spring_pull', frequency, bounce)
  elseif bounce then
    local _, d = coefficients('spring_pull', sqrt(spring.k) / (2 * pi), bounce)
    spring.d = d
  end
  spring.x = spring.x + force
end

---Changes where a spring comes to rest.
---@param s Springs
---@param name string
---@param value number
function spring_set_target(s, name, value)
  local spring = find('spring_set_target', s, name)
  value = expect.finite('spring_set_target', 'value', value)
  if spring then spring.target_x = value end
end

---Whether a spring is near its target and nearly still. True for an unknown name.
---@param s Springs
---@param name string
---@param epsilon? number The bound on both distance and speed. Default 0.01.
---@return boolean
function spring_at_rest(s, name, epsilon)
  local spring = find('spring_at_rest', s, name)
  epsilon = expect.number('spring_at_rest', 'epsilon', epsilon or 0.01)
  return not spring or abs(spring.x - spring.target_x) < epsilon and abs(spring.v) < epsilon
end
