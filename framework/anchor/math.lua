-- Adds interpolation and vector functions to Lua's `math`. They are written in C.
require('anchor.easing')

for name, native in pairs(require('anchor.native.math')) do
  math[name] = native
end

---π.
PI = math.pi
---Half of π (not twice).
PI2 = math.pi / 2
---The natural logarithm of 2.
LN2 = math.log(2)
---Ten times the natural logarithm of 2.
LN210 = 10 * math.log(2)
