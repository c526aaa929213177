-- Finds the files that a game reads or names, and that its export will not have.
local host = require('host')

local needs = {}

local LONGEST_PATH = 1024

-- Maps, sheets and fonts, which name other files from their own folder.
local DOCUMENTS = { 'tmx', 'tsx', 'tx', 'tmj', 'tsj', 'tj', 'json', 'ldtk', 'world', 'fnt', 'xml' }
for _, extension in ipairs(DOCUMENTS) do
  DOCUMENTS[extension] = true
end

---@class Need
---@field path string
---@field reason string Why it is not packed, such as 'is hidden'.
---@field named_by? string The file that names it. Without one, the game was seen to read it.

---@param path string
---@return boolean
local function is_absolute(path) return (path:find('^/') or path:find('^%a:[/\\]')) ~= nil end

---@param path string Relative.
---@return string plain With '.' and '..' worked out, as far as they can be.
local function simplify(path)
  local names = {}
  for name in path:gmatch('[^/]+') do
    if name == '..' and names[1] and names[#names] ~= '..' then
      names[#names] = nil
    elseif name ~= '.' then
      names[#names + 1] = name
    end
  end
  return table.concat(names, '/')
end

---@param selection Selection
---@return fun(path: string): string? reason Why a file or folder that exists is not in the export.
local function reasons_of(selection)
  local packed, reasons = { [''] = true }, {}
  for _, path in ipairs(selection.paths) do
    for after in (path .. '/'):gmatch('()/') do
      packed[path:sub(1, after - 1)] = true
    end
  end
  for path, reason in pairs(selection.left_out) do
    reasons[path] = reason
    for after in path:gmatch('()/') do
      reasons[path:sub(1, after - 1)] = reasons[path:sub(1, after - 1)] or 'has no packed file'
    end
  end
  return function(path)
    if is_absolute(path) then return 'is a path on this machine' end
    local plain = simplify(path)
    if packed[plain] then return nil end
    if (plain .. '/'):find('^%.%./') then return "is outside the game's folder" end
    if ('/' .. plain):find('/%.') then return 'is hidden' end
    return reasons[plain] or host.look(path) == 'file' and 'is behind a link' or nil
  end
end

---The paths that a string in a script may stand for: itself, a module, or the folder of a name that
---is completed later, as in '../art/%s.png' and '../lib/?.lua;'.
---@param text string
---@return string[] files
---@return string[] folders
local function readings_of(text)
  local files, folders = { text }, {}
  if text:find('^[%w_][%w_./-]*$') then
    local stem = text:gsub('%.', '/')
    files[2], files[3] = stem .. '.lua', stem .. '/init.lua'
  end
  for part in text:gsub('\\', '/'):gmatch('[^;]+') do
    local folder = part:match('^([^%%?]*/)')
    local is_whole = part:find('%.%w+$') and not part:find('[%%?]')
    -- '../' and '/lib/' are more often pieces of some other path.
    local is_telling = folder and folder:find(folder:find('^/') and '^/[^/]+/[^/]' or '[^./]')
    if is_telling and not is_whole then folders[#folders + 1] = folder end
  end
  return files, folders
end

---@param path string One of the game's files.
---@param consider fun(path: string, kind: string, named_by: string)
local function read_names(path, consider)
  local extension = path:lower():match('%.(%w+)$')
  if extension == 'lua' then
    local texts = {}
    for text in pairs(host.symbols(host.load_file(path)).strings) do
      if #text <= LONGEST_PATH and not text:find('%c') then texts[#texts + 1] = text end
    end
    table.sort(texts)
    for _, text in ipairs(texts) do
      local files, folders = readings_of(text)
      for kind, names in pairs({ file = files, folder = folders }) do
        for _, name in ipairs(names) do
          consider(name, kind, path)
        end
      end
    end
  elseif DOCUMENTS[extension] then
    local folder = path:match('.*/') or ''
    for text in (host.read_file(path) or ''):gmatch('"([^"]*)"') do
      if #text <= LONGEST_PATH and text:find('%.%a%w*$') and not text:find('%c') then
        local name = text:gsub('\\/', '/')
        consider(is_absolute(name) and name or simplify(folder .. name), 'file', path)
      end
    end
  end
end

---@param selection Selection
---@param sought string[] The paths that the game was seen to ask for.
---@return Need[]
function needs.unmet(selection, sought)
  local reason_for, seen, unmet = reasons_of(selection), {}, {}
  ---@param path string
  ---@param kind string
  ---@param named_by? string
  local function consider(path, kind, named_by)
    if seen[kind .. path] then return end
    seen[kind .. path] = true
    local real = host.find_file(path)
    if not real or host.look(real) ~= kind or real ~= path and seen[kind .. real] then return end
    seen[kind .. real] = true
    local reason = reason_for(real)
    if reason then table.insert(unmet, { path = real, reason = reason, named_by = named_by }) end
  end
  for _, path in ipairs(sought) do
    consider(path, 'file')
  end
  for _, path in ipairs(selection.paths) do
    read_names(path, consider)
  end
  return unmet
end

return needs
