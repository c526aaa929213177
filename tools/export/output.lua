-- The folder that an export goes into. A hidden list there names the files that exports have
-- written, so that a later one can tell them from the game's own.
local command = require('command')
local host = require('host')

local output = {}

local LIST = '/.anchor-exports'

---@param folder string
---@return table<string, true> names
function output.earlier_files(folder)
  local names = {}
  for name in (host.read_file(folder .. LIST) or ''):gmatch('[^\r\n]+') do
    names[name] = true
  end
  return names
end

---Makes the folder and clears the way for the named files. It replaces nothing but earlier exports.
---@param folder string
---@param names string[]
function output.prepare(folder, names)
  local earlier, list = output.earlier_files(folder), host.read_file(folder .. LIST) or ''
  for _, name in ipairs(names) do
    local kind = host.look(folder .. '/' .. name)
    if kind and not (kind == 'file' and earlier[name]) then
      local message = "'%s/%s' is in the way and is no earlier export; move it, or change --out"
      command.refuse(message:format(folder, name), 1)
    end
    if not earlier[name] then list = list .. name .. '\n' end
  end
  host.make_folder(folder)
  host.write_file(folder .. LIST, list)
  for _, name in ipairs(names) do
    host.remove(folder .. '/' .. name) -- An executable that is running cannot be written over.
  end
end

return output
