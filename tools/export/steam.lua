-- --steam: Valve's library, which goes beside the exported game.
local command = require('command')
local host = require('host')

local steam = {}

-- Where each lies in the Steamworks SDK's redistributable_bin, and how a 64-bit one is known.
local LIBRARIES = {
  linux = {
    name = 'libsteam_api.so',
    folder = 'linux64',
    fits = function(file) return file:sub(1, 5) == '\x7FELF\2' and file:sub(19, 20) == '\x3E\0' end,
  },
  windows = {
    name = 'steam_api64.dll',
    folder = 'win64',
    fits = function(file)
      local header = #file >= 64 and file:sub(1, 2) == 'MZ' and string.unpack('<I4', file, 61)
      return header and file:sub(header + 1, header + 6) == 'PE\0\0\x64\x86'
    end,
  },
}

---@class SteamLibrary
---@field name string
---@field contents string

---Reads the target's library, or refuses the export.
---@param place string The library itself, its folder, or the SDK.
---@param target string
---@return SteamLibrary
function steam.read(place, target)
  local library = LIBRARIES[target]
  if not library then command.refuse('a browser has no Steam; leave --steam out for the web') end
  local name, inner = library.name, library.folder .. '/' .. library.name
  local binaries = 'redistributable_bin/' .. inner
  local path
  for _, rest in ipairs({ '', '/' .. name, '/' .. inner, '/' .. binaries, '/sdk/' .. binaries }) do
    path = path or host.look(place .. rest) == 'file' and place .. rest
  end
  if not path then
    command.refuse(("there is no %s in '%s'; give --steam the SDK's folder"):format(name, place), 1)
  end
  local contents, problem = host.read_file(path)
  if not (contents and library.fits(contents)) then
    local unfit = "'%s' is no library for 64-bit %s; the SDK has it as %s"
    command.refuse(problem or unfit:format(path, target, binaries), 1)
  end
  return { name = name, contents = contents }
end

---For an export without --steam, of a game that has been tried with Steam.
---@param target string
---@return string?
function steam.reminder(target)
  local name = LIBRARIES[target] and LIBRARIES[target].name
  if not name or host.look(name) ~= 'file' then return nil end
  return ("this export runs without Steam; to ship '%s', give its folder to --steam"):format(name)
end

---@param library SteamLibrary
---@param folder string
---@param written string[] Gets its name.
function steam.copy(library, folder, written)
  host.write_file(folder .. '/' .. library.name, library.contents)
  table.insert(written, library.name)
end

return steam
