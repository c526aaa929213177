-- --console: runs standard input a line at a time, and answers each with a line of JSON.
local drive = require('drive')
local evaluate = require('evaluate')
local host = require('host')
local json = require('json')

local BYTE_ORDER_MARK = '\xEF\xBB\xBF' -- PowerShell may put one before what it pipes.

local function run()
  if not drive.start() then return end
  local replay = host.replay_status()
  drive.step(math.tointeger(host.options.steps) or replay and replay.steps or 0)
  local t = require('kit')(
    function() error('start the console with --replay=FILE instead', 0) end,
    false
  )
  -- Unlike `lines`, this ends quietly at Ctrl+C.
  for line in function() return io.stdin:read('l') end do
    local ok, result = evaluate(line:gsub('^' .. BYTE_ORDER_MARK, ''), 'console', t)
    if not ok then host.status(1) end
    if host.options.json then
      print(json.encode(ok and { ok = true, value = result } or { ok = false, error = result }))
    elseif ok then
      print(json.encode(result))
    else
      io.stderr:write('error: ', result, '\n')
    end
    io.stdout:flush()
  end
end

return { run = run }
