-- Writes a game's files for each target, and returns their names.
local host = require('host')
local jobs = require('jobs')
local output = require('export.output')

---@class Export
---@field name string
---@field folder string
---@field entries ZipEntry[] The game.
---@field runtime table<string, string>

---@type table<string, fun(export: Export): string[]>
local targets = {}

---@param export Export
---@param target string
---@param suffix string
---@return string[]
local function write_desktop(export, target, suffix)
  local names = { export.name .. suffix, ('licenses-%s.txt'):format(target) }
  output.prepare(export.folder, names)
  local executable = export.folder .. '/' .. names[1]
  host.write_zip(executable, export.entries, export.runtime['anchor' .. suffix])
  host.make_executable(executable)
  host.write_file(export.folder .. '/' .. names[2], export.runtime['licenses.txt'])
  return names
end

function targets.linux(export) return write_desktop(export, 'linux', '') end

function targets.windows(export) return write_desktop(export, 'windows', '.exe') end

---@param text string
---@return string
local function escape_html(text)
  return (text:gsub('[&<>"\']', function(c) return ('&#%d;'):format(c:byte()) end))
end

function targets.web(export)
  local job = { module = 'export.config_job', task = {}, timeout = 10 }
  local config = jobs.run_all({ job })[1].value or {} --[[@as PageConfig]]
  local icon = type(config.icon) == 'string' and host.read_file(config.icon) or nil
  local names = { 'index.html', 'anchor.js', 'anchor.wasm', 'game.zip', 'licenses-web.txt' }
  if icon then table.insert(names, 'icon.png') end
  table.insert(names, export.name .. '-web.zip')
  output.prepare(export.folder, names)

  local folder, runtime = export.folder .. '/', export.runtime
  host.write_zip(folder .. 'game.zip', export.entries)
  local files = {
    ['index.html'] = runtime['index.html']:gsub('{{(%l+)}}', {
      title = escape_html(config.title or export.name),
      icon = icon and 'icon.png' or 'data:,',
      size = #runtime['anchor.wasm'] + select(2, host.look(folder .. 'game.zip')),
    }),
    ['anchor.js'] = runtime['anchor.js'],
    ['anchor.wasm'] = runtime['anchor.wasm'],
    ['licenses-web.txt'] = runtime['licenses.txt'],
    ['icon.png'] = icon,
  }
  local site = {}
  for i = 1, #names - 1 do
    site[i] = { name = names[i], path = folder .. names[i] }
    if files[names[i]] then host.write_file(site[i].path, files[names[i]]) end
  end
  host.write_zip(folder .. names[#names], site)
  return names
end

return targets
