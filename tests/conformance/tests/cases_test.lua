-- `anchor test tests/conformance --update -- --store-traces` stores new results. They agreed with
-- the original engine's when first stored, so look hard at any change.
local check = require('check')

local function compare_trace(t, name)
  t.wait(function() return check.done end, 5000)
  local path = ('tests/traces/%s.txt'):format(name)
  if engine_get_args()['store-traces'] then
    assert(io.open(path, 'w')):write(table.concat(check.lines, '\n'), '\n'):close()
  end
  local expected = {}
  for line in io.lines(path) do
    table.insert(expected, line)
  end
  t.equal(check.lines, expected)
end

for name in os_popen('ls cases'):gmatch('([%w_]+)%.lua') do
  test(name, { args = { case = name } }, function(t)
    if not check.frames then return compare_trace(t, name) end
    t.step(2 * check.frames)
    t.picture(name)
  end)
end
