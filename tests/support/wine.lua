-- Turns a suite on anchor.exe, for tests/ports/wine_suites.js. The tests themselves still run on
-- Linux, and only the engine that they start is another.
local function is_listed(name, variable)
  for start in os.getenv(variable):gmatch('[^\n]+') do
    if name:sub(1, #start) == start then return true end
  end
  return false
end

local function choose_tests()
  local add, takes_all = test, os.getenv('ANCHOR_WINE_ONLY') == ''
  _G.test = function(name, ...)
    local is_chosen = takes_all or is_listed(name, 'ANCHOR_WINE_ONLY')
    if is_chosen and not is_listed(name, 'ANCHOR_WINE_EXCEPT') then add(name, ...) end
  end
end

-- Lines end in CRLF there, and Wine calls the root Z:.
local function as_on_linux(text)
  if not text or text:find('\0') then return text end
  return (text:gsub('\r\n', '\n'):gsub('%f[%w]Z:/', '/'))
end

return function(shell)
  choose_tests()
  shell.system, shell.executable = 'windows', shell.root .. '/tests/ports/anchor-under-wine'
  local run, read = shell.run, shell.read
  function shell.read(path) return as_on_linux(read(path)) end
  function shell.run(command)
    local result = run(command)
    result.out = as_on_linux(result.out)
    return result
  end
  function shell.start_export(path)
    return ('ANCHOR_WINE_EXE=%s %s'):format(shell.quote(path), shell.quote(shell.executable))
  end
end
