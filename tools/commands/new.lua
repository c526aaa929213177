-- anchor new
local command = require('command')
local host = require('host')
local json = require('json')

local TEMPLATE_TITLE = "'New game'"

---The template, and copies of the declarations for editors. Those lie in a hidden folder, where
---the engine does not take them for a framework of the game's own.
---@param title string
---@return table<string, string> files
local function gather_files(title)
  local files = {}
  for name, contents in pairs(host.embedded_files('template/')) do
    files[name:match('/(.*)')] = contents
  end
  for _, prefix in ipairs({ 'anchor/', 'types/' }) do
    for name, contents in pairs(host.embedded_files(prefix)) do
      files['.anchor/' .. name] = contents
    end
  end
  local literal = title:find("[%c'\\]") and ('%q'):format(title) or "'" .. title .. "'"
  files['main.lua'] = files['main.lua']:gsub(TEMPLATE_TITLE, function() return literal end)
  return files
end

---@param folder string
---@param paths string[]
---@return string? obstacle The first thing that is already there.
local function find_obstacle(folder, paths)
  if (host.look(folder) or 'folder') ~= 'folder' then return folder end
  for _, path in ipairs(paths) do
    local place = folder
    for name, slash in path:gmatch('([^/]+)(/?)') do
      local is_there = false
      for _, entry in ipairs(host.list_folder(place)) do
        is_there = is_there or entry == name -- A broken link has a name, but nothing to look at.
      end
      place = place .. '/' .. name
      local kind = host.look(place) -- On Windows, it may be there in another letter case.
      if (is_there or kind) and (slash == '' or kind ~= 'folder') then return place end
    end
  end
end

---@param invocation Invocation
---@return integer
local function run(invocation)
  local folder = invocation.operands[1] or ''
  if folder == '' then command.refuse('name the folder to make: anchor new DIR') end
  folder = folder:gsub('([^:])/+$', '%1')
  local title = host.absolute(folder):gsub('[/.]*$', ''):match('[^/]+$') or 'New game'
  local files, paths = gather_files(title), {}
  for path in pairs(files) do
    table.insert(paths, path)
  end
  table.sort(paths)

  local obstacle = find_obstacle(folder, paths)
  if obstacle then
    command.refuse(("'%s' is already there, so nothing was written"):format(obstacle), 1)
  end
  for _, path in ipairs(paths) do
    host.make_folder((folder .. '/' .. path):match('(.*)/'))
    host.write_file(folder .. '/' .. path, files[path])
  end

  if invocation.flags.json then
    print(json.encode({ folder = folder, files = paths }))
  else
    print(("Made a game in '%s'. In that folder:"):format(folder))
    print('  anchor --watch   plays it, and reloads each file as you save it')
    print('  anchor test      runs its tests')
    print('  anchor check     looks for mistakes')
    print('  anchor explore   searches it for bugs that lie far in')
    print('AGENTS.md has the disciplines and more commands.')
  end
  return 0
end

---@type Command
return {
  usage = 'anchor new DIR',
  about = 'Makes a small game with tests, editor completion and an AGENTS.md. It overwrites nothing:\n'
    .. 'status 1 if one of its files is already there.',
  flags = {},
  run = run,
}
