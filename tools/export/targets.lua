-- Writes a game's files for each target.
local command = require('command')
local host = require('host')
local properties = require('export.properties')

---@class Export
---@field name string
---@field folder string
---@field entries ZipEntry[] The game.
---@field runtime table<string, string>
---@field notes string[] For the user. A target may add to them.

---@class Target
---@field needs_config? boolean For `pack`, which comes before the trial.
---@field pack fun(export: Export, config: any): string Writes the file with the game; gives its path.
---@field finish fun(export: Export, config: TrialFindings): string[] Writes the rest, and names all.
---@field wrap? fun(export: Export, names: string[]) May add a file that holds the others.

---@param export Export
---@param name string
---@param engine string
---@return string path
local function write_executable(export, name, engine)
  local path = export.folder .. '/' .. name
  host.write_zip(path, export.entries, engine)
  host.make_executable(path)
  return path
end

---@param export Export
---@param target string
---@return string name
local function write_licenses(export, target)
  local name = ('licenses-%s.txt'):format(target)
  host.write_file(export.folder .. '/' .. name, export.runtime['licenses.txt'])
  return name
end

---@param icon? string A path in the game.
---@return Picture?
local function read_icon(icon)
  local is_read, picture = pcall(host.read_picture, icon and host.find_file(icon))
  return is_read and picture or nil
end

local linux = {}

---@param export Export
---@return string
function linux.pack(export) return write_executable(export, export.name, export.runtime.anchor) end

---@param export Export
---@return string[]
function linux.finish(export) return { export.name, write_licenses(export, 'linux') } end

---A file on Windows cannot be marked as a program for Linux, but an entry of a zip can.
---@param export Export
---@param names string[]
function linux.wrap(export, names)
  if engine_get_platform() ~= 'windows' then return end
  local zip, entries = export.name .. '-linux.zip', {}
  for i, name in ipairs(names) do
    entries[i] = { name = name, path = export.folder .. '/' .. name, is_program = i == 1 }
  end
  host.write_zip(export.folder .. '/' .. zip, entries)
  table.insert(names, zip)
  local note = "give players '%s' as it is; only there is the game marked as executable"
  table.insert(export.notes, note:format(zip))
end

local windows = { needs_config = true }

---@param export Export
---@param config TrialFindings
---@return string
function windows.pack(export, config)
  local name = export.name .. '.exe'
  local engine = properties.apply(export.runtime['anchor.exe'], {
    file = name,
    title = config.title or export.name,
    version = config.version,
    icon = read_icon(config.icon),
  }, export.notes)
  return write_executable(export, name, engine)
end

---@param export Export
---@return string[]
function windows.finish(export) return { export.name .. '.exe', write_licenses(export, 'windows') } end

---@param text string
---@return string
local function escape_html(text)
  return (text:gsub('[&<>"\']', function(c) return ('&#%d;'):format(c:byte()) end))
end

local web = {}

---@param export Export
---@return string
function web.pack(export)
  host.write_zip(export.folder .. '/game.zip', export.entries)
  return export.folder .. '/game.zip'
end

---@param export Export
---@param config TrialFindings
---@return string[]
function web.finish(export, config)
  local folder, runtime = export.folder .. '/', export.runtime
  local game = host.read_file(folder .. 'game.zip')
  if not game then command.refuse('packed, the game is over the limit of 512 MB for the web', 1) end
  ---@cast game string
  local code, script = runtime['anchor.wasm'], runtime['anchor.js']
  local version = ('%x'):format(host.fingerprint(game) ~ host.fingerprint(code .. script))
  local names = { 'index.html', 'anchor.js', 'anchor.wasm', 'game.zip', 'licenses-web.txt' }
  local icon = read_icon(config.icon)
  if icon then -- Browsers read fewer kinds of image than the engine does.
    host.write_file(folder .. 'icon.png', host.encode_png(icon.pixels, icon.width))
    table.insert(names, 'icon.png')
  end

  local files = {
    ['index.html'] = runtime['index.html']:gsub('{{(%l+)}}', {
      title = escape_html(config.title or export.name),
      icon = icon and 'icon.png?' .. version or 'data:,',
      size = #code + #script + #game,
      version = version,
    }),
    ['anchor.js'] = script,
    ['anchor.wasm'] = code,
    ['licenses-web.txt'] = runtime['licenses.txt'],
  }
  local site = {}
  for i, name in ipairs(names) do
    site[i] = { name = name, path = folder .. name }
    if files[name] then host.write_file(folder .. name, files[name]) end
  end
  table.insert(names, export.name .. '-web.zip')
  host.write_zip(folder .. names[#names], site)
  return names
end

---@type table<string, Target>
return { linux = linux, windows = windows, web = web }
