-- Spring integration, pulls, targets and rest.
require('anchor')({})
local check = require('check')

local function follow(s, name, updates)
  local rested
  for i = 1, updates do
    spring_update(s, 1 / 120)
    if i <= 2 or i % 12 == 0 then check.show(name .. ' ' .. i, s[name].x, s[name].v) end
    rested = rested or spring_at_rest(s, name) and i
  end
  check.show(
    name .. ' first rests',
    rested,
    spring_at_rest(s, name, 1e-12),
    spring_at_rest(s, name, 50)
  )
end

check.trace(function()
  local s = spring_new()
  check.show('new', s.main.x, s.main.target_x, s.main.v, s.main.k, s.main.d, s._names)
  spring_pull(s, 'main', 0.2)
  check.show('pulled', s.main.x, s.main.v, s.main.target_x)
  follow(s, 'main', 72)

  spring_add(s, 'slide', 10, 2, 0.8)
  spring_set_target(s, 'slide', -25)
  follow(s, 'slide', 120)
  spring_add(s, 'slide')
  check.show('reset', s.slide.x, s.slide.target_x, s.slide.v, s.slide.k, s.slide.d)

  spring_add(s, 'stiff', 1)
  spring_pull(s, 'stiff', 3, 11, 0.3)
  follow(s, 'stiff', 24)
  spring_pull(s, 'stiff', 1, 4)
  check.show('frequency alone', s.stiff.k, s.stiff.d)
  spring_pull(s, 'stiff', -0.5)
  follow(s, 'stiff', 60)
  check.show('names', s._names, spring_at_rest(s, 'unknown'))
end)
