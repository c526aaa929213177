-- Easing curves in `math`. Each family is one accelerating curve, from which four forms derive.
local expect = require('anchor.expect')
local type, sin, cos, sqrt, pi = type, math.sin, math.cos, math.sqrt, math.pi

local OVERSHOOT = 1.70158

---A constant of the `back` curves, for old games to read. Changing it has no effect.
overshoot = OVERSHOOT
---A constant of the `elastic` curves, for old games to read. Changing it has no effect.
amplitude = 1
---A constant of the `elastic` curves, for old games to read. Changing it has no effect.
period = 0.0003

---Maps progress from 0 to 1 onto a curve from 0 to 1.
---@alias Easing fun(t: number): number

---Rounding must not keep a tween from its goal, so the ends are exact.
---@param curve Easing
---@return Easing
local function pinned(curve)
  return function(t) return (t == 0 or t == 1) and t or curve(t) end
end

---@param curve Easing
---@return Easing
local function mirrored(curve)
  return function(t) return 1 - curve(1 - t) end
end

---@param first Easing
---@param second Easing
---@return Easing
local function joined(first, second)
  return function(t) return t < 0.5 and first(2 * t) / 2 or 0.5 + second(2 * t - 1) / 2 end
end

---@param name string
---@param curve Easing
local function define(name, curve)
  local caller = 'math.' .. name
  math[name] = function(t)
    if type(t) ~= 'number' then t = expect.number(caller, 't', t) end
    return (t == 0 or t == 1) and t or curve(t)
  end
end

---@param family string
---@param curve Easing
---@param in_out_curve? Easing Takes the place of `curve` in the `_in_out` form.
local function define_family(family, curve, in_out_curve)
  local ease_in, half = pinned(curve), pinned(in_out_curve or curve)
  define(family .. '_in', curve)
  define(family .. '_out', mirrored(curve))
  define(family .. '_in_out', joined(half, mirrored(half)))
  define(family .. '_out_in', joined(mirrored(ease_in), ease_in))
end

---@param s number How far the curve backs up.
---@return Easing
local function back(s)
  return function(t) return t * t * ((s + 1) * t - s) end
end

---Four parabolas, each a smaller hop than the last.
---@param t number
---@return number
local function hops(t)
  if t < 1 / 2.75 then return 7.5625 * t * t end
  if t < 2 / 2.75 then return 7.5625 * (t - 1.5 / 2.75) ^ 2 + 0.75 end
  if t < 2.5 / 2.75 then return 7.5625 * (t - 2.25 / 2.75) ^ 2 + 0.9375 end
  return 7.5625 * (t - 2.625 / 2.75) ^ 2 + 0.984375
end

for _, suffix in ipairs({ '', '_in', '_out', '_in_out', '_out_in' }) do
  define('linear' .. suffix, function(t) return t end)
end
define_family('quad', function(t) return t * t end)
define_family('cubic', function(t) return t * t * t end)
define_family('quart', function(t) return t * t * t * t end)
define_family('quint', function(t) return t * t * t * t * t end)
define_family('sine', function(t) return 1 - cos(t * pi / 2) end)
define_family('circ', function(t) return 1 - sqrt(1 - t * t) end)
define_family('expo', function(t) return 2 ^ (10 * (t - 1)) end)
define_family('back', back(OVERSHOOT), back(OVERSHOOT * 1.525))
define_family(
  'elastic',
  function(t) return -2 ^ (10 * (t - 1)) * sin(2 * pi * (t - 1.075) / 0.3) end
)
define_family('bounce', mirrored(hops))
