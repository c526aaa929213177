-- Finds the prebuilt engine that a game is packed with.
local command = require('command')
local host = require('host')

local runtime = {}

---@class Runtime
---@field files table<string, string> The contents of each file, by name.
---@field note? string Something about it that the user should know.

local FILES = {
  linux = { 'anchor', 'licenses.txt' },
  windows = { 'anchor.exe', 'licenses.txt' },
  web = { 'anchor.wasm', 'anchor.js', 'index.html', 'licenses.txt' },
}

local ON_WINDOWS = engine_get_platform() == 'windows'

local CURE = ON_WINDOWS and "keep anchor.exe beside the folder 'runtimes', as it is in its zip"
  or "run `make runtimes` in Anchor's source (and then `make install`, if you installed it)"

---Call this before the working directory changes.
---@param target string
---@return Runtime
function runtime.find(target)
  local program = host.program_path()
  local home, chosen = program:match('(.*)/'), os.getenv('ANCHOR_RUNTIMES')
  local places = chosen and { chosen } or { home .. '/runtimes', home .. '/../lib/anchor/runtimes' }
  for _, place in ipairs(places) do
    local folder = ('%s/%s/'):format(place, target)
    local kind, _, built = host.look(folder .. FILES[target][1])
    if kind then
      local found = { files = {} }
      for _, name in ipairs(FILES[target]) do
        local contents, problem = host.read_file(folder .. name)
        found.files[name] = contents or command.refuse(('%s; %s'):format(problem, CURE), 1)
      end
      local in_checkout = not chosen and host.look(home .. '/CMakeCache.txt')
      if in_checkout and built < select(3, host.look(program)) then
        found.note = 'the runtime is older than this build of the engine; run `make runtimes`'
      end
      return found
    end
  end

  if target ~= 'linux' or ON_WINDOWS then
    local message = "there is no %s runtime in '%s'; %s"
      .. (ON_WINDOWS and '' or ', or use the archive that `make dist` packs')
    command.refuse(message:format(target, table.concat(places, "' or '"), CURE), 1)
  end
  local files = host.embedded_files('licenses.txt')
  files.anchor = assert(host.read_file(program))
  return {
    files = files,
    note = 'this executable needs system libraries (SDL2 and that of C++); '
      .. ('for one that does not, %s'):format(CURE),
  }
end

return runtime
