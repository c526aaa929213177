-- Packing, mixing and HSL.
require('anchor')({})
local check = require('check')

local function show(label, c) check.show(label, c.r, c.g, c.b, c.a) end

check.trace(function()
  local a, b = color(200, 100, 50), color_new(10, 20, 250, 128)
  show('default', color())
  show('partial', color(1, 2))
  check.show('packed', a(), b(), color(0.5, 1.49, 254.5, 127.5)(), math.type(a()))
  check.show('rgba', rgba(1, 2, 3), rgba(255, 128, 0, 64), rgba(256, -1, 300))
  local copy = color_clone(a)
  copy.g = 7
  check.show('clone is separate', copy(), a())

  show('mix', color_mix(a, b))
  show('mix', color_mix(a, b, 0.13))
  show('mix beyond', color_mix(a, b, 1.5))
  for _, k in ipairs({ 0.35, 1.6, -1 }) do
    show('darken', color_darken(a, k))
    show('lighten', color_lighten(b, k))
  end
  show('invert', color_invert(b))

  check.show('to hsl', color_to_hsl(a))
  for _, c in ipairs({
    { 255, 0, 0 },
    { 30, 200, 90 },
    { 80, 60, 220 },
    { 240, 20, 130 },
    {
      90,
      90,
      90,
    },
  }) do
    check.show('rgb to hsl', rgb_to_hsl(c[1], c[2], c[3]))
  end
  for hue = 0, 359, 47 do
    check.show('hsl to rgb', hsl_to_rgb(hue, 0.73, 0.41))
  end
  show('from hsl', color_from_hsl(210, 0.6, 0.71))
  show('grey', hsl_color(100, 0, 0.31, 40))
  show('inputs unchanged', a)
  show('inputs unchanged', b)
end)
