-- Runs a line of Lua among the game's globals, for --eval and --console.
local host = require('host')

---@param code string An expression or statements.
---@param name string For error messages.
---@param t? TestKit
---@return boolean ok
---@return any result A list if there are several; the message if it failed.
return function(code, name, t)
  local prelude = t and 'local t = ...; ' or ''
  local chunk, problem = load(prelude .. 'return ' .. code, '=' .. name, 't', host.globals)
  if not chunk then
    chunk, problem = load(prelude .. code, '=' .. name, 't', host.globals)
  end
  if not chunk then return false, problem end
  local results = table.pack(pcall(chunk, t))
  if results.n > 2 then return true, table.move(results, 2, results.n, 1, {}) end
  if not results[1] then return false, tostring(results[2]) end
  return true, results[2]
end
