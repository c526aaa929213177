local shell = dofile('../support/shell.lua')
test_options({ headless = true, timeout = 120 })

local examples = shell.run('ls -d ' .. shell.quote(shell.root) .. '/examples/*/main.lua').out
for folder in examples:gmatch('([^\n]+)/main%.lua') do
  test(('the example %s is quiet'):format(folder:match('[^/]+$')), function(t)
    local result = shell.anchor('check', folder, '--seeds=1', '--steps=1800')
    t.equal(result.status, 0, result.out .. result.err)
  end)
end
