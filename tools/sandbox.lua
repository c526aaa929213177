-- Keeps what a job's game writes with `io` and `os` in the job's own folder. Runs then cannot
-- disturb each other, or the files of the person who plays.
local host = require('host')

---Call it before main.lua.
return function()
  local globals, folder = host.globals, host.options['anchor-job']
  local open, remove, rename = globals.io.open, globals.os.remove, globals.os.rename
  ---@type table<string, string>
  local copies, count = {}, 0

  ---@param path any
  ---@return any path Where to read the file now.
  local function current(path)
    return type(path) == 'string' and copies[path:gsub('^%./', '')] or path
  end

  ---@param path any
  ---@return any path Where the file may be changed.
  local function private(path)
    if type(path) ~= 'string' or current(path) ~= path then return current(path) end
    local kind = host.look(path)
    if kind and kind ~= 'file' or not host.look(path:match('(.*/)') or '.') then return path end
    count = count + 1
    local copy = ('%s/file%d'):format(folder, count)
    local contents = kind and host.read_file(path)
    if contents then host.write_file(copy, contents) end
    copies[path:gsub('^%./', '')] = copy
    return copy
  end

  ---Error messages must not show the copy's path, which differs from run to run.
  ---@param path any
  ---@param result any
  ---@param problem? string
  ---@param code? integer
  ---@return any result
  ---@return string? problem
  ---@return integer? code
  local function answer(path, result, problem, code)
    if result then return result end
    return nil, tostring(path) .. (problem and problem:match(': [^:]*$') or ''), code
  end

  globals.io.open = function(path, mode)
    return answer(path, open((tostring(mode):find('[wa+]') and private or current)(path), mode))
  end
  globals.os.remove = function(path) return answer(path, remove(private(path))) end
  globals.os.rename = function(from, to) return answer(from, rename(private(from), private(to))) end
  for _, name in ipairs({ 'dofile', 'loadfile' }) do
    local load_file = globals[name]
    globals[name] = function(path, ...) return load_file(current(path), ...) end
  end
end
