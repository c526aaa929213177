local shell = dofile('../support/shell.lua')
test_options({ headless = true })

local GAME = [[
require('anchor')({})
local function busy()
  for _ = 1, 1000000 do end
end
enemy = class()
function enemy:update() busy() math.lerp(0, 0, 0) pcall(error) end
local list = { enemy(), enemy() }
local thinker = coroutine.wrap(function() while true do busy() coroutine.yield() end end)
function update(dt) collection_update(list, dt) thinker() end
]]

test('--profile names the functions, with their places and calls, the slowest first', function(t)
  local result =
    shell.anchor(shell.game({ ['main.lua'] = GAME }), '--headless', '--steps=10', '--profile')
  t.equal(result.status, 0)
  assert(result.out:find('in 10 steps%.\n[^\n]*\n[^\n]* 30  busy %(main.lua:2%)\n'), result.out)
  t.contains(result.out, ' 20  enemy:update (main.lua:6)')
  t.contains(result.out, ' 20  math.lerp (built in)')
  t.contains(result.out, ' 10  collection_update (anchor/helpers.lua:')
end)

test("--profile counts a callee's time in its caller's total alone", function(t)
  local folder = shell.game({ ['main.lua'] = GAME })
  local out = shell.anchor(folder, '--headless', '--steps=10', '--profile', '--json').out
  local own, total = out:match('"name":"enemy:update","self":([^,]+),"total":([^}]+)}')
  assert(tonumber(total) > 2 * tonumber(own), out)
  t.equal(out:sub(1, 1), '{')
end)
